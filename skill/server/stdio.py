"""MCP over standard input and output.

Each line goes to the /mcp endpoint inside this process, with the token. So the token is checked on
every call, and the limits and errors are the ones that HTTP clients get.
"""

import json
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from typing import BinaryIO
from urllib.parse import urlsplit

import anyio
from anyio.from_thread import start_blocking_portal
from django.conf import settings
from starlette.types import Message

from skill.server import gate, modern
from skill.server.endpoint import McpEndpoint

TOKEN_VARIABLE = "CUSTODY_TOKEN"
TOKEN_REFUSED = (
    f"{TOKEN_VARIABLE} is unknown, expired or revoked. Make one with `custody issue_token`."
)
_UNAUTHORIZED = -32001


def serve(token: str, source: BinaryIO, sink: BinaryIO) -> None:
    """Answer each request in turn, until the input ends. Subscriptions run beside the rest."""
    endpoint = McpEndpoint(is_stdio=True)
    subscriptions: dict[object, Future[None]] = {}
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(endpoint.running()):
        try:
            for line in _lines(source):
                message = _parsed(line)
                exchange = partial(_exchange, endpoint, token, line, sink)
                match message:
                    case gate.Message(modern.LISTEN, request_id):
                        _cancel(subscriptions, request_id)
                        subscriptions[request_id] = portal.start_task_soon(exchange)
                    case gate.Message("notifications/cancelled", _, {"requestId": str() | int()}):
                        _cancel(subscriptions, message.params["requestId"])
                    case _:
                        portal.call(exchange)
        finally:
            for subscription in subscriptions.values():
                subscription.cancel()


def _cancel(subscriptions: dict[object, Future[None]], request_id: object) -> None:
    if subscription := subscriptions.pop(request_id, None):
        subscription.cancel()


def _lines(source: BinaryIO) -> Iterator[bytes]:
    """A line that is too long is cut just past the limit, for the endpoint to refuse."""
    enough = gate.MAX_BODY_BYTES + 1
    while line := source.readline(enough):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = source.readline(enough)
        if line.strip():
            yield line.removesuffix(b"\n")


def _parsed(line: bytes) -> gate.Message | None:
    with suppress(gate.Rejected):
        return gate.parse_message(line)
    return None


async def _exchange(endpoint: McpEndpoint, token: str, line: bytes, sink: BinaryIO) -> None:
    """Post the line, and write each message of the response on a line of its own."""
    headers = {
        "host": urlsplit(settings.MCP_URL).netloc,
        "authorization": f"Bearer {token}",
        "content-type": "application/json",
    }
    encoded = [(name.encode(), value.encode()) for name, value in headers.items()]
    unread, status = [line], 0

    async def receive() -> Message:
        if not unread:
            await anyio.sleep_forever()
        return {"type": "http.request", "body": unread.pop()}

    async def send(event: Message) -> None:
        nonlocal status
        status = event.get("status", status)
        body = event.get("body", b"").removeprefix(b"data:").strip()
        # Anything else is a stream's ping, or the empty response to a notification.
        if body.startswith(b"{") and (answer := _refusal(line) if status == 401 else body):
            sink.write(answer + b"\n")
            sink.flush()

    scope = {"type": "http", "method": "POST", "path": "/mcp", "headers": encoded}
    await endpoint(scope, receive, send)


def _refusal(line: bytes) -> bytes:
    try:
        request_id = gate.parse_message(line).id
    except gate.Rejected as rejected:
        return bytes(rejected.response.body)
    if request_id is None:
        return b""
    return json.dumps(gate.error_message(_UNAUTHORIZED, TOKEN_REFUSED, request_id)).encode()
