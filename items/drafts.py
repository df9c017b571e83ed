"""A report as somebody gave it, checked and ready to be recorded."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from access.errors import Invalid, Question
from access.folding import fold_person
from access.kinship import is_first_person
from access.languages import figure
from access.models import Member
from access.text import clean_text
from access.viewer import Source, Viewer
from items.amounts import MAX_QUANTITY, MAX_UNIT_LENGTH, Quantity, tidy
from items.holdings import Spot
from items.language import active_language
from items.language.places import UnusablePlace, borrower_in, fate_in, names_nowhere, parse_place
from items.language.quantities import unit_of
from items.lookup.mentions import checked_name
from items.lookup.people import holder_called, members_called
from items.moments import Moment, UnusableTime, parse_due, parse_occurred
from items.replay import SERVICE, SIGHTINGS, Kind
from items.state import Holder, State

_NEEDS_PLACE = SIGHTINGS | {Kind.HOME_SET}

_PLACE_QUESTIONS = {
    "missing": gettext_lazy("I haven't saved anything yet. What's the place?"),
    "nowhere": gettext_lazy(
        "That won't help us find it later, so I haven't saved it. Where exactly is it?"
    ),
    "no_place": gettext_lazy(
        "That isn't a place, so I haven't saved it. Give a place, or say it's gone, lost or lent."
    ),
    "cut_off": gettext_lazy(
        "I didn't catch the whole place, so I haven't saved it. Where was that?"
    ),
    "too_long": gettext_lazy("I can keep a place of up to 18 words. Can you say it more briefly?"),
}
TIME_REFUSALS = {
    "unreadable": gettext_lazy(
        "I couldn't understand that time. Please give the day or time again."
    ),
    "future": gettext_lazy(
        "That time is too far in the future. Please check it and tell me again."
    ),
    "past": gettext_lazy("That time is too long ago. Please check it and tell me again."),
}


#: These may name the borrower who lost the thing.
LOSSES = (Kind.MARKED_MISSING, Kind.GONE)
_COUNT = {"occurred_at", "quantity", "unit"}
_PART = _COUNT | {"from_location"}
#: The arguments that each kind of report has a use for.
_TAKES = {
    **{kind: _PART | {"location", "use_by", "note"} for kind in SIGHTINGS},
    **{kind: _PART | {"location", "note"} for kind in SERVICE},
    **dict.fromkeys(LOSSES, _PART | {"holder_id"}),
    **dict.fromkeys((Kind.USED, Kind.COUNTED), _PART),
    Kind.CHECKED_OUT: _PART | {"location", "note", "holder_id", "due_at", "lender"},
    Kind.CHECKED_IN: _COUNT | {"location", "note", "holder_id"},
    Kind.ADDED: _COUNT | {"location", "use_by", "note"},
    Kind.HOME_SET: {"location", "quantity", "unit", "use_by", "note"},
    Kind.NOTED: {"from_location", "use_by", "note"},
    Kind.ALIAS_ADDED: {"alias"},
}
_INSTEAD = {
    "location": gettext_lazy(
        "That takes no place. Leave it out, or tell me separately where the thing is."
    ),
    "holder_id": gettext_lazy(
        "Only a loan, return or loss names a person. Leave them out, or tell me it's lent."
    ),
    "occurred_at": gettext_lazy("That takes no date. Please tell me again without one."),
    "due_at": gettext_lazy(
        "Only a loan has a due date. Leave the date out, or tell me who has borrowed it."
    ),
    "alias": gettext_lazy("That takes no other name. Please tell me the other name separately."),
    "unit": gettext_lazy("A unit needs an amount. Please say how much, or leave the unit out."),
    "use_by": gettext_lazy("That takes no use-by date. Please tell me the date separately."),
    "note": gettext_lazy("That takes no note. Please tell me the note separately."),
    "quantity": gettext_lazy("That takes no count. Please tell me separately how many there are."),
    "lender": gettext_lazy(
        "Only a borrowing has a lender. Leave them out, or tell me that you borrowed it."
    ),
    "from_location": gettext_lazy(
        "That takes no place to come from. Please tell me again without it."
    ),
    "new_item": gettext_lazy(
        "That can't be said of a new thing. Please tell me where the new one is first."
    ),
    "private": gettext_lazy("I can't keep that private. Please ask me separately to hide a thing."),
    "hidden_from": gettext_lazy("I can't hide that. Please ask me separately to hide a thing."),
}


@dataclass(frozen=True)
class Secrecy:
    """Whom a report's item is to be kept from. It is false when that is nobody."""

    private: bool = False
    hidden_from: tuple[Member, ...] = ()

    def __bool__(self) -> bool:
        return self.private or bool(self.hidden_from)


