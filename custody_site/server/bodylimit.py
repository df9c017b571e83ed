"""Django saves a whole request to disk before any view can refuse it, so the limit comes first."""

from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

#: Room for the largest import, and the form around it.
MAX_BODY_BYTES = 11 * 1024 * 1024

_REFUSAL = "That is too large, and nothing was saved. An upload can be up to 10 MB."


class BodyLimit:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        declared = Headers(scope=scope).get("content-length", "")
        if declared.isdecimal() and int(declared) > MAX_BODY_BYTES:
            await PlainTextResponse(_REFUSAL, 413)(scope, receive, send)
            return
        received = 0

        async def receive_within_limit() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            # Told that the client has left, Django drops what it has read and sends nothing.
            return {"type": "http.disconnect"} if received > MAX_BODY_BYTES else message

        await self.app(scope, receive_within_limit, send)
        if received > MAX_BODY_BYTES:
            await PlainTextResponse(_REFUSAL, 413)(scope, receive, send)
