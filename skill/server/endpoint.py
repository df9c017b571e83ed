"""/mcp: checks each request and its token, and has django-mcp-server's server answer it."""

from contextlib import AbstractAsyncContextManager

from mcp.shared.version import SUPPORTED_PROTOCOL_VERSIONS
from mcp_server import mcp_server
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from access.ratelimit import RateLimiter
from skill.mcp import read_tool_call, served_methods, tool_result
from skill.server import calls, gate
from skill.server.threads import in_worker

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
            await in_worker(calls.identify, token)
            raise
        if message.method == _TOOL_CALL and (call := read_tool_call(message)):
            # Setting up the SDK's transport for a request costs more than a whole tool call.
            reply = await in_worker(calls.admit_and_run, token, self._limiter, *call)
            return JSONResponse({"jsonrpc": "2.0", "id": message.id, "result": tool_result(reply)})
        bearer = await in_worker(calls.identify, token)
        if bearer is None:
            text = "The database is away; try again shortly"
            raise gate.protocol_error(503, gate.INTERNAL_ERROR, text, message.id)
        if message.method == _TOOL_CALL:
            calls.require_member(bearer)
        return self._through_sdk(body)

    def _parse(self, request: Request, body: bytes) -> gate.Message:
        message = gate.parse_message(body)
        gate.check_format(request, message, SUPPORTED_PROTOCOL_VERSIONS)
        if message.id is not None and message.method not in self._methods:
            raise gate.protocol_error(200, gate.METHOD_NOT_FOUND, "Method not found", message.id)
        return message

    def _through_sdk(self, body: bytes) -> ASGIApp:
        async def respond(scope: Scope, receive: Receive, send: Send) -> None:
            await self._manager.handle_request(
                _with_json_headers(scope), _replay(body, receive), send
            )

        return respond


def _with_json_headers(scope: Scope) -> Scope:
    headers = [header for header in scope["headers"] if header[0] not in _JSON_HEADERS]
    return {**scope, "headers": [*headers, *_JSON_HEADERS.items()]}


def _replay(body: bytes, receive: Receive) -> Receive:
    pending: list[Message] = [{"type": "http.request", "body": body}]

    async def receive_again() -> Message:
        return pending.pop() if pending else await receive()

    return receive_again
