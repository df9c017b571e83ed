"""What is known about one item, as plain values. ``items.replay`` derives it from events."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime, timedelta
from enum import StrEnum

from access.folding import fold_person
from items.amounts import Quantity, total_of
from items.language import ENGLISH, language_for
from items.moments import Moment, Precision

STALE_AFTER = timedelta(days=30)


class Status(StrEnum):
    IN_PLACE = "in_place"
    CHECKED_OUT = "checked_out"
    MISSING = "missing"
    UNKNOWN = "unknown"
    GONE = "gone"


class Evidence(StrEnum):
    REPORTED = "reported"
    IMPORTED = "imported"
    SCANNED = "scanned"
    DISPUTED = "disputed"


@dataclass(frozen=True)
class Place:
    text: str
    #: The member whom a "my" in the text means.
    said_by: str | None = None
    #: What the text was taken to mean when it was reported, for a replay to compare.
    meaning: str = field(default="", compare=False)
    #: Its steps, as they were read then. ``language.paths.path_of`` gives them.
    path: str = field(default="", compare=False)
    #: What it was said in, if that was kept and is not English. ``language_of`` always tells.
    language: str = field(default="", compare=False)

    def means_the_same(self, other: "Place") -> bool:
        if not (self.meaning and other.meaning):
            return self.text == other.text
        mine, theirs = self.meaning.split(";"), other.meaning.split(";")
        return len(mine) == len(theirs) and all(map(_is_same_phrase, mine, theirs))


def kept_language(code: str) -> str:
    """For ``Place.language``. English is left out, as it is in states from before it was kept."""
    return "" if code == ENGLISH else code


def _is_same_phrase(one: str, other: str) -> bool:
    """ "My bag" is "the bag", and Sam's "my bag" is "Sam's bag", but it is not Alex's "my bag"."""
    relation, sayer, words = one.split(":")
    their_relation, their_sayer, their_words = other.split(":")
    if relation != their_relation:
        return False
    if words == their_words:
        return not (sayer and their_sayer) or sayer == their_sayer
    return f"{sayer} {words}".split() == f"{their_sayer} {their_words}".split()


@dataclass(frozen=True)
class Reader:
    """Whoever a remembered place is being recalled for."""

    member_id: str | None = None
    #: True for the item's owner, and the caregivers whom the owner trusts.
    is_confidant: bool = False


@dataclass(frozen=True)
class Remembered:
    """A place kept for later. One given while the item was hidden is not for everybody."""

    open: Place | None = None
    hidden: Place | None = None

    @property
    def newest(self) -> Place | None:
        return self.hidden or self.open

    def seen_by(self, reader: Reader) -> Place | None:
        said_it = self.hidden is not None and self.hidden.said_by == reader.member_id
        return self.newest if reader.is_confidant or (reader.member_id and said_it) else self.open

    def replaced(self, place: Place, *, hidden: bool) -> "Remembered":
        return Remembered(self.open, place) if hidden else Remembered(place)


@dataclass(frozen=True)
class Holder:
    """A member, or the name of somebody who is not one."""

    member_id: str | None = None
    name: str = ""
    #: What the name was said in.
    language: str = field(default=ENGLISH, compare=False)
    #: Who it is, for a "someone" whose name is kept from the viewer. It is never to be shown.
    withheld: "Holder | None" = field(default=None, repr=False)

    @property
    def actual(self) -> "Holder":
        return self.withheld or self

    def is_member(self, member_id: str | None) -> bool:
        return member_id is not None and self.member_id == member_id

    @property
    def is_relative(self) -> bool:
        """Whether who this is depends on who said it: "my sister", but not "my sister Jo"."""
        first, _, rest = self.name.partition(" ")
        language = language_for(self.language)
        if language.syntax.CAPITALISES_NOUNS:
            rest = re.sub(r"\b\w(?=\S*$)", lambda initial: initial[0].lower(), rest)
        return first.lower() in language.people.MY and rest.islower()


