"""Who can be invited, by whom, and what joining changes."""

import json
from datetime import timedelta
from io import StringIO

import pytest
from django.core import mail
from django.core.management import CommandError, call_command
from django.test import Client
from django.utils import timezone

from access.errors import Forbidden, Invalid, NotFound
from access.models import AuditEntry, Invitation, Link, Role, Trust, User
from access.services import invitations, members
from access.services.invitations import accept_with_password, invite, invite_as_operator
from access.services.members import add_member, change_role, deactivate_member, grant_trust
from access.tokens import authenticate, issue_token
from access.updates.mail import send_due_mail
from tests.access.accounts.steps import (
    NEW_PASSWORD,
    PASSWORD,
    accept,
    is_signed_in,
    link_in,
    new_password,
    post_login,
    whole_database,
)
from tests.support.factories import LinkFactory, MemberFactory


@pytest.fixture
def url(carol, dana):
    return invite(carol.viewer(), member=dana)


def secret_of(url):
    return url.split("/")[-2]


def works(url):
    return {200: True, 404: False}[Client().get(url).status_code]


def run(*arguments):
    call_command(*arguments, stdout=(output := StringIO()))
    return output.getvalue().strip()


def test_a_new_member_sets_a_password_and_is_signed_in(client, url, carol, dana):
    assert 'value="dana"' in client.get(url).text
    assert accept(client, url, "Dana.B ").url == "/"
    assert "Your username is dana.b." in client.get("/accounts/").text
    assert post_login(Client(), "dana.b", NEW_PASSWORD).status_code == 302
    history = AuditEntry.unscoped.filter(subject=dana).order_by("at")
    assert [(entry.kind, entry.actor) for entry in history][1:] == [
        ("member_invited", carol.member),
        ("member_joined", dana),
    ]


def test_it_is_used_up_by_joining_and_not_by_looking(client, url):
    assert works(url)
    assert works(url)
    accept(client, url)
    assert accept(Client(), url, password="a thief's own words").status_code == 404
    assert User.objects.get(username="dana").check_password(NEW_PASSWORD)


@pytest.mark.parametrize(
    ("fields", "advice"),
    [
        ({"username": "ALEX"}, "is taken"),
        ({"username": "dana b"}, "no spaces"),
        ({"username": ""}, "Enter your username"),
        ({"password": "short"}, "too short"),
        ({"username": "danabanana", "password": "danabanana1"}, "too similar"),
        ({"again": "other words here"}, "two passwords differ"),
    ],
)
def test_a_mistake_leaves_it_usable(client, url, login, fields, advice):
    assert advice in accept(client, url, **fields).text
    assert not is_signed_in(client)
    assert works(url)


@pytest.mark.parametrize(
    ("username", "password"), [("Alex", NEW_PASSWORD), ("a b", NEW_PASSWORD), ("dana", "short")]
)
def test_the_service_checks_what_the_form_does(url, login, username, password):
    with pytest.raises(Invalid):
        accept_with_password(secret_of(url), username=username, password=password)
    assert works(url)


def test_it_lasts_a_week(clock, url):
    clock.shift(timedelta(days=7, seconds=-1))
    assert works(url)
    clock.shift(timedelta(seconds=1))
    assert not works(url)


def test_a_newer_one_voids_it_and_it_then_looks_unknown(client, url, carol, dana):
    assert works(invite(carol.viewer(), member=dana))
    assert client.get(url).text == client.get("/accounts/invitation/unknown/").text
    assert not works(url)


def test_the_secret_is_neither_stored_nor_passed_on(client, url):
    failures = [client.post(f"{url}join/", {"username": "a", "password": "b"}) for _ in range(5)]
    for response in (client.get(url), *failures):
        assert response["Referrer-Policy"] == "strict-origin"
        assert "no-store" in response["Cache-Control"]
    assert failures[-1].status_code == 429
    assert secret_of(url) not in whole_database()


def test_only_a_caregiver_of_that_household_invites(dana, sam, kitchen, outsider):
    for person, refusal in ((sam, Forbidden), (kitchen, Forbidden), (outsider, NotFound)):
        with pytest.raises(refusal):
            invite(person.viewer(), member=dana)
    assert not Invitation.unscoped.exists()


def test_a_shared_speaker_is_not_invited(carol, kitchen):
    with pytest.raises(Invalid, match="shared speaker"):
        invite(carol.viewer(), member=kitchen.member)


def change_login(**values):
    return lambda member: User.objects.filter(pk=member.user_id).update(**values)


TAKEN_UP = {
    "signed in": change_login(last_login=timezone.now()),
    "was given a password": change_login(password="md5$salt$hash"),
    "is an operator": change_login(is_staff=True),
    "was switched off": change_login(is_active=False),
    "linked a device": lambda member: LinkFactory(member=member, made_by=member.user),
}
GIVEN_BY_THE_OPERATOR = {
    "has a token": issue_token,
    "had a token": lambda member: LinkFactory(member=member, revoked_at=timezone.now()),
    "is in another household": lambda member: MemberFactory(user=member.user),
}


