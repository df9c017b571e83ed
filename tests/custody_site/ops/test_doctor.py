"""`doctor` against real servers: healthy ones, and ones that a setting or a proxy has broken."""

import io
import json
import re
import socket
from dataclasses import dataclass

import pytest
from django.core.management import CommandError, call_command

from custody_site import addresses
from custody_site.ops.doctor import checks, target
from custody_site.ops.doctor.checks import CHECKLIST
from tests.support.installation import Installation
from tests.support.ports import free_port
from tests.support.proxy import Published, nginx
from tests.support.server import Server

RESOURCE = "/.well-known/oauth-protected-resource"
SERVER = "/.well-known/oauth-authorization-server"
HEALTHY = '{"status":"ok","service":"mcp-server-custody"}'


@dataclass
class Visit:
    output: str
    error: str

    def rules(self, verdict):
        """Each rule with that verdict, with the lines under it."""
        return re.findall(rf"^{verdict} +(.*(?:\n +.*)*)", self.output, re.MULTILINE)

    def assert_failed(self, *words):
        assert "failed" in self.error
        failures = self.rules("FAIL")
        assert all("To mend: " in failure for failure in failures)
        assert any(all(word in failure for word in words) for failure in failures), self.output


def doctor(*arguments):
    output = io.StringIO()
    try:
        call_command("doctor", *arguments, stdout=output)
    except CommandError as error:
        return Visit(output.getvalue(), str(error))
    return Visit(output.getvalue(), "")


def answering(path, body, status=200):
    return f"location = {path} {{ return {status} '{body}'; }}"


@pytest.fixture(autouse=True)
def _patient(monkeypatch):
    # How busy this machine is must not decide a test.
    monkeypatch.setattr(checks, "ROUND_TRIP_SECONDS", 60)


@pytest.fixture(scope="module")
def published():
    with Published() as site:
        client_id, secret = site.register_client("Alexa", "https://127.0.0.1/callback")
        household = site.installation.create_household("--caregiver", "Alex")
        site.client = [f"--client-id={client_id}", f"--client-secret={secret}"]
        site.everything = [*site.client, "--token", household["members"]["Alex"]["token"]]
        yield site


@pytest.fixture
def site(published, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(published.authority))
    return published


def test_a_healthy_server_passes_every_check(site):
    with site.proxy():
        visit = doctor(site.mcp_url, *site.everything)
    assert not visit.error, visit.output
    assert visit.rules("ok") == list(CHECKLIST)[1:]
    assert not any(secret.split("=")[-1] in visit.output for secret in site.everything[1::2])


def test_the_secret_can_come_from_the_environment(site, monkeypatch):
    monkeypatch.setenv("ALEXA_CLIENT_SECRET", site.client[1].partition("=")[2])
    with site.proxy():
        assert "A client gets a service token" in doctor(site.url, site.client[0]).rules("ok")


def test_plain_http_on_loopback_is_a_note_and_no_database_is_needed():
    away = f"postgres://nobody@127.0.0.1:{free_port()}/nothing"
    with Server() as server, Installation(DATABASE_URL=away) as elsewhere:
        visit = Visit(elsewhere.run("doctor", server.url).stdout, "")
    [note] = visit.rules("note")
    assert "needs a public https address" in note
    assert visit.rules("skip")
    assert all("Give --" in skipped for skipped in visit.rules("skip"))


