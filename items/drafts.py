"""A report as somebody gave it, checked and ready to be recorded."""

from dataclasses import dataclass, field

from django.utils import timezone

from access.errors import Invalid, Question
from access.text import clean_text
from access.viewer import Viewer
from items.lookup.mentions import checked_name
from items.lookup.people import holder_called
from items.moments import Moment, UnusableTime, parse_due, parse_occurred
from items.places import UnusablePlace, parse_place
from items.replay import SIGHTINGS, WHEREABOUTS, Kind
from items.state import Holder

_NEEDS_PLACE = SIGHTINGS | {Kind.HOME_SET}
_TAKES_PLACE = _NEEDS_PLACE | {Kind.CHECKED_OUT, Kind.CHECKED_IN}

_PLACE_QUESTIONS = {
    "missing": "I haven't saved anything yet. What's the place?",
    "cut_off": "I didn't catch the whole place, so I haven't saved it. Where was that?",
    "too_long": "I can keep a place of up to 18 words. Can you say it more briefly?",
}
TIME_REFUSALS = {
    "unreadable": "I couldn't understand that time. Please give the day or time again.",
    "future": "That time is too far in the future. Please check it and tell me again.",
    "past": "That time is too long ago. Please check it and tell me again.",
}


@dataclass(frozen=True)
class Draft:
    kind: Kind
    location: str = ""
    holder: Holder = field(default_factory=Holder)
    #: None means now.
    when: Moment | None = None
    due: Moment | None = None
    #: The alias to add, or a near name that the reporter has just said means this item.
    alias: str = ""
    #: How many were used, for USED; otherwise how many there are.
    quantity: int | None = None
    #: For a loan: who outside the household it was borrowed from.
    lender: str = ""
    #: Shared by the reports of one request about several things.
    batch: str = ""


def draft_report(
    viewer: Viewer,
    kind: Kind,
    *,
    location: str | None = None,
    holder: str | None = None,
    occurred_at: str | None = None,
    due_at: str | None = None,
    alias: str | None = None,
) -> Draft:
    """Read a report's words and ISO 8601 times, keeping the parts that its kind uses."""
    when, due = _read_times(viewer, occurred_at, due_at)
    has_place = kind in _NEEDS_PLACE or (kind in _TAKES_PLACE and bool(location))
    is_loan = kind == Kind.CHECKED_OUT
    if kind == Kind.ALIAS_ADDED and not alias:
        raise Question("What other name would you like?")
    return Draft(
        kind,
        location=checked_place(with_member(viewer, location)) if has_place else "",
        holder=holder_called(viewer, holder) if is_loan else Holder(),
        when=when if kind in WHEREABOUTS else None,
        due=due if is_loan else None,
        alias=checked_name(alias) if alias and kind == Kind.ALIAS_ADDED else "",
    )


def with_member(viewer: Viewer, place: str | None) -> str:
    """A member given as a place means "with" them."""
    members = viewer.roster.called(place) if place else []
    if not members:
        return place or ""
    return f"with {members[0].name if place == members[0].pk else place}"


def checked_place(text: str | None) -> str:
    try:
        return parse_place(clean_text(text or "", what="place"))
    except UnusablePlace as problem:
        raise Question(_PLACE_QUESTIONS[problem.reason]) from None


def _read_times(
    viewer: Viewer, occurred_at: str | None, due_at: str | None
) -> tuple[Moment | None, Moment | None]:
    now, zone = timezone.now(), viewer.household.zone
    try:
        when = parse_occurred(occurred_at, now=now, zone=zone)
        due = parse_due(due_at, now=now, zone=zone) if due_at else None
    except UnusableTime as problem:
        raise Invalid(TIME_REFUSALS[problem.reason]) from None
    return (None if when.at == now else when), due
