"""Photos: who sees them, when they go, and what comes with an answer."""

import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext

from access.errors import Invalid
from access.scope import viewing_as
from items.models import Photo
from items.selectors import photos as selectors
from items.services import photos
from items.services.merging import merge
from items.services.sharing import change_owner
from items.transfer.export import export_json
from tests.items.console.visitor import Visitor, item_called, place
from tests.items.transfer.importer import run as run_import
from tests.support.cast import Cast
from tests.support.pictures import photograph, picture


def shown(reply):
    return [one.caption for one in reply.pictures]


def sees(person, photo):
    return Visitor(person).get("photo_jpeg", photo).status_code == 200


@pytest.fixture
def keys(alex):
    alex.put("my keys", "on the hook in the hall")
    return item_called("keys")


def test_a_photo_is_added_described_and_removed(alex, sam, keys):
    visitor, upload = Visitor(alex), SimpleUploadedFile("a.jpg", picture())
    assert "isn't a JPEG" in visitor.send("item_photos", keys, photo=SimpleUploadedFile("a", b"x"))
    assert "Photo saved" in visitor.send("item_photos", keys, photo=upload)
    photo = Photo.unscoped.get()
    assert 'alt="Photo: Your keys"' in visitor.get("item", keys).text
    visitor.send("photo", photo, description='A "red" <ribbon>')
    assert 'alt="A &quot;red&quot; &lt;ribbon&gt;"' in Visitor(sam).get("item", keys).text
    assert "no-store" in visitor.get("photo_jpeg", photo)["Cache-Control"]
    assert "isn't yours" in Visitor(sam).send("photo_remove", photo)
    assert "isn't yours" in Visitor(sam).send("photo", photo, description="Mine")
    assert "Removed" in visitor.send("photo_remove", photo)
    assert not Photo.unscoped.exists()


def test_an_answer_shows_the_thing_and_the_nearest_place(alex, kitchen, keys):
    photograph(alex, "keys")
    photograph(alex, place="in the hall")
    assert shown(alex.locate("my keys")) == ["Your keys", "In the hall"]
    photograph(alex, place="on the hook in the hall")
    reply = kitchen.locate("Alex's keys")
    assert shown(reply) == ["Alex's keys", "On the hook in the hall"]
    assert "base64" not in json.dumps(reply.as_json())
    assert shown(alex.search("my keys")) == ["Your keys", "On the hook in the hall"]
    alex.put("my keys", "on the hook in the shed")
    assert shown(alex.locate("my keys")) == ["Your keys"]


@pytest.mark.parametrize("news", [{"event_type": "marked_missing"}, {"event_type": "checked_out"}])
def test_no_place_is_shown_for_a_thing_that_is_not_there(alex, sam, keys, news):
    photograph(alex, place="in the hall")
    assert sam.report(item_name="Alex's keys", **news).status == "ok"
    assert shown(alex.locate("my keys")) == []


def test_a_saved_container_keeps_its_photos_wherever_it_goes(alex):
    alex.put("the red bag", "in the hall")
    alex.put("my keys", "in the red bag")
    photograph(alex, "red bag")
    assert shown(alex.locate("my keys")) == ["Red bag"]
    inside = photograph(alex, place="in the red bag in the hall")
    alex.put("the red bag", "in the car")
    assert shown(alex.locate("my keys")) == ["In the red bag"]
    assert inside.pk in Visitor(alex).get("place", place(alex, "in the red bag in the car")).text


def test_a_household_with_no_photos_looks_for_none(alex, keys):
    with CaptureQueriesContext(connection) as queries:
        alex.locate("my keys")
    assert queries
    assert not any("items_photo" in query["sql"] for query in queries)


def test_what_was_taken_or_said_while_hidden_stays_so(alex, sam, outsider, keys):
    before, described = photograph(sam, "keys"), photograph(sam, "keys")
    alex.set_access("my keys", "private")
    assert not sees(sam, before)
    during = photograph(alex, "keys")
    Visitor(alex).send("photo", described, description="With the safe key")
    alex.set_access("my keys", "shared")
    assert [sees(sam, one) for one in (before, described, during)] == [True, False, False]
    assert sees(alex, during)
    assert not sees(outsider, before)
    assert [one.alt for one in sam.locate("Alex's keys").pictures] == ["Photo: Alex's keys"]
    with viewing_as(alex.viewer()) as viewer:
        change_owner(viewer, item=keys, owner=sam.member)
    assert list(Photo.unscoped.all()) == [before]


