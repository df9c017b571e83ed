"""What holds for every import, whatever the file."""

from datetime import timedelta

import pytest
from django.db import connection

from access.errors import Forbidden, Invalid
from access.scope import viewing_as
from items.models import Event, ImportedRow, Item
from items.services import reports
from items.services.details import rename
from items.services.merging import merge
from items.transfer.importer import apply
from tests.items.transfer.importer import counts, exported, problems, run
from tests.support.cast import Cast

pytestmark = pytest.mark.usefixtures("clock")

LIST = "item,location\ndrill,shed\nkettle,kitchen"
NOTHING_NEW = "0 new, 0 updated, 2 unchanged, 0 skipped"


def test_a_preview_changes_nothing(alex):
    assert counts(alex, LIST, dry_run=True) == "2 new, 0 updated, 0 unchanged, 0 skipped"
    assert not Item.unscoped.exists()


@pytest.mark.skipif(connection.vendor != "postgresql", reason="SQLite keeps no statistics here")
def test_a_long_import_tells_the_planner_how_the_tables_have_grown(alex):
    count = apply.BRIEF_IMPORT_ROWS + 1
    rows = (f"crate {number},loft,chest {number}" for number in range(count))
    run(alex, "\n".join(["item,location,also called", *rows]))
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT reltuples FROM pg_class WHERE relname IN ('items_item', 'items_alias')"
        )
        assert cursor.fetchall() == [(count,), (count,)]


def test_events_are_credited_to_the_importer(alex):
    run(alex, LIST)
    credits = set(Event.unscoped.values_list("reporter", "source", "evidence"))
    assert credits == {(alex.member.pk, "import", "imported")}


def test_every_bad_row_is_named_and_nothing_is_saved(alex):
    found = problems(
        alex,
        "Our things\n\nitem,location,owner,visibility,holder,due\ndrill,shed\n"
        "saw,in the\nmop,hall,Zed\naxe,hall,,secretish\n"
        "rake,,,,Sam,soon\nbell\x07,hall\ndiary,desk,Sam,private",
    )
    causes = ["cut off", '"Zed"', '"secretish"', '"soon"', "control", "your own"]
    for number, (problem, cause) in enumerate(zip(found, causes, strict=True), 5):
        assert problem.startswith(f"Row {number}: ")
        assert cause in problem
    assert not Item.unscoped.exists()


