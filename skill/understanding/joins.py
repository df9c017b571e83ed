"""Joins clauses that say one thing between them, as in "I took the mug and put it in the sink"."""

from dataclasses import replace

from skill.understanding.meaning import (
    ELSEWHERE,
    FINDING,
    REPLIES,
    REPORTS,
    SIGHTINGS,
    SMALL_TALK,
    THEM,
    Act,
    Meaning,
)
from skill.understanding.nouns import could_hold
from skill.understanding.words import split

_LOOKING_ON = frozenset({Act.NEXT, Act.NOT_THERE, Act.SKIP, Act.WAIT})
_PLACING = REPORTS | {Act.CORRECT}


def merged(meanings: list[Meaning]) -> list[Meaning]:
    result: list[Meaning] = []
    meanings = [one for one in meanings if one.act not in SMALL_TALK] or meanings[-1:]
    for meaning in _with_secrecy_last(meanings):
        if _hides(meaning) and meaning.refers_back and any(one.act in _PLACING for one in result):
            # The place is never saved shared, not even until the question has been answered.
            first = 0 if meaning.items in ((), (THEM,)) else len(result) - 1
            result[first:] = [one.given(private=one.act in _PLACING) for one in result[first:]]
            if meaning.arguments["visibility"] == "private":
                continue
        while result and (joined := _joined(result[-1], meaning)):
            result.pop()
            meaning = joined
        result.append(meaning)
    return result


def _hides(meaning: Meaning) -> bool:
    return meaning.act == Act.ACCESS and meaning.arguments["visibility"] != "shared"


def _with_secrecy_last(meanings: list[Meaning]) -> list[Meaning]:
    """ "Don't tell Sam, but..." is about the report that follows it."""
    if len(meanings) < 2 or not (_hides(meanings[0]) and meanings[1].act in REPORTS):
        return meanings
    secrecy, report, *rest = meanings
    if not (secrecy.refers_back or report.refers_back or secrecy.items == report.items):
        return meanings
    items = secrecy.items if report.refers_back and secrecy.items else report.items
    return [replace(report, items=items), *rest, replace(secrecy, items=())]


def _joined(first: Meaning, second: Meaning) -> Meaning | None:
    if second.act == Act.CORRECT and first.act in REPORTS | FINDING | {Act.CORRECT}:
        return None if first.act != Act.CORRECT else second
    if first.act in REPORTS and second.act in (Act.UNDO, Act.CANCEL) and not second.items:
        return Meaning(Act.CANCEL)
    if first.act in REPORTS and second.act in (Act.UNSURE, Act.NO):
        return replace(first, is_unsure=True)
    if first.act == Act.UNSURE and second.act in REPORTS:
        return replace(second, is_unsure=True)
    if (
        first.act in (Act.NO, Act.UNDO)
        and first.refers_back
        and second.act in (*SIGHTINGS, Act.CORRECT)
    ):
        is_undone_apart = first.act == Act.UNDO and not second.refers_back
        return None if is_undone_apart else replace(second, is_correction=True)
    if first.act == Act.NO and second.act == Act.WAIT:
        return Meaning(Act.UNSURE)
    if first.act in REPLIES and second.act in REPLIES:
        return first if second.act == Act.YES else second
    if first.act in REPLIES | {Act.WAIT, Act.HELP}:
        # "Yes, and where's my hat?" is two things; "yes, forget it" and "no, next" are one.
        if first.act == Act.CANCEL and second.act in (Act.SKIP, Act.WAIT):
            return first
        return None if first.act == Act.YES and not second.refers_back else second
    if second.act in (Act.YES, Act.WAIT) or (second.act == Act.NO and first.act in _LOOKING_ON):
        return first
    if first.act in _LOOKING_ON and second.act in (Act.CANCEL, Act.STOP_SEARCH):
        return second
    if first.act == Act.PLACED and not first.place and second.act in (Act.FOUND, Act.NOT_THERE):
        # "I moved the sofa and found it."
        return (
            second if not second.place or any(could_hold(split(n)) for n in first.items) else None
        )
    if not (second.refers_back or second.items == first.items):
        return None
    items = first.items if second.refers_back and first.items else second.items
    return _about_one_thing(first, replace(second, items=items))


def _about_one_thing(first: Meaning, second: Meaning) -> Meaning | None:
    was_taken = first.act == Act.CHECKED_OUT and first.arguments.get("holder_id") == "me"
    was_taken = was_taken and not first.arguments.get("lender")
    if second.act == Act.GONE and first.act in REPORTS | {Act.ADD_TASK}:
        return second  # "The suitcase broke, so I threw it out."
    if first.act == second.act == Act.CHECKED_OUT:
        return first.given(due_at=second.arguments.get("due_at") or first.arguments.get("due_at"))
    if first.act == Act.CHECKED_IN and second.act in (Act.CHECKED_IN, *SIGHTINGS):
        return first.given(location=second.place or first.place)
    if (
        was_taken or first.act in {Act.NOT_THERE, *SIGHTINGS, *FINDING}
    ) and second.act in SIGHTINGS:
        if first.act == Act.LOCATE:
            return None if second.is_unsure or second.act == Act.PLACED else second
        if first.act == Act.SEARCH and second.act == Act.FOUND and second.place:
            return first  # "I can't find it. It was on the table."
        act = Act.FOUND if first.act in (Act.FOUND, Act.NOT_THERE) else second.act
        return replace(second, act=act).given(
            location=second.place or (first.place if first.act in SIGHTINGS else None),
            occurred_at=second.arguments.get("occurred_at")
            or (was_taken and first.arguments.get("occurred_at")),
        )
    if first.act == Act.FOUND and second.act == Act.NOT_THERE and not first.place:
        return first.given(location=ELSEWHERE)
    if first.act in _LOOKING_ON and second.act in _LOOKING_ON | FINDING:
        return replace(first, items=second.items)
    if first.act in SIGHTINGS and second.act in (Act.SEARCH, Act.NOT_THERE, Act.MARKED_MISSING):
        return replace(second, act=Act.SEARCH, arguments={})
    if (first.act in FINDING and second.act == Act.NOT_THERE) or (
        first.act == Act.PLACED and not first.place and second.act in FINDING
    ):
        return second
    if first.act in (Act.MARKED_MISSING, *FINDING) and second.act in FINDING:
        return second if first.act == Act.LOCATE else replace(second, act=Act.SEARCH, arguments={})
    if first.act in FINDING and second.act in (Act.HELP, Act.MARKED_MISSING, Act.UNSURE):
        return replace(first, act=Act.SEARCH, arguments={})
    return None
