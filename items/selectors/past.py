"""What an item's history says, from the reports that the viewer may see and that still stand."""

from dataclasses import dataclass
from datetime import datetime
from itertools import accumulate

from access.viewer import Viewer
from items.models import Event, Item
from items.places import outline
from items.replay import NEWS, Fact, apply, is_same_place, replay
from items.rights import reader_of
from items.selectors.indexed import visible_where
from items.state import Loan, Place, Reader, Report, State


@dataclass(frozen=True)
class Stay:
    """A spell in one place, or with one borrower."""

    report: Report
    place: Place | None = None
    loan: Loan | None = None

    def is_same(self, other: "Stay") -> bool:
        if self.loan and other.loan:
            return self.loan.is_to(other.loan.holder, said_by=other.report.by)
        return is_same_place(self.place, other.place)


def state_at(item: Item, at: datetime) -> State:
    if item.state.applied_through and item.state.applied_through <= at:
        return item.state
    return replay(fact for fact in _facts(item) if fact.report.when.at <= at)


def earlier_stays(viewer: Viewer, item: Item) -> list[Stay]:
    """Where it was before its present place or borrower, newest first."""
    reader = reader_of(viewer, item)
    states = [*accumulate(_facts(item), apply, initial=State()), item.state]
    stays: list[Stay] = []
    for state in reversed(states):
        stay = stay_of(state, reader)
        if stay and not (stays and stay.is_same(stays[-1])):
            stays.append(stay)
    return stays[1:] if stay_of(item.state, reader) else stays


def stay_of(state: State, reader: Reader) -> Stay | None:
    if state.loan:
        return Stay(state.loan.report, loan=state.loan)
    place = state.current_place(reader)
    return Stay(state.sighting, place) if place and state.sighting else None


def usual_places(item: Item) -> list[tuple[Place, int]]:
    """Each place with how often it was reported: the commonest first, then the newest."""
    visits: dict[object, list[Place]] = {}
    for fact in reversed(_facts(item)):
        if fact.kind in NEWS and fact.place:
            visits.setdefault(outline(fact.place.text, fact.place.said_by), []).append(fact.place)
    return [(same[0], len(same)) for same in sorted(visits.values(), key=len, reverse=True)]


def _facts(item: Item) -> list[Fact]:
    events = visible_where(Event, item=item.pk, retraction=None)
    return [event.as_fact() for event in events.order_by("occurred_at", "pk")]
