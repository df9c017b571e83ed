"""Sentences about bookings and plans, through the reader and the real tools."""

import pytest

from skill.understanding import State
from tests.end_to_end.conversations.test_conversations import play
from tests.planning.steps import FRIDAY, SATURDAY, SUNDAY, book


def talk(person, *utterances):
    """The last one's calls and speech."""
    state = State()
    for utterance in utterances:
        calls, speech, state = play(person, utterance, state)
    return calls, speech


@pytest.mark.parametrize("said", ["Book a drill for Monday", "Can I reserve a drill?"])
def test_any_one_of_a_kind_is_booked(alex, said):
    for name in ("the red drill", "the blue drill"):
        alex.put(name, "in the shed")
    answers = [] if "Monday" in said else ["Monday"]
    assert talk(alex, said, *answers)[1] == "I've booked the blue drill for you on Monday."
    assert "the red drill" in talk(alex, "Is a drill free on Monday?")[1]


@pytest.mark.parametrize(
    ("said", "start", "end"),
    [
        ("from 2pm to 4pm on Saturday", f"{SATURDAY}T14:00", f"{SATURDAY}T16:00"),
        ("between 10 and 2 on Sunday", f"{SUNDAY}T10:00", f"{SUNDAY}T14:00"),
        ("from 6pm until 9am tomorrow", "2026-03-12T18:00", f"{FRIDAY}T09:00"),
        ("from 6pm until Sunday", "2026-03-12T18:00", SUNDAY),
        ("for the weekend", SATURDAY, SUNDAY),
        ("for next weekend", "2026-03-21", "2026-03-22"),
        ("for 3 days from Friday", FRIDAY, SUNDAY),
        ("from 1 April for 1 day", "2026-04-01", "2026-04-01"),
        ("from 1 April for 90 days", "2026-04-01", "2026-06-29"),
        ("for 2 hours on Saturday at 2pm", f"{SATURDAY}T14:00", f"{SATURDAY}T16:00"),
        ("from Saturday at 2pm for a day", f"{SATURDAY}T14:00", f"{SUNDAY}T14:00"),
    ],
)
def test_a_period_is_booked_as_it_was_said(alex, sander, said, start, end):
    [call], speech = talk(alex, f"Book the sander {said}")
    assert speech.startswith("I've booked")
    assert call["reserve_item"]["starts_at"].startswith(start)
    assert call["reserve_item"]["due_at"].startswith(end)


@pytest.mark.parametrize(
    "said", ["How many chairs are free on Saturday?", "On Saturday, are the chairs available?"]
)
def test_a_question_of_what_is_free_keeps_its_day(alex, sam, said):
    alex.put("the chairs", "in the barn", quantity=20)
    book(sam, "the chairs", quantity=12)
    assert "eight of the chairs" in talk(alex, said)[1]


@pytest.mark.parametrize("said", ["When is the sander free?", "Is the sander free?"])
def test_the_next_booking_is_told(alex, sam, sander, said):
    book(sam, "the sander")
    assert "booked for Sam on Saturday" in talk(alex, said)[1]


@pytest.mark.parametrize("answer", ["Got it", "Next", "Skip", "Am I ready?"])
def test_an_interruption_loses_no_step(alex, clinic, answer):
    first = talk(alex, "I'm off to the clinic")[1]
    assert talk(alex, "I'm off to the clinic", "Where is the folder?", answer)[1] == first


def test_next_leads_from_a_search_back_to_the_plan(alex, clinic):
    said = ["I'm off to the clinic", "It isn't there", "I found it in the kitchen", "Next"]
    assert talk(alex, *said)[1].startswith("Next, ")


def test_a_finished_plan_takes_no_more_answers(alex, clinic):
    calls, _speech = talk(alex, "I'm off to the clinic", "Stop", "Where is the hat?", "Next")
    assert not any("get_ready" in call for call in calls)


