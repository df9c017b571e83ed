"""A counted thing is so many here and so many there, and they always add up."""

import io
import random
from datetime import timedelta

import pytest
from django.core.management import call_command
from django.utils import timezone

from access.scope import viewing_as
from items.amounts import total_of
from items.console import updates
from items.models import Item, OpenLoan
from items.transfer.export import EXPORTERS
from tests.items.console.visitor import Visitor, item_called
from tests.items.reports import stored
from tests.items.transfer.importer import counts, exported, run
from tests.support.cast import Cast


def asks(person, *arguments, **named):
    """The question that a report gets, having saved nothing."""
    before = stored.everything()
    reply = person.report(*arguments, **named)
    assert reply.status.endswith("_required"), reply.speech
    assert stored.everything() == before
    return reply


@pytest.fixture
def chairs(alex):
    alex.put("40 chairs", "in the hall")
    alex.report("checked_out", "12 chairs", holder_id="Priya", due_at="2026-03-13")
    alex.report("checked_out", "the chairs", quantity=10, holder_id="Omar", due_at="2026-03-25")
    return alex.report("checked_in", "the chairs", quantity=6, holder_id="Omar")


def test_moving_two_and_using_them_leaves_four(alex, clock):
    alex.put("six soups", "in the cupboard")
    clock.shift(timedelta(minutes=1))
    moved = alex.report("moved", "the soups", "on the counter", quantity=2)
    assert moved.speech == (
        "Got it. Two of the soups are now on the counter. That leaves four in the cupboard."
    )
    assert moved.data.entries == ["four in the cupboard", "two on the counter"]
    used = alex.report("used", "the soups", quantity=2)
    assert used.speech == "Okay. That leaves four of the soups, in the cupboard."
    assert "using two of the soups" in alex.report("undone").speech


def test_more_in_another_place_stay_apart(alex):
    alex.put("four tins", "in the cupboard")
    reply = alex.put("four more tins", "in the pantry")
    assert reply.data.entries == ["four in the cupboard", "four in the pantry"]
    which = asks(alex, "used", "a tin").data
    assert (which.wanted, which.options) == ("from_location", ["in the cupboard", "in the pantry"])
    assert alex.report("used", "a tin", from_location="the pantry").data.quantity == 7
    assert asks(alex, "added", "the tins", quantity=2).data.wanted == "location"
    assert alex.report("moved", "the tins", "in the cellar").data.entries == ["seven in the cellar"]


def test_each_part_on_loan_is_a_loan_of_its_own(alex, chairs, clock):
    assert (chairs.data.quantity, chairs.data.available) == (40, 24)
    assert [line.split(",")[0] for line in chairs.data.entries] == [
        *("24 in the hall", "12 with Priya", "four with Omar")
    ]
    assert alex.locate(topic="on_loan").data.count == 2
    assert "12 of the chairs" in alex.locate(holder_id="Priya").speech
    assert "24 of the chairs are available" in alex.locate("chairs", topic="available").speech
    assert asks(alex, "checked_in", "the chairs").data.options == ["Priya", "Omar"]
    clock.shift(timedelta(days=3))
    [late] = alex.locate(topic="overdue").data.entries
    assert late.startswith("12 of the chairs, with Priya")
    with viewing_as(alex.viewer()):
        dates = list(updates.due_dates(alex.viewer()))
    assert [one.title.split(",")[0] for one in dates] == [
        *("Due back: 12 of the chairs", "Due back: Four of the chairs")
    ]
    assert "12 of the chairs are still with Priya" in Visitor(alex).read("index")


def test_a_search_asks_each_borrower(alex, chairs):
    steps = [alex.search("the chairs"), alex.answer("not_found"), alex.answer("not_found")]
    assert [step.data.holder for step in steps[1:]] == ["Priya", "Omar"]


def test_a_part_lent_before_the_count_was_given(alex):
    alex.put("40 chairs", "in the hall")
    lent = alex.report("checked_out", "12 chairs", holder_id="Priya", occurred_at="2026-03-02")
    assert (lent.data.quantity, lent.data.available) == (40, 28)


def test_all_of_one_persons_loans_are_extended(alex, chairs):
    alex.report("checked_out", "the tent", holder_id="Priya")
    everything = {"item_name": "everything", "holder_id": "Priya", "due_at": "2026-04-01"}
    reply = alex.confirming("record_item_event", event_type="checked_out", **everything)
    assert "now due back" in reply.speech
    due = {(row.holder_words, row.due_at.day) for row in OpenLoan.unscoped.all()}
    assert due == {("priya", 1), ("omar", 25)}
    assert alex.locate("the chairs").data.available == 24


