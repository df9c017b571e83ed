from datetime import timedelta
from functools import partial
from operator import attrgetter
from typing import Literal, get_args

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from access.errors import Forbidden, Invalid, NotFound, Question
from access.viewer import Viewer
from items.amounts import Quantity
from items.anonymity import veil_for
from items.lookup.people import check_borrower, holder_called
from items.lookup.resolution import of_kind
from items.models import Item
from items.moments import Moment
from items.wording.lists import continuation, opening
from items.wording.voice import Voice
from planning import wording
from planning.selectors import Kit, Outlook, kit_meant, span_of, standing_bookings
from planning.services import bookings
from planning.timetable import Span
from skill.replies import MAX_ENTRIES, Data, Reply
from skill.tools import lists, locate
from skill.tools.base import Confirmed, RetryableArguments, Text, Tool
from skill.tools.pages import page_reply, window
from skill.tools.planning.data import PlanningData
from skill.tools.presenters import listener_of, speak, values_of
from skill.tools.refusals import refusal_reply

_AN_INSTANT = timedelta(minutes=1)
_CORE_TOPICS = get_args(locate.LocateArguments.model_fields["topic"].annotation)


class ReserveArguments(RetryableArguments):
    item_name: Text
    """As said: "the sander", "a drill" for any free one, or "the camera kit"."""
    starts_at: Text | None = None
    """ISO 8601 date or time. Needed, except to cancel."""
    due_at: Text | None = None
    """ISO 8601, within 90 days of the start. Without it, the end of that day."""
    holder_id: Text | None = None
    """Who it is for, if not the speaker."""
    quantity: Quantity | None = None
    """How many of a counted thing, if not all."""
    cancel: bool = False
    """True to cancel the booking."""
    move: bool = False
    """True to move their booking to starts_at."""
    confirmed: Confirmed = False


class LocateArguments(locate.LocateArguments):
    at: Text | None = None
    """A past ISO 8601 time; with available or booked, a future one."""
    topic: Literal[*_CORE_TOPICS, "booked"] = "now"  # type: ignore[valid-type]
    """With item_name: home (where it belongs), usual, before, note, available (which are free). The
    last seven list things (packed: unemptied boxes)."""


def reserve_item(viewer: Viewer, arguments: ReserveArguments) -> Reply:
    starts_at, holder = arguments.starts_at, arguments.holder_id
    if arguments.cancel and arguments.move:
        raise Invalid(_("I can move a booking or cancel it, but not both."))
    name, quantity = arguments.item_name, arguments.quantity
    if arguments.cancel or arguments.move:
        wanted = bookings.booked_by_name(viewer, name, quantity, holder=holder)
    else:
        wanted = bookings.wanted_by_name(viewer, name, quantity)
    if arguments.cancel:
        done = bookings.cancel_by_name(
            viewer, wanted, starts_at=starts_at, due_at=arguments.due_at, holder=holder
        )
    elif starts_at is None:
        raise Question(_("When would you like it?"), wanted="starts_at")
    elif arguments.move:
        done = bookings.move(viewer, wanted, starts_at, arguments.due_at, holder=holder)
    else:
        period = bookings.period_of(viewer, starts_at, arguments.due_at)
        done = bookings.reserve(viewer, wanted, period, holder=holder)
    first, values, voice = done.bookings[0], values_of(viewer), Voice(listener_of(viewer))
    # Whoever has just named the borrower is told nothing new by hearing the name back.
    loan = Outlook(viewer).booked_by(first) if arguments.cancel else first.loan
    if arguments.cancel:
        phrase = partial(wording.cancelled, bookings=done.bookings, kit=done.kit, rest=done.rest)
    else:
        phrase = partial(wording.booked, bookings=done.bookings, kit=done.kit, left=done.left)
        phrase = partial(phrase, is_moved=done.is_moved)
    is_one = len(done.bookings) == 1 and not done.kit
    data = PlanningData(
        item_name=first.item.name if is_one else None,
        kit=done.kit.name if done.kit else None,
        entries=[wording.share(voice, one) for one in done.bookings],
        lacking=wording.reasons(voice, done.left) or None,
        holder=values.borrower(loan),
        quantity=first.amount if is_one else None,
        starts_at=values.time(Moment(first.starts_at)),
        due_at=values.time(first.due),
    )
    return Reply(
        status="ok",
        speech=speak(viewer, phrase),
        item_id=first.item_id if is_one else None,
        data=data,
        several_ids=[item.pk for item in wanted.items],
    )


@refusal_reply.register
def _taken(refusal: bookings.Taken, viewer: Viewer) -> Reply:
    at = refusal.next_free_at
    data = PlanningData(next_free_at=values_of(viewer).time(Moment(at)) if at else None)
    return Reply(status="forbidden", speech=str(refusal), data=data)