@pytest.mark.parametrize(
    ("directives", "words"),
    [
        ("location /.well-known/ { return 404; }", ["resource metadata", "404", "/.well-known/"]),
        (answering(SERVER, "<html>"), ["not a JSON object"]),
        (answering(f"{RESOURCE}/mcp", '{"resource": 1}'), ["differs with and without /mcp"]),
        (answering("/health", HEALTHY, 503), ["database is away", "DATABASE_URL"]),
        ("location /static/ { return 404; }", ["icon-64x64.png answered 404"]),
        (answering("/terms", "hello"), ["/terms is not text/html"]),
        ("location /accounts/ { return 404; }", ["login page", "/accounts/login/ answered 404"]),
        ("location ~ authorize { return 502; }", ["login page", "see its log"]),
        ("location ~ token { return 401; }", ["not JSON invalid_client"]),
        ("location = /mcp { return 301 /mcp/; }", ["POST /mcp redirects to", "/mcp/"]),
        (answering("/mcp", '{"id": 0, "result": {}}'), ["handshake", "request's id"]),
        (answering("/mcp", '{"id": "doctor-0", "result": {}}'), ["Asked for 2025-03-26"]),
        (answering("/mcp", '{"id": "doctor-0", "result": {"tools": [1]}}'), ["locate_item, "]),
        (answering("/mcp", '{"id": "doctor-0", "result": {}}'), ["reported an error"]),
        (answering("/mcp", "{}"), ["with a service token", "200, not 401"]),
        (answering(f"{SERVER}/mcp", "", 404), [f"{SERVER}/mcp", "no copy of its own"]),
        ('proxy_set_header Authorization "";', ["member's call", "Authorization header"]),
        ('proxy_set_header Origin "";', ["foreign origins", "401, not 403"]),
        ("add_header WWW-Authenticate Basic always;", ["challenge", "proxy"]),
    ],
)
def test_a_broken_proxy_is_named(site, directives, words):
    with site.proxy(directives):
        doctor(site.url, *site.everything).assert_failed(*words)


@pytest.mark.parametrize(
    ("path", "change", "words"),
    [
        (RESOURCE, {"resource": "https://127.0.0.1/mcp/"}, "must be exactly"),
        (RESOURCE, {"authorization_servers": "none"}, "authorization server is None"),
        (RESOURCE, {"scopes_supported": ["mcp:tools", "mcp:service"]}, "scopes_supported"),
        (SERVER, {"issuer": None}, "PUBLIC_URL="),
        (SERVER, {"code_challenge_methods_supported": ["plain"]}, "lacks S256"),
        (SERVER, {"grant_types_supported": ["authorization_code"]}, "lacks client_credentials"),
        (SERVER, {"token_endpoint": "https://127.0.0.1/token"}, "not on this server"),
    ],
)
def test_a_stale_copy_of_the_metadata_is_named(site, path, change, words):
    with site.proxy():
        document = site.http.get(path).json()
    with site.proxy(answering(path, json.dumps(document | change))):
        doctor(site.url, *site.client).assert_failed(words)


@pytest.mark.parametrize(
    ("change", "words"),
    [({"refresh_token": "r"}, "no refresh token"), ({}, "another server")],
)
def test_a_token_endpoint_that_gives_too_much_is_named(site, change, words):
    issued = json.dumps({"access_token": "t", "scope": "mcp:service", "expires_in": 60} | change)
    with site.proxy(f"location ~ token {{ return 200 '{issued}'; }}"):
        doctor(site.url, *site.client).assert_failed(words)


def test_a_proxy_that_is_not_believed_is_named(site):
    with site.proxy(forwarding="proxy_set_header Host $http_host;"):
        doctor(site.url).assert_failed("redirects to", "TRUSTED_PROXIES", "X-Forwarded-Proto")


def test_another_name_than_public_url_is_named(site):
    with site.proxy():
        doctor(f"localhost:{site.port}").assert_failed(f"PUBLIC_URL=https://localhost:{site.port}")


def test_wrong_credentials_are_named(site):
    with site.proxy():
        visit = doctor(site.url, site.client[0], "--client-secret=wrong", "--token=wrong")
    visit.assert_failed("gets a service token", "register_client")
    visit.assert_failed("member's call", "issue_token")


def test_slow_calls_are_named(site, monkeypatch):
    monkeypatch.setattr(checks, "ROUND_TRIP_SECONDS", 0)
    with site.proxy():
        doctor(site.url, *site.everything).assert_failed("median of three calls")


