"""No word is dropped in silence: it is saved, or is a filler, or the reader asks first."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skill.understanding import understand
from skill.understanding.words import keys, split
from tests.skill.understanding.support import CONTEXT, STOCKED

REPORTS = [
    "I put my keys on the hook",
    "the passport is in the top drawer of the desk",
    "I moved the drill from the shed to the garage",
    "I took the egg out of the fridge and put it in the pan",
    "I found my hat under the bed yesterday",
    "we keep the ladder in the garage",
    "I lent the saw to Bob until Friday",
    "Bob returned the tent",
    "I used two batteries",
    "I threw the old radio away",
]
#: Words that change what a report means, and words that mean nothing here.
STRANGERS = """
    not never no if unless might would tomorrow nearly dreamt allegedly perhaps pretend wish
    secretly surprise hush Nora Carol's without telling except whoever zorble blue broken 17
    because before but or wrong twice nobody behind for with from the a my is was will
"""
#: Those of them that a template or the fillers may take up with no change of meaning.
SMALL = {"no", "wrong", "but", "the", "a", "my", "is", "was", "for", "with", "from", "behind"}


def is_unsaid(calls, word):
    saved = " ".join(str(value) for call in calls for value in call.arguments.values())
    return not set(keys(split(word))) <= set(keys(split(saved)))


@settings(derandomize=True, deadline=None, max_examples=600, database=None)
@given(
    st.sampled_from(REPORTS),
    st.lists(st.sampled_from(STRANGERS.split()), min_size=1, max_size=3),
    st.sampled_from(["", ","]),
    st.data(),
)
def test_added_words_are_saved_or_stop_the_save(report, added, pause, data):
    words = report.split()
    at = data.draw(st.integers(0, len(words)))
    said = f"{' '.join(words[:at])}{pause} {' '.join(added)} {' '.join(words[at:])}"
    calls = [call for call in understand(said, STOCKED) if call.is_write and not call.checked_by]
    is_hidden = any("private" in call.arguments for call in calls)
    dropped = [word for word in added if word not in SMALL and is_unsaid(calls, word)]
    assert not calls or dropped in ([], ["secretly"] * len(dropped) * is_hidden), (said, calls)


@pytest.mark.parametrize("report", REPORTS)
def test_a_plain_report_needs_no_question_even_among_fillers(report):
    [call] = understand(report, STOCKED)
    assert (call.is_write, call.checked_by) == (True, None)
    assert understand(f"Um, Alexa, by the way {report}, thank you", STOCKED) == [call]


@pytest.mark.parametrize(
    ("said", "place"),
    [
        ("beside the steps to the cellar", None),
        ("on the bench, towards the far end", None),
        ("on the top shelf, the one above the boiler", None),
        ("to the left as you go in", None),
        ("in the drawer where I keep the string", None),
        ("in the top drawer not the bottom one", "in the top drawer"),
        ("in my coat pocket, the green one", None),
        ("in the tin, lips sealed", "in the tin"),
        ("in my wellies of all places", "in my wellies"),
    ],
)
def test_a_place_is_kept_whole(said, place):
    [call] = understand(f"I left the mop {said}", CONTEXT)
    assert call.text("location") == (place or said)


@pytest.mark.parametrize(
    "said",
    [
        "I put the voucher in the bureau, not a word to Sam",
        "I put the voucher in the bureau. Sam is not to know",
        "I put the voucher in the bureau, Sam would go spare",
        "I put the voucher in the bureau, keep it on the down low",
        "I put the voucher in the bureau where he won't look",
        "I put the voucher in the bureau, zip it",
        "I put the voucher in the bureau, it's classified",
        "I put the voucher in the bureau, I'd rather it wasn't common knowledge",
        "I put the voucher in the bureau, this stays in this room",
        "I put the voucher in the bureau, Sam's in the dark about it",
        "I put the voucher in the bureau on the QT",
        "I put the voucher in the bureau nudge nudge wink wink",
        "I put the voucher in the credenza sotto voce",
        "I put the voucher in the bureau omerta",
        "I put the voucher in the bureau Omerta",
        "I put the voucher in the drawer Chatham House rules",
        "I put the voucher in the attic fight club rules",
        "I put the voucher in the drawer under Chatham House rules",
        "I put the voucher in the drawer confessional box",
        "I put the voucher in the bureau under the rose softly softly",
        "I put the voucher in the bureau off the record",
        "the voucher is in the bureau till the big day",
        "I put the voucher in the bureau behind Sam's back",
        "I put the voucher in the bureau away from Sam",
        "Strictly entre nous, the voucher is in the bureau",
        "Nora was tearful today, she'd hate anyone to know",
        "Shh, the voucher is in the bureau",
        "I hid the chocolates from Sam in the garage",
        "I hid my chocolate in the oven",
        "I stashed the cash in the sock drawer",
        "I'm hiding the kindle from Sam, it's in the ottoman",
        "I bought Sam a drone for Christmas and hid it in the attic",
        "the bike is in the shed, keep that from Sam until his birthday",
        "I've wrapped Sam's new jumper and put it behind the sofa so he doesn't see it",
        "Make a note that we saw a care home and not a peep to her",
    ],
)
def test_even_a_yes_would_not_share_a_secret(said):
    [call] = understand(said, replace(CONTEXT, has_care=True))
    assert call.arguments.get("private") or call.arguments["hidden_from"] == ["Sam"]


def test_a_secret_hides_only_what_its_own_sentence_saves():
    said = "I put the camera in the loft. The earrings are in the desk, it's a surprise"
    assert [call.arguments.get("private") for call in understand(said, CONTEXT)] == [None, True]


@pytest.mark.parametrize(
    "said",
    [
        "I am lending the sander to Priya next Friday",
        "I am lending the sander to Priya on Friday",
        "I'm putting the torch in the shed tonight",
        "I would put the torch in the shed",
        "I nearly left my wallet on the bus",
        "The man next door took my wallet",
        "I haven't watered the plants yet",
        "I tried to water the plants but it rained",
    ],
)
def test_what_did_not_happen_is_not_even_offered(said):
    assert not any(call.is_write for call in understand(said, replace(STOCKED, has_care=True)))


@pytest.mark.parametrize(
    "place",
    [
        "on the fridge door handle",
        "in the side passage",
        "in the box marked odds",
        "at Jo's flat",
        "in the hall airing cupboard",
        "in the Quality Street tin",
    ],
)
def test_a_long_name_for_a_place_is_not_taken_for_a_secret(place):
    [call] = understand(f"I put the paint {place}", CONTEXT)
    assert (call.text("location"), call.checked_by) == (place, None)


def test_a_no_that_forbids_something_corrects_no_place():
    assert understand("I put the voucher in the bureau no tattling", CONTEXT) == []


def test_how_many_are_left_in_a_place_moves_none():
    [call] = understand("There are 6 batteries left in the drawer", STOCKED)
    assert (call.arguments["quantity"], call.text("from_location")) == (6, "the drawer")
    assert "location" not in call.arguments


@pytest.mark.parametrize("aside", ["because it smells", "to keep it dry", "ready for tomorrow"])
def test_a_reason_is_not_taken_for_a_secret(aside):
    [call] = understand(f"I put the paint in the garage, {aside}", CONTEXT)
    assert (call.checked_by, call.arguments.get("private")) == ("reader", None)


def test_where_a_thing_is_from_describes_it_or_picks_it_out():
    [new] = understand("I put the lamp from the old shed in the garage", STOCKED)
    [saved] = understand("I put the tent from the old shed in the garage", STOCKED)
    assert (new.text("note"), saved.text("from_location")) == ("from the old shed", "the old shed")


def test_only_a_note_may_be_long():
    caring, rambling = replace(CONTEXT, has_care=True), "on the shelf by the door " * 7
    assert understand(f"I put the box {rambling}", caring) == []
    [note] = understand(f"Make a note that Nora slept {rambling}", caring)
    assert note.text("text") == f"Nora slept {rambling}".strip()
