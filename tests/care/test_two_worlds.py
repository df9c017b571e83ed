"""Private notes and hidden items make no difference to anything that an onlooker gets."""

import json
import re

import pytest

from care.services.spending import avoid
from care.transfer import care_data, note_files
from tests.care.steps import WRITING_TOOLS, add, answer, ask, note, update, write
from tests.items.privacy.test_two_worlds import ONLOOKERS, World

CALLS = [
    *(("search_notes", {"query": q}) for q in (None, "safe", "boiler gutter", "boiler code")),
    ("ask_household", {"question": "What is the code of the safe?"}),
    ("add_note", {"text": "The safe code is 4417"}),
    *(("get_briefing", {"topic": topic}) for topic in ("open", "changes", "replies")),
]


def keep_secrets(alex):
    # Enough to make "boiler" the commoner word, if a ranking counted them.
    for text in ("The safe code is 4417", "boiler code", "boiler gutter", "boiler"):
        note(alex, text, private=True)
    alex.report("marked_missing", "my ring", private=True)
    alex.report("checked_out", "my diary", due_at="2026-03-01", private=True)


@pytest.mark.parametrize("onlooker", ONLOOKERS)
def test_hidden_equals_absent(db, clock, onlooker):
    worlds = plain, secretive = World(ONLOOKERS[onlooker]), World(ONLOOKERS[onlooker])
    for home in (world.home for world in worlds):
        for text in ("boiler serviced", "gutter cleaned", "gutter mended"):
            note(home.alex, text)
        home.alex.report("checked_out", "the keys")
        add(home.alex, "cook")
        home.alex.confirming("hand_over", to_member="Sam")
    keep_secrets(secretive.home.alex)
    for tool, arguments in CALLS:
        assert secretive.ask(tool, arguments) == plain.ask(tool, arguments), (tool, arguments)


def test_the_export_has_what_its_viewer_may_see_and_no_more(alex, sam, outsider):
    note(alex, "boiler serviced")
    add(alex, "cook"), alex.confirming("request_purchase", what="tea", price=2.5)
    before = json.dumps(care_data(sam.viewer()))
    keep_secrets(alex), note(outsider, "theirs"), add(outsider, "theirs")
    assert json.dumps(care_data(sam.viewer())) == before
    own = care_data(alex.viewer())
    assert (len(own["notes"]), len(own["history"])) == (5, 2)
    assert [(t["assignee"], t["price"]) for t in own["tasks"]] == [("Alex", None), (None, "2.50")]


@pytest.mark.parametrize("onlooker", ["nora", "kitchen", "a claim"])
def test_a_note_hidden_from_somebody_is_absent_for_them(db, clock, onlooker):
    """A card is drawn from the reply alone, so equal replies make equal cards."""

    def onlooker_in(home):
        return getattr(home, onlooker, None) or home.carol.saying_they_are("Nora")

    worlds = plain, secretive = World(onlooker_in), World(onlooker_in)
    for world in worlds:
        home = world.home
        for text in ("boiler serviced", "gutter cleaned", "gutter mended"):
            note(home.alex, text, for_everyone=True)
        if world is secretive:
            for text in ("The safe code is 4417", "boiler code", "boiler gutter", "boiler"):
                note(home.alex, text, hidden_from=["Nora"], for_everyone=True)
        home.alex.confirming("hand_over", to_member="Nora")
    later_pages = [(tool, {**arguments, "offset": 1}) for tool, arguments in CALLS[:4] + CALLS[-3:]]
    for tool, arguments in later_pages + CALLS:
        assert secretive.ask(tool, arguments) == plain.ask(tool, arguments), (tool, arguments)
    assert secretive.home.carol.call("search_notes", query="boiler code").data.hidden_from


KEPT_FROM = {
    "cared for": (lambda home: home.nora, {}),
    "shared speaker": (lambda home: home.kitchen, {}),
    "claiming to be a carer": (lambda home: home.kitchen.saying_they_are("Alex"), {}),
    "guest on a carer's device": (lambda home: home.alex.saying_they_are("Jo"), {}),
    "hidden from": (lambda home: home.carol, {"hidden_from": ["Carol"]}),
    "private": (lambda home: home.carol, {"private": True}),
}
PROBES = [
    *CALLS,
    ("add_task", {"text": "the kettle leaks", "kind": "problem"}),
    ("add_task", {"text": "kettle", "hidden_from": ["Sam"]}),
    ("request_purchase", {"what": "kettle"}),
    ("request_purchase", {"what": "kettle", "confirmed": True}),
    ("answer_question", {"answer": "Yes", "thread_id": "Alex"}),
    ("answer_question", {"answer": "Yes", "thread_id": "kettle"}),
    *(("update_task", {"task": "kettle", "change": c}) for c in ("done", "reopened", "approved")),
    ("update_task", {"task": "bins", "change": "done"}),
    ("hand_over", {"to_member": "Sam"}),
    ("record_item_event", {"event_type": "undone"}),
    ("get_briefing", {"topic": "changes", "offset": 2}),
]


def write_one_of_everything(home, audience):
    alex = home.alex
    for tool in WRITING_TOOLS:
        write(alex, tool, "kettle", **audience)
    add(alex, "the kettle leaks", kind="problem", urgent=True, **audience)
    update(alex, add(alex, "bins", repeats="daily", **audience), "done")
    answer(alex, ask(alex, "What is the safe code?", **audience).data.thread_id, "4417")
    assert write(alex, "request_purchase", "peanuts", **audience).status == "forbidden"


@pytest.mark.parametrize(("onlooker", "audience"), KEPT_FROM.values(), ids=KEPT_FROM)
def test_every_kind_of_record_is_absent_outside_its_audience(db, clock, onlooker, audience):
    worlds = plain, secretive = World(onlooker), World(onlooker)
    for world in worlds:
        home = world.home
        avoid(home.carol.viewer(), name="peanuts", reason="an allergy")
        write(home.alex, "add_note", "boiler serviced", for_everyone=True)
        write(home.alex, "add_task", "bins out", for_everyone=True)
        if world is secretive:
            write_one_of_everything(home, audience)
        home.alex.confirming("hand_over", to_member="Sam", until="2026-03-14")
    if not plain.onlooker.always:
        exports = (json.dumps(care_data(world.onlooker.viewer())) for world in worlds)
        assert len({re.sub(r"_[0-9a-f]{20}", "", export) for export in exports}) == 1
    for tool, arguments in PROBES:
        assert secretive.ask(tool, arguments) == plain.ask(tool, arguments), (tool, arguments)
    assert "kettle" in json.dumps(care_data(secretive.home.alex.viewer()))


def test_nor_is_it_in_their_export(alex, sam, carol):
    note(alex, "boiler serviced")
    before = care_data(sam.viewer()), note_files(sam.viewer())
    note(alex, "Sam was confused", hidden_from=["Sam"])
    assert (care_data(sam.viewer()), note_files(sam.viewer())) == before
    assert "Sam was confused" in json.dumps(care_data(carol.viewer()))
