from datetime import timedelta

import pytest

from items.models import Event
from tests.lostmode.walking import steps_from

pytestmark = pytest.mark.usefixtures("keys")


def test_skipped_places_return_once_at_the_end(alex):
    steps, ending = steps_from(alex, alex.search("my keys"), "skip")
    places = ["on the piano", "on the hook", "in the drawer"]
    assert [step.data.location for step in steps] == places * 2
    assert ["skipped" in step.speech for step in steps] == [False] * 3 + [True] * 3
    assert ending.status == "completed"


def test_the_eighth_repeat_is_the_same_step(alex):
    alex.search("my keys")
    step = alex.answer("not_found")
    assert [alex.answer("repeat") for _ in range(8)] == [step] * 8


@pytest.mark.parametrize("result", ["not_found", "skip", "found"])
def test_an_answer_to_an_earlier_step_says_the_current_one_again(alex, result):
    alex.search("my keys")
    second = alex.answer("not_found", step=1)
    assert alex.answer(result, step=1) == second
    assert alex.answer("not_found", step=2).data.location == "in the drawer"


def test_starting_again_resumes(alex):
    alex.search("my keys")
    second = alex.answer("not_found")
    resumed = alex.search("my keys")
    assert resumed.data == second.data
    assert "keep looking" in resumed.speech


def test_with_no_id_the_latest_search_is_meant(alex, clock, keys):
    first = alex.search("my keys").data.search_session_id
    wallet = alex.put("my wallet", "in the safe").item_id
    clock.shift(timedelta(seconds=5))
    alex.search("my wallet")
    assert alex.answer("repeat").item_id == wallet
    clock.shift(timedelta(seconds=5))
    assert alex.answer("repeat", search_session_id=first).item_id == keys
    assert alex.answer("repeat").item_id == keys


def test_a_search_expires_after_twelve_hours(alex, clock):
    search_id = alex.search("my keys").data.search_session_id
    clock.shift(timedelta(hours=11, minutes=59))
    assert alex.answer("repeat").status == "ok"
    clock.shift(timedelta(minutes=2))
    assert alex.answer("repeat").status == "not_found"
    assert alex.answer("repeat", search_session_id=search_id).status == "not_found"
    assert alex.search("my keys").data.search_session_id != search_id


@pytest.mark.parametrize(("said", "saved"), [(None, "on the hook"), ("my coat", "in your coat")])
def test_found_records_the_given_place_or_else_the_steps(alex, said, saved):
    search_id = alex.search("my keys").data.search_session_id
    alex.answer("not_found")
    found = alex.answer("found", found_location=said)
    assert found.status == "completed"
    assert saved in found.speech
    assert alex.locate("my keys").data.location == saved
    assert alex.answer("not_found").status == "not_found"
    retried = alex.answer("found", found_location=said, search_session_id=search_id)
    assert retried.status == "completed"
    assert Event.unscoped.filter(kind="found").count() == 1


def test_a_find_in_somebody_elses_coat_stays_their_coat(alex, sam):
    alex.put("my keys", "in my coat")
    sam.search("Alex's keys")
    sam.answer("found")
    assert sam.locate("Alex's keys").data.location == "in Alex's coat"


def test_found_with_no_place_to_assume_asks(alex, sam):
    sam.report("checked_out", "Alex's keys")
    alex.search("my keys")
    assert alex.answer("found").status == "clarification_required"
    found = alex.confirming("continue_lost_mode", result="found", found_location="in the car")
    assert found.data.state == "in_place"


def test_a_cut_off_place_asks_and_keeps_the_search(alex):
    step = alex.search("my keys")
    assert alex.answer("found", found_location="in the").status == "clarification_required"
    assert alex.answer("repeat").data == step.data


def test_cancelling_ends_the_search_and_changes_nothing(alex):
    before = alex.locate("my keys")
    alex.search("my keys")
    assert alex.answer("cancel").status == "completed"
    assert alex.answer("repeat").status == "not_found"
    assert alex.locate("my keys") == before


@pytest.mark.parametrize(
    ("kind", "place", "heard"), [("moved", "in the car", "car"), ("checked_out", None, "Sam")]
)
@pytest.mark.parametrize("result", ["not_found", "found", "repeat"])
def test_news_from_anyone_ends_the_search(alex, sam, kind, place, heard, result):
    alex.search("my keys")
    news = sam.report(kind, "Alex's keys", place)
    ending = alex.answer(result)
    assert ending.status == "completed"
    assert heard in ending.speech
    assert (ending.data.state, ending.data.evidence) == (news.data.state, news.data.evidence)
    assert ending.data.location == place


def test_what_is_no_news_leaves_the_search_open(alex, sam):
    alex.search("my keys")
    sam.put("Alex's keys", "in the car", occurred_at="2026-03-01")
    sam.report("marked_missing", "Alex's keys")
    sam.report("alias_added", "Alex's keys", alias="fob")
    assert alex.answer("not_found").data.location == "on the hook"


def test_running_out_of_places_marks_the_item_missing(alex):
    _, ending = steps_from(alex, alex.search("my keys"))
    assert (ending.status, ending.data.state) == ("completed", "missing")
    assert "missing" in ending.speech
    assert alex.answer("not_found").status == "completed"
    assert Event.unscoped.filter(kind="marked_missing").count() == 1


@pytest.mark.parametrize(
    ("minutes", "status", "state"), [(29, "completed", "in_place"), (31, "not_found", "missing")]
)
def test_a_late_find_works_for_thirty_minutes(alex, clock, minutes, status, state):
    steps_from(alex, alex.search("my keys"))
    assert alex.answer("found").status == "clarification_required"
    clock.shift(timedelta(minutes=minutes))
    assert alex.answer("found", found_location="in the car").status == status
    assert alex.locate("my keys").data.state == state


@pytest.mark.parametrize(
    ("said", "place"),
    [("there", "on the piano"), ("Right here.", "on the piano"), ("Sam", "with Sam")],
)
def test_a_find_may_point_at_the_step_or_name_a_member(alex, said, place):
    alex.search("my keys")
    assert alex.answer("found", found_location=said).data.location == place


def test_the_question_after_a_find_agrees_in_number(alex):
    alex.report("marked_missing", "my glasses")
    alex.search("my glasses")
    assert alex.answer("found").speech.endswith("Where did you find them?")


def test_finding_a_counted_thing_keeps_to_the_tools_schema(alex):
    alex.put("the clamps", "in the shed", quantity=20, note="red handles")
    alex.search("the clamps")
    found = alex.answer("found").data
    assert (found.quantity, found.available, found.note) == (20, None, None)


def test_undo_says_how_to_end_a_search_only_while_it_is_open(alex):
    alex.search("my keys")
    assert "stop looking" in alex.report("undone").speech
    alex.answer("cancel")
    assert alex.report("undone").speech == "I can't undo your last change, so nothing changed."
    assert alex.locate("my keys").data.location == "on the piano"
