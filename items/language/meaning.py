"""Whether names that are spelt differently may mean one thing: "telly remote", "TV clicker"."""

from collections.abc import Callable, Iterator, Sequence
from enum import IntEnum
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from items.language import ENGLISH, Language, language_for
from items.language.names import Phrase, Word, distinction_of, parse
from items.language.spelling import are_false_plurals, is_known, is_medicine
from items.language.thesaurus import Thesaurus, Thing, household, wordnet

_LONGEST_TERM = 4
_HARMLESS_KINDS = frozenset(
    {"colour", "side", "number", "code", "size", "material", "shape", "shade"}
)


class Relatedness(IntEnum):
    NONE = 0
    #: A kind of what was said: a hammer, for "tool".
    WIDER = 1
    #: Often taken for it: a mug, for "cup".
    RELATED = 2
    #: Another word for it, which may also mean something else, or says more or less.
    LOOSE_SYNONYM = 3
    SYNONYM = 4


class Reading(NamedTuple):
    """A name as a term for the thing, and its other words."""

    term: str
    rest: tuple[Word, ...]


def relatedness(said: Phrase, saved: Phrase) -> Relatedness:
    theirs = {word.base for word in saved.words}
    if any(
        is_medicine(word.base, said.language) and word.base not in theirs for word in said.words
    ):
        return Relatedness.NONE
    if found := _relatedness_in(household(said.language), said, saved):
        return found
    if are_false_plurals(said.head, saved.head):
        return Relatedness.NONE
    found = _relatedness_in(wordnet(said.language), said, saved)
    # The household table has the last word on whether two of its things are one.
    is_settled = all(
        readings(household(said.language), n)[0].term in household(said.language).called
        for n in (said, saved)
    )
    return Relatedness.NONE if is_settled and found > Relatedness.RELATED else found


def is_thing(key: str, language: Language | None = None) -> bool:
    return key in household(language or language_for(ENGLISH)).called


def ends_in_a_thing(name: str) -> bool:
    return _is_listed_in(household, name)


def is_known_thing(name: str) -> bool:
    """Whether either table lists what the name ends in."""
    if original := parse(name).original:
        return bool(original.head.forms)
    return _is_listed_in(household, name) or _is_listed_in(wordnet, name)


def _is_listed_in(thesaurus: Callable[[Language], Thesaurus], name: str) -> bool:
    phrase = parse(name)
    table = thesaurus(phrase.language)
    return bool(phrase.words) and readings(table, phrase)[0].term in table.called


@lru_cache(maxsize=256)
def related_heads(said: Phrase) -> tuple[frozenset[str], frozenset[str]]:
    """The head nouns of this name's synonyms, and those of everything akin to it."""
    same: set[Thing] = set()
    akin: set[Thing] = set()
    for table in (household(said.language), wordnet(said.language)):
        for term, _ in readings(table, said):
            things = table.called.get(term, ())
            same.update(things)
            akin.update(
                t for name in table.with_synonyms(term) for t in table.akin_to.get(name, ())
            )
            akin.update(t for one in things for n in one.related for t in table.called.get(n, ()))
    return (
        frozenset(head for thing in same for head in (*thing.heads, *thing.names)),
        frozenset(head for thing in akin for head in (*thing.heads, *thing.names)).union(
            name for thing in same for name in thing.related
        ),
    )


@lru_cache(maxsize=2048)
def readings(table: Thesaurus, phrase: Phrase) -> tuple[Reading, ...]:
    """The table's terms that the name could end in, longest first, and then its head noun."""
    words, head = phrase.words, phrase.head_position
    spans = [
        (start, end)
        for start in range(max(head - _LONGEST_TERM + 1, 0), head + 1)
        for end in sorted({len(words), phrase.link_position, head + 1}, reverse=True)
        if _key(words[start:end]) in table.called or _key(words[start:end]) in table.akin_to
    ]
    return tuple(
        Reading(_key(words[start:end]), _content(words[:start] + words[end:]))
        for start, end in dict.fromkeys([*spans, (head, head + 1)])
    )


def _relatedness_in(table: Thesaurus, said: Phrase, saved: Phrase) -> Relatedness:
    mine, theirs = readings(table, said), readings(table, saved)
    return max(
        _between(table, one, other, is_whole=(one, other) == (mine[0], theirs[0]))
        for one, other in product(mine, theirs)
    )


