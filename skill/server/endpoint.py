"""/mcp: checks each request and its token, and has django-mcp-server's server answer it."""

from contextlib import AbstractAsyncContextManager

from mcp.shared.version import SUPPORTED_PROTOCOL_VERSIONS
from mcp_server import mcp_server
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from access.ratelimit import RateLimiter
from skill.mcp import CALLER, served_methods
from skill.server import calls, gate

# The SDK refuses other spellings of these, such as "Accept: */*" or none at all.
_JSON_HEADERS = {
    b"accept": b"application/json, text/event-stream",
    b"content-type": b"application/json",
}


class McpEndpoint:
    def __init__(self) -> None:
        # Each read of this property makes a new manager, and a manager runs only once.
        self._manager = mcp_server.session_manager
        self._limiter = RateLimiter()
        self._methods = served_methods()

    def running(self) -> AbstractAsyncContextManager[None]:
        running: AbstractAsyncContextManager[None] = self._manager.run()
        return running

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            respond = await self._route(Request(scope, receive))
        except gate.Rejected as rejected:
            respond = rejected.response
        except ClientDisconnect:
            return
        await respond(scope, receive, send)

    async def _route(self, request: Request) -> ASGIApp:
        gate.check_envelope(request)
        token = gate.credentials(request)
        try:
            body = await gate.read_body(request)
            message = self._parse(request, body)
        except gate.Rejected:
            # A stranger hears 401, whatever else is wrong.
            await calls.identify(token)
            raise
        bearer = await calls.identify(token)
        is_tool_call = message.method == "tools/call"
        if bearer and is_tool_call:
            calls.require_member(bearer)
        # A tool call goes on, since its reply can say so in words fit to be spoken.
        if bearer is None and not is_tool_call:
            text = "The database is away; try again shortly"
            raise gate.protocol_error(503, gate.INTERNAL_ERROR, text, message.id)
        return self._server_for(calls.Caller(bearer, self._limiter), body)

    def _parse(self, request: Request, body: bytes) -> gate.Message:
        message = gate.parse_message(body)
        gate.check_format(request, message, SUPPORTED_PROTOCOL_VERSIONS)
        if message.id is not None and message.method not in self._methods:
            raise gate.protocol_error(200, gate.METHOD_NOT_FOUND, "Method not found", message.id)
        return message

    def _server_for(self, caller: calls.Caller, body: bytes) -> ASGIApp:
        async def respond(scope: Scope, receive: Receive, send: Send) -> None:
            scope = {**_with_json_headers(scope), CALLER: caller}
            await self._manager.handle_request(scope, _replay(body, receive), send)

        return respond


def _with_json_headers(scope: Scope) -> Scope:
    headers = [header for header in scope["headers"] if header[0] not in _JSON_HEADERS]
    return {**scope, "headers": [*headers, *_JSON_HEADERS.items()]}


def _replay(body: bytes, receive: Receive) -> Receive:
    pending: list[Message] = [{"type": "http.request", "body": body}]

    async def receive_again() -> Message:
        return pending.pop() if pending else await receive()

    return receive_again
