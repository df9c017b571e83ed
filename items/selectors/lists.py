"""What is on loan, overdue or missing, and what has changed, each in a stable order."""

from datetime import datetime, timedelta

from django.db.models import F, OuterRef, Q, QuerySet, Subquery
from django.utils import timezone

from access.scope import ViewerValue
from access.viewer import Viewer
from items.models import Event, Item, OpenLoan
from items.replay import Kind
from items.rights import reader_of
from items.selectors.indexed import one_of, visible_where
from items.state import Status

SOON = timedelta(days=7)

#: Losses first, and mere moves last.
_CHANGE_RANKS = {
    Kind.MARKED_MISSING: 0,
    Kind.FOUND: 1,
    Kind.CHECKED_OUT: 2,
    Kind.CHECKED_IN: 3,
    Kind.MOVED: 4,
    Kind.PLACED: 4,
}


def loans(*, lent_by: str | None = None) -> QuerySet[OpenLoan]:
    """The soonest due first. A member has lent their own things, and those they handed over.

    A lent thing that goes missing is still owed.
    """
    rows = visible_where(OpenLoan, household=ViewerValue("household_id")).select_related("item")
    if lent_by:
        named = OpenLoan.named()
        theirs = Q(item__owner=lent_by) | (Q(lent_by=lent_by) & named)
        rows = rows.filter(theirs, is_borrowed=False).exclude(named, holder=lent_by)
    return rows.order_by(F("due_at").asc(nulls_last=True), "item__key", "item_id", "position")


def overdue_loans(*, lent_by: str | None = None) -> QuerySet[OpenLoan]:
    return loans(lent_by=lent_by).filter(due_at__lt=timezone.now())


def among(rows: QuerySet[OpenLoan]) -> Q:
    """For the items that these loans are of."""
    return Q(pk__in=rows.values("item"))


def items_of(rows: QuerySet[OpenLoan]) -> QuerySet[Item]:
    """Each item once, the soonest due first."""
    dated = OpenLoan.unscoped.filter(item=OuterRef("pk"), due_at__isnull=False)
    due = Subquery(dated.order_by("due_at").values("due_at")[:1])
    return visible_where(Item, among(rows)).order_by(due.asc(nulls_last=True), "key", "pk")


def on_loan(*, lent_by: str | None = None) -> QuerySet[Item]:
    return items_of(loans(lent_by=lent_by))


def overdue() -> QuerySet[Item]:
    return items_of(overdue_loans())


def expiring() -> QuerySet[Item]:
    """What has a use-by date, the soonest first."""
    items = visible_where(Item, household=ViewerValue("household_id"), use_by__isnull=False)
    return items.order_by("use_by", "key", "pk")


def expiring_soon() -> QuerySet[Item]:
    """What is worth a reminder, which includes what is past its date."""
    return expiring().filter(use_by__lte=timezone.localdate() + SOON)


def missing(*, owner_id: str | None = None) -> QuerySet[Item]:
    items = visible_where(Item, household=ViewerValue("household_id"), is_missing=True)
    return (items.filter(owner=owner_id) if owner_id else items).order_by(
        "-reported_at", "key", "pk"
    )


def changes(viewer: Viewer, *, since: datetime, of: Q) -> list[int]:
    """The id of each item's newest change, losses first. ``events_among`` fetches a page."""
    events = change_events(viewer, since)
    if of:
        events = events.filter(item__in=visible_where(Item, of, household=viewer.household_id))
    newest: dict[str, tuple[int, int]] = {}
    for item_id, pk, kind in events.order_by("-occurred_at", "-pk").values_list(
        "item", "pk", "kind"
    ):
        newest.setdefault(item_id, (_CHANGE_RANKS[Kind(kind)], pk))
    return [pk for _, pk in sorted(newest.values(), key=lambda change: change[0])]


def events_among(ids: list[int]) -> list[Event]:
    events = visible_where(Event, pk__in=ids).select_related("item")
    return sorted(events, key=lambda event: ids.index(event.pk))


def changed_item_ids(viewer: Viewer, *, since: datetime) -> set[str]:
    return set(change_events(viewer, since).values_list("item", flat=True))


def change_events(viewer: Viewer, since: datetime) -> QuerySet[Event]:
    return (
        visible_where(Event, household_id=viewer.household_id, occurred_at__gte=since)
        .filter(kind__in=_CHANGE_RANKS, retraction=None)
        # Saying where a thing is for the first time does not move it.
        .exclude(kind=Kind.PLACED, created_item=True)
        .exclude(item__status=Status.GONE)
    )


def has_status(viewer: Viewer, status: Status) -> Q:
    """The status column counts an assumed place, which this viewer may not be told of."""
    if status == Status.MISSING:
        return Q(is_missing=True)
    stored = Q(status=status)
    if status == Status.CHECKED_OUT:
        return stored | (among(loans()) & ~Q(status=Status.MISSING))
    if status not in (Status.IN_PLACE, Status.UNKNOWN):
        return stored
    candidates = Item.objects.filter(status=Status.IN_PLACE, open_status=Status.UNKNOWN)
    withheld = [
        item.pk
        for item in candidates
        if item.state.status_for(reader_of(viewer, item)) == Status.UNKNOWN
    ]
    if not withheld:
        return stored
    is_withheld = Q(pk__in=one_of(withheld))
    return stored | is_withheld if status == Status.UNKNOWN else stored & ~is_withheld
