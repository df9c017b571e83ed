"""What an item's history says, from the reports that the viewer may see and that still stand."""

from datetime import datetime
from functools import reduce
from itertools import accumulate

from django.db.models import Q, QuerySet

from access.viewer import Viewer
from items.language.paths import place_key
from items.models import Checkpoint, Event, Item
from items.replay import NEWS, Fact, apply
from items.rights import reader_of
from items.selectors.indexed import visible_where
from items.state import Place, State
from items.stays import Stay, stay_of

#: Where a thing usually is goes by this many of its newest reports of a place.
RECENT_PLACES = 200


def state_at(viewer: Viewer, item: Item, at: datetime) -> State:
    if item.state.applied_through and item.state.applied_through <= at:
        return item.state
    until = Q(occurred_at__lte=at)
    start, rest = _start(viewer, item, _checkpoints(item).filter(until).first())
    return item.as_known(reduce(apply, _facts(item, rest & until), start))


def earlier_stays(viewer: Viewer, item: Item, most: int) -> list[Stay]:
    """Where it was before its present place or borrower, newest first."""
    reader, back = reader_of(viewer, item), 1
    present = int(stay_of(item.state, reader) is not None)
    while True:
        start, rest = _start(viewer, item, _checkpoints(item)[back:].first())
        stays: list[Stay] = []
        for state in reversed([*accumulate(_facts(item, rest), apply, initial=start), item.state]):
            stay = stay_of(item.as_known(state), reader)
            if stay and not (stays and stay.is_same(stays[-1])):
                stays.append(stay)
        if len(stays) >= present + most or not rest:
            return stays[present : present + most]
        back *= 4


def before_it_went(viewer: Viewer, item: Item) -> State:
    """The last state in which a thing that is gone was still the household's."""
    back = 0
    while True:
        start, rest = _start(viewer, item, _checkpoints(item)[back:].first())
        states = [*accumulate(_facts(item, rest), apply, initial=start)]
        if not all(state.gone for state in states):
            return item.as_known(next(state for state in reversed(states) if not state.gone))
        back = back * 4 + 1


def usual_places(item: Item) -> list[tuple[Place, int]]:
    """Each place with how often it was reported lately: the commonest first, then the newest."""
    visits: dict[object, list[Place]] = {}
    for place in _places_seen(item, RECENT_PLACES):
        visits.setdefault(place_key(place), []).append(place)
    return [(same[0], len(same)) for same in sorted(visits.values(), key=len, reverse=True)]


def last_place_seen(item: Item) -> Place | None:
    return next(iter(_places_seen(item, 1)), None)


def _places_seen(item: Item, most: int) -> list[Place]:
    reports = _standing(item).filter(kind__in=NEWS).exclude(location="").reverse()
    columns = ("location", "reporter", "location_meaning", "location_path", "language")
    return [Place(*row) for row in reports.values_list(*columns)[:most]]


def _start(viewer: Viewer, item: Item, checkpoint: Checkpoint | None) -> tuple[State, Q]:
    """A state to replay from for this viewer, and which events follow it."""
    if checkpoint:
        state, open_state = checkpoint.states
        if item.owner_id in viewer.confiding_ids and not item.earlier_secrets_through:
            return state, checkpoint.later_events
        if not visible_where(Event, item=item.pk, made_while_hidden=True).exists():
            return open_state, checkpoint.later_events
    # No checkpoint holds what is known to somebody who may see only some of the hidden events.
    return State(), Q()


def _checkpoints(item: Item) -> QuerySet[Checkpoint]:
    return Checkpoint.unscoped.filter(item=item.pk).order_by("-occurred_at", "-event_number")


def _standing(item: Item) -> QuerySet[Event]:
    return visible_where(Event, Event.stands(), item=item.pk).order_by("occurred_at", "pk")


def _facts(item: Item, which: Q) -> list[Fact]:
    return [event.stored_fact() for event in _standing(item).filter(which)]
