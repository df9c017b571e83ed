"""Gives a bare place ("piano") the preposition and article that a person would use."""

import re
from itertools import takewhile

from items.places import vocabulary
from items.places.words import folded_words, is_possessive, stem

_CLAUSE_STARTS = vocabulary.PREPOSITIONS | {"next", "where", "that", "which", "and", "or", "i"}
_PREPOSITION_BY_NOUN = (
    (vocabulary.PEOPLE, "with"),
    (vocabulary.VENUES, "at"),
    (vocabulary.LANDMARKS, "by"),
    (vocabulary.SURFACES | {"top", "left", "right"}, "on"),
)
_NOUNS = vocabulary.ROOMS.union(*(kind for kind, _ in _PREPOSITION_BY_NOUN))
_STEP = re.compile(r"[,;:]| [-–—/>] ")
_COMPOUNDS = {
    "pill holder": "in",
    "cup holder": "in",
    "car park": "in",
    "ice tray": "in",
    "wood shop": "in",
    "machine shop": "in",
    "bird house": "in",
    "green house": "in",
    "front desk": "at",
    "post office": "at",
}


def with_preposition(place: str) -> str:
    words = folded_words(_outermost(place))
    if words[:2] == ["top", "of"]:
        return f"on {place}"
    if words[:2] in (["left", "of"], ["right", "of"]):
        return f"to the {place}"
    phrase = _first_noun_phrase(words)
    article = "the " if _needs_article(phrase) else ""
    return f"{_preposition(phrase)} {article}{place}"


def is_a_name(place: str) -> bool:
    """Whether a destination is one capitalised word that is no kind of place: "Pat"."""
    if not (place.isalpha() and place.istitle()):
        return False
    words = folded_words(place)
    return len(words) == 1 and _preposition(words) == "in" and words[0] not in vocabulary.ROOMS


def _outermost(place: str) -> str:
    """The garage of "garage, top shelf", but all of "small, low shelf"."""
    first = _STEP.split(place)[0]
    return first if any(stem(word) in _NOUNS for word in folded_words(first)[-1:]) else place


def _first_noun_phrase(words: list[str]) -> list[str]:
    phrase = [words[0], *takewhile(lambda word: word not in _CLAUSE_STARTS, words[1:])]
    return phrase[:-1] if len(phrase) > 1 and phrase[-1] in vocabulary.ADVERBS else phrase


def _is_label(word: str) -> bool:
    """The "3" of "shelf 3", or the "B" of "bay B"."""
    return len(word) == 1 or word in vocabulary.NUMBERS or any(char.isdigit() for char in word)


def _needs_article(phrase: list[str]) -> bool:
    if len(phrase) == 1 and phrase[0] in vocabulary.WITHOUT_ARTICLE:
        return False
    if phrase[0] in vocabulary.DETERMINERS or phrase == ["one"] or _is_label(phrase[-1]):
        return False
    owners = [stem(word) for word in phrase if is_possessive(word)]
    if not owners:
        return True
    return owners[0] in vocabulary.COMMON_OWNERS


def _preposition(phrase: list[str]) -> str:
    nouns = [word for word in phrase if not _is_label(word)] or phrase
    if is_possessive(nouns[-1]):
        return "at"
    if compound := _COMPOUNDS.get(" ".join(nouns[-2:])):
        return compound
    head = stem(nouns[-1])
    return next((word for kind, word in _PREPOSITION_BY_NOUN if head in kind), "in")
