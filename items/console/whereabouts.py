"""An item's state on a page, holding only what the viewer may know of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.utils import timezone

from access import hooks
from access.ids import keyed_hash
from access.viewer import Viewer
from items.holdings import Spot
from items.lookup.containers import Layout
from items.models import Item
from items.moments import Moment, Precision
from items.rights import reader_of
from items.selectors.whereabouts import layout_for, traced
from items.state import Evidence, State
from items.wording.text import gettext as _
from items.wording.text import paragraph, pgettext
from items.wording.whereabouts import Panel, whereabouts_of
from items.wording.written import item_title, time_words, voice_of


@dataclass(frozen=True)
class Row:
    """What ``console/items/row.html`` shows."""

    item: Item
    title: str
    now: Panel


def row_of(viewer: Viewer, item: Item, holding: State | None = None) -> Row:
    return Row(item, item_title(viewer, item), whereabouts(viewer, item, holding))


def rows_of(viewer: Viewer, items: Sequence[Item]) -> list[Row]:
    """Each followed through its containers."""
    layout = layout_for(viewer, items)
    return [_traced_row(layout, item) for item in items]


def _traced_row(layout: Layout, item: Item) -> Row:
    viewer = layout.viewer
    return Row(item, item_title(viewer, item), traced(layout, item).panel(voice_of(viewer)))


@dataclass(frozen=True)
class HoldingRow:
    """What ``console/items/holdings.html`` shows."""

    now: Panel
    fingerprint: str
    #: The name of each page that can change it, with the words of its link.
    actions: list[tuple[str, str]]


def whereabouts_context(viewer: Viewer, item: Item) -> dict[str, Any]:
    """What ``console/items/now.html`` shows of one item, followed through its containers."""
    layout, voice = layout_for(viewer, [item]), voice_of(viewer)
    now = traced(layout, item)
    place = None if item.state.parts else item.state.current_place(reader_of(viewer, item))
    containers = layout.around(item, place) if place else []
    return {
        "now": now.panel(voice),
        "holdings": [
            HoldingRow(one.panel(voice), fingerprint(item, one.state), _actions(one.state))
            for one in (now.parts if item.state.parts else ())
        ],
        "container": _traced_row(layout, containers[0]) if containers else None,
    }


def _actions(holding: State) -> list[tuple[str, str]]:
    if holding.is_lent:
        return [("console:item_return", _("Return")), ("console:loan_extend", _("Extend"))]
    if holding.missing:
        return [("console:item_move", _("Found")), ("console:item_gone", _("Mark as gone"))]
    if holding.out_of_service:
        return [("console:item_in_service", _("Back in service")), ("console:item_move", _("Move"))]
    return [("console:item_move", _("Move")), ("console:item_count", pgettext("button", "Count"))]


def fingerprint(item: Item, holding: State) -> str:
    """Tells a holding from the item's others, and a loan from a later one, in a page's address."""
    loan = holding.loan
    spot = Spot.of(holding) if item.state.parts else None
    return keyed_hash(loan and loan.holder, loan and loan.report, spot)


def whereabouts(viewer: Viewer, item: Item, state: State | None = None) -> Panel:
    """``state`` stands in for the item's own, to show a holding, or what a change would lead to."""
    voice = voice_of(viewer)
    now = whereabouts_of(state or item.state, reader_of(viewer, item), voice.listener.now)
    return now.panel(voice)


def booking_notices(viewer: Viewer, item: Item, since: datetime | None = None) -> list[str]:
    """For a page that asks before a change which would leave others without what they booked."""
    return [paragraph(one(voice_of(viewer))) for one in hooks.run("booked", viewer, item, since)]


def note_of(viewer: Viewer, item: Item) -> str:
    note = item.state.note.seen_by(reader_of(viewer, item))
    return voice_of(viewer).place(note) if note else ""


def entered_later(item: Item) -> str:
    """When the report behind the item's state was typed in, if it tells of an earlier day."""
    state = item.state
    event = state.gone or (None if state.missing else state.loan)
    report = event.report if event else state.missing or state.sighting
    if report is None or state.parts or report.evidence != Evidence.REPORTED:
        return ""
    told = item.events.filter(occurred_at=report.when.at, retraction=None)
    told = told if item.veil else told.filter(reporter=report.by)
    at = told.order_by("pk").values_list("recorded_at", flat=True).last()
    if at is None or timezone.localdate(at) <= timezone.localdate(report.when.at):
        return ""
    return _("Entered %(when)s.", when=time_words(Moment(at, Precision.DAY)))
