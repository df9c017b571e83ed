"""The set-up link, and how Home leads on from it."""

from datetime import timedelta

import pytest
from django.db.migrations.recorder import MigrationRecorder
from django.test import Client

from access.models import Household, Member, User
from access.services.households import create_household, erase_household, set_up_url
from tests.access.accounts.steps import new_password

pytestmark = pytest.mark.django_db

ANSWERS = {"name": "Maple Street", "your_name": "Sarah", "timezone": "Asia/Tokyo", **new_password()}


def test_it_makes_a_caregiver_who_is_the_operator(client):
    home = client.post(set_up_url(), ANSWERS, follow=True).text
    assert "with the username sarah" in home
    sarah = Member.unscoped.get()
    assert (sarah.is_caregiver, sarah.household.timezone) == (True, "Asia/Tokyo")
    assert client.get("/admin/").status_code == 200


def test_reaching_the_port_first_claims_nothing(client):
    link = set_up_url()
    assert link.split("/")[-2] not in client.get("/").text
    for guess in ("/setup/", f"{link[:-2]}/", "/setup/é/"):
        assert client.post(guess, ANSWERS).status_code == 404
    assert not User.objects.exists()


def test_it_works_once_even_if_the_household_is_erased(client):
    link, second_tab = set_up_url(), Client()
    assert second_tab.get(link).status_code == 200
    client.post(link, ANSWERS)
    assert "already set up" in second_tab.post(link, ANSWERS).text
    erase_household(Household.unscoped.get())
    assert second_tab.post(link, ANSWERS).status_code == 404


@pytest.mark.parametrize(("is_demo", "status"), [(True, 200), (False, 404)])
def test_any_household_but_the_demos_ends_it(client, is_demo, status):
    create_household(name="Home", timezone="UTC", caregivers=["Sam"], is_demo=is_demo)
    assert client.get(set_up_url()).status_code == status


def test_an_old_link_does_not_open_a_new_database(clock, client):
    link = set_up_url()
    MigrationRecorder.Migration.objects.update(applied="2020-01-01T00:00Z")
    assert client.get(link).status_code == 404


@pytest.mark.parametrize(
    "slip",
    [new_password("short"), {"new_password2": "other"}, {"timezone": ""}, {"your_name": "?"}],
)
def test_a_slip_makes_nothing_and_keeps_what_was_typed(client, slip):
    assert "Maple Street" in client.post(set_up_url(), ANSWERS | slip).text
    assert not User.objects.exists()


def test_home_shows_the_first_steps_for_a_fortnight(clock, client):
    client.post(set_up_url(), ANSWERS)
    assert ">Done<" not in client.get("/console/").text
    client.post("/console/people/add/", {"name": "Margaret", "kind": "managed"})
    assert client.get("/console/").text.count(">Done<") == 1
    clock.shift(timedelta(days=15))
    client.force_login(User.objects.get())
    assert "First steps" not in client.get("/console/").text
