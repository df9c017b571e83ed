"""Tells a present that is meant for somebody from a thing of their own."""

import re

from access.models import Member
from access.roster import Roster
from items.lookup.possessives import possessive_in
from items.models import Item

_WORD = r"(?:presents?|gifts?|pre(?:ss|zz)ies?|surprises?)"
_ANY_WORD = re.compile(rf"\b{_WORD}\b", re.IGNORECASE)
# Its last word, since "Sam's gift card" is Sam's own; but a surprise anything is a surprise.
_PRESENT = re.compile(
    rf"(.+ )?{_WORD}( (for .+|from (me|us)|(that )?(I|we) .+))?|(.+ )?surprise .+", re.IGNORECASE
)
_FOR = re.compile(r"(.+?) for (.+)", re.IGNORECASE)
_OCCASION = re.compile(r"(['’]s| for| from)\b.*", re.IGNORECASE)
_AND = re.compile(r",? (?:and|&) |, ")


def recipients_in(roster: Roster, name: str) -> list[Member]:
    """The members for whom this names a present: "Sam's birthday present", "gift for Mum"."""
    if not _ANY_WORD.search(name):
        return []
    meant = _FOR.fullmatch(name)
    # "For Sam's birthday" is for Sam.
    if meant and _PRESENT.fullmatch(meant[1]) and (people := _called(roster, meant[2])):
        return people
    possessive = possessive_in(roster, name)
    if possessive and _PRESENT.fullmatch(possessive.thing):
        return _called(roster, possessive.person)
    return []


def recipients_of(roster: Roster, item: Item) -> list[Member]:
    """As ``recipients_in``. A present that was saved as its recipient's own thing counts too."""
    if not _ANY_WORD.search(item.name):
        return []
    if named := recipients_in(roster.heard_from(item.first_reporter_id), item.name):
        return named
    is_for_owner = item.owner_id != item.first_reporter_id and _PRESENT.fullmatch(item.name)
    return [roster.by_id[item.owner_id]] if item.owner_id and is_for_owner else []


def with_apostrophe(roster: Roster, name: str) -> str:
    """A guess is safe here: "Carols present" is better kept secret than taken for a word."""
    first, _, rest = name.partition(" ")
    has_lost_it = first.isalpha() and first[-1] in "sS" and roster.called(first[:-1])
    return f"{first[:-1]}'s {rest}" if has_lost_it and rest else name


def _called(roster: Roster, words: str) -> list[Member]:
    names = _AND.split(_OCCASION.sub("", words))
    people = (person for name in names for person in roster.called(name) if person.is_active)
    return list(dict.fromkeys(people))
