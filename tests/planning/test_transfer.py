"""Kits and bookings in the JSON export."""

import json

import pytest

from access.errors import Invalid
from items.transfer.export import export_json
from planning.models import Booking, Part
from tests.items.transfer.importer import run as run_import
from tests.planning.steps import MONDAY, SATURDAY, SUNDAY, book, choose
from tests.support.cast import Cast


def listed(person, kit):
    return person.call("update_kit", kit=kit).data.entries


@pytest.fixture
def planned(alex, sam, sander):
    alex.put("the chairs", "in the hall", quantity=12)
    alex.put("my ring", "in the safe", private=True)
    alex.put("my cake tin", "in the larder", private=True)
    alex.call("update_kit", kit="the fete", add=["4 chairs", "my ring"])
    alex.call("update_kit", kit="the fete", add=["the sander"], when="rain")
    alex.call("update_kit", kit="the surprise", add=["my cake tin"])
    book(alex, "my cake tin", holder_id="Priya")
    alex.set_access("my cake tin", "shared")
    book(sam, "the sander", f"{SATURDAY}T10:00", due_at=f"{SUNDAY}T12:30")
    book(sam, "the chairs", quantity=5, holder_id="my sister")
    book(alex, "the sander", MONDAY)
    book(alex, "the sander", MONDAY, cancel=True)


def test_they_come_back_once_and_keep_their_secrets(alex, sam, planned):
    exported, there = export_json(alex.viewer()), Cast(name="Elm Road")
    (restoration,) = run_import(there.alex, exported).restorations
    assert restoration.restored == ["2 kits", "3 bookings"]
    run_import(there.alex, exported)
    for model, count in ((Part, 4), (Booking, 3)):
        assert model.unscoped.filter(household=there.household).count() == count
    for here, twin in ((alex, there.alex), (sam, there.sam)):
        for kit in ("the fete", "the surprise"):
            assert listed(twin, kit) == listed(here, kit)
        for thing in ("the sander", "Alex's cake tin"):
            assert book(twin, thing, holder_id="Nora").speech == (
                book(here, thing, holder_id="Nora").speech
            )
    assert listed(there.sam, "the surprise") is None
    assert book(there.sam, "the chairs", cancel=True, holder_id="Sam's sister").status == "ok"


def test_an_export_has_only_what_its_maker_may_know(home, carol, planned):
    choose(carol, hides_borrowers=True)
    planning = json.dumps(json.loads(export_json(home.add("Dan").viewer()))["planning"])
    assert not any(word in planning for word in ("surprise", "Priya", "Sam", '"is_secret": true'))
    assert planning.count('"kit": "fete"') == 2


def test_a_booking_that_clashes_is_named_and_a_damaged_file_is_refused(alex, sam, planned):
    document = json.loads(export_json(alex.viewer()))
    book(sam, "the sander", cancel=True)
    book(alex, "the sander", SUNDAY)
    (restoration,) = run_import(alex, json.dumps(document)).restorations
    assert not restoration.restored
    assert "is booked here for the same time" in restoration.left_out[0]
    document["planning"]["bookings"][0]["due_at"] = "2027-03-15T12:00:00Z"
    (restoration,) = run_import(alex, json.dumps(document)).restorations
    assert "more than 90 days" in restoration.left_out[0]
    document["planning"]["bookings"][0]["quantity"] = -1
    with pytest.raises(Invalid, match="not as Custody exports them"):
        run_import(alex, json.dumps(document))
