"""Taking back a change that was just made."""

from dataclasses import dataclass, replace

from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from access.errors import Confirm, Forbidden
from access.viewer import Viewer
from access.writing import writing_as
from items.lookup.people import who_is_talking
from items.models import Alias, Event, Item, LastChange, Permission, Placement, StoredReply
from items.models.pending import LinkMemory
from items.replay import REPORTS, Kind
from items.rights import looks_after_owner
from items.selectors.indexed import items_among, visible_where
from items.selectors.items import hidden_twin
from items.services.calls import ChangeKind, remember_change
from items.services.forgetting import erase, rows_about
from items.services.history import append, editing_as, new_event
from items.services.photos import undo_renaming
from items.services.sharing import restore_access

UNDO_WINDOW = LastChange.LIFETIME

_REVERSIBLE = REPORTS | {Kind.ACCESS_CHANGED}
#: Neither is anything that its reporter asked for.
_NO_CHANGE = (Kind.UNDONE, Kind.DISPUTED)


@dataclass(frozen=True)
class Undone:
    item: Item
    #: None when it had been taken back already.
    retracted: Event | None
    item_is_gone: bool = False
    #: Whether who can find it was put back as well.
    restored_access: bool = False


class UndoEarlier(Confirm):
    def __init__(self, report: Event) -> None:
        super().__init__(_("That would take back an earlier report. Shall I go ahead?"))
        self.report = report


def last_change(viewer: Viewer) -> Event | LastChange | None:
    """This person's newest change on this device, if it is recent enough to take back."""
    events = _recent_events(viewer).exclude(kind__in=_NO_CHANGE).select_related("item")
    others = LastChange.objects.filter(LastChange.fresh()).order_by("-pk")
    if viewer.speaker:
        events, others = (
            events.filter(reporter=viewer.speaker),
            others.filter(speaker=viewer.speaker),
        )
    event, other = events.first(), others.first()
    is_other = other and (event is None or event.pk <= other.after_event)
    # On a shared speaker, whoever gave a name for the last change must give it to undo that.
    by = other.speaker_id if other and is_other else event and event.reporter_id
    if by and viewer.speaker is None:
        raise who_is_talking(viewer)
    return other if is_other else event


def last_changed(item: Item) -> Item:
    """The item, or the hidden twin that a later report went to."""
    twin = hidden_twin(item)
    return twin if twin and twin.changed_at > item.changed_at else item


def undo(viewer: Viewer, *, item: Item) -> Undone:
    """Take back the item's last change, and whatever else the same request did to it."""
    with editing_as(viewer, item) as (viewer, item):
        latest = latest_change(viewer, item)
        if looks_after_owner(viewer, item) and not (latest and _is_own_and_recent(viewer, latest)):
            latest = _report_to_overrule(viewer, item, latest)
        elif latest:
            _require_own_and_recent(viewer, latest)
        if latest is None:
            return Undone(item, None)
        if latest.kind not in _REVERSIBLE:
            raise Forbidden(_("I can't undo its last change, so nothing changed. Use the console."))
        batch = item.events.filter(batch=latest.batch, retraction=None).order_by("-pk")
        changes = batch if latest.batch else [latest]
        [undone] = _one_for_each_item([_take_back(viewer, change) for change in changes])
        remember_change(viewer, ChangeKind.UNDONE)
        return undone


def undo_batch(viewer: Viewer) -> list[Undone]:
    """Take back what is left of this person's last request about several things, on this device."""
    with writing_as(viewer) as viewer:
        if not _recent_batches(viewer).exists():
            raise Forbidden(
                _(
                    "I can only undo your own changes to several things, for 15 minutes. "
                    "Tell me what's right instead."
                )
            )
        reports = last_batch(viewer)
        items = items_among({report.item_id for report in reports}).in_bulk()
        for report in reports:
            # One instance for each item, which may have had two of these reports.
            report.item = items[report.item_id]
        remember_change(viewer, ChangeKind.UNDONE)
        return _one_for_each_item([_take_back(viewer, report) for report in reports])[::-1]


def last_batch(viewer: Viewer) -> QuerySet[Event]:
    """The reports that ``undo_batch`` would take back, newest first."""
    own = _recent_batches(viewer)
    return own.filter(batch=own.values("batch")[:1], retraction=None)


