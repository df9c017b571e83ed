"""What stands over a row, beside it and after it changes what the row means."""

import pytest

from items.transfer.importer.preview import bad_rows
from items.transfer.problems import Unsure
from tests.items.transfer.importer import counts, exported, previewed, problems, run, table_of
from tests.items.transfer.test_spreadsheets import workbook

pytestmark = pytest.mark.usefixtures("clock")


def tabs(**sheets):
    rows = {title: [row.split(",") for row in text.split("\n")] for title, text in sheets.items()}
    return workbook(**rows)


def downloaded(person, content):
    return bad_rows(table_of(person, content), run(person, content, skip_bad_rows=True))


def said(person, content):
    return [line.partition("new: ")[2] for line in previewed(person, content) if ", new: " in line]


@pytest.mark.parametrize(
    ("content", "carol_finds"),
    [
        ("Item,For,Where\nwatch,Sam,loft", True),
        ("Bought for Sam\nItem,Where\nwatch,loft", True),
        ("Christmas presents 2026\nItem,Where\nwatch,loft", False),
        ("Item,Category\nwatch,Gifts", False),
        ("Item,Where\nPRIVATE:\nwatch,loft", False),
    ],
)
def test_a_secret_can_show_outside_the_cells_that_are_read(alex, sam, carol, content, carol_finds):
    assert "may be a secret" in problems(alex, content)[0]
    assert "may be a secret" in problems(alex, downloaded(alex, content))[0]
    run(alex, content, mentions="hide")
    assert (len(exported(alex)), exported(sam), bool(exported(carol))) == (1, [], carol_finds)


def test_a_secret_tab_holds_back_a_thing_that_is_on_another_too(alex):
    book = tabs(Loft="Item,Notes\nwatch,\nsaw,", Gifts="Item,Notes\nwatch,")
    assert len(problems(alex, book)) == 1


def test_somebodys_room_is_no_secret(alex):
    assert counts(alex, "Item,Qty\nSam's room\nlamp,1").startswith("1 new")


def test_columns_of_ticks(alex):
    sheet = (
        "Item,Place,Sold?,Given away,Lent,Consumed\n"
        "bike,shed,yes,,,\npram,shed,no,✓,,\nsaw,shed,,,Bob,\nrope,shed,N,,no,1"
    )
    assert said(alex, sheet) == [
        "bike: gone",
        "pram: gone",
        "saw: in the shed; lent to Bob",
        "rope: in the shed",
    ]


def test_a_tick_is_kept_with_a_bad_row(alex):
    rows = downloaded(alex, "Item,Owner,Sold?,Status\nbike,Zed,yes,good")
    assert said(alex, rows.replace(",Zed", ",")) == ["bike: gone"]


def test_tabs_of_loans_name_the_other_person(alex):
    run(alex, tabs(Lent="What,Who\nsaw,Bob", Borrowed="Item,From\ntrailer,Ed"))
    assert exported(alex, "holder")["saw"] == "Bob"
    assert exported(alex, "lender")["trailer"] == "Ed"


def test_a_log_of_loans_is_about_one_thing(alex):
    sheet = "Item,Lent to,Returned\ndrill,Bob,yes\ndrill,Tim,\n"
    run(alex, sheet)
    assert exported(alex, "holder") == {"drill": "Tim"}
    assert counts(alex, sheet).startswith("0 new, 0 updated")


@pytest.mark.parametrize(
    ("place", "meaning"),
    [
        ("Garage (sold)", "saw: gone"),
        ("donated - Oxfam", "saw: gone"),
        ("Bob has it", "saw: lent to Bob"),
        ("to be sold", "saw"),
    ],
)
def test_news_in_place_of_a_place(alex, place, meaning):
    assert said(alex, f"Item,Place\nsaw,{place}") == [meaning]


def test_totals_and_empty_boxes_are_no_things(alex):
    run(alex, "Item,Qty\nTotal Recall,1\n(empty),\nLiving room total,2\nTotal value,2")
    assert list(exported(alex, "location")) == ["Total Recall"]


def test_a_line_that_repeats_its_tab_adds_no_place(alex):
    book = tabs(Garage="My garage\nItem,Qty\nsaw,1", Loft="Item,Qty\nhat,1")
    assert said(alex, book)[0] == "saw: in the Garage"


def test_plain_text_has_no_accents_to_check(alex):
    assert "accents" not in " ".join(previewed(alex, "Item,Place\nsaw,shed"))


