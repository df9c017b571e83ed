"""Reads whose thing a spoken name means: "my keys", "our keys", "Sam's keys"."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from django.utils.translation import gettext as _

from access.errors import Invalid, Question, Refusal
from access.kinship import is_kinship_word
from access.models import Member
from access.text import clean_text
from access.viewer import Viewer
from items.language import ENGLISH, active_code, active_language, speaking
from items.language.hearing import without_determiner
from items.language.names import display_name, fold, is_same_name
from items.lookup.candidates import Named
from items.lookup.possessives import (
    is_ordinary_word,
    my_name_for,
    named_for,
    owned_name,
    possessive_in,
    split_possessive,
    without_possessive_ending,
)
from items.models import Item

_MAX_PERSON_WORDS = 4


class Whose(Enum):
    UNSAID = auto()
    MINE = auto()
    OURS = auto()
    THEIRS = auto()


@dataclass(frozen=True)
class Mention:
    name: str
    key: str
    whose: Whose = Whose.UNSAID
    #: For THEIRS: the members who go by the name that was said.
    owners: tuple[Member, ...] = ()
    #: Set when the owner is looked for in the saved name itself, as in "Mum's phone".
    named_for: tuple[Member, ...] = ()
    #: True for a rewording, which is too far from what was said to guess further from.
    is_exact_only: bool = False

    def is_for(self, saved: Named) -> bool:
        """Whether these are the words of that name, in its own language or the speaker's."""
        if saved.language == active_code() == ENGLISH:
            is_same = saved.key == self.key
        else:
            is_same = is_same_name(self.name, saved.name, saved.language)
        return is_same and self.admits(saved.name, saved.language)

    def admits(self, saved_name: str, language: str) -> bool:
        """The saved name may need a possessive too: "Bill's folder" is not the bills folder."""
        if not self.named_for:
            return True
        with speaking(language):
            return split_possessive(saved_name) is not None

    def may_mean(self, viewer: Viewer, item: Item) -> bool:
        """False if the item's name says that it is somebody else's."""
        if not self.named_for and (self.whose != Whose.MINE or self.key == item.key):
            return True
        people = named_for(viewer.roster, item)
        if people is None:
            return True
        if self.named_for:
            return any(person in self.named_for for person in people)
        return viewer.speaker in people or possessive_in(viewer.roster, self.name) is not None


def checked_name(text: str) -> str:
    """A name as it will be shown, without any "my" or "our"."""
    text = clean_text(text, what="name")
    if pronoun := active_language().people.MINE_OR_OURS.fullmatch(text):
        text = without_determiner(text, pronoun[2] or "")
    name = display_name(text)
    if not fold(name):
        raise Invalid(_("I didn't catch the thing's name. Please say it again."))
    return name


def readings(viewer: Viewer, spoken: str) -> list[Mention]:
    """The ways to take a spoken name, likeliest first. A new item is made from the first."""
    language = active_language()
    spoken = clean_text(spoken, what="name")
    if language.names.NO_NAME.fullmatch(spoken):
        raise Question(_("Which thing do you mean?"), wanted="item_name")
    spoken = language.names.POINTING_OPENER.sub("", spoken)
    name = checked_name(spoken)
    possessive = split_possessive(name)
    theirs = _owned_by(viewer, possessive.person, possessive.thing) if possessive else None
    pronoun = language.people.MINE_OR_OURS.fullmatch(spoken)
    # "My mum's phone" is hers, once Mum is known.
    if pronoun and not (theirs and possessive and is_kinship_word(possessive.person)):
        if pronoun[1].lower() not in language.people.MY:
            return [Mention(name, fold(name), Whose.OURS)]
        speakers = (viewer.speaker,) if viewer.speaker else ()
        return [
            Mention(name, fold(name), Whose.MINE),
            *_under_nicknames(name, speakers),
            *_as_given(name, speakers),
        ]
    if theirs:
        return _as_named(theirs, Mention(name, fold(name), named_for=theirs.owners))
    whole = Mention(name, fold(name))
    had_article = not spoken.startswith(name)
    return [whole] if had_article else _without_apostrophe(viewer, whole)


