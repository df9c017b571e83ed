"""Fills a database with one household. It runs inside `custody shell`."""

import json
from datetime import timedelta
from itertools import count
from random import Random

from django.core.management.color import no_style
from django.db import connection, transaction
from django.test import Client
from django.utils import timezone

from access.db.rows import insert_all
from access.models import Member
from access.services.households import create_household
from access.tokens import issue_token
from access.viewer import Source
from benchmarks.speed import words
from items.language.names import fold, heads_of
from items.language.paths import understood
from items.models import Event, Item, OpenLoan, Standing
from items.replay import Kind, replay
from items.services.checkpoints import replay_afresh
from items.services.history import index_places

EVENTS_EACH = 10


def seed(items: int) -> None:
    """What the benchmark asks about is the same at every size. The rest only fills the house."""
    household, (sam, jo, robin) = create_household(
        name="Benchmark", timezone="Europe/London", caregivers=["Sam"], members=["Jo", "Robin"]
    )
    chance = Random(items)
    loan = {"kind": Kind.CHECKED_OUT.value, "location": "", "due_precision": "minute"}
    loan_due = {**loan, "due_at": timezone.now() - timedelta(days=1)}
    endings: list[dict[str, object]] = [
        *[{"location": "in box 12 in the boathouse"}] * 5,
        *[{**loan_due, "holder_id": jo.pk}] * 5,
        *[{**loan_due, "holder_name": "Pat"}] * 5,
        *[{"kind": Kind.MARKED_MISSING.value, "location": ""}] * 5,
    ]
    with transaction.atomic():
        made, events, ids = [], [], count(1)
        for at, name in enumerate(["theodolite", *words.item_names(items - 1, chance)]):
            item = Item(
                household=household, name=name, key=fold(name), heads=heads_of(name), created_by=sam
            )
            history = _history(item, robin, chance)
            for field, value in (endings[at] if at < len(endings) else {}).items():
                setattr(history[-1], field, value)
            for event in history:
                event.pk = next(ids)
                event.location_path = understood(event.location, robin.pk).path
            item.state = replay(event.stored_fact() for event in history)
            made.append(item)
            events += history
        insert_all(made)
        insert_all(events)
        OpenLoan.rewrite([item for item in made if item.state.loans])
        index_places(made)
        _repeat_first_reports()
    _vacuum()
    browser = Client()
    assert sam.user is not None
    browser.force_login(sam.user)
    cookies = {name: cookie.value for name, cookie in browser.cookies.items()}
    print(json.dumps({"token": issue_token(sam), "cookies": cookies, "borrower": jo.pk}))


def seed_histories(lengths: dict[str, int]) -> None:
    """An item of each name with that many events: moves among 30 places, loans and returns."""
    household, (sam, jo) = create_household(
        name="Benchmark", timezone="Europe/London", caregivers=["Sam"], members=["Jo"]
    )
    ids, now, chance = {}, timezone.now(), Random(0)
    for name, length in lengths.items():
        item = Item(household=household, name=name, key=fold(name), heads=heads_of(name))
        item.created_by, item.revision, ids[name] = sam, length, item.pk
        events = []
        for hours in range(length, 0, -1):
            kind = {8: Kind.CHECKED_OUT, 7: Kind.CHECKED_IN}.get(hours % 10, Kind.MOVED)
            place = f"in box {chance.randrange(30)}" if kind == Kind.MOVED else ""
            event = Event(item=item, kind=kind.value, reporter=jo, location=place)
            event.standing, event.source = Standing.MEMBER, Source.VOICE
            event.occurred_at = event.recorded_at = now - timedelta(hours=hours)
            event.holder = jo if kind == Kind.CHECKED_OUT else None
            event.location_meaning = understood(place, jo.pk).meaning
            events.append(event)
        with transaction.atomic():
            insert_all([item])
            insert_all(events)
            item.state = replay_afresh(item)
            item.save(update_fields=Item.STATE_FIELDS, force_update=True)
            index_places([item])
    _vacuum()
    print(json.dumps({"token": issue_token(sam), "ids": ids}))


def _vacuum() -> None:
    if connection.vendor == "postgresql":
        # Otherwise the server would do it by itself, in the middle of the timing.
        with connection.cursor() as cursor:
            cursor.execute("VACUUM ANALYZE")


def _history(item: Item, reporter: Member, chance: Random) -> list[Event]:
    """It ends at some time in the past 60 days, so that Home has both news and old reports."""
    last = timezone.now() - timedelta(days=chance.uniform(0, 60))
    return [
        Event(
            item=item,
            kind=Kind.PLACED.value,
            reporter_id=reporter.pk,
            standing=Standing.MEMBER,
            source=Source.VOICE,
            occurred_at=last - timedelta(days=days),
            recorded_at=last - timedelta(days=days),
            location=words.another_place("", chance),
        )
        for days in (1, 0)
    ]


def _repeat_first_reports() -> None:
    """Within the database, which is many times quicker. No item's state changes."""
    fields = (field for field in Event._meta.concrete_fields if not field.primary_key)
    table, columns = Event._meta.db_table, ", ".join(f'"{field.column}"' for field in fields)
    copies = " UNION ".join(f"SELECT {copy}" for copy in range(EVENTS_EACH - 2))
    with connection.cursor() as cursor:
        # The first events came with ids of their own, which PostgreSQL's counter has not seen.
        for statement in connection.ops.sequence_reset_sql(no_style(), [Event]):
            cursor.execute(statement)
        cursor.execute(
            f"INSERT INTO {table} ({columns}) SELECT {columns} "
            f"FROM {table}, ({copies}) AS copies WHERE id % 2 = 1"
        )
