"""The doctor's checks. Each passes by returning. Their only tool call is a question."""

from collections.abc import Callable, Iterator
from statistics import median
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.urls import reverse

from access.tokens import SERVICE_SCOPE, TOOLS_SCOPE
from custody_site.ops.addon import listed_paths
from custody_site.ops.doctor.target import (
    READ_THE_LOG,
    REQUEST_ID,
    Conclusion,
    Failed,
    Finding,
    Noted,
    Reply,
    Skipped,
    Target,
    Verdict,
    quoted,
    require,
)


def is_custody(target: Target) -> None:
    reply = target.send("GET", "/health")
    if reply.json.get("service") == "mcp-server-custody":
        return
    mend = "Check the address, and that the proxy passes every path on."
    try:
        reply.expect(200, mend=mend)
    except Failed as failed:
        raise Failed(
            f"No Custody found at {target.origin}: {failed.problem}", failed.mend
        ) from None
    raise Failed(f"No Custody found at {target.origin}: something else answers /health.", mend)


def uses_https(target: Target) -> None:
    if target.is_loopback:
        raise Noted("Fine on this machine, but Alexa+ needs a public https address on port 443.")
    require(
        target.is_https,
        "The address is plain http.",
        "Put an HTTPS proxy in front, as in docs/running/deploy.md, and set PUBLIC_URL to it.",
    )
    port = urlsplit(target.origin).port
    require(
        port is None, f"The port is {port}.", "Serve on 443, and drop the port from PUBLIC_URL."
    )


def database_answers(target: Target) -> None:
    require(
        target.send("GET", "/health").status == 200,
        "/health says that the database is away.",
        "Start the database, and check DATABASE_URL.",
    )


def listing_is_served(target: Target) -> None:
    for path in listed_paths():
        kind = "image/png" if path.endswith(".png") else "text/html"
        headers = target.send("GET", path).expect(200).response.headers
        require(headers.get("content-type", "").startswith(kind), f"{path} is not {kind}.")


TOKEN_SECONDS = 4.5
SERVICE_TOKEN_LIFETIME = 3600

_RESOURCE_METADATA = "/.well-known/oauth-protected-resource"
_SERVER_METADATA = "/.well-known/oauth-authorization-server"
_GRANTS = ("authorization_code", "client_credentials", "refresh_token")
_PASS_WELL_KNOWN = "Have the proxy pass /.well-known/oauth-* to Custody, with no copy of its own."


def resource_metadata(target: Target) -> None:
    document = _document(target, _RESOURCE_METADATA)
    _require_address(target, "resource", document.get("resource"), target.mcp_url)
    first_server = next(iter(_listed(document, "authorization_servers")), None)
    _require_address(target, "authorization server", first_server, target.origin)
    scopes = _listed(document, "scopes_supported")
    require(
        TOOLS_SCOPE in scopes and SERVICE_SCOPE not in scopes,
        f"scopes_supported must hold {TOOLS_SCOPE} and not {SERVICE_SCOPE}.",
        _PASS_WELL_KNOWN,
    )
    _require_the_same_with_mcp(target, _RESOURCE_METADATA, document)


def server_metadata(target: Target) -> None:
    document = _document(target, _SERVER_METADATA)
    _require_address(target, "issuer", document.get("issuer"), target.origin)
    needed = [("code_challenge_methods_supported", "S256")]
    for field, value in needed + [("grant_types_supported", grant) for grant in _GRANTS]:
        require(value in _listed(document, field), f"{field} lacks {value}.", _PASS_WELL_KNOWN)
    for field in ("authorization_endpoint", "token_endpoint"):
        url = str(document.get(field))
        require(
            url.startswith(f"{target.origin}/") and url.isascii() and url.isprintable(),
            f"{field} is {quoted(url)}, which is not on this server.",
            _PASS_WELL_KNOWN,
        )
        target.endpoints[field] = urlsplit(url).path
    _require_the_same_with_mcp(target, _SERVER_METADATA, document)


def login_page_opens(target: Target) -> None:
    # With no client named, the right answer is a page that says so.
    target.send("GET", _endpoint(target, "authorization_endpoint")).expect(400)
    target.send("GET", reverse("login")).expect(200)


def unknown_client_is_refused(target: Target) -> None:
    reply = _ask_for_service_token(target, ("doctor", "not-a-secret"), target.mcp_url).expect(401)
    require(reply.json.get("error") == "invalid_client", "The refusal is not JSON invalid_client.")
    require(
        reply.seconds < TOKEN_SECONDS,
        f"It took {reply.seconds:.1f} s.",
        "Look for an overloaded machine or a slow database.",
    )


