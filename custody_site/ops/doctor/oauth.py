"""Checks on the discovery documents and the OAuth endpoints."""

from typing import Any
from urllib.parse import urlsplit

from django.urls import reverse

from access.tokens import SERVICE_SCOPE, TOOLS_SCOPE
from custody_site.ops.doctor.findings import Skipped, quoted, require
from custody_site.ops.doctor.target import Reply, Target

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
