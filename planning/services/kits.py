"""Changing what is in a kit, and lending or returning one as a whole."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _

from access.errors import Forbidden, Invalid, NotFound, Question
from access.viewer import Viewer
from access.writing import writing_as
from items.amounts import Quantity
from items.drafts import Draft, checked_quantity, draft_report
from items.holdings import Spot
from items.lookup.people import holder_called, require_speaker
from items.lookup.resolution import NewName, WhichItem, counted_name, find_to_write
from items.models import Event, Item
from items.replay import Kind
from items.services.batches import names_in
from items.services.calls import ChangeKind, remember_change
from items.services.portions import require_whole
from items.services.reports import Recorded, new_batch, record
from items.services.undo import last_change
from items.state import Holder
from planning import wording
from planning.models import Booking, Part
from planning.selectors import Kit, Outlook, kit_called, kit_keyed, no_such_kit
from planning.timetable import Claim, Reason

MAX_PARTS = 50
_STILL_HERE = (Reason.BOOKED, Reason.DUE_TO_LENDER)

#: An item, and how much of it. None is all of it.
Share = tuple[Item, Quantity | None]


@dataclass(frozen=True)
class Changed:
    #: As it is now.
    kit: Kit
    added: list[Part]
    removed: list[Part]
    is_new: bool


@dataclass(frozen=True)
class Handled:
    """What lending or returning a kit came to."""

    recorded: list[Recorded]
    #: The parts that did not go out, or did not come back.
    left: list[tuple[Item, Claim]]


def update_kit(
    viewer: Viewer,
    *,
    kit: str,
    add: Sequence[str] = (),
    remove: Sequence[str] = (),
    when: str = "",
) -> Changed:
    with writing_as(viewer) as viewer:
        found = kit_called(kit)
        if not (found.parts or add):
            raise no_such_kit()
        if when and not add:
            raise Question(_("Which thing is needed only then?"), wanted="add")
        out = [item for item, _amount in _shares(viewer, remove, "remove", among=found.items)]
        return change_kit(viewer, found, add=_shares(viewer, add, "add"), remove=out, when=when)


def change_kit(
    viewer: Viewer,
    kit: Kit,
    *,
    add: Sequence[Share] = (),
    remove: Sequence[Item] = (),
    when: str = "",
) -> Changed:
    """Adding a part again replaces its count and its ``when``."""
    with writing_as(viewer) as viewer:
        adding = dict(add)
        if not set(remove) <= set(kit.items):
            raise NotFound(_("That isn't in the kit, so nothing changed."))
        if adding.keys() & set(remove):
            raise Invalid(_("I can't both add and remove one thing. Please say which."))
        if len({*kit.items, *adding} - set(remove)) > MAX_PARTS:
            raise Invalid(_("A kit can have up to %(limit)s things.") % {"limit": MAX_PARTS})
        # Adding a part just as it is changes nothing, not even who put it there.
        same = [
            part
            for part in kit.parts
            if (part.item, part.amount) in add and part.when == when and not part.secret_of_id
        ]
        for part in same:
            del adding[part.item]
        for part in kit.parts:
            if part.item in (*remove, *adding):
                _require_right_to_change(viewer, part)
        removed = [part for part in kit.parts if part.item in remove]
        kept = [part for part in kit.parts if part.item not in (*remove, *adding)]
        withdrawn = []
        if len(kept) < len(kit.parts):
            old = Part.objects.filter(kit_key=kit.key, item__in=[*remove, *adding])
            withdrawn = list(old.filter(withdrawn_at=None).values_list("pk", flat=True))
            Part.unscoped.filter(pk__in=withdrawn).update(withdrawn_at=timezone.now())
        added = Part.unscoped.bulk_create(
            Part(kit_name=kit.name, kit_key=kit.key, when=when, **arranged(viewer, item, amount))
            for item, amount in adding.items()
        )
        if add or withdrawn:
            made = [part.pk for part in added]
            remember_change(viewer, ChangeKind.KIT_CHANGED, made=made, withdrawn=withdrawn)
        return Changed(replace(kit, parts=[*kept, *added]), [*same, *added], removed, not kit.parts)


def _require_right_to_change(viewer: Viewer, part: Part) -> None:
    """If anybody could take a thing out of a kit, its owner might leave home without it."""
    owner_id = part.item.owner_id
    if owner_id is None or viewer.is_caregiver:
        return
    if require_speaker(viewer).pk not in (owner_id, part.made_by_id):
        raise Forbidden(
            _("Only its owner, whoever put it in the kit or a caregiver can change that.")
        )


def arranged(viewer: Viewer, item: Item, quantity: Quantity | None) -> dict[str, Any]:
    """The fields that every ``Arrangement`` has."""
    return {
        "household_id": item.household_id,
        "item": item,
        "quantity": quantity,
        "made_by_id": viewer.speaker_id,
        "secret_of_id": item.owner_id if item.is_hidden else None,
    }


def take_back(viewer: Viewer, subject: dict[str, Any]) -> None:
    with writing_as(viewer):
        Part.objects.filter(pk__in=subject["withdrawn"]).update(withdrawn_at=None)
        Part.objects.filter(pk__in=subject["made"]).update(withdrawn_at=timezone.now())


def was_last_changed(viewer: Viewer, kit: Kit) -> bool:
    """Whether the viewer's last change was to the kit's list, its booking or its parts."""
    change = last_change(viewer)
    if isinstance(change, Event):
        return bool(change.batch) and change.item in kit.items
    ids = [*change.subject.get("made", ()), *change.subject.get("withdrawn", ())] if change else []
    parts = Part.objects.filter(pk__in=ids, kit_key=kit.key)
    return parts.exists() or Booking.objects.filter(pk__in=ids, item__in=kit.items).exists()


def _shares(
    viewer: Viewer, said: Sequence[str], wanted: str, among: Sequence[Item] = ()
) -> list[Share]:
    names = [name for one in said for name in names_in(viewer, one) or [one]]
    shares = []
    for at, name in enumerate(names):
        try:
            item = find_to_write(viewer, name)
        except WhichItem as question:
            fitting = [one for one in question.candidates if one in among]
            if len(fitting) != 1 or question.wording:
                question.among(names[:at], names[at + 1 :])
                question.wanted = wanted
                raise
            item = fitting[0]
        if isinstance(item, NewName):
            raise NotFound(wording.unknown_part(viewer, name))
        shares.append((item, amount_of(item, counted_name(viewer, name).quantity)))
    return shares


def amount_of(item: Item, quantity: Quantity | None) -> Quantity | None:
    """One of a thing that was never counted is all of it."""
    quantity = checked_quantity(Kind.CHECKED_OUT, quantity)
    require_whole(item.state, quantity)
    return None if quantity == 1 and item.state.quantity is None else quantity


def report_on_kit(viewer: Viewer, kit: Kit, *, event_type: str, **said: Any) -> Handled:
    """Lends the parts that are here, or returns those that are out. One undo takes it back.

    ``said`` may have ``holder``, ``due_at``, ``location`` and ``occurred_at``.
    """
    with writing_as(viewer) as viewer:
        current = kit_keyed(kit.key)
        if current is None:
            raise no_such_kit()
        draft = draft_report(viewer, Kind(event_type), **said)
        draft = replace(draft, batch=new_batch())
        outlook = Outlook(viewer).load(current.items)
        if draft.kind == Kind.CHECKED_OUT:
            return _lend(outlook, current, draft)
        return _return(outlook, current, draft)


def _lend(outlook: Outlook, kit: Kit, draft: Draft) -> Handled:
    viewer, done = outlook.viewer, Handled([], [])
    if draft.holder == Holder():
        # A due date alone extends the kit's loan, if it has one.
        borrower = _borrower_of(kit)
        if borrower and borrower.withheld:
            raise Question(_("Who is that loan for?"), wanted="holder_id")
        draft = replace(draft, holder=borrower or holder_called(viewer, None))
    for part in kit.parts:
        item, amount = part.item, part.amount
        theirs = any(outlook.is_for(loan, draft.holder) for loan in item.state.loans)
        table = outlook.timetable(item, leaving_out=draft.holder)
        # A booking is asked about when the loan is recorded.
        away = [one for one in table.claims if one.reason not in _STILL_HERE]
        here = table.total - sum(one.amount for one in away)
        if here < (amount or 0) or not here:
            done.left.append((item, away[0] if away else Claim(Reason.TOO_FEW, 0)))
        else:
            own = replace(draft, quantity=None if theirs else amount)
            done.recorded.append(record(viewer, item=item, draft=own, drop_repeat=False))
    return done


def _return(outlook: Outlook, kit: Kit, draft: Draft) -> Handled:
    viewer, done = outlook.viewer, Handled([], [])
    holder = draft.holder if draft.holder != Holder() else _borrower_of(kit)
    if holder is None and any(one.is_lent for item in kit.items for one in item.state.holdings):
        raise Question(_("Only some of that kit is out. Who brought it back?"), wanted="holder_id")
    for item in kit.items:
        out = [one for one in item.state.holdings if one.is_lent and not one.missing]
        theirs = [one for one in out if outlook.is_for(one.loans[0], holder)]
        if holder and theirs:
            own = replace(draft, holder=holder)
            if holder.withheld:
                own = replace(draft, sources=tuple(map(Spot.of, theirs)))
            done.recorded.append(record(viewer, item=item, draft=own, drop_repeat=False))
        elif not any(one.is_available or one.out_of_service for one in item.state.holdings):
            claims = outlook.timetable(item).claims
            done.left.append((item, next(one for one in claims if one.reason != Reason.BOOKED)))
    return done


def _borrower_of(kit: Kit) -> Holder | None:
    """Whoever has more of its parts than anybody else, and than are still here."""
    lent = (one.loan for item in kit.items for one in item.state.holdings if one.is_lent)
    shares = Counter(loan.holder for loan in lent if loan).most_common(2)
    here = sum(item.state.is_available and not item.state.loans for item in kit.items)
    if shares and shares[0][1] > max([here, *(count for _holder, count in shares[1:])]):
        return shares[0][0]
    return None
