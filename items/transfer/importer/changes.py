"""Which reports a row amounts to: its history in a JSON export, or what it changes here."""

from collections import defaultdict
from dataclasses import dataclass, replace
from datetime import date
from itertools import pairwise
from operator import attrgetter

from django.utils.translation import gettext as _
from pydantic import TypeAdapter, ValidationError

from access.errors import Invalid
from access.models import MAX_NAME_LENGTH
from access.text import clean_text
from access.viewer import Viewer
from items.amounts import converted, tidy
from items.drafts import NOBODY, Draft
from items.language import speaking
from items.language.paths import same_place, understood
from items.models import Visibility
from items.moments import UNDATED, Moment, Precision
from items.replay import SIGHTINGS, Fact, Kind, apply
from items.state import Evidence, Holder, Place, Reader, Report, State
from items.transfer import holdings
from items.transfer.holdings import says_the_same
from items.transfer.importer.rows import Row, RowChecker


def home_drafts(row: Row, state: State, reader: Reader, *, was_reported: bool) -> list[Draft]:
    if not row.home or was_reported or _is_at(state.home.seen_by(reader), row.home):
        return []
    when = _after_all(state) if state.home.newest else UNDATED
    return [Draft(Kind.HOME_SET, location=row.home, when=when)]


def whereabouts_drafts(
    row: Row, state: State, reader: Reader, *, importer_id: str | None
) -> list[Draft]:
    """The sighting, loan, loss or departure that would bring the state into line with the row."""
    if row.is_gone:
        kind, none = (Kind.COUNTED, 0) if row.quantity == 0 else (Kind.GONE, None)
        gone = Draft(kind, when=row.gone_at or UNDATED, quantity=none, unit=row.unit)
        return [] if state.gone else [gone]
    if row.holdings:
        return _holdings_drafts(row.holdings, state)
    if state.parts:
        # A row has one place and one borrower, which would gather what is kept apart here.
        return []
    place, seen_at, loan = row.location, row.seen_at or UNDATED, state.loan
    # A place that was only assumed from a hidden one must not become a sighting for all to hear.
    if place in row.not_shared and not (row.seen_at or row.holder):
        place = ""
    is_found = state.missing is not None and not row.is_missing
    # A borrowed thing has no place but the one where it is now.
    place, loan_place = ("", row.loan_place or place) if row.lender else (place, row.loan_place)
    # The row's date is that of the place where it is now.
    seen_at = UNDATED if loan_place else seen_at
    drafts = []
    if loan and not loan.lender and row.tracks_loans and not row.holder:
        drafts.append(Draft(Kind.CHECKED_IN, location=place, when=seen_at))
    elif place and not loan and (is_found or not _is_at(state.current_place(reader), place)):
        before = row.lent_at if row.lent_at and row.lent_at.at < seen_at.at else None
        sighting = Draft(Kind.PLACED, location=place, when=before or seen_at)
        is_put_back = row.is_assumed and place == row.home and not state.home.newest
        drafts.append(Draft(Kind.CHECKED_IN, goes_home=True) if is_put_back else sighting)
    drafts += _loan_drafts(row, state, loan_place, importer_id)
    if row.is_disputed and drafts and (loan_place or place):
        drafts.append(Draft(Kind.DISPUTED, location=loan_place or place, when=UNDATED))
    if row.is_missing and (drafts or not state.missing):
        drafts.append(Draft(Kind.MARKED_MISSING, when=UNDATED))
    return drafts


def _holdings_drafts(listed: State, state: State) -> list[Draft]:
    if says_the_same(listed, state):
        return []
    reports = [one.sighting for one in listed.holdings] + [loan.report for loan in listed.loans]
    when = max((one.when for one in reports if one), key=attrgetter("at"), default=UNDATED)
    return [
        Draft(Kind.COUNTED, when=when, quantity=listed.quantity, unit=listed.unit, outcome=listed)
    ]


def note_drafts(row: Row, state: State, reader: Reader) -> list[Draft]:
    """A note that the thing has here stands."""
    is_new = row.told and not state.note.seen_by(reader)
    return [Draft(Kind.NOTED, when=UNDATED, note=row.told)] if is_new else []


