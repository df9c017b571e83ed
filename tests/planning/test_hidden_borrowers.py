"""Two workshops that differ only in who borrowed look the same to everybody else."""

import re
from datetime import timedelta

import pytest
import time_machine
from django.db import transaction
from django.utils import timezone

from access.scope import viewing_as
from access.viewer import Source
from items.console.updates import due_dates, overdue, went_missing
from items.models import Event, Item
from items.services.history import replayed
from tests.items.console.visitor import Visitor, addresses, item_called, url
from tests.planning.steps import FRIDAY, SATURDAY, SUNDAY, book, choose
from tests.skill.card.test_card import Host
from tests.support.pictures import photograph

THINGS = ["the drill", "the saw", "the chairs", "the tent", "the lamp", "the box", "the bit"]
NAMES = ["Pat", "Quinn", "Priya", "Jo"]
TOPICS = ["now", "on_loan", "overdue", "missing", "available", "before", "usual", "booked"]
YESTERDAY, LAST_WEEK = "2026-03-11", "2026-03-05"
MADE_AFRESH = re.compile(
    r'csrfmiddlewaretoken" value="\w+|(event|booking|search|photo|shot)_[0-9a-z]{12,}'
)


@pytest.fixture
def workshop(home, carol, settings):
    settings.MCP_TOOLSETS = ["core", "care", "planning"]
    home.pat, home.quinn = home.add("Pat"), home.add("Quinn")
    choose(carol, hides_borrowers=True)
    for name in THINGS:
        place = "in the box" if name == "the bit" else "in the shed"
        carol.put(name, place, quantity=12 if "chairs" in name else None, occurred_at="2026-03-01")
    carol.call("update_kit", kit="floors", add=["the drill", "the lamp", "the bit"])
    return home


def borrow(home, member, outsider):
    replies = [
        member.report("checked_out", "the drill", occurred_at=LAST_WEEK, due_at=YESTERDAY),
        member.report("out_of_service", "the drill", note="it is blunt"),
        member.report("checked_out", "the saw", occurred_at=LAST_WEEK),
        member.report("checked_in", "the saw", "on the bench", occurred_at=YESTERDAY),
        member.report("checked_out", "the chairs", quantity=3, due_at=FRIDAY),
        home.carol.report("checked_out", "the chairs", quantity=2, holder_id=outsider),
        member.report("checked_out", "the tent", holder_id=outsider),
        member.report("marked_missing", "the tent"),
        member.report("checked_out", "the box"),
        member.report("checked_out", "the lamp"),
        member.report("undone", "the lamp"),
        book(member, "the lamp"),
        book(member, "the saw", FRIDAY, due_at=SUNDAY),
        member.search("the box"),
        member.answer("not_found"),
    ]
    assert not [reply.speech for reply in replies if reply.status != "ok"]
    photograph(member, "saw")
    # Photos of the same instant would be exported in any order.
    with time_machine.travel(timezone.now() + timedelta(minutes=1), tick=False):
        photograph(member, place="bench")


def heard(person):
    def rolled_back(call, *arguments, **named):
        with transaction.atomic():
            reply = call(*arguments, **named)
            transaction.set_rollback(True)
        return reply

    def lend_and_look(thing, **loan):
        lent = person.report("checked_out", thing, **loan)
        if lent.status == "confirmation_required":
            yield lent
            lent = person.report("checked_out", thing, **loan, confirmed=True)
        yield lent
        yield from (person.locate(thing, topic=topic) for topic in ("now", "before"))
        yield person.locate(thing, topic="available", at=SUNDAY)

    for thing in [None, *THINGS]:
        yield from (person.locate(thing, topic=topic) for topic in TOPICS)
        yield person.locate(thing, at="2026-03-08")
    yield person.locate(since=LAST_WEEK)
    yield person.locate("the floors kit")
    yield rolled_back(person.call, "get_briefing")
    yield rolled_back(person.call, "get_ready", kit="floors", at=SATURDAY)
    yield rolled_back(book, person, "the lamp")
    for name in NAMES:
        yield person.locate(holder_id=name)
        yield person.locate(holder_id=name, topic="booked")
        yield rolled_back(book, person, "the lamp", SUNDAY, holder_id=name)
        yield rolled_back(book, person, "the lamp", SUNDAY, holder_id=name, move=True)
        yield person.locate(holder_id=f"{name}a")
        yield person.locate(owner_id=name, topic="on_loan")
        yield rolled_back(person.report, "checked_in", "everything", holder_id=name)
        for thing, loan in (
            ("the drill", {}),
            ("the drill", {"occurred_at": "2026-03-02"}),
            ("the saw", {"occurred_at": "2026-03-02"}),
            ("the saw", {"due_at": SATURDAY}),
            ("the chairs", {"quantity": 1, "due_at": FRIDAY}),
        ):
            yield rolled_back(list, lend_and_look(thing, holder_id=name, **loan))
        for kind in ("checked_in", "marked_missing"):
            for thing in ("the drill", "the chairs"):
                yield rolled_back(person.report, kind, thing, holder_id=name)
        back = {"holder_id": name, "occurred_at": "2026-03-08"}
        yield rolled_back(person.report, "checked_in", "the saw", **back)
    for thing in THINGS[:4]:
        yield rolled_back(person.search, thing)
        yield rolled_back(person.report, "checked_in", thing)
        yield rolled_back(person.report, "checked_out", thing, due_at=SUNDAY)


def drawn(host, person):
    """The card for each of its layouts: a thing, a list, the past, a search and a plan."""
    replies = [
        *(person.locate(thing) for thing in THINGS),
        *(person.locate(topic=topic) for topic in ("on_loan", "changes", "booked")),
        person.locate("the saw", topic="before"),
        person.call("get_briefing"),
        person.search("the drill"),
        person.call("get_ready", kit="floors", at=SATURDAY),
        person.call("get_ready", explain=True),
    ]
    return [host.drawing_of(reply) for reply in replies]


