import pytest

from skill.understanding import State, hear
from skill.understanding.state import Search
from tests.skill.understanding.support import CONTEXT, calls


@pytest.mark.parametrize(
    ("name", "place"),
    [
        ("keys", "on the hook"),
        ("my reading glasses", "on the kitchen table"),
        ("Sam's drill", "in the shed"),
    ],
)
def test_a_known_thing_and_a_known_place_are_a_report(name, place):
    report = {"item_name": name, "event_type": "placed", "location": place}
    assert calls(f"{name} {place}") == [("record_item_event", report)]


@pytest.mark.parametrize(
    "utterance",
    [
        "keys on the hook?",
        "no keys on the hook",
        "keys not on the hook",
        "keys on the hook tomorrow",
        "hang coat on the hook",
        "chicken in the oven",
        "tv on in the bedroom",
        "phone on silent",
        "the drawer in the kitchen",
    ],
)
def test_these_are_not(utterance):
    assert calls(utterance) == []


def test_during_a_search_it_is_not_taken_for_a_report():
    assert hear("the coat on the hook", State(search=Search(item="keys")), CONTEXT).call is None
