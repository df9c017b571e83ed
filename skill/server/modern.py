"""Translates protocol 2026-07-28 for django-mcp-server's server, which predates it.

That revision has no handshake: each request names its version and its client's capabilities. Once
django-mcp-server runs on SDK 2, which speaks it, this module can go.
"""

import base64
import re
from collections.abc import AsyncIterator, Sequence
from dataclasses import replace
from typing import Any

from starlette.datastructures import Headers
from starlette.responses import JSONResponse, Response

from skill import mcp
from skill.household_resources import HOUSEHOLD_SCHEME
from skill.server import elicitation, gate
from skill.server.calls import Caller
from skill.server.gate import INVALID_PARAMS, Json, Message
from skill.server.listeners import Listener

VERSION = "2026-07-28"
LISTEN = "subscriptions/listen"

HEADER_MISMATCH = -32020
MISSING_CAPABILITY = -32021
UNSUPPORTED_VERSION = -32022

_VERSION_KEY = "io.modelcontextprotocol/protocolVersion"
_CAPABILITIES_KEY = "io.modelcontextprotocol/clientCapabilities"
_SERVER_KEY = "io.modelcontextprotocol/serverInfo"
_SUBSCRIPTION_KEY = "io.modelcontextprotocol/subscriptionId"

#: The parameter that each of these methods repeats in its Mcp-Name header.
_NAMES = {"tools/call": "name", "prompts/get": "name", "resources/read": "uri"}
_CACHEABLE = {
    "server/discover",
    "tools/list",
    "prompts/list",
    "resources/list",
    "resources/templates/list",
    "resources/read",
}
_METHODS = {LISTEN, *_NAMES, *_CACHEABLE}
#: For what changes only when the server restarts.
_CACHE_MS = 60_000
_ENCODED = re.compile(r"=\?base64\?(.*)\?=")


def is_spoken(message: Message, headers: Headers) -> bool:
    """Whether the request names a version, and not one of those that have a handshake."""
    in_header = None if message.method == "initialize" else headers.get("mcp-protocol-version")
    named = (in_header, _meta(message).get(_VERSION_KEY))
    return any(version not in (None, *mcp.HANDSHAKE_VERSIONS) for version in named)


def check(message: Message, headers: Headers | None) -> None:
    """Standard input has no headers to compare."""
    if message.id is None:
        return
    meta = _meta(message)
    version = meta.get(_VERSION_KEY)
    if not isinstance(version, str) or not isinstance(meta.get(_CAPABILITIES_KEY), dict):
        text = f"params._meta needs {_VERSION_KEY} and {_CAPABILITIES_KEY}"
        raise gate.protocol_error(400, INVALID_PARAMS, text, message.id)
    if headers is not None:
        _check_headers(message, version, headers)
    if version != VERSION:
        data = {"supported": _versions(), "requested": version}
        text = "Unsupported protocol version"
        raise gate.protocol_error(400, UNSUPPORTED_VERSION, text, message.id, data=data)
    if message.method not in _METHODS:
        raise gate.protocol_error(404, gate.METHOD_NOT_FOUND, "Method not found", message.id)


async def answer(caller: Caller, message: Message) -> Response:
    if message.id is None:
        return Response(status_code=202)
    try:
        result = await _result(caller, message)
    except mcp.McpError as refusal:
        code, data = refusal.error.code, None
        if code == mcp.RESOURCE_NOT_FOUND:
            code, data = INVALID_PARAMS, {"uri": message.params["uri"]}
        raise gate.protocol_error(200, code, refusal.error.message, message.id, data=data) from None
    if message.method in _CACHEABLE:
        is_live = str(message.params.get("uri")).startswith(HOUSEHOLD_SCHEME)
        result |= {"ttlMs": 0 if is_live else _CACHE_MS, "cacheScope": "private"}
    return JSONResponse(_response(message, result))


def uris_to_follow(message: Message) -> Sequence[str]:
    """The lists never change while the server runs, so only resources can be followed."""
    wanted = message.params.get("notifications")
    uris = wanted.get("resourceSubscriptions", []) if isinstance(wanted, dict) else None
    if not isinstance(uris, list) or not all(isinstance(uri, str) for uri in uris):
        text = "notifications must be an object, and its resourceSubscriptions a list of URIs"
        raise gate.protocol_error(200, INVALID_PARAMS, text, message.id)
    return uris


