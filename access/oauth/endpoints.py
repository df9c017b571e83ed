"""What clients call directly: discovery, tokens and revocation. Every refusal is JSON.

The discovery documents name PUBLIC_URL, whichever host was asked.
"""

import base64
import logging
from collections.abc import Callable, Iterable
from functools import wraps
from http import HTTPStatus
from urllib.parse import unquote_plus, urlencode

from django.conf import settings
from django.core.exceptions import BadRequest, SuspiciousOperation
from django.db import OperationalError, transaction
from django.http import HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.urls import reverse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe
from oauthlib.oauth2 import (
    InvalidClientError,
    InvalidRequestError,
    OAuth2Error,
    TemporarilyUnavailableError,
)

from access.oauth.server import GRANTS, LINK_SCOPES, revocation_endpoint, token_endpoint
from access.tokens import SERVICE_SCOPE

MAX_LENGTH = 4096
FORM_ENCODED = "application/x-www-form-urlencoded"


def read(given: QueryDict, names: Iterable[str]) -> dict[str, str]:
    """Only known names, as oauthlib makes each an attribute of its request, beside ``user``.

    An empty parameter counts as absent. Several resources are joined by spaces.
    """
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


View = Callable[[HttpRequest], HttpResponse]

_AUTH_METHODS = ("client_secret_basic", "client_secret_post", "none")

logger = logging.getLogger("custody.oauth")

Endpoint = Callable[[str, str, str], tuple[dict[str, str], str, int]]

_TOKEN_PARAMETERS = (
    "grant_type",
    "code",
    "code_verifier",
    "redirect_uri",
    "refresh_token",
    "resource",
    "scope",
)


def open_to_any_origin(view: View) -> View:
    """For clients that run in a browser. Only for views that read no cookie."""

    @wraps(view)
    def opened(request: HttpRequest) -> HttpResponse:
        response = HttpResponse(status=204) if request.method == "OPTIONS" else view(request)
        response["Access-Control-Allow-Origin"] = "*"
        response["Access-Control-Allow-Headers"] = "Authorization, *"
        return response

    return opened


@csrf_exempt
@open_to_any_origin
@require_safe
def authorization_server(request: HttpRequest) -> JsonResponse:
    """RFC 8414."""
    return JsonResponse(
        {
            "issuer": settings.PUBLIC_URL,
            "authorization_endpoint": settings.PUBLIC_URL + reverse("oauth:authorize"),
            "token_endpoint": settings.PUBLIC_URL + reverse("oauth:token"),
            "revocation_endpoint": settings.PUBLIC_URL + reverse("oauth:revoke"),
            "scopes_supported": [*LINK_SCOPES, SERVICE_SCOPE],
            "response_types_supported": ["code"],
            "response_modes_supported": ["query"],
            "grant_types_supported": list(GRANTS),
            "code_challenge_methods_supported": ["S256"],
            "token_endpoint_auth_methods_supported": _AUTH_METHODS,
            "revocation_endpoint_auth_methods_supported": _AUTH_METHODS,
            "authorization_response_iss_parameter_supported": True,
        }
    )


@csrf_exempt
@open_to_any_origin
@require_safe
def protected_resource(request: HttpRequest) -> JsonResponse:
    """RFC 9728. Clients ask a person for the scopes listed here, so the service's is left out."""
    return JsonResponse(
        {
            "resource": settings.MCP_URL,
            "resource_name": "Custody",
            "authorization_servers": [settings.PUBLIC_URL],
            "scopes_supported": LINK_SCOPES,
            "bearer_methods_supported": ["header"],
        }
    )


@csrf_exempt
@open_to_any_origin
@require_POST
def token(request: HttpRequest) -> HttpResponse:
    return _answer(request, token_endpoint.create_token_response, _TOKEN_PARAMETERS)


@csrf_exempt
@open_to_any_origin
@require_POST
def revoke(request: HttpRequest) -> HttpResponse:
    return _answer(request, revocation_endpoint.create_revocation_response, ["token"])


def _answer(request: HttpRequest, endpoint: Endpoint, names: Iterable[str]) -> HttpResponse:
    try:
        body, status = _call(endpoint, request.path, read_from_client(request, names))
    except OAuth2Error as error:
        body, status = error.json, error.status_code
    except OperationalError:
        logger.exception("token_store_unavailable")
        body, status = TemporarilyUnavailableError().json, HTTPStatus.SERVICE_UNAVAILABLE
    headers = {"Cache-Control": "no-store", "Pragma": "no-cache"}
    if status == HTTPStatus.UNAUTHORIZED and "Authorization" in request.headers:
        headers["WWW-Authenticate"] = 'Basic realm="Custody"'
    return HttpResponse(body or "{}", "application/json", status, headers=headers)


@transaction.atomic
def _call(endpoint: Endpoint, path: str, form: dict[str, str]) -> tuple[str, int]:
    try:
        _, body, status = endpoint(path, "POST", urlencode(form))
    except OAuth2Error as error:
        # Caught inside the transaction, so that a link ended by a replay stays ended.
        return error.json, error.status_code
    return body, status
