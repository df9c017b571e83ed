"""A client's request to be linked, and the addresses that take the answer back to it."""

from dataclasses import dataclass
from typing import Self
from urllib.parse import urlencode

from django.conf import settings
from django.http import QueryDict
from oauthlib.common import add_params_to_uri
from oauthlib.oauth2 import AccessDeniedError, OAuth2Error

from access.models import Application, Link
from access.oauth import parameters
from access.oauth.server import authorization_endpoint

_NAMES = (
    "client_id",
    "redirect_uri",
    "response_type",
    "scope",
    "state",
    "code_challenge",
    "code_challenge_method",
    "resource",
)


@dataclass(frozen=True)
class Authorization:
    client: Application
    redirect_uri: str
    parameters: dict[str, str]

    @classmethod
    def read(cls, given: QueryDict) -> Self:
        """Raises an OAuth2Error, for ``error_address``."""
        found = parameters.read(given, _NAMES)
        _, valid = authorization_endpoint.validate_authorization_request(f"?{urlencode(found)}")
        return cls(valid["request"].client, valid["redirect_uri"], found)

    @property
    def query(self) -> str:
        return f"?{urlencode(self.parameters)}"

    def grant(self, link: Link) -> str:
        """Issue a code for the link."""
        headers, _, _ = authorization_endpoint.create_authorization_response(
            self.query, credentials={"link": link}
        )
        return _with_issuer(headers["Location"])

    def deny(self) -> str:
        denial = AccessDeniedError(state=self.parameters.get("state"))
        return error_address(denial, self.redirect_uri)


def error_address(error: OAuth2Error, redirect_uri: str) -> str:
    return _with_issuer(error.in_uri(redirect_uri))


def _with_issuer(address: str) -> str:
    return str(add_params_to_uri(address, [("iss", settings.PUBLIC_URL)]))
