import io
import json

import pytest
from django.core.management import CommandError, call_command

from items.management.commands import import_items
from tests.items.transfer.importer import FILES, exported
from tests.support.installation import Installation


@pytest.fixture
def command(alex, tmp_path):
    def run(text, *options):
        file, out, err = tmp_path / "things.csv", io.StringIO(), io.StringIO()
        file.write_text(text, encoding="utf-8")
        arguments = [file, "--member", alex.member.pk, *options]
        call_command("import_items", *arguments, stdout=out, stderr=err)
        return out.getvalue().splitlines(), err.getvalue().splitlines()

    return run


def test_the_preview(command, alex):
    text = "item,place,holder,due,price\nSam's saw,shed,Pat,3/4/26,9"
    assert command(text, "--dry-run", "--date-order", "dmy")[0] == [
        "Row 2, new: Sam's saw: in the shed; lent to Pat, due 3 April 2026",
        "Columns read: item as Name of the thing; place as Where it is; holder as Who has it; "
        "due as When it is due back.",
        "Dates are read day first.",
        "Columns not read: price.",
        "Preview of a spreadsheet: 1 new, 0 updated, 0 unchanged, 0 skipped. Nothing was changed.",
    ]
    assert exported(alex) == []


def test_columns_can_be_chosen_by_header_or_number(command, alex):
    text = "Lijst\nVoorwerp,Plek,Owner\nzaag,schuur,Zed"
    with pytest.raises(CommandError, match="--column name=HEADER"):
        command(text)
    with pytest.raises(CommandError, match='no column "Ding"'):
        command(text, "--column", "name=Ding")
    command(text, "--column=name=voorwerp", "--column=location=2", "--column=ignore=Owner")
    assert exported(alex, "location") == {"zaag": "in the schuur"}


def test_each_guess_has_a_flag(command, alex):
    text = "Name,Location,Checked out to,Asset tag\nGARAGE,,,\nSaw,box,Pat,A-4\n"
    with pytest.raises(CommandError, match="--from spreadsheet or --from snipe-it"):
        command(text)
    with pytest.raises(CommandError, match='no tab "Loft"'):
        command(text, "--tab", "place=Loft")
    command(text, "--from", "spreadsheet", "--heading", "thing=Garage")
    assert exported(alex, "place_before_loan") == {"GARAGE": None, "Saw": "in the box"}


def test_bad_rows_and_odd_places_have_flags(command, alex, tmp_path):
    text = "Item,Where,Owner\nSaw,Grge,\nCot,Ebay,\nMop,hall,Zed\n"
    flags = ("--rename", "grge=Garage", "--place", "gone=Ebay")
    with pytest.raises(CommandError, match="--skip-bad-rows"):
        command(text, *flags)
    with pytest.raises(CommandError, match='no place "Loft"'):
        command(text, "--place", "gone=Loft")
    command(text, *flags, "--skip-bad-rows", "--bad-rows", tmp_path / "bad.csv")
    command((tmp_path / "bad.csv").read_text("utf-8").replace(",Zed", ","))
    assert exported(alex, "location") == {"Saw": "in the Garage", "Cot": None, "Mop": "in the hall"}


def test_a_long_import_shows_progress(command, monkeypatch):
    assert command("item\nmop")[1] == []
    monkeypatch.setattr(import_items, "PROGRESS_ROWS", 2)
    assert command("item\nsaw\naxe\nhoe")[1] == [
        "Checked 2 of 3 rows",
        "Checked 3 of 3 rows",
        "Saved 3 of 3 rows",
    ]


def test_from_one_household_to_another_through_a_pipe():
    with Installation() as installation:
        first, second = (
            installation.create_household("--caregiver", "Alex", "--member", "Sam") for _ in "12"
        )
        source, target = (("--member", h["members"]["Alex"]["member_id"]) for h in (first, second))
        absent = installation.run("import_items", "absent.csv", *source, check=False)
        assert absent.returncode == 1
        assert absent.stderr == "custody: Cannot read absent.csv: No such file or directory.\n"
        sheet = FILES / "spreadsheet.csv"
        installation.run("import_items", sheet, *source, "--dry-run", PYTHONIOENCODING="ascii")
        installation.run("import_items", sheet, *source)
        file = installation.run("export_items", *source, PYTHONIOENCODING="ascii").stdout
        installation.run("import_items", "-", *target, input=file)
        items = json.loads(installation.run("export_items", *target, "--format", "json").stdout)
    assert [item["name"] for item in items["items"]][:2] == ["Café grinder", "Ladder"]