def possible_readings(viewer: Viewer, text: str) -> list[Mention]:
    """As ``readings``, but none for words that are no name."""
    try:
        return readings(viewer, text)
    except Refusal:
        return []


def without_owner(viewer: Viewer, name: str, owner_id: str | None) -> str:
    """A name for one of this owner's things: "purse" for "Alex's purse"."""
    possessive = split_possessive(name)
    theirs = _owned_by(viewer, possessive.person, possessive.thing) if possessive else None
    return theirs.name if theirs and owner_id in [owner.pk for owner in theirs.owners] else name


def as_owner_said(viewer: Viewer, name: str) -> tuple[str, str | None]:
    """Words and whose they are: Alex's "my sister" for "Alex's sister", else the speaker's own."""
    possessive = split_possessive(name)
    owners = viewer.roster.called(possessive.person) if possessive else []
    if possessive and len(owners) == 1:
        return my_name_for(possessive.thing), owners[0].pk
    return name, viewer.speaker_id


def _as_named(theirs: Mention, whole: Mention) -> list[Mention]:
    """A member's thing, then the words as said, then with each of the member's other names."""
    others = _under_nicknames(theirs.name, theirs.owners)
    # Without this, a present saved as "Robert's present" would not be found as Bobby's.
    for owner in theirs.owners:
        if owner.nicknames_json:
            names = dict.fromkeys([owner.name, owner.name.split()[0]])
            others += [_named_for(name, theirs.name, owner) for name in names]
    return [theirs, whole, *(other for other in others if other.key != whole.key)]


def _as_given(thing: str, owners: tuple[Member, ...]) -> list[Mention]:
    """Robin's "my present" was saved by its giver as "Robin's present" or "present for Robin"."""
    return [
        replace(mention, is_exact_only=True)
        for owner in owners
        for name in dict.fromkeys([owner.name, owner.name.split()[0]])
        for mention in (
            _named_for(name, thing, owner),
            _meant_for(name, thing),
        )
    ]


def _meant_for(person: str, thing: str) -> Mention:
    name = active_language().people.MEANT_FOR.format(person=person, thing=thing)
    return Mention(name, fold(name))


def _under_nicknames(thing: str, owners: tuple[Member, ...]) -> list[Mention]:
    mentions = (
        _named_for(name, thing, owner) for owner in owners for name, _sayer in owner.nicknames
    )
    return list(dict.fromkeys(mentions))


def _named_for(person: str, thing: str, owner: Member) -> Mention:
    name = owned_name(person, thing)
    return Mention(name, fold(name), named_for=(owner,))


def _without_apostrophe(viewer: Viewer, whole: Mention) -> list[Mention]:
    """So "Noras hat" is Nora's, but "bills folder" is Bill's only if he has a folder."""
    words = whole.name.split()
    possible = []
    for end in range(1, min(len(words), _MAX_PERSON_WORDS + 1)):
        person, rest = " ".join(words[:end]), " ".join(words[end:])
        if (bare := without_possessive_ending(person)) is None:
            continue
        if theirs := _owned_by(viewer, bare, rest) or _owned_by(viewer, person, rest):
            possible.append((theirs, is_ordinary_word(person)))
    for theirs, may_be_a_word in reversed(possible):
        if not may_be_a_word:
            return _as_named(theirs, whole)
    return [whole, *(theirs for theirs, _is_word in possible)]


def _owned_by(viewer: Viewer, person: str, rest: str) -> Mention | None:
    owners = viewer.roster.called(person)
    name = display_name(rest)
    if not owners or not fold(name):
        return None
    return Mention(name, fold(name), Whose.THEIRS, tuple(owners))
