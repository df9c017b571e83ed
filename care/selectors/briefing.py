"""What is open for one viewer, and what has changed. Items are read as they are now."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from enum import IntEnum, auto
from operator import attrgetter
from typing import Any

from django.db.models import Case, Count, F, Q, QuerySet, When, Window
from django.utils import timezone

from access.viewer import Viewer
from care.models import Entry, HandOver, Message, Note, Task, Thread, UnheardAnswer
from care.schedule import end_of_day
from care.selectors.handovers import hand_overs_to, held_by
from care.selectors.questions import listener_ids, to_answer, waiting_threads
from care.selectors.suggestions import Suggestion, own_suggestions
from care.selectors.tasks import history, open_tasks
from items.models import Event, Item
from items.replay import Kind
from items.selectors import lists
from lostmode.models import Search
from lostmode.selectors import may_be_told

MOST_URGENT = 3


class Urgency(IntEnum):
    """The most urgent first."""

    URGENT = 0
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
    subject: Task | Item | Thread | UnheardAnswer | Suggestion


@dataclass(frozen=True)
class Briefing:
    count: int
    most_urgent: list[Loop]
    #: Hand-overs to this viewer that still run, or that they have yet to hear to the end.
    hand_overs: list[HandOver]
    #: What their givers still have on loan: the first few, and how many in all.
    still_held: list[Item]
    held_count: int
    #: The question that an answer must be for, even if it is not listed. None if there are several.
    first_thread_id: str | None
    #: What each listed thread began with, by its id: a follow-up means little without it.
    openings: dict[str, str]


def briefing_for(viewer: Viewer, *, most: int = MOST_URGENT) -> Briefing:
    """``most`` is how many loops to list. A longer list begins as a shorter one does."""
    tonight = end_of_day(timezone.now(), viewer.household.zone)
    groups: dict[Urgency, list[Any]] = {
        Urgency.REPLY: unheard_answers(viewer, most=most),
        Urgency.MISSING_ITEM: _first_with_total(lists.missing(), most),
        Urgency.QUESTION: _first_with_total(_questions(viewer.speaker_id or ""), max(most, 2)),
        Urgency.OVERDUE_LOAN: _first_with_total(lists.overdue(), most),
    }
    hand_overs = hand_overs_to(viewer.speaker_id)
    tasks = _first_with_total(_tasks(viewer, tonight, hand_overs), most)
    loops = [Loop(Urgency(task.urgency), task) for task in tasks]
    loops += [Loop(urgency, row) for urgency, rows in groups.items() for row in rows]
    suggested = [one for one in own_suggestions(viewer, is_heard=False) if one.answer.text]
    loops += [Loop(Urgency.REPLY, one) for one in suggested]
    listed = sorted(loops, key=attrgetter("urgency"))[:most]
    count = sum(map(total_of, [tasks, *groups.values()])) + len(suggested)
    held = _first_with_total(held_by(*hand_overs), MOST_URGENT) if hand_overs else []
    thread_ids = [loop.subject.pk for loop in listed if isinstance(loop.subject, Thread)]
    openings = dict(_openings(thread_ids)) if thread_ids else {}
    answerable = to_answer(viewer, groups[Urgency.QUESTION])
    thread_id = answerable[0].pk if len(answerable) == 1 else None
    return Briefing(count, listed, hand_overs, held, total_of(held), thread_id, openings)


def unheard_answers(viewer: Viewer, *, most: int = MOST_URGENT) -> list[UnheardAnswer]:
    """The oldest few."""
    is_new = Q(was_claimed=False) | Q(member=viewer.listener_id or "")
    is_new &= Q(member__in=listener_ids(viewer))
    # There are usually none, and the scoped query is slow to compile.
    if not UnheardAnswer.unscoped.filter(is_new).exists():
        return []
    unheard = UnheardAnswer.objects.filter(is_new)
    oldest_first = unheard.order_by("answer__at", "answer__position", "pk")
    return _first_with_total(oldest_first.select_related("answer", "question"), most)


def total_of(first_few: list[Any]) -> int:
    return first_few[0].total if first_few else 0


def _first_with_total(rows: QuerySet[Any], most: int) -> list[Any]:
    """Each row also carries the ``total`` of them all, which saves a query."""
    counted: QuerySet[Any] = rows.annotate(total=Window(Count("*")))
    return list(counted[:most])


def _tasks(viewer: Viewer, tonight: datetime, hand_overs: list[HandOver]) -> QuerySet[Any]:
    """Other people's chores only if urgent, due in the viewer's shift, or their person has left."""
    people = [m for m in viewer.roster.people if viewer.speaker in (m, None) or not m.is_active]
    is_chore = Q(kind=Task.Kind.CHORE)
    to_approve = When(status=Task.Status.AWAITING_APPROVAL, then=Urgency.APPROVAL.value)
    urgency = Case(
        When(is_urgent=True, then=Urgency.URGENT.value),
        When(due_at__lte=tonight, then=Urgency.DUE_TODAY.value),
        *[to_approve] * viewer.is_caregiver,
        When(is_chore, then=Urgency.LATER.value),
        default=Urgency.PROBLEM_OR_PURCHASE.value,
    )
    tasks = open_tasks()
    is_theirs = ~is_chore | Q(is_urgent=True) | Q(assignee=None) | Q(assignee__in=people)
    for shift in (one for one in hand_overs if one.until >= timezone.now()):
        is_theirs |= Q(due_at__lte=shift.until)
    theirs = tasks.filter(is_theirs)
    return theirs.annotate(urgency=urgency).order_by("urgency", *tasks.query.order_by)


def _questions(listener_id: str) -> QuerySet[Thread]:
    """Other people's first, since those are the ones that the listener can answer."""
    is_own = Case(When(asker=listener_id, then=True), default=False)
    return waiting_threads().order_by(is_own, "asked_at", "question", "pk")


