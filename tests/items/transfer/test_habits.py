"""Lists as people keep them by hand."""

import pytest

from tests.items.transfer.importer import exported, previewed, run

pytestmark = pytest.mark.usefixtures("clock")


def test_a_ditto_repeats_the_cell_above(alex):
    run(alex, 'Item,Where,Owner\n---,---,---\nWhisk,drawer,Sam’s\nSieve,"""",〃\nMop,As above,\n')
    assert exported(alex, "location", "owner") == {
        "Whisk": ("in the drawer", "Sam"),
        "Sieve": ("in the drawer", "Sam"),
        "Mop": ("in the drawer", None),
    }


def test_a_loan_or_a_loss_in_the_place_column_is_no_place(alex):
    run(alex, "What is it,Where I put it\nSaw,Lent to Bob\nRake,LOST?\nHat,lost property box\n")
    assert exported(alex, "state", "holder", "location") == {
        "Saw": ("checked_out", "Bob", None),
        "Rake": ("missing", None, None),
        "Hat": ("in_place", None, "in the lost property box"),
    }


def test_what_voice_would_not_take_for_a_place_is_none_in_a_file(alex):
    rows = "Saw,Bob borrowed it\nCot,got rid of it\nKey,mislaid\nRing,somewhere safe\nWill,safe\n"
    run(alex, f"Item,Location\n{rows}")
    assert exported(alex, "state", "holder", "location") == {
        "Saw": ("checked_out", "Bob", None),
        "Cot": ("gone", None, None),
        "Key": ("missing", None, None),
        "Ring": ("unknown", None, None),
        "Will": ("in_place", None, "in the safe"),
    }


def test_a_place_in_several_columns_or_steps(alex):
    rows = "Lights,Attic,3,#12\nTent,Garage,,B\nPen,Office>Desk,,\nBolt,Shed / 1/2 inch bin,,\n"
    run(alex, f"Item,Location,Shelf,Box no.\n{rows}")
    assert exported(alex, "location") == {
        "Lights": "in box 12 on shelf 3 in the Attic",
        "Tent": "in box B in the Garage",
        "Pen": "on the Desk in the Office",
        "Bolt": "in the 1/2 inch bin in the Shed",
    }


@pytest.mark.parametrize(("back", "out"), [("2026-01-10", ""), ("yes", "no"), ("✓", "-")])
def test_a_loan_that_came_back_is_over(alex, back, out):
    run(alex, f"Item,Borrower,Due,Returned?\nDrill,Bob,2026-01-09,{back}\nSaw,Pat,,{out}\n")
    assert exported(alex, "holder") == {"Drill": None, "Saw": "Pat"}


def test_what_has_left_the_house_is_gone(alex):
    sheet = "Item,Location,Status\nCot,attic,Sold\nTent,shed,given away\nPan,shed,to be sold\n"
    run(alex, sheet)
    assert exported(alex, "state") == {"Cot": "gone", "Tent": "gone", "Pan": "in_place"}


def test_a_status_is_read_as_a_loan_or_a_departure_or_is_pointed_out(alex):
    sheet = "Item,Location,Status\nAxe,shed,Lent to Bob\nHoe,shed,on loan\nCot,,given to charity\n"
    sheet += "Saw,shed,Broken\nPan,shed,lost in May\n"
    assert 'Statuses not read: "Broken".' in previewed(alex, sheet)
    run(alex, sheet)
    assert exported(alex, "state", "holder") == {
        "Axe": ("checked_out", "Bob"),
        "Hoe": ("checked_out", "someone"),
        "Cot": ("gone", None),
        "Saw": ("in_place", None),
        "Pan": ("missing", None),
    }
    assert "Row 2: It is on loan here, and the file does not say that it is back." in previewed(
        alex, "Item,Location\nAxe,loft\n"
    )


def test_a_plural_thing_with_no_place_is_no_heading(alex):
    run(alex, "Item,Where\nKITCHEN,\nScissors,\nWhisk,drawer\nMatches,\nGARAGE,\nSaw,bench\n")
    assert exported(alex, "location") == {
        "Scissors": "in the kitchen",
        "Whisk": "in the drawer in the kitchen",
        "Matches": "in the kitchen",
        "Saw": "on the bench in the garage",
    }


def test_the_preview_of_a_new_thing_shows_all_that_it_gets(alex):
    sheet = "Item,Access,Shared with,Category,Notes\nSaw,restricted,Sam,Tools,Blunt\n"
    assert previewed(alex, sheet)[0] == (
        'Row 2, new: Alex\'s Saw: restricted to Sam; notes "Blunt"; category Tools'
    )


def test_a_count_that_was_spoilt_in_an_export_is_pointed_out(alex):
    lines = previewed(alex, "name;quantity;custody_id\nNails;1.200;item_1\n")
    assert 'Row 2: "1.200" could be a fraction or thousands. Choose the decimal mark.' in lines


def test_rows_above_the_header_and_sums_below_are_pointed_out(alex):
    lines = previewed(alex, "Drill,Shed\nTool,Storage\nHat,Hall\nTotal,\n")
    assert 'Row 1 is above the header, and was not read: "Drill, Shed".' in lines
    assert "Row 4: Skipped, as it names no thing." in lines


@pytest.mark.parametrize("place", ["in the <b>big</b> box", "in the 1 / 2 inch bin"])
def test_not_every_slash_or_bracket_is_a_step(alex, place):
    run(alex, f"Item,Location\nBolt,{place}\n")
    assert exported(alex, "location") == {"Bolt": place}


def test_a_room_as_a_heading_is_no_thing(alex):
    run(alex, "Item,Where\nKITCHEN,\nWhisk,drawer\nLiving room:,\nCar,\nShed,garden\n")
    assert set(exported(alex, "state")) == {"Whisk", "Car", "Shed"}
