"""A name or place that mentions another member is saved only once its speaker has been asked."""

import pytest
from django.test import Client

from access.services.members import grant_trust
from access.tokens import issue_token
from items.models import Item
from tests.items.console.visitor import Visitor, item_called

ASKING = "confirmation_required"
BEHIND_SAMS_BACK = "in the loft without telling Sam"


@pytest.mark.parametrize(
    ("name", "place"),
    [
        ("the headphones for Sam's birthday", "in the loft"),
        ("the headphones for sams birthday", "in the loft"),
        ("the tickets Sam wanted", "in the loft"),
        ("the headphones", BEHIND_SAMS_BACK),
        ("the headphones", "in the loft, not a word to sam"),
        ("the headphones", "in the loft, hidden from Sam"),
        ("the headphones", "in the loft behind Sam's back"),
        ("the headphones", "in the loft out of Sam's sight"),
        ("the headphones", "in the loft until Sam's party"),
        ("the headphones", "in Sam's loft where Sam never looks"),
    ],
)
def test_nothing_is_saved_until_the_speaker_says(alex, sam, nora, name, place):
    question = alex.put(name, place)
    assert (question.status, question.data.if_no) == (ASKING, {"hidden_from": ["Sam"]})
    assert not Item.unscoped.exists()
    assert alex.put(name, place, **question.data.if_no).speech.endswith("hidden from Sam.")
    assert [one.locate(location="the loft").data.count for one in (sam, nora)] == [0, 1]


@pytest.mark.parametrize(
    ("name", "place"),
    [
        ("Sam's passport", "in Sam's room"),
        ("the charger", "with Sam"),
        ("the charger", "under Sam's bed"),
        ("the charger", "on top of Sam's wardrobe"),
        ("the charger", "in the pocket of Sam's coat"),
        ("the key to Sam's car", "at Sam's"),
        ("the note for Alex", "in the same drawer"),
    ],
)
def test_a_plain_owner_raises_no_question(alex, name, place):
    assert alex.put(name, place).data.visibility == "shared"


@pytest.mark.parametrize("is_known", [False, True])
@pytest.mark.parametrize(
    ("answer", "visibility"),
    [
        ({"confirmed": True}, "shared"),
        ({"private": True}, "private"),
        ({"hidden_from": ["Sam"]}, "restricted"),
    ],
)
def test_each_answer_takes_one_call(alex, sam, is_known, answer, visibility):
    if is_known:
        alex.put("the kite", "in the hall")
    assert alex.put("the kite", BEHIND_SAMS_BACK).status == ASKING
    saved = alex.put("the kite", BEHIND_SAMS_BACK, **answer)
    assert (saved.status, saved.data.visibility) == ("ok", visibility)
    assert (sam.locate("the kite").status == "ok") == (visibility == "shared")


def test_a_yes_answers_only_the_question_that_was_asked(alex):
    assert alex.put("the kite", BEHIND_SAMS_BACK, confirmed=True).status == ASKING
    assert alex.put("the kite", "in the van, hidden from Sam", confirmed=True).status == ASKING
    other_device = alex.on_another_device()
    assert other_device.put("the kite", BEHIND_SAMS_BACK, confirmed=True).status == ASKING


def test_hiding_from_one_person_still_asks_about_another(alex):
    question = alex.put("the kite for Nora", BEHIND_SAMS_BACK, hidden_from=["Sam"])
    assert question.data.if_no == {"hidden_from": ["Sam", "Nora"]}


def test_nobody_is_asked_about_who_cannot_find_it(alex):
    alex.put("my kite", "in the hall", private=True)
    assert alex.put("my kite", BEHIND_SAMS_BACK).status == "ok"


def test_it_says_when_it_cannot_be_kept_from_them(alex, sam, carol, kitchen):
    grant_trust(alex.viewer(), caregiver=carol.member)
    sam.put("my bike", "in the hall")
    for reply in (
        alex.put("Sam's bike", BEHIND_SAMS_BACK),
        alex.put("my kite", "in the loft", hidden_from=["Carol"]),
        kitchen.put("the kite", BEHIND_SAMS_BACK),
    ):
        assert (reply.status, reply.data.if_no) == (ASKING, None)
        assert reply.speech.startswith("I can't keep")
    assert alex.put("Sam's bike", "in the loft", hidden_from=["Sam"]).status == "forbidden"
    assert sam.locate("my bike").data.location == "in the hall"


