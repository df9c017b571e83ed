"""No question about a nickname, borrower or present tells an onlooker of a secret."""

import pytest

from tests.items.privacy.test_two_worlds import ONLOOKERS, World

NAMES = ["Mum's ring", "Nora's ring", "Dad's watch", "Sam's present", "my present", "Alexs watch"]


def keep_secrets(alex):
    alex.put("Mum's ring", "in the safe", private=True)
    alex.report("checked_out", "my watch", holder_id="Anna Adams", private=True)
    alex.put("Sam's present", "in the loft")
    hidden = {"visibility": "restricted", "hidden_from": ["Sam", "Carol"]}
    alex.confirming("set_item_access", item_name="Sam's present", **hidden)


def calls():
    for name in NAMES:
        yield "locate_item", {"item_name": name}
    yield "locate_item", {"holder_id": "Ana Adams"}
    yield "record_item_event", {"item_name": "Nora", "event_type": "nickname_added", "alias": "Mum"}
    for name in NAMES:
        item = {"item_name": name}
        yield "locate_item", item
        yield "set_item_access", {**item, "visibility": "restricted", "hidden_from": ["Alex"]}
        yield "record_item_event", {**item, "event_type": "checked_out", "holder_id": "Ana Adams"}
        yield "forget_item", item


@pytest.mark.parametrize("onlooker", ONLOOKERS)
def test_hidden_equals_absent(db, onlooker):
    plain, secretive = World(ONLOOKERS[onlooker]), World(ONLOOKERS[onlooker])
    keep_secrets(secretive.home.alex)
    for tool, arguments in calls():
        assert secretive.ask(tool, arguments) == plain.ask(tool, arguments), (tool, arguments)
