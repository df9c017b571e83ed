from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta
from threading import Barrier
from types import SimpleNamespace

import pytest
from django.utils import timezone

from access.errors import Invalid
from access.models import Household
from access.scope import viewing_as
from items.models import Event, Item
from items.services.merging import merge
from planning.models import Booking
from tests.items.console.visitor import Visitor, item_called
from tests.planning.steps import FRIDAY, MONDAY, SATURDAY, SUNDAY, book, choose
from tests.support.client import RawClient
from tests.support.server import Server


def free(person, name, at=SATURDAY):
    return person.locate(name, topic="available", at=at)


def test_a_clash_is_refused_with_the_next_free_time(alex, sam, sander):
    assert book(alex, "the sander").speech == "I've booked the sander for you on Saturday."
    book(alex, "the sander", f"{SUNDAY}T10:00", due_at=f"{SUNDAY}T12:00", holder_id="Pat")
    refused = book(sam, "the sander")
    assert (refused.status, refused.data.next_free_at[:16]) == ("forbidden", f"{MONDAY}T00:00")
    assert "booked for Alex" in refused.speech
    hours = book(sam, "the sander", f"{SUNDAY}T11:00", due_at=f"{SUNDAY}T13:00")
    assert hours.data.next_free_at[:16] == f"{SUNDAY}T12:00"
    assert book(sam, "the sander", f"{SUNDAY}T12:00", due_at=f"{SUNDAY}T14:00").status == "ok"


def test_a_count_is_never_overdrawn(alex, sam, carol):
    alex.put("the chairs", "in the barn", quantity=40)
    alex.report("checked_out", "the chairs", holder_id="Pat", quantity=10, due_at=SUNDAY)
    book(alex, "the chairs", f"{SATURDAY}T09:00", due_at=f"{SATURDAY}T12:00", quantity=20)
    book(sam, "20 chairs", f"{SATURDAY}T13:00")
    assert free(carol, "chairs").data.available == 10
    assert "Only 10 are free" in book(carol, "the chairs", quantity=11).speech
    assert book(carol, "the chairs", quantity=10).status == "ok"
    assert book(carol, "the chairs", MONDAY, quantity=41).data.next_free_at is None


def test_any_free_one_will_do_but_asking_twice_takes_no_second(alex, sam, carol):
    for name in ("drill 1", "drill 2"):
        alex.put(name, "in the shed", new_item=True)
    taken = [book(person, "a drill").data.item_name for person in (alex, alex, sam)]
    assert taken == ["drill 1", "drill 1", "drill 2"]
    assert book(carol, "a drill").data.next_free_at[:10] == SUNDAY


@pytest.mark.parametrize(
    ("loan", "status"),
    [({"due_at": FRIDAY}, "ok"), ({"due_at": SATURDAY}, "forbidden"), ({}, "forbidden")],
)
def test_a_loan_is_in_the_way_until_it_is_due(alex, sam, sander, loan, status):
    alex.report("checked_out", "the sander", holder_id="Pat", **loan)
    assert book(sam, "the sander").status == status


@pytest.mark.parametrize(
    "bad",
    [
        {"starts_at": "2026-03-11"},
        {"starts_at": "soon"},
        {"due_at": FRIDAY},
        {"due_at": "2027-03-15"},
        {"due_at": "2026-06-12"},
        {"cancel": True, "move": True},
        {"quantity": 0},
        {"quantity": -1},
    ],
)
def test_bad_arguments_book_nothing(alex, sander, bad):
    assert book(alex, "the sander", **bad).status == "error"
    assert not Booking.unscoped.exists()


def test_lending_across_a_booking_asks_first(alex, sam, sander):
    book(sam, "the sander")
    lend = {"event_type": "checked_out", "item_name": "the sander", "holder_id": "Pat"}
    assert alex.call("record_item_event", **lend, due_at=FRIDAY).status == "ok"
    longer = alex.report("checked_out", "the sander", due_at=SUNDAY)
    assert longer.speech == "The sander is booked for Sam on Saturday. Record the loan anyway?"
    assert alex.locate("the sander").data.due_at[:10] == FRIDAY
    alex.report("checked_in", "the sander")
    assert alex.confirming("record_item_event", **lend).data.holder == "Pat"


