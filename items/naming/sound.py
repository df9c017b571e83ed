"""Whether a recogniser could have made one name of another: "night flight" of "night light".

It splits and joins words as it pleases, so the phrase is judged whole.
"""

import re
from collections.abc import Sequence
from functools import lru_cache

from jellyfish import metaphone
from rapidfuzz.fuzz import ratio

from items.naming.keys import fold
from items.naming.medicines import is_medicine
from items.naming.phrase import Word, parse
from items.naming.spelling import are_false_plurals, is_known
from items.naming.thesaurus import household

#: Keys that are spelt less alike than this are not worth sounding out.
LOOSEST_SPELLING = 40
_OWNER = re.compile(r"(\w+)['’]s\b")
_WHOLE, _DIFFERING_PART = 65, 45
# Sounds that differ only in voicing, or that noise hides.
_CONFUSED = str.maketrans("BVJM0", "PFXNF", " HWY")


def sound_score(said: str, saved: str) -> float:
    """From 0 to 100, and 0 unless one may be a mishearing of the other."""
    one, other = parse(said).words, parse(saved).words
    whole = _alike(_spelt(one), _spelt(other))
    if whole < _WHOLE or _name_two_owners(said, saved):
        return 0
    mine = [word for word in one if word.base not in {w.base for w in other}]
    theirs = [word for word in other if word.base not in {w.base for w in one}]
    # Shared words must not carry it: "car keys" are not "house keys", nor a phone its charger.
    if not mine or not theirs or _alike(_spelt(mine), _spelt(theirs)) < _DIFFERING_PART:
        return 0
    return 0 if _are_two_things(mine, theirs, said, saved) else whole


def _are_two_things(mine: Sequence[Word], theirs: Sequence[Word], said: str, saved: str) -> bool:
    if all(any(is_medicine(word.base) for word in side) for side in (mine, theirs)):
        return True
    if len(mine) == len(theirs) == 1:
        one, other = mine[0], theirs[0]
        if are_false_plurals(one, other):
            return True
        # A mug is no rug, and water no watermelon.
        short, long = sorted((one.base, other.base), key=len)
        is_part = short in long and len(long) - len(short) > 2 and is_known(one) and is_known(other)
        is_brief = len(parse(said).words) <= 2
        if is_part or (is_brief and _is_thing(one.base) and _is_thing(other.base)):
            return True
    return _is_thing(fold(said)) and _is_thing(fold(saved))


def _name_two_owners(said: str, saved: str) -> bool:
    mine, theirs = (_OWNER.findall(name.lower()) for name in (said, saved))
    return bool(mine and theirs) and mine != theirs


def _is_thing(key: str) -> bool:
    return key in household().called


def _spelt(words: Sequence[Word]) -> str:
    return " ".join(word.heard for word in words)


def _alike(one: str, other: str) -> float:
    letters = ratio(one.replace(" ", ""), other.replace(" ", ""))
    return (letters + ratio(_sounds(one), _sounds(other))) / 2 if one.isascii() else 0


@lru_cache(maxsize=1024)
def _sounds(words: str) -> str:
    return metaphone(words).translate(_CONFUSED)