def locate_item(viewer: Viewer, arguments: locate.LocateArguments) -> Reply:
    """As the core tool, but it knows of kits, and that what is booked is not available."""
    name, at = arguments.item_name, arguments.at
    kit = kit_meant(viewer, name) if name else None
    is_narrowed = arguments.location or arguments.owner_id or arguments.holder_id
    if arguments.topic not in _CORE_TOPICS:
        return _booked(viewer, arguments, kit)
    if at and not name and arguments.topic == "available":
        raise Question(_("Which thing shall I check for that time?"), wanted="item_name")
    if name and arguments.topic == "available" and not arguments.since:
        outlook = Outlook(viewer)
        span = _asked_about(outlook, at) if at else Span(outlook.now, outlook.now + _AN_INSTANT)
        items = kit.items if kit else of_kind(viewer, name)
        outlook.load(items)
        if at or kit or any(map(outlook.bookings, items)):
            if is_narrowed and not kit:
                owner_id = locate.owner_called(viewer, arguments.owner_id)
                items = locate.narrowed(viewer, arguments, name)
                items = [item for item in items if owner_id in (None, item.owner_id)]
                if not items:
                    raise NotFound(_("I know of none that fits all that. Ask with just its name."))
            return _available(outlook, items, span, is_a_kit=bool(kit), is_about_now=not at)
    if kit is None:
        return locate.locate_item(viewer, arguments)
    if at or is_narrowed or arguments.since or arguments.topic != "now":
        raise Invalid(_("For a kit, I can say only where its things are, or whether it's free."))
    return lists.several(viewer, kit.items, arguments.offset)


def _booked(viewer: Viewer, arguments: locate.LocateArguments, kit: Kit | None) -> Reply:
    if arguments.location or arguments.owner_id or arguments.since:
        raise Invalid(_("I can list bookings by thing, person or day. Please leave the rest out."))
    name, offset, outlook = arguments.item_name, arguments.offset, Outlook(viewer)
    found = standing_bookings(kit.items if kit else of_kind(viewer, name) if name else None)
    if arguments.at:
        span = _asked_about(outlook, arguments.at)
        found = [one for one in found if span_of(one).overlaps(span)]
    if arguments.holder_id:
        who, veil = holder_called(viewer, arguments.holder_id), veil_for(viewer, None)
        # "Nothing is booked" would be a wrong answer.
        if veil and not who.is_member(veil.member_id):
            raise Forbidden(
                _("Borrowers' names are hidden, so I can't list one person's bookings.")
            )
        check_borrower(viewer, who)
        found = [one for one in found if outlook.is_booked_for(one, who)]
    page, count = found[window(offset)], len(found)
    if not count:
        return Reply(status="ok", speech=_("I have no such bookings."), data=Data(count=0))

    def lines(voice: Voice, most: int = MAX_ENTRIES) -> list[str]:
        return [wording.booking_line(voice, one, outlook.booked_by(one)) for one in page[:most]]

    def phrase(voice: Voice, spoken: int) -> list[str]:
        if offset:
            return continuation(lines(voice, spoken), count - offset - spoken)
        heading = ngettext("%(n)d booking", "%(n)d bookings", count) % {"n": count}
        return opening(heading, lines(voice, spoken), count)

    names = [one.item.name for one in page[: lists.MAX_NAMES]]
    return page_reply(viewer, count=count, offset=offset, entries=lines, phrase=phrase, items=names)


def _asked_about(outlook: Outlook, at: str) -> Span:
    period = bookings.period_of(outlook.viewer, at)
    start = max(period.span.start, outlook.now)
    return Span(start, period.span.end if period.is_whole_days else start + _AN_INSTANT)


def _available(
    outlook: Outlook, items: list[Item], span: Span, *, is_a_kit: bool, is_about_now: bool
) -> Reply:
    viewer, voice = outlook.viewer, Voice(listener_of(outlook.viewer))
    found = bookings.availability(outlook, items, span)
    entries = [wording.some_of(voice, item, amount) for item, amount in found.free]
    data = Data(count=len(entries), items=[item.name for item, _amount in found.free[:3]])
    data.entries = entries[:MAX_ENTRIES]
    if len(items) == 1 and items[0].state.quantity:
        data.quantity = items[0].state.quantity
        data.available = found.free[0][1] if found.free else 0
    # Asked about now, "free" alone would hide a booking that starts in an hour.
    later = (one for item, _amount in found.free for one in outlook.bookings(item))
    coming = min(later, key=attrgetter("starts_at"), default=None) if is_about_now else None
    phrase = partial(
        wording.available,
        free=found.free,
        left=found.left if is_a_kit or not found.free else [],
        next_free_at=found.next_free_at,
        coming=(coming, outlook.booked_by(coming)) if coming else None,
    )
    return Reply(status="ok", speech=speak(viewer, phrase), data=data)


TOOL = Tool(
    name="reserve_item",
    title="Book a thing for later",
    description=(
        "Book a belonging or a kit for a time to come, or move or cancel that. When it is "
        "collected, record checked_out. Do not call for tables, tickets or appointments."
    ),
    arguments=ReserveArguments,
    run=reserve_item,
    data=PlanningData,
    returns=(
        *("item_name", "kit", "holder", "quantity", "starts_at", "due_at", "next_free_at"),
        *("lacking", "count", "entries", "nickname", "nickname_of"),
    ),
)
