import base64

import pytest
from django.contrib.auth.hashers import get_hasher, identify_hasher

from access.models import Application
from access.tokens import authenticate
from tests.access.oauth.conftest import link_of
from tests.access.oauth.flow import error_in, tokens_in


def basic(client_id, client_secret, scheme="Basic"):
    encoded = base64.b64encode(f"{client_id}:{client_secret or ''}".encode()).decode()
    return {"Authorization": f"{scheme} {encoded}"}


@pytest.mark.parametrize("scope", [None, "", "mcp:service", "openid", "mcp:tools mcp:service"])
def test_a_service_token_has_one_scope_and_no_household(app, scope):
    response = app.service(scope=scope)
    tokens = tokens_in(response)
    assert authenticate(tokens.pop("access_token")).link is None
    assert tokens == {"token_type": "Bearer", "expires_in": 3600, "scope": "mcp:service"}
    assert "no-store" in response["Cache-Control"]


def test_a_service_cannot_have_a_persons_scope(app):
    assert error_in(app.service(scope="mcp:tools")) == "invalid_scope"


def test_both_tiers_on_one_client_id(app):
    assert tokens_in(app.service())
    assert link_of(app.link())


def test_both_tiers_on_two_client_ids(register, public_app):
    service = register(service_only=True)
    assert tokens_in(service.service())
    assert service.ask().status_code == 400
    assert link_of(public_app.link())


def test_a_public_client_gets_no_service_token(public_app):
    assert error_in(public_app.service(), 401) == "invalid_client"


@pytest.mark.parametrize("scheme", ["Basic", "basic"])
def test_the_secret_may_come_by_http_basic(app, scheme):
    headers = basic(**app.credentials, scheme=scheme)
    assert tokens_in(app.service(client_id=None, client_secret=None, headers=headers))
    assert tokens_in(app.service(client_secret=None, headers=headers))


def test_a_public_client_may_name_itself_by_http_basic(public_app):
    headers = basic(**public_app.credentials)
    assert tokens_in(public_app.exchange(public_app.code(), client_id=None, headers=headers))


@pytest.mark.parametrize(
    "change",
    [{"client_secret": "wrong"}, {"client_secret": None}, {"client_id": "x"}, {"client_id": None}],
)
def test_wrong_credentials_get_401(app, change):
    assert error_in(app.service(**change), 401) == "invalid_client"
    assert error_in(app.exchange(app.code(), **change), 401) == "invalid_client"
    assert error_in(app.refresh(app.link(), **change), 401) == "invalid_client"


def test_the_header_and_the_body_must_agree(app, register):
    response = app.service(headers=basic(**register().credentials))
    assert error_in(response, 401) == "invalid_client"
    assert response["WWW-Authenticate"].startswith("Basic ")


def test_the_stored_hash_is_not_a_secret(app):
    stored = Application.objects.get().client_secret
    assert error_in(app.service(client_secret=stored), 401) == "invalid_client"


def test_only_client_secrets_get_the_fast_hasher(app):
    assert identify_hasher(Application.objects.get().client_secret).iterations == 1
    assert get_hasher().algorithm != "client_secret"


@pytest.mark.parametrize(
    "grant",
    ["password", "implicit", "openid", "urn:ietf:params:oauth:grant-type:device_code"],
)
def test_no_other_grant_exists(app, alex, grant):
    user = alex.member.user
    user.set_password("right")
    user.save()
    for password in ("right", "wrong"):
        response = app.post(grant_type=grant, username=user.username, password=password)
        assert error_in(response) == "unsupported_grant_type"


@pytest.mark.parametrize("path", ["/oauth/token", "/oauth/token/"])
def test_the_token_endpoint_never_redirects(app, path):
    assert tokens_in(app.post(path, grant_type="client_credentials"))
