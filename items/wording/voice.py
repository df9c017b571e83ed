"""People, things and places as one listener should hear them, and the length of a reply."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, tzinfo
from enum import IntEnum, auto
from functools import partial

from access.agreement import Words, with_traits
from access.languages import figure
from items.amounts import MEASURES, Quantity
from items.language import ENGLISH
from items.language.hearing import heard_unit
from items.language.places import MAX_PLACE_WORDS, language_of, spoken_place
from items.moments import Moment
from items.state import Holder, Loan, Place
from items.wording import names, times
from items.wording.text import gettext as _
from items.wording.text import ngettext, number, paragraph, pgettext, word_count
from items.wording.times import Style, Time


def amount_words(quantity: Quantity, unit: str = "") -> str:
    """As it is said."""
    if unit in MEASURES or not isinstance(quantity, int):
        return written_amount(quantity, unit)
    return _with_unit(number(quantity), quantity, unit)


def written_amount(quantity: Quantity, unit: str = "") -> str:
    digits = f"{quantity:.3f}".rstrip("0").rstrip(".") if quantity >= 0.001 else f"{quantity:g}"
    return _with_unit(Words(figure(digits), ["one"] * (quantity == 1)), quantity, unit)


def _with_unit(count: str, quantity: Quantity, unit: str) -> str:
    return _("%(count)s %(unit)s", count=count, unit=_unit_words(quantity, unit)) if unit else count


def _unit_words(quantity: Quantity, unit: str) -> str:
    count = 1 if quantity == 1 else 2
    # A speech engine would read these symbols as letters, or as another word.
    if unit == "l":
        return ngettext("litre", "litres", count)
    if unit == "in":
        return ngettext("inch", "inches", count)
    if unit == "pt":
        return ngettext("pint", "pints", count)
    return unit if unit in MEASURES else heard_unit(unit, is_plural=count > 1)


_SENTENCE_END = re.compile(r"(?<=[.?])\s+")
#: Beside a longer place, a bare reply has room only for a word about each hedge.
_LONGEST_ROOMY_PLACE = 10
#: The longest place fits in this with all of its hedges; a lower limit may have to give way.
_ALWAYS_ENOUGH_WORDS = 25


class Length(IntEnum):
    FULL = auto()
    #: Without hints and pleasantries. The brief profile starts here.
    BRIEF = auto()
    #: With pronouns for things, counts for lists, rough times and the starts of quotations.
    SHORT = auto()
    #: Only what must never be cut, such as a place and its hedges.
    BARE = auto()


@dataclass(frozen=True)
class Listener:
    member_id: str | None
    #: Each member's spoken name, by id.
    names: Mapping[str, str]
    now: datetime
    zone: tzinfo
    max_words: int
    is_brief: bool = False
    is_gentle: bool = False


@dataclass(frozen=True)
class Thing:
    name: str
    owner_id: str | None = None
    #: Set when only so much of it is meant: "two of the chairs".
    quantity: Quantity | None = None
    unit: str = ""
    language: str = ENGLISH

    @property
    def heard(self) -> Words:
        return names.of_thing(self.name, self.language)

    def part(self, quantity: Quantity | None, unit: str) -> "Thing":
        return replace(self, quantity=quantity, unit=unit)


@dataclass(frozen=True)
class Noun:
    """Words a message that agrees with it. It is ``%(thing)s`` as subject, or ``%(object)s``."""

    subject: str
    as_object: str
    is_plural: bool

    @property
    def pronoun(self) -> "Noun":
        it = self.subject
        if self.is_plural:
            return Noun(_("they", thing=it), _("them", thing=it), is_plural=True)
        subject = pgettext("subject", "it", thing=it)
        return Noun(subject, pgettext("object", "it", thing=it), is_plural=False)

    def gettext(self, message: str, /, **values: object) -> str:
        return _(message, thing=self.subject, object=self.as_object, **values)

    def ngettext(self, singular: str, plural: str, /, **values: object) -> str:
        count = 2 if self.is_plural else 1
        return ngettext(
            singular, plural, count, thing=self.subject, object=self.as_object, **values
        )


def named(name: str, *, is_plural: bool) -> Noun:
    name = with_traits(name, "plural") if is_plural else name
    return Noun(name, name, is_plural)


def some_of(whole: str, quantity: Quantity, unit: str) -> str:
    return _("%(count)s of %(object)s", count=amount_words(quantity, unit), object=whole)


@dataclass(frozen=True)
class Voice:
    listener: Listener
    length: Length = Length.FULL
    #: True after a sentence that named the thing, so that "it" will do.
    has_named: bool = False

    @property
    def is_short(self) -> bool:
        return self.length >= Length.SHORT

    @property
    def is_terse(self) -> bool:
        """Whether to say "it", and leave out who reported it."""
        return self.has_named or self.is_short

    @property
    def is_bare(self) -> bool:
        return self.length == Length.BARE

    def is_crowded_by(self, place: Place | None) -> bool:
        if not (self.is_bare and place):
            return False
        return len(self.place(place).split()) > _LONGEST_ROOMY_PLACE

    def hint(self, text: str, otherwise: str = "") -> str:
        return text if self.length == Length.FULL and not self.has_named else otherwise

    def if_room(self, text: str, *others: str) -> str:
        """For a sentence that stays even in a bare reply, unless the others fill that."""
        is_cut = self.is_bare and word_count(text, *others) > self.listener.max_words
        return "" if is_cut else text

    def with_room_for(self, *others: str) -> "Voice":
        """For a sentence that cuts itself to fit, in a reply that has these others too."""
        room = self.listener.max_words - word_count(*others)
        return replace(self, listener=replace(self.listener, max_words=room))

    def noun(self, thing: Thing, *, keeps_name: bool = False) -> Noun:
        """``keeps_name`` is for a sentence in which the name matters more than the rest."""
        heard, is_terse = thing.heard, self.is_bare if keeps_name else self.is_terse
        name = heard if is_terse else self._whole(thing)
        it = Noun(name, name, "plural" in heard.traits)
        it = it.pronoun if is_terse else it
        if thing.quantity is None:
            return it
        some = some_of(it.as_object, thing.quantity, thing.unit)
        return named(some, is_plural=thing.quantity != 1 and thing.unit not in MEASURES)

    def name(self, thing: Thing) -> str:
        """ "The ladder", "your keys", "Sam's keys" or "two of the chairs"."""
        whole = self._whole(thing)
        return whole if thing.quantity is None else some_of(whole, thing.quantity, thing.unit)

    def _whole(self, thing: Thing) -> str:
        name, owner_id = thing.heard, thing.owner_id
        if owner_id is None:
            return _definite(name)
        is_named_for_a_member = names.named_for(name) in self.listener.names.values()
        if self.is_listener(owner_id):
            return _definite(name) if is_named_for_a_member else _("your %(name)s", name=name)
        if is_named_for_a_member and names.is_a_present(name):
            return _("%(name)s from %(owner)s", name=_definite(name), owner=self.person(owner_id))
        return _("%(owner)s's %(name)s", name=name, owner=self.person(owner_id))

    def name_after(self, subject_id: str | None, thing: Thing) -> str:
        """Not "Margaret found Margaret's purse", but "their purse"."""
        if not subject_id or subject_id != thing.owner_id or self.is_listener(subject_id):
            return self.name(thing)
        return _("their %(name)s", name=thing.heard)

    def is_listener(self, member_id: str | None) -> bool:
        return member_id is not None and member_id == self.listener.member_id

    def person(self, member_id: str | None) -> str:
        if self.is_listener(member_id):
            return _("you")
        name = self.listener.names.get(member_id or "")
        if name and self._is_too_long(name):
            name = self._one_word(name)
        return names.of_member(name) if name else _("someone")

    def holder(self, holder: Holder, *, said_by: str | None) -> str:
        if holder.member_id:
            return self.person(holder.member_id)
        as_said = names.of_outsider(holder.name, holder.language)
        # Alex's "my sister" is "Alex's sister" to anybody else.
        name = self.place(Place(as_said, said_by, language=holder.language))
        return _("someone") if self._is_too_long(name) else names.declinable(name, as_said.traits)

    def number_of(self, holder: Holder) -> int:
        """For ``ngettext``, where the holder is the subject. "You" takes the plural's verb."""
        are_several = "plural" in names.of_outsider(holder.name, holder.language).traits
        are_several = are_several and not self._is_too_long(holder.name)
        return 2 if are_several or self.is_listener(holder.member_id) else 1

    def borrower(self, loan: Loan) -> str:
        return self.holder(loan.holder, said_by=loan.report.by)

    def lender(self, loan: Loan) -> str:
        return self.holder(
            Holder(name=loan.lender, language=loan.holder.language), said_by=loan.report.by
        )

    def on_word(self, loan: Loan, claim: str) -> str:
        """A claim about who has a thing, with whose word it is if not the holder's own."""
        if not loan.is_hearsay:
            return claim
        return _("%(who)s said that %(claim)s", who=self.person(loan.said_by), claim=claim)

    def credit(self, loan: Loan | None) -> str:
        """The short form of ``on_word``, to follow a claim. Nobody is reminded of their own."""
        if loan is None or not loan.is_hearsay or self.is_listener(loan.said_by):
            return ""
        return _("%(who)s said", who=self.person(loan.said_by))

    def place(self, place: Place, *, just_said: bool = False) -> str:
        people = self.listener.names
        spoken = partial(
            spoken_place,
            place.text,
            to_sayer=just_said or self.is_listener(place.said_by),
            said_in=language_of(place),
            listener=people.get(self.listener.member_id or ""),
        )
        sayer = people.get(place.said_by or "")
        whole = spoken(said_by=sayer)
        if not self.is_bare or len(whole.split()) <= MAX_PLACE_WORDS:
            return whole
        # Each "my" grows into its sayer's name, which can take a place past the longest allowed.
        shorter = spoken(said_by=sayer and (self._one_word(sayer) or _("someone")))
        fits = len(shorter.split()) <= MAX_PLACE_WORDS
        # In some languages even one word's name adds more, as does a translation.
        return shorter if fits else _('"%(words)s"', words=place.text)

    def past(self, moment: Moment, style: Style = Style.NATURAL) -> Time:
        if self.is_bare:
            return times.UNSAID
        style = Style.SHORT if self.is_short else style
        return times.spoken_past(
            moment, now=self.listener.now, zone=self.listener.zone, style=style
        )

    def due(self, moment: Moment) -> Time:
        return times.spoken_due(moment, now=self.listener.now, zone=self.listener.zone)

    def day(self, day: date) -> Time:
        return times.calendar_day(day, now=self.listener.now, zone=self.listener.zone)

    def written(self, moment: Moment) -> Time:
        return times.written(moment, now=self.listener.now, zone=self.listener.zone)

    def _is_too_long(self, name: str) -> bool:
        return self.is_short and len(name.split()) > (1 if self.is_bare else names.longest_short())

    def _one_word(self, name: str) -> str | None:
        """A member's first name, unless that could be taken for another member."""
        first = names.first_name(name)
        namesakes = sum(names.first_name(other) == first for other in self.listener.names.values())
        return first if namesakes == 1 else None


