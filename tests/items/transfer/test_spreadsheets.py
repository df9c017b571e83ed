"""One household's list, as different people and programs save it."""

import io
from datetime import date

import pytest
from openpyxl import Workbook

from items.transfer.cells import DateOrder
from tests.items.transfer.importer import as_csv, counts, exported, problems, run, sample

pytestmark = pytest.mark.usefixtures("clock")

HEADER = ["Item", "Location", "Holder", "Due"]
BODY = [["Café grinder", "Küche", "", ""], ["Ladder, tall", "garage", "Sam", "2026-03-25"]]
EXPECTED = {
    "Café grinder": ("in the Küche", None, None),
    "Ladder, tall": (None, "Sam", "2026-03-25"),
}
PLAIN = as_csv([HEADER, *BODY])


def workbook(*sheets, merge=(), **tabs):
    """The merged cells are in the first tab."""
    book, saved = Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in (*((None, rows) for rows in sheets), *tabs.items()):
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    for cells in merge:
        book.worksheets[0].merge_cells(cells)
    book.save(saved)
    return saved.getvalue()


def with_header(*header):
    return as_csv([header, *BODY])


VARIANTS = {
    "plain": PLAIN,
    "byte-order mark": PLAIN.encode("utf-8-sig"),
    "German Excel": as_csv([HEADER, *BODY], delimiter=";").encode("cp1252"),
    "Unicode text": as_csv([HEADER, *BODY], delimiter="\t").encode("utf-16"),
    "UTF-16 with no mark": PLAIN.encode("utf-16-be"),
    "old Mac line ends": PLAIN.replace("\r\n", "\r"),
    "separator hint": "sep=;\n" + as_csv([HEADER, *BODY], delimiter=";"),
    "title": as_csv([["Things"], ["Spring, 2026"], [], HEADER, *BODY]),
    "empty rows": as_csv([HEADER, [], BODY[0], [""] * 4, BODY[1], []]),
    "padding": as_csv([[f" {cell}\xa0" for cell in row] for row in [HEADER, *BODY]]),
    "reordered": as_csv([row[::-1] for row in [HEADER, *BODY]]),
    "header again": as_csv([HEADER, BODY[0], HEADER, BODY[1]]),
    "total": as_csv([HEADER, *BODY, ["Total"]]),
    "code fence": f"```csv\n{PLAIN}```\n",
    "dashes": PLAIN.replace("Küche,,", "Küche,-,n/a"),
    "other words": with_header("THING", "Where?", "Lent to", "due_date (optional)"),
    "German": with_header("Gegenstand", "Standort", "Verliehen an", "Fällig"),
    "French": with_header("Objet", "Emplacement", "Prêté à", "Échéance"),
    "Spanish": with_header("Artículo", "Ubicación", "Prestado a", "Vencimiento"),
    "workbook": workbook([["Our things"], HEADER, BODY[0], [*BODY[1][:3], date(2026, 3, 25)]]),
    "second sheet": workbook([["Read me first"]], [HEADER, *BODY]),
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_variant_reads_the_same_and_adds_nothing_to_the_plain_file(alex, variant):
    run(alex, VARIANTS[variant])
    assert exported(alex, "location", "holder", "due") == EXPECTED
    assert counts(alex, PLAIN) == "0 new, 0 updated, 2 unchanged, 0 skipped"


def test_every_column(alex):
    run(alex, sample("spreadsheet.csv"))
    assert exported(alex, "owner", "home", "aliases", "visibility", "category", "notes") == {
        "Café grinder": (
            *(None, None, ["Mühle"], "shared", None),
            "=1+1\nCategory: Kitchen",
        ),
        "Ladder": (None, "in the Garage", None, "shared", "tools", "Tall, 3 m"),
        "Passport": ("Alex", None, None, "private", "documents", None),
        "Reading glasses": (
            *("Alex", "on the bedside table", ["specs", "readers"]),
            *("shared", "eyewear", "Blue case"),
        ),
    }
    assert [n for n in exported(alex, "quantity").values() if n] == [1200, 2]
    assert alex.locate("my specs").data.location == "on the piano"


def test_a_merged_room_covers_its_rows(alex):
    rows = [["Room", "Item", "Shelf"], ["Garage", "Saw", "top shelf"], [None, "Axe"], [None, "Mop"]]
    run(alex, workbook(rows, merge=["A2:A3"]))
    assert exported(alex, "location") == {
        "Saw": "on the top shelf in the Garage",
        "Axe": "in the Garage",
        "Mop": None,
    }


def test_a_name_can_say_whose_it_is(alex):
    run(alex, "item\nmy wallet\nSam's keys\nPat's rake\nthe kettle")
    assert exported(alex, "owner") == {
        "wallet": "Alex",
        "keys": "Sam",
        "Pat's rake": None,
        "kettle": None,
    }


@pytest.mark.parametrize(
    ("cell", "due"),
    [
        *((cell, "2026-03-25") for cell in ("25/03/2026", "3/25/26", "2026/3/25", "46106")),
        *((cell, "2026-03-25") for cell in ("March 25th, 2026", "25-Mar-26", "25. März 2026")),
        ("03.04.2026", "2026-04-03"),
        ("4/4/2026", "2026-04-04"),
        ("3/25/2026 5:30 PM", "2026-03-25T17:30:00+00:00"),
        ("2026-06-01 09:00", "2026-06-01T09:00:00+01:00"),
    ],
)
def test_dates(alex, cell, due):
    run(alex, as_csv([HEADER, ["saw", "", "Sam", cell]]))
    assert exported(alex, "due") == {"saw": due}


AMBIGUOUS = "item,holder,due\nsaw,Sam,03/04/2026\n"


def test_a_date_that_reads_two_ways_is_not_guessed(alex):
    (problem,) = problems(alex, AMBIGUOUS)
    assert problem.startswith('Row 2: The date "03/04/2026" is ambiguous: 3 April or 4 March.')


@pytest.mark.parametrize(
    ("more", "order", "due"),
    [
        ("", DateOrder.DAY_FIRST, "2026-04-03"),
        ("", DateOrder.MONTH_FIRST, "2026-03-04"),
        ("axe,Sam,25/04/2026", None, "2026-04-03"),
        ("axe,Sam,04/25/2026", None, "2026-03-04"),
    ],
)
def test_an_option_or_another_row_settles_the_order(alex, more, order, due):
    run(alex, AMBIGUOUS + more, date_order=order)
    assert exported(alex, "due")["saw"] == due
