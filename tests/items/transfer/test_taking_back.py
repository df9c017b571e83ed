import io

import pytest
from django.core.management import call_command

from access.errors import NotFound
from access.scope import viewing_as
from items.models import Item
from items.transfer.importer.apply import take_back
from tests.items.transfer.importer import counts, exported, run

pytestmark = pytest.mark.usefixtures("clock")


def undone(person, plan):
    with viewing_as(person.viewer()):
        reversal = take_back(person.viewer(), plan.batch)
    call_command("check_history", stdout=io.StringIO())
    return tuple(map(len, reversal))


def test_everything_goes_but_what_has_changed_since(alex, sam):
    sheet = "Item,Place,Also called\nSaw,shed,ripper\nAxe,shed,\nMop,hall,\nHat,,\n"
    plan = run(alex, sheet)
    sam.put("the axe", "in the van")
    Item.unscoped.filter(name="Mop").update(notes="Frayed")
    assert undone(alex, plan) == (2, 0, 2)
    assert exported(alex, "location") == {"Axe": "in the van", "Mop": "in the hall"}
    assert counts(alex, sheet) == "2 new, 0 updated, 2 unchanged, 0 skipped"


def test_imports_go_back_one_after_another(alex):
    first = run(alex, "Item,Place\nSaw,shed\n")
    before = exported(alex)
    sheet = "Item,Place,Notes,Also called,Category,Qty\nSaw,loft,Blunt,ripper,Tools,2\n"
    assert undone(alex, run(alex, sheet)) == (0, 1, 0)
    assert exported(alex) == before
    assert counts(alex, sheet, dry_run=True).startswith("0 new, 1 updated")
    assert undone(alex, first) == (1, 0, 0)


def test_only_the_importer_can_and_only_once(alex, carol):
    plan = run(alex, "Item\nSaw\n")
    with pytest.raises(NotFound):
        undone(carol, plan)
    undone(alex, plan)
    with pytest.raises(NotFound):
        undone(alex, plan)


def test_a_long_import_goes_back_too(alex):
    plan = run(alex, "Item,Place\n" + "".join(f"jar {n},shed\n" for n in range(501)))
    assert undone(alex, plan) == (501, 0, 0)
    assert not Item.unscoped.exists()
