"""A nickname stands for a member wherever a name does."""

import json

import pytest

from access.kinship import is_kinship_word
from items.models import Item
from items.transfer.export import export_json


def teach(person, member, nickname):
    return person.report("nickname_added", member, alias=nickname)


@pytest.mark.parametrize(
    "word", ["Mum", "my mom", "Gran", "stepdad", "sister-in-law", "Great Aunt"]
)
def test_kinship_words(word):
    assert is_kinship_word(word)


@pytest.mark.parametrize("word", ["Bobby", "Auntie Jo", "Granny Smith", "Stephen", "big", ""])
def test_other_nicknames(word):
    assert not is_kinship_word(word)


def test_it_stands_wherever_a_name_does(alex, kitchen):
    reply = teach(alex, "Sam", "Sammy")
    assert reply.speech == "Got it. When anyone says \"Sammy\", I'll know it's Sam."
    assert kitchen.put("Sammy's bike", "in the shed").data.owner == "Sam"
    assert kitchen.saying_they_are("Sammy").locate("my bike").data.location == "in the shed"
    assert alex.report("checked_out", "the drill", holder_id="sammy").data.holder == "Sam"
    assert alex.locate(holder_id="Sammy").data.count == 1
    alex.put("my diary", "on the desk")
    assert alex.set_access("my diary", "restricted", "Sammy").data.viewers == ["Alex", "Sam"]


@pytest.mark.parametrize("words", ["Mum's hat", "my mum's hat", "Mom's hat", "mums hat"])
def test_a_kinship_word_holds_for_its_speaker(alex, nora, kitchen, mum_is_nora, words):
    hat = nora.put("my hat", "on the peg").item_id
    assert alex.locate(words).item_id == hat
    assert kitchen.saying_they_are("Alex").locate(words).item_id == hat


def test_one_persons_mum_is_not_anothers(alex, sam, nora, carol, mum_is_nora):
    nora.put("my hat", "on the peg")
    carol.put("my hat", "in the car")
    assert sam.locate("Mum's hat").status == "clarification_required"
    teach(sam, "Carol", "Mum")
    assert sam.locate("Mum's hat").data.owner == "Carol"
    assert alex.locate("Mum's hat").data.owner == "Nora"


def test_a_kinship_word_can_be_retaught_either_way_round(alex, mum_is_nora):
    assert teach(alex, "Carol", "my mum").speech.endswith("I'll know it's Carol.")
    assert teach(alex, "my dad", "Sam").status == "ok"
    holders = [alex.report("checked_out", "the saw", holder_id=h) for h in ("Mum", "Dad")]
    assert [reply.data.holder for reply in holders] == ["Carol", "Sam"]


@pytest.mark.parametrize(
    ("member", "nickname", "words"),
    [
        ("Sam", "Nora", "already goes by that"),
        ("Nora", "Sammy", "already goes by that"),
        ("Sam", "me", "could mean anybody"),
        ("Sam", None, "What's the nickname?"),
        ("Sam", "?!", "at least one letter"),
        ("Sam", "x" * 61, "too long"),
        ("Pat", "Patty", "isn't in this household"),
        ("Kitchen", "Kitty", "isn't in this household"),
        ("me", "Dad", "whoever calls you it"),
    ],
)
def test_what_cannot_be_a_nickname(alex, member, nickname, words):
    teach(alex, "Sam", "Sammy")
    assert words in teach(alex, member, nickname).speech
    taught = json.loads(export_json(alex.viewer()))["nicknames"]
    assert taught == [{"member": "Sam", "nickname": "Sammy", "said_by": None}]


@pytest.mark.parametrize(("name", "alias"), [("Sam", None), ("Bobby", None), ("Sam", "bobby")])
def test_a_slip_can_be_taken_back(kitchen, name, alias):
    teach(kitchen, "Sam", "Sammy")
    teach(kitchen, "Sam", "Bobby")
    assert kitchen.report("undone", name, alias=alias).speech.endswith(
        '"Bobby" no longer means Sam.'
    )
    assert teach(kitchen, "Nora", "Bobby").status == "ok"
    assert kitchen.put("Sammy's hat", "on the peg").data.owner == "Sam"


