"""The answers to oauthlib's questions. Clients and redirects are left to the toolkit.

The toolkit's own codes and tokens know no link, and cannot be both hashed and safe to retry.
"""

import logging
from typing import Any

from django.utils import timezone
from oauth2_provider.oauth2_validators import OAuth2Validator
from oauthlib.common import Request
from oauthlib.oauth2 import InvalidGrantError

from access.models import Application, Grant
from access.oauth import audience, rotation, scopes, store

logger = logging.getLogger("custody.oauth")


class Validator(OAuth2Validator):
    def get_default_scopes(self, client_id: str, request: Request) -> list[str]:
        return []

    def validate_scopes(
        self, client_id: str, requested: list[str] | None, client: Application, request: Request
    ) -> bool:
        narrow = scopes.for_service if request.grant_type else scopes.for_link
        request.scopes = narrow(requested or [])
        return True

    def save_authorization_code(
        self, client_id: str, code: dict[str, str], request: Request
    ) -> None:
        store.save_code(
            code["code"],
            request.link,
            scope=" ".join(request.scopes),
            redirect_uri=request.redirect_uri,
            challenge=request.code_challenge,
        )

    def validate_code(
        self, client_id: str, code: str, client: Application, request: Request
    ) -> bool:
        grant = store.lock_code(code, client)
        # A spent code goes on, so that only a replay with the right verifier ends the link.
        if grant is None or (grant.expires <= timezone.now() and not grant.is_spent()):
            return False
        audience.require_this_server(grant.resource, request)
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
        stored = store.lock_refresh_token(refresh_token, client)
        if stored is None:
            return False
        audience.require_this_server(stored.resource, request)
        request.refresh_token_instance, request.link = stored, stored.link
        # A refresh keeps the scopes of the consent, whichever it names.
        request.scope = None
        return True

    def save_bearer_token(self, token: dict[str, Any], request: Request) -> None:
        if request.grant_type == "authorization_code":
            _refuse_replay(request.grant)
        elif request.grant_type == "refresh_token":
            renewed = rotation.renew(request.refresh_token_instance, request.refresh_token)
            if renewed is None:
                raise InvalidGrantError("That refresh token has been replaced.")
            token["refresh_token"] = renewed
        link = getattr(request, "link", None)
        access_token = store.save_access_token(
            token["access_token"], request.client, link, scope=token["scope"]
        )
        if link:
            store.save_refresh_token(token["refresh_token"], access_token)

    def revoke_token(self, token: str, token_type_hint: str | None, request: Request) -> None:
        store.revoke(token, request.client)


def _refuse_replay(grant: Grant) -> None:
    if grant.is_spent():
        logger.warning("code_replayed", extra={"link_id": grant.link_id})
        store.end_link_of(grant)
        raise InvalidGrantError("That code has already been used.")
