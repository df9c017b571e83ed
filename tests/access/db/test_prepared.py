from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Barrier

import pytest
from django.db import connection
from django.db.models.query import FlatValuesListIterable

from access.db.prepared import prepared
from access.scope import NoViewer, viewing_as
from items.models import Item
from items.naming import fold


@prepared
def names_of(keys):
    return Item.objects.filter(key__in=keys).order_by("name").values_list("name", flat=True)


def seen_by(person, *names):
    with viewing_as(person.viewer()):
        return names_of([fold(name) for name in names])


def test_each_call_has_its_own_viewer_and_arguments(alex, sam, carol, nora, kitchen, outsider):
    alex.put("the ladder", "in the garage")
    alex.put("my journal", "under the bed", private=True)
    nora.put("my letters", "in the wardrobe", private=True)
    everything = ("ladder", "journal", "letters")

    assert seen_by(alex, *everything) == ["journal", "ladder"]
    assert seen_by(sam, *everything) == seen_by(kitchen, *everything) == ["ladder"]
    assert seen_by(carol, *everything) == ["ladder", "letters"]
    assert seen_by(outsider, *everything) == []
    assert seen_by(alex, "journal") == ["journal"]
    assert seen_by(alex) == []


def test_no_row_is_remembered(alex, sam):
    alex.put("my diary", "on the desk")
    assert seen_by(sam, "diary") == ["diary"]

    alex.set_access("my diary", "private")

    assert seen_by(sam, "diary") == []


def test_a_scoped_query_still_needs_a_viewer(alex):
    seen_by(alex, "ladder")
    with pytest.raises(NoViewer):
        names_of(["ladder"])


def test_a_lookup_that_rewrites_its_argument_is_refused(db):
    containing = prepared(lambda text: Item.unscoped.filter(name__contains=text))
    with pytest.raises(TypeError, match="changes or drops"):
        containing("key")


def test_threads_that_share_a_statement_each_get_their_own_rows(transactional_db, alex, sam):
    alex.put("my journal", "under the bed", private=True)
    sam.put("my letters", "in the wardrobe", private=True)
    both_have_fetched = Barrier(2, timeout=30)

    class Waiting(FlatValuesListIterable):
        def __iter__(self):
            both_have_fetched.wait()
            return super().__iter__()

    @prepared
    def names():
        queryset = Item.objects.values_list("name", flat=True)
        queryset._iterable_class = Waiting
        return queryset

    def read(viewer):
        with closing(connection), viewing_as(viewer):
            return names()

    with ThreadPoolExecutor(2) as pool:
        # Only in the second round is the statement sure to be shared.
        for _ in range(2):
            assert list(pool.map(read, [alex.viewer(), sam.viewer()])) == [["journal"], ["letters"]]