NO_SECRET = Secrecy()
NOBODY = Holder()


@dataclass(frozen=True, slots=True)
class Draft:
    kind: Kind
    location: str = ""
    #: Empty for a loan that gave only a due time, which extends any loan that there is.
    holder: Holder = NOBODY
    #: None means now.
    when: Moment | None = None
    due: Moment | None = None
    #: The alias to add, or a near name that the reporter has just said means this item.
    alias: str = ""
    quantity: Quantity | None = None
    unit: str = ""
    #: Which of a thing's places it is about, in the reporter's words.
    from_location: str = ""
    #: The holdings that it is about. A page may name them; otherwise ``intent`` works them out.
    sources: tuple[Spot, ...] = ()
    use_by: date | None = None
    note: str = ""
    #: For an import: the holdings that its file lists.
    outcome: State | None = None
    #: For a loan: who outside the household it was borrowed from.
    lender: str = ""
    #: Shared by the reports of one request about several things.
    batch: str = ""
    #: The count was said to be some of a larger one: "two of the chairs".
    is_part: bool = False
    #: A return with no loan and no place, to be taken as putting the thing back at its home.
    goes_home: bool = False
    secrecy: Secrecy = NO_SECRET


def draft_report(
    viewer: Viewer,
    kind: Kind,
    *,
    location: str | None = None,
    holder: str | None = None,
    occurred_at: str | None = None,
    due_at: str | None = None,
    alias: str | None = None,
    quantity: Quantity | None = None,
    unit: str | None = None,
    from_location: str | None = None,
    use_by: str | None = None,
    note: str | None = None,
    lender: str | None = None,
    private: bool = False,
    hidden_from: Sequence[str] = (),
) -> Draft:
    """Read a report's words and ISO 8601 times. A part that its kind cannot use is refused."""
    given = {
        "location": location,
        "holder_id": holder,
        "occurred_at": occurred_at,
        "due_at": due_at,
        "alias": alias,
        "quantity": quantity,
        "unit": unit,
        "from_location": from_location,
        "use_by": use_by,
        "note": note,
        "lender": lender,
    }
    refuse_unused(**{name: value for name, value in given.items() if name not in _TAKES[kind]})
    when, due = _read_times(viewer, occurred_at, due_at)
    quantity = checked_quantity(kind, quantity)
    note = clean_text(note or "", what="note")
    if kind in SIGHTINGS and not location:
        # With no place to report, it may still say something of the thing.
        if quantity is not None and not (kind == Kind.MOVED and from_location):
            kind = Kind.COUNTED
        elif quantity is None and (use_by or note):
            kind = Kind.NOTED
    has_place = kind in _NEEDS_PLACE or bool(location)
    if kind == Kind.ALIAS_ADDED and not alias:
        raise Question(_("What other name would you like?"), wanted="alias")
    borrower, lender = Holder(), _outside_lender(viewer, lender)
    if kind in (Kind.CHECKED_IN, *LOSSES) and holder:
        borrower = holder_called(viewer, holder)
    if kind == Kind.CHECKED_OUT:
        # Spoken with no day, a loan may be an old one; on a form, no day means today.
        if occurred_at or viewer.source in (Source.CONSOLE, Source.LABEL):
            check_due(viewer, due, lent_at=when.at if when else timezone.now())
        if lender and holder and fold_person(holder) == fold_person(lender):
            holder = None
        if holder or location or not due:
            borrower = holder_called(viewer, holder)
    return Draft(
        kind,
        location=checked_place(with_member(viewer, location)) if has_place else "",
        holder=borrower,
        when=when,
        due=due,
        alias=checked_name(alias) if alias else "",
        quantity=quantity,
        unit=unit_of(clean_text(unit or "", what="unit", limit=MAX_UNIT_LENGTH)),
        from_location=checked_place(from_location, wanted="from_location") if from_location else "",
        use_by=_read_use_by(viewer, use_by) if use_by else None,
        note=note,
        lender=lender,
        secrecy=secrecy_of(viewer, private=private, hidden_from=hidden_from),
    )


