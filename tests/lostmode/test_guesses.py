import pytest

from access.models import Household
from tests.support.cast import Cast


@pytest.fixture
def home(db, clock):
    return Cast()


def test_a_find_makes_the_item_that_had_no_record(home):
    offer = home.alex.search("my keys")
    assert (offer.status, offer.speech[-21:]) == ("not_found", "Shall we look anyway?")
    assert home.alex.search("my keys", new_item=True).data.location == "in your coat pockets"
    assert home.alex.locate("my keys").status == "not_found"
    assert home.alex.answer("not_found", step=1).data.location == "by the front door"
    assert home.alex.answer("not_found", step=1).data.step == 2
    assert home.sam.answer("found").status == "not_found"
    assert home.alex.answer("found").status == "completed"
    assert home.alex.locate("my keys").data.location == "by the front door"


def test_stopping_leaves_no_record(home):
    home.kitchen.saying_they_are("Sam").search("my keys", new_item=True)
    assert home.kitchen.answer("cancel").status == "completed"
    assert home.sam.locate("my keys").status == "not_found"


def test_other_finds_are_guessed_only_when_asked_for_and_visible(home):
    home.alex.report("found", "my wallet", "in the fridge")
    home.alex.report("found", "my diary", "in the piano", private=True)
    assert home.sam.search("Alex's keys", new_item=True).data.location == "in Alex's coat pockets"
    Household.unscoped.update(learns_from_finds=True)
    assert "guess: check in the fridge" in home.sam.answer("repeat").speech
    assert home.sam.answer("not_found").data.location == "in Alex's coat pockets"


def test_who_has_the_container_comes_before_looking_inside(home):
    home.alex.put("my passport", "in the rucksack")
    home.alex.report("checked_out", "the rucksack", holder_id="Sam")
    assert "rucksack is on loan to Sam. Check in" in home.alex.search("my passport").speech
