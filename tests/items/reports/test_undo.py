from datetime import timedelta

import pytest

from access.scope import viewing_as
from items.former_ids import current_id
from items.models import Item, Visibility
from items.services.creation import create_item
from items.services.details import describe, list_place, rename
from items.services.history import MAX_EVENTS_PER_ITEM
from items.services.merging import merge
from items.services.sharing import set_access
from tests.items.reports.stored import alias_names, item_names, kinds


@pytest.fixture
def misplaced(alex):
    alex.put("the torch", "in the hall")
    alex.put("the torch", "in the boathouse")


def test_undo_brings_back_the_place_before_and_only_once(alex, misplaced, clock):
    clock.shift(timedelta(minutes=15))
    first, second = (alex.report("undone", "the torch") for _ in range(2))
    assert first.speech.startswith("Okay, I've taken that back. You last reported the torch in the")
    assert second.speech.startswith("There's nothing more to undo")
    assert (second.data.location, kinds()) == ("in the hall", ["placed", "placed", "undone"])


def test_undo_is_refused_after_fifteen_minutes(alex, misplaced, clock):
    clock.shift(timedelta(minutes=15, seconds=1))
    assert alex.report("undone", "the torch").status == "forbidden"
    assert "undone" not in kinds()


def test_undo_belongs_to_the_link_and_speaker_that_reported(alex, sam, misplaced):
    for other in (sam, alex.on_another_device(), alex.saying_they_are("Sam")):
        assert other.report("undone", "the torch").status == "forbidden"
    assert "undone" not in kinds()


def test_undoing_the_only_report_removes_the_item(alex):
    alex.put("the torch", "in the hall")
    assert alex.report("undone", "the torch").speech.endswith(
        "no longer have a record of the torch."
    )
    assert (item_names(), kinds()) == ([], [])


def test_the_wrong_place_never_returns_in_a_search(alex, misplaced):
    alex.report("undone", "the torch")
    steps = [alex.search("the torch")]
    while steps[-1].status == "ok":
        steps.append(alex.answer("not_found"))
    assert "in the hall" in steps[0].speech
    assert not any("boathouse" in step.speech for step in steps)


def test_undoing_a_return_reopens_the_loan(alex, sam):
    sam.report("checked_out", "the saw", due_at="2026-03-20")
    before = alex.locate("the saw").data
    alex.report("checked_in", "the saw", "in the shed")
    assert alex.report("undone", "the saw").data == before


def test_undoing_an_alias_takes_the_name_back(alex, misplaced):
    alex.report("alias_added", "the torch", alias="flashlight")
    assert alex.report("undone", "the torch").data.location == "in the boathouse"
    assert alias_names() == []


def test_an_undone_report_can_be_made_again_at_once(alex, misplaced):
    alex.report("undone", "the torch")
    assert alex.put("the torch", "in the boathouse").data.location == "in the boathouse"


ADDITIONS = {
    "notes": lambda viewer, item: describe(viewer, item=item, category=None, notes="Expires soon"),
    "access": lambda viewer, item: set_access(
        viewer, item=item, visibility=Visibility.RESTRICTED, chosen=viewer.roster.called("Sam")
    ),
    "a place to check": lambda viewer, item: list_place(viewer, item=item, location="in the safe"),
    "a name": lambda viewer, item: rename(viewer, item=item, name="Passport"),
    "a merge": lambda viewer, item: merge(
        viewer, keep=item, other=create_item(viewer, name="papers", owner=viewer.member)
    ),
}


@pytest.mark.parametrize("addition", ADDITIONS)
def test_undo_keeps_an_item_that_has_been_added_to(alex, sam, addition):
    item = Item.unscoped.get(pk=sam.put("Alex's passport", "in the hall").item_id)
    ADDITIONS[addition](alex.viewer(), item)
    reply = sam.report("undone", "Alex's passport")
    assert (reply.status, reply.item_id, reply.data.location) == ("ok", item.pk, None)


def test_a_merged_items_id_leads_to_the_kept_one(alex):
    keep, other = (create_item(alex.viewer(), name=n, owner=alex.member) for n in ("bag", "tote"))
    merge(alex.viewer(), keep=keep, other=other)
    with viewing_as(alex.viewer()):
        assert current_id(other.pk) == keep.pk


def test_a_full_history_refuses_reports_but_traps_nobody(alex, sam):
    sam.report("checked_out", "Alex's saw")
    Item.unscoped.update(revision=MAX_EVENTS_PER_ITEM)
    assert "history is full" in alex.put("my saw", "in the shed").speech
    assert alex.report("checked_in", "my saw", "in the shed").status == "ok"
    assert alex.report("undone", "my saw").status == "ok"
    assert alex.set_access("my saw", "private").status == "ok"
    rename(alex.viewer(), item=Item.unscoped.get(), name="tool with a long past")
    assert alex.put("my saw", "in the shed").status == "ok"
    assert alex.forget("my tool with a long past").status == "completed"