def test_units_of_one_kind_convert(alex):
    alex.put("2 kg of flour", "in the pantry")
    used = alex.report("used", "flour", quantity=500, unit="grams")
    assert (used.speech, used.data.quantity) == ("Okay. That leaves 1.5 kg of the flour.", 1.5)
    assert alex.report("used", "2 litres of flour").status == "error"
    assert asks(alex, "used", "the flour").data.wanted == "quantity"
    whole = alex.report("added", "half a kilo of flour").as_json()["data"]
    assert (repr(whole["quantity"]), whole["unit"]) == ("2", "kg")


@pytest.mark.parametrize("restocking", ["added", "placed"])
def test_restocking_keeps_the_place_and_the_unit(alex, restocking):
    alex.put("3 kg of rice", "in the pantry")
    assert alex.report("used", "3 kg of rice").data.state == "gone"
    data = alex.report(restocking, "the rice", quantity=10).data
    assert (data.location, data.quantity, data.unit) == ("in the pantry", 10, "kg")


def test_bringing_them_back_keeps_the_place_and_the_count(alex):
    alex.put("ten batteries", "in the drawer")
    alex.report("gone", "the batteries")
    form = Visitor(alex).get("item_move", item_called("batteries")).context["form"]
    assert (form["location"].value(), form["quantity"].value()) == ("in the drawer", 10)


@pytest.mark.parametrize("kind", ["used", "gone", "checked_out", "marked_missing"])
def test_more_than_there_is_gets_a_question(alex, kind):
    alex.put("ten batteries", "in the drawer")
    assert "only 10" in asks(alex, kind, "the batteries", quantity=40).speech
    assert alex.report(kind, "the batteries", quantity=40, confirmed=True).data.available in (
        0,
        None,
    )


def merged(visitor, keep, other, answer=None):
    page = visitor.get("item_merge_confirm", keep, other)
    fields = {"shown": page.context["shown"]}
    if answer:
        return visitor.answer(answer, "item_merge_confirm", keep, other, **fields)
    return visitor.send("item_merge_confirm", keep, other, **fields)


def test_a_merge_with_what_ran_out_keeps_the_rest(alex, clock):
    alex.put("eight bin bags", "under the sink")
    clock.shift(timedelta(minutes=1))
    alex.put("two rubbish sacks", "in the shed", new_item=True)
    alex.report("used", "two rubbish sacks")
    pair = item_called("bin bags"), item_called("rubbish sacks")
    assert "will say: Under the sink, with a count of 8" in Visitor(alex).read(
        "item_merge_confirm", *pair
    )
    merged(Visitor(alex), *pair)
    assert alex.locate("bin bags").data.entries == ["eight under the sink"]


@pytest.mark.parametrize(("answer", "total"), [("yes", 5), ("no", 3)])
def test_a_merge_asks_whether_the_counts_add_up(alex, clock, answer, total):
    alex.put("two torches", "in the hall")
    clock.shift(timedelta(minutes=1))
    alex.put("three flashlights", "in the car", new_item=True)
    pair = item_called("torches"), item_called("flashlights")
    assert "Are there 5 in all?" in merged(Visitor(alex), *pair)
    merged(Visitor(alex), *pair, answer)
    assert alex.locate("torches").data.quantity == total


def test_use_by_dates_come_soonest_first(alex, sam):
    alex.put("the yoghurt, use by 20 March", "in the fridge")
    alex.put("two pies", "in the fridge", use_by="2026-03-14")
    alex.report("added", "the pies", quantity=3, use_by="2026-04-30")
    alex.put("my caviar", "in the fridge", use_by="2026-03-13", private=True)
    assert stored.item_names() == ["caviar", "pies", "yoghurt"]
    assert sam.locate(topic="expiring").data.entries == [
        *("two of the pies, use by March 14", "the yoghurt, use by March 20")
    ]
    assert "Two of the pies are to be used soon" in Visitor(sam).read("index")
    with viewing_as(sam.viewer()):
        digest = updates.expiring(sam.viewer(), timezone.now(), timezone.now())
    assert list(digest.lines) == ["Two of the pies: use by March 14"]
    assert alex.report("used", "two pies").data.use_by == "2026-04-30"
    assert asks(alex, "placed", "the ham, use by 5/1", "in the fridge").data.wanted == "use_by"


def test_what_is_out_of_service_is_not_available(alex):
    saw = alex.put("the saw", "on the repair bench, broken, do not use").data
    assert (saw.location, saw.out_of_service) == ("on the repair bench", True)
    assert "out of service" in alex.locate("the saw", topic="available").speech
    assert "out of service" in asks(alex, "checked_out", "the saw", holder_id="Pat").speech
    alex.report("back_in_service", "the saw")
    assert alex.report("checked_out", "the saw", holder_id="Pat").status == "ok"


