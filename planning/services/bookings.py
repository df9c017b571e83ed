"""Making and cancelling bookings, and what a loan does to them."""

from collections import Counter
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, time, timedelta
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _

from access.errors import Confirm, Forbidden, Invalid, NotFound, Question
from access.viewer import Viewer
from access.writing import writing_as
from items.amounts import Quantity, converted, tidy
from items.drafts import Draft, checked_due
from items.language.quantities import means_just_one
from items.lookup.people import holder_called
from items.lookup.resolution import WhichItem, counted_name, find_existing_to_write, of_kind
from items.models import Event, Item, LastChange
from items.moments import CLOCK_SKEW, Moment, Precision
from items.replay import Kind
from items.services.batches import names_in
from items.services.calls import ChangeKind, remember_change
from items.state import Holder
from items.wording.written import thing_of
from planning import is_on, wording
from planning.models import Booking, Part
from planning.selectors import (
    Kit,
    Outlook,
    all_of_it,
    kit_called,
    kit_meant,
    span_of,
    standing_bookings,
)
from planning.services.kits import Share, amount_of, arranged
from planning.timetable import NEVER, Claim, Reason, Span, end_of, midnight_before, next_free

MAX_AHEAD = timedelta(days=2 * 366)


@dataclass(frozen=True)
class Period:
    span: Span
    due: Moment
    is_whole_days: bool


@dataclass(frozen=True)
class Wanted:
    """What a request is for."""

    #: Any one of these will do. Each is one thing, or several that go together.
    choices: list[list[Share]]
    kit: Kit | None = None

    @classmethod
    def of_kit(cls, kit: Kit) -> "Wanted":
        return cls([[(part.item, part.amount) for part in kit.parts]], kit)

    @property
    def items(self) -> list[Item]:
        return [item for choice in self.choices for item, _amount in choice]


@dataclass(frozen=True)
class Booked:
    bookings: list[Booking]
    #: The parts of a kit that are away for as long as anybody can tell, and so were left out.
    left: list[tuple[Item, Claim]]
    kit: Kit | None = None
    #: What still stands after some of a count was cancelled.
    rest: list[Booking] = field(default_factory=list)
    is_moved: bool = False


class Taken(Forbidden):
    def __init__(self, message: str, item: Item, next_free_at: datetime | None) -> None:
        super().__init__(message)
        self.item, self.next_free_at = item, next_free_at


def moment_of(viewer: Viewer, text: str) -> Moment:
    """A time that is still to come. A bare date gives its last second."""
    now, moment = timezone.now(), checked_due(viewer, text)
    if moment.at < now - CLOCK_SKEW:
        raise Invalid(_("That time has passed. Please give one that is still to come."))
    if moment.at > now + MAX_AHEAD:
        raise Invalid(_("I can look up to two years ahead. Please check the date."))
    return moment


def period_of(viewer: Viewer, starts_at: str, due_at: str | None = None) -> Period:
    """With no end, it lasts for the rest of the day on which it starts."""
    zone, first = viewer.household.zone, moment_of(viewer, starts_at)
    is_a_day = first.precision == Precision.DAY
    start = midnight_before(first.at, zone) if is_a_day else first.at
    last_second = midnight_before(start, zone, days_later=1) - timedelta(seconds=1)
    due = moment_of(viewer, due_at) if due_at else Moment(last_second, Precision.DAY)
    if end_of(due) <= max(start, timezone.now()):
        raise Invalid(_("It can't be due back before it starts. Please check the times."))
    span = Span(start, end_of(due))
    if span.lasts_over(Booking.MAX_DAYS, zone):
        message = _("A booking can last up to %(days)s days. Please check the dates.")
        raise Invalid(message % {"days": Booking.MAX_DAYS})
    return Period(span, due, is_a_day and due.precision == Precision.DAY)


def wanted_by_name(viewer: Viewer, name: str, quantity: Quantity | None = None) -> Wanted:
    kit, names = kit_meant(viewer, name), names_in(viewer, name)
    if (kit or names) and quantity is not None:
        raise Invalid(_("A count can be for only one thing. Please book that by itself."))
    if kit:
        return Wanted.of_kit(kit)
    if names:
        return Wanted([list(dict(_share(viewer, one, None) for one in names).items())])
    if means_just_one(name):
        kind = of_kind(viewer, name)
        # A lone match may be only a guess at the name, so it is looked up as for any write.
        if len(kind) > 1:
            ours = [item for item in kind if item.owner_id in (None, viewer.speaker_id)] or kind
            return Wanted([[(item, amount_of(item, quantity or 1))] for item in ours])
        quantity = 1 if quantity is None else quantity
    try:
        return Wanted([[_share(viewer, name, quantity)]])
    except NotFound:
        if quantity is None and (kit := kit_called(name)).parts:
            return Wanted.of_kit(kit)
        raise