async def stream(message: Message, listener: Listener) -> AsyncIterator[Json]:
    meta = {_SUBSCRIPTION_KEY: message.id}

    def notification(name: str, **params: Any) -> Json:
        params["_meta"] = meta
        return {"jsonrpc": "2.0", "method": f"notifications/{name}", "params": params}

    honoured = {"resourceSubscriptions": listener.uris} if listener.uris else {}
    yield notification("subscriptions/acknowledged", notifications=honoured)
    async for uri in listener.changes():
        yield notification("resources/updated", uri=uri)
    if listener.has_failed:
        text = "Changes could not be checked; listen again shortly"
        yield gate.error_message(gate.INTERNAL_ERROR, text, message.id)
    else:
        yield _response(message, {"_meta": meta})


async def _result(caller: Caller, message: Message) -> Json:
    if message.method == "server/discover":
        return _discovery()
    if message.method == "tools/call":
        if _can_show_a_form(_meta(message)[_CAPABILITIES_KEY]):
            return await _call_asking_the_person(caller, message)
        if elicitation.has_answer(message.params):
            data: Json = {"requiredCapabilities": {"elicitation": {"form": {}}}}
            text = "An answer needs the elicitation capability. Nothing was saved."
            raise gate.protocol_error(400, MISSING_CAPABILITY, text, message.id, data=data)
    return await mcp.answer(caller, message.method, message.params)


async def _call_asking_the_person(caller: Caller, message: Message) -> Json:
    consent = elicitation.consent_in(caller, message.params)
    result = await mcp.answer(replace(caller, consent=consent), message.method, message.params)
    if consent.wanted is None or result["isError"]:
        return result
    with caller.speaking(_meta(message).get(mcp.LOCALE)):
        return elicitation.ask(caller, message.params, consent.wanted, result["structuredContent"])


def _can_show_a_form(capabilities: Json) -> bool:
    modes = capabilities.get("elicitation")
    # A client that names no mode has forms.
    return isinstance(modes, dict) and (modes.get("form") is not None or modes.get("url") is None)


def _discovery() -> Json:
    capabilities = mcp.capabilities()
    capabilities["resources"]["subscribe"] = True
    return {
        "supportedVersions": _versions(),
        "capabilities": capabilities,
        "instructions": mcp.INSTRUCTIONS,
    }


def _versions() -> list[str]:
    return sorted([VERSION, *mcp.HANDSHAKE_VERSIONS], reverse=True)


def _response(message: Message, result: Json) -> Json:
    server = {"name": mcp.server.name, "version": mcp.server.version}
    meta = {**result.get("_meta", {}), _SERVER_KEY: server}
    result = {"resultType": "complete", **result, "_meta": meta}
    return {"jsonrpc": "2.0", "id": message.id, "result": result}


def _meta(message: Message) -> Json:
    meta = message.params.get("_meta")
    return meta if isinstance(meta, dict) else {}


def _check_headers(message: Message, version: str, headers: Headers) -> None:
    """A gateway may route or permit by these, so they must say what the body does."""
    given = {name: headers.getlist(name) for name in ("MCP-Protocol-Version", "Mcp-Method")}
    wanted = {"MCP-Protocol-Version": version, "Mcp-Method": message.method}
    if message.method in _NAMES and (name := message.params.get(_NAMES[message.method])):
        given["Mcp-Name"] = [_decoded(value) for value in headers.getlist("Mcp-Name")]
        wanted["Mcp-Name"] = name
    for header, value in wanted.items():
        if given[header] != [value]:
            text = f"Send one {header} header, equal to its value in the body"
            raise gate.protocol_error(400, HEADER_MISMATCH, text, message.id)


def _decoded(value: str) -> str:
    encoded = _ENCODED.fullmatch(value)
    try:
        return base64.b64decode(encoded[1], validate=True).decode() if encoded else value
    except ValueError:
        return ""
