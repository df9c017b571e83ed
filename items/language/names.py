"""A thing's name: its words, and the key, head nouns and spelling that are stored."""

import hashlib
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from itertools import groupby, pairwise
from string import ascii_lowercase
from typing import NamedTuple

from access.folding import fold_letters
from items.language import ENGLISH, Language, active_language, cached_by_language, language_for
from items.language.lexicon import lexicon_of, spelling
from items.language.nominals import Nominal, nominal_of

MAX_KEY_LENGTH = 600
_SENTENCE_END = " .,;:!?…。！？"
_INITIALS = re.compile(r"(?<![^\W\d_])[^\W\d_]\. ?[^\W\d_]$")

# An index entry has a size limit, and no slip is recognised in a word this long.
_MAX_LETTERS = 100
_LETTERS = frozenset(ascii_lowercase)
# Most names are like this, and nothing in them is rewritten or joined.
_PLAIN_WORDS = re.compile(r"[a-z]{2,}(?: [a-z]{2,})*")


class Word(NamedTuple):
    base: str
    heard: str
    language: Language
    links: bool = False
    #: It stands for a word of another language, so its own sound and spelling mean nothing.
    is_glossed: bool = False

    @property
    def is_code(self) -> bool:
        """A number, unit, size or initialism: any change in it makes another thing."""
        base = self.base
        if is_numeral(base) or base in self.language.names.CODES:
            return True
        return base.isascii() and (
            len(base) <= 2 or bool(self.language.names.INITIALISM.fullmatch(self.heard))
        )

    @property
    def only_joins(self) -> bool:
        """True of "and" and "for", but not of "without", which changes what is meant."""
        return self.base == self.language.names.AND or (
            self.links and self.base != self.language.names.WITHOUT
        )


@dataclass(frozen=True, eq=False)
class Phrase:
    """A name as a noun phrase: the words that count, and which of them is the head noun."""

    words: tuple[Word, ...]
    language: Language
    #: The name as it was given, or its gloss.
    text: str
    #: What it is the gloss of, if the name was not English.
    original: Nominal | None = None

    @cached_property
    def key(self) -> str:
        return key_of(self.words)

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
        if (
            word.base in self.language.names.TRAILERS
            or f"{previous} {word.base}" in self.language.names.TRAILING_PAIRS
        ):
            return False
        return not word.is_code or word.base in self.language.names.SHORT_NOUNS

    @cached_property
    def head(self) -> Word:
        return self.words[self.head_position]

    @cached_property
    def modifiers(self) -> list[Word]:
        return [
            word
            for index, word in enumerate(self.words)
            if index != self.head_position and not word.only_joins
        ]

    @property
    def contents(self) -> "Phrase | None":
        """The nails of "box of nails"."""
        link = self.link_position
        is_of = link < len(self.words) and self.words[link].base == self.language.names.OF
        return replace(self, words=self.words[link + 1 :]) if is_of else None


def parse(name: str, language: Language | None = None) -> Phrase:
    return _parse(name, language or active_language())


@lru_cache(maxsize=4096)
def _parse(name: str, language: Language) -> Phrase:
    if language.code != ENGLISH:
        nominal = nominal_of(name, language)
        return glossed(nominal.gloss() if nominal else "", nominal)
    tokens = _without_counters(language.numbers.with_numerals(tokenise(name, language)), language)
    words: list[Word] = []
    for index, (token, following) in enumerate(pairwise([*tokens, ""])):
        previous = tokens[index - 1] if index else ""
        if _is_filler(token, previous, following, language, leading=not words):
            continue
        before_determiner = (
            following in language.names.NAME_DETERMINERS
            or following in language.names.LETTER_ARTICLES
        )
        links = token in language.names.LINKS or (
            token in language.names.SOMETIMES_LINKS and before_determiner
        )
        words.append(Word(language.grammar.singular(token, after=previous), token, language, links))
    return Phrase(tuple(words), language, name)