@dataclass(frozen=True)
class Report:
    """Who said so, when, and on what evidence."""

    by: str | None
    when: Moment
    evidence: Evidence = Evidence.REPORTED

    def is_stale(self, now: datetime) -> bool:
        return self.when.precision != Precision.UNKNOWN and now - self.when.at > STALE_AFTER


@dataclass(frozen=True)
class Loan:
    holder: Holder
    report: Report
    due: Moment | None = None
    #: Where the item was reported during the loan.
    place: Place | None = None
    #: Who it came from, when it was borrowed from outside the household.
    lender: str = ""
    #: The borrowing that resumes when this loan ends, for a borrowed thing that was lent on.
    lent_on_from: "Loan | None" = None
    #: For a borrowed thing that has changed hands in the household: the report of that.
    passed_on: Report | None = None

    @property
    def is_hearsay(self) -> bool:
        """Whether it is on another person's word that the holder has it."""
        if self.holder.withheld or (self.passed_on or self.report).evidence == Evidence.IMPORTED:
            return False
        return not self.holder.is_member(self.said_by)

    @property
    def said_by(self) -> str | None:
        return (self.passed_on or self.report).by

    def is_overdue(self, now: datetime) -> bool:
        return self.due is not None and self.due.at < now

    def is_to(self, holder: Holder, *, said_by: str | None) -> bool:
        """Whether this is the holder already, as "Pat" is of a loan to "my neighbour Pat"."""
        if self.holder.withheld or holder.withheld:
            return self.holder == holder
        if self.holder.member_id or holder.member_id:
            return self.holder.member_id == holder.member_id
        if self.is_to_anothers_relative(holder, said_by=said_by):
            return False
        names = ((fold_person(one.name).split(), one.language) for one in (self.holder, holder))
        (shorter, _), (longer, language) = sorted(names, key=lambda name: len(name[0]))
        is_introduced = bool(longer) and longer[0] in language_for(language).people.INTRODUCE
        return shorter == longer or (is_introduced and longer[-len(shorter) :] == shorter)

    def is_from(self, person: Holder, *, said_by: str | None) -> bool:
        lender = Holder(name=self.lender, language=self.holder.language)
        return Loan(lender, self.report).is_to(person, said_by=said_by)

    def is_to_anothers_relative(self, holder: Holder, *, said_by: str | None) -> bool:
        return self.holder.is_relative and holder.is_relative and said_by != self.report.by


@dataclass(frozen=True)
class Departure:
    """How a thing left the household."""

    report: Report
    #: The borrowing that ended, when it went back to its lender.
    borrowing: Loan | None = None


_OF_THE_WHOLE_THING = (
    *("home", "unit", "note", "settled_at"),
    *("news_event_id", "reported_at", "applied_through"),
)