def booked_by_name(
    viewer: Viewer, name: str, quantity: Quantity | None, *, holder: str | None
) -> Wanted:
    """For a change to a booking. Of several drills, "the drill" is the only one they booked."""
    try:
        return wanted_by_name(viewer, name, quantity)
    except WhichItem:
        kind = of_kind(viewer, name)
        booked = {one.item for one in _theirs_to_change(viewer, kind, holder)}
        if len(kind) == 1 or len(booked) != 1:
            raise
        return Wanted([[(item, amount_of(item, quantity)) for item in booked]])


def _share(viewer: Viewer, name: str, quantity: Quantity | None) -> Share:
    item, counted = find_existing_to_write(viewer, name), counted_name(viewer, name)
    if quantity is None and counted.quantity is not None:
        quantity = converted(counted.quantity, counted.unit or item.state.unit, item.state.unit)
        if quantity is None:
            raise Question(_("How many is that?"), wanted="quantity")
    return item, amount_of(item, quantity)


def reserve(
    viewer: Viewer,
    wanted: Wanted,
    period: Period,
    *,
    holder: str | None = None,
    moved: Sequence[Booking] = (),
) -> Booked:
    """The caller must have read ``wanted`` under the household's lock."""
    with writing_as(viewer) as viewer:
        who, outlook = holder_called(viewer, holder), Outlook(viewer).load(wanted.items)
        span = Span(max(period.span.start, outlook.now), period.span.end)
        refusals = []
        theirs = _booked_for(outlook, wanted.items, who)
        # Asking again changes the booking that there is, and never takes a second drill.
        replaced = moved or [
            one for one in theirs if span_of(one).overlaps(span) and outlook.may_cancel(one)
        ]
        for booking in replaced:
            outlook.bookings(booking.item).remove(booking)
        choices = [(one, [b for b in replaced if b.item in dict(one)]) for one in wanted.choices]
        for choice, own in sorted(choices, key=lambda pair: not pair[1]):
            own = list(moved) or own
            left = _out_of_reach(outlook, choice) if wanted.kit else []
            choice = [share for share in choice if share[0] not in dict(left)] or choice
            if refusal := _refusal(outlook, choice, span, period):
                refusals.append(refusal)
                continue
            lost = [
                one
                for one in own
                if (one.item, one.amount) not in choice
                or not (moved or span_of(one) == period.span)
            ]
            # Somebody who books again may think that this moves the booking that they have.
            is_one_more = not moved and dict(choice).keys() - {one.item for one in own}
            kept = [one for one in theirs if one not in own] if is_one_more else []
            for some, ask in ((lost, wording.ask_to_change), (kept, wording.ask_to_add)):
                if some:
                    question = Confirm(ask(viewer, some[0], outlook.booked_by(some[0])))
                    amounts = [amount for _item, amount in choice]
                    viewer.agrees(question, [one.pk for one in theirs], period, amounts)
            made = [_booking(viewer, share, who, period) for share in choice]
            if _terms(made) == _terms(own):
                _note_repeat(viewer, own)
                return Booked(own, left, wanted.kit)
            _change(viewer, made=Booking.unscoped.bulk_create(made), withdrawn=own)
            return Booked(made, left, wanted.kit, is_moved=bool(moved))
        soonest = min(refusals, key=lambda refusal: refusal.next_free_at or NEVER)
        if len(refusals) > 1:
            message = wording.none_free(viewer, soonest.next_free_at)
            raise Taken(message, soonest.item, soonest.next_free_at)
        raise soonest


def _terms(bookings: Sequence[Booking]) -> Counter[tuple[str, Quantity | None, Span]]:
    return Counter((one.item_id, one.amount, span_of(one)) for one in bookings)


def _note_repeat(viewer: Viewer, standing: Sequence[Booking]) -> None:
    """Undo then takes back the request that was repeated, if that was recent, or else nothing."""
    last = LastChange.objects.filter(LastChange.fresh(), speaker=viewer.speaker).first()
    if last and set(last.subject.get("made", ())) == {one.pk for one in standing}:
        remember_change(viewer, ChangeKind.BOOKING_CHANGED, **last.subject)
    else:
        remember_change(viewer, ChangeKind.UNDONE)


