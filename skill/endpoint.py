"""/mcp: checks the request and its token, then hands it to the SDK's stateless transport."""

import logging
import time
from contextlib import AbstractAsyncContextManager

from django.conf import settings
from django.db import Error as DatabaseError
from mcp.shared.version import SUPPORTED_PROTOCOL_VERSIONS
from mcp_server import mcp_server
from starlette.requests import ClientDisconnect, Request
from starlette.types import Message, Receive, Scope, Send

from access.tokens import Bearer, authenticate
from skill import gate
from skill.callers import Admitted, Caller, Throttled, Unverified, calling_as
from skill.mcp import served_methods
from skill.ratelimit import RateLimiter
from skill.workers import in_worker

logger = logging.getLogger("custody.endpoint")

_DEMO = Bearer(link=None, id="demo")
_TOOL_CALL = "tools/call"
# The SDK refuses other spellings of these, such as "Accept: */*" or none at all.
_JSON_HEADERS = {
    b"accept": b"application/json, text/event-stream",
    b"content-type": b"application/json",
}


class McpEndpoint:
    def __init__(self) -> None:
        # Each read of this property makes a new manager, and a manager runs only once.
        self._manager = mcp_server.session_manager
        self._limiter = RateLimiter(settings.MCP_RATE_LIMIT)
        self._methods = served_methods()

    def running(self) -> AbstractAsyncContextManager[None]:
        running: AbstractAsyncContextManager[None] = self._manager.run()
        return running

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            caller, body = await self._admit(Request(scope, receive))
        except gate.Rejected as rejected:
            await rejected.response(scope, receive, send)
            return
        except ClientDisconnect:
            return
        with calling_as(caller):
            await self._manager.handle_request(
                _with_json_headers(scope), _replay(body, receive), send
            )

    async def _admit(self, request: Request) -> tuple[Caller, bytes]:
        gate.check_envelope(request)
        bearer = await _identify(request)
        body = await gate.read_body(request)
        message = gate.parse_message(body)
        gate.check_format(request, message, SUPPORTED_PROTOCOL_VERSIONS)
        if message.id is not None and message.method not in self._methods:
            raise gate.protocol_error(200, gate.METHOD_NOT_FOUND, "Method not found", message.id)
        return self._caller(bearer, message), body

    def _caller(self, bearer: Bearer | None, message: gate.Message) -> Caller:
        if message.method != _TOOL_CALL:
            if bearer is None:
                text = "The database is away; try again shortly"
                raise gate.protocol_error(503, gate.INTERNAL_ERROR, text, message.id)
            return Unverified()
        if bearer is None:
            return Unverified()
        if bearer.link is None and bearer is not _DEMO:
            raise gate.unauthorized()
        is_allowed = self._limiter.allows(bearer.id, now=time.monotonic())
        return Admitted(bearer.link) if is_allowed else Throttled()


async def _identify(request: Request) -> Bearer | None:
    """None when the database is away. A 401 then would make the client unlink."""
    if gate.may_use_demo(request):
        return _DEMO
    token = gate.bearer_token(request)
    try:
        bearer = await in_worker(authenticate, token) if token else None
    except DatabaseError:
        logger.exception("token_not_checked")
        return None
    if bearer is None:
        raise gate.unauthorized()
    return bearer


def _with_json_headers(scope: Scope) -> Scope:
    headers = [header for header in scope["headers"] if header[0] not in _JSON_HEADERS]
    return {**scope, "headers": [*headers, *_JSON_HEADERS.items()]}


def _replay(body: bytes, receive: Receive) -> Receive:
    pending: list[Message] = [{"type": "http.request", "body": body}]

    async def receive_again() -> Message:
        return pending.pop() if pending else await receive()

    return receive_again
