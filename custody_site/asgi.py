"""The ASGI application: /mcp goes to the MCP endpoint, and every other path to Django."""

import logging
import os
import secrets
import time
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, AbstractContextManager, nullcontext
from http import HTTPMethod
from typing import Any, Protocol, cast

from django.conf import settings
from django.core.asgi import get_asgi_application
from django.core.signals import request_finished
from django.http import HttpRequest
from django.urls import Resolver404, resolve
from django.utils import translation
from django.utils.translation import gettext as _
from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from custody_site.database import close_thread_connections
from custody_site.logs import request_id

logger = logging.getLogger("custody.server")

request_logger = logging.getLogger("custody.requests")

# A tool call has its own line, and a probe that succeeds is no news.
_ROUTINE_PATHS = frozenset({"/mcp", "/health"})

MAX_BODY_BYTES = 11 * 1024 * 1024
#: Room for the largest export that the console imports, and the form around it.
MAX_IMPORT_BODY_BYTES = 49 * 1024 * 1024
_IMPORT_PATH = "/console/import/"


class Endpoint(Protocol):
    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None: ...

    def running(self) -> AbstractAsyncContextManager[Any]: ...


def create_application() -> ASGIApp:
    """A factory, because an MCP endpoint can be started only once."""
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "custody_site.settings")
    django = get_asgi_application()
    # Django gives each request a new thread, so a connection that it kept would never be reused.
    request_finished.connect(close_thread_connections, sender=type(django))

    # Their models need Django set up.
    from custody_site.ops.housekeeping import housekeeping
    from skill.server.endpoint import McpEndpoint

    return Application(cast(ASGIApp, django), McpEndpoint(), housekeeping)


class Application:
    def __init__(
        self,
        django: ASGIApp,
        mcp: Endpoint,
        background: Callable[[], AbstractContextManager[None]] = nullcontext,
    ) -> None:
        self.django = BodyLimit(django)
        self.mcp = mcp
        self.background = background
        # It rewrites the scope's client and scheme, and leaves the headers for /mcp to see.
        proxied = ProxyHeadersMiddleware(cast(Any, self._route), settings.TRUSTED_PROXIES)
        self._http = RequestLog(cast(ASGIApp, proxied))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._http(scope, receive, send)
        elif scope["type"] == "lifespan":
            await self._lifespan(receive, send)
        else:
            await send({"type": "websocket.close"})

    async def _route(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self.mcp if scope["path"] == "/mcp" else self.django
        await app(scope, receive, send)

    async def _lifespan(self, receive: Receive, send: Send) -> None:
        phase = "startup"
        await receive()
        try:
            async with self.mcp.running():
                with self.background():
                    await send({"type": "lifespan.startup.complete"})
                    phase = "shutdown"
                    await receive()
        except Exception:
            logger.exception(f"{phase}_failed")
            await send({"type": f"lifespan.{phase}.failed"})
        else:
            await send({"type": "lifespan.shutdown.complete"})


class RequestLog:
    """Gives each request an id, and a log line in place of an access log."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # Always a new id: one that the client chose could hold anything.
        response = _Response(send, secrets.token_hex(8))
        token = request_id.set(response.request_id)
        started = time.perf_counter()
        try:
            await self.app(scope, receive, response.send)
        except Exception:
            request_logger.exception("request_fault")
            if response.status is None:
                await PlainTextResponse("Server error", 500)(scope, receive, response.send)
        finally:
            _log_request(scope, response.status, time.perf_counter() - started)
            request_id.reset(token)


class _Response:
    def __init__(self, send: Send, request_id: str) -> None:
        self._send = send
        self.request_id = request_id
        self.status: int | None = None

    async def send(self, message: Message) -> None:
        if message["type"] == "http.response.start":
            self.status = message["status"]
            headers = [*message.get("headers", ()), (b"x-request-id", self.request_id.encode())]
            message = {**message, "headers": headers}
        await self._send(message)


def _log_request(scope: Scope, status: int | None, seconds: float) -> None:
    routine = scope["path"] in _ROUTINE_PATHS and status in (200, 202)
    level = logging.DEBUG if routine else logging.INFO
    if request_logger.isEnabledFor(level):
        fields = {
            "method": scope["method"] if scope["method"] in HTTPMethod.__members__ else None,
            "route": _pattern_of(scope["path"]),
            "http_status": status,
            "duration_ms": round(seconds * 1000, 1),
        }
        request_logger.log(level, "request", extra=fields)


def _pattern_of(path: str) -> str | None:
    """The URL pattern, since the path itself may hold a name or an invitation's secret."""
    if path in _ROUTINE_PATHS:
        return path
    try:
        return f"/{resolve(path).route}"
    except Resolver404:
        return None


class BodyLimit:
    """Refuses a large request before Django, which would save it to disk before any view ran."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        limit = MAX_IMPORT_BODY_BYTES if scope["path"] == _IMPORT_PATH else MAX_BODY_BYTES
        declared = Headers(scope=scope).get("content-length", "")
        if declared.isdecimal() and int(declared) > limit:
            await _too_large(scope)(scope, receive, send)
            return
        received = 0

        async def receive_within_limit() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            # Told that the client has left, Django drops what it has read and sends nothing.
            return {"type": "http.disconnect"} if received > limit else message

        await self.app(scope, receive_within_limit, send)
        if received > limit:
            await _too_large(scope)(scope, receive, send)


def _too_large(scope: Scope) -> PlainTextResponse:
    request = HttpRequest()
    request.META["HTTP_ACCEPT_LANGUAGE"] = Headers(scope=scope).get("accept-language", "")
    with translation.override(translation.get_language_from_request(request)):
        message = _(
            "That is too large, and nothing was saved. An upload can be up to 10 MB, or 48 MB if "
            "it is Custody's own export. Whoever runs this server can import a larger export."
        )
    return PlainTextResponse(message, 413)
