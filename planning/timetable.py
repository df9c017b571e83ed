"""How much of a thing is free, and when. It reads no database and no clock."""

from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta, tzinfo
from enum import StrEnum, auto

from items.amounts import Quantity, tidy
from items.moments import Moment, Precision
from items.state import Loan

ALWAYS, NEVER = datetime.min.replace(tzinfo=UTC), datetime.max.replace(tzinfo=UTC)


class Reason(StrEnum):
    """Why a thing cannot be had, or why a plan changed. Plans store these values."""

    LENT = auto()
    BOOKED = auto()
    MISSING = auto()
    OUT_OF_SERVICE = auto()
    RUN_OUT = auto()
    GONE = auto()
    TOO_FEW = auto()
    IN_SOMETHING_AWAY = auto()
    DUE_TO_LENDER = auto()
    NOT_FOUND = auto()
    NOT_NEEDED = auto()
    FREE_AGAIN = auto()
    STANDS_IN = auto()
    RAIN = auto()
    COLD = auto()
    DARK = auto()
    AS_TOLD = auto()


def end_of(due: Moment) -> datetime:
    """The first instant after it. A whole day is stored as its last second."""
    return due.at + timedelta(seconds=due.precision == Precision.DAY)


def midnight_before(at: datetime, zone: tzinfo, *, days_later: int = 0) -> datetime:
    day = at.astimezone(zone).date() + timedelta(days=days_later)
    return datetime.combine(day, time.min, zone).astimezone(UTC)


@dataclass(frozen=True)
class Span:
    """It includes its start but not its end, so one booking can begin as another ends."""

    start: datetime = ALWAYS
    end: datetime = NEVER

    def overlaps(self, other: "Span") -> bool:
        return self.start < other.end and other.start < self.end

    def lasts_over(self, days: int, zone: tzinfo) -> bool:
        """By the household's clock, so that a change of clocks adds no hour."""
        return self.end.astimezone(zone) - self.start.astimezone(zone) > timedelta(days=days)

    def days(self, zone: tzinfo) -> int:
        """How many days of the calendar it touches."""
        last = self.end - timedelta(seconds=1)
        return (last.astimezone(zone).date() - self.start.astimezone(zone).date()).days + 1


@dataclass(frozen=True)
class Claim:
    """Some of a thing that cannot be had for a time."""

    reason: Reason
    amount: Quantity
    span: Span = Span()
    #: Who has it, or has booked it.
    loan: Loan | None = None


@dataclass(frozen=True)
class Timetable:
    total: Quantity
    claims: tuple[Claim, ...]

    def free(self, span: Span) -> Quantity:
        """How much is free from its start to its end."""
        claims = self.during(span)
        starts = {max(claim.span.start, span.start) for claim in claims}
        taken = (
            sum(one.amount for one in claims if one.span.start <= at < one.span.end)
            for at in starts
        )
        return tidy(self.total - max(taken, default=0))

    def during(self, span: Span) -> list[Claim]:
        return [claim for claim in self.claims if claim.span.overlaps(span)]

    def obstacle(self, amount: Quantity, span: Span) -> Claim | None:
        """The largest claim in the way of that much, if it is not free."""
        if self.free(span) >= amount:
            return None
        claims = self.during(span) if amount <= self.total or not self.total else []
        return max(claims, key=lambda one: one.amount, default=Claim(Reason.TOO_FEW, 0))


def next_free(
    needs: list[tuple[Timetable, Quantity]], span: Span, *, days_in: tzinfo | None = None
) -> datetime | None:
    """The first later start at which all are free for as long. ``days_in`` asks for whole days."""
    ends = {claim.span.end for table, _ in needs for claim in table.claims}
    for start in sorted(end for end in ends if span.start < end < NEVER):
        later = Span(start, start + (span.end - span.start))
        if days_in:
            start = midnight_before(start - timedelta(seconds=1), days_in, days_later=1)
            later = Span(start, midnight_before(start, days_in, days_later=span.days(days_in)))
        if all(table.free(later) >= amount for table, amount in needs):
            return start
    return None
