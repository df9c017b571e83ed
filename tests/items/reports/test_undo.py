from datetime import timedelta

import pytest

from access.scope import viewing_as
from items.models import Item, Visibility
from items.selectors.items import current_id
from items.services.details import describe, list_place, rename
from items.services.history import MAX_EVENTS_PER_ITEM
from items.services.merging import merge
from items.services.reports import create_item
from items.services.sharing import set_access
from tests.items.reports.stored import alias_names, item_names, kinds


@pytest.fixture
def misplaced(alex):
    alex.put("the torch", "in the hall")
    alex.put("the torch", "in the boathouse")


def test_undo_brings_back_the_place_before_and_only_once(alex, misplaced, clock):
    clock.shift(timedelta(minutes=15))
    first, second = (alex.report("undone", "the torch") for _ in range(2))
    assert first.speech.startswith("I've taken back the last place for the torch. It was last")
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
        "for the torch. I no longer have a record of it."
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
        viewer,
        keep=item,
        other=create_item(viewer, name="papers", owner=viewer.member),
        owner=viewer.member,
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
    merge(alex.viewer(), keep=keep, other=other, owner=alex.member)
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


@pytest.mark.parametrize("name", ["my diary", None])
@pytest.mark.parametrize(("private", "to"), [(True, "shared"), (False, "private")])
def test_undo_puts_the_sharing_back_and_keeps_the_place(alex, sam, name, private, to):
    alex.put("my diary", "on the desk", private=private)
    before = [one.locate("Alex's diary") for one in (alex, sam)]
    alex.set_access("my diary", to)
    reply = alex.report("undone", name)
    assert ("sharing your diary" if private else "hiding your diary") in reply.speech
    assert [one.locate("Alex's diary") for one in (alex, sam)] == before
    assert alex.report("undone", name).speech.startswith("There's nothing more to undo")


def test_one_undo_takes_back_a_report_and_the_hiding_that_came_with_it(alex, sam):
    alex.put("the kite", "in the hall")
    before = sam.locate("the kite")
    alex.put("the kite", "in the loft", hidden_from=["Sam"])
    assert "shared again" in alex.report("undone").speech
    assert sam.locate("the kite") == before
    assert sam.locate("the kite", topic="before").data.location is None


def test_hiding_is_not_undone_once_a_secret_has_been_told(alex, sam):
    alex.put("my diary", "on the desk")
    alex.set_access("my diary", "private")
    alex.on_another_device().put("my diary", "in the safe")
    assert alex.report("undone").status == "forbidden"
    assert sam.locate("Alex's diary").status == "not_found"


@pytest.mark.parametrize("name", [None, "that", "my last change"])
def test_undo_needs_no_name_and_never_reaches_further_back(alex, misplaced, name):
    alex.put("the saw", "in the shed")
    assert "the saw" in alex.report("undone", name).speech
    assert alex.report("undone", name).speech == "There's nothing more to undo."
    assert alex.locate("the torch").data.location == "in the boathouse"


def test_a_change_that_cannot_be_undone_is_not_passed_over(alex, misplaced):
    alex.put("the saw", "in the shed")
    alex.put("the torch", "in the van")
    alex.forget("the saw")
    assert alex.report("undone").status == "forbidden"
    assert alex.locate("the torch").data.location == "in the van"


def test_undo_takes_back_a_nickname_or_several_reports(alex, misplaced):
    alex.report("nickname_added", "Sam", alias="Sammy")
    assert alex.report("undone").speech.endswith('"Sammy" no longer means Sam.')
    alex.put("the torch and the saw", "in the van")
    assert alex.report("undone").speech.endswith("the last place for the torch and the saw.")


def test_a_shared_speaker_asks_who_is_undoing(kitchen):
    kitchen.put("the whisk", "in the drawer")
    kitchen.saying_they_are("Sam").put("my specs", "on the table")
    assert kitchen.report("undone").data.wanted == "speaker_name"
    kitchen.saying_they_are("Sam").report("undone")
    assert item_names() == ["whisk"]


def test_undo_does_not_reach_past_a_search_or_a_repeat(alex):
    for name in ("my boots", "my belt", "my boots"):
        alex.put(name, "in the car")
    alex.report("undone")
    assert item_names() == ["belt"]
    alex.put("my belt", "on the bed")
    alex.search("my belt")
    assert alex.report("undone").status == "forbidden"
