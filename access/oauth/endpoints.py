"""The token and revocation endpoints, which clients call directly. Every refusal is JSON."""

import logging
from collections.abc import Callable, Iterable
from http import HTTPStatus
from urllib.parse import urlencode

from django.db import OperationalError, transaction
from django.http import HttpRequest, HttpResponse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST
from oauthlib.oauth2 import OAuth2Error, TemporarilyUnavailableError

from access.oauth import parameters
from access.oauth.cors import open_to_any_origin
from access.oauth.server import revocation_endpoint, token_endpoint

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
        body, status = _call(endpoint, request.path, parameters.read_from_client(request, names))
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
