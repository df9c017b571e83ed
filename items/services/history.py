"""Appending events, and keeping each item's state and places equal to their replay."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _

from access.db.rows import delete_all, insert_all, insert_one, update_one
from access.errors import Invalid
from access.languages import figure
from access.viewer import Source, Viewer
from access.writing import is_fresh, writing_as
from items.language.paths import as_stored, knows_nothing, path_of, understood
from items.lookup.containers import known_width
from items.models import Audience, Event, Item, OpenLoan, Placement, Role, Standing
from items.models.derived import indexable
from items.moments import UNDATED, Moment
from items.replay import DATED, REPORTS, Kind, apply, replay
from items.selectors.items import get_item
from items.services.checkpoints import SPACING, replay_afresh, replay_around
from items.state import Evidence, Place, Reader, Report, State, Status

MAX_EVENTS_PER_ITEM = 100_000
_LONGEST_INDEXED_WORD = 100
_COUNTING_FIELDS = ("revision", "changed_at", "reported_by_others")
#: What an event can change on its item, whatever its kind.
EVENT_FIELDS = (*Item.STATE_FIELDS, *_COUNTING_FIELDS)

_EVIDENCE = {Source.IMPORT: Evidence.IMPORTED, Source.LABEL: Evidence.SCANNED}


@contextmanager
def editing_as(viewer: Viewer, item: Item) -> Iterator[tuple[Viewer, Item]]:
    """The viewer and the item as they are under the household's lock.

    A caller that holds the lock already must have read the item under it.
    """
    is_current = is_fresh(viewer)
    with writing_as(viewer) as viewer:
        yield viewer, item if is_current else get_item(item.pk)


def new_event(
    viewer: Viewer, item: Item, kind: Kind, *, when: Moment | None = None, **fields: Any
) -> Event:
    """An unsaved event, credited to whoever is talking."""
    # Another server's clock may be ahead, and a report of now must still come last.
    now = max(timezone.now(), item.changed_at)
    when = when or Moment(now)
    fields.setdefault("made_while_hidden", item.is_hidden)
    # A file's places come in order, and its thousands of rows cannot each have a query.
    is_import = viewer.source == Source.IMPORT
    known = knows_nothing if is_import else partial(known_width, viewer.household_id)
    place = understood(fields.get("location", ""), viewer.speaker_id, known)
    evidence = _EVIDENCE.get(viewer.source, Evidence.REPORTED)
    item.just_made = Report(viewer.speaker_id, when, evidence)
    return Event(
        item=item,
        kind=kind.value,
        reporter=viewer.speaker,
        standing=_standing(viewer, item),
        source=viewer.source,
        link=viewer.link,
        evidence=evidence.value,
        occurred_at=when.at,
        occurred_precision=when.precision.value,
        recorded_at=now,
        location_meaning=place.meaning,
        location_path=place.path,
        passes_on=kind == Kind.CHECKED_OUT and item.state.borrowing is not None,
        **fields,
    )


def append(event: Event, *, also_changed: tuple[str, ...] = ()) -> None:
    """Save an event with the state that it leads to, and any other changed fields of its item."""
    count_event(event)
    insert_one(event)
    _store(event.item, _state_after(event), *_COUNTING_FIELDS, *also_changed)


def _store(item: Item, state: State, *also_changed: str) -> None:
    before = {name: getattr(item, name) for name in Item.STATE_FIELDS}
    loans, item.state = item.stored_state.loans, state
    # SQLite rewrites every index of a column that is set, even to the value that it had.
    changed = [name for name, value in before.items() if getattr(item, name) != value]
    update_one(item, ["state_json", *changed, *also_changed])
    if state.loans != loans:
        OpenLoan.rewrite([item])
    index_places([item])


def remove_date(event: Event) -> None:
    """For a report whose date was only assumed, and turns out to be wrong. Its words stand."""
    Event.unscoped.filter(pk=event.pk).update(
        occurred_at=UNDATED.at, occurred_precision=UNDATED.precision.value
    )
    _store(event.item, replay_afresh(event.item))


def count_event(event: Event) -> None:
    """Note a new event on its item, saving neither."""
    item = event.item
    if event.kind in REPORTS:
        # Only reports are refused, so a full item can still come back, be hidden or be renamed.
        if item.revision >= MAX_EVENTS_PER_ITEM and not (
            event.kind == Kind.CHECKED_IN and item.state.loans and not event.is_backdated
        ):
            raise Invalid(
                _(
                    "That item's history is full, at %(limit)s entries. Rename or forget it in the "
                    "console, then tell me again."
                )
                % {"limit": figure(MAX_EVENTS_PER_ITEM)}
            )
        item.reported_by_others |= event.reporter_id != item.first_reporter_id
    item.revision += 1
    item.changed_at = event.recorded_at


def replayed(item: Item) -> State:
    """From the events alone, with no shortcut."""
    standing = Event.unscoped.filter(item=item, retraction=None)
    return replay(event.stored_fact() for event in standing.iterator())


def _state_after(event: Event) -> State:
    item, fact = event.item, (event.retracts or event).stored_fact()
    if event.kind == Kind.MERGED:
        return replay_afresh(item)
    if fact.kind in DATED and item.state.settled_at and fact.position < item.state.settled_at:
        raise Invalid(
            _("A merge or import has settled its count since then. Tell me what's right now.")
        )
    through = item.state.applied_through
    is_out_of_order = through is not None and event.occurred_at < through
    if event.retracts or event.is_backdated or is_out_of_order or item.revision % SPACING == 0:
        return replay_around(item, [fact]).keep()
    return apply(item.stored_state, fact)


def _standing(viewer: Viewer, item: Item) -> Standing:
    if viewer.member is None:
        return Standing.CLAIMED
    return Standing.CONFIDANT if item.owner_id in viewer.confiding_ids else Standing.MEMBER


def index_places(items: Collection[Item]) -> None:
    """Call this whenever items' states are saved."""
    delete_all(Placement, "item_id", (item.pk for item in items))
    insert_all([row for item in items for row in placements_of(item)])


