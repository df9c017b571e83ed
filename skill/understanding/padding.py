"""Peels wake words, politeness and times from the ends of a clause."""

from dataclasses import dataclass, replace
from functools import cache

from hassil import parse_sentence
from hassil.sample import sample_sentence

from skill.understanding.context import Context
from skill.understanding.times import read_due, read_past
from skill.understanding.vocabulary import GRAMMAR, PADDING
from skill.understanding.words import Words, plain

_LONGEST = 9


@dataclass(frozen=True)
class Peeled:
    words: Words
    occurred_at: str | None = None
    due_at: str | None = None
    private: bool = False


def peelings(words: Words, context: Context) -> list[Peeled]:
    """The clause with all its padding off; then, as that may be too much, with less off."""
    stages = openings(words, context)
    while shorter := _peel_end(stages[-1], context):
        stages.append(shorter)
    return stages[::-1]


def openings(words: Words, context: Context) -> list[Peeled]:
    """The whole clause; then with more and more of the padding at its start off."""
    stages = [Peeled(words)]
    while shorter := _peel_start(stages[-1], context):
        stages.append(shorter)
    return stages


def trimmed(words: Words, context: Context, *, keeps_times: bool = False) -> Words:
    stages = peelings(words, context)
    return next(one.words for one in stages if not keeps_times or one == Peeled(one.words))


def without_politeness(words: Words) -> Words:
    for size in (3, 2, 1):
        if len(words) > size and plain(words[-size:]) in _phrases("polite"):
            return words[:-size]
    return words


@cache
def _phrases(kind: str) -> frozenset[str]:
    sentences = map(parse_sentence, PADDING[kind])
    return frozenset(" ".join(text.split()) for one in sentences for text in sample_sentence(one))


def _peel_start(clause: Peeled, context: Context) -> Peeled | None:
    for size in range(min(_LONGEST, len(clause.words)), 0, -1):
        edge, rest = clause.words[:size], clause.words[size:]
        if peeled := _without(edge, replace(clause, words=rest), "before", context):
            return peeled
    return None


def _peel_end(clause: Peeled, context: Context) -> Peeled | None:
    for size in range(min(_LONGEST, len(clause.words)), 0, -1):
        edge, rest = clause.words[-size:], clause.words[:-size]
        if rest and rest[-1].key in GRAMMAR["own"] and not rest[-1].pause:
            continue  # "with my buddy"
        if peeled := _without(edge, replace(clause, words=rest), "after", context):
            return peeled
    return None


def _without(edge: Words, rest: Peeled, side: str, context: Context) -> Peeled | None:
    if plain(edge) in _phrases(side):
        return rest
    if not rest.words:
        return None
    if plain(edge) in _phrases("secret"):
        return replace(rest, private=True)
    if rest.due_at is None and (due := read_due(edge, context)):
        return replace(rest, due_at=due)
    if rest.occurred_at is None and (past := read_past(edge, context)) is not None:
        return replace(rest, occurred_at=past)
    return None