def test_collecting_makes_the_loan_and_undoing_that_restores_the_booking(alex, sam, clock):
    alex.put("the chairs", "in the barn", quantity=40)
    book(sam, "the chairs", quantity=12, due_at=SUNDAY)
    clock.shift(timedelta(days=2))
    lent = sam.report("checked_out", "the chairs")
    assert lent.data.available == 28
    assert free(alex, "chairs", SUNDAY).data.available == 28
    assert free(alex, "chairs", MONDAY).data.available == 40
    sam.report("undone")
    assert free(alex, "chairs", SUNDAY).data.available == 28
    sam.report("checked_out", "the chairs", quantity=5)
    assert free(alex, "chairs", SUNDAY).data.available == 28
    sam.report("checked_in", "the chairs")
    assert free(alex, "chairs", SUNDAY).data.available == 33


def test_one_that_is_never_collected_lapses(alex, sam, sander, clock):
    book(sam, "the sander", FRIDAY, due_at=MONDAY)
    clock.shift(timedelta(days=1))
    assert alex.locate("the sander", topic="available").data.count == 0
    clock.shift(timedelta(days=1))
    assert book(alex, "the sander", SUNDAY).status == "ok"


def test_cancelling_and_undoing(alex, sam, carol, sander):
    book(sam, "the sander")
    assert book(alex, "the sander", cancel=True).status == "not_found"
    assert book(carol, "the sander", cancel=True).status == "confirmation_required"
    assert book(sam, "the sander", None, cancel=True).status == "ok"
    book(alex, "the sander")
    assert sam.report("undone").status == "forbidden"
    assert alex.report("undone").status == "ok"
    assert free(carol, "the sander").data.count == 1
    assert sam.report("undone").status == "ok"
    assert free(carol, "the sander").data.count == 0


def test_a_hidden_thing_gives_no_free_time(alex, sam, carol):
    alex.put("my drill", "in my van", private=True)
    absent = book(sam, "the lathe")
    assert book(sam, "the drill") == book(sam, "a drill") == absent
    book(alex, "my drill", holder_id="Priya")
    alex.set_access("my drill", "shared")
    assert "booked for someone" in book(carol, "Alex's drill").speech


def test_a_workshop_can_hide_borrowers(alex, sam, carol, kitchen, sander):
    choose(carol, hides_borrowers=True)
    book(alex, "the sander", holder_id="Priya")
    for person in (sam, kitchen.saying_they_are("Alex")):
        replies = [
            book(person, "the sander"),
            free(person, "the sander"),
            person.report("checked_out", "the sander"),
        ]
        assert all("booked for someone" in reply.speech for reply in replies)
        assert "Priya" not in str(replies)
    assert "Priya" in book(carol, "the sander").speech
    guesses = [book(sam, "the sander", cancel=True, holder_id=who) for who in ("Priya", "Pat")]
    assert guesses[0] == guesses[1]


def test_merging_keeps_bookings_and_parts_and_forgetting_erases_them(alex, sam, carol, sander):
    alex.put("the polisher", "in the shed")
    alex.call("update_kit", kit="floors", add=["the polisher", "the sander"])
    book(sam, "the polisher")
    book(alex, "the sander")
    keep, other = (Item.unscoped.get(name=name) for name in ("sander", "polisher"))
    with viewing_as(carol.viewer()) as viewer:
        with pytest.raises(Invalid, match="booked for the same time"):
            merge(viewer, keep=keep, other=other, owner=None)
        book(alex, "the sander", cancel=True)
        merge(viewer, keep=keep, other=other, owner=None)
    assert "booked for Sam" in book(alex, "the sander").speech
    assert alex.call("update_kit", kit="floors").data.entries == ["the sander"]
    carol.forget("the sander")
    assert not Booking.unscoped.exists()
    assert alex.call("update_kit", kit="floors").status == "not_found"


