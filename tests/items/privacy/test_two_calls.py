from datetime import timedelta
from functools import partial

import pytest

from items.models import Item
from items.services.details import describe

ACTIONS = {"forget_item": {}, "set_item_access": {"visibility": "private"}}


@pytest.fixture(params=ACTIONS)
def act(request, diary):
    def act(person, **arguments):
        wanted = {"item_name": "Alex's diary", **ACTIONS[request.param], **arguments}
        return person.call(request.param, **wanted)

    return act


def is_untouched(item_id):
    return Item.unscoped.filter(pk=item_id, visibility="shared").exists()


def test_the_first_call_names_the_item_and_its_loan_and_changes_nothing(alex, sam, act, diary):
    sam.report("checked_out", "Alex's diary")
    for question in (act(alex), act(alex)):
        assert question.confirmation_required
        assert "diary" in question.speech
        assert "on loan" in question.speech
    assert is_untouched(diary)


def test_confirming_unasked_only_asks(alex, act, diary):
    assert act(alex, confirmed=True).status == "confirmation_required"
    assert is_untouched(diary)


@pytest.mark.parametrize(("seconds", "acts"), [(299, True), (301, False)])
def test_a_question_lasts_five_minutes(alex, act, clock, diary, seconds, acts):
    act(alex)
    clock.shift(timedelta(seconds=seconds))
    assert act(alex, confirmed=True).confirmation_required != acts
    assert is_untouched(diary) != acts


def test_only_the_link_that_was_asked_can_answer(alex, trusted, act, diary):
    act(alex)
    assert act(alex.on_another_device(), confirmed=True).confirmation_required
    assert act(trusted, confirmed=True).confirmation_required
    assert act(alex.saying_they_are("Sam"), confirmed=True).status == "forbidden"
    assert is_untouched(diary)


def test_a_change_to_the_item_voids_the_question(alex, sam, act, diary):
    act(alex)
    sam.put("Alex's diary", "in the car")
    assert act(alex, confirmed=True).confirmation_required
    describe(alex.viewer(), item=Item.unscoped.get(pk=diary), category=None, notes="Keep this")
    assert act(alex, confirmed=True).confirmation_required


def test_a_yes_answers_only_the_same_question_and_only_once(alex, diary):
    alex.put("my wallet", "on the piano")
    change = partial(alex.call, "set_item_access", item_name="my diary", visibility="restricted")
    change(allowed_user_ids=["Sam"])
    for other in (
        change(allowed_user_ids=["Sam", "Carol"], confirmed=True),
        change(allowed_user_ids=["Sam"], item_name="my wallet", confirmed=True),
        change(visibility="private", confirmed=True),
        alex.call("forget_item", item_name="my diary", confirmed=True),
    ):
        assert other.confirmation_required
    assert alex.set_access("my diary", "shared").status == "ok"
    assert change(visibility="shared", confirmed=True).confirmation_required


def test_the_question_says_who_will_be_able_to_find_it(alex, trusted, diary):
    question = alex.call(
        "set_item_access", item_name="my diary", visibility="restricted", allowed_user_ids=["Sam"]
    )
    assert "Only you, Tess and Sam will be able to find your diary" in question.speech
    assert question.data.viewers == ["Alex", "Tess", "Sam"]


def test_a_near_name_is_never_acted_on(alex, act, diary):
    for _ in range(2):
        assert act(alex, item_name="my diarry", confirmed=True).status == "clarification_required"
    assert is_untouched(diary)


def test_a_household_can_turn_off_forgetting_by_voice(home, alex, diary):
    alex.call("forget_item", item_name="my diary")
    home.household.forgets_by_voice = False
    home.household.save()
    assert alex.call("forget_item", item_name="my diary", confirmed=True).status == "forbidden"
    assert is_untouched(diary)
