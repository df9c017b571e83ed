from dataclasses import replace

import pytest

from skill.understanding import State, converse, hear
from skill.understanding.grammar import templates
from skill.understanding.state import Question, ToolCall
from tests.skill.understanding.support import CONTEXT, STOCKED, calls

CARE = replace(CONTEXT, has_care=True)


def test_sentences_about_things_mean_the_same_with_care_on():
    plain = replace(STOCKED, has_planning=True)
    for said in [
        "Make a note that my keys are on the hook",
        *(one.example for one in templates() if not (one.is_care or one.during)),
    ]:
        assert calls(said, replace(plain, has_care=True)) == calls(said, plain), said


@pytest.mark.parametrize(
    ("utterance", "arguments"),
    [
        (
            "Alexa, make a note that the tap's not fixed. Ring Jo, please",
            {"text": "the tap's not fixed. Ring Jo"},
        ),
        ("Make a note that the bins go out on Tuesday", {"text": "the bins go out on Tuesday"}),
        ("Privately, note that I owe Jo £5", {"text": "I owe Jo £5", "private": True}),
        (
            "Add a task for Sam to ring Jo tomorrow at 3 pm",
            {"assignee": "Sam", "text": "ring Jo", "due_at": "2026-03-13T15:00:00+00:00"},
        ),
        (
            "Add a task to put the bins out every Monday",
            {"text": "put the bins out", "repeats": "weekly", "weekdays": ["monday"]},
        ),
        ("Add a task to paint room 4", {"text": "paint room 4"}),
        ("We need to buy a table for 4", {"what": "a table for 4"}),
        ("We need to buy a bed for £1,200.50", {"what": "a bed", "price": "1200.50"}),
        ("I need to buy tea for three pounds 20", {"what": "tea", "price": "3.20"}),
        ("Hand over to Sam until Friday", {"to_member": "Sam", "until": "2026-03-13"}),
        ("What's changed since yesterday?", {"topic": "changes", "since": "2026-03-11"}),
        ("This is Sam. What's open?", {"speaker_name": "Sam"}),
        ("When is Nora's dentist appointment?", {"query": "When is Nora's dentist appointment?"}),
        ("When do the bins go out", {"query": "When do the bins go out"}),
        ("The heating is broken", {"kind": "problem", "text": "The heating is broken"}),
        ("We need to buy a rolling pin", {"what": "a rolling pin"}),
        ("Mark book the taxi as done", {"change": "done", "task": "book the taxi"}),
        ("The taxi task is done", {"change": "done", "task": "The taxi"}),
        ("Ask the household where my keys are", {"question": "where my keys are"}),
    ],
)
def test_arguments(utterance, arguments):
    assert [given for _, given in calls(utterance, CARE)] == [arguments]


@pytest.mark.parametrize(
    "utterance",
    [
        "Remind me to put the bins out tomorrow",
        "Remind me that we need to buy milk",
        "Add a task to remind me to ring Jo",
        "Set a reminder for Sam to ring Jo",
        "The bins are not done",
        "The bins are done?",
        "I don't think the bins are done",
        "Tell me when the kettle has arrived",
        "The kettle hasn't arrived",
        "Don't approve the kettle",
        "Hand it over anyway",
        "Mark it as done",
        "Cancel that last task",
        "Cancel my purchase",
        "When did the war end?",
        "When does my flight land?",
        "Verify my reservation",
        "Move my meeting to Friday",
        "I need to order more checks",
        "The app is not working",
        "Report a problem with my card",
        "Add a job to my resume",
        "Make a note of this song",
    ],
)
def test_these_reach_no_tool(utterance):
    assert calls(utterance, CARE) == []


def after(utterance, data, state=None):
    reply = {"status": "ok", "speech": "Said.", "data": data}
    return converse(utterance, state or State(), lambda *call: reply, CARE).state


def test_a_question_or_task_that_a_briefing_did_not_single_out_is_not_guessed():
    data = {"count": 9, "task_id": "task_1", "thread_id": "thread_1", "entry_ids": ["task_1"]}
    state = after("What's open?", data)
    assert hear("The answer is yes", state, CARE).call.arguments == {"answer": "yes"}
    assert hear("It's done", state, CARE).speech == "Which task do you mean?"


def test_confirming_answers_the_open_question_and_verifies_nothing():
    asked = ToolCall.of("update_task", task="task_1", change="cancelled")
    state = State(task="task_1", question=Question(call=asked, wanted="confirmed"))
    assert hear("I can confirm that", state, CARE).call == asked.given(confirmed=True)


def test_it_does_not_reach_past_a_purchase_to_a_thing():
    said = "Where is the tent? Put soap on the shopping list, I'm out of it"
    assert [tool for tool, _ in calls(said, CARE)] == ["locate_item", "request_purchase"]
