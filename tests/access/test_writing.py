"""Rights that are withdrawn while a write waits for the household's lock no longer count."""

from contextlib import contextmanager

import pytest
from django.test import Client
from django.utils import timezone

from access import writing
from access.db import locks
from access.errors import Forbidden, Invalid, NotFound
from access.models import Link, Member, Trust, User
from access.scope import viewing_as
from access.services import links, members
from access.services.members import grant_trust
from access.tokens import issue_token
from access.viewer import viewer_for_link
from items.models import Event, Item
from items.services import details
from items.services.forgetting import erase, forget
from items.services.reports import create_item
from tests.items.console.visitor import Visitor, item_called, url, words


@pytest.fixture
def meanwhile(monkeypatch):
    """Runs a change at the last moment before the lock is taken."""

    def arrange(change):
        real = locks.household_lock

        @contextmanager
        def after_a_wait(household_id):
            change()
            with real(household_id):
                yield

        monkeypatch.setattr(locks, "household_lock", after_a_wait)

    return arrange


@pytest.fixture
def diary(alex, carol):
    alex.put("my diary", "under the bed", private=True)
    grant_trust(alex.viewer(), caregiver=carol.member)
    return item_called("diary")


ENDINGS = {
    "member": lambda who: Member.unscoped.filter(pk=who.member.pk).update(is_active=False),
    "login": lambda who: User.objects.filter(pk=who.member.user_id).update(is_active=False),
    "link": lambda who: Link.unscoped.filter(member=who.member).update(revoked_at=timezone.now()),
}


def test_a_waiting_post_cannot_erase_after_trust_is_withdrawn(carol, diary, meanwhile):
    visitor = Visitor(carol)
    shown = visitor.get("item_forget", diary).context["shown"]
    meanwhile(lambda: Trust.unscoped.all().delete())
    assert visitor.client.post(url("item_forget", diary), {"shown": shown}).status_code == 404
    assert Item.unscoped.exists()


def test_a_service_reads_an_old_viewers_rights_again(carol, diary):
    stale = carol.viewer()
    Trust.unscoped.all().delete()
    with pytest.raises(NotFound):
        forget(stale, item=diary)


def test_an_old_viewer_is_read_again_even_inside_another_write(alex, carol, diary):
    stale = carol.viewer()
    Trust.unscoped.all().delete()
    with writing.writing_as(alex.viewer()), pytest.raises(NotFound):
        forget(stale, item=diary)


def test_reading_again_does_not_raise_a_claims_rights(alex, sam):
    with writing.writing_as(viewer_for_link(alex.link).claiming("Sam")) as viewer:
        assert (viewer.member, viewer.speaker, viewer.confiding_ids) == (None, sam.member, set())


@pytest.mark.parametrize("ending", ENDINGS)
def test_voice_and_the_api_stop_when_access_ends(sam, meanwhile, ending):
    item_id = sam.put("the torch", "in the hall").item_id
    api = Client(headers={"Authorization": f"Bearer {issue_token(sam.member)}"})
    meanwhile(lambda: ENDINGS[ending](sam))
    report = {"event_type": "moved", "location": "in the shed"}
    response = api.post(f"/api/v1/items/{item_id}/events/", report, "application/json")
    assert (response.status_code, sam.put("the torch", "in the car").status) == (403, "forbidden")
    assert Event.unscoped.count() == 1


@pytest.mark.parametrize("ending", ["member", "login"])
def test_the_console_and_services_stop_when_access_ends(sam, meanwhile, ending):
    visitor, stale = Visitor(sam), sam.viewer()
    meanwhile(lambda: ENDINGS[ending](sam))
    assert visitor.client.post(url("item_add"), {"name": "torch"}).status_code == 403
    with pytest.raises(Forbidden, match="has ended"):
        create_item(stale, name="torch", owner=None)
    assert not Item.unscoped.exists()


def test_a_form_that_is_held_up_says_why_and_keeps_what_was_typed(sam, meanwhile):
    def refuse():
        raise Invalid("Not just now.")

    visitor = Visitor(sam)
    meanwhile(refuse)
    response = visitor.client.post(url("item_add"), {"name": "torch"})
    assert "Not just now." in words(response)
    assert b'value="torch"' in response.content


def test_a_refused_form_saves_none_of_its_steps(alex, diary, monkeypatch):
    def save_then_refuse(viewer, *, name, **_):
        details.rename(viewer, item=diary, name=name)
        raise Invalid("No.")

    monkeypatch.setattr("items.console.views.items.add", save_then_refuse)
    assert "No." in Visitor(alex).send("item_add", name="journal")
    assert Item.unscoped.get().name == "diary"


def test_the_suite_notices_a_write_that_avoids_the_lock(alex, diary):
    with viewing_as(alex.viewer()), pytest.raises(AssertionError, match=r"without access\.writing"):
        erase(diary)


def test_a_full_household_has_room_again_once_somebody_leaves(carol, sam, monkeypatch):
    monkeypatch.setattr(members, "MAX_MEMBERS", 5)
    with pytest.raises(Invalid, match="up to 5 members"):
        members.add_member(carol.viewer(), name="Pat", role="member")
    members.deactivate_member(carol.viewer(), member=sam.member)
    assert members.add_member(carol.viewer(), name="Pat", role="member").is_active


def test_a_member_with_too_many_links_can_unlink_one(alex, sam, monkeypatch):
    monkeypatch.setattr(links, "MAX_LINKS_PER_MEMBER", 1)
    with pytest.raises(Invalid, match="up to 1 linked"):
        issue_token(alex.member)
    links.unlink(alex.viewer(), link=alex.link)
    assert issue_token(alex.member)
