"""A saved name settles what is a thing, but only for those who may see it."""

import pytest

from skill.simulator.context import context_of
from skill.understanding import State, hear


def step(person, utterance):
    return hear(utterance, State(), context_of(person.member))


@pytest.mark.parametrize(
    ("name", "utterance"),
    [
        ("my tax file", "Where is my tax file?"),
        ("my bank card", "I've lost my bank card"),
        ("the parcel for Ruth", "Where's the parcel for Ruth?"),
    ],
)
def test_a_name_is_a_thing_once_it_is_saved(alex, name, utterance):
    assert not step(alex, utterance).is_understood
    alex.put(name, "on the desk")
    assert step(alex, utterance).call.text("item_name") == name


def test_a_hidden_name_is_heard_as_an_absent_one(alex, sam, kitchen):
    askers = [(sam, ""), (kitchen, ""), (kitchen, "This is Alex. "), (alex, "This is Sam. ")]

    def steps():
        return [step(person, f"{claim}Where is Alex's tax file?") for person, claim in askers]

    absent = steps()
    alex.put("my tax file", "on the desk")
    assert all(one.call for one in steps())
    alex.set_access("my tax file", "private")
    assert steps() == absent
    assert step(alex, "Where is my tax file?").call


def test_a_mishearing_of_a_saved_name_is_a_thing(alex):
    assert not step(alex, "Where is the night flight?").is_understood
    alex.put("the night light", "in the loft")
    assert step(alex, "Where is the night flight?").call.tool == "locate_item"
