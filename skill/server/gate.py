"""What a request to /mcp must pass before the SDK sees it."""

import ipaddress
import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from django.conf import settings
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from access.tokens import bearer_token

MAX_BODY_BYTES = 64 * 1024
MAX_DEPTH = 32

PARSE_ERROR = -32700
INVALID_REQUEST = -32600
METHOD_NOT_FOUND = -32601
INVALID_PARAMS = -32602
INTERNAL_ERROR = -32603

Json = dict[str, Any]

_PORT = re.compile(r":\d{1,5}\Z")
_PROXY_HEADERS = ("forwarded", "via", "x-forwarded-", "x-real-ip", "cf-connecting-ip")


class Rejected(Exception):
    def __init__(self, response: Response) -> None:
        self.response = response


@dataclass(frozen=True)
class Message:
    method: str
    #: None for a notification.
    id: str | int | None
    params: Json


def error_message(code: int, text: str, request_id: str | int | None, data: object = None) -> Json:
    error = {"code": code, "message": text} | ({"data": data} if data else {})
    return {"jsonrpc": "2.0", "id": request_id, "error": error}


def protocol_error(
    http_status: int,
    code: int,
    text: str,
    request_id: str | int | None = None,
    data: object = None,
    **headers: str,
) -> Rejected:
    return Rejected(JSONResponse(error_message(code, text, request_id, data), http_status, headers))


def unauthorized() -> Rejected:
    # Alexa+ asks for a bare 401; other clients find the metadata through the challenge.
    metadata = f"{settings.PUBLIC_URL}/.well-known/oauth-protected-resource/mcp"
    challenge = {"WWW-Authenticate": f'Bearer resource_metadata="{metadata}"'}
    body = {"error": "unauthorized", "message": "Link your Custody account to use this."}
    return Rejected(JSONResponse(body, 401, challenge if settings.MCP_AUTH_CHALLENGE else None))


def check_envelope(request: Request) -> None:
    if not _is_allowed(request.headers.get("host", ""), settings.MCP_ALLOWED_HOSTS):
        raise protocol_error(421, INVALID_REQUEST, "This Host is not in MCP_ALLOWED_HOSTS")
    origin = request.headers.get("origin")
    if origin is not None and not _is_allowed(origin, settings.MCP_ALLOWED_ORIGINS):
        raise protocol_error(403, INVALID_REQUEST, "This Origin is not in MCP_ALLOWED_ORIGINS")
    if request.method != "POST":
        raise protocol_error(405, INVALID_REQUEST, "Only POST is served", Allow="POST")


def credentials(request: Request) -> str | None:
    """The bearer token, or None for a request that the demo takes without one."""
    if may_use_demo(request):
        return None
    token = bearer_token(request.headers.get("authorization", ""))
    if token is None:
        raise unauthorized()
    return token


def may_use_demo(request: Request) -> bool:
    if not settings.DEMO_AUTH_ENABLED or "authorization" in request.headers:
        return False
    # A tunnel connects from loopback too; its headers, or the name it was called by, betray it.
    is_proxied = any(name.startswith(_PROXY_HEADERS) for name in request.headers)
    host = _PORT.sub("", request.headers.get("host", "")).strip("[]")
    client = request.client.host if request.client else ""
    return not is_proxied and _is_loopback(host) and _is_loopback(client)


async def read_body(request: Request) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_BODY_BYTES:
            limit = f"A request can be up to {MAX_BODY_BYTES // 1024} KiB"
            raise protocol_error(413, INVALID_REQUEST, limit)
    return bytes(body)


def parse_message(body: bytes) -> Message:
    """The SDK would answer these mistakes with an exception's text, and the caller's values."""
    try:
        message = json.loads(body)
        # A lone surrogate is valid JSON, but nothing downstream can encode it.
        json.dumps(message, ensure_ascii=False, allow_nan=False).encode()
    except (ValueError, RecursionError):
        raise protocol_error(400, PARSE_ERROR, "The body is not valid JSON text") from None
    if not isinstance(message, dict):
        raise protocol_error(400, INVALID_REQUEST, "Send one JSON-RPC message, not a batch")
    if _is_deeper(message, MAX_DEPTH):
        raise protocol_error(400, INVALID_REQUEST, f"A request can be nested {MAX_DEPTH} deep")
    if (
        message.get("jsonrpc") != "2.0"
        or not isinstance(message.get("method"), str)
        or not isinstance(message.get("params"), dict | None)
        or type(message.get("id", "")) not in (str, int)
    ):
        raise protocol_error(400, INVALID_REQUEST, "This is not a JSON-RPC 2.0 request")
    return Message(message["method"], message.get("id"), message.get("params") or {})


def check_format(request: Request, message: Message) -> None:
    media_type = request.headers.get("content-type", "").partition(";")[0]
    if media_type.strip().lower() != "application/json":
        raise protocol_error(415, INVALID_REQUEST, "Send application/json", message.id)


def _is_deeper(value: object, depth: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    children = value.values() if isinstance(value, dict) else value
    return depth == 0 or any(_is_deeper(child, depth - 1) for child in children)


def _is_allowed(value: str, allowed: Iterable[str]) -> bool:
    # The SDK takes any text after the colon for a port, as in "localhost:1.example.com".
    value = value.lower()
    return value in allowed or _PORT.sub(":*", value) in allowed


def _is_loopback(host: str) -> bool:
    try:
        return host.lower() == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False
