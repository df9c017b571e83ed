"""Taking back a care change leaves the records as they stood."""

import pytest

from care.tampering import first_fault
from care.transfer import care_data
from tests.care.steps import (
    WRITING_TOOLS,
    add,
    all_heard_by,
    answer,
    ask,
    briefing,
    undo,
    update,
    write,
)


def records(person):
    return {name: rows for name, rows in care_data(person.viewer()).items() if name != "history"}


@pytest.mark.parametrize("tool", WRITING_TOOLS)
def test_what_was_written_is_gone_for_everybody(home, alex, sam, tool):
    alex.put("the ladder", "in the shed")
    before = care_data(alex.viewer())
    write(alex, tool, "wombat food")
    assert '"wombat food"' in undo(alex, "the wombat food").speech
    assert care_data(alex.viewer()) == before
    assert "wombat" not in all_heard_by(sam)
    undo(alex)
    assert alex.locate("the ladder").data.location == "in the shed"
    assert first_fault(home.household.pk) is None


@pytest.mark.parametrize("tool", WRITING_TOOLS)
def test_a_shared_speaker_takes_back_what_it_may_not_say(kitchen, sam, tool):
    write(kitchen, tool, "wombat food")
    reply = undo(kitchen)
    assert (reply.status, "wombat" in str(reply.as_json())) == ("ok", False)
    assert "wombat" not in all_heard_by(sam)


@pytest.mark.parametrize(
    ("task", "change", "arguments"),
    [
        ("bins", "done", {}),
        ("bins", "cancelled", {}),
        ("bins", "cancelled", {"this_time_only": True}),
        ("bins", "rescheduled", {"due_at": "2026-03-17"}),
        ("bins", "reassigned", {"assignee": "Sam"}),
        ("bins", "reworded", {"text": "the green bins"}),
        ("plants", "reopened", {}),
        ("tap", "verified", {}),
        ("tap", "disputed", {}),
        ("tap", "reworded", {"text": "the tap drips"}),
        ("kettle", "approved", {}),
        ("tea", "bought", {}),
        ("tea", "arrived", {}),
    ],
)
def test_every_change_to_a_task_is_reversed(alex, carol, task, change, arguments):
    add(alex, "bins", repeats="weekly", weekdays=["monday"]), add(alex, "tap", kind="problem")
    update(alex, add(alex, "plants", repeats="daily"), "done")
    write(alex, "request_purchase", "kettle"), write(alex, "request_purchase", "tea", price=2)
    before = records(carol)
    if update(carol, task, change, **arguments).status != "ok":
        update(carol, task, change, confirmed=True, **arguments)
    assert records(carol) != before
    assert task in undo(carol).speech
    assert records(carol) == before


def test_a_check_that_was_taken_back_does_not_return_with_reopening(alex, sam):
    problem = add(alex, "the tap leaks", kind="problem")
    update(sam, problem, "verified"), undo(sam), update(alex, problem, "done")
    assert update(alex, problem, "reopened").data.task_status == "reported"


def test_an_answer_and_a_follow_up_are_taken_back(alex, sam):
    thread_id = ask(alex, "Is Jo coming?").data.thread_id
    before = records(alex)
    answer(sam, thread_id, "No")
    assert undo(sam).speech == 'I\'ve taken back your answer "No".'
    assert (records(alex), briefing(alex, "replies").data.text) == (before, None)
    answer(sam, thread_id, "Yes"), briefing(alex, "replies")
    before = records(alex)
    ask(alex, "When?", thread_id=thread_id), undo(alex)
    assert (records(alex), briefing(sam).data.count) == (before, 0)
    assert undo(sam).speech.endswith("It had already been heard.")


def test_a_change_of_audience_is_put_back(alex, nora):
    write(alex, "add_note", "wombat"), write(alex, "add_note", "wombat", for_everyone=True)
    assert undo(alex).speech == 'I\'ve taken back the change to who can hear "wombat".'
    assert ("wombat" in all_heard_by(nora), "wombat" in all_heard_by(alex)) == (False, True)


def test_nothing_changes_once_somebody_has_acted_on_it(alex, sam):
    def is_refused():
        before = care_data(alex.viewer())
        return undo(alex).status == "forbidden" and care_data(alex.viewer()) == before

    update(sam, add(alex, "cook"), "done")
    assert is_refused()
    answer(sam, ask(alex, "Tea?").data.thread_id, "Yes")
    assert is_refused()
    update(alex, problem := add(sam, "the tap leaks", kind="problem"), "verified")
    write(sam, "request_purchase", "a washer", problem=problem)
    assert is_refused()
    add(alex, "mow"), alex.confirming("hand_over", to_member="Sam")
    assert is_refused()


def test_a_shared_speaker_says_what_kind_of_thing_it_took_back(kitchen):
    write(kitchen, "add_note", "wombat")
    assert undo(kitchen).speech == "I've taken back that note."


def test_a_change_that_was_itself_taken_back_does_not_stand_in_the_way(alex, sam):
    update(sam, add(alex, "cook"), "done"), undo(sam)
    assert undo(alex).speech == 'I\'ve taken back the task "cook".'


def test_after_a_repeat_no_unrelated_change_is_taken_back(alex):
    ask(alex, "Tea?"), add(alex, "cook"), ask(alex, "Tea?")
    assert undo(alex).speech == "There's nothing more to undo."
    add(alex, "mow"), add(alex, "mow")
    assert '"mow"' in undo(alex).speech
