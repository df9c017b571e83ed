"""Gives each request an id, and a log line in place of an access log."""

import logging
import secrets
import time
from http import HTTPMethod

from django.urls import Resolver404, resolve
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from custody_site.logs.formatter import request_id

logger = logging.getLogger("custody.requests")

# A tool call has its own line, and a probe that succeeds is no news.
_ROUTINE_PATHS = frozenset({"/mcp", "/health"})


class RequestLog:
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
            logger.exception("request_fault")
            if response.status is None:
                await PlainTextResponse("Server error", 500)(scope, receive, response.send)
        finally:
            _log(scope, response.status, time.perf_counter() - started)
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


def _log(scope: Scope, status: int | None, seconds: float) -> None:
    routine = scope["path"] in _ROUTINE_PATHS and status in (200, 202)
    level = logging.DEBUG if routine else logging.INFO
    if logger.isEnabledFor(level):
        fields = {
            "method": scope["method"] if scope["method"] in HTTPMethod.__members__ else None,
            "route": _route(scope["path"]),
            "http_status": status,
            "duration_ms": round(seconds * 1000, 1),
        }
        logger.log(level, "request", extra=fields)


def _route(path: str) -> str | None:
    """The URL pattern, since the path itself may hold a name or an invitation's secret."""
    if path in _ROUTINE_PATHS:
        return path
    try:
        return f"/{resolve(path).route}"
    except Resolver404:
        return None
