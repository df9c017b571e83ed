import pytest

from tests.items.reports.stored import kinds


@pytest.mark.parametrize(
    "report", [("placed", "my cap", "on the hook"), ("checked_out", "the saw", None)]
)
def test_it_asks_who_is_talking_when_that_matters(kitchen, report):
    question = kitchen.report(*report)
    assert (question.speech, kinds()) == ("Who's talking?", [])
    assert sorted(question.data.options) == ["Alex", "Carol", "Nora", "Sam"]
    data = kitchen.saying_they_are("sam").report(*report).data
    assert (data.owner or data.holder, data.reported_by) == ("Sam", "Sam")


def test_a_household_report_needs_no_name_and_credits_nobody(kitchen, alex):
    kitchen.put("the torch", "in the hall")
    answer = alex.locate("the torch")
    assert answer.speech == "The torch was last reported in the hall just now."
    assert answer.data.reported_by is None


def test_lending_to_a_named_person_needs_no_speaker(kitchen):
    assert kitchen.report("checked_out", "the saw", holder_id="Sam").data.holder == "Sam"


def test_a_read_of_my_thing_asks_only_with_two_candidates(kitchen, alex, sam):
    alex.put("my keys", "on the hook")
    assert kitchen.locate("my keys").speech.startswith("Alex's keys were last reported")
    sam.put("my keys", "in the bowl")
    assert kitchen.locate("my keys").speech == "Who's talking?"
    answer = kitchen.saying_they_are("Sam").locate("my keys")
    assert answer.speech == "You last reported your keys in the bowl just now."


def test_a_claimed_name_grants_nothing(kitchen, alex, sam):
    alex.put("my diary", "under the bed", private=True)
    for person in (kitchen, sam):
        assert person.saying_they_are("Alex").locate("my diary").status == "not_found"


def test_another_name_on_a_members_link_lowers_that_call(alex):
    alex.put("my diary", "under the bed", private=True)
    assert alex.saying_they_are("Sam").locate("Alex's diary").status == "not_found"
    assert alex.saying_they_are("alex").locate("my diary").status == "ok"


def test_a_stranger_can_borrow_but_owns_nothing(kitchen):
    visitor = kitchen.saying_they_are("Zed")
    assert visitor.put("my cap", "on the hook").status == "clarification_required"
    assert visitor.report("checked_out", "the saw").data.holder == "Zed"


def test_it_can_neither_change_access_nor_forget(kitchen, alex):
    alex.put("my keys", "on the hook")
    claim = kitchen.saying_they_are("Alex")
    hide = claim.call("set_item_access", item_name="my keys", visibility="private")
    forget = claim.call("forget_item", item_name="my keys")
    assert (hide.status, forget.status) == ("forbidden", "forbidden")
