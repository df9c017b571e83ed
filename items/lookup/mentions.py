"""Reads whose thing a spoken name means: "my keys", "our keys", "Sam's keys"."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from access.errors import Invalid, Question
from access.models import Member
from access.text import clean_text
from access.viewer import Viewer
from items.naming import display_name, fold

_PRONOUN = re.compile(r"(my|our)(?: own)?(?: (.*))?", re.IGNORECASE)
_POSSESSIVE = re.compile(r"(.+?)(?:['’‘ʼ`´]s|(?<=s)['’‘ʼ`´]) (.+)", re.IGNORECASE)
# Only in lower case, which spares a title such as "Some Like It Hot".
_POINTING = re.compile(
    r"^(?:(?:some|th(?:is|at|ese|ose))(?: of)? (?=\S)|(?:all|both)(?: of)? (?=(?:my|our|the) ))"
)
_NO_NAME = re.compile(r"(it|them|they|mine|something|th(is|at|ese|ose)( ones?)?)\W*", re.IGNORECASE)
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
    #: The saved name must have a possessive too: "Bill's folder" is not the bills folder.
    needs_possessive: bool = False

    def admits(self, saved_name: str) -> bool:
        return not self.needs_possessive or bool(_POSSESSIVE.fullmatch(saved_name))


def checked_name(text: str) -> str:
    """A name as it will be shown, without any "my" or "our"."""
    text = clean_text(text, what="name")
    if pronoun := _PRONOUN.fullmatch(text):
        text = pronoun[2] or ""
    name = display_name(text)
    if not fold(name):
        raise Invalid("I didn't catch the thing's name. Please say it again.")
    return name


def readings(viewer: Viewer, spoken: str) -> list[Mention]:
    """The ways to take a spoken name, likeliest first. A new item is made from the first."""
    spoken = clean_text(spoken, what="name")
    if _NO_NAME.fullmatch(spoken):
        raise Question("Which thing do you mean?")
    spoken = _POINTING.sub("", spoken)
    name = checked_name(spoken)
    if pronoun := _PRONOUN.fullmatch(spoken):
        whose = Whose.MINE if pronoun[1].lower() == "my" else Whose.OURS
        return [Mention(name, fold(name), whose)]
    possessive = _POSSESSIVE.fullmatch(name)
    if possessive and (theirs := _owned_by(viewer, possessive[1], possessive[2])):
        return [theirs, Mention(name, fold(name), needs_possessive=True)]
    whole = Mention(name, fold(name))
    had_article = not spoken.startswith(name)
    return [whole] if had_article else [whole, *_without_apostrophe(viewer, name)]


def without_owner(viewer: Viewer, name: str, owner_id: str | None) -> str:
    """A name for one of this owner's things: "purse" for "Alex's purse"."""
    possessive = _POSSESSIVE.fullmatch(name)
    theirs = _owned_by(viewer, possessive[1], possessive[2]) if possessive else None
    return theirs.name if theirs and owner_id in [owner.pk for owner in theirs.owners] else name


def as_owner_said(viewer: Viewer, name: str) -> tuple[str, str | None]:
    """Words and whose they are: Alex's "my sister" for "Alex's sister", else the speaker's own."""
    possessive = _POSSESSIVE.fullmatch(name)
    owners = viewer.roster.called(possessive[1]) if possessive else []
    if possessive and len(owners) == 1:
        return f"my {possessive[2]}", owners[0].pk
    return name, viewer.speaker_id


def _without_apostrophe(viewer: Viewer, name: str) -> list[Mention]:
    words = name.split()
    mentions = []
    for end in range(1, min(len(words), _MAX_PERSON_WORDS + 1)):
        person, rest = " ".join(words[:end]), " ".join(words[end:])
        if person[-1] in "sS":
            mentions += [_owned_by(viewer, person[:-1], rest), _owned_by(viewer, person, rest)]
    return [mention for mention in mentions if mention]


def _owned_by(viewer: Viewer, person: str, rest: str) -> Mention | None:
    owners = viewer.roster.called(person)
    name = display_name(rest)
    if not owners or not fold(name):
        return None
    return Mention(name, fold(name), Whose.THEIRS, tuple(owners))