def glossed(gloss: str, original: Nominal | None) -> Phrase:
    phrase = as_written(gloss)
    words = tuple(word._replace(is_glossed=True) for word in phrase.words)
    return replace(phrase, words=words, original=original)


def as_written(name: str) -> Phrase:
    """Its words as they stand, with nothing translated."""
    return _parse(name, language_for(ENGLISH))


def fold(name: str) -> str:
    """The key that equal names share, or "" if no name is left."""
    return parse(name).key


def written_key(name: str) -> str:
    return as_written(name).key


@cached_by_language
def openers() -> list[str]:
    """The written keys of the articles and possessives with which one names a thing."""
    kinds = lexicon_of(active_language()).determiners.items()
    return sorted({written_key(word) for word, kind in kinds if kind in ("the", "a", "my", "our")})


def language_of_name(name: str, said_in: str) -> Language:
    """An English name that starts with one of the speaker's own articles was never English."""
    language = active_language()
    if said_in == ENGLISH != language.code:
        first, _, rest = name.partition(" ")
        if rest and spelling(first, language) in lexicon_of(language).determiners:
            return language
    return language_for(said_in)


def is_same_name(said: str, saved: str, saved_in: str) -> bool:
    """By their keys, or by their very words. Quotation marks ask for the latter."""
    language = language_of_name(saved, saved_in)
    is_spelt_alike = written_key(said) == written_key(saved)
    if language != active_language() and said[0] == said[-1] == '"':
        return is_spelt_alike
    one, other = parse(said), parse(saved, language)
    if one.key == other.key or language == active_language():
        return one.key == other.key
    are_false_friends = all(map(_is_everyday, (one, other))) and not (
        {sense.key for sense in senses(one)} & {sense.key for sense in senses(other)}
    )
    return is_spelt_alike and not are_false_friends


def _is_everyday(phrase: Phrase) -> bool:
    if phrase.original:
        return phrase.original.is_known
    return all(word.base in phrase.language.dictionary for word in phrase.words)


@lru_cache(maxsize=1024)
def senses(phrase: Phrase) -> tuple[Phrase, ...]:
    """What a name may mean, in the concepts that all languages share."""
    nominal = phrase.original or nominal_of(phrase.text, phrase.language)
    found = (glossed(sense, nominal) for sense in (nominal.senses() if nominal else ()))
    return tuple(sense for sense in (*found, phrase) if sense.words)


def display_name(spoken: str) -> str:
    """The name as given, without stray space, a leading article or closing punctuation."""
    tidy = " ".join(spoken.split())
    name = tidy.rstrip(_SENTENCE_END)
    if _INITIALS.search(name) and tidy[len(name) :].startswith("."):
        name += "."
    return active_language().grammar.without_article(name)


def heads_of(name: str) -> str:
    """The stored spellings of a name's head nouns: "box nail nails" for "box of nails"."""
    phrase = parse(name)
    spellings = head_spellings(phrase)
    if phrase.original:
        others = (*senses(phrase), as_written(phrase.original.head.text))
        spellings += [head for other in others for head in head_spellings(other)]
    return " ".join(dict.fromkeys(spellings))


def head_spellings(phrase: Phrase) -> list[str]:
    forms = (form for head in head_nouns(phrase) for form in (head.base, head.heard))
    return list(dict.fromkeys(form[:_MAX_LETTERS] for form in forms))


def head_nouns(phrase: Phrase) -> list[Word]:
    if not phrase.words:
        return []
    readings = (phrase, with_head_parted(phrase), phrase.contents)
    return list(dict.fromkeys(reading.head for reading in readings if reading))


def is_plural(name: str) -> bool:
    phrase = parse(name)
    if phrase.original:
        return bool(phrase.original.is_plural)
    return bool(phrase.words) and phrase.language.grammar.takes_a_plural_verb(phrase)


def may_be_plural(name: str) -> bool:
    """Also true of "Schlüssel", which is spelt the same either way."""
    original = parse(name).original
    return original.is_plural is not False if original else is_plural(name)