@pytest.fixture
def server():
    with Server(workers=2, MCP_TOOLSETS="core,planning") as running:
        yield running


def test_of_ten_at_once_for_the_last_one_one_wins(server):
    household = server.installation.create_household("--caregiver", "Sam")
    token, together = household["members"]["Sam"]["token"], Barrier(10)
    day = (timezone.now() + timedelta(days=3)).date()

    def ask(number):
        with RawClient(server.mcp_url, token) as client:
            together.wait()
            wanted = {"item_name": "a chair", "holder_id": f"Guest {number}"}
            return client.call("reserve_item", starts_at=day.isoformat(), **wanted)["status"]

    with RawClient(server.mcp_url, token) as client:
        report = {"event_type": "placed", "location": "in the barn", "quantity": 3}
        client.call("record_item_event", item_name="the chairs", **report)
        client.call("reserve_item", item_name="two chairs", starts_at=day.isoformat())
    with ThreadPoolExecutor(10) as pool:
        assert sorted(pool.map(ask, range(10))) == ["forbidden"] * 9 + ["ok"]
    assert server.installation.query("SELECT sum(quantity) FROM planning_booking") == [(3,)]


def test_a_count_is_never_changed_or_cancelled_beyond_what_was_said(alex, sam):
    alex.put("the chairs", "in the barn", quantity=20)
    assert [book(sam, "12 chairs").status for _ in range(2)] == ["ok", "ok"]
    assert book(sam, "5 chairs").speech == (
        "There's a booking of 12 of the chairs for you on Saturday. Shall I replace that booking?"
    )
    assert "leaves seven of the chairs booked" in book(sam, "5 chairs", cancel=True).speech
    assert free(alex, "chairs").data.available == 13
    sam.report("undone")
    assert free(alex, "chairs").data.available == 8
    book(sam, "5 chairs")
    book(sam, "5 chairs", confirmed=True)
    assert free(alex, "chairs").data.available == 15


def test_cancelling_a_drill_does_not_cancel_two(alex):
    for name in ("drill 1", "drill 2"):
        alex.put(name, "in the shed", new_item=True)
        book(alex, name)
    question = book(alex, "a drill", cancel=True)
    assert (question.data.wanted, question.data.options) == ("item_name", ["drill 1", "drill 2"])
    book(alex, question.data.options[1], cancel=True)
    assert free(alex, "drills").data.items == ["drill 2"]
    assert free(alex, None).data.wanted == "item_name"


def test_forgetting_or_hiding_a_booked_thing_says_so_first(alex, sam):
    alex.put("my drill", "in the shed")
    book(alex, "my drill", SUNDAY)
    assert "book" not in alex.call("forget_item", item_name="my drill").speech
    book(sam, "Alex's drill")
    assert alex.call("forget_item", item_name="my drill").speech == (
        "I'll forget your drill and its history for good. Your drill is booked for Sam on "
        "Saturday. Are you sure?"
    )
    hiding = alex.call("set_item_access", item_name="my drill", visibility="private")
    assert "booked for Sam" in hiding.speech
    visitor, drill = Visitor(alex), item_called("drill")
    assert "booked for Sam" in visitor.read("item_forget", drill)
    assert "booked for Sam" in visitor.read("item_access_confirm", drill, visibility="private")


def test_undoing_a_return_warns_of_a_newer_booking(alex, sam, sander):
    alex.report("checked_out", "the sander", holder_id="Pat")
    alex.report("checked_in", "the sander")
    book(sam, "the sander")
    returned = SimpleNamespace(pk=Event.unscoped.get(kind="checked_in").public_id)
    assert "booked for Sam" in Visitor(alex).read("item_mistaken", item_called("sander"), returned)
    assert "book" in alex.report("undone").speech


def test_half_a_sander_is_neither_lent_nor_booked(alex):
    alex.put("the sanders", "in the shed", quantity=3)
    alex.put("the rope", "in the shed", quantity=10, unit="m")
    for name, is_taken in (("the sanders", False), ("the rope", True)):
        replies = book(alex, name, quantity=1.5), alex.report("checked_out", name, quantity=1.5)
        assert [reply.status == "ok" for reply in replies] == [is_taken] * 2


