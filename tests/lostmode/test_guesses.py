import pytest

from access.models import Household
from access.services.members import grant_trust
from lostmode.models import Search, Step
from tests.items.console.visitor import Visitor
from tests.lostmode.walking import places_offered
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
    assert "guess: check in the fridge" in home.sam.answer("not_found").speech
    assert "piano" not in home.sam.answer("not_found").speech


def test_who_has_the_container_comes_before_looking_inside(home):
    home.alex.put("my passport", "in the rucksack")
    home.alex.report("checked_out", "the rucksack", holder_id="Sam")
    assert "rucksack is on loan to Sam. Check in" in home.alex.search("my passport").speech


def test_other_finds_come_between_the_things_own_places_and_the_common_ones(home):
    Household.unscoped.update(learns_from_finds=True)
    for name in ("my wallet", "my hat"):
        home.alex.report("found", name, "in the fridge")
    home.alex.report("found", "my pen", "in the piano")
    home.alex.report("found", "my pen", "in the bin")
    home.alex.report("undone", "my pen")
    home.sam.report("found", "my comb", "in the bath")
    home.alex.put("my keys", "on the hook")
    assert places_offered(home.alex, "my keys")[:4] == [
        *("on the hook", "in the fridge", "in the piano", "in your coat pockets")
    ]


def test_forgetting_a_thing_takes_its_words_out_of_other_searches(home):
    Household.unscoped.update(learns_from_finds=True)
    home.alex.search("my diary", new_item=True)
    home.alex.report("found", "my diary", "in the piano", private=True)
    home.alex.report("marked_missing", "my keys")
    assert home.alex.search("my keys").data.location == "in the piano"
    home.alex.forget("my diary")
    assert not Search.unscoped.filter(item=None).exists()
    assert not Step.unscoped.filter(location="in the piano").exists()
    assert home.alex.answer("repeat").data.location == "in your coat pockets"


def test_a_sighting_ends_a_search_for_what_had_no_record(home):
    home.alex.search("my umbrella", new_item=True)
    home.sam.put("Alex's umbrella", "in the porch")
    ending = home.alex.answer("not_found")
    assert (ending.status, ending.data.location) == ("completed", "in the porch")


def test_a_guess_at_the_name_leaves_room_for_another_thing(home):
    home.alex.put("the mug", "in the sink")
    assert home.alex.search("the cup").speech == "Do you mean the mug, or is this something new?"
    assert home.alex.search("the cup", new_item=True).data.item_name == "cup"


def test_with_guesses_off_a_find_still_makes_the_item(home):
    Household.unscoped.update(suggests_places=False)
    assert "turned guesses off" in home.alex.search("my keys", new_item=True).speech
    assert home.alex.answer("found", found_location="in the car").data.location == "in the car"


def test_a_guests_search_never_tells_of_the_hosts_hidden_container(home):
    home.alex.put("my satchel", "in the loft", private=True)
    home.sam.put("the torch", "in the satchel")
    home.alex.saying_they_are("Sam").search("the torch")
    assert home.alex.answer("repeat").data.container is None


def test_a_past_search_is_shown_to_its_searcher_and_those_they_trust(home):
    home.alex.put("the torch", "in the hall")
    home.alex.search("the torch")
    home.alex.answer("cancel")

    def is_shown_to(person):
        return "began looking" in Visitor(person).read("history")

    assert [*map(is_shown_to, (home.alex, home.sam, home.carol))] == [True, False, False]
    grant_trust(home.alex.viewer(), caregiver=home.carol.member)
    assert is_shown_to(home.carol)
