"""Django saves a whole request to disk before any view can refuse it, so the limit comes first."""

from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MAX_BODY_BYTES = 11 * 1024 * 1024
#: Room for the largest export that the console imports, and the form around it.
MAX_IMPORT_BODY_BYTES = 49 * 1024 * 1024
_IMPORT_PATH = "/console/import/"

_REFUSAL = (
    "That is too large, and nothing was saved. An upload can be up to 10 MB, or 48 MB if it is "
    "Custody's own export. Whoever runs this server can import a larger export."
)


class BodyLimit:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        limit = MAX_IMPORT_BODY_BYTES if scope["path"] == _IMPORT_PATH else MAX_BODY_BYTES
        declared = Headers(scope=scope).get("content-length", "")
        if declared.isdecimal() and int(declared) > limit:
            await PlainTextResponse(_REFUSAL, 413)(scope, receive, send)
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
            await PlainTextResponse(_REFUSAL, 413)(scope, receive, send)
