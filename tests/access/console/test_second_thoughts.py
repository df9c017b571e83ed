"""The slips and changes of mind on the pages about people and devices."""

from datetime import timedelta
from urllib.parse import urlsplit

import pytest
from django.core.management import call_command
from django.test import Client

from access.errors import Forbidden, Invalid
from access.models import Link, Member, Role, Trust
from access.services import invitations, logins, members
from access.services.members import grant_trust
from custody_site.ops.housekeeping import clear_expired
from tests.access.accounts.steps import NEW_PASSWORD, accept, post_login
from tests.access.console.browsing import PASSWORD, signed_in, stored, with_password
from tests.access.console.test_members import PEOPLE, page_of
from tests.support.cast import Cast

PRIVACY = "/console/privacy/"


@pytest.fixture
def nina(carol):
    """A caregiver who has not joined."""
    return members.add_member(carol.viewer(), name="Nina", role=Role.CAREGIVER)


def invitation_for(member, by):
    return urlsplit(invitations.invite(by.viewer(), member=member)).path


@pytest.mark.parametrize("who", ["sam", "nora"])
def test_a_member_comes_back_with_their_things_but_not_their_links(home, carol, who):
    person, client = getattr(home, who), signed_in(carol)
    person.put("my diary", "in the loft")
    person.set_access("my diary", "private")
    client.post(page_of(person, "deactivate/"))
    assert "Reactivate" in client.get(page_of(person)).text

    client.post(page_of(person, "reactivate/"))

    assert stored(person).is_active
    assert Link.unscoped.get(pk=person.link.pk).revoked_at
    assert "loft" in person.on_another_device().locate("my diary").speech
    assert "You reactivated" in client.get(page_of(person)).text


def test_only_a_caregiver_reactivates(alex, sam, carol):
    members.deactivate_member(carol.viewer(), member=sam.member)
    with pytest.raises(Forbidden):
        members.reactivate_member(alex.viewer(), member=sam.member)


def test_an_old_invitation_does_not_come_back(carol, nina):
    address = invitation_for(nina, carol)
    members.deactivate_member(carol.viewer(), member=nina)
    members.reactivate_member(carol.viewer(), member=nina)
    assert Client().get(address).status_code == 404


def test_trust_that_ended_says_why_and_stays_ended(home, alex, sam, carol):
    dana = home.add("Dana", caregiver=True)
    grant_trust(sam.viewer(), caregiver=dana.member)
    members.deactivate_member(carol.viewer(), member=dana.member)
    members.reactivate_member(carol.viewer(), member=dana.member)

    assert not Trust.unscoped.exists()
    assert "Your trust in Dana ended, because" in signed_in(sam).get(PRIVACY).text
    assert "trust in" not in signed_in(carol).get(page_of(dana)).text


def test_trust_is_not_offered_before_joining(sam, carol, nina):
    client = signed_in(sam)
    assert "Trust Nina" not in client.get(PRIVACY).text
    assert client.post(f"{PRIVACY}trust/{nina.pk}/").status_code == 403
    accept(Client(), invitation_for(nina, carol))
    assert "Trust Nina" in client.get(PRIVACY).text


def test_the_only_caregiver_who_has_joined_cannot_step_down(carol, nina):
    with pytest.raises(Invalid, match="wait until they join"):
        members.change_role(carol.viewer(), member=carol.member, role=Role.MEMBER)
    accept(Client(), invitation_for(nina, carol))
    members.change_role(carol.viewer(), member=carol.member, role=Role.MEMBER)
    assert not stored(carol).is_caregiver


def test_joining_a_second_household_opens_it(client, alex):
    oak_lane, login = Cast(name="Oak Lane"), with_password(alex.member.user)
    place = members.add_member(oak_lane.carol.viewer(), name="Al", role=Role.MEMBER)
    address = f"{invitation_for(place, oak_lane.carol)}join/"
    client.post(address, {"username": login.username, "password": PASSWORD})
    assert client.get("/console/").context["viewer"].household == oak_lane.household


def test_a_namesake_is_asked_about(sam, carol):
    client, answers = signed_in(carol), {"name": "nora", "kind": "managed"}
    assert "already a Nora" in client.post(f"{PEOPLE}add/", answers).text
    assert "already a Nora" in client.post(page_of(sam, "profile/"), answers).text
    client.post(f"{PEOPLE}add/", answers | {"is_namesake": "on"})
    assert Member.unscoped.filter(name__iexact="nora").count() == 2


def test_deactivating_lists_the_speakers_and_loans(sam, carol, kitchen):
    Link.unscoped.filter(pk=kitchen.link.pk).update(made_by=sam.member.user)
    carol.report("checked_out", "the ladder", holder_id="Sam")
    page = signed_in(carol).get(page_of(sam, "deactivate/")).text
    assert "the shared speaker Kitchen" in page
    assert "ladder" in page


def test_an_expired_invitation_still_says_so_after_the_sweep(carol, nina, clock):
    invitation_for(nina, carol)
    clock.shift(timedelta(days=8))
    clear_expired()
    assert "Invitation expired" in signed_in(carol).get(PEOPLE).text


def test_privacy_names_a_deactivated_managed_member(carol, nora):
    members.deactivate_member(carol.viewer(), member=nora.member)
    assert "items of Nora (deactivated)" in signed_in(carol).get(PRIVACY).text


def test_a_device_is_renamed_by_those_who_may_unlink_it(alex, sam):
    client, address = signed_in(alex), f"/console/devices/{alex.link.pk}/rename/"
    page = client.post(address, {"label": "Bedside"}, follow=True).text
    assert "Bedside" in page
    assert "only you or several people." in page
    assert signed_in(sam).post(address, {"label": "Mine"}).status_code == 404


def test_changepassword_ends_a_lock_out(client, alex, monkeypatch):
    login = with_password(alex.member.user)
    for _ in range(5):
        post_login(client, login.username, "wrong")
    assert logins.is_locked_out(login)
    monkeypatch.setattr("getpass.getpass", lambda prompt: NEW_PASSWORD)
    call_command("changepassword", login.username)
    assert post_login(client, login.username, NEW_PASSWORD).status_code == 302
