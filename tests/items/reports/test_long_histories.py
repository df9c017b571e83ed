"""Checkpoints and stored meanings change what a replay costs, and never what it gives."""

import random
from datetime import timedelta
from importlib import import_module

import pytest
from django.apps import apps
from django.utils import timezone

from access.scope import viewing_as
from items.language import paths
from items.language.paths import understood
from items.migrations import _place_meanings
from items.models import Checkpoint, Event, Item
from items.replay import REPORTS, replay
from items.selectors import past
from items.services import checkpoints, history
from items.services.corrections import mark_mistaken, state_without

PLACES = ["in the shed", "on my desk", "on Alex's desk", "in the van"]
KINDS = ["placed"] * 4 + ["checked_out", "checked_in", "found", "marked_missing", "home_set"]


@pytest.fixture
def close_checkpoints(monkeypatch):
    for module in (checkpoints, history):
        monkeypatch.setattr(module, "SPACING", 4)


def change_something(home, rng):
    item, roll = Item.unscoped.get(), rng.random()
    if roll < 0.08:
        sharing = ("shared",) if item.is_hidden else ("restricted", "Sam")
        home.alex.set_access("my drill", *sharing)
    elif roll < 0.2:
        with viewing_as(viewer := home.alex.viewer()):
            report = rng.choice(list(Event.objects.filter(kind__in=REPORTS).order_by("pk")))
            foreseen = state_without(report)
            assert mark_mistaken(viewer, report=report).state == foreseen
    else:
        kind = rng.choice(KINDS)
        is_late = kind != "home_set" and rng.random() < 0.3
        when = (timezone.now() - timedelta(hours=rng.randrange(1, 60))).isoformat()
        place = None if kind in ("checked_out", "marked_missing") else rng.choice(PLACES)
        reporter = rng.choice([home.alex, home.alex, home.sam])
        reporter.report(kind, "Alex's drill", place, occurred_at=when if is_late else None)


def past_as_seen_by(person):
    with viewing_as(viewer := person.viewer()):
        item = Item.objects.get()
        times = [timezone.now() - timedelta(hours=hours) for hours in range(1, 70, 6)]
        return [past.state_at(viewer, item, at) for at in times], past.earlier_stays(
            viewer, item, 3
        )


@pytest.mark.parametrize("seed", range(4))
def test_the_past_is_the_same_with_checkpoints_as_without(home, clock, close_checkpoints, seed):
    rng = random.Random(seed)
    home.alex.put("my drill", "in the shed")
    for _ in range(70):
        clock.shift(timedelta(hours=rng.randrange(3)))
        change_something(home, rng)
        item = Item.unscoped.get()
        assert item.state == history.replayed(item)
    facts = [event.as_fact() for event in Event.unscoped.filter(retraction=None)]
    assert Checkpoint.unscoped.count() > 5
    for checkpoint in Checkpoint.unscoped.all():
        until = [fact for fact in facts if fact.position <= checkpoint.position]
        in_the_open = [fact for fact in until if not fact.made_while_hidden]
        assert checkpoint.states == (replay(until), replay(in_the_open))
    if item.is_hidden:
        home.alex.set_access("my drill", "shared")
    people = (home.alex, home.sam, home.carol)
    quick = [past_as_seen_by(person) for person in people]
    Checkpoint.unscoped.all().delete()
    assert quick == [past_as_seen_by(person) for person in people]


def test_a_late_report_and_its_undo_read_only_the_events_near_it(
    alex, clock, close_checkpoints, monkeypatch
):
    early = timezone.now() + timedelta(hours=5, minutes=30)
    for number in range(60):
        clock.shift(timedelta(hours=1))
        alex.put("the drill", f"in box {number}")
    Checkpoint.unscoped.all().delete()
    checkpoints.lay_missing_checkpoints()
    read, as_fact = set(), Event.stored_fact
    monkeypatch.setattr(Event, "stored_fact", lambda event: read.add(event.pk) or as_fact(event))
    alex.put("the drill", "in the van", occurred_at=early.isoformat())
    assert alex.locate("the drill", at=early.isoformat()).data.location == "in the van"
    alex.report("undone", "the drill")
    assert alex.locate("the drill", at=early.isoformat()).data.location == "in box 4"
    assert len(read) < 15


def test_a_replay_does_not_read_a_places_words_again(alex, sam, monkeypatch):
    alex.put("the rug", "on the couch")
    sam.report("checked_out", "the rug")
    sam.put("the rug", "on the settee")
    monkeypatch.setattr(paths, "read_path", None)
    assert history.replayed(Item.unscoped.get()).loan is None


def test_the_migration_gives_old_events_their_meanings(alex, sam):
    alex.report("home_set", "the rug", "on my couch")
    sam.report("checked_out", "the rug")
    sam.put("the rug", "on the settee")
    sam.report("checked_out", "the rug", "in my bag in Pat's van")
    saved = list(Event.unscoped.order_by("pk").values()), list(Item.unscoped.values())
    Event.unscoped.update(location_meaning="")
    item = Item.unscoped.get()
    assert history.replayed(item) != item.state
    Item.unscoped.update(state_json=without_meanings(item.state_json))
    import_module("items.migrations.0020_fill_meanings").fill(apps, None)
    assert (list(Event.unscoped.order_by("pk").values()), list(Item.unscoped.values())) == saved


def without_meanings(value):
    if not isinstance(value, dict):
        return value
    return {key: without_meanings(part) for key, part in value.items() if key != "meaning"}


@pytest.mark.parametrize(
    ("place", "meaning"),
    [
        ("tucked under my Couches", "under:sam:sofa"),
        ("on top of the book shelf in Jo's room", "in::bookshelf;in::jo room"),
        ("on top of the fridge", "atop::fridge"),
        ("in box two on shelf A", "in::box 2;in::shelf a"),
        ("!", ""),
    ],
)
def test_the_frozen_reading_is_written_as_todays_is(place, meaning):
    assert _place_meanings.meaning_of(place, "Sam") == meaning == understood(place, "Sam").meaning
