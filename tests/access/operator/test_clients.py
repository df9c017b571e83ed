from urllib.parse import urlencode

import pytest
from django.test import Client

from access.models import Application, Link
from access.oauth.clients import alexa_redirect_uris
from access.services.links import link_client
from access.tokens import authenticate
from tests.access.console.browsing import audited, shown_once

NEW = "/admin/clients/new/"


def service_token(client_id, secret):
    request = {"grant_type": "client_credentials", "client_id": client_id, "client_secret": secret}
    form = "application/x-www-form-urlencoded"
    return Client().post("/oauth/token", urlencode(request), form).json().get("access_token")


def test_a_vendor_id_is_enough_to_register_alexa(site):
    response = site.post(NEW, {"name": "Alexa", "kind": "confidential", "vendor_id": " M2ABC "})

    assert Application.objects.get().redirect_uris.split() == alexa_redirect_uris("M2ABC")
    assert service_token(shown_once(response, "client-id"), shown_once(response, "client-secret"))
    assert "no-store" in response["Cache-Control"]


def test_a_public_client_has_no_secret(site):
    answers = {"name": "Editor", "kind": "public", "redirects": "http://localhost/back"}
    assert "has no secret" in site.post(NEW, answers).text
    path = f"/admin/clients/{Application.objects.get().pk}/secret/"
    assert "has no secret" in site.post(path).text


@pytest.mark.parametrize(
    ("answers", "error"),
    [
        ({}, "at least one redirect address"),
        ({"vendor_id": "M2/.."}, "only letters and digits"),
        ({"redirects": "http://example.org/back"}, "must use https"),
        ({"kind": "service", "vendor_id": "M2ABC"}, "service-only client cannot"),
    ],
)
def test_a_bad_answer_registers_nothing(site, answers, error):
    assert error in site.post(NEW, {"name": "Alexa", "kind": "confidential", **answers}).text
    assert not Application.objects.exists()


def test_a_new_secret_ends_the_old_one_and_its_service_tokens(site, registered):
    client = registered.client
    token = service_token(client.client_id, registered.secret)
    assert authenticate(token)

    secret = shown_once(site.post(f"/admin/clients/{client.pk}/secret/"), "client-secret")

    assert authenticate(token) is None
    assert service_token(client.client_id, registered.secret) is None
    assert service_token(client.client_id, secret)


def test_editing_redirects_keeps_the_secret(site, registered):
    client = registered.client
    path = f"/admin/clients/{client.pk}/redirects/"
    assert "at least one redirect address" in site.post(path, {"redirects": " "}).text

    site.post(path, {"redirects": "https://a.example/x\r\n\r\n https://b.example/y\r\n" * 2})

    assert Application.objects.get().redirect_uris == "https://a.example/x https://b.example/y"
    assert service_token(client.client_id, registered.secret)


def test_deleting_a_client_ends_its_links_and_no_others(site, registered, alex):
    link = link_client(alex.viewer(), speaks_for=alex.member, application=registered.client)
    site.post(f"/admin/clients/{registered.client.pk}/delete/")

    assert not Application.objects.exists()
    assert Link.unscoped.exclude(revoked_at=None).get() == link
    assert audited()[-1] == ("unlinked", None, "Alex")
