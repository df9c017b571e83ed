"""Tells a present that is meant for somebody from a thing of their own."""

import re
from collections.abc import Iterator

from access.kinship import is_kinship_word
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
    called = (_called(roster, people) for people in _meant_for(roster, name))
    return next(filter(None, called), [])


def possible_recipients_in(roster: Roster, name: str) -> list[Member]:
    """Until its speaker has said who Mum is, "Mum's present" may be for any other member."""
    if recipients := recipients_in(roster, name):
        return recipients
    names = (name for people in _meant_for(roster, name) for name in _names(people))
    if not any(map(is_kinship_word, names)):
        return []
    return [person for person in roster.active_people if person.pk != roster.speaker_id]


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


def _meant_for(roster: Roster, name: str) -> Iterator[str]:
    """The words that may say whom a present is for."""
    if not _ANY_WORD.search(name):
        return
    if (meant := _FOR.fullmatch(name)) and _PRESENT.fullmatch(meant[1]):
        yield meant[2]
    if (possessive := possessive_in(roster, name)) and _PRESENT.fullmatch(possessive.thing):
        yield possessive.person


def _names(people: str) -> list[str]:
    # "For Sam's birthday" is for Sam.
    return _AND.split(_OCCASION.sub("", people))


def _called(roster: Roster, people: str) -> list[Member]:
    members = (one for name in _names(people) for one in roster.called(name) if one.is_active)
    return list(dict.fromkeys(members))