def test_a_part_can_be_broken_or_missing(alex, chairs):
    assert alex.report("out_of_service", "two of the chairs").data.available == 22
    assert alex.report("marked_missing", "a chair").data.available == 21
    assert alex.locate(topic="missing").data.entries == ["one of the chairs"]
    assert alex.report("checked_out", "five chairs", holder_id="Sam").data.available == 16
    assert alex.report("found", "the chairs", "in the hall").data.available == 17


@pytest.mark.parametrize("said", ["a cup", "two cups"])
def test_lending_some_of_what_nobody_counted_leaves_the_rest(alex, said):
    alex.put("the cups", "in the dresser")
    alex.report("checked_out", said, holder_id="Sam")
    assert "some in the dresser" in alex.locate("the cups").speech


def test_putting_one_somewhere_leaves_the_rest(alex, chairs):
    assert "That leaves 23" in alex.put("a chair", "in the porch").speech


@pytest.mark.parametrize("pair", ["scissors", "gloves"])
def test_a_pair_is_all_of_them(alex, pair):
    alex.put(f"the {pair}", "in the dresser")
    reply = alex.report("checked_out", f"a pair of {pair}", holder_id="Sam")
    assert f"Sam has the {pair}" in reply.speech


def test_a_note_survives_moves_and_finds_the_thing(alex, sam):
    alex.put("the tomato soup", "in the cupboard", note="two rubber bands round it")
    alex.report("moved", "the soup with two rubber bands", "in the pantry")
    assert "two rubber bands round it" in sam.locate("tomato soup", topic="note").speech
    assert sam.locate("the one with 2 rubber bands").data.location == "in the pantry"
    assert "Tomato soup" in Visitor(sam).read("items", q="rubber bands")
    alex.put("the tomato soup", None, note="a dent in the lid")
    assert "the note on the tomato soup" in alex.report("undone").speech
    assert sam.locate("tomato soup").data.note == "two rubber bands round it"
    assert "Sam" in asks(alex, "placed", "the tomato soup", note="a surprise for Sam").speech


def test_what_was_hidden_shows_nowhere(alex, sam):
    alex.put("my 40 coins", "in the safe", private=True, note="velvet pouch", use_by="2026-03-13")
    alex.report("checked_out", "my coins", quantity=5, holder_id="Priya", due_at="2026-03-01")
    for question in ({"holder_id": "Priya"}, *({"topic": t} for t in ("overdue", "expiring"))):
        assert sam.locate(**question).data.count == 0
    assert "coins" not in Visitor(sam).read("loans").lower()
    alex.set_access("my coins", "shared")
    assert sam.locate("Alex's coins").data.note is None
    assert sam.locate("the velvet pouch").status == "not_found"
    assert "velvet" not in EXPORTERS["json"](sam.viewer())
    assert alex.locate("the velvet pouch").data.quantity == 40


def test_the_console_and_a_label_change_one_part(alex, sam, chairs):
    visitor, item = Visitor(alex), item_called("chairs")
    omars = visitor.get("loans").context["loans"][1]["fingerprint"]
    visitor.send("loan_end", item, loan=omars)
    visitor.send("item_move", item, location="in the van", quantity="8")
    Visitor(sam).send("scan", item, action="take", location="in the hall", quantity="3")
    visitor.send("item_added", item, quantity="2", location="in the van")
    assert [line.split(",")[0] for line in alex.locate("the chairs").data.entries] == [
        *("17 in the hall", "10 in the van", "12 with Priya", "three with Sam")
    ]
    assert "You moved 8 of the chairs: now in the van." in visitor.read("item", item)


@pytest.mark.parametrize("export", EXPORTERS.values(), ids=list(EXPORTERS))
def test_holdings_are_exported_and_come_back(alex, chairs, export):
    alex.report("out_of_service", "two of the chairs", "in the shed")
    alex.put("1.5 kg of flour", "in the pantry", use_by="2026-09-01", note="a peg on the bag")
    file, new = export(alex.viewer()), Cast()
    run(new.alex, file)
    kept = ("quantity", "unit", "use_by", "told", "holdings")
    assert exported(new.alex, *kept) == exported(alex, *kept)
    assert new.alex.locate(holder_id="Priya").data.count == 1
    assert counts(alex, file).startswith("0 new, 0 updated")