def test_a_fault_half_way_leaves_nothing(alex, monkeypatch):
    monkeypatch.setattr(apply, "remember", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        run(alex, LIST)
    assert not Item.unscoped.exists()
    assert not Event.unscoped.exists()


@pytest.mark.parametrize("row", ["drill,shed,,", "drill,,Pat,", "drill,shed,,2026-03-12"])
def test_a_row_does_not_displace_a_report(alex, clock, row):
    alex.put("the drill", "in the attic")
    clock.shift(timedelta(hours=1))
    assert counts(alex, f"item,location,holder,last seen\n{row}").startswith("0 new, 0 updated")
    assert exported(alex, "location", "holder") == {"drill": ("in the attic", None)}


def test_a_newer_dated_row_does(alex):
    alex.put("the drill", "in the attic", occurred_at="2026-01-05")
    run(alex, "item,location,last seen\ndrill,shed,2026-02-01")
    assert exported(alex, "location") == {"drill": "in the shed"}


def test_a_reported_home_stays_and_a_blank_one_is_filled(alex):
    alex.report("home_set", "the drill", "in the attic")
    alex.put("the kettle", "on the table")
    run(alex, "item,home\ndrill,shed\nkettle,kitchen")
    assert exported(alex, "home") == {"drill": "in the attic", "kettle": "in the kitchen"}


def test_an_edited_file_updates_what_only_it_had_said(alex):
    run(alex, LIST)
    for place in ("attic", "shed"):
        assert counts(alex, LIST.replace("shed", place)).startswith("0 new, 1 updated")
        assert exported(alex, "location")["drill"] == f"in the {place}"


def test_a_second_run_after_a_move_a_return_and_a_renaming(alex):
    file = "item,location,holder\ndrill,shed,\nkettle,kitchen,Sam"
    run(alex, file)
    alex.report("checked_in", "kettle")
    rename(alex.viewer(), item=Item.unscoped.get(name="drill"), name="driver")
    alex.put("driver", "in the van")
    events = Event.unscoped.count()
    assert counts(alex, file) == NOTHING_NEW
    assert Event.unscoped.count() == events


def test_a_second_run_after_a_merge(carol):
    run(carol, LIST)
    keep, other = Item.unscoped.order_by("name")
    with viewing_as(carol.viewer()):
        merge(carol.viewer(), keep=keep, other=other, owner=keep.owner)
    assert counts(carol, LIST) == NOTHING_NEW


def test_namesakes_in_two_places_are_two_things(alex, sam):
    file = "item,location\nscissors,kitchen\nScissors,garage\nscissors,Kitchen"
    run(alex, file)
    assert exported(alex, "location") == {
        "scissors": "in the kitchen",
        "Scissors (2)": "in the garage",
    }
    assert counts(sam, file) == "0 new, 0 updated, 2 unchanged, 1 skipped"


def test_an_exact_name_or_alias_matches_and_a_near_one_does_not(alex):
    alex.put("the cordless drill", "in the van")
    alex.put("my glasses", "on the piano")
    alex.report("alias_added", "my glasses", alias="specs")
    assert counts(alex, "item,location\ndrill,shed\nSpecs,desk").startswith("1 new, 0 updated")
    assert exported(alex, "location") == {
        "cordless drill": "in the van",
        "drill": "in the shed",
        "glasses": "on the piano",
    }


def test_imported_names_and_aliases_answer_to_near_names(alex):
    counts(alex, "item,location,aliases\ncordless drill,shed,power screwdriver")
    assert alex.locate("the drill").data.item_name == "cordless drill"
    assert alex.locate("the screwdriver").speech == "Do you mean the cordless drill?"


def test_an_alias_that_is_taken_is_left_out_and_said(alex):
    plan = run(alex, "item,aliases\nglasses,specs\ngoggles,specs")
    assert exported(alex, "aliases") == {"glasses": ["specs"], "goggles": None}
    assert str(plan.remarks[0]) == 'Row 3: Something else is called "specs" already.'


def test_a_hidden_item_is_as_good_as_absent(home):
    other = Cast()
    run(home.alex, "item,location,aliases,visibility,asset tag\ndiary,safe,journal,private,7")
    secret = exported(home.alex)
    item_id = Item.unscoped.get().pk
    files = [
        "item,location,owner,aliases\ndiary,desk,Alex,journal",
        "item,location,asset tag,owner\nbook,desk,7,",
        f"name,location,custody_id\nlog,in the hall,{item_id}",
    ]
    for file in files:
        plans = [run(world.sam, file) for world in (home, other)]
        assert plans[0].remarks == plans[1].remarks
    assert exported(home.sam) == exported(other.sam)
    assert secret[0] in exported(home.alex)


def test_an_existing_items_owner_and_access_never_change(alex, sam):
    alex.put("my diary", "in the safe", private=True)
    alex.report("home_set", "the drill", "in the shed")
    run(alex, "item,location,visibility\ndiary,desk,shared\ndrill,secret drawer,private")
    assert exported(sam, "owner", "location") == {"drill": (None, None)}
    assert exported(alex, "visibility") == {"diary": "private", "drill": "shared"}


def test_a_private_column_hides_the_thing(alex, sam):
    run(alex, "item,location,private\ndiary,safe,yes\nmop,hall,no")
    assert exported(sam, "owner") == {"mop": None}
    assert exported(alex, "owner")["diary"] == "Alex"


def test_a_caregiver_hides_things_only_for_those_they_look_after(carol, sam):
    assert "only your own" in problems(carol, "item,owner,visibility\npills,Sam,private")[0]
    run(carol, "item,owner,visibility\npills,Nora,private")
    assert (exported(carol, "owner"), exported(sam)) == ({"pills": "Nora"}, [])


def test_a_shared_speaker_cannot_import(kitchen):
    with pytest.raises(Forbidden):
        run(kitchen, LIST)


def test_the_limit_on_one_persons_items(alex, monkeypatch):
    monkeypatch.setattr(reports, "MAX_ITEMS_PER_CREATOR", 1)
    with pytest.raises(Invalid, match="up to 1 items"):
        run(alex, LIST)


def test_forgetting_takes_the_memory_of_the_row(alex):
    run(alex, "item,location\nmy diary,safe")
    alex.forget("my diary")
    assert not ImportedRow.unscoped.exists()
