"""A name as a noun phrase: the words that count, and which of them is the head noun."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple

from items.naming.lexicon import word_set
from items.naming.numerals import is_numeral, with_numerals
from items.naming.plurals import singular
from items.naming.words import tokenise

COUNTERS = word_set("pair pairs set sets bunch bunches couple deck decks")
_DETERMINERS = word_set("the an my our some")
LINKS = word_set("of to for with from without")
# These also sit inside compounds ("plug in charger"), so they link only before a determiner.
_SOMETIMES_LINKS = word_set("in on at by under near about")
_PREPOSITIONS = LINKS | _SOMETIMES_LINKS
_CODES = word_set("aaa aaaa iii vii viii xxxl hdmi sdhc sdxc dslr")
_INITIALISM = re.compile(r"[^aeiouy]{3}")
# These follow the head noun: "AirPods Pro", "hearing aid left", "remote control".
_TRAILERS = word_set("pro max mini plus lite ultra left right spare")
_TRAILING_PAIRS = {("remote", "control"), ("macbook", "air"), ("ipad", "air")}
_SHORT_NOUNS = word_set("ax ox id pc tv cd dvd vcr gps pj bbq")


class Word(NamedTuple):
    base: str
    heard: str
    links: bool = False

    @property
    def is_code(self) -> bool:
        """A number, unit, size or initialism: any change in it makes another thing."""
        base = self.base
        if is_numeral(base) or base in _CODES:
            return True
        return base.isascii() and (len(base) <= 2 or bool(_INITIALISM.fullmatch(self.heard)))


@dataclass(frozen=True)
class Phrase:
    words: tuple[Word, ...]

    @cached_property
    def link_position(self) -> int:
        """Where "to the shed" begins in "key to the shed"; the end if nothing trails."""
        inner = range(1, len(self.words) - 1)
        return next((index for index in inner if self.words[index].links), len(self.words))

    @cached_property
    def head_position(self) -> int:
        """The last word before any link, codes aside: "vitamin" in "vitamin D 3"."""
        end = self.link_position
        return next((index for index in reversed(range(end)) if self._is_noun(index)), end - 1)

    def _is_noun(self, index: int) -> bool:
        word = self.words[index]
        previous = self.words[index - 1].base if index else ""
        if word.base in _TRAILERS or (previous, word.base) in _TRAILING_PAIRS:
            return False
        return not word.is_code or word.base in _SHORT_NOUNS

    @cached_property
    def head(self) -> Word:
        return self.words[self.head_position]

    @cached_property
    def modifiers(self) -> list[Word]:
        return [
            word
            for index, word in enumerate(self.words)
            if index != self.head_position
            and word.base != "and"
            and (not word.links or word.base == "without")
        ]

    @property
    def contents(self) -> "Phrase | None":
        """The nails of "box of nails"."""
        link = self.link_position
        is_of = link < len(self.words) and self.words[link].base == "of"
        return Phrase(self.words[link + 1 :]) if is_of else None


@lru_cache(maxsize=4096)
def parse(name: str) -> Phrase:
    tokens = _without_counters(with_numerals(tokenise(name)))
    words: list[Word] = []
    for index, (token, following) in enumerate(pairwise([*tokens, ""])):
        previous = tokens[index - 1] if index else ""
        if _is_filler(token, previous, following, leading=not words):
            continue
        before_determiner = following in _DETERMINERS or following == "a"
        links = token in LINKS or (token in _SOMETIMES_LINKS and before_determiner)
        words.append(Word(singular(token, after=previous), token, links))
    return Phrase(tuple(words))


def _is_filler(token: str, previous: str, following: str, *, leading: bool) -> bool:
    if token == "a":
        return (previous in _PREPOSITIONS and bool(following)) or (leading and not following)
    return token == "the" or (token in _DETERMINERS and (leading or previous in _PREPOSITIONS))


def _without_counters(tokens: list[str]) -> list[str]:
    kept: list[str] = []
    for token in tokens:
        if token == "of" and kept and kept[-1] in COUNTERS:
            kept.pop()
        else:
            kept.append(token)
    return kept
