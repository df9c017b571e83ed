"""What changed for one viewer: the care history, notes, and news of things, in one list."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db.models import Q, QuerySet

from access.viewer import Viewer
from care.models import Entry, Note
from care.selectors.shifts import hand_overs_to
from care.selectors.tasks import history, open_tasks
from items.models import Event
from items.replay import Kind
from items.selectors import lists
from lostmode.models import Search
from lostmode.selectors import may_be_told

Happening = Entry | Note | Event | Search

#: A thing that was only put somewhere is no news to a carer.
_NEWS_OF_THINGS = (Kind.FOUND, Kind.CHECKED_OUT, Kind.CHECKED_IN)


@dataclass(frozen=True)
class Changes:
    count: int
    first: list[Happening]


def changes_for(viewer: Viewer, since: datetime, *, most: int) -> Changes:
    """What is urgent or was just handed to them, then losses, then all else: each newest first."""
    entries, is_urgent = history(since=since), Q(task__in=open_tasks().filter(is_urgent=True))
    just_received = Q(hand_over__in=hand_overs_to(viewer.speaker_id)[:1])
    events = lists.change_events(viewer, since).select_related("item")
    searches = Search.objects.filter(may_be_told(viewer), started_at__gte=since)
    searches = searches.select_related("item")
    failed = Q(status=Search.Status.EXHAUSTED)
    parts: list[list[tuple[QuerySet[Any], str]]] = [
        [(entries.filter(is_urgent), "at")],
        [(entries.filter(just_received).exclude(is_urgent), "at")],
        [
            (events.filter(kind=Kind.MARKED_MISSING), "occurred_at"),
            (searches.filter(failed), "started_at"),
        ],
        [
            (entries.exclude(is_urgent | just_received), "at"),
            (Note.objects.filter(created_at__gte=since), "created_at"),
            (events.filter(kind__in=_NEWS_OF_THINGS), "occurred_at"),
            (searches.exclude(failed), "started_at"),
        ],
    ]
    count, first = 0, []
    for part in parts:
        timed: list[tuple[datetime, Happening]] = []
        for rows, field in part:
            newest = list(rows.order_by(f"-{field}", "-pk")[:most])
            count += len(newest) if len(newest) < most else rows.count()
            timed += [(getattr(row, field), row) for row in newest]
        first += [row for _, row in sorted(timed, key=lambda pair: pair[0], reverse=True)]
    return Changes(count, first[:most])