def placements_of(item: Item) -> Iterator[Placement]:
    for position, holding in enumerate(item.state.holdings):
        yield from _of_holding(item, position, holding)


def _of_holding(item: Item, position: int, state: State) -> Iterator[Placement]:
    to_all, to_insiders = _known(state, Reader()), _known(state, Reader(is_confidant=True))
    secret = (state.shows_assumed_place and state.place.hidden) or state.home.hidden
    insider = (secret and secret.said_by) or ""
    for role, place in dict.fromkeys([*to_all, *to_insiders]):
        audience = Audience.EVERYONE
        if (role, place) not in to_all:
            audience = Audience.INSIDERS
        elif (role, place) not in to_insiders:
            audience = Audience.OUTSIDERS
        # All holdings share one home, so only the first indexes it.
        path = () if position and role == Role.HOME else path_of(place)
        is_reported = role != Role.HOME and state.sighting is not None
        for depth, step in enumerate(path):
            yield Placement(
                household_id=item.household_id,
                item_id=item.pk,
                position=position,
                role=role.value,
                audience=audience.value,
                insider=(place.said_by or "") if audience == Audience.INSIDERS else insider,
                path=place.path or as_stored(path),
                said_by=place.said_by or "",
                reported_at=state.sighting.when.at if is_reported and state.sighting else None,
                news_event_id=state.news_event_id,
                depth=depth,
                step=indexable(step.as_indexed(place.said_by)),
                key=indexable(step.key),
                noun=step.noun[:_LONGEST_INDEXED_WORD],
                label=step.label[:_LONGEST_INDEXED_WORD],
            )


def _known(state: State, reader: Reader) -> list[tuple[Role, Place]]:
    if state.gone:
        return []
    role = Role.ASSUMED if state.shows_assumed_place else Role.SEEN
    if state.missing or state.is_disputed:
        role = Role.LAST
    place = state.current_place(reader)
    known = [(role, place)] if place else []
    if home := state.home.seen_by(reader):
        is_all_there_is = state.status_for(reader) == Status.UNKNOWN
        known.append((Role.ASSUMED if is_all_there_is else Role.HOME, home))
    return known
