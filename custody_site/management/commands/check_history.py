from collections import Counter
from itertools import groupby, islice
from operator import attrgetter
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from access.writing import household_lock
from care import tampering
from items.models import Event, Item, Placement
from items.replay import replay
from items.services.history import placements_of, replayed
from items.state import State

BATCH_SIZE = 500
_INDEXED = [field.attname for field in Placement._meta.concrete_fields if not field.primary_key]

Rows = Counter[tuple[object, ...]]


class Command(BaseCommand):
    help = (
        "Fail if any item, or its places in the index, differs from the replay of its events, "
        "or another history was altered."
    )

    def handle(self, *args: Any, **options: Any) -> None:
        checked, differing = 0, []
        ids = iter(list(Item.unscoped.values_list("pk", flat=True)))
        while batch := list(islice(ids, BATCH_SIZE)):
            checked += len(batch)
            differing += [item.pk for item in _suspects(batch) if _still_differs(item)]
        for item_id in differing:
            self.stdout.write(f"{item_id} differs from the replay of its events")
        failures = []
        if differing:
            failures.append(f"{len(differing)} of {checked} items differ from their history.")
        else:
            self.stdout.write(f"All {checked} items match their history.")
        for finding in tampering.findings():
            if finding.is_fault:
                self.stdout.write(finding.text)
                failures.append(finding.text)
            elif options["verbosity"] > 1:
                self.stdout.write(finding.text)
        if failures:
            raise CommandError(" ".join(failures))


def _suspects(item_ids: list[str]) -> list[Item]:
    events = Event.unscoped.filter(item__in=item_ids, retraction=None).order_by("item_id")
    states = {
        item_id: replay(event.stored_fact() for event in group)
        for item_id, group in groupby(events.iterator(), attrgetter("item_id"))
    }
    items = Item.unscoped.filter(pk__in=item_ids)
    index = _indexed_places(item_ids)
    return [item for item in items if _differs(item, states.get(item.pk, State()), index[item.pk])]


def _still_differs(suspect: Item) -> bool:
    # A report may have arrived between the two queries, so look again with writers shut out.
    with household_lock(suspect.household_id):
        item = Item.unscoped.filter(pk=suspect.pk).first()
        rows = _indexed_places([suspect.pk])[suspect.pk]
        return item is not None and _differs(item, replayed(item), rows)


def _indexed_places(item_ids: list[str]) -> dict[str, Rows]:
    rows: dict[str, Rows] = {item_id: Counter() for item_id in item_ids}
    for item_id, *row in Placement.unscoped.filter(item__in=item_ids).values_list(
        "item", *_INDEXED
    ):
        rows[item_id][tuple(row)] += 1
    return rows


def _differs(item: Item, state: State, indexed_places: Rows) -> bool:
    expected = Item(pk=item.pk, household_id=item.household_id)
    expected.state = state
    if indexed_places != Counter(map(attrgetter(*_INDEXED), placements_of(expected))):
        return True
    return any(getattr(item, field) != getattr(expected, field) for field in Item.STATE_FIELDS)
