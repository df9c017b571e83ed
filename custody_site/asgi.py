"""The ASGI application: /mcp goes to the MCP endpoint, and every other path to Django."""

import logging
import os
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, AbstractContextManager, nullcontext
from typing import Any, Protocol, cast

from django.conf import settings
from django.core.asgi import get_asgi_application
from django.core.signals import request_finished
from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from custody_site.logs.requests import RequestLog
from custody_site.server.bodylimit import BodyLimit
from custody_site.server.connections import close_thread_connections

logger = logging.getLogger("custody.server")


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