def test_a_hiding_place_stays_hidden_when_a_shared_thing_joins_it(alex, sam):
    alex.put("my diary", "in the piano", private=True)
    photo = photograph(alex, place="in the piano")
    sam.put("the metronome", "in the piano")
    assert shown(sam.locate("the metronome")) == []
    assert photo.pk not in Visitor(sam).get("place", place(sam, "in the piano")).text
    assert shown(alex.locate("my diary")) == ["In the piano"]
    alex.forget("my diary")
    assert not Photo.unscoped.exists()


def test_a_places_photo_goes_with_the_last_of_its_things(alex, keys):
    alex.put("my hat", "in the hall")
    photograph(alex, "keys")
    hall = photograph(alex, place="in the hall")
    alex.forget("my keys")
    assert list(Photo.unscoped.all()) == [hall]
    alex.put("my hat", "in the car")
    assert hall.pk in Visitor(alex).get("item_photos", item_called("hat")).text
    alex.forget("my hat")
    assert not Photo.unscoped.exists()


def test_photos_follow_a_merge_a_renaming_and_its_undoing(alex, keys):
    alex.put("my fob", "on the hook in the hall")
    photograph(alex, "fob")
    photograph(alex, place="on the hook in the hall")
    with viewing_as(alex.viewer()) as viewer:
        merge(viewer, keep=keys, other=item_called("fob"), owner=alex.member)
    visitor = Visitor(alex)
    visitor.send("place_rename", place(alex, "in the hall"), location="in the porch")
    assert shown(alex.locate("my keys")) == ["Your keys", "On the hook in the porch"]
    visitor.confirm(visitor.get("batch_undo"))
    assert shown(alex.locate("my keys")) == ["Your keys", "On the hook in the hall"]


def test_limits_count_only_what_can_be_seen(alex, sam, keys, monkeypatch):
    monkeypatch.setattr(photos, "MAX_PHOTOS", 5)
    alex.set_access("my keys", "private")
    for _ in range(4):
        photograph(alex, "keys")
    with pytest.raises(Invalid, match="up to 4 photos"):
        photograph(alex, "keys")
    alex.set_access("my keys", "shared")
    photograph(sam, "keys")
    with pytest.raises(Invalid, match="up to 5 photos"):
        photograph(alex, place="in the hall")
    photograph(sam, place="in the hall")


def test_an_export_brings_photos_back_once_and_as_hidden_as_they_were(alex, keys):
    Visitor(alex).send("photo", photograph(alex, "keys"), description="A red ribbon")
    photograph(alex, place="in the hall")
    alex.set_access("my keys", "private")
    photograph(alex, "keys")
    alex.set_access("my keys", "shared")
    exported, there = export_json(alex.viewer()), Cast(name="Elm Road")
    for _ in range(2):
        run_import(there.alex, exported)
    assert Photo.unscoped.filter(household=there.household).count() == 3
    alts = [one.alt for one in there.sam.locate("Alex's keys").pictures]
    assert alts == ["A red ribbon", "Photo: In the hall"]
    assert there.alex.locate("my keys").pictures[0].alt == "Photo: Your keys"


def test_a_damaged_photo_is_named_and_the_rest_is_imported(alex, outsider, keys):
    photograph(alex, "keys")
    document = json.loads(export_json(alex.viewer()))
    document["photos"][0]["jpeg"] = "AAAA"
    (restoration,) = run_import(outsider, json.dumps(document)).restorations
    assert restoration.left_out == [
        "A photo was not read. That file isn't a JPEG, PNG or WebP picture."
    ]
    assert outsider.locate("my keys").status == "ok"


def test_each_prepared_query_equals_its_plain_twin(alex, sam, outsider, keys):
    alex.set_access("my keys", "private")
    photo = photograph(alex, "keys")
    photograph(alex, place="in the hall")
    for query, argument in (
        (selectors.photos_of_item, keys.pk),
        (selectors._items_in, photo.pk),
        (selectors._ending_in, ["hall"]),
    ):
        for person, count in ((alex, 1), (sam, 0), (outsider, 0)):
            with viewing_as(person.viewer()):
                assert query(argument) == list(query.__wrapped__(argument))
                assert len(query(argument)) == count