def shown(home, visitor, api):
    items = list(Item.unscoped.order_by("name"))
    people = [home.pat.member, home.quinn.member]
    pages = [
        *(address for address in addresses(items[:1]) if "item_" not in address),
        *(url("item", item) for item in items),
        *(url(name, item_called("drill")) for name in ("item_lend", "item_return")),
        *(url(name, q=text) for name in ("items", "places") for text in NAMES),
        *(url("history", person=person.pk) for person in people),
        *(url("export", format=kind) for kind in ("csv", "json")),
    ]
    for address in pages:
        yield address, visitor.client.get(address).getvalue().decode(errors="replace")
    paths = [f"items/{item.pk}/{end}" for item in items for end in ("", "events/", "past/")]
    for path in ["items/", "bookings/", *paths]:
        yield path, api.get(path).text


def mailed(person, clock_now):
    with viewing_as(person.viewer(Source.CONSOLE).in_mail()) as viewer:
        span = clock_now.replace(day=1), clock_now.replace(day=20)
        return [*due_dates(viewer), overdue(viewer, *span), went_missing(viewer, *span)]


def in_both_worlds(home, look):
    worlds, later = [], timezone.now() + timedelta(minutes=2)
    for member, outsider in ((home.pat, "Priya"), (home.quinn, "Jo")):
        with transaction.atomic():
            borrow(home, member, outsider)
            with time_machine.travel(later, tick=False):
                worlds.append([MADE_AFRESH.sub("", str(one)) for one in look()])
            transaction.set_rollback(True)
    return list(zip(*worlds, strict=True))


@pytest.mark.parametrize("at_the_speaker", [False, True])
def test_no_reply_tells_who_borrowed(workshop, sam, kitchen, at_the_speaker):
    person = kitchen.saying_they_are("Pat") if at_the_speaker else sam
    for one, other in in_both_worlds(workshop, lambda: heard(person)):
        assert one == other


def test_no_card_tells_who_borrowed(workshop, sam, kitchen, carol, page):
    host, people = Host(page), (sam, kitchen.saying_they_are("Pat"), carol)
    *veiled, told = in_both_worlds(workshop, lambda: (drawn(host, one) for one in people))
    for one, other in veiled:
        assert one == other
        assert all(part in one for part in ("Someone", "<img", "Dropped"))
    assert told[0] != told[1]


def test_no_page_or_feed_tells_who_borrowed(workshop, sam, api):
    visitor, client, now = Visitor(sam), api(sam), Event.unscoped.first().recorded_at
    visitor.read("index")
    for one, other in in_both_worlds(
        workshop, lambda: [*shown(workshop, visitor, client), *mailed(sam, now)]
    ):
        assert one == other


def test_who_is_still_told(workshop, alex, sam, carol, kitchen):
    borrow(workshop, workshop.pat, "Priya")
    assert sam.locate("the box").speech.startswith("Someone checked out the box")
    assert workshop.pat.locate("the tent").data.holder == "Priya"
    assert workshop.pat.locate(holder_id="Pat").data.count == 3
    assert carol.locate(holder_id="Pat").data.count == 3
    assert "Pat" in str(mailed(carol, Event.unscoped.first().recorded_at))
    alex.put("my rake", "in the shed")
    taken = kitchen.saying_they_are("Pat").report("checked_out", "Alex's rake")
    assert taken.data.holder == alex.locate("my rake").data.holder == "Pat"
    assert kitchen.locate("Alex's rake").data.holder == "someone"


def test_a_report_by_somebody_who_is_not_told_loses_no_name(workshop, sam, carol):
    pat = workshop.pat
    pat.report("checked_out", "the chairs", quantity=3)
    sam.report("checked_out", "the chairs", quantity=1)
    workshop.quinn.report("checked_out", "the chairs", quantity=2, due_at=SATURDAY)
    assert sam.report("checked_in", "the chairs", holder_id="Pat").status == "forbidden"
    assert sam.report("checked_in", "the chairs").status == "ok"
    assert sam.report("checked_in", "the chairs").status == "forbidden"
    assert pat.report("checked_in", "the chairs").status == "ok"
    assert sam.report("checked_in", "the chairs", quantity=1).status == "ok"
    assert carol.locate(holder_id="Quinn").data.count == 1
    chairs = item_called("chairs")
    assert chairs.state == replayed(chairs)
    assert [(one.quantity, one.loan.holder.member_id) for one in chairs.state.on_loan] == [
        (1, workshop.quinn.member.pk)
    ]


def test_a_place_that_names_the_borrower_asks_first(workshop):
    workshop.pat.report("checked_out", "the drill")
    assert workshop.pat.put("the drill", "in my van").status == "confirmation_required"
    assert workshop.pat.put("the drill", "in the van").status == "ok"


def test_a_search_asks_after_the_borrower_only_once(workshop, sam):
    workshop.pat.report("checked_out", "the drill")
    assert sam.search("the drill").data.holder == "someone"
    assert sam.answer("not_found").data.location == "in the shed"


def test_the_console_extends_and_ends_a_loan_whose_borrower_is_hidden(workshop, sam, carol):
    workshop.pat.report("checked_out", "the chairs", quantity=3)
    visitor, chairs = Visitor(sam), item_called("chairs")
    assert "new date is saved" in visitor.send("loan_extend", chairs, due=SUNDAY)
    assert "Sunday" in carol.locate(holder_id="Pat").data.entries[0]
    assert "return is recorded" in visitor.send("loan_end", chairs)
    assert carol.locate("the chairs").data.available == 12
