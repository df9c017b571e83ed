from datetime import timedelta

import pytest

from access.tokens import authenticate, issue_token
from access.viewer import Source
from items.drafts import draft_report
from items.models import Item
from items.replay import Kind
from items.services.reports import new_item, record_first
from skill.server.runner import run_tool
from skill.tools import enabled_tools
from tests.items.reports.stored import everything


def test_an_answer_says_who_reported_it_and_when(alex, sam, carol):
    alex.put("my wallet", "on the piano", occurred_at="2026-03-12T09:00")
    sam.put("the scissors", "in the drawer", occurred_at="2026-03-12T13:00")
    assert [
        alex.locate("my wallet").speech,
        carol.locate("the wallet").speech,
        carol.locate("the scissors").speech,
    ] == [
        "You last reported your wallet on the piano this morning.",
        "Alex's wallet was last reported on the piano this morning.",
        "Sam last reported the scissors in the drawer two hours ago.",
    ]


def test_asking_changes_nothing_and_never_wears_thin(alex):
    alex.put("my wallet", "on the piano")
    before = everything()
    assert len({alex.locate("my wallet").speech for _ in range(8)}) == 1
    assert everything() == before


def test_an_unknown_thing_has_no_data(alex):
    reply = alex.locate("my wallet")
    assert reply.speech == "I don't have a record of that. You can tell me where it is."
    assert (reply.status, reply.item_id, reply.as_json()["data"]) == ("not_found", None, {})


def test_each_kind_of_news_outranks_the_one_before(alex, sam):
    heard = []
    for kind in ("home_set", "placed", "checked_out", "marked_missing"):
        sam.report(kind, "the pliers", "in the shed" if kind in ("home_set", "placed") else None)
        heard.append(alex.locate("the pliers").speech)
    assert heard == [
        "The pliers are usually in the shed. Nobody has reported where they are now.",
        "Sam last reported the pliers in the shed just now.",
        "Sam checked out the pliers at 3 this afternoon.",
        "The pliers were reported missing just now. Sam had them last. Shall we look together?",
    ]
    assert alex.locate("the pliers").next_action == "start_lost_mode"


def test_a_thing_with_no_place_says_so(alex):
    alex.report("checked_out", "the glass")
    alex.report("checked_in", "the glass")
    assert alex.locate("the glass").speech.startswith("No place has been reported for the glass.")


@pytest.mark.parametrize("first", [None, "checked_out"])
@pytest.mark.parametrize("then", [None, "marked_missing"])
@pytest.mark.parametrize(("days", "is_stale"), [(30, False), (31, True)])
def test_a_place_over_thirty_days_old_is_spoken_as_old(alex, clock, first, then, days, is_stale):
    if first:
        alex.report(first, "the torch")
    alex.put("the torch", "in the hall")
    clock.shift(timedelta(days=days))
    if then:
        alex.report(then, "the torch")
    answer = alex.locate("the torch")
    assert (answer.data.stale, "old report" in answer.speech) == (is_stale, is_stale)


def test_a_place_that_was_searched_in_vain_is_spoken_as_checked(alex):
    alex.put("the torch", "in the hall")
    alex.search("the torch", already_checked=True)
    answer = alex.locate("the torch")
    assert "already been checked" in answer.speech
    assert answer.data.evidence == "disputed"
    assert alex.put("the torch", "in the hall").data.evidence == "reported"


@pytest.mark.parametrize(
    ("source", "evidence", "speech"),
    [
        (Source.LABEL, "scanned", "You last reported the torch in the hall just now."),
        (
            Source.IMPORT,
            "imported",
            "According to an imported list, the torch was last reported in the hall.",
        ),
    ],
)
def test_evidence_follows_the_source(alex, source, evidence, speech):
    viewer = alex.viewer(source)
    draft = draft_report(viewer, Kind.PLACED, location="in the hall")
    record_first(viewer, name="torch", owner=None, draft=draft)
    answer = alex.locate("the torch")
    assert (answer.data.evidence, answer.speech) == (evidence, speech)