def _theirs_to_change(viewer: Viewer, items: Sequence[Item], holder: str | None) -> list[Booking]:
    who, outlook = holder_called(viewer, holder), Outlook(viewer).load(items)
    return list(filter(outlook.may_cancel, _booked_for(outlook, items, who)))


def _booked_for(outlook: Outlook, items: Sequence[Item], who: Holder) -> list[Booking]:
    bookings = (booking for item in items for booking in outlook.bookings(item))
    return [booking for booking in bookings if outlook.is_booked_for(booking, who)]


def move(
    viewer: Viewer, wanted: Wanted, starts_at: str, due_at: str | None, *, holder: str | None
) -> Booked:
    """What is not said stays as it was: the count, the hour and the length."""
    with writing_as(viewer) as viewer:
        found = _theirs_to_change(viewer, wanted.items, holder)
        if not found:
            raise NotFound(_("I have no such booking that you can move, so nothing changed."))
        if len(set(map(span_of, found))) > 1 or (wanted.choices[1:] and found[1:]):
            raise Invalid(_("There are several such bookings. Cancel one, then book the new time."))
        start, due = _shifted(viewer, found[0], starts_at)
        counts = {one.item: one.amount for one in found}
        choices = [
            [(item, amount or counts.get(item)) for item, amount in one] for one in wanted.choices
        ]
        wanted, period = replace(wanted, choices=choices), period_of(viewer, start, due_at or due)
        return reserve(viewer, wanted, period, holder=holder, moved=found)


def _shifted(viewer: Viewer, booking: Booking, starts_at: str) -> tuple[str, str]:
    """Its start and end. Overnight, it is counted on the household's clock, which may change."""
    zone, said = viewer.household.zone, moment_of(viewer, starts_at)
    was, due, start = (at.astimezone(zone) for at in (booking.starts_at, booking.due_at, said.at))
    if said.precision == Precision.DAY:
        start = datetime.combine(start, was.timetz())
        starts_at = starts_at if start.time() == time.min else start.isoformat()
    elif start.date() != was.date() and said.at < timezone.now() + timedelta(days=1):
        # "To 5 pm" arrives as the next 5 pm, though the booking's own day may have been meant.
        viewer.agrees(Confirm(wording.ask_to_move(viewer, said)), booking.pk, said)
    if booking.due.precision == Precision.DAY:
        return starts_at, (due.date() + (start.date() - was.date())).isoformat()
    if due.date() == was.date():
        return starts_at, (start.astimezone(UTC) + (booking.due_at - booking.starts_at)).isoformat()
    return starts_at, (due + (start - was)).isoformat()


def _out_of_reach(outlook: Outlook, parts: list[Share]) -> list[tuple[Item, Claim]]:
    for_good = Span(NEVER - timedelta(seconds=1))
    claims = (
        (item, outlook.timetable(item).obstacle(amount or all_of_it(item), for_good))
        for item, amount in parts
    )
    return [(item, one) for item, one in claims if one and one.reason != Reason.DUE_TO_LENDER]


def _refusal(outlook: Outlook, choice: list[Share], span: Span, period: Period) -> Taken | None:
    viewer = outlook.viewer
    needs = [(outlook.timetable(item), amount or all_of_it(item)) for item, amount in choice]
    for (item, _amount), (table, amount) in zip(choice, needs, strict=True):
        if claim := table.obstacle(amount, span):
            zone = viewer.household.zone if period.is_whole_days else None
            at = next_free(needs, span, days_in=zone)
            free = max(table.free(span), 0)
            message = wording.taken(viewer, thing_of(item), claim, free, item.state.unit, at)
            return Taken(message, item, at)
    return None


def _booking(viewer: Viewer, share: Share, who: Holder, period: Period) -> Booking:
    span = period.span
    return Booking(
        holder_id=who.member_id,
        holder_name=who.name,
        starts_at=span.start,
        due_at=period.due.at,
        due_precision=period.due.precision.value,
        lapses_at=min(span.end, max(span.start, timezone.now()) + Booking.PATIENCE),
        **arranged(viewer, *share),
    )


@dataclass(frozen=True)
class Availability:
    free: list[Share]
    left: list[tuple[Item, Claim]]
    #: When the first of those that are left comes free.
    next_free_at: datetime | None


