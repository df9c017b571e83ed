from urllib.parse import urlencode

import pytest
from django.test import Client

from access.oauth.clients import register_client
from access.tokens import authenticate
from tests.access.oauth.flow import REDIRECT_URI, App
from tests.access.oauth.live import linking_server


class FormClient(Client):
    """Encodes a form as browsers and OAuth clients do; Django's default is multipart."""

    def post(self, path, data, content_type="application/x-www-form-urlencoded", **options):
        body = urlencode(data, doseq=True) if isinstance(data, dict) else data
        return super().post(path, body, content_type, **options)


def link_of(tokens):
    """The link that /mcp would act for, or None."""
    bearer = authenticate(tokens["access_token"])
    return bearer and bearer.link


@pytest.fixture
def http(alex):
    """Signed in as Alex."""
    http = FormClient(enforce_csrf_checks=True)
    http.force_login(alex.member.user)
    return http


@pytest.fixture
def register(http):
    def register(*uris, name="Alexa", **options):
        uris = uris or ([] if options.get("service_only") else [REDIRECT_URI])
        made = register_client(name, uris, **options)
        return App(http, made.client.client_id, made.secret)

    return register


@pytest.fixture
def app(register):
    return register()


@pytest.fixture
def public_app(register):
    return register(public=True)


@pytest.fixture(params=["app", "public_app"])
def any_app(request, db):
    return request.getfixturevalue(request.param)


@pytest.fixture(scope="package")
def server():
    with linking_server(LOG_LEVEL="DEBUG") as server:
        yield server
