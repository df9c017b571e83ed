"""Other households' ids, markup and odd query strings, on every page."""

import pytest
from django.apps import apps
from django.contrib.admin.models import LogEntry
from django.contrib.sessions.models import Session

from access.models import Household, Link, Member
from access.scope import ScopedModel
from items.services.details import describe, list_place
from tests.items.console.visitor import addresses, item_called, url

MARKUP = "<i>x</i>{0}"
FIELDS = (
    *("q", "item", "state", "owner", "person", "kind"),
    *("start", "end", "since", "page", "visibility"),
)


def household_data():
    models = [model for model in apps.get_models() if issubclass(model, ScopedModel)]
    return {model: list(model.unscoped.order_by("pk").values()) for model in models}


def test_posting_to_another_households_ids_changes_nothing(outsider, as_carol):
    outsider.put("the ladder", "in the garage")
    theirs = [item_called("ladder"), outsider.member, outsider.link]
    fields = {"location": "in the shed", "name": "x", "add": "x", "action": "take"}
    before = household_data()
    for address in addresses(theirs):
        if any(thing.pk in address for thing in theirs):
            assert as_carol.client.post(address, fields).status_code == 404, address
    assert household_data() == before


def test_another_households_id_in_a_field_changes_nothing(outsider, carol, as_carol):
    outsider.put("the saw", "in the garage")
    carol.put("the ladder", "in the shed")
    ladder, stranger = item_called("ladder"), outsider.member.pk
    before = household_data()
    answers = [
        as_carol.send("item_add", name="rake", owner=stranger),
        as_carol.send("item_lend", ladder, member=stranger),
        as_carol.send("item_merge", ladder, other=item_called("saw").pk),
        as_carol.send("item_access", ladder, visibility="restricted", chosen=stranger),
        as_carol.send("households", household=outsider.member.household_id),
    ]
    assert all("There is a problem" in answer for answer in answers)
    confirmation = url("item_access_confirm", ladder, visibility="restricted", chosen=stranger)
    assert as_carol.client.post(confirmation).status_code == 404
    assert household_data() == before


def test_markup_stays_text(home, carol, as_carol):
    Household.unscoped.update(name=MARKUP)
    Link.unscoped.update(label=MARKUP)
    Member.unscoped.filter(name="Sam").update(name=MARKUP)
    home.sam.put(f"my {MARKUP} box", f"in my {MARKUP}")
    carol.put(f"{MARKUP} bag", f"in the {MARKUP}")
    bag = item_called(f"{MARKUP} bag")
    carol.report("alias_added", bag.name, alias=f"{MARKUP} sack")
    carol.report("checked_out", bag.name, holder_id=f"Jo {MARKUP}", due_at="2020-01-01")
    home.sam.search(f"my {MARKUP} box")
    describe(carol.viewer(), item=bag, category=None, notes=MARKUP)
    list_place(carol.viewer(), item=bag, location=f"under the {MARKUP}")
    things = [bag, item_called(f"{MARKUP} box"), home.sam.member, home.sam.link]
    for address in [*addresses(things), url("items", q=MARKUP), url("items", state=MARKUP)]:
        assert b"<i>" not in as_carol.client.get(address).getvalue().lower(), address
    assert f"Jo {MARKUP}" in as_carol.read("index")


@pytest.mark.parametrize(
    "value", ["\0", "'%_\\", "it", "my", "-1", "9" * 5000, "0001-01-01", "9999-12-31", "2026-02-30"]
)
def test_an_odd_query_is_no_fault(carol, as_carol, value):
    carol.put("the ladder", "in the garage")
    ladder = item_called("ladder")
    for address in (url("items"), url("history"), url("item_access_confirm", ladder)):
        for field in FIELDS:
            assert as_carol.client.get(address, {field: value}).status_code in (200, 404)
    # This page has no form in which one bad field could hide another.
    assert as_carol.get("item", ladder, **dict.fromkeys(FIELDS, value)).status_code == 200


def test_a_nul_is_no_fault_on_any_page(carol, as_carol):
    carol.put("the ladder", "in the garage")
    nuls = dict.fromkeys([*FIELDS, "name", "location", "add", "notes", "other", "format"], "\0")
    for address in addresses([item_called("ladder"), carol.member, carol.link]):
        assert as_carol.client.get(address, nuls).status_code < 500
        assert as_carol.client.post(address, nuls).status_code < 500
    assert as_carol.client.get("/console/items/%00/").status_code == 404


def test_a_bad_filter_says_so_and_lists_nothing(carol, as_carol):
    carol.put("the ladder", "in the garage")
    page = as_carol.read("history", start="soon")
    assert "Enter a real date" in page
    assert "ladder" not in page
    assert "Swap the two" in as_carol.read("history", start="2026-02-02", end="2026-02-01")


def test_no_name_or_place_reaches_a_cookie_session_or_log(as_carol):
    client = as_carol.client
    client.post(url("item_add"), {"name": "zither", "location": "in the attic"})
    zither = item_called("zither")
    client.post(url("item_move", zither), {"location": "in the cellar"})
    waiting = [str(message) for message in client.get(url("items")).context["messages"]]
    assert waiting == ["Added.", "Saved."]
    assert "zither" not in str([session.get_decoded() for session in Session.objects.all()])
    assert not LogEntry.objects.exists()