def test_a_cancellation_heeds_the_end_that_was_given(sam, sander):
    book(sam, "the sander", f"{SATURDAY}T10:00", due_at=f"{SATURDAY}T12:00")
    assert book(sam, "the sander", None, due_at=MONDAY, cancel=True).status == "not_found"
    assert book(sam, "the sander", None, due_at=f"{SATURDAY}T12:00", cancel=True).status == "ok"


def listed(person, name=None, **narrowing):
    return person.locate(name, topic="booked", **narrowing).data.entries


def test_a_booking_lasts_up_to_ninety_days_on_every_surface(alex, sander, api):
    limit, slip = "A booking can last up to 90 days", "2027-03-15"
    assert limit in book(alex, "the sander", due_at=slip).speech
    assert limit in Visitor(alex).send("item_book", item_called("sander"), day=SATURDAY, due=slip)
    asked = {"item_name": "the sander", "starts_at": SATURDAY, "due_at": slip}
    assert limit in api(alex).post("bookings/", **asked).text
    assert book(alex, "the sander", due_at="2026-06-11").status == "ok"


@pytest.mark.parametrize(
    ("name", "again"),
    [("drill 1", {"starts_at": MONDAY}), ("a drill", {"due_at": SUNDAY}), ("the floors kit", {})],
)
def test_booking_again_never_leaves_two_unasked(alex, sam, name, again):
    for thing in ("drill 1", "drill 2", "the saw"):
        alex.put(thing, "in the shed", new_item=True)
    alex.call("update_kit", kit="floors", add=["drill 1", "the saw"])
    book(alex, "drill 1")
    book(alex, "the saw", FRIDAY)
    book(sam, "drill 1", SUNDAY)
    assert book(alex, name, **again).speech.endswith("keep that, and add another booking?")
    assert len(listed(alex, holder_id="me")) == 2
    book(alex, name, **again, confirmed=True)
    assert len(listed(alex, holder_id="me")) == 3


@pytest.mark.parametrize(
    ("was", "to", "now"),
    [
        ((SATURDAY, SUNDAY), SUNDAY, ("03-15T00:00", "03-16T23:59")),
        ((f"{SATURDAY}T10:00", f"{SATURDAY}T12:00"), SUNDAY, ("03-15T10:00", "03-15T12:00")),
        ((f"{FRIDAY}T10:00", f"{FRIDAY}T12:00"), f"{FRIDAY}T11:00", ("03-13T11:00", "03-13T13:00")),
        # The clocks go forward in that night.
        ((f"{FRIDAY}T18:00", f"{SATURDAY}T09:00"), "2026-03-28", ("03-28T18:00", "03-29T09:00")),
    ],
)
def test_a_move_keeps_the_count_the_hour_and_the_length(alex, was, to, now):
    alex.put("the chairs", "in the barn", quantity=20)
    book(alex, "12 chairs", was[0], due_at=was[1])
    before, moved = listed(alex), book(alex, "the chairs", to, move=True).data
    assert (moved.starts_at[5:16], moved.due_at[5:16], moved.quantity) == (*now, 12)
    assert len(listed(alex)) == 1
    assert book(alex, "5 chairs", MONDAY, move=True).status == "confirmation_required"
    alex.report("undone")
    assert listed(alex) == before


def test_a_move_that_cannot_be_made_changes_nothing(alex, sam, sander):
    book(sam, "the sander", SUNDAY)
    assert book(alex, "the sander", MONDAY, move=True).status == "not_found"
    assert book(alex, "the sander", MONDAY, move=True, holder_id="Sam").status == "not_found"
    book(alex, "the sander")
    assert book(alex, "the sander", SUNDAY, move=True).status == "forbidden"
    assert "for another day" in book(alex, "the sander", "2026-03-12T17:00", move=True).speech
    alex.confirming("reserve_item", item_name="the sander", starts_at=FRIDAY)
    assert "several" in book(alex, "the sander", MONDAY, move=True).speech
    assert [line.partition(", ")[2] for line in listed(alex)] == [
        "for you, tomorrow",
        "for you, on Saturday",
        "for Sam, on Sunday",
    ]


