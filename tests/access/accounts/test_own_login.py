import pytest
from django.test import Client

from tests.access.accounts.steps import (
    NEW_PASSWORD,
    PASSWORD,
    is_signed_in,
    new_password,
    post_login,
    whole_database,
)


@pytest.fixture
def signed_in(client, login):
    client.force_login(login)
    return client


@pytest.mark.parametrize("path", ["/accounts/", "/accounts/password/", "/accounts/email/"])
def test_these_pages_need_a_login(client, path):
    assert client.get(path).url == f"/accounts/login/?next={path}"


def test_changing_the_password_signs_out_other_browsers(signed_in, login):
    other = Client()
    other.force_login(login)
    signed_in.post("/accounts/password/", {"old_password": PASSWORD, **new_password()})
    assert is_signed_in(signed_in)
    assert not is_signed_in(other)
    assert post_login(other).status_code == 200
    assert post_login(other, password=NEW_PASSWORD).status_code == 302


@pytest.mark.parametrize(
    ("old", "new", "advice"),
    [
        ("wrong", new_password(), "not your current password"),
        (PASSWORD, new_password(again="something else"), "two passwords differ"),
        (PASSWORD, new_password("k9!short"), "at least 10 characters"),
        (PASSWORD, new_password("qwertyuiop"), "too common"),
        (PASSWORD, new_password("73920184650"), "entirely numeric"),
        (PASSWORD, new_password("alex@example.org"), "too similar"),
    ],
)
def test_a_refused_change_keeps_the_password(signed_in, login, old, new, advice):
    assert advice in signed_in.post("/accounts/password/", {"old_password": old, **new}).text
    login.refresh_from_db()
    assert login.check_password(PASSWORD)


def test_an_unattended_browser_is_no_way_to_guess_the_password(signed_in):
    guess = {"old_password": "a guess", **new_password()}
    statuses = [signed_in.post("/accounts/password/", guess).status_code for _ in range(5)]
    assert statuses == [200, 200, 200, 200, 429]
    assert NEW_PASSWORD not in whole_database()


@pytest.mark.parametrize(
    ("typed", "password", "kept"),
    [
        (" new@example.org ", PASSWORD, "new@example.org"),
        ("", PASSWORD, ""),
        ("new@example.org", "wrong", "alex@example.org"),
        ("not an address", PASSWORD, "alex@example.org"),
        ("a@example.org\nBcc: b@example.org", PASSWORD, "alex@example.org"),
    ],
)
def test_changing_the_email_address(signed_in, login, typed, password, kept):
    signed_in.post("/accounts/email/", {"email": typed, "old_password": password})
    login.refresh_from_db()
    assert login.email == kept
