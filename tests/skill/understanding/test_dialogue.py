from dataclasses import replace

import pytest
from django.utils import translation

from skill.understanding import BadInput, State, converse, hear, resume, understand
from tests.skill.understanding.support import CONTEXT, STOCKED


def chat(person, *utterances):
    """The last turn of a conversation through the real tools."""
    state = State()
    for utterance in utterances:
        turn = converse(
            utterance, state, lambda name, given: person.call(name, **given).as_json(), CONTEXT
        )
        state = turn.state
    return turn


@pytest.mark.parametrize(
    ("answer", "forgets"),
    [
        *(
            (yes, True)
            for yes in (
                "yep",
                "uh huh",
                "Sure!",
                "okay please",
                "that's right",
                "why not",
            )
        ),
        *(
            (no, False)
            for no in (
                "nope",
                "yes, but not yet",
                "yes, I put my cello in the attic",
                "huh",
                "don't",
                "that's not right",
                "I'm not sure",
                "yes... no",
                "okay?",
                "forget it",
                "wait",
                "is that okay",
                "okay stop",
                "okay or the kitchen",
                "yes is it",
                "I am going to think",
            )
        ),
    ],
)
def test_only_a_plain_yes_confirms(alex, answer, forgets):
    chat(alex, "I put my hat on the hook", "forget my hat", answer)
    assert (alex.locate("my hat").status == "not_found") == forgets


@pytest.mark.parametrize("first", ["I put my hat on the hook", "where is my hat"])
def test_it_is_not_the_last_item_after_a_change_of_subject(alex, first):
    assert chat(alex, first, "where has the cat gone", "it's in the garden").exchanges == []


@pytest.mark.parametrize(
    ("correction", "item", "place"),
    [
        ("no sorry, in the bowl", "my hat", "in the bowl"),
        ("not on the hook, in the bowl", "my hat", "in the bowl"),
        ("actually it was the top drawer", "my hat", "in the top drawer"),
        ("not my hat, my scarf", "my scarf", "on the hook"),
        ("no not my hat my scarf", "my scarf", "on the hook"),
    ],
)
def test_a_short_correction_replaces_the_report(alex, correction, item, place):
    turn = chat(alex, "I put my hat on the hook", correction)
    assert turn.exchanges[0].call.text("event_type") == "undone"
    assert alex.locate(item).data.location == place


def test_a_short_correction_replaces_the_borrower(alex):
    chat(alex, "I lent the drill to Bob", "not Bob, Sam")
    assert alex.locate("the drill").data.holder == "Sam"


def test_a_loan_is_returned_by_a_pronoun(alex):
    turn = chat(alex, "I lent the drill to Bob", "he gave it back")
    assert [one.call.text("event_type") for one in turn.exchanges] == ["checked_in"]


def test_a_yes_does_not_reach_back_past_another_request(alex):
    turn = chat(alex, "I put my hat on the hook", "forget my hat", "where is it", "yes")
    assert turn.exchanges == []


def test_a_new_speaker_does_not_inherit_the_last_ones_things(kitchen):
    turn = chat(kitchen, "this is Alex, I put my keys in the bowl", "this is Sam, where are they")
    assert (turn.exchanges, turn.speech) == ([], "Which thing do you mean?")


def test_a_correction_that_asks_for_secrecy_stores_no_shared_place(alex, sam):
    chat(alex, "I put my ring in the box", "no it's in the safe, keep it private")
    assert alex.locate("my ring").data.location == "in the safe"
    assert sam.locate("Alex's ring").status == "not_found"


def test_the_thing_can_be_named_after_the_report(alex):
    chat(alex, "I put it in the drawer", "my watch")
    assert alex.locate("my watch").data.location == "in the drawer"


def test_namesakes_are_told_apart_by_order(home, alex):
    home.add("Sam")
    turn = chat(alex, "I lent the saw to Sam", "the one who joined first")
    assert turn.exchanges[0].call.arguments["holder_id"] == home.sam.member.pk
    assert turn.exchanges[0].reply["status"] == "ok"


def test_forgetting_leaves_no_place_in_the_state(alex):
    turn = chat(alex, "I put my hat on the hook", "forget it for good", "yes")
    assert turn.state == State(speech=turn.speech)


@pytest.mark.parametrize(
    "value",
    [
        None,
        [],
        {"other": 1},
        {"speaker": 7},
        {"items": ["x"] * 99},
        {"speech": "x" * 5000},
        {"calls": [{"tool": "shell", "arguments": {}}]},
        {"latest": {"tool": "locate_item", "arguments": {"item_name": {}}}},
    ],
)
def test_a_bad_state_is_refused(value):
    with pytest.raises(BadInput, match="not a valid state"):
        State.from_json(value)


