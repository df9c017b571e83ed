"""A real server in production mode; the test's client stands where its proxy would."""

import re
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import pytest

from tests.access.accounts.steps import NEW_PASSWORD, new_password
from tests.support.server import Server

PUBLIC_URL = "https://custody.example.org"
PRODUCTION = {
    "APP_ENV": "production",
    "SECRET_KEY": "Zr7-" * 4 + "q2Lw9XeT5bNc0HsVy8KdM3uAf6GjP1oIx4",
    "PUBLIC_URL": PUBLIC_URL,
}
PROXIED = {"Host": "custody.example.org", "X-Forwarded-Proto": "https"}


@pytest.fixture(scope="module")
def server():
    with Server(**PRODUCTION, TRUSTED_PROXIES="127.0.0.1", LOG_LEVEL="DEBUG") as server:
        yield server


@pytest.fixture(scope="module")
def untrusting_server(server):
    with Server(server.installation, **PRODUCTION) as second:
        yield second


def post(server, path, fields, headers=PROXIED):
    token = "t" * 32
    headers = {**headers, "Cookie": f"csrftoken={token}", "Origin": PUBLIC_URL}
    return server.http.post(path, data={**fields, "csrfmiddlewaretoken": token}, headers=headers)


def invitation_path(server, name):
    members = server.installation.create_household("--caregiver", name)["members"]
    return urlsplit(members[name]["invite_url"]).path


def test_djangos_deployment_check_is_clean(server):
    result = server.run("check", "--deploy", "--fail-level", "WARNING")
    assert result.stdout == "System check identified no issues (0 silenced).\n"


def test_plain_http_is_sent_to_the_public_url_but_health_is_not(server):
    response = server.http.get("/accounts/login/?next=/a")
    assert response.headers["Location"] == f"{PUBLIC_URL}/accounts/login/?next=/a"
    for headers in ({}, PROXIED):
        assert server.http.get("/health", headers=headers).status_code == 200


def test_a_proxy_that_is_not_trusted_is_named_in_the_log(server, untrusting_server):
    for each, status, lines in ((server, 200, 0), (untrusting_server, 301, 1)):
        assert each.http.get("/accounts/login/", headers=PROXIED).status_code == status
        assert len(each.log_lines(event="proxy_not_trusted")) == lines


@pytest.mark.parametrize(
    ("method", "path", "status"),
    [("GET", "/accounts/login/", 200), ("GET", "/nowhere", 404), ("POST", "/accounts/login/", 403)],
)
def test_every_page_is_branded_and_has_the_security_headers(server, method, path, status):
    response = server.http.request(method, path, headers=PROXIED)
    assert response.status_code == status
    assert "| Custody</title>" in response.text
    assert response.headers["Strict-Transport-Security"].startswith("max-age=31536000")
    policy = response.headers["Content-Security-Policy"]
    assert {"script-src 'self'", "frame-ancestors 'none'"} < set(policy.split("; "))
    assert "unsafe" not in policy


def test_one_of_several_racing_uses_of_an_invitation_wins_a_secure_session(server):
    path = invitation_path(server, "Quentin")

    def use(number):
        return post(server, path, {"username": f"quentin{number}", **new_password()})

    with ThreadPoolExecutor() as pool:
        won, *lost = sorted(pool.map(use, range(3)), key=lambda reply: reply.status_code)
    assert [reply.status_code for reply in (won, *lost)] == [302, 404, 404]
    cookies = {line.split("=")[0]: line for line in won.headers.get_list("Set-Cookie")}
    assert "Secure" in cookies["csrftoken"]
    assert {"Secure", "HttpOnly", "SameSite=Lax"} < set(cookies["sessionid"].split("; "))
    assert not re.search(f"(?i)quentin|{NEW_PASSWORD}|{path.split('/')[-2]}", server.log)


def test_throttling_counts_the_address_that_the_proxy_saw(server):
    def guess(forwarded_for):
        fields = {"username": "zebedee", "password": "hunter2"}
        headers = {**PROXIED, "X-Forwarded-For": forwarded_for}
        return post(server, "/accounts/login/", fields, headers).status_code

    # The client writes the start of the header, and the proxy its end.
    assert [guess(f"192.0.2.{claimed}, 198.51.100.7") for claimed in range(5)][3:] == [200, 429]
    assert guess("198.51.100.8") == 200
    assert len(server.log_lines(event="login_locked_out")) == 1
    assert not re.search("zebedee|hunter2|198.51", server.log)