@pytest.mark.parametrize("since", [*TAKEN_UP, *GIVEN_BY_THE_OPERATOR])
def test_no_caregiver_can_become_a_member_who_has_access(client, url, carol, dana, since):
    (TAKEN_UP | GIVEN_BY_THE_OPERATOR)[since](dana)
    assert accept(client, url).status_code == 404
    with pytest.raises(Invalid):
        invite(carol.viewer(), member=dana)


@pytest.mark.parametrize("since", TAKEN_UP)
def test_the_operators_invitation_ends_when_the_login_is_taken_up(dana, since):
    url = invite_as_operator(dana)
    TAKEN_UP[since](dana)
    assert not works(url)


def test_deactivating_the_member_voids_it(url, carol, dana):
    deactivate_member(carol.viewer(), member=dana)
    assert not works(url)


def test_it_is_void_for_good_once_its_maker_loses_the_role(url, home, carol):
    other = home.add("Chris", caregiver=True)
    change_role(other.viewer(), member=carol.member, role=Role.MEMBER)
    assert not works(url)
    change_role(other.viewer(), member=carol.member, role=Role.CAREGIVER)
    assert not works(url)


def test_it_is_void_when_its_makers_login_is_switched_off(url, carol):
    change_login(is_active=False)(carol.member)
    assert not works(url)


def test_a_managed_member_who_joins_is_managed_no_more(client, carol, nora, kitchen):
    for_nora = LinkFactory(member=nora.member, made_by=carol.member.user)
    LinkFactory(member=kitchen.member, made_by=carol.member.user)
    nora.put("my diary", "under the mattress", private=True)
    url = invite(carol.viewer(), member=nora.member)
    assert carol.locate("Nora's diary").status == "ok"
    accept(client, url, "nora")
    assert carol.locate("Nora's diary").status == "not_found"
    assert nora.locate("my diary").status == "ok"
    assert list(Link.unscoped.exclude(revoked_at=None)) == [for_nora]


def test_inviting_a_trusted_caregiver_is_no_way_to_hidden_items(client, carol, alex, sam):
    dan = add_member(carol.viewer(), name="Dan", role=Role.CAREGIVER)
    for person, caregiver in ((alex, dan), (sam, dan), (sam, carol.member), (carol, dan)):
        grant_trust(person.viewer(), caregiver=caregiver)
    accept(client, invite(carol.viewer(), member=dan), "dan")
    trusting = {trust.member for trust in Trust.unscoped.filter(caregiver=dan)}
    assert trusting == {sam.member, carol.member}


def test_one_login_joins_a_second_household(client, login, outsider):
    there = add_member(outsider.viewer(), name="Lex", role=Role.MEMBER)
    url, token = invite_as_operator(there), issue_token(there)
    assert client.post(f"{url}join/", {"username": "Alex", "password": "wrong"}).status_code == 200
    assert client.post(f"{url}join/", {"username": "Alex", "password": PASSWORD}).url == "/"
    there.refresh_from_db()
    assert there.user == login
    assert not User.objects.filter(username="lex").exists()
    assert authenticate(token).link.member == there
    assert not works(url)


def test_a_login_cannot_be_two_people_in_one_household(client, url, login):
    page = client.post(f"{url}join/", {"username": "alex", "password": PASSWORD})
    assert "already belongs to somebody in this household" in page.text
    assert works(url)


def test_create_household_prints_invitations_that_work_beside_its_tokens(client, db):
    people = ["--caregiver=Carol", "--member=Sam", "--managed=Nora", "--speaker=Hall"]
    output = run("create_household", "Home", "--timezone=UTC", *people, "--tokens", "--json")
    members = json.loads(output)["members"]
    assert members["Nora"]["invite_url"] is members["Hall"]["invite_url"] is None
    for person in (members["Carol"], members["Sam"]):
        assert accept(client, person["invite_url"], person["username"]).url == "/"
        assert authenticate(person["token"]).link


def test_the_invite_command(client, dana):
    assert accept(client, run("invite", dana.pk)).url == "/"
    with pytest.raises(CommandError, match="already has their own access"):
        run("invite", dana.pk)


def test_joining_offers_an_address_for_resetting_the_password(client, settings, carol, dana):
    settings.SENDS_MAIL = True
    url = invitations.invite(carol.viewer(), member=dana)
    assert "Email address (optional)" in client.get(url).text
    client.post(url, {"username": "dana", "email": "dana@example.org", **new_password()})
    send_due_mail()
    client.get(link_in(mail.outbox.pop()))
    client.logout()
    client.post("/accounts/reset/", {"email": "dana@example.org"})
    send_due_mail()
    assert "/accounts/reset/" in link_in(mail.outbox.pop())


def test_a_deactivated_member_is_sent_to_be_reactivated(client, carol, alex, login, dana):
    members.deactivate_member(carol.viewer(), member=alex.member)
    post_login(client)
    for path in ("/", "/talk/"):
        page = client.get(path).text
        assert "can reactivate you" in page
        assert "invitation" not in page
    url = invitations.invite(carol.viewer(), member=dana)
    refused = client.post(f"{url}join/", {"username": "alex", "password": PASSWORD})
    assert "to reactivate you" in refused.text
