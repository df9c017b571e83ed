import asyncio
import json
from datetime import timedelta

import pytest
import time_machine
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from access.models import Household, Link, Member, Role
from access.ratelimit import RateLimiter
from access.tokens import Bearer
from access.writing import count_writes, household_lock
from skill import mcp
from skill.household_resources import household_resources, next_change_by_the_clock, reading_through
from skill.server import listeners
from skill.server.calls import Caller
from tests.support.cast import Cast

pytestmark = pytest.mark.django_db


@pytest.fixture
def home(settings):
    settings.MCP_TOOLSETS = ["core", "care"]
    return Cast()


def link_of(person):
    return Link.unscoped.select_related("household").get(pk=person.link.pk)


def read(person):
    with reading_through(link_of(person)) as viewer:
        return {one.name: json.loads(one.read(viewer)) for one in household_resources().values()}


def hand_over(home):
    home.carol.call("add_task", text="water the ferns", assignee="Carol")
    home.carol.call("add_note", text="The boiler man came")
    home.carol.confirming("hand_over", to_member="Alex")


def test_each_resource_says_what_was_reported(home):
    home.alex.put("the drill", "in the shed")
    home.alex.report("checked_out", "the drill", holder_id="Pat")
    hand_over(home)
    found = read(home.alex)
    (loan,) = found["loans"]["loans"]
    assert (loan["item_name"], loan["holder"], loan["holder_said_by"]) == ("drill", "Pat", "Alex")
    lent, placed = found["changes"]["changes"]
    assert (lent["holder"], placed["location"]) == ("Pat", "in the shed")
    assert [loop["text"] for loop in found["briefing"]["open"]] == ["water the ferns"]
    (shift,) = found["hand-over"]["hand_overs"]
    assert (shift["from"], shift["to"]) == ("Carol", "Alex")
    assert [one["text"] for one in shift["tasks"] + shift["notes"]] == [
        "water the ferns",
        "The boiler man came",
    ]
    assert read(home.kitchen)["hand-over"] == read(home.sam)["hand-over"] == {"hand_overs": []}


def test_what_is_hidden_is_absent_for_a_housemate_and_a_shared_speaker(home):
    before = read(home.sam), read(home.kitchen)
    home.alex.put("my diary", "under the bed", private=True)
    home.alex.report("checked_out", "my diary", holder_id="Pat", due_at=_in(minutes=2))
    home.alex.call("add_task", text="wrap the scarf", private=True)
    assert (read(home.sam), read(home.kitchen)) == before
    assert all(word in str(read(home.alex)) for word in ("diary", "scarf"))
    with reading_through(link_of(home.sam)) as viewer:
        assert next_change_by_the_clock(viewer).astimezone(viewer.household.zone).hour == 0


def test_a_hidden_borrower_is_not_named(home):
    Household.unscoped.update(hides_borrowers=True)
    home.alex.put("the drill", "in the shed")
    home.alex.report("checked_out", "the drill", holder_id="Pat", due_at=_in(minutes=2))
    with time_machine.travel(timezone.now() + timedelta(minutes=5)):
        for other in (home.sam, home.kitchen):
            found = read(other)
            assert found["loans"]["count"] == found["briefing"]["count"] == 1
            assert "Pat" not in str(found)
        assert "Pat" in str(read(home.alex))


def test_reading_marks_nothing_as_heard(home):
    hand_over(home)
    thread_id = home.alex.call("ask_household", question="Who has the spare key?").data.thread_id
    home.sam.call("answer_question", thread_id=thread_id, answer="I do")
    with CaptureQueriesContext(connection) as queries:
        found = read(home.alex)
    assert {"why": "reply", "thread_id": thread_id, "answered_by": "Sam"} in found["briefing"][
        "open"
    ]
    assert all(query["sql"].startswith("SELECT") for query in queries)


def test_the_clock_changes_a_resource_only_at_the_times_that_are_foreseen(home):
    with time_machine.travel("2027-03-01 09:00 +0000", tick=False) as clock:
        home.alex.put("the drill", "in the shed")
        home.alex.report("checked_out", "the drill", holder_id="Pat", due_at=_in(hours=3))
        home.alex.call("add_task", text="ring the vet", due_at=_in(hours=30))
        hand_over(home)
        seen = []
        for _ in range(11):
            with reading_through(link_of(home.alex)) as viewer:
                until = next_change_by_the_clock(viewer)
            seen.append(read(home.alex))
            clock.move_to(until - timedelta(milliseconds=1))
            assert read(home.alex) == seen[-1]
            clock.move_to(until + timedelta(milliseconds=1))
    assert seen[1]["loans"]["loans"][0]["overdue"]
    assert seen[-1]["changes"] == {"changes": []}


def test_only_a_household_that_was_listened_to_counts_its_writes(home):
    home.alex.put("the drill", "in the shed")
    assert link_of(home.alex).household.revision is None
    count_writes(home.household.pk)
    home.alex.put("the drill", "in the van")
    assert link_of(home.alex).household.revision == 1
    with household_lock(home.household.pk):
        pass
    assert link_of(home.alex).household.revision == 2


def test_losing_a_right_ends_the_stream(home):
    listener = listeners.Listener(link_of(home.carol), None, [])
    listener.seen = listeners._read([listener])
    listener.compare(listeners._read([listener]))
    assert not listener.has_ended
    Member.unscoped.filter(pk=home.carol.member.pk).update(role=Role.MEMBER)
    listener.compare(listeners._read([listener]))
    assert listener.has_ended


def test_a_worker_has_a_limit(home, monkeypatch):
    async def listen(link):
        async with listeners.Listeners().open(link, None, []):
            pass

    monkeypatch.setattr(listeners, "MAX_LISTENERS", 0)
    with pytest.raises(listeners.TooManyListeners, match="A worker can have up to 0"):
        asyncio.run(listen(link_of(home.alex)))


def test_a_token_with_no_member_is_offered_nothing_of_a_household():
    service = Caller(Bearer(None, "client"), RateLimiter())
    assert "custody://loans" not in str(asyncio.run(mcp.answer(service, "resources/list", {})))
    with pytest.raises(mcp.McpError, match="Unknown resource"):
        asyncio.run(mcp.answer(service, "resources/read", {"uri": "custody://loans"}))


def _in(**time):
    return (timezone.now() + timedelta(**time)).isoformat()
