import re
from datetime import timedelta

import pytest
from django.contrib.staticfiles import finders
from django.test import Client
from PIL import Image

from access.services import members
from access.tokens import authenticate


@pytest.fixture(autouse=True)
def _signed_in(clock, client, alex):
    client.force_login(alex.member.user)


@pytest.fixture
def second_membership(home, alex):
    elsewhere = type(home)(name="Elm Road")
    member = members.add_member(elsewhere.carol.viewer(), name="Al", role="member", managed=False)
    member.user = alex.member.user
    member.save()
    return member


def ask_for_token(client, member, **fields):
    return client.post("/talk/token/", {"member": member.pk, **fields}, "application/json")


def manifest_of(page):
    return Client().get(re.search('rel="manifest" href="(.*?)"', page.text)[1]).json()


def test_the_console_leads_to_a_page_that_can_be_installed(client):
    assert 'href="/talk/"' in client.get("/console/").text
    manifest = manifest_of(client.get("/talk/"))
    assert "Alex, in " in client.get(manifest["start_url"]).text
    assert [icon["sizes"] for icon in manifest["icons"]] == ["192x192", "512x512"]
    for icon in manifest["icons"]:
        with Image.open(finders.find(icon["src"].removeprefix("/static/"))) as image:
            assert f"{image.width}x{image.height}" == icon["sizes"]


def test_an_icon_keeps_its_household(client, alex, second_membership):
    client.post("/console/households/", {"household": second_membership.household_id})
    icon = manifest_of(client.get("/talk/", follow=True))["start_url"]
    client.post("/console/households/", {"household": alex.member.household_id})
    assert "Al, in Elm Road" in client.get(icon).text
    assert "Alex, in " in client.get("/talk/", follow=True).text

    second_membership.is_active = False
    second_membership.save()
    refused = client.get(icon)
    assert refused.status_code == 403
    assert f"/talk/?household={alex.member.household_id}" in refused.text
    assert "Elm Road" not in refused.text


def test_it_is_a_device_of_its_own(client, alex):
    token = ask_for_token(client, alex.member).json()["token"]
    assert authenticate(token).link.label == "Talk page"


@pytest.mark.parametrize(("is_on_home_screen", "status"), [(True, 200), (False, 403)])
def test_only_on_a_home_screen_does_use_keep_it_signed_in(
    clock, client, alex, is_on_home_screen, status
):
    for _ in range(2):
        ask_for_token(client, alex.member, is_on_home_screen=is_on_home_screen)
        clock.shift(timedelta(days=80))
    assert ask_for_token(client, alex.member).status_code == status
    clock.shift(timedelta(days=91))
    assert ask_for_token(client, alex.member).status_code == 403
