from datetime import timedelta

import pytest

from access.db.append_only import AppendOnly
from access.errors import Forbidden
from access.models import Member
from care.models import Entry, Task
from care.services.tasks import change_task
from items.models import Event
from skill.understanding import State
from tests.care.steps import add, briefing, update
from tests.end_to_end.conversations.test_conversations import play
from tests.support.cast import Cast, Person
from tests.support.factories import LinkFactory


def test_a_task_is_read_back_and_a_retry_adds_nothing(alex):
    arguments = {"text": "ring the surgery", "assignee": "Sam", "due_at": "2026-03-13T09:00"}
    first = alex.call("add_task", operation_id="1", **arguments)
    assert first.speech.startswith(
        'I\'ve added the task "ring the surgery" for Sam, due at 9 tomorrow morning.'
    )
    assert alex.call("add_task", operation_id="1", **arguments) == first
    assert alex.call("add_task", text="x", assignee="Zed").status == "clarification_required"
    assert Task.unscoped.count() == 1


def test_words_from_a_task_find_it_and_a_guess_asks(alex, sam, outsider):
    bins, left = add(alex, "Put the bins out"), add(alex, "charge the left hearing aid")
    add(alex, "wash the bins")
    assert update(outsider, bins, "done").status == "not_found"
    assert update(sam, "charge the right hearing aid", "done").status == "not_found"
    assert update(sam, "feed the cat", "done").status == "not_found"
    assert update(sam, "hearing aide", "done").data.options == ["charge the left hearing aid"]
    tie = update(sam, "the bin", "done")
    assert tie.speech == 'Do you mean "Put the bins out" or "wash the bins"?'
    assert not Task.unscoped.exclude(closed_at=None)
    assert update(sam, tie.data.options[0], "done").data.task_id == bins
    assert update(sam, "Hearing-aids", "done").data.task_id == left
    assert "already" in update(sam, bins, "done").speech
    assert update(sam, bins, "rescheduled", due_at="2026-03-14").status == "error"


def test_of_equal_tasks_the_speakers_own_is_meant(alex, sam, carol):
    hers, his = add(alex, "walk the dog"), add(sam, "walk the dog")
    tie = update(carol, "walk the dog", "done")
    assert set(tie.data.options) == {hers, his}
    assert "the one for Sam" in tie.speech
    assert update(sam, "the dog", "done").data.task_id == his


def test_tasks_with_the_same_words_are_told_apart_or_taken_in_turn(alex, clock):
    for due_at in ("2026-03-16T09:00", "2026-03-16T12:00"):
        add(alex, "shop", due_at=due_at)
    assert update(alex, "shop", "done").speech == (
        "Do you mean the one due on Monday at 9 am or the one due on Monday at noon?"
    )
    first = add(alex, "mow")
    clock.shift(timedelta(minutes=2))
    second = add(alex, "mow")
    assert [update(alex, "mow", "done").data.task_id for _ in range(2)] == [first, second]


def test_a_task_is_found_in_any_tense_but_never_by_its_opposite(alex):
    found_by = {
        "water the plants": "I watered the plants",
        "mop the hall": "mopping the hall",
        "empty the fridge": "emptied the fridge",
        "change the sheets": "the sheets task",
        "wash the wine glasses": "the glasses",
        "fetch 2 pints": "pints",
        "reset the Wi-Fi": "wifi",
        "find Nora's will": "the will",
        "turn the heating on": "heating on",
    }
    opposites = {"turn the heating off": "turn the heating on", "put the bins out": "bins in"}
    ids = {text: add(alex, text) for text in (*found_by, *opposites)}
    for text, said in found_by.items():
        assert update(alex, said, "done").data.task_id == ids[text], said
    for said in opposites.values():
        update(alex, said, "done")
    assert {task.text for task in Task.unscoped.filter(closed_at=None)} == set(opposites)


def test_a_task_that_has_just_closed_is_still_known_by_its_words(alex, sam, clock):
    add(alex, "put the bins out"), update(alex, "bins", "done")
    assert update(sam, "bins", "done").speech == '"put the bins out" is already marked done.'
    clock.shift(timedelta(days=2))
    assert update(sam, "bins", "done").status == "not_found"


def test_a_chore_can_be_everybodys(alex, sam):
    add(alex, "hoover", assignee="everyone"), add(alex, "dust", assignee="The household")
    assert briefing(sam).data.count == 2


@pytest.mark.parametrize(
    ("repeats", "due", "days_later", "next_due"),
    [
        ("daily", "2026-03-12T18:00", 0, "2026-03-13T18:00:00+00:00"),
        ("daily", "2026-03-12T09:00", 5, "2026-03-18T09:00:00+00:00"),
        ("daily", None, 2, "2026-03-15T23:59:59+00:00"),
        ("weekly", "2026-03-26T09:00", 14, "2026-04-02T09:00:00+01:00"),
    ],
)
def test_a_repeating_chore_comes_back(alex, clock, repeats, due, days_later, next_due):
    add(alex, "water the fern", repeats=repeats, due_at=due)
    clock.shift(timedelta(days=days_later))
    assert update(alex, "fern", "done").data.due_at == next_due
    assert briefing(alex).data.count == 1