@dataclass(frozen=True)
class State:
    """A thing, or one holding of it: so many in one place, or with one borrower.

    Most things are a single holding. For one that is several, ``quantity`` is their total and the
    other fields describe the first. Read ``holdings`` to see them all.
    """

    #: The last place outside a loan; during one, the place before it.
    place: Remembered = Remembered()
    #: True when nobody saw it there: it came back from a loan with no place given.
    place_is_assumed: bool = False
    home: Remembered = Remembered()
    #: The report behind the current place.
    sighting: Report | None = None
    #: True once somebody has looked in the current place, and not found it.
    is_disputed: bool = False
    loan: Loan | None = None
    missing: Report | None = None
    #: A thing that is gone has no place and no loan. It keeps its home, in case it comes back.
    gone: Departure | None = None
    #: How many there are; None when nobody has counted. At none, it is gone.
    quantity: Quantity | None = None
    use_by: date | None = None
    out_of_service: Report | None = None
    #: Its holdings, if there are several, less what is true of the whole thing.
    parts: tuple["State", ...] = ()

    # These, and the home, are true of the whole thing.
    #: What the quantities measure. Empty for a plain count.
    unit: str = ""
    #: What somebody said of the thing itself. It is kept from the same people as a place is.
    note: Remembered = Remembered()
    #: Where a merge or import last settled the holdings. Nothing earlier can alter them.
    settled_at: tuple[datetime, int] | None = None
    #: The newest sighting or loan. A search ends when this passes the one that it began with.
    news_event_id: int = 0
    #: When the newest report of whereabouts happened; an older one does not displace it.
    reported_at: datetime | None = None
    #: When the newest event happened; an older one calls for a replay.
    applied_through: datetime | None = None

    @property
    def holdings(self) -> tuple["State", ...]:
        """What is at hand comes first, then what is lent, then what is missing."""
        return tuple(part.of_thing(self) for part in self.parts) or (self,)

    def of_thing(self, thing: "State") -> "State":
        """This holding, with what is true of that whole thing."""
        return replace(self, **{name: getattr(thing, name) for name in _OF_THE_WHOLE_THING})

    def made_of(self, holdings: Sequence["State"]) -> "State":
        parts = tuple(one.of_thing(State()) for one in holdings) if len(holdings) > 1 else ()
        total = total_of(one.quantity for one in holdings)
        return replace(holdings[0].of_thing(self), quantity=total, parts=parts)

    @property
    def on_loan(self) -> list["State"]:
        """The holdings that are lent or borrowed."""
        return [holding for holding in self.holdings if holding.loan]

    @property
    def loans(self) -> list[Loan]:
        return [holding.loan for holding in self.parts or (self,) if holding.loan]

    @property
    def is_lent(self) -> bool:
        """A borrowed thing is on loan too, but it is here."""
        return self.loan is not None and not self.loan.lender

    @property
    def is_blank(self) -> bool:
        """Whether nobody has said where it is, or how many there are."""
        return self.status == Status.UNKNOWN and self.quantity is None

    @property
    def is_available(self) -> bool:
        return not (self.gone or self.is_lent or self.missing or self.out_of_service)

    @property
    def available(self) -> Quantity | None:
        """How many are not lent, missing or out of service. None if they were never counted."""
        if self.quantity is None and not self.parts:
            return None
        return total_of(one.quantity for one in self.parts or (self,) if one.is_available)

    @property
    def first_use_by(self) -> date | None:
        return min((one.use_by for one in self.parts or (self,) if one.use_by), default=None)

    @property
    def missing_part(self) -> "State":
        """What is missing, as one holding; the first holding if nothing is."""
        return self._as_one([one for one in self.holdings if one.missing])

    @property
    def expiring_part(self) -> "State":
        """What is to be used first, as one holding."""
        day = self.first_use_by
        return self._as_one([one for one in self.holdings if one.use_by == day])

    def _as_one(self, some: Sequence["State"]) -> "State":
        if not some:
            return self.holdings[0]
        return replace(some[0], quantity=total_of(one.quantity for one in some))

    @property
    def status(self) -> Status:
        if self.gone:
            return Status.GONE
        if self.missing:
            return Status.MISSING
        if self.loan:
            return Status.CHECKED_OUT
        return Status.IN_PLACE if self.place.newest else Status.UNKNOWN

    @property
    def borrowing(self) -> Loan | None:
        """The loan from outside the household, whoever has the thing now."""
        loan = self.loan and (self.loan.lent_on_from or self.loan)
        return loan if loan and loan.lender else None

    @property
    def shows_assumed_place(self) -> bool:
        """During a loan the current place is the loan's own, which somebody did report."""
        return self.place_is_assumed and not self.loan

    @property
    def newest_place(self) -> Place | None:
        """Whoever may know it. What a reader may be told is ``current_place``."""
        return self.loan.place if self.loan else self.place.newest

    def places(self) -> tuple[Place, ...]:
        """Every current place, one for each holding that has one, whoever may know it."""
        return tuple(one.newest_place for one in self.parts or (self,) if one.newest_place)

    def current_place(self, reader: Reader) -> Place | None:
        """Anyone who can find an item may know where it was seen, but not what was assumed."""
        if self.loan:
            return self.loan.place
        return self.place.seen_by(reader) if self.place_is_assumed else self.place.newest

    def status_for(self, reader: Reader) -> Status:
        unseen = self.status == Status.IN_PLACE and self.current_place(reader) is None
        return Status.UNKNOWN if unseen else self.status
