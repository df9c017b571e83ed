"""Whom some words name, and whether they ask to be kept from anybody.

An assistant may pass on "don't tell Sam" as part of a note, with no argument to match.
"""

import re
from dataclasses import dataclass
from itertools import pairwise

from access.errors import Question
from access.models import Member
from access.roster import Roster
from access.viewer import Viewer
from items.naming.lexicon import word_set

_NEVER = (
    r"(?<!they )(?:don't|dont|do not|never|mustn't|must not|shouldn't|should not|not to|better not)"
)
_IT = r"(?:it|this|that|these|this one|th(?:is|e) note)"
_SECRET = r"(?:secret|private|confidential|hush[- ]hush|off the record|surprise)"
_UNHEARD = rf"(?:{_SECRET}|quiet|hidden)"
_LEARN = r"(?:know|find out|be told|(?:hear|see|read|learn)(?: about| of)? (?:it|this|that)\b)"
_END = r"(?= ?(?:$|[,.;:!?)(–—-]|(?:please|for now|so|and|but|until|ok)\b))"
_WHO = r"(?P<who>[^.;:!?]+)"
_FEW_WORDS = r"(?P<who>[\w' ]{1,40}?)"
_SUBJECT = r"(?P<who>(?:(?-i:[A-Z])\w+ (?:and|or) )?[\w']+?)"
_PLEAS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"\b{_NEVER} (?:tell|inform) (?!(?:us|me|you|lies)\b){_WHO}",
        rf"\b{_NEVER} show (?:{_IT} to {_WHO})",
        rf"\b{_NEVER} show (?!(?:any|much|up|signs?|an?|on|in)\b){_FEW_WORDS}(?: {_IT})?{_END}",
        rf"\b{_NEVER} (?:let|want) {_FEW_WORDS} (?:to )?(?:{_LEARN}|(?:hear|see){_END}|knowing)",
        rf"\b{_NEVER} (?:mention|say|share|repeat|read|breathe|let on)"
        rf"(?: {_IT}| anything| a word)?(?: out)?(?: (?:to|with|in front of) {_WHO}|{_END})",
        rf"\b(?:not a word|say nothing|no word) to {_WHO}",
        rf"\b(?:keep {_IT}|hide {_IT}|(?:a |keep )?{_UNHEARD}) from {_WHO}",
        rf"\b{_SUBJECT}(?: is| are)? (?:{_NEVER}|can't|cannot|isn't to|needn't) {_LEARN}",
        rf"\bwithout {_FEW_WORDS} (?:knowing|finding out)",
        rf"\bnot for {_FEW_WORDS}(?:'s (?:ears|eyes)| to (?:know|hear|see|read))",
        rf"\b(?:{_IT}(?: is|'s)|its) a {_SECRET} for {_WHO}",
        rf"\b(?:{_IT}(?: is|'s)|its|keep {_IT}) (?:a |all |top |strictly )?{_SECRET}{_END}",
        rf"\bkeep {_IT} (?:quiet{_END}|to yourself|under your hat)",
        rf"(?:^|[,.;:(–—-] ?)(?:top |strictly |keep )?{_SECRET}(?: note)?(?= ?(?:$|[,.;:!)]))",
        rf"\bbetween (?:us|you and me|ourselves){_END}",
        r"\btell (?:no ?one|nobody)",
        rf"\b(?:no ?one|nobody)(?: else)? (?:must|should|is to) {_LEARN}",
    )
]
_NAME = re.compile(r"[^\W\d_]+(?:[-'][^\W\d_]+)*")
_POSSESSIVE = re.compile(r"'s\b")
_PRONOUNS = word_set("he him she her they them")
_WHAT_IS_SECRET = re.compile(
    r" (?:that|about|what|where|when|how|why|if|because|as|until|i|we)\b.*", re.IGNORECASE
)
_JOINT = re.compile(r",? (?:and|or|nor|&) ", re.IGNORECASE)
_LONGEST_NAME = 2
#: Names only when they are written as names.
_ALSO_WORDS = word_set("will may mark bill rose pat sue grace hope art don ray dawn june jack rob")


@dataclass(frozen=True)
class Plea:
    #: Whom the words are to be kept from.
    members: frozenset[Member]
    #: True when they name nobody, or somebody who is not known here.
    is_from_everyone: bool


def plea_in(text: str, viewer: Viewer) -> Plea | None:
    text = " ".join(text.replace("’", "'").split())
    targets = [m.groupdict().get("who") or "" for plea in _PLEAS for m in plea.finditer(text)]
    if not targets:
        return None
    meant = [_meant_by(who, text, viewer) for who in targets]
    # "It's a secret, so don't tell Sam" has said from whom, and "don't tell anyone" has not.
    is_vague = any(who and not some for who, some in zip(targets, meant, strict=True))
    return Plea(frozenset().union(*meant), is_from_everyone=is_vague or not any(meant))


def require_no_secret(text: str, viewer: Viewer, *, what: str) -> None:
    """For words that the whole household can always hear."""
    if plea_in(text, viewer):
        raise Question(
            f"Everyone here can hear {what}, so I haven't saved it. "
            "Will you make it a hidden note, or leave the secret out?"
        )


def members_named(text: str, roster: Roster) -> list[Member]:
    """The active members whose names are in the text, in the roster's order."""
    words = _NAME.findall(_POSSESSIVE.sub("", text.replace("’", "'")))
    names = {word for word in words if word not in _ALSO_WORDS} | {*map(" ".join, pairwise(words))}
    named = {member for name in names for member in roster.called(name)}
    return [member for member in roster.active_people if member in named]


def _meant_by(who: str, text: str, viewer: Viewer) -> frozenset[Member]:
    """Empty if any of those meant cannot be told."""
    meant: set[Member] = set()
    for part in _JOINT.split(_WHAT_IS_SECRET.sub("", who)):
        words = _NAME.findall(part.casefold())
        named = members_named(part.title(), viewer.roster)
        if not named and _PRONOUNS.intersection(words[:1]):
            named = members_named(text, viewer.roster)
        # After "and", a longer part is more of the note.
        if not named and len(words) <= _LONGEST_NAME:
            return frozenset()
        meant.update(named)
    return frozenset(member for member in meant if member != viewer.speaker)
