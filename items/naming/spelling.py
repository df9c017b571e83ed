"""How close two single words are: one word misspelt or misheard, or two words."""

import re
from enum import IntEnum
from functools import lru_cache

from jellyfish import metaphone
from rapidfuzz.distance import OSA
from rapidfuzz.fuzz import ratio

from items.naming.lexicon import homophones, is_english
from items.naming.medicines import is_medicine
from items.naming.phrase import Word
from items.naming.plurals import is_other_thing

#: Words that are spelt less alike than this are close only if they are listed as homophones.
LOOSEST_RATIO = 55
_LONG_WORD = 8
_SAME_SOUNDS = [
    (re.compile(pattern), sound)
    for pattern, sound in [
        (r"ph", "f"),
        (r"c(?=[eiy])|z|^x", "s"),
        (r"ck|c(?!h)|q", "k"),
        (r"y", "i"),
        (r"([^aeiou])\1", r"\1"),
    ]
]
_DOUBLED = re.compile(r"(.)\1+")
_DERIVED = re.compile(r"(?<=...)(en|ed|ing|e|y)$")


class Closeness(IntEnum):
    DIFFERENT = 0
    SLIP = 1
    HOMOPHONE = 2
    SAME = 3


@lru_cache(maxsize=4096)
def closeness(one: Word, other: Word) -> Closeness:
    if one.base == other.base:
        return Closeness.SAME
    if {other.base, other.heard} & homophones_of(one):
        return Closeness.HOMOPHONE
    if (one.is_code and other.is_code) or not (one.base.isalpha() and other.base.isalpha()):
        return Closeness.DIFFERENT
    if one.heard == other.heard or are_false_plurals(one, other):
        return Closeness.DIFFERENT
    known = is_known(one) + is_known(other)
    if known == 2:
        return _between_real_words(one.base, other.base)
    forms = {(one.base, other.base), (one.heard, other.heard)}
    return max(_between_spellings(*pair, one_is_known=bool(known)) for pair in forms)


def homophones_of(word: Word) -> frozenset[str]:
    return homophones(word.base) | homophones(word.heard)


def is_known(word: Word) -> bool:
    return is_english(word.heard) or is_english(word.base)


def are_false_plurals(one: Word, other: Word) -> bool:
    return is_other_thing(one.base, other.base) or is_other_thing(other.base, one.base)


def share_a_stem(one: Word, other: Word) -> bool:
    """True of "wood" and "wooden", or "swim" and "swimming"."""
    first, second = (_undoubled(_DERIVED.sub("", word.base)) for word in (one, other))
    return first == second and is_known(one) and is_known(other) and not one.is_code


def _between_real_words(one: str, other: str) -> Closeness:
    """A mug is no rug: real words differ, but for classic confusions ("diary", "dairy")."""
    is_confusable = sorted(one) == sorted(other) or _undoubled(one) == _undoubled(other)
    is_slip = is_confusable and min(len(one), len(other)) >= 5 and OSA.distance(one, other) == 1
    return Closeness.SLIP if is_slip else Closeness.DIFFERENT


def _between_spellings(one: str, other: str, *, one_is_known: bool) -> Closeness:
    edits, length = OSA.distance(one, other), max(len(one), len(other))
    if min(len(one), len(other)) < 3:
        return Closeness.DIFFERENT
    if not (one + other).isascii():
        return Closeness.SLIP if edits == 1 and length >= 5 else Closeness.DIFFERENT
    if _respelled(one) == _respelled(other):
        return Closeness.HOMOPHONE
    # Two unknown words may be two brands or two medicines, in which every vowel counts.
    is_everyday = one_is_known and not (is_medicine(one) and is_medicine(other))
    if _outline(one) == _outline(other) and ratio(one, other) >= LOOSEST_RATIO:
        if is_everyday:
            return Closeness.HOMOPHONE
        if edits <= 2:
            return Closeness.SLIP
    is_short_slip = one_is_known and (one[0] == other[0] or sorted(one) == sorted(other))
    if edits == 1 and (length >= 4 or is_short_slip):
        return Closeness.SLIP
    if edits == 2 and is_everyday and length >= _LONG_WORD and one[0] == other[0]:
        return Closeness.SLIP
    return Closeness.DIFFERENT


@lru_cache(maxsize=1024)
def _respelled(word: str) -> str:
    for pattern, sound in _SAME_SOUNDS:
        word = pattern.sub(sound, word)
    return word


@lru_cache(maxsize=1024)
def _outline(word: str) -> tuple[str, str, bool]:
    """The consonant sounds, and the vowels that Metaphone drops but a listener would not."""
    first_vowel = next((letter for letter in word.replace("y", "i") if letter in "aeiou"), "")
    return _undoubled(metaphone(word)), first_vowel, word.endswith(("o", "ow"))


def _undoubled(word: str) -> str:
    return _DOUBLED.sub(r"\1", word)
