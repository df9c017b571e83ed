"""What is open for one viewer. Items are read as they are now, and never copied."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from enum import IntEnum, auto
from typing import Any

from django.db.models import Case, Count, Q, QuerySet, When, Window
from django.utils import timezone

from access.viewer import Viewer
from care.models import Entry, HandOver, Message, Task, Thread, UnheardAnswer
from care.schedule import end_of_day
from care.selectors.questions import listener_ids, waiting_threads
from care.selectors.tasks import awaiting_approval, history, open_tasks
from items.models import Item
from items.state import Status

MOST_URGENT = 3
_MOST_CHANGES = 20
_RECENT_HAND_OVERS = 10


class Urgency(IntEnum):
    """The most urgent first."""

    DUE_TODAY = auto()
    APPROVAL = auto()
    REPLY = auto()
    MISSING_ITEM = auto()
    QUESTION = auto()
    OVERDUE_LOAN = auto()
    PROBLEM_OR_PURCHASE = auto()
    LATER = auto()


@dataclass(frozen=True)
class Loop:
    urgency: Urgency
    subject: Task | Item | Thread | UnheardAnswer


@dataclass(frozen=True)
class Briefing:
    count: int
    most_urgent: list[Loop]
    #: Hand-overs to this viewer that still run, or that no briefing has followed yet.
    hand_overs: list[HandOver]
    #: What their givers still have on loan: the first few, and how many in all.
    still_held: list[Item]
    held_count: int
    #: The first question to answer, even if it is not listed.
    first_thread_id: str | None
    #: What each listed thread began with, by its id: a follow-up means little without it.
    openings: dict[str, str]


def briefing_for(viewer: Viewer) -> Briefing:
    now = timezone.now()
    people = _answerable_for(viewer)
    groups: dict[Urgency, list[Any]] = {
        Urgency.APPROVAL: _approvals() if viewer.is_caregiver else [],
        Urgency.REPLY: unheard_answers(listener_ids(viewer)),
        Urgency.MISSING_ITEM: _missing_items(),
        Urgency.QUESTION: _questions(viewer.speaker_id or ""),
        Urgency.OVERDUE_LOAN: _loans_due_before(now),
        Urgency.PROBLEM_OR_PURCHASE: _problems_and_purchases(_statuses_listed(viewer)),
        Urgency.LATER: _chores(people),
    }
    tonight = end_of_day(now, viewer.household.zone)
    loops = [
        Loop(Urgency.DUE_TODAY if _is_due(row, tonight) else urgency, row)
        for urgency, rows in groups.items()
        for row in rows
    ]
    loops.sort(key=_order)
    received = list(_hand_overs_to(viewer.speaker_id)) if viewer.speaker_id else []
    hand_overs = [one for one in received if one.until >= now or not one.is_briefed]
    held = _held_by({one.giver_id for one in hand_overs}) if hand_overs else []
    count = sum(map(total_of, groups.values()))
    thread_id = next((thread.pk for thread in groups[Urgency.QUESTION]), None)
    listed = loops[:MOST_URGENT]
    thread_ids = [loop.subject.pk for loop in listed if isinstance(loop.subject, Thread)]
    openings = dict(_openings(thread_ids)) if thread_ids else {}
    return Briefing(count, listed, hand_overs, held, total_of(held), thread_id, openings)


def changes_since(since: datetime) -> tuple[list[Entry], int]:
    """The newest entries of the history, and how many there are in all."""
    newest = list(history(since=since)[:_MOST_CHANGES])
    is_all = len(newest) < _MOST_CHANGES
    return newest, len(newest) if is_all else history(since=since).count()


def total_of(first_few: list[Any]) -> int:
    return first_few[0].total if first_few else 0


def _answerable_for(viewer: Viewer) -> list[str]:
    """Whose chores to list. Those of somebody who has left are everybody's."""
    return [
        member.pk
        for member in viewer.roster.people
        if viewer.speaker in (member, None) or not member.is_active
    ]


def _statuses_listed(viewer: Viewer) -> list[str]:
    # A caregiver hears of a waiting purchase as an approval instead.
    apart = Task.Status.AWAITING_APPROVAL if viewer.is_caregiver else None
    return [status for status in Task.Status.values if status != apart]


def _is_due(row: object, by: datetime) -> bool:
    return isinstance(row, Task) and row.due_at is not None and row.due_at <= by


def _order(loop: Loop) -> tuple[Urgency, float]:
    due_at = loop.subject.due_at if isinstance(loop.subject, Task) else None
    return loop.urgency, due_at.timestamp() if due_at else float("inf")


def _first_few(rows: QuerySet[Any]) -> list[Any]:
    """Each row also carries the ``total`` of them all, which saves a query."""
    counted: QuerySet[Any] = rows.annotate(total=Window(Count("*")))
    return list(counted[:MOST_URGENT])


def _chores(assignee_ids: Collection[str]) -> list[Task]:
    theirs = Q(assignee=None) | Q(assignee__in=assignee_ids)
    return _first_few(open_tasks().filter(theirs, kind=Task.Kind.CHORE))


def _problems_and_purchases(statuses: Collection[str]) -> list[Task]:
    return _first_few(open_tasks().exclude(kind=Task.Kind.CHORE).filter(status__in=statuses))


def _approvals() -> list[Task]:
    return _first_few(awaiting_approval())


def _questions(listener_id: str) -> list[Thread]:
    """Other people's first, since those are the ones that the listener can answer."""
    is_own = Case(When(asker=listener_id, then=True), default=False)
    return _first_few(waiting_threads().order_by(is_own, "asked_at", "question"))


def _openings(thread_ids: Collection[str]) -> QuerySet[Message, tuple[str, str]]:
    return Message.objects.filter(thread__in=thread_ids, position=0).values_list("thread", "text")


def unheard_answers(member_ids: Collection[str]) -> list[UnheardAnswer]:
    """The oldest few."""
    unheard = UnheardAnswer.objects.filter(member__in=member_ids)
    oldest_first = unheard.order_by("answer__at", "answer__position")
    return _first_few(oldest_first.select_related("answer", "question"))


def _items(status: Status) -> QuerySet[Item]:
    return Item.objects.filter(status=status.value)


def _missing_items() -> list[Item]:
    return _first_few(_items(Status.MISSING).only("name", "owner").order_by("-reported_at", "key"))


def _loans_due_before(now: datetime) -> list[Item]:
    overdue = _items(Status.CHECKED_OUT).filter(due_at__lt=now)
    return _first_few(overdue.only("name", "owner", "state_json").order_by("due_at", "key"))


def _held_by(member_ids: Collection[str]) -> list[Item]:
    held = _items(Status.CHECKED_OUT).filter(holder__in=member_ids)
    return _first_few(held.only("name", "owner", "holder").order_by("-reported_at", "key"))


def _hand_overs_to(member_id: str) -> QuerySet[HandOver]:
    return HandOver.objects.filter(receiver=member_id).order_by("-at")[:_RECENT_HAND_OVERS]
