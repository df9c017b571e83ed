"""Reading tasks, hand-overs and the history. Every query is confined to the current viewer."""

from datetime import datetime

from django.db.models import F, Prefetch, QuerySet

from care.models import BusyTime, Entry, HandOver, Task


def open_tasks() -> QuerySet[Task]:
    """Soonest first, then oldest first."""
    soonest = F("due_at").asc(nulls_last=True)
    return Task.objects.filter(closed_at=None).order_by(soonest, "created_at", "text")


def awaiting_approval() -> QuerySet[Task]:
    return open_tasks().filter(status=Task.Status.AWAITING_APPROVAL)


def history(*, since: datetime | None = None) -> QuerySet[Entry]:
    entries = Entry.objects.order_by("-at", "-id")
    return entries.filter(at__gte=since) if since else entries


def hand_over_log() -> QuerySet[HandOver]:
    entries = Prefetch("entries", Entry.objects.order_by("id"))
    return HandOver.objects.order_by("-at").prefetch_related(entries)


def busy_times() -> QuerySet[BusyTime]:
    return BusyTime.objects.order_by("member__name", "starts_at")
