"""MCP over standard input and output.

Each line goes to the /mcp endpoint inside this process, with the token. So the token is checked on
every call, and the limits and errors are the ones that HTTP clients get.
"""

import json
from collections.abc import Iterator
from typing import BinaryIO

import httpx
from anyio.from_thread import start_blocking_portal
from django.conf import settings

from skill.server import gate
from skill.server.endpoint import McpEndpoint

TOKEN_VARIABLE = "CUSTODY_TOKEN"
TOKEN_REFUSED = (
    f"{TOKEN_VARIABLE} is unknown, expired or revoked. Make one with `custody issue_token`."
)
_UNAUTHORIZED = -32001


def serve(token: str, source: BinaryIO, sink: BinaryIO) -> None:
    """Answer each request in turn, until the input ends."""
    endpoint = McpEndpoint()
    client = httpx.AsyncClient(
        transport=httpx.ASGITransport(endpoint),
        headers={"Authorization": f"Bearer {token}", "Content-Type": "application/json"},
    )
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(endpoint.running()):
        for line in _lines(source):
            if answer := portal.call(_answer, client, line):
                sink.write(answer + b"\n")
                sink.flush()


def _lines(source: BinaryIO) -> Iterator[bytes]:
    """A line that is too long is cut just past the limit, for the endpoint to refuse."""
    enough = gate.MAX_BODY_BYTES + 1
    while line := source.readline(enough):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = source.readline(enough)
        if line.strip():
            yield line.removesuffix(b"\n")


async def _answer(client: httpx.AsyncClient, line: bytes) -> bytes:
    response = await client.post(settings.MCP_URL, content=line)
    return _refusal(line) if response.status_code == 401 else response.content


def _refusal(line: bytes) -> bytes:
    try:
        request_id = gate.parse_message(line).id
    except gate.Rejected as rejected:
        return bytes(rejected.response.body)
    if request_id is None:
        return b""
    error = {"code": _UNAUTHORIZED, "message": TOKEN_REFUSED}
    return json.dumps({"jsonrpc": "2.0", "id": request_id, "error": error}).encode()
