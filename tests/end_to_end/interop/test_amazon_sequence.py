"""An add-on's life, from deployment to unlinking, against a production server behind TLS."""

import json
from urllib.parse import parse_qsl, urlsplit

import pytest

from tests.end_to_end.interop.alexa import HANDSHAKE, Alexa
from tests.support.browser import PHONE, sign_in
from tests.support.ports import free_port
from tests.support.proxy import nginx

PASSWORD = "a lantern under the stairs"
PLACE = "behind the zither"


@pytest.fixture
def alexa(site):
    # Like Amazon's redirect address, this one is on another origin.
    port = free_port()
    with nginx(port, "default_type text/plain; return 200 Linked;"):
        yield Alexa(site, f"http://127.0.0.1:{port}/api/skill/link/M2AAAAAAAAAAAA")


@pytest.fixture
def new_phone(new_page):
    # Chromium does not know the test's certificate authority. Every other client checks it.
    return lambda: new_page(viewport=PHONE, ignore_https_errors=True)


@pytest.fixture
def username(site, new_phone):
    """Sam's, after accepting an invitation."""
    household = site.installation.create_household("--caregiver", "Sam", "--member", "Ida")
    sam, page = household["members"]["Sam"], new_phone()
    page.goto(sam["invite_url"])
    for field in page.locator("input[type=password]").all():
        field.fill(PASSWORD)
    with page.expect_navigation():
        field.press("Enter")
    return sam["username"]


def test_the_documented_sequence(site, alexa, username, new_phone):
    discover(alexa)
    service_token = get_service_token(alexa)
    read_the_tools(alexa, service_token)
    for token in (None, service_token):
        assert_asks_for_linking(alexa.call(token, "locate_item", item_name="my keys"))

    phone = new_phone()
    first = tokens_in(alexa.exchange(consent(alexa, phone, username)))
    report = {"item_name": "my keys", "event_type": "placed", "location": PLACE}
    assert PLACE in speech_in(alexa.call(first["access_token"], "record_item_event", **report))

    refreshed = tokens_in(alexa.refresh(first["refresh_token"]))
    retried = tokens_in(alexa.refresh(first["refresh_token"]))
    issued = [tokens["access_token"] for tokens in (first, refreshed, retried)]
    for token in issued:
        assert PLACE in speech_in(alexa.call(token, "locate_item", item_name="my keys"))

    unlink(site, phone)
    for token in issued:
        assert_asks_for_linking(alexa.call(token, "locate_item", item_name="my keys"))
    assert alexa.refresh(retried["refresh_token"]).json()["error"] == "invalid_grant"

    assert not site.backend.log_lines(level="ERROR")
    for secret in (*issued, first["refresh_token"], alexa.secret, PASSWORD, PLACE):
        assert secret not in site.backend.log


def discover(alexa):
    alexa.discover()
    assert alexa.resource["resource"] == alexa.mcp_url
    assert alexa.server["code_challenge_methods_supported"] == ["S256"]
    grants = {"authorization_code", "client_credentials", "refresh_token"}
    assert set(alexa.server["grant_types_supported"]) == grants


def get_service_token(alexa):
    issued = alexa.service_token().raise_for_status().json()
    assert (issued["token_type"], issued["scope"]) == ("Bearer", "mcp:service")
    assert issued["expires_in"] <= 3600
    assert "refresh_token" not in issued
    return issued["access_token"]


def read_the_tools(alexa, token):
    hello = alexa.request(token, "initialize", HANDSHAKE, id="4e3bdaee-0").json()
    assert (hello["id"], hello["result"]["protocolVersion"]) == ("4e3bdaee-0", "2025-03-26")
    assert {"tools", "resources"} <= hello["result"]["capabilities"].keys()
    assert len(alexa.request(token, "tools/list", {}).json()["result"]["tools"]) == 6


def consent(alexa, phone, username):
    phone.goto(alexa.authorization_url())
    sign_in(phone, username, PASSWORD)
    assert all(cookie["secure"] for cookie in phone.context.cookies())
    phone.get_by_label("Only me").check()
    phone.get_by_role("button", name="Allow").click()
    phone.wait_for_url(f"{alexa.redirect_uri}?*")
    answer = dict(parse_qsl(urlsplit(phone.url).query))
    assert answer["state"] == alexa.state
    return answer["code"]


def unlink(site, phone):
    phone.goto(str(site.http.base_url.join("/console/devices/")))
    phone.get_by_role("link", name="Unlink Alexa").click()
    with phone.expect_navigation():
        phone.get_by_role("button", name="Unlink").click()


def tokens_in(response):
    tokens = response.raise_for_status().json()
    assert tokens["refresh_token"]
    assert tokens["expires_in"] >= 360
    return tokens


def speech_in(response):
    result = response.raise_for_status().json()["result"]
    assert json.loads(result["content"][0]["text"]) == result["structuredContent"]
    return result["structuredContent"]["speech"]


def assert_asks_for_linking(response):
    assert (response.status_code, response.json()["error"]) == (401, "unauthorized")
    assert "WWW-Authenticate" not in response.headers
