"""Mends slips in the few words that ask for something to be found. Names are left alone."""

from dataclasses import replace
from functools import cache

from skill.understanding.vocabulary import GRAMMAR, MISHEARD
from skill.understanding.words import Words, keys

_BEFORE_A_NAME = GRAMMAR["own"] | {"the", "a"}


def respelled(words: Words) -> Words:
    """Only for an utterance that made no sense as written, since a slip may be a real word."""
    said = ["", *keys(words), ""]
    return tuple(
        replace(word, key=_meant(*said[index : index + 3])) for index, word in enumerate(words)
    )


def _meant(before: str, key: str, after: str) -> str:
    is_a_verb = key == "were" and after not in {"is", "are", "did"}
    return key if is_a_verb or before in _BEFORE_A_NAME else _slips().get(key, key)


@cache
def _slips() -> dict[str, str]:
    """Each word with a letter dropped, doubled or swapped with the next. The first is kept."""
    slips = {}
    for word in sorted(GRAMMAR["often_mistyped"]):
        for index in range(1, len(word)):
            start, letter, rest = word[:index], word[index], word[index + 1 :]
            for slip in (rest, letter * 2 + rest, rest[:1] + letter + rest[1:]):
                slips[start + slip] = word
    real = GRAMMAR["often_mistyped"] | GRAMMAR["never_mistyped"]
    return {slip: word for slip, word in slips.items() if slip not in real} | MISHEARD
