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
from items.naming.meaning import is_thing, readings
from items.naming.medicines import is_medicine
from items.naming.numerals import is_numeral
from items.naming.phrase import Word, parse
from items.naming.spelling import are_false_plurals, is_known
from items.naming.thesaurus import household, wordnet

#: Keys that are spelt less alike than this are not worth sounding out.
LOOSEST_SPELLING = 40
_OWNER = re.compile(r"(\w+)['’]s\b")
# How alike the whole names must be, and the words in which they differ.
_LEAST, _LEAST_OF_PART = 72, 28
# A name that is no known thing has probably been garbled, and may be further off.
_IF_GARBLED = 6
# A recogniser mostly keeps a name's first sound, and its number of beats.
_SAME_START, _EACH_BEAT = 5, 4
_FILLERS = word_set("on in it up by at as is of")
# Sounds that differ only in voicing, or that noise hides.
_CONFUSED = str.maketrans("BVJM0", "PFXNF", " HWY")
_CONFUSED_LETTERS = str.maketrans("eiouybdgcqvzmj", "aaaaaptkkkfsnk", "h ")
_SPELLINGS = tuple(
    (re.compile(spelling), sound)
    for spelling, sound in (
        (r"(?<=\w\w[^aeiouyl ])e(?=s?\b)|gh", ""),
        ("ph", "f"),
        ("c(?=[eiy])", "s"),
        ("x", "ks"),
    )
)
_SILENT_ENDING = re.compile(r"(?:(?<=[^aeiouylscxzh])es?|(?<=[aeiou][lsc])e|(?<=[^td])ed)$")


def sound_score(said: str, saved: str) -> float:
    """From 0 to 100, and 0 unless one may be a mishearing of the other."""
    one, other = parse(said).words, parse(saved).words
    whole = _alike(_spelt(one), _spelt(other))
    merit = whole + _rhythm(_spelt(one), _spelt(other))
    if merit + _IF_GARBLED < _LEAST or _name_two_owners(said, saved):
        return 0
    is_garbled = _is_garbled(said) or _is_garbled(saved)
    if merit < _LEAST and not is_garbled:
        return 0
    mine = [word for word in one if word.base not in {w.base for w in other}]
    theirs = [word for word in other if word.base not in {w.base for w in one}]
    if not mine or not theirs or _are_two_things(mine, theirs, said, saved):
        return 0
    # Shared words must not carry it, "car keys" to "house keys", unless a word was drowned out.
    is_lost = is_garbled or any(word.heard in _FILLERS for word in (*mine, *theirs))
    return whole if is_lost or _alike(_spelt(mine), _spelt(theirs)) >= _LEAST_OF_PART else 0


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
        if is_part or (is_brief and is_thing(one.base) and is_thing(other.base)):
            return True
    return is_thing(fold(said)) and is_thing(fold(saved))


def _name_two_owners(said: str, saved: str) -> bool:
    mine, theirs = (_OWNER.findall(name.lower()) for name in (said, saved))
    return bool(mine and theirs) and mine != theirs


def _spelt(words: Sequence[Word]) -> str:
    return " ".join(word.heard for word in words)


def _alike(one: str, other: str) -> float:
    if not one.isascii():
        return 0
    letters = ratio(one.replace(" ", ""), other.replace(" ", ""))
    consonants = ratio(_consonants(one), _consonants(other))
    return 0.3 * letters + 0.3 * consonants + 0.4 * ratio(_outline(one), _outline(other))


def _rhythm(one: str, other: str) -> int:
    starts_alike = _outline(one)[:1] == _outline(other)[:1]
    return _SAME_START * starts_alike - _EACH_BEAT * abs(_beats(one) - _beats(other))


@lru_cache(maxsize=1024)
def _consonants(words: str) -> str:
    return metaphone(words).translate(_CONFUSED)


@lru_cache(maxsize=1024)
def _outline(words: str) -> str:
    """Its sounds with every vowel the same, so that "blouse" is unlike "pillowcase"."""
    for spelling, sound in _SPELLINGS:
        words = spelling.sub(sound, words)
    return re.sub(r"(.)\1+", r"\1", words.translate(_CONFUSED_LETTERS))


def _beats(words: str) -> int:
    spoken = (_SILENT_ENDING.sub("", word) for word in words.split())
    return sum(len(re.findall("[aeiouy]+", word)) or 1 for word in spoken)
