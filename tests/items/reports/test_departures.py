"""Things that leave the household, and things that were only borrowed."""

from datetime import timedelta

import pytest

from tests.items.reports import stored


def test_a_thing_that_has_gone(alex, sam, clock):
    alex.put("the sofa", "in the lounge")
    alex.report("home_set", "the sofa", "in the lounge")
    assert alex.report("gone", "the sofa").speech == "Okay. I've marked the sofa as gone."
    clock.shift(timedelta(days=1))
    answer = sam.locate("the sofa")
    assert answer.speech.startswith("The sofa was reported gone yesterday")
    assert (answer.data.state, answer.data.reported_by) == ("gone", "Alex")
    assert sam.locate(location="the lounge").data.count == 0
    assert sam.report("gone", "the sofa").speech.startswith("Okay. The sofa was reported gone")
    assert stored.kinds() == ["placed", "home_set", "gone"]
    assert sam.put("the sofa", "in the garage").data.state == "in_place"


def test_an_older_sighting_does_not_bring_it_back(alex):
    alex.put("the sofa", "in the lounge", occurred_at="2026-03-01")
    alex.report("gone", "the sofa")
    reply = alex.put("the sofa", "in the hall", occurred_at="2026-03-10")
    assert reply.speech.endswith("a newer report says it's gone.")


def test_nobody_is_sent_to_look_for_a_thing_that_has_gone(alex):
    alex.put("my coat", "on the hook")
    alex.report("gone", "my coat")
    reply = alex.search("my coat")
    assert (
        reply.speech
        == "Your coat was reported gone just now. If that's wrong, tell me it's missing."
    )
    alex.report("marked_missing", "my coat")
    assert alex.search("my coat").data.location == "on the hook"


def test_an_unknown_thing_cannot_go(alex):
    assert alex.report("gone", "the sofa").status == "not_found"


@pytest.fixture
def ladder(alex):
    return alex.report("checked_out", "the ladder", lender="Pat", due_at="2026-03-14")


def test_borrowing_and_giving_back(alex, sam, ladder):
    assert "you borrowed the ladder from Pat, due back on Saturday." in ladder.speech
    assert (ladder.data.holder, ladder.data.lender) == ("Alex", "Pat")
    assert sam.report("found", "the ladder", "in the shed").data.lender == "Pat"
    answer = sam.locate("the ladder")
    assert "from Pat" in answer.speech
    assert "in the shed" in answer.speech
    back = sam.report("checked_in", "the ladder")
    assert back.speech == "Okay. I've marked the ladder as given back to Pat."
    assert alex.report("checked_in", "the ladder", "in Pat's garage").data.state == "gone"
    assert "given back to Pat" in alex.locate("the ladder").speech
    assert alex.report("checked_out", "the ladder", lender="Pat").data.lender == "Pat"


def test_a_borrowed_thing_that_is_lent_on_is_still_owed(alex, ladder):
    assert alex.report("checked_out", "the ladder", holder_id="Jo").data.lender == "Pat"
    back = alex.report("checked_in", "the ladder", "in the shed").data
    assert (back.holder, back.lender, back.due_at) == ("Alex", "Pat", ladder.data.due_at)


def test_a_borrowing_can_be_extended(alex, sam, ladder):
    reply = alex.report("checked_out", "the ladder", due_at="2026-03-15")
    assert reply.speech == "Okay. You still have the ladder, due back on Sunday."
    later = sam.report("checked_out", "the ladder", due_at="2026-03-16").data
    assert (later.holder, later.lender, later.due_at[:10]) == ("Alex", "Pat", "2026-03-16")


def test_handing_it_to_its_lender_gives_it_back(alex, ladder):
    assert alex.report("checked_out", "the ladder", holder_id="Pat").data.state == "gone"


def test_a_member_is_no_outside_lender(alex):
    assert alex.report("checked_out", "Sam's drill", lender="Sam").data.lender is None
    assert alex.report("checked_in", "Sam's drill", "in the shed").data.state == "in_place"


def test_a_borrowed_thing_never_lands_on_the_households_own(alex):
    alex.put("the ladder", "in the garage")
    question = alex.report("checked_out", "the ladder", lender="Pat")
    assert (question.status, stored.kinds()) == ("clarification_required", ["placed"])
    alex.report("checked_out", question.data.options[0], lender="Pat", new_item=True)
    assert stored.item_names() == ["borrowed ladder", "ladder"]
    same = alex.report("checked_out", "the ladder", lender="Pat", confirmed=True)
    assert same.data.lender == "Pat"
