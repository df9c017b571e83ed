"""Words for one listener, cut down step by step until they fit."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import IntEnum, auto
from zoneinfo import ZoneInfo

from items.moments import Moment
from items.naming import is_plural
from items.places import spoken_place
from items.state import Holder, Place
from skill.speech.times import Style, spoken_due, spoken_past

_SENTENCE_END = re.compile(r"(?<=[.?])\s+")
# "Grandpa's medal" takes no article; "the children's books" and "the Rubik's cube" are rarer.
_STARTS_WITH_A_PERSON = re.compile(
    r"([A-Z]\S*|mum|mom|dad|grandma|grandpa|granny|gran|nana)(['’]s|s['’]) "
)
_NUMBER_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_LONGEST_SPOKEN_PERSON = 3


class Trim(IntEnum):
    """What has been dropped; each level includes those before it."""

    NOTHING = auto()
    HINTS = auto()
    REPORTER = auto()
    LISTS = auto()
    NAME = auto()
    TIME = auto()
    #: Only the place and its hedge are left.
    ALL = auto()


@dataclass(frozen=True)
class Listener:
    member_id: str | None
    #: Each member's spoken name, by id.
    names: Mapping[str, str]
    now: datetime
    zone: ZoneInfo
    max_words: int
    is_brief: bool = False
    is_gentle: bool = False


@dataclass(frozen=True)
class Thing:
    name: str
    owner_id: str | None = None


@dataclass(frozen=True)
class Words:
    """A thing's name and the words that agree with it."""

    subject: str
    object: str
    is_plural: bool

    def agree(self, singular: str, plural: str) -> str:
        return plural if self.is_plural else singular

    @property
    def be(self) -> str:
        return self.agree("is", "are")

    @property
    def was(self) -> str:
        return self.agree("was", "were")

    @property
    def it(self) -> str:
        return self.agree("it", "they")

    @property
    def it_is(self) -> str:
        return self.agree("it's", "they're")

    @property
    def them(self) -> str:
        return self.agree("it", "them")


@dataclass(frozen=True)
class Voice:
    listener: Listener
    trim: Trim

    @property
    def is_bare(self) -> bool:
        return self.trim >= Trim.ALL

    def hint(self, text: str) -> str:
        return "" if self.trim >= Trim.HINTS else text

    def thing(self, thing: Thing) -> Words:
        plural = is_plural(thing.name)
        if self.trim >= Trim.NAME:
            return Words("they", "them", plural) if plural else Words("it", "it", plural)
        name = self.full_name(thing)
        return Words(name, name, plural)

    def full_name(self, thing: Thing) -> str:
        person = _STARTS_WITH_A_PERSON.match(thing.name)
        if thing.owner_id is None:
            return thing.name if person else f"the {thing.name}"
        is_named_for_a_member = person and person[1] in self.listener.names.values()
        if is_named_for_a_member and self.is_listener(thing.owner_id):
            return thing.name
        return f"{self.whose(thing.owner_id)} {thing.name}"

    def is_listener(self, member_id: str | None) -> bool:
        return member_id is not None and member_id == self.listener.member_id

    def person(self, member_id: str | None) -> str:
        if self.is_listener(member_id):
            return "you"
        return self._short_enough(self.listener.names.get(member_id or "", "someone"))

    def whose(self, member_id: str) -> str:
        return "your" if self.is_listener(member_id) else f"{self.person(member_id)}'s"

    def holder(self, holder: Holder, *, said_by: str | None) -> str:
        if holder.member_id:
            return self.person(holder.member_id)
        return self._short_enough(self.place(Place(holder.name, said_by)))

    def has(self, holder: Holder) -> str:
        return "have" if self.is_listener(holder.member_id) else "has"

    def place(self, place: Place, *, just_said: bool = False) -> str:
        names = self.listener.names
        return spoken_place(
            place.text,
            said_by=self.person(place.said_by) if place.said_by in names else None,
            to_sayer=just_said or self.is_listener(place.said_by),
            listener=names.get(self.listener.member_id or ""),
        )

    def past(self, moment: Moment, style: Style = Style.NATURAL) -> str:
        if self.is_bare:
            return ""
        style = Style.SHORT if self.trim >= Trim.TIME else style
        return spoken_past(moment, now=self.listener.now, zone=self.listener.zone, style=style)

    def due(self, moment: Moment) -> str:
        return spoken_due(moment, now=self.listener.now, zone=self.listener.zone)

    def _short_enough(self, name: str) -> str:
        is_long = self.trim >= Trim.TIME and len(name.split()) > _LONGEST_SPOKEN_PERSON
        return "someone" if is_long else name


Phrase = Callable[[Voice], Sequence[str]]


def say(listener: Listener, phrase: Phrase) -> str:
    """The fullest wording of a phrase's sentences that fits; the barest, if none does."""
    for trim in Trim:
        if trim == Trim.NOTHING and listener.is_brief:
            continue
        speech = " ".join(_tidy(part) for part in phrase(Voice(listener, trim)) if part)
        if len(speech.split()) <= listener.max_words:
            break
    return speech


def shorten(text: str, max_words: int) -> str:
    """Fixed wording, less whole sentences: a question keeps its end, a statement its start."""
    sentences = _SENTENCE_END.split(text)
    is_question = text.endswith("?")
    while len(sentences) > 1 and len(" ".join(sentences).split()) > max_words:
        sentences.pop(0 if is_question else -1)
    text = " ".join(sentences)
    is_long_choice = is_question and " or " in text and len(text.split()) > max_words
    return "Which one do you mean?" if is_long_choice else text


def listed(parts: Sequence[str], conjunction: str = "and") -> str:
    return f"{', '.join(parts[:-1])} {conjunction} {parts[-1]}" if len(parts) > 1 else parts[0]


def counted(count: int, singular: str, plural: str) -> str:
    number = _NUMBER_WORDS[count] if count < len(_NUMBER_WORDS) else f"{count:,}"
    return f"{number} {singular if count == 1 else plural}"


def _tidy(sentence: str) -> str:
    sentence = re.sub(r" (?=[,.?:;](?: |$))", "", " ".join(sentence.split()))
    return sentence[0].upper() + sentence[1:]
