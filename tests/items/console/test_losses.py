"""What a member most often loses is for that member's eyes alone."""

from access.services.members import grant_trust
from tests.access.repeats.forms import Forms
from tests.items.console.visitor import words


def lose(person, thing, *places):
    for place in places:
        person.report("marked_missing", thing)
        person.report("found", thing, place)


def test_one_tap_makes_the_likeliest_place_the_usual_one(alex, as_alex):
    lose(alex, "my keys", "in my coat", "under the sofa", "in my coat", "in the car")
    lose(alex, "my hat", "in the car")
    lose(alex, "the remote", "in the car", "in the car")
    page = as_alex.get("person", alex.member)
    assert "Your keys Found 4 times, 2 of them in your coat." in words(page)
    assert "Your hat" not in words(page)
    assert "Remote Found 2 times, always in the car." in words(page)
    form = Forms(page).all[-2]
    as_alex.client.post(form.action, form.given)
    assert alex.locate("my keys").data.home_location == "in your coat"
    assert "That is the usual place." in as_alex.read("person", alex.member)


def test_nobody_else_sees_a_tally(alex, carol, nora, as_sam, as_carol):
    grant_trust(alex.viewer(), caregiver=carol.member)
    lose(alex, "the remote", "in the car", "in the car")
    lose(carol, "Nora's glasses", "in the car", "in the car")
    for visitor in (as_sam, as_carol):
        for person in (alex, nora, carol):
            assert "Found" not in visitor.read("person", person.member)


def test_a_find_that_was_undone_or_secret_does_not_count(alex, as_alex):
    lose(alex, "my keys", "in the car", "in the car")
    alex.report("undone", "my keys")
    alex.put("my diary", "in the safe", private=True)
    lose(alex, "my diary", "in the safe", "in the safe")
    alex.set_access("my diary", "shared")
    assert "Found" not in as_alex.read("person", alex.member)