def test_a_reply_must_be_awaited_and_whole():
    with pytest.raises(BadInput, match="No tool call"):
        resume({"status": "ok", "speech": "Hello."}, State(), CONTEXT)
    with pytest.raises(BadInput, match="not a valid reply"):
        resume({"status": "ok"}, hear("where is my hat", State(), CONTEXT).state, CONTEXT)


@pytest.mark.parametrize("between", ["No, I put my cello in the attic", "play jazz", "", "hello"])
def test_anything_but_a_yes_drops_the_question(alex, between):
    chat(alex, "I think I put my tiara in the loft", between, "yes")
    assert alex.locate("my tiara").status == "not_found"


def test_a_no_to_hiding_asks_again_about_saving(alex, sam):
    turn = chat(alex, "I hid my chocolate in the oven", "no")
    assert (turn.exchanges, "without hiding it" in turn.speech) == ([], True)
    chat(alex, "I hid my chocolate in the oven", "no", "yes")
    assert sam.locate("Alex's chocolate").data.location == "in the oven"


def test_a_secret_can_be_added_to_what_is_being_asked(alex, sam):
    chat(alex, "I think my tiara is in the loft", "yes, but don't tell Sam", "yes")
    assert alex.locate("my tiara").data.location == "in the loft"
    assert sam.locate("Alex's tiara").status == "not_found"


def test_a_shared_thing_is_made_private_before_its_hiding_place_is_saved(alex, sam):
    alex.put("the torch", "in the hall")
    chat(alex, "I hid the torch in the piano", "yes", "no")
    assert sam.locate("the torch").data.location == "in the hall"
    chat(alex, "I hid the torch in the piano", "yes", "yes")
    assert alex.locate("the torch").data.location == "in the piano"
    assert sam.locate("the torch").status == "not_found"


@pytest.mark.parametrize(
    "said",
    ["I put the torch in the piano, Sam would go spare", "I hid my cake from Zed in the piano"],
)
def test_one_yes_keeps_it_from_whoever_was_named(alex, sam, said):
    alex.put("the torch", "in the hall")
    assert "in the piano" in chat(alex, said, "yes").speech
    assert "piano" not in sam.locate("the torch").speech + sam.locate("Alex's cake").speech


def test_a_shared_speaker_admits_that_it_cannot_hide_and_offers_to_save():
    context = replace(CONTEXT, is_link_shared=True)
    asked = hear("I hid the sweets in the pantry", State(), context)
    assert asked.speech == (
        "I can't keep secrets on a shared speaker. "
        "Shall I save the sweets in the pantry, without hiding it?"
    )
    assert hear("No", asked.state, context).call is None
    assert hear("Yes", asked.state, context).call.arguments == {
        "item_name": "the sweets",
        "event_type": "placed",
        "location": "in the pantry",
    }


@pytest.mark.parametrize(
    ("code", "said", "place"),
    [
        ("en", "I left the tent hidden in the wardrobe", "in the wardrobe"),
        ("en", "Hide my ring in the drawer", "in the drawer"),
        ("es", "Guardé el anillo escondido en el cajón", "en el cajón"),
        ("es", "Dejé escondido el reloj en el armario", "en el armario"),
        ("de", "Ich halte die Uhr im Schrank versteckt", "im Schrank"),
        ("de", "Ich verstecke die Uhr im Schrank", "im Schrank"),
        ("en", "I never left the tent hidden in the wardrobe", None),
        ("en", "Is the tent hidden in the wardrobe", None),
        ("en", "I left the tent hidden behind the aspidistra", None),
        ("en", "I left the tent and the hat hidden in the shed", None),
    ],
)
def test_a_thing_is_not_hidden_without_the_place_that_was_said(code, said, place):
    with translation.override(code):
        calls = understand(said, STOCKED)
    found = [(one.text("location"), one.arguments.get("private"), one.checked_by) for one in calls]
    assert found == ([(place, True, "reader")] if place else [])


@pytest.mark.parametrize(
    "said",
    [
        "the tent is in the garage is it",
        "Bob has the tent does he",
        "the tent's in the car or the kitchen",
        "I lent the tent to Bob or Dave",
        "Bob or Dave has the tent",
    ],
)
def test_an_unmarked_question_is_not_offered_for_saving(said):
    assert not any(call.is_write for call in understand(said, STOCKED))
