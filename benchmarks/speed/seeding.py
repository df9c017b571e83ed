"""Fills a database. It runs inside `custody shell`, with that installation's settings."""

import json
from collections.abc import Iterator
from datetime import timedelta
from itertools import count
from random import Random
from typing import Any

from django.core.management.color import no_style
from django.db import connection, transaction
from django.utils import timezone

from access.models import Link, Member, Role, User
from access.services.households import create_household
from access.tokens import issue_token
from access.viewer import Source
from benchmarks.speed import words
from benchmarks.speed.care_seeding import seed_care
from benchmarks.speed.cloning import clone_household
from items.language.names import fold, heads_of
from items.models import Event, Item, Standing
from items.replay import Kind, replay
from items.services.history import index_places


def seed(shapes: list[dict[str, int]], copies: int, with_care: bool) -> None:
    """Make a household for each `sites.Shape`, and print what a client must know of them."""
    event_ids = count(1)
    with transaction.atomic(), connection.cursor() as cursor:
        homes = [_household(event_ids, **shape) for shape in shapes]
        if with_care:
            seed_care(Member.unscoped.get(household=homes[0]["id"], role=Role.CAREGIVER))
        # Or most calls among many households, and none in one, would also write a last use.
        Link.unscoped.update(last_used_at=timezone.now())
        if copies:
            clone_household(copies, token=homes[0]["token"])
        for statement in connection.ops.sequence_reset_sql(no_style(), [Event, User]):
            cursor.execute(statement)
    if connection.vendor == "postgresql":
        # Otherwise the server would do both by itself, in the middle of the timing.
        with connection.cursor() as cursor:
            cursor.execute("VACUUM ANALYZE")
            cursor.execute("CHECKPOINT")
    print(json.dumps(homes))


def _household(
    event_ids: Iterator[int], *, items: int, events_each: int, events_of_first: int
) -> dict[str, Any]:
    household, members = create_household(
        name="Benchmark",
        timezone="Europe/London",
        caregivers=["Sam"],
        members=[],
        managed=["Alex", "Robin"],
        speakers=[],
    )
    caregiver = next(member for member in members if member.is_caregiver)
    # Not the caregiver, who then has room for an import of the largest size.
    creator = next(member for member in members if member != caregiver)
    chance = Random(items)
    histories: dict[Item, list[Event]] = {}
    for name in words.item_names(items, chance):
        item = Item(
            household=household,
            name=name,
            key=fold(name),
            heads=heads_of(name),
            created_by=creator,
        )
        length = events_each if histories else max(events_each, events_of_first)
        histories[item] = list(_moves(item, length, members, event_ids, chance))
        _bring_up_to_date(item, histories[item])
    Item.unscoped.bulk_create(histories, batch_size=500)
    events = (event for history in histories.values() for event in history)
    Event.unscoped.bulk_create(events, batch_size=500)
    index_places(histories)
    places = {item.name: history[-1].location for item, history in histories.items()}
    token = issue_token(caregiver)
    return {"id": household.pk, "token": token, "places": places, "member_id": caregiver.pk}


def _moves(
    item: Item, length: int, members: list[Member], event_ids: Iterator[int], chance: Random
) -> Iterator[Event]:
    place, now = "", timezone.now()
    for still_to_come in range(length, 0, -1):
        at = now - timedelta(hours=3 * still_to_come)
        is_first = not place
        place = words.another_place(place, chance)
        yield Event(
            id=next(event_ids),
            item=item,
            kind=Kind.PLACED.value,
            reporter_id=chance.choice(members).pk,
            standing=Standing.MEMBER,
            source=Source.VOICE,
            occurred_at=at,
            recorded_at=at,
            location=place,
            created_item=is_first,
        )


def _bring_up_to_date(item: Item, history: list[Event]) -> None:
    item.state = replay(event.stored_fact() for event in history)
    item.revision = len(history)
    item.changed_at = history[-1].recorded_at
    item.first_reporter_id = history[0].reporter_id
    item.reported_by_others = len({event.reporter_id for event in history}) > 1