def _loan_drafts(row: Row, state: State, place: str, importer_id: str | None) -> list[Draft]:
    if not row.holder:
        return []
    loan, when = state.loan, row.lent_at or UNDATED
    lender = "" if state.borrowing and state.borrowing.lender == row.lender else row.lender
    if loan and not lender and loan.is_to(row.holder, said_by=importer_id):
        is_moved = row.lender and place and not _is_at(loan.place, place)
        moves = [Draft(Kind.PLACED, place, when=row.seen_at or UNDATED)] if is_moved else []
        if row.due in (None, loan.due):
            return moves
        return [Draft(Kind.CHECKED_OUT, "", row.holder, when, row.due), *moves]
    drafts = [Draft(Kind.CHECKED_OUT, place, row.holder, when, row.due, lender=lender)]
    if lender and not row.holder.member_id:
        borrowed = Draft(Kind.CHECKED_OUT, "", Holder(importer_id), when, lender=lender)
        drafts = [borrowed, replace(drafts[0], lender="")]
    # Unless it is borrowed, to see it where it is kept would end the loan.
    is_away = row.lender or not any(
        _is_at(Place(place), text) for text in (row.home, row.location) if text
    )
    if place and is_away and row.seen_at and row.seen_at.at > when.at:
        drafts.append(Draft(Kind.PLACED, place, when=row.seen_at))
    return drafts


def count_drafts(row: Row, state: State, *, was_reported: bool) -> list[Draft]:
    """The state is the one that the row's other reports lead to."""
    if state.gone or state.parts or row.holdings:
        return []
    drafts, when = [], _after_all(state)
    amount = converted(row.quantity or 0, row.unit, state.unit)
    is_same = amount is not None and amount == state.quantity
    if row.quantity and not (is_same or was_reported):
        drafts.append(Draft(Kind.COUNTED, when=when, quantity=row.quantity, unit=row.unit))
    if row.use_by not in (None, state.use_by) and not (state.use_by and was_reported):
        drafts.append(Draft(Kind.NOTED, when=when, use_by=row.use_by))
    return drafts


def _after_all(state: State) -> Moment:
    return Moment(state.applied_through or UNDATED.at, Precision.UNKNOWN)


def after(state: State, drafts: list[Draft], reader: Reader) -> State:
    """The state that these drafts would lead to."""
    for draft in drafts:
        state = apply(state, as_fact(draft, reader))
    return state


def as_fact(draft: Draft, reader: Reader) -> Fact:
    return Fact(
        0,
        draft.kind,
        Report(reader.member_id, draft.when or UNDATED, Evidence.IMPORTED),
        reader,
        place=understood(draft.location, reader.member_id) if draft.location else None,
        holder=draft.holder,
        due=draft.due,
        quantity=draft.quantity,
        unit=draft.unit,
        sources=draft.sources,
        use_by=draft.use_by,
        note=draft.note,
        outcome=draft.outcome,
        lender=draft.lender,
        goes_home=draft.goes_home,
    )


def may_follow(drafts: list[Draft], state: State, *, was_reported: bool) -> bool:
    """A row displaces a person's report, or a dated place, only if the row is newer."""
    newest = max((draft.when or UNDATED).at for draft in drafts)
    if state.reported_at is None or newest > state.reported_at:
        return True
    is_dated = state.sighting is not None and state.sighting.when.precision != Precision.UNKNOWN
    return newest == UNDATED.at and not was_reported and not is_dated


def in_sequence(drafts: list[Draft], state: State) -> list[Draft]:
    """The drafts, timed so that a replay takes them in this order, after what is there."""
    latest, sequence = state.reported_at or UNDATED.at, []
    for draft in drafts:
        when = draft.when or UNDATED
        if when.at < latest:
            when = Moment(latest, Precision.UNKNOWN)
        latest = when.at
        sequence.append(draft if when is draft.when else replace(draft, when=when))
    return sequence


def _is_at(place: Place | None, text: str) -> bool:
    return place is not None and (place.text == text or same_place(place.text, None, text, None))


_NEEDS = {
    **dict.fromkeys((*SIGHTINGS, Kind.HOME_SET), "location"),
    **dict.fromkeys((Kind.USED, Kind.ADDED, Kind.COUNTED), "quantity"),
    Kind.CHECKED_OUT: "holder",
    Kind.ACCESS_CHANGED: "visibility",
}


@dataclass(frozen=True, slots=True)
class ExportedEvent:
    #: The item's ``custody_id``.
    item: str
    kind: Kind
    at: str = ""
    #: True when the time only keeps the order, as nobody said when it happened.
    is_undated: bool = False
    by: str = ""
    location: str = ""
    holder: str = ""
    lender: str = ""
    due: str = ""
    quantity: holdings.ExportedQuantity | None = None
    unit: str = ""
    use_by: date | None = None
    note: str = ""
    sources: holdings.ExportedHoldings = ()
    outcome: holdings.ExportedHoldings = ()
    other_name: str = ""
    visibility: Visibility | None = None
    goes_home: bool = False
    was_hidden: bool = False
    said_in: tuple[str, ...] = ()


