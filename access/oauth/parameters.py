"""Reads a request's OAuth parameters, so that oauthlib sees only known names and plain values.

oauthlib makes every parameter an attribute of its request, beside its own ``user`` and ``scopes``.
"""

import base64
from collections.abc import Iterable
from urllib.parse import unquote_plus

from django.core.exceptions import BadRequest, SuspiciousOperation
from django.http import HttpRequest, QueryDict
from oauthlib.oauth2 import InvalidClientError, InvalidRequestError

MAX_LENGTH = 4096
FORM_ENCODED = "application/x-www-form-urlencoded"


def read(given: QueryDict, names: Iterable[str]) -> dict[str, str]:
    """An empty parameter counts as absent. Several resources are joined by spaces."""
    found = {}
    for name in names:
        values = [value for value in given.getlist(name) if value]
        if len(values) > 1 and name != "resource":
            raise InvalidRequestError(f"The {name} parameter is repeated.")
        if values:
            found[name] = _plain(name, " ".join(values))
    return found


def read_from_client(request: HttpRequest, names: Iterable[str]) -> dict[str, str]:
    """A client's form, with its id and secret whether they came there or by HTTP Basic."""
    found = read(_form(request), ["client_id", "client_secret", *names])
    for name, value in _basic_credentials(request).items():
        if value and found.setdefault(name, _plain(name, value)) != value:
            raise InvalidClientError(f"The header and the body give different values for {name}.")
    return found


def _plain(name: str, value: str) -> str:
    if len(value) > MAX_LENGTH:
        raise InvalidRequestError(f"The {name} parameter is over {MAX_LENGTH} characters long.")
    if not value.isprintable():
        raise InvalidRequestError(f"The {name} parameter has a control character in it.")
    return value


def _form(request: HttpRequest) -> QueryDict:
    if request.META.get("QUERY_STRING"):
        raise InvalidRequestError("Send the parameters in the body, never in the address.")
    if request.content_type != FORM_ENCODED:
        raise InvalidRequestError(f"Send the parameters as {FORM_ENCODED}.")
    try:
        # Not request.POST, which refuses the ISO-8859-1 label that Java's clients put on ASCII.
        return QueryDict(request.body, encoding="utf-8")
    except (BadRequest, SuspiciousOperation):
        raise InvalidRequestError("The body is too large.") from None


def _basic_credentials(request: HttpRequest) -> dict[str, str]:
    scheme, _, encoded = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() != "basic":
        return {}
    try:
        client_id, secret = base64.b64decode(encoded).decode().split(":", 1)
    except ValueError:
        raise InvalidClientError("The Authorization header cannot be read.") from None
    return {"client_id": unquote_plus(client_id), "client_secret": unquote_plus(secret)}