def test_a_room_includes_what_is_within_it_and_names_what_fits(alex):
    for name in ("stapler", "ruler", "atlas", "lamp"):
        alex.put(name, "in the study desk drawer")
    alex.put("kettle", "in the kitchen")
    answer = alex.locate(location="the study")
    assert answer.speech == (
        "Four things were last reported in the study: the atlas, the lamp, "
        "the ruler and the stapler."
    )
    assert (answer.data.count, answer.data.items) == (4, ["atlas", "lamp", "ruler"])


def test_a_place_leaves_out_what_is_lent_or_missing(alex):
    for name, kind in (("saw", "checked_out"), ("rake", "marked_missing")):
        alex.put(name, "in the shed")
        alex.report(kind, name)
    assert alex.locate(location="the shed").speech == "Nothing is reported in the shed."


def test_a_member_can_be_asked_about_as_a_place(alex):
    alex.put("the torch", "Sam")
    assert alex.locate(location="Sam").speech == "One thing was last reported with Sam: the torch."


def test_a_holders_loans_are_counted_and_named(alex, sam):
    sam.report("checked_out", "Alex's drill")
    assert alex.locate(holder_id="Sam").speech == "Sam has one thing on loan: your drill."
    assert sam.locate(holder_id="me").speech == "You have one thing on loan: Alex's drill."
    assert alex.locate(holder_id="me").data.count == 0


def test_the_recording_tool_says_that_a_dose_is_no_loan():
    assert 'doses ("I took my pills")' in enabled_tools()["record_item_event"].description


@pytest.mark.parametrize("size", [0, 300])
def test_an_exact_name_takes_five_queries_with_the_token(
    home, alex, sam, size, django_assert_max_num_queries
):
    viewer = alex.viewer()
    Item.unscoped.bulk_create(new_item(viewer, name=f"box {n}", owner=None) for n in range(size))
    for number in range(size // 30):
        home.add(f"Lodger {number}")
    sam.report("checked_out", "Alex's drill", "in my van", due_at="2026-03-20")
    token = issue_token(alex.member)
    with django_assert_max_num_queries(5):
        link = authenticate(token).link
        reply = run_tool(enabled_tools()["locate_item"], {"item_name": "my drill"}, link)
    assert reply.data.holder == "Sam"


def test_a_list_hedges_old_and_assumed_places(alex, settings):
    alex.put("the atlas", "in the study", occurred_at="2026-01-05")
    answer = alex.locate(location="the study")
    assert answer.speech.endswith("in the study: the atlas. That's an old report.")
    assert answer.data.stale
    alex.put("the lamp", "in the study")
    alex.report("checked_out", "the lamp")
    alex.report("checked_in", "the lamp")
    assert alex.locate(location="the study").speech == (
        "Two things were last reported in the study: the lamp and the atlas. "
        "One of those reports is old. One is only assumed."
    )
    settings.VOICE_MAX_WORDS = 10
    assert alex.locate(location="the study").speech == (
        "Reported: the lamp. Some old. Some assumed."
    )


def test_a_list_of_loans_says_what_is_overdue(alex, sam):
    sam.report("checked_out", "the saw", occurred_at="2026-03-01", due_at="2026-03-05")
    sam.report("checked_out", "the rake")
    answer = alex.locate(holder_id="Sam")
    assert answer.speech == "Sam has two things on loan: the rake and the saw. One is overdue."
    assert answer.data.overdue


@pytest.mark.parametrize("place", ["in its usual spot", "where it belongs", "in the normal place"])
def test_the_usual_place_is_spelled_out(alex, sam, place):
    alex.report("home_set", "the tape", "in my desk")
    sam.put("the tape", place)
    assert sam.locate("the tape").speech == (
        f"You last reported the tape {place} just now. That's in Alex's desk."
    )
