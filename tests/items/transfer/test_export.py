import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from access.scope import viewing_as
from items.models import Item
from items.services.details import list_place
from items.transfer.cells import inert, join_list, split_list, tidy
from items.transfer.export import EXPORTERS, export_csv
from tests.items.transfer.importer import counts, exported, run
from tests.support.cast import Cast

pytestmark = pytest.mark.usefixtures("clock")
each_format = pytest.mark.parametrize("export", EXPORTERS.values(), ids=list(EXPORTERS))

FORMULAS = ["=SUM(A1) mat", "+1 card", "-5 weight", "@home sign", "'=quoted thing"]


@pytest.fixture
def furnished(home):
    alex, sam = home.alex, home.sam
    alex.put("my wallet", "in my coat", occurred_at="2026-03-01T10:00")
    alex.report("alias_added", "my wallet", alias='purse; the "old" one')
    alex.report("home_set", "my wallet", "on the hall table")
    sam.put("my wallet", "in my bag", occurred_at="2026-03-02")
    sam.put("the ladder", "in the shed", occurred_at="2026-03-02")
    sam.report("checked_out", "the ladder", holder_id="my neighbour Pat", due_at="2026-03-20")
    alex.report("checked_out", "the saw", "in the van", due_at="2026-03-14T17:00")
    alex.put("the torch", "under the stairs")
    alex.report("marked_missing", "the torch")
    alex.put("my diary", "in the safe", private=True)
    alex.put("my will", "in the bureau")
    alex.set_access("my will", "restricted", "Sam")
    sam.put("my letters", "in the loft", private=True)
    for name in FORMULAS:
        alex.put(name, "in the Küche", new_item=True)
    with viewing_as(alex.viewer()):
        list_place(alex.viewer(), item=Item.objects.get(name="torch"), location="in my car")
    return home


@each_format
def test_an_export_imports_back_into_a_new_household(furnished, export):
    new = Cast()
    run(new.alex, export(furnished.alex.viewer()))
    assert len(exported(new.alex)) == 12
    assert exported(new.alex) == exported(furnished.alex)
    assert exported(new.carol) == exported(furnished.carol)
    assert new.sam.locate("Alex's will").data.location == "in the bureau"
    assert new.sam.locate("my wallet").data.location == "in your bag"
    assert new.sam.locate("Alex's wallet").data.location == "in Alex's coat"


@each_format
def test_it_adds_nothing_to_the_household_that_it_came_from(furnished, export):
    for person in (furnished.alex, furnished.sam):
        file = export(person.viewer())
        furnished.carol.put("the torch", "on the table")
        assert counts(person, file) == "0 new, 0 updated, 12 unchanged, 0 skipped"


@each_format
def test_an_empty_export_imports_back(alex, export):
    assert counts(alex, export(alex.viewer())) == "0 new, 0 updated, 0 unchanged, 0 skipped"


@each_format
def test_hidden_items_are_left_out(furnished, export):
    text = export(furnished.kitchen.viewer())
    assert "wallet" in text
    assert not [word for word in ("diary", "safe", "bureau", "letters") if word in text]


@each_format
def test_what_was_said_while_hidden_stays_unshared(home, export):
    home.alex.put("my ring", "in the safe", private=True)
    home.alex.report("home_set", "my ring", "under the floorboard")
    home.alex.report("alias_added", "my ring", alias="surprise")
    home.alex.set_access("my ring", "shared")
    new = Cast()
    run(new.alex, export(home.alex.viewer()))
    for world in (home, new):
        ring = exported(world.sam, "location", "home", "aliases")
        assert ring == {"ring": ("in the safe", None, None)}
    assert exported(new.alex) == exported(home.alex)


def test_a_similar_name_in_another_household_is_not_let_in(home):
    home.alex.put("my will", "in the bureau")
    home.alex.set_access("my will", "restricted", "Sam")
    new = Cast()
    new.sam.member.name = "Sam Jones"
    new.sam.member.save()
    run(new.alex, export_csv(home.alex.viewer()))
    assert exported(new.alex, "visibility") == {"will": "private"}


def test_no_cell_is_a_formula(furnished):
    cells = [c for row in csv.reader(io.StringIO(export_csv(furnished.alex.viewer()))) for c in row]
    assert "'=SUM(A1) mat" in cells
    assert not [cell for cell in cells if cell.startswith(tuple("=+-@\t\r"))]


def test_queries_do_not_grow_with_the_items(furnished, django_assert_num_queries):
    viewer = furnished.alex.viewer()
    with django_assert_num_queries(4):
        export_csv(viewer)


@settings(derandomize=True, database=None, deadline=None)
@given(st.lists(st.text("=+-@';\", a", min_size=1).map(str.strip).filter(bool), max_size=4))
def test_any_list_comes_back_from_its_cell(values):
    assert list(split_list(tidy(inert(join_list(values))))) == values
