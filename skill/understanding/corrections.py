"""Works out which part of a call "no, I meant..." replaces."""

from typing import Any

from items.places.vocabulary import LANDMARKS
from skill.understanding import nouns, places
from skill.understanding.context import Context
from skill.understanding.meaning import SIGHTINGS, Act, Meaning
from skill.understanding.nouns import Standing
from skill.understanding.numbers import read_number
from skill.understanding.persons import read_person
from skill.understanding.state import ToolCall
from skill.understanding.times import read_when
from skill.understanding.words import Words, keys, plain, spelled, split


def corrected(call: ToolCall, meaning: Meaning, context: Context) -> ToolCall | None:
    if call.is_care or call.text("event_type") == "undone":
        return None
    said, wrong = split(meaning.place or ""), split(meaning.arguments.get("wrong", ""))
    old = split(call.text("location") or "")
    if old and keys(said)[-1:] == ["one"]:
        said = said[:-1] + old[-1:]  # "The bottom one" is a drawer too.
    change = _change(call, said, wrong, context) if said else None
    if due := meaning.arguments.get("due_at"):
        change = {"due_at": due} if call.text("event_type") == "checked_out" else None
    private = meaning.arguments.get("private") or call.arguments.get("private")
    return call.given(confirmed=False, private=private, **change) if change else None


def _change(call: ToolCall, said: Words, wrong: Words, context: Context) -> dict[str, Any] | None:
    if count := read_number(keys(said)):
        return {"quantity": count} if "quantity" in call.arguments else None
    if call.text("event_type") == "checked_out" or call.text("holder_id"):
        if due := read_when(said, context):
            return {"due_at": due}
        if person := read_person(said[plain(said[:1]) == "to" :], context):
            return {"lender" if call.text("lender") else "holder_id": person}
    name, has_preposition = call.text("item_name"), places.place_noun(said) != said
    standing = nouns.read_items(said, context)[1]
    takes_a_place = call.text("location") or call.text("event_type") in (*SIGHTINGS, Act.HOME_SET)
    if wrong and name:
        is_a_thing = keys(wrong)[-1] in keys(split(name))
    else:
        # "The soap dish" is a place, though a dish is a thing too.
        is_known = standing >= Standing.OWNED or nouns.is_known_thing(said)
        is_alike = name and keys(said)[-1] == keys(split(name) or said)[-1]
        holds = nouns.could_hold(said) and not nouns.head_is_in(said, LANDMARKS)
        # After "my keys in the bowl", "my wallet" is worded like the thing and unlike the place.
        place = places.place_noun(split(call.text("location") or ""))
        echoes_it = keys(said[:1]) == keys(split(name or "")[:1]) != keys(place[:1])
        is_a_thing = bool(is_alike or (is_known and (echoes_it or not holds)))
    if takes_a_place and (has_preposition or not (is_a_thing and name)):
        is_a_place = places.standing_of(said, context) >= Standing.DEFINITE
        return {"location": spelled(said)} if is_a_place else None
    is_a_name = name and not has_preposition and standing >= Standing.DEFINITE
    return {"item_name": spelled(said)} if is_a_name else None
