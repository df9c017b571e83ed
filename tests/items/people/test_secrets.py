"""Presents, taking back another's item, and hiding a thing from somebody."""

import pytest

from access.services.members import grant_trust
from items.drafts import Draft
from items.models import Item
from items.replay import Kind
from items.services.reports import record_first


def hide_from(person, name, *people, **arguments):
    asked = {"item_name": name, "visibility": "restricted", "hidden_from": list(people)}
    return person.call("set_item_access", **asked, **arguments)


@pytest.mark.parametrize(
    "name",
    [
        "Sam's birthday present",
        "Sams Christmas gifts",
        "my present for Sam",
        "the gift for Sam's birthday",
        "Sam's surprise cake",
        "the present for Sam and Nora",
        "Sammy's present",
    ],
)
def test_a_present_is_its_givers_secret(alex, sam, kitchen, name):
    alex.report("nickname_added", "Sam", alias="Sammy")
    reply = alex.put(name, "in the loft")
    assert (reply.data.owner, reply.data.visibility) == ("Alex", "private")
    assert reply.speech.endswith("private.")
    assert alex.put(name, "in the shed").item_id == alex.locate(name).item_id == reply.item_id
    for other in (sam, kitchen):
        assert other.locate(name).status == "not_found"


@pytest.mark.parametrize(
    "name", ["Sam's gift card", "Sam's present from Gran", "Pat's present", "my birthday present"]
)
def test_what_is_no_secret(alex, name):
    assert alex.put(name, "in the loft").data.visibility == "shared"


def test_the_giver_hears_that_a_trusted_caregiver_can_find_hers(alex, carol):
    grant_trust(alex.viewer(), caregiver=carol.member)
    assert alex.put("Carols present", "in the loft").speech == (
        "Got it. Carol's present is in the loft. I'll keep it private. "
        "Carol can still find it, as a trusted caregiver."
    )
    assert alex.put("my keys and Carol's gift", "in the car", new_item=True).speech.endswith(
        "One is no secret from its recipient."
    )


def test_a_present_never_lands_on_its_recipients_own(alex, sam):
    sam.put("my birthday present", "on the table")
    assert alex.put("Sam's birthday present", "in the loft").data.visibility == "private"
    assert alex.locate("Sam's birthday present").data.location == "in the loft"
    assert sam.locate("my birthday present").data.location == "on the table"


@pytest.mark.parametrize("name", ["Sam's present", "Sam's present and the gift for Sam"])
def test_a_shared_speaker_warns_before_saving(kitchen, name):
    question = kitchen.put(name, "in the loft", confirmed=True)
    assert question.status == "confirmation_required"
    assert question.speech.startswith("I can't keep it secret from Sam on a shared speaker.")
    assert not Item.unscoped.exists()
    assert kitchen.put(name, "in the loft", confirmed=True).status == "ok"
    assert {item.visibility for item in Item.unscoped.all()} == {"shared"}


def test_the_giver_hears_that_a_present_saved_as_its_recipients_is_no_secret(alex, sam):
    draft = Draft(Kind.PLACED, location="in the loft")
    record_first(alex.viewer(), name="birthday present", owner=alex.member, draft=draft)
    Item.unscoped.update(owner=sam.member)
    assert alex.put("Sam's birthday present", "in the shed").speech.endswith("Sam can find it.")


def test_hidden_from_is_everyone_else(alex, sam, nora, kitchen):
    alex.put("my diary", "on the desk")
    assert hide_from(alex, "my diary", "Sam").speech == (
        "Everyone but Sam will be able to find your diary. Shall I go ahead?"
    )
    assert hide_from(alex, "my diary", "Nora", confirmed=True).status == "confirmation_required"
    done = hide_from(alex, "my diary", "Sam", confirmed=True)
    assert done.data.viewers == ["Alex", "Carol", "Nora"]
    found = [person.locate("Alex's diary").status for person in (nora, sam, kitchen)]
    assert found == ["ok", "not_found", "not_found"]


def test_a_thing_can_be_hidden_from_someone_before_its_place_is_told(alex, sam, nora):
    hide_from(alex, "Sam's present", "Sam")
    hide_from(alex, "Sam's present", "Sam", confirmed=True)
    alex.put("Sam's present", "in the loft")
    assert nora.locate("Sam's present").data.location == "in the loft"
    assert sam.locate("Sam's present").status == "not_found"


def test_a_caregiver_can_hide_a_surprise_from_somebody_she_manages(carol, nora):
    assert carol.put("Nora's cake", "in the shed", hidden_from=["Nora"]).data.owner == "Carol"
    assert nora.locate("my cake").status == "not_found"


def test_hiding_from_a_trusted_caregiver_says_that_it_cannot(alex, carol):
    grant_trust(alex.viewer(), caregiver=carol.member)
    alex.put("my diary", "on the desk")
    assert "Carol can still find it" in hide_from(alex, "my diary", "Carol").speech


@pytest.mark.parametrize(
    ("visibility", "name", "status"),
    [
        ("restricted", "Zed", "clarification_required"),
        ("restricted", "me", "error"),
        ("shared", "Sam", "error"),
    ],
)
def test_a_hidden_from_that_makes_no_sense(alex, visibility, name, status):
    alex.put("my diary", "on the desk")
    asked = {"item_name": "my diary", "visibility": visibility, "hidden_from": [name]}
    assert alex.call("set_item_access", **asked).status == status


@pytest.mark.parametrize("name", ["Sam's bike", "the bike pump"])
def test_no_refusal_sends_a_secret_keeper_to_anybody(alex, sam, name):
    sam.put(name, "in the shed")
    for reply in (hide_from(alex, name, "Sam"), alex.put(name, "in the loft", private=True)):
        assert reply.status == "forbidden"
        assert "ask" not in reply.speech.lower()
    assert alex.put(name, "in the loft", private=True, new_item=True).data.visibility == "private"


def test_a_write_that_may_mean_the_callers_secret_asks(alex, sam):
    sam.put("the journal", "on the table")
    diary = alex.put("my diary", "under the bed", private=True, new_item=True).item_id
    Item.unscoped.filter(name="journal").update(owner=sam.member)
    alex.report("alias_added", "my diary", alias="journal")
    Item.unscoped.filter(name="journal").update(owner=None)
    assert alex.put("the journal", "in the safe").data.options == ["my diary", "our journal"]
    assert alex.put("my journal", "in the safe").item_id == diary
    assert sam.locate("the journal").data.location == "on the table"
    assert alex.locate("our journal").data.location == "on the table"


def test_a_present_for_a_relative_is_secret_before_she_is_known(alex, sam, carol, kitchen):
    grant_trust(alex.viewer(), caregiver=carol.member)
    assert alex.put("Mum's present", "in the loft").speech.endswith(
        "I'll keep it private. Carol can still find it, as a trusted caregiver."
    )
    assert sam.locate(location="the loft").data.count == 0
    assert kitchen.put("a gift for Dad", "in the car").status == "confirmation_required"


def test_a_present_is_named_without_two_owners(alex, carol):
    grant_trust(alex.viewer(), caregiver=carol.member)
    alex.put("Sam's birthday present", "in the loft")
    assert alex.locate("Sam's gift").data.options == ["Sam's birthday present"]
    assert carol.locate("the present").speech == "Do you mean Sam's birthday present from Alex?"
