"""An argument makes a difference, or is refused. It is never dropped."""

import json
import re

import pytest
from django.db import transaction

from care.services.tasks import KINDS_CHANGED
from care.transfer import care_data
from skill.care.tools import CARE_TOOLS
from tests.care.steps import add, answer, ask, busy, note, update, write

#: These say how a call is made, and have tests of their own.
ABOUT_THE_CALL = {"speaker_name", "operation_id", "confirmed"}
VALUES = {
    "for_everyone": True,
    "private": True,
    "not_aloud": True,
    "hidden_from": ["Sam"],
    "kind": "problem",
    "assignee": "Nora",
    "due_at": "2026-03-19T09:00",
    "repeats": "monthly",
    "every": 2,
    "weekdays": ["monday"],
    "urgent": True,
    "new_problem": True,
    "this_time_only": True,
    "text": "other words",
    "topic": "changes",
    "since": "2026-03-12T15:30",
    "offset": 1,
    "query": "boiler",
    "until": "2026-03-20",
    "price": 3,
    "problem": "the gate",
    "choice": "keep",
    "thread_id": "thread_0",
}
SUBJECTS = {"verified": "tap", "disputed": "tap", "approved": "kettle", "reopened": "mow"}
SUBJECTS |= {"bought": "tea", "arrived": "tea"}
NEEDED = {
    "rescheduled": {"due_at": "2026-03-18"},
    "reassigned": {"assignee": "Alex"},
    "reworded": {"text": "new words"},
}
CALLS = [
    ("add_note", {"text": "Jo rang"}),
    ("search_notes", {}),
    ("add_task", {"text": "dust"}),
    ("add_task", {"text": "dust", "repeats": "daily", "weekdays": ["friday"]}),
    ("add_task", {"text": "the tap drips", "kind": "problem"}),
    *(("get_briefing", {"topic": topic}) for topic in ("open", "changes", "replies")),
    ("hand_over", {"to_member": "Sam", "choice": "move"}),
    ("ask_household", {"question": "Any post?"}),
    ("ask_household", {"question": "Is Jo coming?"}),
    ("answer_question", {"answer": "Yes"}),
    ("request_purchase", {"what": "soap"}),
    ("request_purchase", {"what": "tea"}),
    *(
        ("update_task", {"task": SUBJECTS.get(c, "bins"), "change": c.value, **NEEDED.get(c, {})})
        for c in KINDS_CHANGED
    ),
]
#: Finishing a chore is always for one turn, and a hand-over's offset pages through its read-back.
ALREADY_SO = {("done", "this_time_only"), ("hand_over", "offset")}
#: No shared speaker asked the question, so none would read the answer out.
ALREADY_SO |= {("answer_question", "not_aloud")}


@pytest.fixture
def household(alex, sam, carol, clock):
    note(alex, "The boiler is old"), note(alex, "The car is new")
    add(carol, "bins", repeats="weekly", due_at="2026-03-12T18:00")
    add(carol, "shop", due_at="2026-03-15"), busy(sam, "2026-03-12T17:00", "2026-03-12T19:00")
    add(alex, "the tap leaks", kind="problem"), update(alex, add(alex, "mow"), "done")
    update(sam, add(alex, "the gate sticks", kind="problem"), "verified")
    write(alex, "request_purchase", "kettle"), write(alex, "request_purchase", "tea", price=2)
    answer(alex, ask(carol, "Is Jo coming?").data.thread_id, "No"), ask(alex, "Tea?")
    clock.shift(3600)


def test_every_tool_is_tried():
    assert {tool for tool, _ in CALLS} == {tool.name for tool in CARE_TOOLS}


@pytest.mark.parametrize("tool", CARE_TOOLS, ids=lambda tool: tool.name)
def test_no_argument_is_dropped(household, carol, tool):
    def outcome(arguments):
        with transaction.atomic():
            reply = carol.call(tool.name, **arguments)
            if reply.confirmation_required:
                reply = carol.call(tool.name, confirmed=True, **arguments)
            after = json.dumps([reply.as_json(), care_data(carol.viewer())])
            transaction.set_rollback(True)
        return reply.status, re.sub(r"_[0-9a-f]{20}", "", after)

    optional = {name for name, f in tool.arguments.model_fields.items() if not f.is_required()}
    for call in (call for name, call in CALLS if name == tool.name):
        plain = outcome(call)
        assert plain[0] == "ok", call
        for name in sorted(optional - ABOUT_THE_CALL):
            is_so = call.get(name) == VALUES[name]
            if not is_so and (call.get("change", tool.name), name) not in ALREADY_SO:
                assert outcome({**call, name: VALUES[name]}) != plain, (call, name)


def test_a_refusal_says_what_to_do_and_saves_nothing(alex):
    add(alex, "cook")
    assert update(alex, "cook", "done", due_at="2026-03-20").speech == (
        "Nothing was saved. A new time is only for rescheduling. Ask for that separately."
    )
    assert update(alex, "cook", "done").speech == 'I\'ve marked "cook" as done.'