def availability(outlook: Outlook, items: Sequence[Item], span: Span) -> Availability:
    free: list[Share] = []
    left, times = [], []
    for item in items:
        table = outlook.timetable(item)
        least = min(1, table.total) or 1
        if claim := table.obstacle(least, span):
            left.append((item, claim))
            times.append(next_free([(table, least)], span))
        else:
            free.append((item, table.free(span) if item.state.quantity else None))
    return Availability(free, left, min(filter(None, times), default=None))


def cancel_by_name(
    viewer: Viewer, wanted: Wanted, *, starts_at: str | None, due_at: str | None, holder: str | None
) -> Booked:
    """It looks only among those that the viewer may cancel, so it tells nothing of the others."""
    with writing_as(viewer) as viewer:
        outlook = Outlook(viewer)
        found = [one for one in standing_bookings(wanted.items) if outlook.may_cancel(one)]
        if holder or viewer.speaker is None:
            who = holder_called(viewer, holder)
            found = [one for one in found if outlook.is_booked_for(one, who)]
        for said, is_an_end in ((starts_at, False), (due_at, True)):
            if said:
                span = _around(viewer, moment_of(viewer, said), is_an_end=is_an_end)
                found = [one for one in found if span_of(one).overlaps(span)]
        own = [one for one in found if one.holder_id == viewer.speaker_id]
        found = found if holder else own or found
        if not found:
            raise NotFound(_("I have no such booking that you can cancel, so nothing changed."))
        if len({one.loan.holder for one in found}) > 1:
            raise Question(_("Whose booking shall I cancel?"), wanted="holder_id")
        if len(starts := sorted({one.starts_at for one in found})) > 1:
            options = tuple(at.astimezone(viewer.household.zone).isoformat() for at in starts)
            raise Question(_("When does that booking start?"), options, wanted="starts_at")
        names = tuple(dict.fromkeys(one.item.name for one in found))
        if len(wanted.choices) > 1 and len(names) > 1:
            raise Question(wording.ask_which(viewer, found), names, wanted="item_name")
        if not (holder or own):
            question = wording.ask_to_cancel(viewer, found[0], outlook.booked_by(found[0]))
            viewer.agrees(Confirm(question), [one.pk for one in found])
        cancelled, rest = (found, []) if wanted.kit else _divided(found, wanted)
        _change(viewer, made=Booking.unscoped.bulk_create(rest), withdrawn=found)
        return Booked(cancelled, [], wanted.kit, rest)


def _around(viewer: Viewer, moment: Moment, *, is_an_end: bool) -> Span:
    """What a booking must overlap to be the one that starts, or ends, then."""
    at = moment.at
    if moment.precision == Precision.DAY:
        return Span(midnight_before(at, viewer.household.zone), end_of(moment))
    return Span(at - CLOCK_SKEW, at) if is_an_end else Span(at, at + CLOCK_SKEW)


def _divided(found: list[Booking], wanted: Wanted) -> tuple[list[Booking], list[Booking]]:
    """What to cancel of these, and what to book afresh: "five chairs" of twelve leaves seven."""
    to_cancel = dict(share for choice in wanted.choices for share in choice)
    cancelled, rest = [], []
    for booking in found:
        booked, amount = booking.amount or all_of_it(booking.item), to_cancel[booking.item]
        if amount is None or amount >= booked:
            cancelled.append(booking)
        else:
            cancelled += [_some_of(booking, amount)] if amount else []
            rest.append(_some_of(booking, booked - amount))
        if amount:
            to_cancel[booking.item] = tidy(max(amount - booked, 0))
    return cancelled, rest


def _some_of(booking: Booking, amount: Quantity) -> Booking:
    """An unsaved booking that differs only in its count."""
    some = copy(booking)
    some.pk, some.quantity = Booking._meta.pk.get_default(), amount
    return some


def cancel(viewer: Viewer, booking_id: str) -> None:
    with writing_as(viewer) as viewer:
        booking = get_booking(booking_id)
        if not Outlook(viewer).may_cancel(booking):
            raise Forbidden(
                _("Only its borrower, its maker, the thing's owner or a caregiver can cancel that.")
            )
        _change(viewer, made=[], withdrawn=[booking])


def get_booking(booking_id: str) -> Booking:
    for booking in standing_bookings():
        if booking.pk == booking_id:
            return booking
    raise NotFound(_("There is no such booking."))


