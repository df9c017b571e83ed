import pytest

from items.models import Alias
from items.transfer.export import export_csv
from tests.items.transfer.importer import FILES, counts, exported, problems, run, sample

pytestmark = pytest.mark.usefixtures("clock")

HOMEBOX = {
    "Toolbox": "in the Garage",
    "Wood screws": "in the 1/2 inch bin on Shelf 2 in the Garage",
    "Extension cord (000-003)": "in the Shed",
    "Extension cord (000-004)": "in the Attic",
}
NESTED = {"Chisel": "in the Toolbox in the Garage"}


@pytest.mark.parametrize(
    ("version", "more"), [("0.10", {}), ("0.20", {}), ("0.26", NESTED), ("main", NESTED)]
)
def test_homebox_without_its_places_or_what_is_sold_or_archived(alex, version, more):
    run(alex, sample(f"homebox-{version}.csv"))
    assert exported(alex, "location") == HOMEBOX | more
    assert exported(alex, "category")["Toolbox"] == "tools"
    assert not Alias.unscoped.exists()


def test_an_imported_place_is_nobodys_report(alex):
    run(alex, sample("homebox-main.csv"))
    reply = alex.locate("toolbox")
    assert (reply.data.evidence, reply.data.reported_by) == ("imported", None)
    assert reply.data.reported_at is None
    assert "Garage" in reply.speech


def test_a_newer_homebox_finds_its_items_by_uuid(alex):
    run(alex, sample("homebox-0.20.csv"))
    later = sample("homebox-main.csv").replace(b"Shed", b"Cellar").replace(b"Wood scr", b"Scr")
    assert counts(alex, later) == "1 new, 1 updated, 3 unchanged, 3 skipped"
    assert exported(alex, "location")["Extension cord (000-003)"] == "in the Cellar"


@pytest.mark.parametrize("shape", ["report", "table", "template"])
def test_snipe_it_lends_only_to_people_and_keeps_no_address(alex, shape):
    run(alex, sample(f"snipe-it-{shape}.csv"))
    assert exported(alex, "location", "holder") == {
        "Cordless drill (A-1)": ("in the Workshop", None),
        "Cordless drill (A-2)": (None, "Jo Baker"),
        "Lathe": ("in the Studio", None),
        **({} if shape == "template" else {"Chuck key": ("with the Lathe", None)}),
    }
    assert exported(alex, "notes")["Lathe"].startswith("=Oil weekly")
    everything = export_csv(alex.viewer())
    assert not [
        secret for secret in ("Elm Road", "555-0100", "example.com") if secret in everything
    ]


def test_snipe_it_gives_the_home_and_the_loans_dates(alex):
    run(alex, sample("snipe-it-report.csv"))
    drills = exported(alex, "home", "lent_at", "due")
    assert drills["Cordless drill (A-1)"] == ("in the Workshop", None, None)
    assert drills["Cordless drill (A-2)"][1:] == ("2026-01-20T09:30:00+00:00", "2026-02-14")


def test_a_later_snipe_it_file_ends_the_loan(alex):
    run(alex, sample("snipe-it-report.csv"))
    later = sample("snipe-it-report.csv").replace(b"Jo Baker,user", b",")
    run(alex, later.replace(b"14 Elm Road", b"Loft"))
    assert exported(alex, "location", "holder")["Cordless drill (A-2)"] == ("in the Loft", None)


def test_snipe_it_in_german(alex):
    run(
        alex,
        "Asset Name;Asset Tag;Modell;Standort;Herausgegeben;Typ;Gelöscht\n"
        ";7;Säge;Ulmenweg 3;Jo;user;\n;8;Bohrer;Keller;Keller;location;\n;9;Axt;;;;2025-01-02",
    )
    assert exported(alex, "location", "holder") == {
        "Säge": (None, "Jo"),
        "Bohrer": ("in the Keller", None),
    }


def test_one_tag_on_two_things_is_refused(alex):
    assert problems(alex, "Asset Name,Asset Tag\nSaw,7\nAxe,7") == [
        'Row 3: Row 2 has the same tag or id, "7".'
    ]


@pytest.mark.parametrize("name", sorted(file.name for file in FILES.iterdir()))
def test_a_second_run_adds_nothing(alex, name):
    added = len(run(alex, sample(name)).steps)
    assert counts(alex, sample(name)).startswith(f"0 new, 0 updated, {added} unchanged")