@dataclass(slots=True)
class PastEvent:
    """An exported event, checked and in this household's terms."""

    draft: Draft
    told_by: str
    visibility: str
    goes_home: bool
    was_hidden: bool
    language: str
    #: Whether the item still goes by the other name that it gave.
    teaches_alias: bool = False


_EXPORTED = TypeAdapter(ExportedEvent)


def read_history(checker: RowChecker, entries: object) -> dict[str, list[PastEvent]]:
    """By item, oldest first."""
    if not isinstance(entries, list):
        raise Invalid(_('The file\'s "history" must be a list, as Custody exports it.'))
    histories = defaultdict(list)
    for number, entry in enumerate(entries, 1):
        try:
            event = _EXPORTED.validate_python(entry)
            histories[event.item].append(_checked(checker, event))
        except ValidationError as error:
            field = "".join(map(str, error.errors()[0]["loc"][:1])) or "form"
            message = _("Entry %(number)s of the file's history has a bad %(field)s.")
            raise Invalid(message % {"number": number, "field": field}) from None
        except Invalid as refusal:
            message = _("Entry %(number)s of the file's history is damaged. %(why)s")
            raise Invalid(message % {"number": number, "why": refusal}) from None
    for events in histories.values():
        _keep_in_order(events)
    return histories


def _checked(checker: RowChecker, event: ExportedEvent) -> PastEvent:
    when = checker.past_moment(event.at) or UNDATED
    importer_id = checker.viewer.member_id
    checker.languages = holdings.Languages(event.said_in)
    draft = Draft(
        event.kind,
        location=checker.place((event.location,)) if event.location else "",
        holder=checker.holder(event.holder) if event.holder else NOBODY,
        when=Moment(when.at, Precision.UNKNOWN) if event.is_undated else when,
        due=checker.moment(event.due, is_due=True) if event.due else None,
        alias=clean_text(event.other_name, what="name"),
        quantity=None if event.quantity is None else tidy(event.quantity),
        unit=holdings.checked_unit(event.unit),
        use_by=event.use_by,
        note=clean_text(event.note, what="note"),
        sources=tuple(holdings.spot_of(checker, one, importer_id) for one in event.sources),
        outcome=holdings.state_of(checker, event.outcome, event.unit, importer_id),
        lender=clean_text(event.lender, what="lender's name"),
    )
    if event.kind == Kind.UNDONE:
        raise Invalid(_("An export holds no report that was taken back."))
    need = _NEEDS.get(event.kind)
    if (
        need
        and not draft.outcome
        and getattr(draft if need == "location" else event, need) in ("", None)
    ):
        raise Invalid(_("It has no %(field)s.") % {"field": need})
    told_by = clean_text(event.by, what="name", limit=MAX_NAME_LENGTH)
    language = checker.languages.of_draft(draft)
    return PastEvent(
        draft, told_by, event.visibility or "", event.goes_home, event.was_hidden, language
    )


def _keep_in_order(events: list[PastEvent]) -> None:
    """A bare date ends at another time in another zone, which could put it after what followed."""
    for later, earlier in pairwise(reversed(events)):
        then, since = earlier.draft.when or UNDATED, later.draft.when or UNDATED
        if then.at > since.at:
            earlier.draft = replace(earlier.draft, when=replace(then, at=since.at))


def state_after(events: list[PastEvent], viewer: Viewer, reader: Reader) -> State:
    """Every event becomes the importer's, so a find is reworded where its finder mattered."""
    state = State()
    for event in events:
        if event.draft.kind == Kind.FOUND and state.loan and not state.borrowing:
            holder = viewer.roster.names.get(state.loan.holder.member_id or "")
            ends_loan = event.told_by not in ("", holder)
            if ends_loan == state.loan.holder.is_member(viewer.member_id):
                kind = Kind.CHECKED_IN if ends_loan else Kind.PLACED
                event.draft = replace(event.draft, kind=kind)
        with speaking(event.language):
            fact = as_fact(event.draft, reader)
        fact = replace(
            fact,
            made_while_hidden=event.was_hidden,
            goes_home=event.goes_home,
            makes_shared=event.visibility == Visibility.SHARED,
        )
        state = apply(state, fact)
    return state
