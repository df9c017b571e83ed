"""Whom and what the consent page names."""

from datetime import timedelta

from access.models import Link, Member
from access.oauth.credentials import clear_expired_tokens
from access.services.members import deactivate_member, grant_trust
from tests.access.oauth.conftest import link_of
from tests.access.oauth.flow import answer_in, tokens_in


def linked(app, **answers):
    code = answer_in(app.answer(app.ask(), **answers))["code"]
    return link_of(tokens_in(app.exchange(code)))


def test_a_speaker_is_chosen_or_named(app, kitchen):
    assert linked(app, speaks_for=kitchen.member.pk).member == kitchen.member
    assert linked(app, speaks_for="shared", speaker_name="kitchen").member == kitchen.member
    hall = linked(app, speaks_for="shared", speaker_name="Hall").member
    assert (hall.name, hall.is_speaker) == ("Hall", True)


def test_a_new_speaker_takes_nobodys_name(app, carol, kitchen):
    deactivate_member(carol.viewer(), member=kitchen.member)
    before = Member.unscoped.count()
    for name, problem in (("nora", "already a Nora"), ("KITCHEN", "Kitchen was deactivated")):
        assert problem in app.answer(app.ask(), speaks_for="shared", speaker_name=name).text
    assert Member.unscoped.count() == before


def test_an_unfinished_link_takes_back_only_a_speaker_made_for_it(clock, app, home):
    linked(app, speaks_for="shared", speaker_name="Hall")
    Member.unscoped.create(household=home.household, name="Porch", role="speaker")
    for name in ("Hall", "Porch", "Den", "Den"):
        answer_in(app.answer(app.ask(), speaks_for="shared", speaker_name=name))
    clock.shift(timedelta(minutes=7))
    clear_expired_tokens()
    speakers = Member.unscoped.filter(role="speaker").values_list("name", flat=True)
    assert sorted(speakers) == ["Hall", "Kitchen", "Porch"]


def test_devices_can_be_told_apart(app):
    labels = [linked(app, speaks_for="shared", label=label).label for label in ("", "", "Den")]
    assert labels == ["Alexa", "Alexa 2", "Den"]


def test_only_me_names_everyone_that_it_opens(app, http, home, sam, carol):
    grant_trust(sam.viewer(), caregiver=carol.member)
    http.force_login(carol.member.user)
    page = app.ask().text
    assert "items of Sam and Nora." in page or "items of Nora and Sam." in page


def test_namesakes_can_be_told_apart(app, http, home, carol):
    home.add("Nora", managed=True)
    http.force_login(carol.member.user)
    page = app.ask().text
    assert "Nora (no. 1, added" in page
    assert "Nora (no. 2, added" in page


def test_a_device_is_listed_once_it_has_collected_its_code(app, http):
    code = app.code()
    link = Link.unscoped.get(label="Alexa")
    assert link.pk not in http.get("/console/devices/").text
    app.exchange(code)
    assert link.pk in http.get("/console/devices/").text
