"""Checks on /mcp. Their only tool call is a question, so they change nothing."""

from statistics import median
from typing import Any

from custody_site.ops.doctor.findings import READ_THE_LOG, Noted, Skipped, quoted, require
from custody_site.ops.doctor.oauth import require_service_token
from custody_site.ops.doctor.target import REQUEST_ID, Reply, Target

#: Those of Amazon's sample request, of its Local Inspector, and of its overview.
PROTOCOL_VERSIONS = ("2025-03-26", "2025-06-18", "2025-11-25")
ROUND_TRIP_SECONDS = 0.5
CORE_TOOLS = (
    "record_item_event",
    "locate_item",
    "start_lost_mode",
    "continue_lost_mode",
    "set_item_access",
    "forget_item",
)

_QUESTION = {"name": "locate_item", "arguments": {"item_name": "the doctor's test item"}}
_USE_A_LIVE_TOKEN = (
    "Give a token from `custody issue_token` on this server, and have the proxy pass the "
    "Authorization header on."
)


def strangers_are_refused(target: Target) -> None:
    for token in (None, "not-a-token"):
        reply = target.rpc("tools/call", _QUESTION, token)
        require(
            reply.status != 200,
            "A tool call with no valid token was answered.",
            "Run `custody serve`, not `custody demo`, with DEMO_AUTH_ENABLED off.",
        )
        reply.expect(401)


def refusal_is_bare(target: Target) -> None:
    challenges = target.rpc("ping", {}, "not-a-token").response.headers.get_list("www-authenticate")
    require(
        all(challenge.startswith("Bearer resource_metadata=") for challenge in challenges),
        "The 401 has a WWW-Authenticate header that is not Custody's.",
        "Turn off any login that the proxy adds.",
    )
    if challenges:
        raise Noted(
            "MCP_AUTH_CHALLENGE is on, for clients that need a WWW-Authenticate header.",
            "Amazon asks for none, and does not say what Alexa+ does with one.",
        )


def transport_is_guarded(target: Target) -> None:
    target.send("GET", "/mcp").expect(405)
    target.rpc("ping", {}, None, Origin="https://elsewhere.invalid").expect(403)


def versions_are_echoed(target: Target) -> None:
    for version in PROTOCOL_VERSIONS:
        hello = {
            "protocolVersion": version,
            "capabilities": {"roots": {"listChanged": True}},
            "clientInfo": {"name": "custody doctor", "version": "1"},
        }
        agreed = _result(target.rpc("initialize", hello, _any_token(target))).get("protocolVersion")
        require(agreed == version, f"Asked for {version}, it offered {quoted(agreed)}.")


def tools_are_listed(target: Target) -> None:
    tools = _result(target.rpc("tools/list", {}, _any_token(target))).get("tools")
    declared = [
        tool.get("name")
        for tool in (tools if isinstance(tools, list) else [])
        if isinstance(tool, dict) and tool.get("inputSchema") and tool.get("outputSchema")
    ]
    missing = [name for name in CORE_TOOLS if name not in declared]
    require(not missing, f"Missing, or without schemas: {', '.join(missing)}.")


def service_token_calls_no_tool(target: Target) -> None:
    target.rpc("tools/call", _QUESTION, require_service_token(target)).expect(401)


def calls_are_quick(target: Target) -> None:
    replies = [target.rpc("tools/call", _QUESTION, _members_token(target)) for _ in range(3)]
    for result in map(_result, replies):
        require(
            result.get("structuredContent") and not result.get("isError"),
            "locate_item reported an error.",
            READ_THE_LOG,
        )
    seconds = median(reply.seconds for reply in replies)
    require(
        seconds < ROUND_TRIP_SECONDS,
        f"The median of three calls was {seconds * 1000:.0f} ms.",
        "Keep the database beside the server, add --workers, or host it nearer to its users.",
    )


def _result(reply: Reply) -> dict[str, Any]:
    result = reply.expect(200, mend=_USE_A_LIVE_TOKEN).json.get("result")
    require(
        isinstance(result, dict) and reply.json.get("id") == REQUEST_ID,
        "The reply is not a JSON-RPC result with the request's id.",
    )
    return dict(reply.json["result"])


def _any_token(target: Target) -> str:
    if not (target.service_token or target.credentials.token):
        raise Skipped("Give --token, or a working --client-id and --client-secret, to check this.")
    return target.service_token or _members_token(target)


def _members_token(target: Target) -> str:
    if not target.credentials.token:
        raise Skipped("Give --token to check this.")
    target.allow_secrets()
    return target.credentials.token