def _recent_batches(viewer: Viewer) -> QuerySet[Event]:
    return _recent_events(viewer).filter(reporter=viewer.speaker_id).exclude(batch="")


def _recent_events(viewer: Viewer) -> QuerySet[Event]:
    own = visible_where(
        Event,
        household_id=viewer.household_id,
        recorded_at__gte=timezone.now() - UNDO_WINDOW,
        link=viewer.link_id,
    )
    return own.order_by("-pk")


def latest_change(viewer: Viewer, item: Item) -> Event | None:
    """The last report, or a later change of this person's; None if it has been taken back."""
    changes = item.events.filter(Q(kind__in=REPORTS) | Q(reporter=viewer.speaker_id))
    latest = changes.exclude(kind__in=_NO_CHANGE).order_by("-pk").first()
    is_standing = latest and not Event.unscoped.filter(retracts=latest).exists()
    return latest if is_standing else None


def _report_to_overrule(viewer: Viewer, item: Item, latest: Event | None) -> Event | None:
    """A caregiver may go further back, but is asked first: a second undo may be only a repeat."""
    if latest and latest.kind in REPORTS:
        return latest
    earlier = item.events.filter(kind__in=REPORTS, retraction=None).order_by("-pk").first()
    if earlier:
        viewer.agrees(UndoEarlier(earlier), earlier.public_id)
    return earlier


def retract(viewer: Viewer, report: Event) -> None:
    """For a caller that holds the lock and has checked the right."""
    item = report.item
    if report.other_name:
        Alias.unscoped.filter(taught_by=report).delete()
    # Taking back somebody else's report must not leave the first reporter alone with the item.
    if item.reported_by_others and report.reporter_id == viewer.speaker_id:
        standing = Event.unscoped.filter(item=item, kind__in=REPORTS, retraction=None)
        others = standing.exclude(pk=report.pk).filter(~Q(reporter=item.first_reporter_id))
        item.reported_by_others = others.exists()
    is_secret = item.is_hidden or report.made_while_hidden
    append(new_event(viewer, item, Kind.UNDONE, retracts=report, made_while_hidden=is_secret))


def _one_for_each_item(undone: list[Undone]) -> list[Undone]:
    """An item that its request also hid is spoken of by its report, which came last."""
    by_item: dict[str, Undone] = {}
    for one in undone:
        first = by_item.get(one.item.pk, one)
        restored = first.restored_access or one.restored_access
        by_item[one.item.pk] = replace(first, restored_access=restored)
    return list(by_item.values())


def _take_back(viewer: Viewer, report: Event) -> Undone:
    if report.kind == Kind.ACCESS_CHANGED:
        restore_access(viewer, report)
        return Undone(report.item, report, restored_access=True)
    if undo_removes_item(report):
        erase(report.item)
        return Undone(report.item, report, item_is_gone=True)
    retract(viewer, report)
    if report.batch and viewer.household.has_had_photos:
        undo_renaming(viewer, report.batch)
    return Undone(report.item, report)


def undo_removes_item(report: Event) -> bool:
    """Whether removing the item would take nothing but this report. More needs ``forget``."""
    item = report.item
    if not report.created_item or item.notes or item.chosen_category:
        return False
    for rows in rows_about(item):
        if rows.model is Event:
            rows = rows.exclude(pk=report.pk)
        is_derived = issubclass(rows.model, LinkMemory | StoredReply | Permission | Placement)
        if not is_derived and rows.exists():
            return False
    return True


def _is_own_and_recent(viewer: Viewer, report: Event) -> bool:
    is_own = (report.link_id, report.reporter_id) == (viewer.link_id, viewer.speaker_id)
    return is_own and timezone.now() - report.recorded_at <= UNDO_WINDOW


def _require_own_and_recent(viewer: Viewer, report: Event) -> None:
    if (report.link_id, report.reporter_id) != (viewer.link_id, viewer.speaker_id):
        raise Forbidden(
            _(
                "I can't undo that. It came from another person or device. "
                "Tell me what's right instead."
            )
        )
    if timezone.now() - report.recorded_at > UNDO_WINDOW:
        raise Forbidden(
            _(
                "It's too late to undo that. I can only go back 15 minutes. "
                "Tell me what's right instead."
            )
        )
