"""Whether a recogniser could have made one name of another: "night flight" of "night light".

It splits and joins words as it pleases, so the phrase is judged whole.
"""

import re
from collections.abc import Sequence
from functools import lru_cache

from jellyfish import metaphone
from rapidfuzz.fuzz import ratio

from items.naming.keys import fold
from items.naming.lexicon import word_set
from items.naming.meaning import readings
from items.naming.medicines import is_medicine
from items.naming.numerals import is_numeral
from items.naming.phrase import Word, parse
from items.naming.spelling import are_false_plurals, is_known
from items.naming.thesaurus import household, wordnet

#: Keys that are spelt less alike than this are not worth sounding out.
LOOSEST_SPELLING = 40
_OWNER = re.compile(r"(\w+)['’]s\b")
# How alike the whole names must be, and the words in which they differ. A name that is no known
# thing has probably been garbled, and may be further off than one that makes sense.
_IF_GARBLED, _IF_SENSIBLE = (56, 35), (64, 42)
_FILLERS = word_set("on in it up by at as is of")
# Sounds that differ only in voicing, or that noise hides.
_CONFUSED = str.maketrans("BVJM0", "PFXNF", " HWY")


def sound_score(said: str, saved: str) -> float:
    """From 0 to 100, and 0 unless one may be a mishearing of the other."""
    one, other = parse(said).words, parse(saved).words
    whole = _alike(_spelt(one), _spelt(other))
    if whole < _IF_GARBLED[0]:
        return 0
    is_garbled = _is_garbled(said) or _is_garbled(saved)
    least, least_of_part = _IF_GARBLED if is_garbled else _IF_SENSIBLE
    if whole < least or _name_two_owners(said, saved):
        return 0
    mine = [word for word in one if word.base not in {w.base for w in other}]
    theirs = [word for word in other if word.base not in {w.base for w in one}]
    if not mine or not theirs or _are_two_things(mine, theirs, said, saved):
        return 0
    # Shared words must not carry it: "car keys" are not "house keys".
    if _alike(_spelt(mine), _spelt(theirs)) >= least_of_part:
        return whole
    is_one_word = len(mine) == len(theirs) == 1 and len(one) == len(other) > 1
    return whole if is_one_word and _is_lost(mine[0], theirs[0], shared=len(one) - 1) else 0


def _is_lost(one: Word, other: Word, *, shared: int) -> bool:
    """Whether a word was more likely drowned out, whatever it became, than meant."""
    if any(word.heard in _FILLERS for word in (one, other)):
        return True
    return shared >= 2 and not (_is_thing(one.base) and _is_thing(other.base))


def _is_garbled(name: str) -> bool:
    """Whether it ends in no word for a thing."""
    tables = (household(), wordnet())
    terms = {reading.term for table in tables for reading in readings(table, name)}
    return not any(term in table.called for table in tables for term in terms)


def _are_two_things(mine: Sequence[Word], theirs: Sequence[Word], said: str, saved: str) -> bool:
    if all(any(is_medicine(word.base) for word in side) for side in (mine, theirs)):
        return True
    # What goes with a number is its unit or sign.
    numbers = ({w.base for w in parse(name).words if is_numeral(w.base)} for name in (said, saved))
    if set.intersection(*numbers) and all(map(is_known, [*mine, *theirs])):
        return True
    if len(mine) == len(theirs) == 1:
        one, other = mine[0], theirs[0]
        if are_false_plurals(one, other):
            return True
        # A mug is no rug, and water no watermelon.
        short, long = sorted((one.base, other.base), key=len)
        is_within = long.startswith(short) or (short in long and len(long) - len(short) > 2)
        is_part = is_within and is_known(one) and is_known(other)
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
