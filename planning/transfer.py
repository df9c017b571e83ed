"""Kits and standing bookings in the JSON export. Each comes back if its item does."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import UTC, datetime
from functools import cache
from typing import Annotated, Any

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext_lazy
from pydantic import AwareDatetime, BaseModel, Field, ValidationError

from access.errors import Invalid
from access.text import clean_text
from access.viewer import Viewer
from items.amounts import MAX_QUANTITY
from items.models import Item
from items.moments import Moment, Precision
from items.selectors.items import current_id, get_item
from items.selectors.places import impersonal
from items.state import Place
from items.transfer.importer.people import exactly_called, exported_names
from items.transfer.parts import Restoration, counted
from items.transfer.problems import quoted
from planning.models import Arrangement, Booking, Part, When
from planning.selectors import Outlook, all_kits, all_of_it, kit_called, standing_bookings
from planning.services.kits import MAX_PARTS, arranged
from planning.timetable import Reason, Span, end_of

_Time = Annotated[
    AwareDatetime, Field(gt=datetime(2000, 1, 1, tzinfo=UTC), lt=datetime(3000, 1, 1, tzinfo=UTC))
]


class _Arranged(BaseModel):
    #: The item's ``custody_id``.
    item: Annotated[str, Field(pattern=r"^\w{1,32}$")]
    quantity: Annotated[float, Field(gt=0, le=MAX_QUANTITY)] | None
    #: It was arranged while the item was hidden.
    is_secret: bool


class _Part(_Arranged):
    kit: str
    when: When | None


class _Booking(_Arranged):
    by: str | None
    holder: Annotated[str, Field(min_length=1)]
    starts_at: _Time
    due_at: _Time
    is_due_by_day: bool
    lapses_at: _Time

    @property
    def due(self) -> Moment:
        return Moment(self.due_at, Precision.DAY if self.is_due_by_day else Precision.MINUTE)


class _Planning(BaseModel):
    parts: list[_Part]
    bookings: list[_Booking]


def export_planning(viewer: Viewer) -> dict[str, Any] | None:
    names, outlook = exported_names(viewer), Outlook(viewer)

    def shared(row: Arrangement) -> dict[str, Any]:
        # To anybody else, it is no different from what was arranged in the open.
        is_told = row.secret_of_id in viewer.confiding_ids or row.made_by_id == viewer.member_id
        return {
            "item": row.item_id,
            "quantity": row.amount,
            "is_secret": is_told and row.secret_of_id is not None,
        }

    parts = [
        _Part(kit=kit.name, when=When(part.when) if part.when else None, **shared(part))
        for kit in all_kits()
        for part in kit.parts
    ]
    bookings = []
    for booking in standing_bookings():
        loan = outlook.booked_by(booking)
        outsider = Place(loan.holder.name, loan.report.by, language=loan.holder.language)
        bookings.append(
            _Booking(
                holder=names.get(loan.holder.member_id) or impersonal(viewer, outsider),
                starts_at=booking.starts_at,
                due_at=booking.due_at,
                is_due_by_day=booking.due.precision == Precision.DAY,
                lapses_at=booking.lapses_at,
                by=names.get(loan.report.by),
                **shared(booking),
            )
        )
    if not (parts or bookings):
        return None
    return _Planning(parts=parts, bookings=bookings).model_dump(mode="json")


def restore_planning(viewer: Viewer, data: Any) -> Restoration:
    try:
        exported = _Planning.model_validate(data)
    except ValidationError:
        raise Invalid(_("The file's kits and bookings are not as Custody exports them.")) from None
    restorer = _Restorer(viewer)
    parts, bookings = restorer.parts(exported.parts), restorer.bookings(exported.bookings)

    def save() -> None:
        Part.unscoped.bulk_create(one for one in parts if one.item_id)
        Booking.unscoped.bulk_create(one for one in bookings if one.item_id)

    kits = {part.kit_key for part in parts}
    restored = [
        *counted(len(kits), ngettext_lazy("%(n)d kit", "%(n)d kits", "n")),
        *counted(len(bookings), ngettext_lazy("%(n)d booking", "%(n)d bookings", "n")),
    ]
    return Restoration(restored, list(dict.fromkeys(restorer.left_out)), save)


class _Restorer:
    """Builds the rows that are not here already. One has no item until the import has made that."""

    def __init__(self, viewer: Viewer) -> None:
        self.viewer, self.outlook = viewer, Outlook(viewer)
        self.left_out: list[str] = []
        self._item_for = cache(lambda former: get_item(pk) if (pk := current_id(former)) else None)

    def parts(self, exported: Iterable[_Part]) -> list[Part]:
        rows, kit_for = [], cache(kit_called)
        held: dict[str, set[str]] = {}
        for one in exported:
            kit, item = kit_for(one.kit), self._item_for(one.item)
            ids = held.setdefault(kit.key, {part.item_id for part in kit.parts})
            if (item_id := item.pk if item else one.item) in ids:
                continue
            if len(ids) >= MAX_PARTS:
                self.left_out.append(_("The kit %(name)s is full.") % {"name": quoted(kit.name)})
                continue
            ids.add(item_id)
            rows.append(
                Part(kit_name=kit.name, kit_key=kit.key, when=one.when or "", **self._of(one))
            )
        return rows

    def bookings(self, exported: Iterable[_Booking]) -> list[Booking]:
        rows = []
        for one in exported:
            item, span = self._item_for(one.item), Span(one.starts_at, end_of(one.due))
            if min(one.lapses_at, span.end) <= timezone.now() or span.end <= span.start:
                continue
            if span.lasts_over(Booking.MAX_DAYS, self.viewer.household.zone):
                message = _("A booking of more than %(days)s days was left out.")
                self.left_out.append(message % {"days": Booking.MAX_DAYS})
                continue
            if item and not self._has_room(item, one, span):
                continue
            member = exactly_called(self.viewer, one.holder)
            maker = exactly_called(self.viewer, one.by or "")
            rows.append(
                Booking(
                    holder=member,
                    holder_name="" if member else clean_text(one.holder, what="name"),
                    starts_at=one.starts_at,
                    due_at=one.due_at,
                    due_precision=one.due.precision.value,
                    lapses_at=min(one.lapses_at, span.end),
                    **self._of(one) | {"made_by_id": maker.pk if maker else None},
                )
            )
        return rows

    def _has_room(self, item: Item, one: _Booking, span: Span) -> bool:
        """Beside the bookings here. The calendar marks one that only a loan is in the way of."""
        here = {(b.starts_at, b.due_at, b.quantity) for b in self.outlook.bookings(item)}
        if (one.starts_at, one.due_at, one.quantity) in here:
            return False
        table = self.outlook.timetable(item)
        booked = tuple(claim for claim in table.claims if claim.reason == Reason.BOOKED)
        if booked and replace(table, claims=booked).obstacle(one.quantity or all_of_it(item), span):
            self.left_out.append(
                _("%(name)s is booked here for the same time, so its booking was left out.")
                % {"name": quoted(item.name)}
            )
            return False
        return True

    def _of(self, one: _Arranged) -> dict[str, Any]:
        viewer, item = self.viewer, self._item_for(one.item)
        if item is None:
            return {}
        fields = arranged(viewer, item, one.quantity)
        if one.is_secret and not item.is_hidden:
            # A shared item's owner here may be a stranger to what was hidden there.
            is_confided = item.owner_id in viewer.confiding_ids
            fields["secret_of_id"] = item.owner_id if is_confided else viewer.member_id
        return fields
