"""An item's state in words, holding only what the viewer may know of it."""

from dataclasses import dataclass

from django.utils import timezone
from django.utils.text import capfirst

from access.viewer import Viewer
from items.console.wording import holder_words, item_title, person, place_words, time_words
from items.models import Item
from items.moments import Precision
from items.rights import reader_of
from items.state import Evidence, Loan, Place, Report, State


@dataclass(frozen=True)
class Whereabouts:
    label: str
    #: The class that colours the label.
    tone: str
    #: A short answer to "where is it?".
    answer: str
    #: Who said so, and when.
    source: str = ""
    remark: str = ""

    @property
    def is_usual(self) -> bool:
        """Whether a list can leave the label out."""
        return self.tone == "success"


@dataclass(frozen=True)
class Row:
    """What ``console/items/row.html`` shows."""

    item: Item
    title: str
    now: Whereabouts


def row_of(viewer: Viewer, item: Item) -> Row:
    return Row(item, item_title(viewer, item), whereabouts(viewer, item))


def whereabouts(viewer: Viewer, item: Item) -> Whereabouts:
    state, reader = item.state, reader_of(viewer, item)
    place = state.current_place(reader)
    if state.missing:
        source = _credit(viewer, state.missing, "Marked missing")
        return Whereabouts("Missing", "danger", _last_known(viewer, state, place), source)
    if state.loan:
        return _on_loan(viewer, state.loan, is_disputed=state.is_disputed)
    if place and state.sighting:
        return _in_place(viewer, state, place, state.sighting)
    if home := state.home.seen_by(reader):
        return Whereabouts("No report", "", f"Usually {place_words(viewer, home)}")
    return Whereabouts("No report", "", "No place is known")


def borrower(viewer: Viewer, loan: Loan) -> str:
    return holder_words(viewer, loan.holder, said_by=loan.report.by)


def _last_known(viewer: Viewer, state: State, place: Place | None) -> str:
    if state.loan:
        return f"Last with {borrower(viewer, state.loan)}"
    if place is None:
        return "No place is known"
    verb = "assumed to be" if state.shows_assumed_place else "reported"
    return f"Last {verb} {place_words(viewer, place)}"


def _on_loan(viewer: Viewer, loan: Loan, *, is_disputed: bool) -> Whereabouts:
    answer = f"With {borrower(viewer, loan)}"
    if loan.place and not is_disputed:
        answer += f", {place_words(viewer, loan.place)}"
    source = _credit(viewer, loan.report, "Recorded")
    if loan.due is None:
        return Whereabouts("On loan", "", answer, source)
    due = f"Due back {time_words(loan.due)}."
    if loan.is_overdue(timezone.now()):
        return Whereabouts("Overdue", "warning", answer, source, due)
    return Whereabouts("On loan", "", answer, source, due)


def _in_place(viewer: Viewer, state: State, place: Place, report: Report) -> Whereabouts:
    words = place_words(viewer, place)
    if state.shows_assumed_place:
        answer, source = f"Assumed to be {words}", _credit(viewer, report, "Returned")
    else:
        answer, source = capfirst(words), _credit(viewer, report, "Reported")
    if state.is_disputed:
        remark = "Someone has since looked there without luck."
        return Whereabouts("Not found there", "warning", answer, source, remark)
    if report.is_stale(timezone.now()):
        return Whereabouts("Old report", "", answer, source)
    return Whereabouts("In place", "success", answer, source)


def _credit(viewer: Viewer, report: Report, verb: str) -> str:
    when = time_words(report.when)
    if report.evidence == Evidence.IMPORTED:
        is_undated = report.when.precision == Precision.UNKNOWN
        return f"From an imported file, {'with no date' if is_undated else f'as it stood {when}'}."
    how = ", from the label" if report.evidence == Evidence.SCANNED else ""
    return f"{verb} by {person(viewer, report.by)} {when}{how}."
