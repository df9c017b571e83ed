import re

import pytest

from items.categories import Category
from items.language import language_for
from items.models import Item
from items.services.details import describe
from tests.lostmode.walking import places_offered, steps_from
from tests.support.cast import Cast

DANGERS = re.compile(r"ladder|top of|loft|attic|roof|stair|road|street|drive|oven|stove|hob")


@pytest.fixture
def home(db):
    return Cast()


def test_guesses_come_last_and_are_spoken_as_guesses(alex, keys):
    steps, _ = steps_from(alex, alex.search("my keys"))
    is_guess = [False] * 3 + [True] * 5
    assert ["guess" in step.speech for step in steps] == is_guess
    assert ["guess" in step.data.why for step in steps] == is_guess
    assert steps[3].data.location == "in your coat pockets"


def test_a_household_can_decline_them(db):
    alex = Cast(suggests_places=False).alex
    alex.report("marked_missing", "my keys")
    assert alex.search("my keys").status == "completed"


def test_a_guess_does_not_repeat_one_of_the_items_own_places(alex):
    alex.put("my keys", "on the kitchen table")
    assert places_offered(alex, "my keys").count("on the kitchen table") == 1


def test_an_unknown_thing_gets_the_general_list_unless_given_a_category(alex):
    item = Item.unscoped.get(pk=alex.report("marked_missing", "my whatsit").item_id)
    assert places_offered(alex, "my whatsit") == list(
        language_for("en").suggestions.COMMON_PLACES[Category.GENERAL]
    )
    describe(alex.viewer(), item=item, category=Category.TOYS, notes="")
    assert places_offered(alex, "my whatsit") == list(
        language_for("en").suggestions.COMMON_PLACES[Category.TOYS]
    )


def test_guesses_for_a_personal_item_are_its_owners_places(alex, carol):
    alex.report("marked_missing", "my keys")
    assert "in Alex's coat pockets" in carol.search("Alex's keys").speech
    assert carol.answer("found").data.location == "in Alex's coat pockets"


def test_guesses_for_a_household_item_are_the_listeners_places(alex, kitchen):
    alex.report("marked_missing", "the keys")
    assert alex.search("the keys").data.location == "in your coat pockets"
    assert kitchen.search("the keys").data.location == "in your coat pockets"
    sam = kitchen.saying_they_are("Sam")
    assert sam.answer("repeat").data.step == 1
    sam.answer("found")
    assert alex.locate("the keys").data.location == "in Sam's coat pockets"


@pytest.mark.parametrize("category", Category)
def test_every_category_has_a_few_safe_places(category):
    places = language_for("en").suggestions.COMMON_PLACES[category]
    assert 3 <= len(set(places)) == len(places) <= 5
    assert not DANGERS.search(" ".join(places))
