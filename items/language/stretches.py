"""Cuts a place into stretches, each a preposition and a noun phrase, by its language's lists."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from access.folding import fold_letters
from items.language import ENGLISH, Language, language_for
from items.language.lexicon import Token, lexicon_of, tokens_of
from items.language.nominals import OF, Nominal, listed_at, nominal_of

_LONGEST_RELATION = 5


class Stretch(NamedTuple):
    #: As it was said, and as a code. A set phrase has no noun, and its English for a code.
    preposition: str
    relation: str
    words: str
    nominal: Nominal | None
    #: Where it lies in the text.
    start: int
    end: int


def stretches_of(text: str, language: Language) -> list[Stretch]:
    """The text must have its contractions expanded."""
    ends = [0, *(at for one in language.places.SEPARATOR.finditer(text) for at in one.span())]
    clauses = zip(ends[::2], [*ends[1::2], len(text)], strict=True)
    tokens = tokens_of(language.places.SEPARATOR.sub(lambda s: " " * len(s[0]), text), language)
    if phrase := _set_phrase(tokens, language):
        return [Stretch("", phrase, text, None, 0, len(text))]
    return [
        stretch
        for start, end in clauses
        for stretch in _in_clause(text, [t for t in tokens if start <= t.start < end], language)
    ]


def _in_clause(text: str, tokens: Sequence[Token], language: Language) -> Iterator[Stretch]:
    starts, at, articles = {0: 0}, 0, lexicon_of(language).determiners
    while at < len(tokens):
        term, length = listed_at(tokens, at, language), _relation_length(tokens[at:], language)
        # After an article, "sobre" is an envelope.
        is_a_noun = term and (term.end - at > length or (at and tokens[at - 1].key in articles))
        if length and not is_a_noun:
            starts[at] = length
            at += length
        else:
            at = term.end if term else at + 1
    for start, end in zip(starts, [*list(starts)[1:], len(tokens)], strict=True):
        if own := tokens[start:end]:
            yield _stretch(text, own, starts[start], language)


def _stretch(text: str, tokens: Sequence[Token], length: int, language: Language) -> Stretch:
    start, end = tokens[0].start, tokens[-1].end
    preposition = text[start : tokens[length - 1].end] if length else ""
    words = text[start + len(preposition) : end].strip()
    nominal = nominal_of(words, language)
    code = language.places.RELATIONS.get(_folded(tokens[:length]), "")
    return Stretch(preposition, settled(code, nominal), words, nominal, start, end)


def settled(code: str, nominal: Nominal | None) -> str:
    """Of "in/on", the one that English would use for this noun."""
    usual, _, other = code.partition("/")
    if nominal is None or not other:
        return usual
    english = language_for(ENGLISH)
    noun = english.grammar.stem(nominal.head.concept.rpartition(" ")[2])
    is_other = {
        "on": noun in english.places.SURFACES,
        "with": nominal.is_a_person
        or noun in english.places.PEOPLE
        or nominal.head.key in nominal.language.places.THE_SAYER,
    }
    return other if is_other[other] else usual


def _relation_length(tokens: Sequence[Token], language: Language) -> int:
    relations = language.places.RELATIONS
    lengths = range(min(_LONGEST_RELATION, len(tokens) - 1), 0, -1)
    return next((n for n in lengths if relations.get(_folded(tokens[:n]), OF) != OF), 0)


def _set_phrase(tokens: Sequence[Token], language: Language) -> str:
    """The English for a whole place that is not said word by word, such as "zu Hause"."""
    said = _folded(tokens)
    phrases = language.syntax.SET_PHRASES.items()
    return next((name for name, ways in phrases if said in map(fold_letters, ways)), "")


def _folded(tokens: Sequence[Token]) -> str:
    return " ".join(fold_letters(token.text) for token in tokens)
