"""What follows for a box's contents once it has been moved, lent or thrown out."""

from datetime import timedelta

import pytest

from tests.items.api.conftest import api, schema  # noqa: F401


@pytest.fixture
def cups(alex, clock):
    alex.put("box 3", "in the kitchen")
    item_id = alex.put("the cups", "in box 3 in the kitchen", quantity=6).item_id
    clock.shift(timedelta(minutes=1))
    return item_id


def test_nothing_gives_a_moved_boxs_old_room(alex, api, cups, clock):  # noqa: F811
    alex.report("moved", "box 3", "in the loft")
    clock.shift(timedelta(minutes=1))
    alex.put("the cups", "on the table")
    undone = alex.report("undone")
    assert ("kitchen" in undone.speech, undone.data.location) == (False, "in box 3")
    detail, listed = api(alex).get(f"items/{cups}/").json(), api(alex).get("items/").json()
    assert (detail["location"], detail["container_location"]) == ("in box 3", "in the loft")
    assert "in the kitchen" not in str(listed)
    alex.report("moved", "the cups", "on the table", quantity=2)
    question = alex.report("used", "the cups", quantity=1)
    assert sorted(question.data.options) == ["in box 3", "on the table"]
    assert alex.report("used", "the cups", quantity=1, from_location="in box 3").status == "ok"


def test_a_box_that_is_gone_is_not_packed(alex, cups):
    assert alex.locate(topic="packed").data.count == 1
    alex.report("gone", "box 3")
    assert alex.locate(topic="packed").speech == "Nothing is reported in a box."


def test_only_those_who_could_write_off_a_lent_box_can_write_off_its_contents(alex, sam, cups):
    alex.report("checked_out", "box 3", holder_id="Sam")
    assert sam.report("gone", "the cups").status == "forbidden"
    assert alex.report("gone", "the cups").status == "ok"


def test_a_question_with_an_unknown_argument_is_refused(alex, cups):
    assert alex.locate("the cups", room="the loft").status == "error"
    assert alex.locate("the cups", room="", operation_id="1").status == "ok"
