"""/mcp: checks each request and its token, and has django-mcp-server's server answer it."""

import asyncio
import json
import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial

import anyio
from django.db import Error as DatabaseError
from mcp_server import mcp_server
from sse_starlette import EventSourceResponse
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from access.errors import Refusal
from access.ratelimit import RateLimiter, TooManyCalls
from skill.mcp import CALLER, served_methods
from skill.server import calls, gate, modern
from skill.server.listeners import Listener, Listeners, TooManyListeners

logger = logging.getLogger("custody.endpoint")

#: Proxies close a connection that stays silent for a minute.
_PING_SECONDS = 15
_DATABASE_AWAY = "The database is away; try again shortly"

# The SDK refuses other spellings of these, such as "Accept: */*" or none at all.
_JSON_HEADERS = {
    b"accept": b"application/json, text/event-stream",
    b"content-type": b"application/json",
}


class McpEndpoint:
    def __init__(self, *, is_stdio: bool = False) -> None:
        # Each read of this property makes a new manager, and a manager runs only once.
        self._manager = mcp_server.session_manager
        self._limiter = RateLimiter()
        self._listeners = Listeners()
        self._methods = served_methods()
        self._is_stdio = is_stdio

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        async with self._manager.run(), self._listeners.polling():
            yield

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            respond = await self._route(Request(scope, receive))
            await respond(scope, receive, send)
        except gate.Rejected as rejected:
            await rejected.response(scope, receive, send)
        except ClientDisconnect:
            return

    async def _route(self, request: Request) -> ASGIApp:
        gate.check_envelope(request)
        token = gate.credentials(request)
        try:
            body = await gate.read_body(request)
            message = gate.parse_message(body)
            is_modern = modern.is_spoken(message, request.headers)
            self._check(request, message, is_modern=is_modern)
        except gate.Rejected:
            # A stranger hears 401, whatever else is wrong.
            await calls.identify(token)
            raise
        bearer = await calls.identify(token)
        if bearer and message.method in ("tools/call", modern.LISTEN):
            calls.require_member(bearer)
        # A tool call goes on, since its reply can say so in words fit to be spoken.
        if bearer is None and message.method != "tools/call":
            raise gate.protocol_error(503, gate.INTERNAL_ERROR, _DATABASE_AWAY, message.id)
        caller = calls.Caller(bearer, self._limiter, is_modern)
        if not is_modern:
            return self._server_for(caller, body)
        if message.method == modern.LISTEN and message.id is not None:
            return partial(self._listen, caller, message)
        return await modern.answer(caller, message)

    def _check(self, request: Request, message: gate.Message, *, is_modern: bool) -> None:
        gate.check_format(request, message)
        if is_modern:
            modern.check(message, None if self._is_stdio else request.headers)
        elif message.id is not None and message.method not in self._methods:
            raise gate.protocol_error(200, gate.METHOD_NOT_FOUND, "Method not found", message.id)

    async def _listen(
        self,
        caller: calls.Caller,
        message: gate.Message,
        scope: Scope,
        receive: Receive,
        send: Send,
    ) -> None:
        assert caller.bearer
        uris = modern.uris_to_follow(message)
        async with AsyncExitStack() as stack:
            try:
                link = await caller.admitted_link()
                opening = self._listeners.open(link, caller.bearer.checksum, uris)
                listener = await stack.enter_async_context(opening)
            except (Refusal, TooManyListeners) as refusal:
                status = 429 if isinstance(refusal, TooManyCalls | TooManyListeners) else 503
                raise gate.protocol_error(
                    status, gate.INTERNAL_ERROR, str(refusal), message.id
                ) from None
            except DatabaseError:
                logger.exception("listener_not_opened")
                raise gate.protocol_error(
                    503, gate.INTERNAL_ERROR, _DATABASE_AWAY, message.id
                ) from None
            # The response sets this when the worker is told to stop, which waits for every stream.
            stopping = anyio.Event()
            stack.callback(asyncio.create_task(_end_when(stopping, listener)).cancel)
            await EventSourceResponse(
                (json.dumps(frame) async for frame in modern.stream(message, listener)),
                ping=_PING_SECONDS,
                send_timeout=_PING_SECONDS,
                shutdown_event=stopping,
                shutdown_grace_period=1,
            )(scope, receive, send)

    def _server_for(self, caller: calls.Caller, body: bytes) -> ASGIApp:
        async def respond(scope: Scope, receive: Receive, send: Send) -> None:
            scope = {**_with_json_headers(scope), CALLER: caller}
            await self._manager.handle_request(scope, _replay(body, receive), send)

        return respond


async def _end_when(stopping: anyio.Event, listener: Listener) -> None:
    await stopping.wait()
    listener.end()


def _with_json_headers(scope: Scope) -> Scope:
    headers = [header for header in scope["headers"] if header[0] not in _JSON_HEADERS]
    return {**scope, "headers": [*headers, *_JSON_HEADERS.items()]}


def _replay(body: bytes, receive: Receive) -> Receive:
    pending: list[Message] = [{"type": "http.request", "body": body}]

    async def receive_again() -> Message:
        return pending.pop() if pending else await receive()

    return receive_again