def _between(table: Thesaurus, said: Reading, saved: Reading, *, is_whole: bool) -> Relatedness:
    """`is_whole` is False where a term was split, as "glue stick" is to be compared with "cane"."""
    terms = _between_terms(table, said.term, saved.term)
    if not terms:
        return Relatedness.NONE
    swaps, only_said, only_saved = _paired(household(table.language), said.rest, saved.rest)
    if _looks(only_said) & _looks(only_saved):
        return Relatedness.NONE
    said_more, saved_more = _says_what(only_said), _says_what(only_saved)
    if said_more and saved_more:
        return Relatedness.NONE
    if said.term == saved.term and not swaps:
        # Where only one says more, spelling has already judged them.
        return (
            Relatedness.RELATED if only_said and only_saved and not said_more else Relatedness.NONE
        )
    found = min([terms, *swaps])
    if not (only_said or only_saved):
        return found
    if (said_more or saved_more) and not is_whole:
        return Relatedness.NONE
    if found == Relatedness.SYNONYM:
        return Relatedness.RELATED if only_said and only_saved else Relatedness.LOOSE_SYNONYM
    # Another word and a different kind of it is a step too far: a "pea coat" is no parka.
    return Relatedness.NONE if said_more else min(found, Relatedness.RELATED)


@lru_cache(maxsize=4096)
def _between_terms(table: Thesaurus, said: str, saved: str) -> Relatedness:
    if said == saved:
        return Relatedness.SYNONYM
    mine, theirs = table.called.get(said, ()), table.called.get(saved, ())
    if any(thing in theirs for thing in mine):
        is_plain = table.is_plain(said) and table.is_plain(saved)
        return Relatedness.SYNONYM if is_plain else Relatedness.LOOSE_SYNONYM
    my_names, their_names = table.with_synonyms(said), table.with_synonyms(saved)
    if any(my_names.intersection(thing.related) for thing in theirs) or any(
        their_names.intersection(thing.related) for thing in mine
    ):
        return Relatedness.RELATED
    is_wider = any(my_names.intersection(thing.wider) for thing in theirs)
    return Relatedness.WIDER if is_wider else Relatedness.NONE


@lru_cache(maxsize=1024)
def _paired(
    things: Thesaurus, said: tuple[Word, ...], saved: tuple[Word, ...]
) -> tuple[Sequence[Relatedness], Sequence[Word], Sequence[Word]]:
    """How alike the words are that stand in for each other, and each side's other words."""
    shared = {word.base for word in said} & {word.base for word in saved}
    mine, theirs = ([w for w in side if w.base not in shared] for side in (said, saved))
    swaps = []
    for one, other in product(list(_runs(things, mine)), list(_runs(things, theirs))):
        if all(word in mine for word in one) and all(word in theirs for word in other):
            found = _between_terms(things, _key(one), _key(other))
            if found >= Relatedness.LOOSE_SYNONYM:
                swaps.append(found)
                mine = [word for word in mine if word not in one]
                theirs = [word for word in theirs if word not in other]
    return swaps, mine, theirs


def _runs(things: Thesaurus, words: Sequence[Word]) -> Iterator[Sequence[Word]]:
    """The runs of words that are terms, longest first."""
    for size in range(min(_LONGEST_TERM, len(words)), 0, -1):
        runs = (words[start : start + size] for start in range(len(words) - size + 1))
        yield from (run for run in runs if _key(run) in things.called)


def _looks(words: Sequence[Word]) -> set[str]:
    return {kind for word in words if (kind := _look_of(word))}


@lru_cache(maxsize=1024)
def _look_of(word: Word) -> str | None:
    return distinction_of(word) or word.language.things.LOOKS.get(word.base)


def _says_what(words: Sequence[Word]) -> bool:
    return any(
        word.base not in word.language.things.LOOKS and distinction_of(word) != "colour"
        for word in words
    )


def _content(words: Sequence[Word]) -> tuple[Word, ...]:
    return tuple(word for word in words if not word.only_joins)


def _key(words: Sequence[Word]) -> str:
    return "".join(word.base for word in words)


def can_go_unsaid(dropped: Sequence[Word], saved: Phrase) -> bool:
    """True of "blue" in "blue backpack", but not in "blue inhaler".

    On a thing that is eaten, taken or put on the skin, or is not known at all, every word counts.
    """
    things = household(saved.language)
    known = (reading for reading in readings(things, saved) if reading.term in things.called)
    term, rest = next(known, ("", ()))
    if not things.is_durable(term):
        return False
    # The term's own words need no test: reading glasses are listed as a thing.
    return all(
        _is_harmless(word, saved) if word in dropped else _is_everyday(word) for word in rest
    )


def _is_harmless(word: Word, saved: Phrase) -> bool:
    """It says how the thing looks, where or what it is for, or whose it is."""
    is_owner = (
        saved.text.casefold()
        .replace("’", "'")
        .startswith(word.language.people.OWNED.format(person=word.heard, thing=""))
    )
    return (
        is_owner
        or _look_of(word) in _HARMLESS_KINDS
        or word.base in word.language.things.HARMLESS_WORDS
        or household(word.language).is_durable(word.base)
    )


def _is_everyday(word: Word) -> bool:
    """False of the "insulin" of an insulin pen, which is no pen."""
    return word.is_code or (is_known(word) and not is_medicine(word.base, word.language))
