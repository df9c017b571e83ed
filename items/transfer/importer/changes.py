"""Which reports a row amounts to, given what is known of its item already."""

from dataclasses import replace

from items.drafts import Draft
from items.moments import UNDATED, Moment, Precision
from items.places import same_place
from items.replay import Kind
from items.state import Place, Reader, State
from items.transfer.importer.rows import Row


def home_drafts(row: Row, state: State, reader: Reader, *, was_reported: bool) -> list[Draft]:
    if not row.home or was_reported or _is_at(state.home.seen_by(reader), row.home):
        return []
    return [Draft(Kind.HOME_SET, location=row.home, when=UNDATED)]


def whereabouts_drafts(
    row: Row, state: State, reader: Reader, *, importer_id: str | None
) -> list[Draft]:
    """The sighting, loan or loss that would bring the state into line with the row."""
    place, seen_at, loan = row.location, row.seen_at or UNDATED, state.loan
    # A place that was only assumed from a hidden one must not become a sighting for all to hear.
    if place in row.not_shared and not (row.seen_at or row.holder):
        place = ""
    is_found = state.missing is not None and not row.is_missing
    drafts = []
    if loan and row.tracks_loans and not row.holder:
        drafts.append(Draft(Kind.CHECKED_IN, location=place, when=seen_at))
    elif place and not loan and (is_found or not _is_at(state.current_place(reader), place)):
        before = row.lent_at if row.lent_at and row.lent_at.at < seen_at.at else None
        drafts.append(Draft(Kind.PLACED, location=place, when=before or seen_at))
    if row.holder:
        is_same_loan = loan and loan.is_to(row.holder, said_by=importer_id)
        if not (loan and is_same_loan and row.due in (None, loan.due)):
            when = row.lent_at or UNDATED
            drafts.append(Draft(Kind.CHECKED_OUT, row.loan_place, row.holder, when, row.due))
    if row.is_missing and (drafts or not state.missing):
        drafts.append(Draft(Kind.MARKED_MISSING, when=UNDATED))
    return drafts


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
        sequence.append(replace(draft, when=when))
    return sequence


def _is_at(place: Place | None, text: str) -> bool:
    return place is not None and (place.text == text or same_place(place.text, None, text, None))
