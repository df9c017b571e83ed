from datetime import timedelta

import pytest
from django.db import IntegrityError

from access.models import User
from tests.access.accounts.steps import PASSWORD, is_signed_in, post_login, whole_database


def fail(client, times, **options):
    return [post_login(client, password="a wrong one", **options).status_code for _ in range(times)]


@pytest.mark.parametrize("typed", ["alex", "Alex ", " ALEX", "alex\u00a0", "ａｌｅｘ"])
def test_a_username_forgives_a_phones_keyboard(client, login, typed):
    assert post_login(client, typed).url == "/"
    assert is_signed_in(client)


def test_case_is_forgiven_beyond_ascii(client, db):
    User.objects.create_user("Élodie", password=PASSWORD)
    assert post_login(client, "ÉLODIE").url == "/"


def test_two_usernames_cannot_differ_by_case_alone(login):
    with pytest.raises(IntegrityError):
        User.objects.create(username="ALEX")


@pytest.mark.parametrize(
    ("wanted", "reached"),
    [("/console/?a=1", "/console/?a=1"), ("https://example.org/", "/"), ("//example.org", "/")],
)
def test_next_leads_only_within_the_site(client, login, wanted, reached):
    assert post_login(client, next=wanted).url == reached


def test_every_refusal_reads_the_same(client, login):
    User.objects.create_user("gone", password=PASSWORD, is_active=False)
    User.objects.create_user("invited")
    attempts = [("alex", PASSWORD.upper()), *((u, PASSWORD) for u in ("gone", "invited", "nobody"))]
    errors = {str(post_login(client, *attempt).context["form"].errors) for attempt in attempts}
    assert len(errors) == 1
    assert "don’t match" in errors.pop()
    assert not is_signed_in(client)


@pytest.mark.parametrize("typed", ["", "a\0b", "x" * 5000, "<b>alex</b>"])
def test_an_odd_username_gets_an_error_in_the_page(client, login, typed):
    page = post_login(client, typed).text
    assert "There is a problem" in page
    assert "<b>" not in page


def test_only_a_post_signs_out(client, login):
    post_login(client)
    assert "Sign out of Custody?" in client.get("/accounts/logout/").text
    assert is_signed_in(client)
    assert client.post("/accounts/logout/").url == "/accounts/login/"
    assert not is_signed_in(client)


def test_five_failures_pause_even_the_right_password(client, login):
    assert fail(client, 5) == [200, 200, 200, 200, 429]
    paused = post_login(client, "ALEX ")
    assert (paused.status_code, paused["Retry-After"]) == (429, "600")
    assert "Please wait 10 minutes" in paused.text
    assert not is_signed_in(client)


def test_an_unknown_username_is_paused_alike(client, db):
    assert fail(client, 5, username="nobody") == [200, 200, 200, 200, 429]


def test_the_pause_ends_though_the_guessing_goes_on(client, login, clock):
    fail(client, 5)
    clock.shift(timedelta(minutes=9))
    assert fail(client, 3) == [429] * 3
    clock.shift(timedelta(minutes=1, seconds=1))
    assert post_login(client).url == "/"


def test_a_stranger_cannot_lock_a_member_out(client, login):
    fail(client, 6, address="198.51.100.7")
    assert post_login(client).url == "/"


def test_a_housemates_failures_lock_nobody_else_out(client, login):
    fail(client, 6, username="sam")
    assert post_login(client).url == "/"


def test_signing_in_clears_the_count(client, login):
    fail(client, 4)
    post_login(client)
    assert fail(client, 4) == [200] * 4


@pytest.mark.parametrize(
    ("first", "second", "status"),
    [
        ("2001:db8::1", "2001:db8::2", 429),
        ("2001:db8::1", "2001:db8:0:1::1", 302),
        ("::ffff:192.0.2.1", "192.0.2.1", 429),
        ("::ffff:192.0.2.1", "::ffff:192.0.2.2", 302),
        ("unknown", "", 429),
    ],
)
def test_what_counts_as_one_address(client, login, first, second, status):
    fail(client, 5, address=first)
    assert post_login(client, address=second).status_code == status


def test_a_failure_stores_nothing_that_was_typed(client, login):
    post_login(client, "my-real-password", "hunter2", next="/console/?q=pills")
    stored = whole_database()
    assert "192.0.2.1" in stored
    assert not [typed for typed in ("my-real-password", "hunter2", "pills") if typed in stored]