def service_token_is_issued(target: Target) -> None:
    reply = _ask_for_service_token(target, _client(target), target.mcp_url).expect(
        200,
        mend="Give the id and secret that `custody register_client` printed for a client that is "
        "not public, and have the proxy pass the Authorization header on.",
    )
    token, lifetime = reply.json.get("access_token"), reply.json.get("expires_in")
    require(
        isinstance(token, str)
        and reply.json.get("scope") == SERVICE_SCOPE
        and "refresh_token" not in reply.json
        and isinstance(lifetime, int)
        and lifetime <= SERVICE_TOKEN_LIFETIME,
        f"The token must have only {SERVICE_SCOPE}, no refresh token, and an hour at most.",
    )
    target.service_token = token


def foreign_resource_is_refused(target: Target) -> None:
    require_service_token(target)
    _ask_for_service_token(target, _client(target), "https://elsewhere.invalid/mcp").expect(
        400, 403
    )


def require_service_token(target: Target) -> str:
    _client(target)
    if target.service_token is None:
        raise Skipped("It needs the service token, which was not issued.")
    return target.service_token


def _client(target: Target) -> tuple[str, str]:
    given = target.credentials
    if not (given.client_id and given.client_secret):
        raise Skipped("Give --client-id and --client-secret to check this.")
    target.allow_secrets()
    return given.client_id, given.client_secret


def _ask_for_service_token(target: Target, client: tuple[str, str], resource: str) -> Reply:
    form = {"grant_type": "client_credentials", "scope": SERVICE_SCOPE, "resource": resource}
    return target.send("POST", _endpoint(target, "token_endpoint"), data=form, auth=client)


def _endpoint(target: Target, name: str) -> str:
    if name not in target.endpoints:
        raise Skipped("It needs the authorization server's metadata, which failed.")
    return target.endpoints[name]


def _document(target: Target, path: str) -> dict[str, Any]:
    document = target.send("GET", path).expect(200, mend=_PASS_WELL_KNOWN).json
    require(document, f"{path} is not a JSON object.", _PASS_WELL_KNOWN)
    return document


def _require_the_same_with_mcp(target: Target, path: str, document: dict[str, Any]) -> None:
    require(
        _document(target, f"{path}/mcp") == document,
        f"{path} differs with and without /mcp.",
        _PASS_WELL_KNOWN,
    )


def _listed(document: dict[str, Any], field: str) -> list[Any]:
    value = document.get(field)
    return value if isinstance(value, list) else []


def _require_address(target: Target, name: str, found: object, wanted: str) -> None:
    require(
        found == wanted,
        f"The {name} is {quoted(found)}, and must be exactly {wanted}.",
        f"Set PUBLIC_URL={target.origin} and restart, or give doctor the address in PUBLIC_URL.",
    )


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


def model_answers(target: Target) -> None:
    """From this machine and with its settings, which may not be the server's."""
    from skill.language_model.chat import Chat, ChatFailed, wait_for

    chat = Chat.from_settings(settings.MODEL_SENTENCE_SECONDS)
    try:
        wait_for(chat.complete([{"role": "user", "content": "Reply with the one word OK."}]))
    except ChatFailed as failed:
        raise Failed(str(failed), "Check MODEL_URL, MODEL_NAME and MODEL_API_KEY.") from None


CHECKLIST: dict[str, Callable[[Target], None]] = {
    "The address is https, on port 443": uses_https,
    "The database answers": database_answers,
    "The resource metadata names this /mcp": resource_metadata,
    "The authorization server offers S256 and all three grants": server_metadata,
    "The token endpoint refuses an unknown client within 4.5 s": unknown_client_is_refused,
    "A client gets a service token": service_token_is_issued,
    "No token is issued for another server": foreign_resource_is_refused,
    "The handshake works at each protocol version": versions_are_echoed,
    "The six tools are listed with their schemas": tools_are_listed,
    "/mcp refuses GET and foreign origins": transport_is_guarded,
    "A call with no valid token gets 401": strangers_are_refused,
    "A call with a service token gets 401": service_token_calls_no_tool,
    "A 401 carries no challenge": refusal_is_bare,
    "The login page opens": login_page_opens,
    "A member's call is answered within 500 ms": calls_are_quick,
    "The listing's pages and pictures are served": listing_is_served,
}


def examine(target: Target) -> Iterator[Finding]:
    """Raises `Failed`, before any finding, if no Custody answers at the address."""
    is_custody(target)
    optional = {"The language model answers": model_answers} if settings.MODEL_URL else {}
    for rule, check in (CHECKLIST | optional).items():
        try:
            check(target)
        except Conclusion as conclusion:
            yield Finding(rule, conclusion.verdict, conclusion.args)
        else:
            yield Finding(rule, Verdict.OK)
