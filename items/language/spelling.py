"""How close two single words are: one word misspelt or misheard, or two words."""

import re
from enum import IntEnum
from functools import lru_cache

from rapidfuzz.distance import OSA
from rapidfuzz.fuzz import ratio

from items.language import Language
from items.language.names import Word

#: Words that are spelt less alike than this are close only if they are listed as homophones.
LOOSEST_RATIO = 55
_LONG_WORD = 8
_DOUBLED = re.compile(r"(.)\1+")


class Closeness(IntEnum):
    DIFFERENT = 0
    SLIP = 1
    HOMOPHONE = 2
    SAME = 3


@lru_cache(maxsize=4096)
def closeness(one: Word, other: Word) -> Closeness:
    if one.base == other.base:
        return Closeness.SAME
    if one.is_glossed or other.is_glossed:
        # "Harina" is not misheard as "flor", nor is every slip of English sound safe in Spanish.
        plain = (word._replace(is_glossed=False) for word in (one, other))
        is_translated = is_known(one) and is_known(other)
        return Closeness.DIFFERENT if is_translated else min(closeness(*plain), Closeness.SLIP)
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
    return max(_between_spellings(*pair, one.language, one_is_known=bool(known)) for pair in forms)


def is_medicine(word: str, language: Language) -> bool:
    """Whether the word may name a medicine, for which a near name must never stand in."""
    return word in language.things.MEDICINES or (
        word not in language.dictionary and bool(language.things.MEDICINE_ENDING.search(word))
    )


def homophones_of(word: Word) -> frozenset[str]:
    return word.language.homophones(word.base) | word.language.homophones(word.heard)


def is_known(word: Word) -> bool:
    return word.heard in word.language.dictionary or word.base in word.language.dictionary


def are_false_plurals(one: Word, other: Word) -> bool:
    return one.language.grammar.is_other_thing(
        one.base, other.base
    ) or one.language.grammar.is_other_thing(other.base, one.base)


def share_a_stem(one: Word, other: Word) -> bool:
    """True of "wood" and "wooden", or "swim" and "swimming"."""
    first, second = (
        undoubled(one.language.grammar.DERIVED_ENDING.sub("", word.base)) for word in (one, other)
    )
    return first == second and is_known(one) and is_known(other) and not one.is_code


def _between_real_words(one: str, other: str) -> Closeness:
    """A mug is no rug: real words differ, but for classic confusions ("diary", "dairy")."""
    is_confusable = sorted(one) == sorted(other) or undoubled(one) == undoubled(other)
    is_slip = is_confusable and min(len(one), len(other)) >= 5 and OSA.distance(one, other) == 1
    return Closeness.SLIP if is_slip else Closeness.DIFFERENT


def _between_spellings(
    one: str, other: str, language: Language, *, one_is_known: bool
) -> Closeness:
    edits, length = OSA.distance(one, other), max(len(one), len(other))
    if min(len(one), len(other)) < 3:
        return Closeness.DIFFERENT
    if not (one + other).isascii():
        return Closeness.SLIP if edits == 1 and length >= 5 else Closeness.DIFFERENT
    if _respelled(one, language) == _respelled(other, language):
        return Closeness.HOMOPHONE
    # Two unknown words may be two brands or two medicines, in which every vowel counts.
    is_everyday = one_is_known and not (is_medicine(one, language) and is_medicine(other, language))
    if (
        language.sounds.sound_outline(one) == language.sounds.sound_outline(other)
        and ratio(one, other) >= LOOSEST_RATIO
    ):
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
def _respelled(word: str, language: Language) -> str:
    for pattern, sound in language.sounds.SAME_SOUNDS:
        word = pattern.sub(sound, word)
    return word


def undoubled(word: str) -> str:
    return _DOUBLED.sub(r"\1", word)
