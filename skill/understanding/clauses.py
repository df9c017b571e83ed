"""Joins clauses that say one thing between them, as in "I took the mug and put it in the sink"."""

import re
from dataclasses import replace

from skill.understanding.meaning import FINDING, REPORTS, SIGHTINGS, THEM, Act, Meaning
from skill.understanding.nouns import could_hold
from skill.understanding.places import place_noun
from skill.understanding.words import spelled, split

_POINTER = re.compile(r"(in|into|inside|on|onto|under)(?: of)? (?:it|there)|(inside)|there", re.I)
_SMALL_TALK = frozenset({Act.FILLER, Act.THANKS})
_REPLIES = frozenset({Act.YES, Act.NO, Act.UNSURE, Act.CANCEL, Act.REPEAT})


def merged(meanings: list[Meaning]) -> list[Meaning]:
    result: list[Meaning] = []
    for meaning in [one for one in meanings if one.act not in _SMALL_TALK] or meanings[-1:]:
        if meaning.act == Act.PRIVATE and meaning.items in ((), (THEM,)):
            result = [replace(one, private=one.act in REPORTS) for one in result]
        while result and (joined := _joined(result[-1], meaning)):
            result.pop()
            meaning = joined
        result.append(meaning)
    return [meaning for meaning in result if meaning.act != Act.HANDLED]


def _joined(first: Meaning, second: Meaning) -> Meaning | None:
    if first.act == Act.HANDLED and (place := _pointed_to(first, second)):
        items = first.items if second.refers_back and first.items else second.items
        return replace(second, items=items, place=place)
    if second.act == Act.CORRECT and first.act in REPORTS and first.place:
        return replace(first, place=second.place)
    if first.act in REPORTS and second.act in (Act.UNDO, Act.CANCEL) and not second.items:
        return Meaning(Act.CANCEL)
    if first.act == Act.UNSURE and second.act in REPORTS:
        return first
    if first.act == Act.NO and second.act in SIGHTINGS:
        return replace(second, is_correction=True)
    if first.act in _REPLIES and second.act in _REPLIES:
        return first if second.act == Act.YES else second
    if first.act in _REPLIES:
        # "Yes, and where's my hat?" is two things; "yes, forget it" and "no, next" are one.
        return None if first.act == Act.YES and not second.refers_back else second
    if second.act == Act.HANDLED and first.act in SIGHTINGS and second.refers_back:
        return first
    if _was_looked_in(first, second):
        return second
    if not (second.refers_back or second.items == first.items):
        return None
    items = first.items if second.refers_back and first.items else second.items
    return _about_one_thing(first, replace(second, items=items))


def _pointed_to(first: Meaning, second: Meaning) -> str | None:
    """The safe, in "I opened the safe and put my watch in it"."""
    pointer = _POINTER.fullmatch(second.place or "") if second.act in SIGHTINGS else None
    opened = first.items[0] if not (first.refers_back or second.refers_back) else None
    target = first.place or opened
    if not (pointer and target and could_hold(split(target))):
        return None
    noun = spelled(place_noun(split(target)))
    return f"{pointer[1] or pointer[2] or ''} {noun}".strip()


def _was_looked_in(first: Meaning, second: Meaning) -> bool:
    """In "I unlocked the shed and it was on the bench", "it" is not the shed."""
    is_moved_aside = first.act == Act.HANDLED or (first.act == Act.PLACED and not first.place)
    if not (is_moved_aside and second.act in (Act.FOUND, Act.NOT_THERE)):
        return False
    return not second.place or any(could_hold(split(name)) for name in first.items)


def _about_one_thing(first: Meaning, second: Meaning) -> Meaning | None:
    if first.act == Act.HANDLED and second.act not in _REPLIES:
        return replace(second, occurred_at=second.occurred_at or first.occurred_at)
    if first.act in (Act.TOOK, Act.NOT_THERE, *SIGHTINGS) and second.act in SIGHTINGS:
        return replace(
            second,
            act=Act.FOUND if first.act in (Act.FOUND, Act.NOT_THERE) else second.act,
            place=second.place or (first.place if first.act in SIGHTINGS else None),
            occurred_at=second.occurred_at
            or (first.occurred_at if first.act == Act.TOOK else None),
        )
    if first.act in REPORTS and second.act == Act.PRIVATE:
        return replace(first, private=True)
    if first.act == Act.NOT_THERE and second.act in (Act.NEXT, Act.NOT_THERE, *FINDING):
        return replace(first, items=second.items)
    if first.act == Act.PLACED and not first.place and second.act in FINDING:
        return second
    if first.act in FINDING and second.act == Act.NOT_THERE:
        return second
    if first.act in (Act.MARKED_MISSING, *FINDING) and second.act in FINDING:
        return second if first.act == Act.LOCATE else replace(second, act=Act.SEARCH)
    if first.act in FINDING and second.act in (Act.HELP, Act.MARKED_MISSING, Act.UNSURE):
        return replace(first, act=Act.SEARCH)
    return None