def _openings(thread_ids: Collection[str]) -> QuerySet[Message, tuple[str, str]]:
    return Message.objects.filter(thread__in=thread_ids, position=0).values_list("thread", "text")


Happening = Entry | Note | Event | Search

#: A thing that was only put somewhere is no news to a carer.
_NEWS_OF_THINGS = (Kind.MARKED_MISSING, Kind.FOUND, Kind.CHECKED_OUT, Kind.CHECKED_IN)


class Rank(IntEnum):
    URGENT = auto()
    JUST_HANDED_OVER = auto()
    LOSS = auto()
    OTHER = auto()


@dataclass(frozen=True)
class Changes:
    count: int
    first: list[Happening]


def changes_for(viewer: Viewer, since: datetime, *, most: int) -> Changes:
    """In order of rank, and then from the newest."""
    events = lists.change_events(viewer, since).filter(kind__in=_NEWS_OF_THINGS)
    searches = Search.objects.filter(may_be_told(viewer), started_at__gte=since, item__isnull=False)
    entry_ranks = {
        Rank.URGENT: Q(task__is_urgent=True, task__closed_at=None),
        Rank.JUST_HANDED_OVER: Q(hand_over__in=hand_overs_to(viewer.speaker_id)[:1]),
    }
    sources: list[tuple[QuerySet[Any], str, dict[Rank, Q]]] = [
        (history(since=since), "at", entry_ranks),
        (Note.objects.filter(created_at__gte=since), "created_at", {}),
        (events.select_related("item"), "occurred_at", {Rank.LOSS: Q(kind=Kind.MARKED_MISSING)}),
        (
            searches.select_related("item"),
            "started_at",
            {Rank.LOSS: Q(status=Search.Status.EXHAUSTED)},
        ),
    ]
    count, found = 0, []
    for rows, time, ranks in sources:
        rank = Case(*(When(q, then=r.value) for r, q in ranks.items()), default=Rank.OTHER.value)
        ranked = rows.annotate(rank=rank, happened=F(time)).order_by("rank", f"-{time}", "-pk")
        first = list(ranked[:most])
        count += len(first) if len(first) < most else rows.count()
        found += first
    found.sort(key=lambda row: (row.rank, -row.happened.timestamp()))
    return Changes(count, found[:most])
