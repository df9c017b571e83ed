"""Hidden equals absent on every console URL, including those that other apps add."""

import re
from types import SimpleNamespace

import pytest
from django.db import transaction

from access.services.members import grant_trust
from items.models import Event, Photo
from items.services.details import list_place
from planning.models import Booking
from tests.items.console.visitor import Visitor, addresses, item_called, place, routes, url, words
from tests.planning.steps import book, kit
from tests.support.cast import Cast
from tests.support.pictures import photograph

LAST_YEAR = "2025-01-10"
ITEM_QUERIES = [
    *({"q": text} for text in ("secret", "safe", "ladder", "lader", "diary", "Pat", "Alex's will")),
    *({"state": state} for state in ("in_place", "on_loan", "overdue", "missing", "stale")),
    {"state": "unknown"},
    {"access": "private"},
    {"access": "restricted"},
    {"page": 2},
    {"events__location__contains": "secret"},
    {"aliases__name__startswith": "secret", "o": "-1"},
]
PLACES = ["in the garage", "on the desk", "in the secret safe", "in the secret shed"]
SECRET_PHOTOS = [SimpleNamespace(pk=f"photo_{number}") for number in range(3)]
HISTORY_QUERIES = [
    {"since": LAST_YEAR},
    *({"kind": kind} for kind in ("places", "details", "access", "removed", "people", "searches")),
    {"item": "secret"},
    {"item": "torch"},
    {"start": LAST_YEAR, "end": LAST_YEAR},
]


def live(home, *, with_secrets):
    """What Alex does. The two worlds differ only in what Sam and Carol may not know."""
    alex = home.alex
    alex.set_access("my torch", "private")
    alex.set_access("my tent", "private")
    if with_secrets:
        alex.put("my torch", "in the secret safe")
        alex.report("home_set", "my torch", "in the secret safe")
        alex.report("alias_added", "my torch", alias="secret lamp")
        list_place(alex.viewer(), item=item_called("torch"), location="in the secret loft")
        alex.search("my torch")
        photograph(alex, "torch", id=SECRET_PHOTOS[0].pk)
        photograph(alex, place="in the secret safe", id=SECRET_PHOTOS[1].pk)
        alex.report("home_set", "my tent", "in the secret shed")
    alex.put("my torch", "on the shelf")
    alex.set_access("my torch", "shared")
    alex.set_access("my tent", "shared")
    # Assumed to be at the usual place, which only Alex knows.
    alex.report("checked_in", "my tent")
    if not with_secrets:
        alex.forget("my diary")
        return
    alex.set_access("my diary", "restricted", "Dana")
    grant_trust(alex.viewer(), caregiver=home.dana.member)
    alex.put("my will", "in the secret safe", private=True, occurred_at=LAST_YEAR)
    alex.put("my ladder", "in the secret loft", private=True, new_item=True)
    alex.report("checked_out", "my secret ring", holder_id="Pat", due_at=LAST_YEAR, private=True)
    alex.report("marked_missing", "my secret letter", private=True)
    alex.put("my secret map", "in the secret tin in the garage", private=True)
    alex.search("my secret letter")
    photograph(alex, "will", id=SECRET_PHOTOS[2].pk)
    alex.call("update_kit", kit="camping", add=["my will"])
    alex.call("update_kit", kit="secret trip", add=["my secret map"])
    book(alex, "my will", holder_id="Sam")
    for _ in range(2):
        alex.report("found", "my will", "in the secret safe")
    Cast(name="Secret Lane").alex.put("the ladder", "in the secret safe")


def everything_shown(visitor, pages):
    def shown(address):
        response = visitor.client.get(address)
        body = re.sub(rb'csrfmiddlewaretoken" value="\w+', b"", response.getvalue())
        return (
            response.status_code,
            response.get("Location"),
            body.decode(errors="backslashreplace"),
        )

    return {address: shown(address) for address in pages}


@pytest.fixture
def pages(home, clock, settings):
    settings.MCP_TOOLSETS = ["core", "planning"]
    home.dana = home.add("Dana", caregiver=True)
    home.sam.put("the ladder", "in the garage")
    home.alex.put("my torch", "in the hall")
    home.alex.put("my diary", "on the desk")
    home.alex.report("checked_out", "my tent", holder_id="Pat")
    items = [item_called(name) for name in ("ladder", "torch", "tent", "diary")]
    for thing, where in (("ladder", "in the garage"), ("diary", "on the desk")):
        photograph(home.sam, thing)
        photograph(home.sam, place=where)
    home.sam.call("update_kit", kit="camping", add=["the ladder"])
    book(home.sam, "the ladder")
    planned = [kit(home.sam, "camping"), Booking.unscoped.get()]
    photos = [*Photo.unscoped.all(), *SECRET_PHOTOS]
    people = [home.alex.member, home.dana.member, home.alex.link]
    places = [place(home.sam, text) for text in PLACES]
    reports = [SimpleNamespace(pk=event.public_id) for event in Event.unscoped.all()]
    return [
        *addresses([*items, *people, *places, *reports, *photos, *planned]),
        url("places", q="secret"),
        *(url("items", **query) for query in ITEM_QUERIES),
        *(url("history", **query) for query in HISTORY_QUERIES),
        *(url("export", format=kind) for kind in ("csv", "json")),
        url("items", owner=home.alex.member.pk),
        url("history", person=home.alex.member.pk),
        url("labels", q="secret"),
    ]


@pytest.mark.parametrize("who", ["sam", "carol"])
def test_no_page_differs_with_what_is_hidden(home, pages, who):
    visitor, worlds = Visitor(getattr(home, who)), []
    for with_secrets in (False, True):
        with transaction.atomic():
            live(home, with_secrets=with_secrets)
            worlds.append(everything_shown(visitor, pages))
            transaction.set_rollback(True)
    for address in pages:
        assert worlds[0][address] == worlds[1][address], address
    assert {200, 404} <= {status for status, _, _ in worlds[0].values()}


def test_the_secrets_are_there_for_their_owner(home, pages, as_alex):
    live(home, with_secrets=True)
    assert "Assumed to be in the secret shed" in as_alex.read("items", state="in_place")
    assert "secret lamp" in as_alex.read("item", item_called("torch"))
    assert all(as_alex.get("photo_jpeg", photo).status_code == 200 for photo in SECRET_PHOTOS)
    assert "Secret trip" in as_alex.read("kits")
    assert "Your secret letter is missing" in as_alex.read("index")


def test_a_hidden_item_is_the_same_404_as_an_unknown_one(alex, as_carol):
    alex.put("my diary", "on the desk", private=True)
    diary = item_called("diary")
    for address in addresses([diary]):
        if diary.pk in address:
            for send in (as_carol.client.get, as_carol.client.post):
                hidden, unknown = send(address), send(address.replace(diary.pk, "item_0"))
                assert hidden.status_code == unknown.status_code == 404, address
                assert words(hidden) == words(unknown)


def test_every_url_asks_for_a_login(client, alex):
    for address in addresses([alex.member]):
        assert client.get(address)["Location"].startswith("/accounts/login/?next="), address
    assert {"index", "items", "history", "scan", "export"} <= dict(routes()).keys()
