from datetime import timedelta

import pytest
from django.core import serializers

from access.models import AccessToken, Application, Grant, Link, RefreshToken
from tests.access.oauth.conftest import link_of
from tests.access.oauth.flow import REDIRECT_URI, VERIFIER, answer_in, error_in, tokens_in

BOTH = "mcp:tools mcp:resources"


def test_a_client_is_linked(any_app, alex, settings):
    state = ' a+b/c=&"<é> ' + "s" * 2000
    answer = answer_in(any_app.answer(any_app.ask(state=state)))
    tokens = tokens_in(any_app.exchange(answer.pop("code")))
    assert answer == {"state": state, "iss": settings.PUBLIC_URL}
    assert tokens.keys() == {"access_token", "refresh_token", "token_type", "expires_in", "scope"}
    assert (link_of(tokens).member, link_of(tokens).label) == (alex.member, "Alexa")


@pytest.mark.parametrize(
    ("asked", "granted"),
    [
        (None, BOTH),
        ("", BOTH),
        ("openid", BOTH),
        ("mcp:service", BOTH),
        ("mcp:resources", BOTH),
        ("mcp:resources mcp:service mcp:tools", BOTH),
        ("openid offline_access mcp:tools", "mcp:tools"),
    ],
)
def test_a_person_always_gets_the_tools_and_never_the_service_scope(app, asked, granted):
    tokens = app.link(scope=asked)
    assert tokens["scope"] == granted
    assert link_of(tokens)


def test_no_parameter_skips_the_consent(app):
    app.link()
    extras = {"approval_prompt": "auto", "prompt": "consent", "access_type": "offline"}
    assert app.ask(**extras, allow="true", speaks_for="me").status_code == 200
    assert Grant.objects.count() == 1


@pytest.mark.parametrize(
    ("change", "error"),
    [
        ({"code_challenge": None, "code_challenge_method": None}, "invalid_request"),
        ({"code_challenge_method": "plain"}, "invalid_request"),
        ({"code_challenge_method": None}, "invalid_request"),
        ({"code_challenge": "short"}, "invalid_request"),
        ({"code_challenge": "c" * 129}, "invalid_request"),
        ({"code_challenge": "é" * 43}, "invalid_request"),
        ({"response_type": None}, "invalid_request"),
        ({"response_type": "token"}, "unsupported_response_type"),
        ({"response_type": "code token"}, "unsupported_response_type"),
        ({"response_type": "none"}, "unsupported_response_type"),
        ({"resource": "https://other.example/mcp"}, "invalid_target"),
    ],
)
def test_a_bad_request_goes_back_before_the_login(app, settings, change, error):
    app.http.logout()
    response = app.ask(**change)
    answer = answer_in(response)
    assert response["Location"].startswith(f"{REDIRECT_URI}?")
    assert (answer["error"], answer["state"], answer["iss"]) == (error, "xyz", settings.PUBLIC_URL)


@pytest.mark.parametrize(
    "change",
    [
        {"client_id": "unknown"},
        {"client_id": None},
        {"redirect_uri": "https://other.example/callback"},
        {"redirect_uri": "http://client.example/callback"},
        {"redirect_uri": "https://client.example:8443/callback"},
        {"redirect_uri": "https://client.example:99999/callback"},
        {"redirect_uri": "https://client.example@other.example/callback"},
        {"redirect_uri": "https://[/callback"},
        *({"redirect_uri": REDIRECT_URI + end} for end in ("/", "/more", "?a=b", "#a")),
    ],
)
def test_nobody_is_sent_to_an_unregistered_address(app, change):
    for response in (app.ask(**change), app.answer(app.ask(), **change)):
        assert response.status_code == 400
        assert "cannot link this app" in response.text
    assert not Link.unscoped.filter(label="Alexa").exists()


@pytest.mark.parametrize("host", ["localhost", "127.0.0.1", "[::1]"])
def test_a_loopback_address_matches_on_any_port(register, host):
    app = register(f"http://{host}/callback", public=True)
    used = f"http://{host}:53121/callback"
    assert tokens_in(app.exchange(app.code(redirect_uri=used), redirect_uri=used))
    assert app.ask(redirect_uri=f"http://{host}:53121/other").status_code == 400
    assert app.ask(redirect_uri=f"http://{host}:99999/callback").status_code == 400


def test_the_answer_goes_to_the_address_that_was_sent(register):
    app = register(REDIRECT_URI, "https://eu.example/back?region=eu")
    response = app.answer(app.ask(redirect_uri="https://eu.example/back?region=eu"))
    assert response["Location"].startswith("https://eu.example/back?region=eu&code=")
    assert error_in(app.exchange(answer_in(response)["code"])) == "invalid_grant"
    assert app.ask(redirect_uri=None).status_code == 400


def test_a_sole_address_may_be_left_out(app):
    assert tokens_in(app.exchange(app.code(redirect_uri=None), redirect_uri=None))


def test_the_verifier_is_required(any_app):
    code = any_app.code()
    assert error_in(any_app.exchange(code, code_verifier=None)) == "invalid_request"
    assert error_in(any_app.exchange(code, code_verifier=VERIFIER + "é")) == "invalid_grant"
    assert tokens_in(any_app.exchange(code))


def test_a_code_is_for_one_client(app, public_app):
    assert error_in(public_app.exchange(app.code())) == "invalid_grant"


def test_codes_and_access_tokens_expire(clock, app):
    code, tokens = app.code(), app.link()
    clock.shift(timedelta(minutes=5))
    assert error_in(app.exchange(code)) == "invalid_grant"
    assert link_of(tokens)
    clock.shift(timedelta(minutes=55))
    assert not link_of(tokens)


@pytest.mark.parametrize("minutes", [0, 10])
def test_a_replayed_code_ends_its_link(clock, any_app, minutes):
    other, code = any_app.link(), any_app.code()
    tokens = tokens_in(any_app.exchange(code))
    clock.shift(timedelta(minutes=minutes))
    assert error_in(any_app.exchange(code)) == "invalid_grant"
    assert not link_of(tokens)
    assert error_in(any_app.refresh(tokens)) == "invalid_grant"
    assert link_of(other)


def test_a_code_alone_cannot_end_a_link(public_app):
    code = public_app.code()
    tokens = tokens_in(public_app.exchange(code))
    assert error_in(public_app.exchange(code, code_verifier="w" * 43)) == "invalid_grant"
    assert link_of(tokens)


def test_no_code_token_or_secret_is_stored(app, public_app):
    secrets = [app.credentials["client_secret"], tokens_in(app.service())["access_token"]]
    for client in (app, public_app):
        code = client.code()
        first = tokens_in(client.exchange(code))
        for tokens in (first, tokens_in(client.refresh(first))):
            secrets += [code, tokens["access_token"], tokens["refresh_token"]]
    models = (Application, Grant, AccessToken, RefreshToken)
    stored = "".join(serializers.serialize("json", model.objects.all()) for model in models)
    assert [secret for secret in secrets if secret in stored] == []