def test_a_place_is_found_by_any_of_its_persons_names(alex, sam, mum_is_nora):
    alex.put("the lamp", "in Mum's room")
    alex.put("the torch", "Mum")
    sam.put("the vase", "in Nora's room")
    sam.put("the kettle", "in Mum's room")
    assert sorted(sam.locate(location="Nora's room").data.items) == ["lamp", "vase"]
    assert "vase" in alex.locate(location="my mum's room").data.items
    assert sam.locate(location="Nora").data.items == ["torch"]


def test_a_loan_from_before_the_nickname_is_still_found(alex, carol):
    alex.report("checked_out", "the saw", holder_id="my dad")
    carol.report("checked_out", "the tent", holder_id="my dad")
    teach(alex, "Sam", "Dad")
    assert alex.locate(holder_id="Dad").data.items == ["saw"]


def test_a_shared_speaker_asks_whose_mum(kitchen):
    assert teach(kitchen, "Nora", "Mum").speech == "Who's talking?"


def test_yes_to_mums_thing_teaches_who_saved_it(alex, sam, nora):
    phone = alex.put("Mum's phone", "in the hall").item_id
    assert sam.locate("Nora's phone").data.options == ["Mum's phone"]
    [option] = sam.put("Nora's phone", "on the sofa").data.options
    assert sam.put(option, "on the sofa").item_id == phone
    asked = [alex.locate("Mum's phone"), sam.locate("Nora's phone"), nora.locate("my phone")]
    assert [reply.item_id for reply in asked] == [phone] * 3
    assert alex.put("Mum's coat", "in the hall").data.owner == "Nora"
    assert sam.put("Mum's scarf", "in the hall").data.owner is None


def test_yes_to_a_members_thing_teaches_it_too(alex, nora):
    phone = nora.put("my phone", "in the hall").item_id
    question = alex.put("Mum's phone", "on the sofa")
    assert question.speech == "Do you mean Nora's phone, or is this something new?"
    assert alex.put(question.data.options[0], "on the sofa").item_id == phone
    assert alex.put("Mum's coat", "in the hall").data.owner == "Nora"


def test_no_teaches_nothing(alex, nora):
    nora.put("my phone", "in the hall")
    alex.put("Mum's phone", "on the sofa")
    assert alex.put("Mum's phone", "on the sofa", new_item=True).data.owner is None
    assert alex.put("Mum's coat", "in the hall").data.owner is None


def test_a_thing_saved_for_one_mum_is_not_anothers(alex, sam):
    alex.put("Mum's phone", "in the hall")
    teach(alex, "Nora", "Mum")
    teach(sam, "Carol", "Mum")
    assert sam.locate("Mum's phone").status == "not_found"


@pytest.mark.parametrize("saved", ["Mum's phone", "my mum's phone", "Mums phone", "Pat's phone"])
def test_my_thing_is_never_one_named_for_somebody_else(sam, saved):
    theirs = sam.put(saved, "in the hall").item_id
    assert sam.locate("my phone").status == "not_found"
    assert sam.search("my phone").item_id is None
    assert sam.put("my phone", "in my bag").item_id not in (None, theirs)
    assert sam.locate(saved).data.location == "in the hall"


def test_nor_is_it_through_an_alias(alex):
    alex.put("Mum's phone", "in the hall")
    alex.report("alias_added", "Mum's phone", alias="mobile")
    assert alex.locate("my mobile").status == "not_found"


def test_a_kind_of_thing_is_named_for_nobody(alex):
    licence = alex.put("my driver's licence", "in the car").item_id
    assert alex.locate("my licence").item_id == licence


def test_a_name_saved_without_its_apostrophe_is_still_found(home, alex):
    hat = alex.put("Ruths hat", "on the peg").item_id
    home.add("Ruth")
    assert alex.put("Ruths hat", "in the car").item_id == hat
    assert Item.unscoped.count() == 1


def test_a_question_tells_the_assistant_what_a_yes_teaches(alex, sam):
    alex.put("Mum's torch", "in the hall")
    asked = alex.locate("Nora's torch").data
    assert sam.locate("Nora's torch").data.nickname is None
    alex.report("nickname_added", asked.nickname_of, alias=asked.nickname)
    assert alex.locate("Nora's torch").data.location == "in the hall"
