"""Odd names and places, all the way to the database and back into speech."""

import io

from django.core.management import call_command
from django.db import transaction
from hypothesis import given
from hypothesis import strategies as st

from items.models import Event
from skill.server.runner import run_tool
from skill.tools import enabled_tools
from tests.end_to_end.fuzz.budget import examples
from tests.end_to_end.fuzz.strategies import names, people, places, times
from tests.support.cast import MAX_WORDS

EVENT_TYPES = enabled_tools()["record_item_event"].input_schema["properties"]["event_type"]["enum"]
reports = st.fixed_dictionaries(
    {"event_type": st.sampled_from(EVENT_TYPES), "item_name": st.just("my keys") | names},
    optional={
        "location": places,
        "holder_id": people,
        "speaker_name": people,
        "alias": names,
        "occurred_at": times,
        "due_at": times,
    },
)


def call(person, tool_name, **arguments):
    reply = run_tool(enabled_tools()[tool_name], arguments, person.link)
    assert "Something went wrong" not in reply.speech
    assert 0 < len(reply.speech.split()) <= MAX_WORDS
    assert "\x00" not in reply.speech
    return reply


@examples(60)
@given(name=names, place=places)
def test_what_was_saved_is_found_by_the_same_words(alex, name, place):
    with transaction.atomic():
        saved = call(alex, "record_item_event", item_name=name, event_type="placed", location=place)
        found = call(alex, "locate_item", item_name=name)
        call(alex, "locate_item", location=place)
        call(alex, "start_lost_mode", item_name=name)
        if saved.status == "ok":
            assert (found.item_id, found.data.location) == (saved.item_id, saved.data.location)
        else:
            assert not Event.unscoped.exists()
        transaction.set_rollback(True)


@examples(30)
@given(reports=st.lists(reports, min_size=1, max_size=5))
def test_any_reports_leave_a_history_that_replays(alex, reports):
    with transaction.atomic():
        alex.put("my keys", "on the hook")
        for report in reports:
            before = Event.unscoped.count()
            if call(alex, "record_item_event", **report).status != "ok":
                assert Event.unscoped.count() == before
            call(alex, "locate_item", item_name="my keys")
        call_command("check_history", stdout=io.StringIO())
        transaction.set_rollback(True)