def refuse_unused(**arguments: object) -> None:
    """For arguments that the request has no use for. Dropping one would save less than was said."""
    for name, value in arguments.items():
        if value or (value == 0 and value is not False):
            raise Invalid(_INSTEAD[name])


def checked_quantity(kind: Kind, quantity: Quantity | None) -> Quantity | None:
    if quantity is None:
        return None
    if not quantity >= 0:
        raise Invalid(_("A count can't be less than zero. Please say how many again."))
    if quantity > MAX_QUANTITY:
        raise Invalid(
            _("I can count up to %(limit)s. Please say how many again.")
            % {"limit": figure(MAX_QUANTITY)}
        )
    if quantity and not tidy(quantity):
        raise Invalid(_("That's too little to count. Please say how much in a smaller unit."))
    if quantity == 0 and kind == Kind.USED:
        raise Invalid(_("Using none changes nothing. Please say how many were used."))
    if quantity == 0 and kind not in SIGHTINGS | {Kind.COUNTED, Kind.GONE}:
        raise Invalid(
            _("That can't be said of none. Leave the count out, or tell me it's all gone.")
        )
    return None if quantity == 0 and kind == Kind.GONE else tidy(quantity)


def check_due(viewer: Viewer, due: Moment | None, *, lent_at: datetime) -> None:
    zone = viewer.household.zone
    if due and due.at.astimezone(zone).date() < lent_at.astimezone(zone).date():
        raise Invalid(_("It can't be due back before the day it was lent. Please check the dates."))


def ask_for_place() -> Question:
    return Question(str(_PLACE_QUESTIONS["missing"]), wanted="location")


def with_member(viewer: Viewer, place: str | None) -> str:
    """A member given as a place means "with" them."""
    members = viewer.roster.called(place) if place else []
    if not members:
        return place or ""
    person = members[0].name if place == members[0].pk else place
    return str(active_language().people.WITH_PERSON).format(person=person)


def checked_place(text: str | None, *, wanted: str = "location") -> str:
    text = clean_text(text or "", what="place")
    if fate_in(text) or borrower_in(text):
        raise Question(str(_PLACE_QUESTIONS["no_place"]), wanted=wanted)
    if names_nowhere(text):
        raise Question(str(_PLACE_QUESTIONS["nowhere"]), wanted=wanted)
    try:
        return parse_place(text)
    except UnusablePlace as problem:
        raise Question(str(_PLACE_QUESTIONS[problem.reason]), wanted=wanted) from None


def secrecy_of(viewer: Viewer, *, private: bool = False, hidden_from: Sequence[str]) -> Secrecy:
    if (private or hidden_from) and viewer.member is None:
        raise Invalid(_("A shared device can't keep things private. Please use your own device."))
    people = members_called(
        viewer, hidden_from, wanted="hidden_from", question=_("Who should it be hidden from?")
    )
    return Secrecy(private, tuple(people))


def _outside_lender(viewer: Viewer, said: str | None) -> str:
    """Borrowing from a member is an ordinary loan, and has no lender."""
    return (
        holder_called(viewer, said, wanted="lender").name
        if said and not is_first_person(said)
        else ""
    )


def checked_due(viewer: Viewer, text: str) -> Moment:
    try:
        return parse_due(text, now=timezone.now(), zone=viewer.household.zone)
    except UnusableTime as problem:
        raise Invalid(TIME_REFUSALS[problem.reason]) from None


def _read_use_by(viewer: Viewer, text: str) -> date:
    return checked_due(viewer, text).at.astimezone(viewer.household.zone).date()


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