def test_unsafe_settings_are_named_and_the_exit_status_says_so():
    with Server(DEMO_AUTH_ENABLED="true", MCP_AUTH_CHALLENGE="true") as server:
        ran = server.run("doctor", server.mcp_url, check=False)
    visit = Visit(ran.stdout, ran.stderr)
    visit.assert_failed("no valid token", "DEMO_AUTH_ENABLED")
    assert any("MCP_AUTH_CHALLENGE is on" in note for note in visit.rules("note"))
    assert (ran.returncode, len(visit.rules("FAIL"))) == (1, 1)


class TestOffLoopback:
    @pytest.fixture(autouse=True)
    def _as_if_public(self, monkeypatch):
        monkeypatch.setattr(addresses, "is_loopback", lambda host: False)
        monkeypatch.setenv("no_proxy", "*")

    def test_another_port_than_443_fails(self, site):
        with site.proxy():
            doctor(site.url).assert_failed(f"The port is {site.port}")

    def test_plain_http_fails_and_is_sent_no_credentials(self, site):
        visit = doctor(site.backend.url, *site.everything)
        visit.assert_failed("plain http")
        assert len(visit.rules("skip")) >= 4
        assert (
            "member's call is answered within 500 ms\n        Credentials are not" in visit.output
        )


def assert_one_line(visit, words):
    assert (visit.output, visit.error.count("\n")) == ("", 0)
    assert words in visit.error


@pytest.mark.parametrize(
    ("directives", "words"),
    [
        ("return 200 '<html>Welcome';", "something else answers /health"),
        ("return 200 '[\"mcp-server-custody\"]';", "something else answers /health"),
        ("return 404;", "No Custody found"),
        ("return 400;", "Set PUBLIC_URL"),
        ("return 502;", "Check that Custody is running"),
        ("return 301 https://127.0.0.1/health;", "redirects to 'https://127.0.0.1/health'"),
        ("return 444;", "Cannot reach"),
    ],
)
def test_another_kind_of_server_gets_one_line(directives, words):
    port = free_port()
    with nginx(port, directives):
        assert_one_line(doctor(f"http://127.0.0.1:{port}"), words)


def test_a_closed_port_gets_one_line():
    assert_one_line(doctor(f"http://127.0.0.1:{free_port()}/mcp"), "Cannot reach")


def test_a_silent_port_gets_one_line(monkeypatch):
    monkeypatch.setattr(target, "TIMEOUT_SECONDS", 0.1)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        assert_one_line(doctor(f"http://127.0.0.1:{silent.getsockname()[1]}"), "no answer in")


def test_trouble_with_tls_gets_one_line(site, monkeypatch):
    assert_one_line(doctor(f"127.0.0.1:{site.backend.port}"), "does not speak https")
    monkeypatch.delenv("SSL_CERT_FILE")
    with site.proxy():
        assert_one_line(doctor(site.url), "is not trusted")
    monkeypatch.setenv("SSL_CERT_FILE", "no-such-file")
    assert_one_line(doctor(site.url), "SSL_CERT_FILE")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ([""], "must look like"),
        (["ftp://127.0.0.1"], "must look like"),
        (["http://127.0.0.1/console"], "must look like"),
        (["http://127.0.0.1:*"], "must look like"),
        (["http://127.0.0.1:99999"], "must look like"),
        (["http://127.0.0.1", "--client-id=x"], "go together"),
        (["http://127.0.0.1", "--client-secret=x"], "go together"),
        (["http://127.0.0.1", "--token=Bearer é"], "one word"),
    ],
)
def test_a_bad_argument_gets_one_line(arguments, words, monkeypatch):
    monkeypatch.delenv("ALEXA_CLIENT_SECRET", raising=False)
    assert_one_line(doctor(*arguments), words)


@pytest.mark.parametrize(
    "typed", ["example.org", " HTTPS://Example.org:443/ ", "https://example.org/mcp/"]
)
def test_an_address_is_read_as_people_type_it(typed):
    assert target.parse_target(typed) == "https://example.org"
