"""Reading tasks, purchases, hand-overs and the history, as the current viewer."""

from collections.abc import Collection
from datetime import datetime, timedelta
from decimal import Decimal
from zoneinfo import ZoneInfo

from django.db.models import F, Prefetch, QuerySet
from django.utils import timezone

from access.models import Household, Member
from care.language.words import bases_of, mentions, thing_words
from care.models import AvoidedThing, BusyTime, Ceiling, Entry, HandOver, Task
from care.schedule import end_of_day
from items.language import active_code, active_language

_LATELY = timedelta(days=1)
_MOST_LATELY_CLOSED = 200


def open_tasks() -> QuerySet[Task]:
    """Urgent ones first, then soonest first, then oldest first."""
    soonest = F("due_at").asc(nulls_last=True)
    return Task.objects.filter(closed_at=None).order_by(
        "-is_urgent", soonest, "created_at", "text", "pk"
    )


def lately_closed(kinds: Collection[str], *, within: timedelta = _LATELY) -> list[Task]:
    """The last to close first."""
    closed = Task.objects.filter(closed_at__gte=timezone.now() - within, kind__in=kinds)
    closed = closed.exclude(is_withdrawn=True)
    return list(closed.order_by("-closed_at", "text")[:_MOST_LATELY_CLOSED])


def awaiting_approval() -> QuerySet[Task]:
    return open_tasks().filter(status=Task.Status.AWAITING_APPROVAL)


def is_early_repeat(task: Task, zone: ZoneInfo) -> bool:
    """Whether this is a later day's turn of a chore that has already been done today."""
    tonight = end_of_day(timezone.now(), zone)
    if not (task.repeats and task.due_at and task.due_at > tonight):
        return False
    follows_one_done = task.follows is not None and task.follows.status == Task.Status.DONE
    return follows_one_done and end_of_day(task.created_at, zone) == tonight


def history(*, since: datetime | None = None) -> QuerySet[Entry]:
    entries = Entry.objects.order_by("-at", "-id")
    return entries.filter(at__gte=since) if since else entries


def entries_not_undone(task: Task) -> list[Entry]:
    """All of a task's history that was not undone, the oldest first. Never show it."""
    standing: list[Entry] = []
    for entry in Entry.unscoped.filter(task=task).order_by("id"):
        standing = standing[:-1] if entry.kind == Entry.Kind.UNDONE else [*standing, entry]
    return standing


def hand_over_log() -> QuerySet[HandOver]:
    entries = Prefetch("entries", Entry.objects.order_by("id"))
    return HandOver.objects.order_by("-at").prefetch_related(entries)


def has_taken_over(receiver: Member, *, giver: Member, until: datetime) -> bool:
    running = HandOver.objects.filter(until__gte=until)
    return running.filter(giver=giver, receiver=receiver).exists()


def busy_times() -> QuerySet[BusyTime]:
    return BusyTime.objects.order_by("member__name", "starts_at")


def ceiling() -> Decimal:
    chosen = Ceiling.objects.first()
    return chosen.amount if chosen else Ceiling.DEFAULT


def avoid_list() -> QuerySet[AvoidedThing]:
    return AvoidedThing.objects.order_by("name")


def avoided_in(text: str) -> AvoidedThing | None:
    return next((thing for thing in avoid_list() if mentions(text, thing.name)), None)


def needs_approval(price: Decimal | None, household: Household) -> bool:
    """The avoid list knows only common things in every language, so a person checks the rest."""
    is_unchecked = active_code() != household.language and avoid_list().exists()
    return price is None or price > ceiling() or is_unchecked


def already_listed(what: str) -> Task | None:
    """The open purchase of this very thing."""
    words = thing_words(what)
    return next((one for one in _open_purchases() if thing_words(one.text) == words), None)


def listed_like(what: str) -> Task | None:
    """An open purchase that may be the same: "dishwasher tablets", for "tablets"."""
    words = thing_words(what)
    alike = (p for p in _open_purchases() if words <= (o := thing_words(p.text)) or o <= words)
    return next(alike, None)


def unchecked_problems_like(what: str) -> list[Task]:
    """The problems that this purchase may be meant to solve, and that nobody has verified."""
    unchecked = open_tasks().filter(status__in=[Task.Status.REPORTED, Task.Status.DISPUTED])
    words = {word for word in thing_words(what) if len(word) > 2 and not word.isdigit()}
    return [problem for problem in unchecked if words & thing_words(problem.text)]


def problems_like(text: str) -> list[Task]:
    """The open problems that may be this one, the likeliest first."""
    words = thing_words(text) - bases_of(active_language().care.FAULTS) or thing_words(text)
    problems = open_tasks().filter(kind=Task.Kind.PROBLEM)
    shared = {problem: len(words & thing_words(problem.text)) for problem in problems}
    return sorted(filter(shared.__getitem__, shared), key=shared.__getitem__, reverse=True)


def _open_purchases() -> QuerySet[Task]:
    return open_tasks().filter(kind=Task.Kind.PURCHASE)
