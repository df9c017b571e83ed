"""Whom a name is for, when its own words say so: "Mum's phone", "Noras hat", "gift for Sam"."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from access.folding import fold_person
from access.kinship import is_kinship_word, nickname_key, without_courtesy
from access.models import Member
from access.roster import Roster
from items.language import active_language, language_for, speaking
from items.language.hearing import with_determiner
from items.language.names import parse
from items.models import Item

_APOSTROPHE = re.compile("['’‘ʼ`´]")


class Possessive(NamedTuple):
    person: str
    thing: str


def split_possessive(name: str) -> Possessive | None:
    """By grammar alone, so "driver's licence" has one too."""
    people = active_language().people
    if people.OWNER_AFTER and (found := people.OWNER_AFTER.fullmatch(name)):
        person = found["person"]
        if _may_be_an_owner(name, person, has_article=bool(found["article"])):
            return Possessive(person, found["thing"])
    found = people.POSSESSIVE.fullmatch(name)
    return Possessive(found["person"], found["thing"]) if found else None


def _may_be_an_owner(name: str, person: str, *, has_article: bool) -> bool:
    """Not the car of "llaves del coche", nor the sun of "gafas de sol"."""
    whole, alone = parse(name).original, parse(person).original
    if not (whole and alone) or is_kinship_word(person) or without_courtesy(person) != person:
        return bool(alone)
    is_one_term = any(term.text.endswith(f" {person}") for term in whole.terms())
    return not (has_article or alone.determiner or (is_one_term and person.islower()))


def owned_name(person: str, thing: str) -> str:
    """The reverse of ``split_possessive``."""
    return str(active_language().people.OWNED).format(person=person, thing=thing)


def my_name_for(thing: str) -> str:
    return with_determiner("my", thing)


def without_possessive_ending(word: str) -> str | None:
    """The "Nora" of "Noras", or None if the word cannot be a possessive."""
    ending = active_language().people.POSSESSIVE_ENDING
    return word[: -len(ending)] if word.lower().endswith(ending) else None


def possessive_in(roster: Roster, name: str) -> Possessive | None:
    """None unless the name begins with somebody, member or not."""
    if found := split_possessive(name):
        is_a_kind = (
            fold_person(found.person).rpartition(" ")[2] in active_language().people.GENERIC_OWNERS
        )
        is_named = found.person[0].isupper() and not name.startswith(found.person)
        is_likely = is_named or _APOSTROPHE.search(name) or is_kinship_word(found.person)
        return found if (is_likely and not is_a_kind) or roster.called(found.person) else None
    first, _, thing = name.partition(" ")
    person = without_possessive_ending(first)
    if not thing or person is None:
        return None
    is_somebody = is_kinship_word(person) or (roster.called(person) and not is_ordinary_word(first))
    return Possessive(person, thing) if is_somebody else None


def is_ordinary_word(words: str) -> bool:
    """Whether a name that has lost its apostrophe may be an everyday word, as "bills" is."""
    language = active_language()
    word = fold_person(words)
    base = word.removesuffix(language.people.POSSESSIVE_ENDING)
    # The dictionary holds singulars, and "bobbys" or "foxs" is no plural.
    is_plural = base in language.dictionary and not language.people.TAKES_MORE_THAN_S.search(base)
    return (word in language.dictionary or is_plural) and not is_kinship_word(base)


def could_be_nickname(person: str) -> bool:
    """True of "Mum" and "Bobby", but not of "dog" or "next door"."""
    words = nickname_key(person).split()
    is_a_name = person[0].isupper() or not active_language().dictionary.issuperset(words)
    return is_kinship_word(person) or (is_a_name and 0 < len(words) <= 2)


def named_for(roster: Roster, item: Item) -> list[Member] | None:
    """None if an item's name is for nobody, and empty if for somebody who is no known member.

    "Mum" is the mum of whoever saved it; if they have not said who that is, the listener's.
    """
    with speaking(item.language):
        possessive = possessive_in(roster, item.name)
        if possessive is None:
            return None
        as_saved = roster.heard_from(item.first_reporter_id).called(possessive.person)
        return as_saved or roster.called(possessive.person)


def recipients_in(roster: Roster, name: str) -> list[Member]:
    """The members for whom this names a present: "Sam's birthday present", "gift for Mum"."""
    called = (_active_members(roster, people) for people in _meant_for(roster, name))
    return next(filter(None, called), [])


def possible_recipients_in(roster: Roster, name: str) -> list[Member]:
    """Until its speaker has said who Mum is, "Mum's present" may be for any other member."""
    if recipients := recipients_in(roster, name):
        return recipients
    names = (name for people in _meant_for(roster, name) for name in _each_name(people))
    if not any(map(is_kinship_word, names)):
        return []
    return [person for person in roster.active_people if person.pk != roster.speaker_id]


def recipients_of(roster: Roster, item: Item) -> list[Member]:
    """As ``recipients_in``. A present that was saved as its recipient's own thing counts too."""
    people = language_for(item.language).people
    if not people.ANY_PRESENT_WORD.search(item.name):
        return []
    with speaking(item.language):
        if named := recipients_in(roster.heard_from(item.first_reporter_id), item.name):
            return named
    is_for_owner = item.owner_id != item.first_reporter_id and people.PRESENT.fullmatch(item.name)
    return [roster.by_id[item.owner_id]] if item.owner_id and is_for_owner else []


def with_apostrophe(roster: Roster, name: str) -> str:
    """A guess is safe here: "Carols present" is better kept secret than taken for a word."""
    first, _, rest = name.partition(" ")
    person = without_possessive_ending(first) if first.isalpha() else None
    if not (person and rest and roster.called(person)):
        return name
    # German needs no apostrophe, and its "Geschenk von Ruth" would be from her.
    return f"{first.capitalize()} {rest}" if split_possessive(name) else owned_name(person, rest)


def _meant_for(roster: Roster, name: str) -> Iterator[str]:
    """The words that may say whom a present is for."""
    people = active_language().people
    if not people.ANY_PRESENT_WORD.search(name):
        return
    if (meant := people.THING_FOR_PERSON.fullmatch(name)) and people.PRESENT.fullmatch(meant[1]):
        yield meant[2]
    if (possessive := possessive_in(roster, name)) and people.PRESENT.fullmatch(possessive.thing):
        yield possessive.person


def _each_name(people: str) -> list[str]:
    language = active_language()
    # "For Sam's birthday" is for Sam.
    return list(language.people.BETWEEN_PEOPLE.split(language.people.OCCASION.sub("", people)))


def _active_members(roster: Roster, people: str) -> list[Member]:
    members = (one for name in _each_name(people) for one in roster.called(name) if one.is_active)
    return list(dict.fromkeys(members))
