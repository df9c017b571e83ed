"""The names that people have given, as the listener's language uses them in a sentence."""

import re
from collections.abc import Collection
from functools import partial

from access.agreement import Words, in_form
from items.language import active_language, cached_by_language, speaking
from items.language.hearing import heard_name


@cached_by_language
def of_thing(name: str, said_in: str) -> Words:
    """With no article. Its traits are its number, and its gender if that is known."""
    text, is_plural, gender = heard_name(name, said_in)
    return declinable(text, [*gender, *["plural"] * is_plural])


@cached_by_language
def of_member(name: str) -> Words:
    return declinable(name, ["person"])


@cached_by_language
def of_outsider(name: str, said_in: str) -> Words:
    """Still in the language that it was said in, and as a sentence's subject."""
    with speaking(said_in):
        are_several = active_language().speech.are_several(name)
        return declinable(name, ["person", "plural"] if are_several else ["person"])


def declinable(name: str, traits: Collection[str]) -> Words:
    declined = partial(active_language().speech.declined, name, frozenset(traits))
    return Words(declined(frozenset()), traits, declined)


def longest_short() -> int:
    return int(active_language().speech.LONGEST_SHORT_NAME)


def is_in(name: str, sentence: str) -> bool:
    cases = (in_form(name, frozenset([case])) for case in active_language().speech.CASES)
    return name in sentence or any(one in sentence for one in cases)


def named_for(thing: str) -> str | None:
    """The Sam of "Sam's present"."""
    person = active_language().speech.NAMED_FOR.match(thing)
    return person[1] if person else None


def says_whose(thing: str) -> bool:
    return bool(active_language().speech.SAYS_WHOSE.match(thing))


def says_it_belongs_to(thing: str, person: str) -> bool:
    return bool(re.match(re.escape(person) + active_language().speech.POSSESSIVE, thing))


def takes_an_article(thing: str) -> bool:
    return not (says_whose(thing) or active_language().speech.NUMBERED.match(thing))


def is_a_present(thing: str) -> bool:
    return bool(active_language().speech.A_PRESENT.match(thing))


def first_name(person: str) -> str:
    words, title = person.split(), active_language().speech.TITLE
    return next((word for word in words if not title.fullmatch(word)), words[0])


def as_their_own(place: str, person: str) -> str:
    return str(active_language().speech.as_their_own(place, person))
