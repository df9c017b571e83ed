"""Whom and what the consent page names."""

from access.models import Link
from access.services.trust import grant_trust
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
