import pytest

from access.prepared import prepared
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
