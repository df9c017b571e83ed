"""Putting the record right: a report that was wrong, or a late one that newer ones override."""

import sys
from collections.abc import Collection
from dataclasses import replace

from django.utils.translation import gettext as _

from access.errors import Confirm, Forbidden, Invalid
from access.viewer import Source, Viewer
from items.drafts import Draft
from items.models import Event, Item
from items.moments import UNDATED
from items.replay import REPORTS, SIGHTINGS, WHEREABOUTS, Kind
from items.rights import manages
from items.selectors.items import no_such_item
from items.services.checkpoints import replay_around
from items.services.history import editing_as, remove_date
from items.services.reports import Recorded, record, report_event
from items.services.undo import retract
from items.state import State


class ReplaceNewer(Confirm):
    """A backdated report meets newer ones that would override it. A no keeps them all."""

    def __init__(self, newer: list[Event], *, if_kept: State, if_replaced: State | None) -> None:
        super().__init__(_("Does this replace the newer reports?"), if_no={})
        #: Newest first.
        self.newer = newer
        self.if_kept = if_kept
        #: None unless the viewer may mark every one of them as mistaken.
        self.if_replaced = if_replaced


def may_mark_mistaken(viewer: Viewer, report: Event) -> bool:
    if report.kind not in REPORTS or viewer.member is None:
        return False
    return report.reporter_id == viewer.member_id or manages(viewer, report.item)


def state_without(report: Event) -> State:
    """What the item's state would be if this report were marked as mistaken."""
    return _state_with(report.item, without=[report])


def mark_mistaken(viewer: Viewer, *, report: Event) -> Item:
    """The report stays in the history, and counts for nothing. Doing it twice is harmless."""
    with editing_as(viewer, report.item) as (viewer, item):
        current = item.events.filter(pk=report.pk).first()
        if current is None:
            raise no_such_item()
        if current.kind not in REPORTS:
            raise Invalid(_("Only a report can be marked as mistaken."))
        if not may_mark_mistaken(viewer, current):
            raise Forbidden(
                _(
                    "Only whoever made a report, or whoever manages the item, can mark it as "
                    "mistaken."
                )
            )
        if not Event.unscoped.filter(retracts=current).exists():
            retract(viewer, current)
        return item


def record_late(viewer: Viewer, *, item: Item, draft: Draft) -> Recorded:
    """``record``, for somebody catching up, who is asked whether this replaces newer reports."""
    with editing_as(viewer, item) as (viewer, item):
        newer = _newer_reports(item, draft)
        if newer and _is_only_where_it_is_kept(viewer, newer, draft):
            remove_date(newer.pop())
        if not (newer and _replaces(viewer, item, newer, draft)):
            return record(viewer, item=item, draft=draft)
        *earlier, draft = _replacements(item, newer, draft)
        for report in newer:
            mark_mistaken(viewer, report=report)
        for one in earlier:
            record(viewer, item=item, draft=one, drop_repeat=False)
        return record(viewer, item=item, draft=draft, drop_repeat=False)


def _replaces(viewer: Viewer, item: Item, newer: list[Event], draft: Draft) -> bool:
    if_kept, if_replaced = _state_with(item, report_event(viewer, item, draft)), None
    if all(may_mark_mistaken(viewer, report) for report in newer):
        events = (report_event(viewer, item, one) for one in _replacements(item, newer, draft))
        if_replaced = _state_with(item, *events, without=newer)
    question = ReplaceNewer(newer, if_kept=if_kept, if_replaced=if_replaced)
    return viewer.agrees(question, draft, [report.public_id for report in newer])


def _newer_reports(item: Item, draft: Draft) -> list[Event]:
    # A report of one part stands beside newer reports of the others.
    is_of_a_part = item.state.parts or (draft.quantity and item.state.quantity)
    if draft.when is None or draft.kind not in WHEREABOUTS or is_of_a_part:
        return []
    reports = item.events.filter(kind__in=WHEREABOUTS, retraction=None)
    return list(reports.filter(occurred_at__gt=draft.when.at).order_by("-occurred_at", "-pk"))


def _is_only_where_it_is_kept(viewer: Viewer, newer: list[Event], draft: Draft) -> bool:
    """The place typed when adding an item says where it is kept, not that it was seen that day."""
    first = newer[0]
    is_from_add_form = first.created_item and first.source == Source.CONSOLE
    is_place = len(newer) == 1 and first.kind == Kind.PLACED and is_from_add_form
    return is_place and draft.kind == Kind.CHECKED_OUT and may_mark_mistaken(viewer, first)


def _replacements(item: Item, newer: list[Event], draft: Draft) -> list[Draft]:
    """The late report, after what only the replaced ones knew: a count, a place to go back to."""
    left = _state_with(item, without=newer)
    drafts = []
    if left.quantity is None and (count := next((e.amount for e in newer if e.quantity), None)):
        drafts.append(Draft(Kind.COUNTED, when=UNDATED, quantity=count, unit=item.state.unit))
    place = next((report.location for report in newer if report.kind in SIGHTINGS), None)
    if place and left.place.newest is None and draft.kind not in SIGHTINGS:
        drafts.append(Draft(Kind.PLACED, location=place, when=UNDATED))
    is_bare_return = draft.kind == Kind.CHECKED_IN and not draft.location
    return [*drafts, replace(draft, goes_home=is_bare_return and not (left.loan or left.missing))]


def _state_with(item: Item, *added: Event, without: Collection[Event] = ()) -> State:
    # Numbered as if they were saved next.
    numbered = enumerate(added, start=sys.maxsize - len(added))
    new = [replace(event.stored_fact(), id=number) for number, event in numbered]
    changed = [*new, *(event.stored_fact() for event in without)]
    replay = replay_around(item, changed, added=new, without={event.pk for event in without})
    return item.as_known(replay.state)