def test_moving_everything_and_naming_a_thing_ask_too(alex):
    alex.put("the kite", "in the hall")
    assert alex.report("alias_added", "the kite", alias="treat for Sam").status == ASKING
    replies = [
        alex.report("moved", "everything", BEHIND_SAMS_BACK, from_location="hall", confirmed=yes)
        for yes in (False, True, True)
    ]
    assert [reply.status for reply in replies] == [ASKING, ASKING, "ok"]
    assert "Sam" in replies[1].speech


@pytest.mark.parametrize(("word", "status"), [("yes", "ok"), ("no", "not_found")])
@pytest.mark.parametrize("page", ["item_add", "item_move", "scan"])
def test_the_console_asks_too(alex, sam, page, word, status):
    fields, things = {"name": "kite", "owner": "household", "action": "here"}, []
    if page != "item_add":
        alex.put("the kite", "in the hall")
        things = [item_called("kite")]
    visitor = Visitor(alex)
    assert "May Sam find it?" in visitor.send(page, *things, location=BEHIND_SAMS_BACK, **fields)
    assert sam.locate(location="the loft").data.count == 0
    visitor.answer(word, page, *things, location=BEHIND_SAMS_BACK, **fields)
    assert sam.locate("the kite").status == status
    assert alex.locate(location="the loft").data.count == 1


def test_the_api_asks_too(alex, sam):
    address = f"/api/v1/items/{alex.put('my kite', 'in the hall').item_id}/events/"
    api = Client(headers={"Authorization": f"Bearer {issue_token(alex.member)}"})
    report = {"event_type": "moved", "location": BEHIND_SAMS_BACK}
    question = api.post(address, report, "application/json")
    assert question.status_code == 409
    assert (
        api.post(address, report | question.json()["if_no"], "application/json").status_code == 201
    )
    assert sam.locate("Alex's kite").status == "not_found"


@pytest.mark.parametrize("is_known", [False, True])
def test_a_find_in_a_search_asks_too(alex, sam, is_known):
    if is_known:
        alex.put("my kite", "in the hall")
    alex.search("my kite", new_item=not is_known)
    question = alex.answer("found", found_location=BEHIND_SAMS_BACK)
    done = alex.answer("found", found_location=BEHIND_SAMS_BACK, **question.data.if_no)
    assert (done.status, sam.locate("Alex's kite").status) == ("completed", "not_found")


def test_a_yes_is_to_the_last_question_alone(alex, sam):
    alex.put("the kite", "in the study")
    alex.put("the sledge", BEHIND_SAMS_BACK)
    assert alex.put("the kite", BEHIND_SAMS_BACK, confirmed=True).status == ASKING
    moving = {"from_location": "the study"}
    alex.report("moved", "everything", BEHIND_SAMS_BACK, **moving)
    reply = alex.report("moved", "everything", BEHIND_SAMS_BACK, confirmed=True, **moving)
    assert "May Sam find it?" in reply.speech


def test_calling_a_known_thing_a_present_asks(alex):
    alex.put("my yoyo", "in the den")
    assert alex.report("alias_added", "my yoyo", alias="Sam's birthday present").status == ASKING
    visitor, yoyo = Visitor(alex), item_called("yoyo")
    assert "keep that from Sam" in visitor.send("item_rename", yoyo, name="Sam's birthday present")
    assert "keep that from Sam" in visitor.send("item_notes", yoyo, notes="Don't tell Sam")
    assert Item.unscoped.values_list("name", "notes").get() == ("yoyo", "")


@pytest.mark.parametrize(
    ("name", "place"),
    [
        ("the perfume", "with Sam's Christmas presents"),
        ("the book", "in Sam's stocking"),
        ("Sam's 40th birthday necklace", "in the loft"),
        ("Sam's car keys", "in the safe, hidden from him"),
        ("the gin", "in the shed where Dad can't find it"),
        ("the vase", "in the loft for Mrs Nair"),
    ],
)
def test_what_may_be_a_secret_from_somebody_asks(alex, sam, name, place):
    question = alex.put(name, place)
    assert question.status == ASKING
    assert alex.put(name, place, **question.data.if_no).status == "ok"
    assert sam.locate(name).status == "not_found"


@pytest.mark.parametrize(
    "place", ["in Mum's room", "with my sister", "in her bag", "at Mrs Nair's", "at Aunt Jo's"]
)
def test_somebody_unknown_who_only_has_it_raises_no_question(alex, place):
    assert alex.put("the charger", place).status == "ok"
