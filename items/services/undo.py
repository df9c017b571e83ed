"""Taking back a report that was just made."""

from dataclasses import dataclass
from datetime import timedelta

from django.db.models import Q
from django.utils import timezone

from access.errors import Forbidden
from access.viewer import Viewer
from items.models import Alias, Event, Item, StoredReply
from items.models.pending import LinkMemory
from items.replay import REPORTS, Kind
from items.selectors import hidden_twin
from items.services.forgetting import erase, rows_about
from items.services.history import append, editing_as, new_event

UNDO_WINDOW = timedelta(minutes=15)


@dataclass(frozen=True)
class Undone:
    item: Item
    #: None when it had been taken back already.
    retracted: Event | None
    item_is_gone: bool = False


def last_changed(item: Item) -> Item:
    """The item, or the hidden twin that a later report went to."""
    twin = hidden_twin(item)
    return twin if twin and twin.changed_at > item.changed_at else item


def undo(viewer: Viewer, *, item: Item) -> Undone:
    with editing_as(viewer, item) as (viewer, item):
        latest = item.events.filter(kind__in=[*REPORTS, Kind.UNDONE]).order_by("-pk").first()
        if latest is None or latest.kind == Kind.UNDONE:
            return Undone(item, None)
        _require_own_and_recent(viewer, latest)
        if _is_all_there_is(latest):
            erase(item)
            return Undone(item, latest, item_is_gone=True)
        others = Event.unscoped.filter(item=item, kind__in=REPORTS, retraction=None).exclude(
            pk=latest.pk
        )
        Alias.unscoped.filter(taught_by=latest).delete()
        item.reported_by_others = others.filter(~Q(reporter=item.first_reporter_id)).exists()
        is_secret = item.is_hidden or latest.made_while_hidden
        event = new_event(viewer, item, Kind.UNDONE, retracts=latest, made_while_hidden=is_secret)
        append(event)
        return Undone(item, latest)


def _is_all_there_is(report: Event) -> bool:
    """Whether removing the item would take nothing but this report. More needs ``forget``."""
    item = report.item
    if not report.created_item or item.notes or item.chosen_category:
        return False
    for rows in rows_about(item):
        if rows.model is Event:
            rows = rows.exclude(pk=report.pk)
        if not issubclass(rows.model, LinkMemory | StoredReply) and rows.exists():
            return False
    return True


def _require_own_and_recent(viewer: Viewer, report: Event) -> None:
    if (report.link_id, report.reporter_id) != (viewer.link_id, viewer.speaker_id):
        raise Forbidden(
            "I can't undo that report. It came from another person or device. "
            "Tell me what's right instead."
        )
    if timezone.now() - report.recorded_at > UNDO_WINDOW:
        raise Forbidden(
            "It's too late to undo that. I can only go back 15 minutes. "
            "Tell me what's right instead."
        )