def _change(viewer: Viewer, *, made: Sequence[Booking], withdrawn: Sequence[Booking]) -> None:
    ids = [one.pk for one in withdrawn]
    if ids:
        Booking.unscoped.filter(pk__in=ids).update(withdrawn_at=timezone.now())
    remember_change(
        viewer, ChangeKind.BOOKING_CHANGED, made=[one.pk for one in made], withdrawn=ids
    )


def take_back(viewer: Viewer, subject: dict[str, Any]) -> None:
    with writing_as(viewer) as viewer:
        Booking.objects.filter(pk__in=subject["made"]).update(withdrawn_at=timezone.now())
        restored = Booking.objects.filter(pk__in=subject["withdrawn"])
        restored.update(withdrawn_at=None)
        outlook = Outlook(viewer)
        if any(_is_overdrawn(outlook, one) for one in restored.select_related("item")):
            raise Forbidden(_("That time has been taken since, so I've undone nothing."))


def _is_overdrawn(outlook: Outlook, booking: Booking) -> bool:
    span = Span(max(booking.starts_at, outlook.now), booking.ends_at)
    return outlook.timetable(booking.item).free(span) < 0


def as_booked(viewer: Viewer, item: Item, draft: Draft) -> Draft | None:
    """A loan that collects a booking takes its due date and count, unless it gives its own."""
    if not is_on() or draft.kind != Kind.CHECKED_OUT or draft.lender:
        return None
    booking = _collected(Outlook(viewer), item, draft.holder, draft.due, draft.when)
    if booking is None:
        return None
    quantity = booking.amount if draft.quantity is None else draft.quantity
    return replace(draft, due=draft.due or booking.due, quantity=quantity)


def _collected(
    outlook: Outlook, item: Item, holder: Holder, due: Moment | None, when: Moment | None
) -> Booking | None:
    at = when.at if when else outlook.now
    for booking in outlook.bookings(item):
        is_its_time = booking.collect_from <= at and not (due and due.at <= booking.starts_at)
        if is_its_time and holder != Holder() and outlook.is_booked_for(booking, holder):
            return booking
    return None


def settle(viewer: Viewer, event: Event) -> None:
    """After a loan is saved: it collects its holder's booking, and asks if it crosses another's."""
    if not is_on() or event.kind not in (Kind.CHECKED_OUT, Kind.LOAN_EXTENDED) or event.lender:
        return
    item, fact, outlook = event.item, event.as_fact(), Outlook(viewer)
    if booking := _collected(outlook, item, fact.holder, fact.due, event.when):
        _collect(booking, event)
        outlook = Outlook(viewer)
    lent = Span(end=end_of(fact.due) if fact.due else NEVER)
    holders = [loan.holder for loan in item.state.loans]
    for booking in outlook.bookings(item):
        is_theirs = all(outlook.is_booked_for(booking, holder) for holder in holders)
        if not is_theirs and span_of(booking).overlaps(lent) and _is_overdrawn(outlook, booking):
            # The things of one request share a question, if they share a booking.
            whose, is_one_of_many = outlook.booked_by(booking), bool(event.batch)
            question = wording.ask_to_lend(viewer, booking, whose, is_one_of_many=is_one_of_many)
            which = None if is_one_of_many else (booking.pk, item.revision)
            viewer.agrees(Confirm(question), which, span_of(booking), fact.holder, fact.due)
            return


def _collect(booking: Booking, loan: Event) -> None:
    """What is left of a booking of many still stands."""
    taken = loan.quantity and converted(loan.quantity, loan.unit, loan.item.state.unit)
    booked = booking.amount or all_of_it(loan.item)
    if taken and taken < booked:
        Booking.unscoped.filter(pk=booking.pk).update(quantity=booked - taken)
        booking = _some_of(booking, taken)
    booking.collection = loan
    booking.save()


def move_to_kept_item(viewer: Viewer, keep: Item, other: Item) -> None:
    """At the end of a merge, which must not leave one thing promised twice."""
    are_both_booked = all(standing_bookings([item]) for item in (keep, other))
    for model in (Part, Booking):
        model.unscoped.filter(item=other).update(item=keep)
    outlook = Outlook(viewer)
    clashes = (_is_overdrawn(outlook, booking) for booking in outlook.bookings(keep))
    if is_on() and are_both_booked and any(clashes):
        raise Invalid(_("They are booked for the same time. Cancel one booking first."))