def is_numeral(token: str) -> bool:
    return "0" <= token[:1] <= "9"


def distinction_of(word: Word) -> str | None:
    """How the word tells a thing from its twin: by number, code, side, colour or time."""
    if word.base in word.language.names.CODE_SIGNS:
        return "code"
    if is_numeral(word.base):
        return "number"
    return word.language.names.DISTINGUISHING.get(word.base) or (
        "code" if word.is_code and not word.links else None
    )


def says_spare(phrase: Phrase) -> bool:
    return any(
        (
            word in phrase.language.names.SPARES
            and following not in phrase.language.names.NOT_A_SPARE
        )
        or f"{word} {following}" in phrase.language.names.SPARE_PAIRS
        for word, following in pairwise([*(word.base for word in phrase.words), ""])
    )


def with_head_parted(phrase: Phrase) -> Phrase:
    """Turns "old stepladder" into "old step ladder". Any other phrase is returned itself."""
    parts = _compound_parts(phrase.language).get(phrase.head.base)
    if parts is None:
        return phrase
    head = phrase.head_position
    return replace(phrase, words=phrase.words[:head] + parts + phrase.words[head + 1 :])


@cache
def _compound_parts(language: Language) -> dict[str, tuple[Word, ...]]:
    return {
        parse(name.replace("-", ""), language).head.base: parse(
            name.replace("-", " "), language
        ).words
        for name in language.names.COMPOUNDS
    }


def key_of(words: Sequence[Word]) -> str:
    parts: list[str] = []
    for index, word in enumerate(words):
        if parts and _stands_apart(word, parts[-1], is_last=index == len(words) - 1):
            parts.append(" ")
        parts.append(word.base)
    key = "".join(parts)
    if len(key) <= MAX_KEY_LENGTH:
        return key
    digest = hashlib.sha256(key.encode()).hexdigest()
    return key[: MAX_KEY_LENGTH - len(digest)] + digest


def _stands_apart(word: Word, previous: str, *, is_last: bool) -> bool:
    """Spaces go, except where that would turn "2 4" into 24, or "tub E" into a tube."""
    if is_numeral(previous):
        return is_numeral(word.base)
    is_label = (
        is_last and word.base in _LETTERS and word.base not in word.language.names.JOINED_LETTERS
    )
    return is_label and previous not in word.language.names.JOINED_TO_A_LETTER


def tokenise(name: str, language: Language) -> list[str]:
    text = language.grammar.without_letter_article(fold_letters(name))
    if _PLAIN_WORDS.fullmatch(text):
        return text.split()
    for pattern, replacement in language.names.REWRITES:
        text = pattern.sub(replacement, text)
    return _join_spelled_letters(language.names.TOKEN.findall("".join(map(_spaced, text))))


def _spaced(char: str) -> str:
    if char.isalnum() or char in "./":
        return char
    category = unicodedata.category(char)
    if category[0] == "M":
        return char
    return f" {char} " if category in {"So", "Sc"} else " "


def _join_spelled_letters(tokens: list[str]) -> list[str]:
    joined: list[str] = []
    for is_letter, group in groupby(tokens, key=lambda token: token in _LETTERS):
        run = list(group)
        joined.extend(["".join(run)] if is_letter else run)
    return joined


def _is_filler(
    token: str, previous: str, following: str, language: Language, *, leading: bool
) -> bool:
    if token in language.names.LETTER_ARTICLES:
        return (previous in language.names.ALL_LINKS and bool(following)) or (
            leading and not following
        )
    return token in language.names.DEFINITE_ARTICLES or (
        token in language.names.NAME_DETERMINERS
        and (leading or previous in language.names.ALL_LINKS)
    )


def _without_counters(tokens: list[str], language: Language) -> list[str]:
    kept: list[str] = []
    for token in tokens:
        if token == language.names.OF and kept and kept[-1] in language.names.COUNTERS:
            kept.pop()
        else:
            kept.append(token)
    return kept
