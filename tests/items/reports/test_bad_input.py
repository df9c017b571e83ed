"""Each refusal names its cause, and stores nothing."""

import pytest

from items.services import reports
from tests.items.reports.stored import alias_names, everything, item_names

GOOD = {"event_type": "placed", "item_name": "the torch", "location": "in the hall"}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"item_name": None}, "name"),
        ({"item_name": ""}, "name"),
        ({"item_name": "my"}, "name"),
        ({"item_name": "?!"}, "name"),
        ({"item_name": 7}, "name"),
        ({"item_name": "x" * 201}, "200 characters"),
        ({"item_name": "tor\0ch"}, "control character"),
        ({"item_name": "tor\ud800ch"}, "name"),
        ({"event_type": None}, "kind of report"),
        ({"event_type": "stolen"}, "kind of report"),
        ({"event_type": "disputed"}, "kind of report"),
        ({"location": ["hall"]}, "place"),
        ({"location": "x" * 201}, "200 characters"),
        ({"location": "in the\nhall"}, "control character"),
        ({"occurred_at": "2026-03-12T15:05:01Z"}, "future"),
        ({"occurred_at": "2026-03-13"}, "future"),
        ({"occurred_at": "0001-01-01T00:00+14:00"}, "long ago"),
        ({"occurred_at": "2026-02-30"}, "time"),
        ({"occurred_at": 1773327600}, "time"),
        ({"event_type": "checked_out", "due_at": "soon"}, "time"),
        ({"event_type": "checked_out", "holder_id": "..."}, "person's name"),
        ({"private": "perhaps"}, "privacy"),
        ({"operation_id": "a\0"}, "control character"),
        ({"speaker_name": {"name": "Sam"}}, "speaker's name"),
    ],
    ids=ascii,
)
def test_a_bad_report_is_a_speakable_error(alex, change, cause):
    reply = alex.call("record_item_event", **GOOD | change)
    assert (reply.status, everything()) == ("error", [[], [], []])
    assert reply.speech.startswith("Nothing was saved.")
    assert cause in reply.speech


@pytest.mark.parametrize("kind", ["placed", "home_set"])
@pytest.mark.parametrize(
    "place", [None, " ", "in the", "under my", "in the " + "very " * 16 + "end"]
)
def test_an_unusable_place_gets_one_question(alex, kind, place):
    reply = alex.report(kind, "my glasses", place)
    assert (reply.status, reply.speech.count("?")) == ("clarification_required", 1)
    assert item_names() == []


@pytest.mark.parametrize(
    "arguments",
    [{}, {"item_name": " "}, {"item_name": 7}, {"location": "x" * 201}, {"holder_id": "S\0m"}],
    ids=ascii,
)
def test_a_bad_question_is_an_error_that_claims_no_write(alex, arguments):
    reply = alex.call("locate_item", **arguments)
    assert (reply.status, "saved" in reply.speech) == ("error", False)


def test_asking_about_half_a_place_does_not_talk_of_saving(alex):
    speech = alex.locate(location="in the").speech
    assert speech == "I didn't catch the place. Can you say it again?"


def test_the_longest_name_and_place_are_kept_whole(alex):
    name, place = "n" * 200, "in " + "p" * 197
    alex.put(name, place)
    data = alex.locate(name).data
    assert (data.item_name, data.location) == (name, place)


def test_an_item_has_at_most_twenty_aliases(alex):
    alex.put("the torch", "in the hall")
    replies = [alex.report("alias_added", "the torch", alias=f"lamp {n}") for n in range(21)]
    assert (replies[-1].status, len(alias_names())) == ("error", 20)
    assert "20" in replies[-1].speech


def test_each_creator_has_a_limit_of_items(alex, sam, monkeypatch):
    assert reports.MAX_ITEMS_PER_CREATOR == 20_000
    monkeypatch.setattr(reports, "MAX_ITEMS_PER_CREATOR", 1)
    alex.put("the torch", "in the hall")
    assert "up to 1 items" in alex.put("the saw", "in the shed").speech
    assert alex.put("the torch", "in the shed").status == "ok"
    sam.put("the rake", "in the shed")
    assert item_names() == ["rake", "torch"]