@pytest.mark.parametrize(
    "said",
    [
        ["Move my sander booking to Sunday"],
        ["Can I change my booking of the sander?", "Sunday"],
        ["Book it for Sunday instead"],
        ["Move my sander booking from Saturday to Sunday"],
        ["Move it to Sunday"],
        ["No, I meant Sunday"],
        ["No, on Sunday"],
    ],
)
def test_a_change_of_mind_leaves_one_booking(alex, sander, said):
    moved = talk(alex, "Book the sander for Saturday", *said)[1]
    assert moved == "I've booked the sander for you on Sunday instead."
    assert talk(alex, "What have I booked?")[1] == "1 booking: the sander, for you, on Sunday."


@pytest.mark.parametrize("before", [[], ["Where is the folder?"], ["Got it"] * 3])
def test_rain_that_is_told_of_adds_what_is_marked_for_it(alex, clinic, before):
    alex.call("update_kit", kit="the clinic", add=["the hat"], when="rain")
    told = talk(alex, "I'm off to the clinic", *before, "It's raining")[1]
    assert told.startswith("Given what you said, I added the hat.")
    assert talk(alex, "Carry on getting ready", "It's cold")[1].startswith("The kit has nothing")
    assert "added" in alex.call("get_ready", result="repeat").data.marks
    assert talk(alex, "It's raining")[0] == []


@pytest.mark.parametrize(
    ("said", "start", "end"),
    [
        (["Book the sander for 2 days", "Saturday"], SATURDAY, SUNDAY),
        (["Book the sander for Sunday for 3 hours", "2"], f"{SUNDAY}T14:00", f"{SUNDAY}T17:00"),
        (
            ["Book the sander for Friday", "Move my sander booking to Sunday for 3 hours", "10"],
            f"{SUNDAY}T10:00",
            f"{SUNDAY}T13:00",
        ),
        (
            ["Book the sander for Sunday at 2pm for an hour", "Move it to 5pm"],
            f"{SUNDAY}T17:00",
            f"{SUNDAY}T18:00",
        ),
    ],
)
def test_a_length_waits_for_its_start(alex, sander, said, start, end):
    [call], _speech = talk(alex, *said)
    assert call["reserve_item"]["starts_at"].startswith(start)
    assert call["reserve_item"]["due_at"].startswith(end)


@pytest.mark.parametrize(
    ("said", "asked"),
    [
        (["Book the sander for ages from Friday", "Yes"], "for that day only?"),
        (["Book the sander from Friday until Sunday", "No, I meant Monday"], "moving one?"),
        (["Book the sander for Saturday for 48 hours"], "From what time?"),
    ],
)
def test_a_time_that_is_unclear_is_asked_about(alex, sander, said, asked):
    calls, speech = talk(alex, *said)
    assert (calls, speech.endswith(asked)) == ([], True)


def test_who_has_booked_a_thing_is_answered_with_its_bookings(alex, sam, sander):
    book(sam, "the sander")
    assert talk(alex, "Have I booked the sander")[1] == "I have no such bookings."
    talk(alex, "Book the sander for Sunday")
    assert talk(alex, "Have I booked the sander")[1].startswith("1 booking: the sander, for you")
    assert talk(alex, "Who has booked the sander")[1].startswith("2 bookings")


@pytest.mark.parametrize("said", ["Move my drill booking to 23 May", "Cancel my drill booking"])
def test_a_booking_may_be_named_by_its_kind(alex, said):
    for name in ("the red drill", "the blue drill"):
        alex.put(name, "in the shed")
    [call], _speech = talk(alex, said)
    assert call["reserve_item"]["item_name"] == "drill"


@pytest.mark.parametrize(
    "said",
    [
        ["I'm off to the clinic and it's raining and cold"],
        ["It's cold, wet and dark, and I'm off to the clinic"],
        ["I'm off to the clinic", "It's cold and wet"],
    ],
)
def test_all_the_weather_in_one_breath_is_heard_and_the_step_is_given_once(alex, clinic, said):
    alex.call("update_kit", kit="the clinic", add=["the hat"], when="rain")
    alex.call("update_kit", kit="the clinic", add=["the folder"], when="cold")
    speech = talk(alex, *said)[1]
    assert (speech.count("added the folder"), speech.count("First")) == (1, 1)
    assert alex.call("get_ready", result="repeat").data.count == 4


def test_a_trip_with_words_left_over_is_not_understood(alex, clinic):
    assert talk(alex, "Where is the hat?", "I'm off to the clinic and it's blowing a gale")[0] == []
