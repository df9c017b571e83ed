import pytest

from access.models import Member
from items.models import Item
from tests.items.console.visitor import item_called, url
from tests.support.factories import MemberFactory


@pytest.fixture
def elm_road(alex, outsider):
    """Alex's second household."""
    household = outsider.member.household
    MemberFactory(household=household, user=alex.member.user, name="Lex")
    outsider.put("the saw", "in the shed")
    return household


def test_a_deactivated_member_is_turned_away(alex, as_alex):
    alex.put("the ladder", "in the garage")
    Member.unscoped.filter(pk=alex.member.pk).update(is_active=False)
    response = as_alex.get("items")
    assert b"ladder" not in response.content
    assert b"household" in response.content


@pytest.mark.parametrize("path", ["login/", "items/item/", "jsi18n/", "autocomplete/", "r/1/1/"])
def test_the_stock_pages_are_gone(as_carol, path):
    assert as_carol.client.get(f"/console/{path}").status_code == 404


def test_switching_household(alex, as_alex, elm_road):
    alex.put("the ladder", "in the garage")
    assert "Saw" not in as_alex.read("items")
    as_alex.send("households", household=elm_road.pk)
    items = as_alex.read("items")
    assert "Saw" in items
    assert "Ladder" not in items


def test_a_form_from_before_a_switch_saves_nothing(home, as_alex, elm_road):
    as_alex.send("households", household=elm_road.pk)
    answer = as_alex.send("item_add", name="rake", shown_in=home.household.pk)
    assert "You have switched to Elm Road" in answer
    assert not Item.unscoped.filter(name="rake").exists()


def test_a_label_opens_in_whichever_household_has_the_item(as_alex, elm_road):
    assert "In the shed" in as_alex.read("scan", item_called("saw"))
    assert "With you" in as_alex.send("scan", item_called("saw"), action="take")


def test_times_and_dates_are_the_households(home, alex, as_alex, clock):
    home.household.timezone = "Pacific/Auckland"
    home.household.save()
    alex.put("the ladder", "in the garage")
    assert "today at 4:00 am" in as_alex.read("item", item_called("ladder"))
    assert "ladder" in as_alex.read("history", start="2026-03-13", end="2026-03-13")
    assert "ladder" not in as_alex.read("history", end="2026-03-12")


def test_a_post_needs_its_csrf_token(as_alex):
    as_alex.client.handler.enforce_csrf_checks = True
    assert as_alex.client.post(url("item_add"), {"name": "rake"}).status_code == 403
