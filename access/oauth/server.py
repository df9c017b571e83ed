"""oauthlib's server with three grants, and the answers to its questions.

No other grant has any code behind it. Clients and redirects are left to
django-oauth-toolkit. Its codes and tokens are not used, because they know no link, and cannot be
both hashed and safe to retry.
"""

import logging
import re
from collections.abc import Collection, Iterable
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.utils import timezone
from oauth2_provider.oauth2_validators import OAuth2Validator
from oauth2_provider.settings import oauth2_settings
from oauthlib import oauth2
from oauthlib.common import Request
from oauthlib.oauth2 import InvalidGrantError, InvalidScopeError
from oauthlib.oauth2.rfc6749.errors import CustomOAuth2Error

from access.models import Application, Grant
from access.oauth import credentials
from access.tokens import RESOURCES_SCOPE, SERVICE_SCOPE, TOOLS_SCOPE

logger = logging.getLogger("custody.oauth")

LINK_SCOPES = (TOOLS_SCOPE, RESOURCES_SCOPE)

_DEFAULT_PORTS = {"http": 80, "https": 443}


class Validator(OAuth2Validator):
    def get_default_scopes(self, client_id: str, request: Request) -> list[str]:
        return []

    def validate_scopes(
        self, client_id: str, requested: list[str] | None, client: Application, request: Request
    ) -> bool:
        narrow = _service_scopes if request.grant_type else _link_scopes
        request.scopes = narrow(requested or [])
        return True

    def save_authorization_code(
        self, client_id: str, code: dict[str, str], request: Request
    ) -> None:
        credentials.save_code(
            code["code"],
            request.link,
            scope=" ".join(request.scopes),
            redirect_uri=request.redirect_uri,
            challenge=request.code_challenge,
        )

    def validate_code(
        self, client_id: str, code: str, client: Application, request: Request
    ) -> bool:
        grant = credentials.lock_code(code, client)
        # A spent code goes on, so that only a replay with the right verifier ends the link.
        if grant is None or (grant.expires <= timezone.now() and not grant.is_spent()):
            return False
        require_this_server(grant.resource, request)
        request.grant, request.link, request.scopes = grant, grant.link, grant.scope.split()
        return True

    def get_code_challenge(self, code: str, request: Request) -> str:
        return str(request.grant.code_challenge)

    def get_code_challenge_method(self, code: str, request: Request) -> str:
        return Grant.CODE_CHALLENGE_S256

    def confirm_redirect_uri(
        self, client_id: str, code: str, redirect_uri: str, client: Application, request: Request
    ) -> bool:
        if redirect_uri != request.grant.redirect_uri:
            raise InvalidGrantError("The code was sent to another redirect_uri.")
        return True

    def invalidate_authorization_code(self, client_id: str, code: str, request: Request) -> None:
        """The row stays until it is cleared as expired, so that a replay is recognised."""

    def validate_refresh_token(
        self, refresh_token: str, client: Application, request: Request
    ) -> bool:
        stored = credentials.lock_refresh_token(refresh_token, client)
        if stored is None:
            return False
        require_this_server(stored.resource, request)
        request.refresh_token_instance, request.link = stored, stored.link
        # A refresh keeps the scopes of the consent, whichever it names.
        request.scope = None
        return True

    def save_bearer_token(self, token: dict[str, Any], request: Request) -> None:
        if request.grant_type == "authorization_code":
            _refuse_replay(request.grant)
        elif request.grant_type == "refresh_token":
            renewed = credentials.renew_refresh_token(
                request.refresh_token_instance, request.refresh_token
            )
            if renewed is None:
                raise InvalidGrantError("That refresh token has been replaced.")
            token["refresh_token"] = renewed
        link = getattr(request, "link", None)
        access_token = credentials.save_access_token(
            token["access_token"], request.client, link, scope=token["scope"]
        )
        if link:
            credentials.save_refresh_token(token["refresh_token"], access_token)

    def revoke_token(self, token: str, token_type_hint: str | None, request: Request) -> None:
        credentials.revoke(token, request.client)


def _refuse_replay(grant: Grant) -> None:
    if grant.is_spent():
        logger.warning("code_replayed", extra={"link_id": grant.link_id})
        credentials.end_link_of(grant)
        raise InvalidGrantError("That code has already been used.")


def _link_scopes(requested: Collection[str]) -> list[str]:
    """Always the tools: no client asks again for more, so a link without them would be useless."""
    if TOOLS_SCOPE in requested and RESOURCES_SCOPE not in requested:
        return [TOOLS_SCOPE]
    return list(LINK_SCOPES)


def _service_scopes(requested: Collection[str]) -> list[str]:
    if SERVICE_SCOPE not in requested and any(scope in requested for scope in LINK_SCOPES):
        raise InvalidScopeError(f"This grant gives only the scope {SERVICE_SCOPE}.")
    return [SERVICE_SCOPE]


def require_this_server(resources: Iterable[str], request: Request) -> None:
    """Every code and token is for this server's /mcp alone (RFC 8707)."""
    if not all(map(_is_this_server, resources)):
        raise CustomOAuth2Error(
            "invalid_target", f"The only resource here is {settings.MCP_URL}.", request=request
        )


def _is_this_server(resource: str) -> bool:
    try:
        return _essentials(resource) == _essentials(settings.MCP_URL)
    except ValueError:
        return False


def _essentials(address: str) -> tuple[object, ...]:
    """Leaves out what clients vary: the host's case, a default port and a final slash."""
    url = urlsplit(address)
    port = _DEFAULT_PORTS.get(url.scheme) if url.port is None else url.port
    path = url.path.removesuffix("/")
    return url.scheme, url.username, url.hostname, port, path, url.query, url.fragment


_CHALLENGE = re.compile(r"[A-Za-z0-9._~-]{43,128}")


def _require_this_server(request: Request) -> dict[str, str]:
    require_this_server((request.resource or "").split(), request)
    return {}


def _require_code_with_s256(request: Request) -> dict[str, str]:
    if request.response_type not in (None, "code"):
        raise oauth2.UnsupportedResponseTypeError(
            "The response_type must be code.", request=request
        )
    if request.code_challenge_method != "S256" or not _CHALLENGE.fullmatch(
        request.code_challenge or ""
    ):
        raise oauth2.InvalidRequestError(
            "PKCE is required: send a code_challenge, with code_challenge_method S256.",
            request=request,
        )
    return {}


_validator = oauth2_settings.OAUTH2_VALIDATOR_CLASS()
_bearer = oauth2.BearerToken(_validator, expires_in=oauth2_settings.ACCESS_TOKEN_EXPIRE_SECONDS)
_code_grant = oauth2.AuthorizationCodeGrant(
    _validator,
    pre_auth=[_require_code_with_s256, _require_this_server],
    post_token=[_require_this_server],
)

GRANTS = {
    "authorization_code": _code_grant,
    "client_credentials": oauth2.ClientCredentialsGrant(
        _validator, post_token=[_require_this_server]
    ),
    "refresh_token": oauth2.RefreshTokenGrant(_validator, post_token=[_require_this_server]),
}

authorization_endpoint = oauth2.AuthorizationEndpoint("code", _bearer, {"code": _code_grant})
# The default must refuse every unknown grant_type; the code grant would also answer to "openid".
token_endpoint = oauth2.TokenEndpoint("client_credentials", _bearer, GRANTS)
revocation_endpoint = oauth2.RevocationEndpoint(_validator)