@pytest.mark.parametrize("seed", range(3))
def test_holdings_add_up_under_any_run_of_reports_undos_and_merges(alex, clock, seed):
    chance, visitor = random.Random(seed), Visitor(alex)
    places, people = ["in the hall", "in the shed", "in the van"], ["Priya", "Omar", "Sam"]
    total, before = 30, None
    alex.put("30 kg of sand", places[0])
    for turn in range(45):
        clock.shift(timedelta(minutes=2))
        kind = chance.choice(
            [
                "moved",
                "moved",
                "checked_out",
                "checked_in",
                "checked_in",
                "used",
                "added",
                "merge",
                "marked_missing",
                "found",
                "out_of_service",
                "back_in_service",
                "undone",
            ]
        )
        amount = chance.choice([0.1, 0.2, 1, 2.5, 4])
        if kind == "undone":
            if before is not None:
                assert alex.report("undone").status == "ok"
                total, before = before, None
        elif kind == "merge":
            for borrower in people:
                everything = {"event_type": "checked_in", "item_name": "everything"}
                if alex.locate(holder_id=borrower).data.count:
                    alex.confirming("record_item_event", holder_id=borrower, **everything)
            alex.put(f"{amount * 1000:.0f} g of grit {turn}", places[1], new_item=True)
            merged(visitor, item_called("sand"), item_called(f"grit {turn}"), "yes")
            total, before = total + amount, None
        else:
            details = {"quantity": amount}
            if kind in ("moved", "added", "found"):
                details["location"] = chance.choice(places)
            if kind in ("checked_out", "checked_in"):
                details["holder_id"] = chance.choice(people)
            reply = alex.report(kind, "the sand", **details)
            if reply.data.wanted == "from_location":
                reply = alex.report(
                    kind, "the sand", from_location=reply.data.options[0], **details
                )
            if reply.status == "ok":
                before, total = total, total + {"used": -amount, "added": amount}.get(kind, 0)
        state = Item.unscoped.get().state
        assert all(holding.quantity > 0 for holding in state.holdings)
        assert total_of(holding.quantity for holding in state.holdings) == state.quantity
        assert state.quantity == pytest.approx(total), (turn, kind)
        assert OpenLoan.unscoped.count() == len(state.loans)
    call_command("check_history", stdout=io.StringIO())


def test_the_longest_place_is_still_said(alex):
    far = "in the old blue canvas bag behind the winter coats at the very back of the tall cupboard"
    alex.put("40 tea lights", far, occurred_at="2026-01-01", use_by="2026-12-01")
    alex.report("moved", "two tea lights", "in the hall")
    assert far in alex.locate("the tea lights").speech


@pytest.mark.parametrize("kind", ["placed", "moved"])
def test_none_in_one_place_does_not_write_off_those_in_another(alex, kind):
    alex.put("the clamps", "in the shed", quantity=20)
    asked = alex.report(kind, "the clamps", "in the van", quantity=0)
    assert asked.speech == "I have 20, but not in that place. Have those all gone?"
    assert alex.locate("the clamps").data.quantity == 20
    assert alex.report(kind, "the clamps", "in the shed", quantity=0).data.state == "gone"


def test_a_borrower_loses_some_of_their_own(alex):
    alex.put("the clamps", "in the shed", quantity=20)
    alex.report("checked_out", "the clamps", holder_id="Dev", quantity=4)
    alex.report("checked_out", "the clamps", holder_id="Maria", quantity=6)
    assert alex.report("gone", "the clamps", holder_id="Tom", quantity=1).status == "error"
    alex.report("gone", "the clamps", holder_id="Dev", quantity=1)
    lost = alex.report("marked_missing", "the clamps", holder_id="Maria", quantity=2)
    assert lost.data.entries == [
        "10 in the shed",
        "four with Maria",
        "three with Dev",
        "two missing, last with Maria",
    ]
    assert alex.report("gone", "the clamps", holder_id="Dev").data.quantity == 16


def test_a_further_loan_says_how_many_the_borrower_has_in_all(alex):
    alex.put("the clamps", "in the shed", quantity=20)
    alex.report("checked_out", "the clamps", holder_id="Dev", quantity=4)
    more = alex.report("checked_out", "the clamps", holder_id="Dev", quantity=2)
    assert "That makes six with Dev." in more.speech


def test_a_smaller_count_in_a_vaguer_place_is_asked_about(alex):
    alex.put("ten batteries", "in the kitchen drawer")
    question = asks(alex, "placed", "six batteries", "in the drawer")
    assert question.data.if_no == {"event_type": "moved"}
    assert alex.put("six batteries", "in the drawer", confirmed=True).data.quantity == 6
    assert alex.put("two batteries", "in the shed").data.quantity == 6