def test_saying_done_twice_does_not_skip_the_next_turn(alex, sam):
    add(alex, "water the fern", repeats="daily")
    update(alex, "fern", "done")
    assert update(sam, "fern", "done").status == "confirmation_required"
    assert update(sam, "fern", "done", confirmed=True).data.due_at.startswith("2026-03-14")


def test_cancelling_anothers_task_or_a_series_takes_two_calls(alex, sam):
    add(alex, "mow"), add(alex, "sweep"), add(alex, "dust", repeats="weekly")
    assert update(alex, "mow", "cancelled").status == "ok"
    assert update(sam, "sweep", "cancelled", confirmed=True).status == "confirmation_required"
    update(alex, "sweep", "rescheduled", due_at="2026-03-14")
    assert update(sam, "sweep", "cancelled", confirmed=True).status == "confirmation_required"
    alex.confirming("update_task", task="dust", change="cancelled")
    assert briefing(alex).data.entries == ['"sweep", due on Saturday']


@pytest.mark.parametrize("change", ["verified", "disputed"])
def test_only_a_second_person_on_their_own_link_checks_a_report(home, alex, sam, carol, change):
    problem = add(alex, "the tap leaks", kind="problem", for_everyone=True)
    nora = home.nora.member
    for person in (
        alex,
        alex.on_another_device(),
        alex.saying_they_are("Sam"),
        sam.saying_they_are("Carol"),
        home.kitchen,
        home.kitchen.saying_they_are("Sam"),
        Person(nora, LinkFactory(member=nora, made_by=carol.member.user)),
    ):
        assert update(person, problem, change, confirmed=True).status == "forbidden"
    assert update(sam, "tap", change).data.task_status == change


def test_reporting_under_another_name_does_not_make_a_second_person(alex, sam, kitchen):
    assert (
        update(alex, add(alex.saying_they_are("Sam"), "a", kind="problem"), "verified").status
        == "forbidden"
    )
    assert (
        update(sam, add(kitchen.saying_they_are("Sam"), "b", kind="problem"), "verified").status
        == "forbidden"
    )


def test_in_the_console_a_caregiver_checks_a_report_but_not_their_own(alex, sam, carol):
    def verify(person, task_id):
        return change_task(person.viewer(), task_id=task_id, change=Entry.Kind.VERIFIED, why="Wet")

    hers, own = add(alex, "tap", kind="problem"), add(carol, "roof", kind="problem")
    for person, task_id in ((sam, hers), (carol, own)):
        with pytest.raises(Forbidden):
            verify(person, task_id)
    entry = verify(carol, hers).entry
    assert (entry.actor, entry.source, entry.why) == (carol.member, "console", "Wet")
    Member.unscoped.filter(pk__in=[alex.member.pk, sam.member.pk]).update(is_active=False)
    assert verify(carol, own).task.status == "verified"


def test_the_history_is_never_edited(db):
    alex = Cast().alex
    add(alex, "mow"), alex.put("the mower", "in the shed")
    entry, event = Entry.unscoped.get(), Event.unscoped.get()
    for change in (entry.save, entry.delete, event.save, event.delete):
        with pytest.raises(AppendOnly):
            change()


def test_a_second_report_of_a_problem_verifies_it(alex, sam, carol):
    first = add(sam, "the kettle is broken", kind="problem")
    assert add(carol, "the toaster is broken", kind="problem") != first
    again = {"text": "kettle's not working", "kind": "problem", "urgent": True}
    question = alex.call("add_task", **again)
    assert question.speech == 'Sam reported "the kettle is broken". Is this the same problem?'
    same = alex.call("add_task", confirmed=True, **again).data
    assert (same.task_id, same.task_status, same.urgent) == (first, "verified", True)
    assert add(alex, **again, **question.data.if_no) != first


def test_a_shared_speakers_second_report_verifies_nothing(sam, kitchen):
    first = add(sam, "the kettle is broken", kind="problem", for_everyone=True)
    same = kitchen.confirming("add_task", text="the kettle is broken", kind="problem")
    assert (same.data.task_id, same.data.task_status) == (first, "reported")
    assert "can't verify it" in same.speech


@pytest.mark.parametrize(
    "said", ["Approve the toaster", "Mark the toaster as done", "Cancel the toaster task"]
)
def test_no_yes_is_asked_for_a_task_that_is_absent_or_hidden(alex, carol, said):
    absent = play(carol, said, State())[1]
    assert absent.startswith("I don't have an open task like that.")
    add(alex, "mend the toaster", private=True)
    assert play(carol, said, State())[1] == absent


def test_a_task_that_only_the_tool_can_match_still_waits_for_a_yes(alex):
    add(alex, "mend the toaster")
    calls, speech, _state = play(alex, "Mark the broken toaster as done", State())
    assert (calls, speech) == ([], 'Shall I mark "the broken toaster" as done?')