def _definite(name: str) -> str:
    return _("the %(name)s", name=name) if names.takes_an_article(name) else name


#: The sentences of a reply, at the voice's length. Any of them may be empty.
Phrase = Callable[[Voice], Sequence[str]]


def say(listener: Listener, phrase: Phrase) -> str:
    """The fullest wording that fits; the bare one, if none does."""
    for length in list(Length)[listener.is_brief :]:
        speech = paragraph(phrase(Voice(listener, length)))
        if len(speech.split()) <= listener.max_words:
            break
    return speech


def is_within_limit(listener: Listener, sentences: Sequence[str]) -> bool:
    return word_count(*sentences) <= max(listener.max_words, _ALWAYS_ENOUGH_WORDS)


def shorten(message: str, max_words: int, *, otherwise: str = "") -> str:
    """Drops whole sentences from a fixed message. A question keeps its end, the rest its start."""
    sentences = _SENTENCE_END.split(message)
    while word_count(*sentences) > max_words:
        if len(sentences) == 1:
            return otherwise or sentences[0]
        sentences.pop(0 if message.endswith("?") else -1)
    return " ".join(sentences)


def with_asides(sentences: Sequence[str], *asides: str) -> list[str]:
    """A question stays last, where it can be answered."""
    said = [*filter(None, sentences)]
    end = len(said) - said[-1].endswith("?")
    return [*said[:end], *asides, *said[end:]]


def go_ahead(voice: Voice) -> str:
    return _("Go ahead?") if voice.is_short else _("Shall I go ahead?")