@pytest.mark.parametrize(
    "foot",
    [
        "* prices include VAT",
        '"(1) bought used, in 2019"',
        "Note: ask before borrowing",
        "Last updated,2 Jan 2027",
        "Everything above is insured.",
        "Number of boxes: 12",
        "\nkept up to date by the family",
        "Key:\nred means broken\nG = garage",
        "TOTAL,3 items,3",
        "Kitchen total,see above,3",
        "Total spent so far,,3",
    ],
)
def test_what_stands_under_a_table_is_listed_and_is_no_thing(alex, foot):
    sheet = f"Item,Place,Qty\nsaw,shed,1\nTotal Recall,shelf,2\nold blue umbrella\n{foot}"
    plan = run(alex, sheet)
    assert set(exported(alex, "state")) == {"saw", "Total Recall", "old blue umbrella"}
    assert len(plan.skipped) == len(foot.strip().splitlines())


@pytest.mark.parametrize(
    ("sheet", "count"),
    [
        ("Item\n* saw\n* hat\n* rake", 3),
        ("Item,Place\n*saw,shed\nRevised Standard Bible,\nChecked shirt,\n\nhat", 4),
        ("Item,Place\nsaw,shed\n\nGarage\nbig red tool box", 2),
        ("Item,Place\nsaw,shed\nrake,shed\nhat", 3),
        ("Item,Place\nsaw,shed\nrake,shed\n\nhat\nscarf", 4),
        ("Item,Place\nsaw,shed\n\nrake,shed\n\nhat", 3),
        ("Item,Place\nsaw,shed\nrake,shed\n\nGarage\nhat", 3),
        ("Item\nsaw\nrake\n\nhat", 3),
    ],
)
def test_a_thing_that_only_looks_like_a_footnote_is_kept(alex, sheet, count):
    assert counts(alex, sheet) == f"{count} new, 0 updated, 0 unchanged, 0 skipped"


@pytest.mark.parametrize(
    "table", ["Item,Place\nsaw,shed\nhat,hall", "Item,Qty\nGarage\nsaw,1\nhat,2\nTotal,3"]
)
@pytest.mark.parametrize("foot", ["Draft", "Smith family"])
def test_one_short_line_set_off_under_full_rows_is_listed_and_is_no_thing(alex, table, foot):
    sheet = f"{table}\n\n{foot}"
    assert any(foot in line for line in previewed(alex, sheet))
    run(alex, sheet)
    assert set(exported(alex, "state")) == {"saw", "hat"}
    run(alex, sheet, headings={foot: "thing"})
    assert len(exported(alex, "state")) == 3


def test_a_footnote_can_be_declared_a_thing(alex):
    run(alex, "Item,Place\nsaw,shed\nSum 41,", headings={"Sum 41": "thing"})
    assert set(exported(alex, "state")) == {"saw", "Sum 41"}


def test_a_footnote_can_show_its_row_to_be_a_secret(alex, sam):
    (problem,) = problems(alex, "Item,Place\nwatch*,loft\nsaw,shed\n* bought for Sam")
    assert problem.startswith("Row 2: It may be a secret from Sam")


def test_a_column_for_each_room(alex):
    sheet = "Our things\nKitchen,Garage,Box 2,Given away,Price\nwhisk,saw,book,cot,3\n"
    sheet += "scissors,scissors,-,,\nTotal: 2,rake,1,,\n* as of May\n"
    assert said(alex, sheet) == [
        "whisk: in the Kitchen",
        "saw: in the Garage",
        "book: in Box 2",
        "cot: gone",
        "scissors: in the Kitchen",
        "scissors (2): in the Garage",
        "rake: in the Garage",
    ]
    run(alex, sheet)
    assert counts(alex, sheet).startswith("0 new, 0 updated, 7 unchanged")


def test_one_bad_cell_among_rooms_is_downloaded_with_its_room(alex, sam):
    rows = downloaded(alex, "Kitchen,Garage\nwhisk,bike for Sam")
    run(alex, rows, mentions="share")
    assert exported(alex, "location") == {
        "whisk": "in the Kitchen",
        "bike for Sam": "in the Garage",
    }


@pytest.mark.parametrize(
    "sheet", [",Kitchen,Garage\nfuses,2,x\ntape,yes,1", "saw,Garage,Shelf 2\nhat,Hall,Cupboard"]
)
def test_a_grid_or_a_list_with_no_headers_is_not_taken_for_rooms(alex, sheet):
    with pytest.raises(Unsure):
        run(alex, sheet)


def test_a_use_by_date_that_is_not_whole_never_costs_the_row(alex):
    run(alex, "Item,Use by\nrice,2027\nmilk,15-Jan\nsoup,Mar-27\nsalt,never")
    assert exported(alex, "use_by", "notes") == {
        "rice": ("2027-12-31", None),
        "milk": (None, "Use by: 15-Jan"),
        "soup": (None, "Use by: Mar-27"),
        "salt": (None, "Use by: never"),
    }
    assert "ambiguous" in problems(alex, "Item,Use by\nham,03/04/2027")[0]