def test_the_list_of_bookings_has_only_what_may_be_told(alex, sam, carol, kitchen, sander):
    alex.put("my drill", "in my van", private=True)
    book(alex, "my drill")
    assert not listed(sam)
    book(alex, "the sander", SUNDAY)
    assert listed(alex, at=SUNDAY) == listed(alex, "the sander") == listed(alex)[1:]
    choose(carol, hides_borrowers=True)
    assert listed(sam) == ["the sander, for someone, on Sunday"]
    for person, who in ((sam, "Alex"), (sam, "Jo"), (kitchen.saying_they_are("Alex"), "me")):
        assert person.locate(topic="booked", holder_id=who).status == "forbidden"


def starts():
    standing = Booking.unscoped.filter(withdrawn_at=None)
    return [one.starts_at.astimezone(one.household.zone).date().isoformat() for one in standing]


def test_undo_after_a_repeat_takes_back_what_was_repeated(alex, sander):
    book(alex, "the sander"), book(alex, "the sander")
    alex.report("undone", None)
    assert starts() == []

    book(alex, "the sander")
    first, again = (book(alex, "the sander", MONDAY, move=True) for _ in range(2))
    assert ("instead" in first.speech, "instead" in again.speech) == (True, False)
    alex.report("undone", None)
    assert starts() == [SATURDAY]


def test_undo_after_a_late_repeat_takes_back_nothing_else(alex, sander):
    alex.put("the ladder", "in the shed")
    book(alex, "the sander"), book(alex, "the ladder", MONDAY), book(alex, "the sander")
    alex.report("undone", None)
    assert sorted(starts()) == [SATURDAY, MONDAY]


def test_a_move_with_a_new_end_keeps_its_hour(alex, sander):
    book(alex, "the sander", f"{SATURDAY}T14:00", due_at=f"{SATURDAY}T16:00")
    assert book(alex, "the sander", SUNDAY, due_at=f"{SUNDAY}T03:00", move=True).status != "ok"
    moved = book(alex, "the sander", SUNDAY, due_at=f"{SUNDAY}T17:00", move=True).data
    assert (moved.starts_at[:16], moved.due_at[:16]) == (f"{SUNDAY}T14:00", f"{SUNDAY}T17:00")


@pytest.mark.parametrize("day", ["2026-03-29", "2026-10-25"])
def test_a_short_booking_keeps_its_length_across_a_change_of_clocks(alex, sander, day):
    Household.unscoped.update(timezone="Europe/London")
    book(alex, "the sander", f"{SATURDAY}T01:30", due_at=f"{SATURDAY}T02:15")
    moved = book(alex, "the sander", day, move=True).data
    start, due = map(datetime.fromisoformat, (moved.starts_at, moved.due_at))
    assert due - start == timedelta(minutes=45)


@pytest.mark.parametrize(("minute", "is_taken"), [("00", True), ("01", False)])
def test_the_longest_booking_is_counted_from_its_hour(alex, sander, minute, is_taken):
    reply = book(alex, "the sander", "2026-04-01T10:00", due_at=f"2026-06-30T10:{minute}")
    assert (reply.status == "ok") == is_taken


def test_the_drill_is_the_only_one_that_they_booked(alex, sam, carol):
    for name in ("the red drill", "the blue drill"):
        alex.put(name, "in the shed", new_item=True)
    book(alex, "the red drill"), book(sam, "the blue drill")
    assert book(carol, "the drill", None, cancel=True).status == "clarification_required"
    assert book(alex, "the drill", MONDAY, move=True).data.item_name == "red drill"
    assert book(sam, "the drill", None, cancel=True).data.item_name == "blue drill"
    assert starts() == [MONDAY]


def test_a_thing_that_is_not_where_they_say_is_not_called_taken(alex, sander):
    reply = alex.locate("the sander", topic="available", at=SATURDAY, location="in the van")
    assert (reply.status, "free" in reply.speech) == ("not_found", False)
