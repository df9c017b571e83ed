"""Replays only the part of a long history that a change can reach, and keeps its checkpoints."""

import heapq
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from operator import attrgetter

from django.db.models import Q

from access.writing import household_lock
from items.models import Checkpoint, Event, Item
from items.replay import Fact, apply
from items.state import State

#: How many events lie between checkpoints.
SPACING = 64

_IN_ORDER = ("occurred_at", "event_number")


@dataclass
class Replay:
    state: State
    #: The checkpoints that the change has made untrue, and those to take their place.
    stale: list[int] = field(default_factory=list)
    fresh: list[Checkpoint] = field(default_factory=list)

    def keep(self) -> State:
        if self.stale:
            Checkpoint.unscoped.filter(pk__in=self.stale).delete()
        Checkpoint.unscoped.bulk_create(self.fresh)
        return self.state


def replay_around(
    item: Item,
    changed: Sequence[Fact],
    *,
    added: Sequence[Fact] = (),
    without: Collection[int] = (),
) -> Replay:
    """From the checkpoint before the changed facts, until they make no more difference.

    ``item.state`` must be the state before the change. For a change that is only being considered,
    ``added`` and ``without`` stand in for saving it.
    """
    first, last = min(f.position for f in changed), max(f.position for f in changed)
    checkpoints = Checkpoint.unscoped.filter(item=item).order_by(*_IN_ORDER)
    at, number = first
    start = (
        checkpoints.filter(occurred_at__lte=at)
        .exclude(occurred_at=at, event_number__gte=number)
        .last()
    )
    later = (
        checkpoints.filter(occurred_at__gte=at)
        .exclude(occurred_at=at, event_number__lt=number)
        .iterator(chunk_size=4)
    )
    saved = (fact for fact in _facts_after(item, start) if fact.id not in without)
    in_order = attrgetter("position")
    return _walk(
        item, start, heapq.merge(saved, sorted(added, key=in_order), key=in_order), later, last
    )


def replay_afresh(item: Item) -> State:
    """For a history that has changed throughout, or has no checkpoints yet."""
    Checkpoint.unscoped.filter(item=item).delete()
    return _walk(item, None, _facts_after(item, None), iter(()), None).keep()


def lay_missing_checkpoints() -> None:
    """For the long histories that an earlier release saved."""
    for item in Item.unscoped.filter(revision__gte=SPACING, checkpoints=None):
        with household_lock(item.household_id):
            replay_afresh(item)


def _walk(
    item: Item,
    start: Checkpoint | None,
    facts: Iterator[Fact],
    later: Iterator[Checkpoint],
    last_change: tuple[datetime, int] | None,
) -> Replay:
    state, open_state = start.states if start else (State(), State())
    replay, old, count = Replay(item.stored_state), next(later, None), 0
    for fact in facts:
        while old and old.position < fact.position:
            if last_change and old.position >= last_change and old.states == (state, open_state):
                return replay
            replay.stale.append(old.pk)
            old = next(later, None)
        before, state = state, apply(state, fact)
        if not fact.made_while_hidden:
            open_state = state if open_state is before else apply(open_state, fact)
        count += 1
        if count >= SPACING and not (old and old.position == fact.position):
            checkpoint = Checkpoint(item=item, occurred_at=fact.position[0], event_number=fact.id)
            checkpoint.states, count = (state, open_state), 0
            replay.fresh.append(checkpoint)
    replay.stale += [checkpoint.pk for checkpoint in (old, *later) if checkpoint]
    replay.state = state
    return replay


def _facts_after(item: Item, start: Checkpoint | None) -> Iterator[Fact]:
    events = Event.unscoped.filter(Event.stands(), start.later_events if start else Q(), item=item)
    in_order = events.order_by("occurred_at", "pk").iterator(chunk_size=SPACING // 2)
    return (event.stored_fact() for event in in_order)
