"""Whose thing a name means."""

from datetime import timedelta

import pytest

from tests.items.reports.stored import item_names, kinds


@pytest.mark.parametrize(
    ("said", "name", "owner"),
    [
        ("my wallet", "wallet", "Alex"),
        ("my own wallet", "wallet", "Alex"),
        ("Sam's wallet", "wallet", "Sam"),
        ("sam’s wallet", "wallet", "Sam"),
        ("the ladder", "ladder", None),
        ("our ladder", "ladder", None),
        ("ladder", "ladder", None),
        ("some batteries", "batteries", None),
        ("those pliers", "pliers", None),
        ("Grandpa's medal", "Grandpa's medal", None),
        ("Noras hat", "hat", "Nora"),
        ("carols book", "carols book", None),
    ],
)
def test_the_first_report_decides_the_owner(alex, said, name, owner):
    data = alex.put(said, "in the hall").data
    assert (data.item_name, data.owner, data.visibility) == (name, owner, "shared")


@pytest.mark.parametrize("said", ["it", "Them", "that one", "this."])
def test_a_pronoun_is_no_name(alex, said):
    assert alex.put(said, "in the hall").speech == "Which thing do you mean?"
    assert alex.locate(said).status == "clarification_required"
    assert item_names() == []


def test_a_name_that_says_whose_takes_no_article(alex):
    assert alex.put("her shawl", "on the bed").speech == "Got it. Her shawl is on the bed."


def test_a_possessive_heard_without_its_apostrophe_finds_the_members_item(alex, sam):
    typed = alex.put("Nora’s inhaler", "on the shelf")
    heard = sam.put("Noras inhaler", "in the bag")
    assert (heard.item_id, heard.data.owner) == (typed.item_id, "Nora")


def test_the_bills_folder_is_not_bills(home, alex):
    home.add("Bill")
    assert alex.put("bills folder", "in the desk").data.owner is None
    assert alex.locate("Bill's folder").status == "not_found"


def test_equal_names_prefer_ones_own_then_the_households_then_anothers(alex, sam, carol):
    sams = sam.put("my torch", "in the car").item_id
    assert alex.locate("the torch").item_id == sams
    ours = carol.put("the torch", "in the hall", new_item=True).item_id
    assert alex.locate("the torch").item_id == ours
    mine = alex.put("my torch", "on the desk", new_item=True).item_id
    found = [alex.locate(name).item_id for name in ("the torch", "our torch", "Sam's torch")]
    assert found == [mine, ours, sams]


def test_a_tie_is_a_question_whose_options_work(alex, sam, carol):
    ids = [alex.put("my keys", "on the hook").item_id, sam.put("my keys", "in the bowl").item_id]
    question = carol.locate("the keys")
    assert question.speech == "Do you mean Alex's keys or Sam's keys?"
    assert [carol.locate(option).item_id for option in question.data.options] == ids


def test_my_never_means_another_members_thing(alex, sam):
    alexs = alex.put("my wallet", "on the piano")
    assert sam.locate("my wallet").status == "not_found"
    assert sam.put("my wallet", "in the car").item_id not in (None, alexs.item_id)


@pytest.mark.parametrize("kind", ["placed", "moved", "found", "home_set", "checked_in"])
@pytest.mark.parametrize(("first", "second"), [("the mug", "my mug"), ("my mug", "the mug")])
def test_a_place_for_what_may_be_anothers_thing_asks(alex, sam, kind, first, second):
    saved = alex.put(first, "on the shelf")
    question = sam.report(kind, second, "in the sink")
    assert (question.status, kinds()) == ("clarification_required", ["placed"])
    assert sam.report(kind, question.data.options[0], "in the sink").item_id == saved.item_id


def test_my_finds_the_household_thing_that_i_first_reported(alex):
    assert alex.put("the mug", "on the shelf").item_id == alex.put("my mug", "in the sink").item_id


def test_borrowing_and_returning_anothers_thing_needs_no_question(alex, sam):
    alex.put("my drill", "in the shed")
    assert sam.report("checked_out", "the drill").data.holder == "Sam"
    assert sam.report("checked_in", "the drill", "in the hall").data.state == "in_place"


def test_an_exact_name_comes_before_an_alias(alex, sam):
    alex.put("my glasses", "on the desk")
    alex.report("alias_added", "my glasses", alias="specs")
    specs = sam.put("the specs", "in the binder", new_item=True)
    assert alex.locate("specs").item_id == specs.item_id


def test_a_new_thing_with_a_taken_name_is_offered_one_from_its_place(alex):
    alex.put("my ladder", "on the wall in the shed")
    question = alex.put("my ladder", "on the wall in the garage", new_item=True)
    assert question.data.options == ["my garage ladder"]
    assert alex.put(question.data.options[0], "in the garage", new_item=True).status == "ok"
    assert alex.locate("my ladder").data.location == "on the wall in the shed"


def test_new_item_never_doubles_one_owners_name(alex):
    alex.put("my mug", "on the shelf")
    alex.put("my mugs", "in the sink", new_item=True)
    assert item_names() == ["mug"]


def test_a_private_thing_is_its_reporters_from_the_start(alex, sam):
    reply = alex.put("the present", "in the attic", private=True)
    assert (reply.data.owner, reply.data.visibility) == ("Alex", "private")
    assert reply.speech.endswith("I'll keep it private.")
    assert sam.locate("the present").status == "not_found"


def test_private_never_stores_a_shared_place(alex, kitchen):
    alex.put("my ring", "on the shelf")
    replies = [
        alex.put("my ring", "in the safe", private=True),
        kitchen.saying_they_are("Alex").put("my cash", "in the safe", private=True),
    ]
    assert all(reply.speech.startswith("Nothing was saved") for reply in replies)
    assert kinds() == ["placed"]


def test_a_flatmates_private_journal_changes_no_reply(alex, sam):
    sam.put("my journal", "on the desk")
    names = ("my journal", "the journal", "Alex's journal", "jurnal")
    before = [sam.locate(name) for name in names]
    alex.put("my journal", "under the bed", private=True)
    assert [sam.locate(name) for name in names] == before


def test_of_one_owners_two_equal_things_the_newer_report_is_heard(alex, sam, clock):
    alex.put("my passport", "in the safe", private=True)
    clock.shift(timedelta(hours=1))
    sam.put("Alex's passport", "on the stairs")
    assert item_names() == ["passport", "passport"]
    assert alex.locate("my passport").data.location == "on the stairs"


def test_nothing_crosses_households(alex, outsider):
    alex.put("my wallet", "on the piano")
    assert outsider.locate("my wallet").status == "not_found"
    assert outsider.locate(location="the piano").data.count == 0


@pytest.mark.parametrize("said", ["all my keys", "both of my keys"])
def test_all_of_my_things_are_my_things(alex, said):
    assert alex.put(said, "on the hook").speech == "Got it. Your keys are on the hook."


def test_a_question_about_whose_it_is_says_whose(alex, sam):
    alex.put("the mug", "in the sink")
    question = sam.put("my mug", "by the bed").speech
    assert question == "Do you mean the household's mug, or is this something new?"
