"""Whether a recogniser could have made one name of another: "night flight" of "night light".

It splits and joins words as it pleases, so the phrase is judged whole. Each sound is one letter:
"night" is "nYt". The vowels are a (hot), A (hat), @ (hut), e (bet), E (bait), i (bit), I (beet),
O (boat), u (book), U (boot), W (bout), Y (bite) and Q (boy). C, S, Z, T, D and N are as in chin,
shin, vision, thin, this and sing.
"""

import re
from collections.abc import Sequence
from functools import lru_cache

from rapidfuzz.fuzz import ratio

from items.language import Language
from items.language.meaning import is_thing, readings
from items.language.names import Phrase, Word, is_numeral
from items.language.spelling import are_false_plurals, is_known, is_medicine
from items.language.thesaurus import household, wordnet

VOWELS = "aA@eEiIOuUWYQ"

#: Keys that are spelt less alike than this are not worth sounding out.
LOOSEST_SPELLING = 35
# A pair's merit is how alike it sounds, from 0 to 100, with the points below added.
_LEAST_MERIT = 80
_LEAST_LIKENESS = 52
# Shared words must not carry it, "car keys" to "house keys", so the others count again.
_SHARE_OF_THE_REST = 0.25
# A recogniser mostly keeps a word's first sound, and a name's number of beats.
_SAME_START, _EACH_BEAT = 8, -2
# Words that name no known thing, or that are cut up differently, have probably been garbled.
_ENDS_IN_NO_THING, _NO_WORD_IS_A_THING, _CUT_DIFFERENTLY = 7, 10, 3


def _merging(groups: str) -> dict[int, str]:
    return str.maketrans({sound: group[0] for group in groups.split() for sound in group})


# Sounds that differ only in voicing or that noise hides, and then those of one manner.
_CONFUSED = _merging("iI eEA aO@W uU YQ pb td kg fvTD sz SZCj mnN lw")
_MANNERS = _merging(f"{VOWELS} pbtdkg fvTDh szSZCj mnN lrwy")


def sound_score(said: Phrase, saved: Phrase) -> float:
    """From 0 to 100, and 0 unless one may be a mishearing of the other."""
    if said.original or saved.original:
        return 0
    one, other = said.words, saved.words
    whole = _alike(_sounds(one), _sounds(other))
    if whole < _LEAST_LIKENESS or _name_two_owners(said, saved):
        return 0
    mine = tuple(word for word in one if word.base not in {w.base for w in other})
    theirs = tuple(word for word in other if word.base not in {w.base for w in one})
    is_garbled = _is_garbled(said) or _is_garbled(saved)
    if not (mine and theirs) or _are_two_things(mine, theirs, said, saved):
        return 0
    rest = _sounds(mine), _sounds(theirs)
    merit = (
        (1 - _SHARE_OF_THE_REST) * whole
        + _SHARE_OF_THE_REST * _alike(*rest)
        + _SAME_START * (rest[0][:1].translate(_CONFUSED) == rest[1][:1].translate(_CONFUSED))
        + _EACH_BEAT * abs(_beats(rest[0]) - _beats(rest[1]))
        + _ENDS_IN_NO_THING * is_garbled
        + _NO_WORD_IS_A_THING * _share_of_no_things([*mine, *theirs])
        + _CUT_DIFFERENTLY * (len(mine) != len(theirs))
    )
    return min(merit, 100) if merit >= _LEAST_MERIT else 0


def _is_garbled(name: Phrase) -> bool:
    """Whether it ends in no word for a thing."""
    tables = (household(name.language), wordnet(name.language))
    return not any(
        _is_listed(one.term, name.language) for table in tables for one in readings(table, name)
    )


def _share_of_no_things(words: Sequence[Word]) -> float:
    return sum(not _is_listed(word.base, word.language) for word in words) / len(words)


def _is_listed(key: str, language: Language) -> bool:
    return is_thing(key, language) or key in wordnet(language).called


def _are_two_things(
    mine: Sequence[Word], theirs: Sequence[Word], said: Phrase, saved: Phrase
) -> bool:
    if all(any(is_medicine(word.base, said.language) for word in side) for side in (mine, theirs)):
        return True
    # What goes with a number is its unit or sign.
    numbers = ({w.base for w in name.words if is_numeral(w.base)} for name in (said, saved))
    if set.intersection(*numbers) and all(map(is_known, [*mine, *theirs])):
        return True
    if len(mine) == len(theirs) == 1:
        one, other = mine[0], theirs[0]
        if are_false_plurals(one, other):
            return True
        # A mug is no rug, and water no watermelon.
        short, long = sorted((one.base, other.base), key=len)
        is_within = (
            short in long
            and len(long.removesuffix(said.language.grammar.PARTICIPLE_ENDING)) - len(short) > 2
        )
        is_part = is_within and is_known(one) and is_known(other)
        is_brief = len(said.words) <= 2
        if is_part or (
            is_brief and is_thing(one.base, said.language) and is_thing(other.base, said.language)
        ):
            return True
    return is_thing(said.key, said.language) and is_thing(saved.key, said.language)


def _name_two_owners(said: Phrase, saved: Phrase) -> bool:
    mine, theirs = (
        said.language.people.OWNER_IN_A_NAME.findall(name.text.lower()) for name in (said, saved)
    )
    return bool(mine and theirs) and mine != theirs


@lru_cache(maxsize=1024)
def _sounds(words: tuple[Word, ...]) -> str:
    """Nothing for another script. A sound that ends one word and begins the next is heard once."""
    sounds = "".join(word.language.sounds.sounds_of(word.heard) for word in words)
    return re.sub(r"(.)\1", r"\1", sounds) if sounds.isascii() else ""


def _alike(one: str, other: str) -> float:
    if not (one and other):
        return 0
    coarser = (ratio(one.translate(way), other.translate(way)) for way in (_CONFUSED, _MANNERS))
    return (ratio(one, other) + sum(coarser)) / 3


def _beats(sounds: str) -> int:
    return sum(sound in VOWELS for sound in sounds)
