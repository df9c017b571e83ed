"""Two households that differ only in what is hidden must answer an onlooker alike."""

import json
import random
import re
from collections import Counter
from datetime import timedelta

import pytest

import planning
from tests.planning.steps import SATURDAY, book
from tests.support.cast import Cast

NAMES = ["passport", "diary", "cordless drill", "keys"]
HEARD = [*NAMES, *NAMES, "pasport", "drill", "journal"]
PLACES = ["in the safe", "on the desk", "in Alex's satchel", "in box 2 in the study"]
LISTS = ["on_loan", "overdue", "missing", "changes"]
TOPICS = ["home", "usual", "before", "available", *LISTS]
KINDS = ["placed", "placed", "found", "checked_out", "checked_in", "marked_missing", "home_set"]
LEAVING = ["placed", "used", "gone"]
ONLOOKERS = {
    "housemate": lambda home: home.sam,
    "untrusted caregiver": lambda home: home.carol,
    "shared speaker": lambda home: home.kitchen,
    "claiming to be the owner": lambda home: home.kitchen.saying_they_are("Alex"),
    "guest on the owner's device": lambda home: home.alex.saying_they_are("Sam"),
}
ROUNDS = 4


class World:
    def __init__(self, onlooker):
        self.home = Cast(learns_from_finds=True)
        self.onlooker = onlooker(self.home)
        self._ids = {}
        self.home.sam.put("the keys", "in Alex's satchel")

    def ask(self, tool, arguments):
        reply = json.dumps(self.onlooker.call(tool, **arguments).as_json())
        return json.loads(re.sub(r"[a-z]+_[0-9a-f]{12,}", self._number, reply))

    def _number(self, match):
        return self._ids.setdefault(match[0], f"id{len(self._ids)}")


def keep_secrets(alex):
    """Under the very names and places that the onlooker will use."""
    for name, place in zip(NAMES, PLACES, strict=True):
        alex.put(f"my {name}", place, private=True, new_item=True)
    # A container that others put things in, and enough drills to make a choice a long one.
    for name in ("satchel", "red drill", "blue drill", "green drill"):
        alex.report("found", f"my {name}", "in the safe", private=True, new_item=True)
    alex.report("checked_out", "my red drill", holder_id="Pat", due_at="2026-03-11")
    alex.report("alias_added", "my diary", alias="journal")
    alex.set_access("my diary", "restricted", "Nora")
    if planning.is_on():
        for kit in ("travel", "spying"):
            alex.call("update_kit", kit=kit, add=["my passport", "my blue drill"])
        book(alex, "the travel kit", holder_id="Sam")


def act_in_secret(alex, rng):
    name = f"my {rng.choice(NAMES)}"
    kind = rng.choice(KINDS)
    holder = rng.choice(["Sam", "Pat"]) if kind == "checked_out" else None
    # The onlooker may have made a shared "Alex's keys" by now, which must be left alone.
    if alex.locate(name).data.visibility in ("private", "restricted"):
        alex.report(kind, name, rng.choice(PLACES), holder_id=holder, private=True)
        if rng.random() < 0.3:
            alex.search(name, already_checked=True)


def exchanges(rng):
    """Every kind of exchange, each a list of calls, about one name and in a random order."""
    name = {"item_name": rng.choice(["my ", "the ", "Alex's ", "Alex's "]) + rng.choice(HEARD)}
    report = {**name, "event_type": rng.choice(KINDS), "location": rng.choice(PLACES)}
    access = {**name, "visibility": rng.choice(["private", "shared"])}
    answer = {"result": rng.choice(["not_found", "skip", "found", "repeat"])}
    everything = {
        "item_name": "everything",
        "event_type": rng.choice(["moved", "checked_in"]),
        "from_location": rng.choice(PLACES),
        "holder_id": rng.choice(["Sam", "Pat"]),
        "location": rng.choice(PLACES),
    }
    narrowed = rng.choice(
        [{}, {"owner_id": "Alex"}, {"location": "the safe"}, {"holder_id": "Pat"}]
    )
    kinds = [
        [("locate_item", {"topic": topic, **narrowed}) for topic in LISTS],
        [("locate_item", {**name, "topic": topic}) for topic in rng.sample(TOPICS, 4)],
        [("locate_item", {**name, "at": "2026-03-12T15:00:30Z"})],
        [("locate_item", {"item_name": thing}) for thing in ("box 2", "the drill", "the keys")],
        [
            ("start_lost_mode", {**name, "new_item": True}),
            ("continue_lost_mode", answer),
        ],
        [("locate_item", name), ("locate_item", {"location": rng.choice(PLACES)})],
        [("locate_item", {"holder_id": rng.choice(["Sam", "Pat"])})],
        [("record_item_event", {**report, "new_item": rng.random() < 0.3})],
        [("record_item_event", {**name, "event_type": "undone"})],
        [("record_item_event", {**name, "event_type": "alias_added", "alias": "journal"})],
        [
            ("record_item_event", everything),
            ("record_item_event", {**everything, "confirmed": True}),
        ],
        [("record_item_event", {"item_name": "everything", "event_type": "undone"})],
        [("record_item_event", {**report, "item_name": " and ".join(rng.sample(NAMES, 2))})],
        [("record_item_event", {**report, "event_type": rng.choice(LEAVING), "quantity": 2})],
        [("start_lost_mode", name), ("continue_lost_mode", answer)],
        [("set_item_access", access), ("set_item_access", {**access, "confirmed": True})],
        [("forget_item", name), ("forget_item", {**name, "confirmed": True})],
    ]
    if planning.is_on():
        booking = {**name, "starts_at": SATURDAY}
        kinds += [
            [("reserve_item", booking), ("reserve_item", {**booking, "item_name": "a drill"})],
            [("reserve_item", {**name, "cancel": True})],
            [("locate_item", {**name, "topic": "available", "at": SATURDAY})],
            [("update_kit", {"kit": "travel", "add": [name["item_name"]]})],
            [("update_kit", {"kit": "spying"}), ("locate_item", {"item_name": "the travel kit"})],
            [("get_ready", {"kit": "travel"}), ("get_ready", answer)],
        ]
    return rng.sample(kinds, len(kinds))


@pytest.mark.parametrize(
    ("onlooker", "toolsets"),
    [*((who, ["core"]) for who in ONLOOKERS), ("housemate", ["core", "planning"])],
)
def test_hidden_equals_absent(db, clock, settings, onlooker, toolsets):
    settings.MCP_TOOLSETS = toolsets
    rng = random.Random(onlooker)
    plain, secretive = World(ONLOOKERS[onlooker]), World(ONLOOKERS[onlooker])
    keep_secrets(secretive.home.alex)
    statuses = Counter()
    for calls in (calls for _ in range(ROUNDS) for calls in exchanges(rng)):
        if rng.random() < 0.4:
            act_in_secret(secretive.home.alex, rng)
        for tool, arguments in calls:
            clock.shift(timedelta(seconds=20))
            reply = plain.ask(tool, arguments)
            assert secretive.ask(tool, arguments) == reply, (tool, arguments)
            statuses[reply["status"]] += 1
    assert {"ok", "not_found"} <= set(statuses)
