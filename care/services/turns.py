"""A repeating chore is one task for each turn. Closing a turn brings the next."""

from dataclasses import replace
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from django.utils import timezone, translation

from access.viewer import Viewer
from care import reasons
from care.models import Entry, Task
from care.recurrence import Recurrence, week_of
from care.schedule import end_of_day
from care.services.history import save_task
from items.language import speaking
from items.moments import Moment, Precision


def start_series(task: Task, rule: Recurrence, zone: ZoneInfo) -> None:
    """Makes an unsaved task the first turn that the rule allows, from its due time or today."""
    start = task.due or Moment(end_of_day(timezone.now(), zone), Precision.DAY)
    if rule.repeats == "monthly" and rule.weekdays and not rule.week_of_month:
        first = replace(rule, repeats="weekly").first_turn(start.at, zone)
        rule = replace(rule, week_of_month=week_of(first, zone))
    task.recurrence = rule
    at = rule.first_turn(start.at, zone)
    task.due, task.repeats_from = replace(start, at=at), rule.anchor(at, zone)


def move(task: Task, due: Moment, zone: ZoneInfo, *, alone: bool) -> None:
    """The later turns follow, unless this one moves alone."""
    scheduled = task.moved_from or task.due_at
    task.due = due
    if not (task.recurrence and scheduled):
        return
    if alone:
        task.moved_from = scheduled
    else:
        task.recurrence = task.recurrence.moved(scheduled, due.at, zone)
        task.repeats_from, task.moved_from = due.at, None


def add_next_turn(viewer: Viewer, closed: Task) -> Task:
    rule, zone = closed.recurrence, viewer.household.zone
    assert rule
    assert closed.due
    assert closed.repeats_from
    after = max(timezone.now(), closed.due.at, closed.moved_from or closed.due.at)
    is_whole_day = _is_whole_day(closed.repeats_from, zone)
    if is_whole_day or closed.due.precision == Precision.DAY:
        after = end_of_day(after, zone)
    at = rule.next_turn(closed.repeats_from, after, zone)
    turn = Task(
        household=viewer.household,
        kind=Task.Kind.CHORE,
        status=Task.Status.OPEN,
        text=closed.text,
        author_id=closed.author_id,
        reporter=viewer.speaker,
        created_by=viewer.account,
        follows=closed,
        repeats_from=closed.repeats_from,
        **_whose_turn(viewer, closed, at),
    )
    turn.recurrence, turn.audience = rule, closed.audience
    turn.due = Moment(at, Precision.DAY if is_whole_day else Precision.MINUTE)
    with translation.override("en"), speaking("en"):
        why = reasons.REPEATS % {"rule": rule}
    save_task(viewer, turn, Entry.Kind.CAME_BACK, why=why)
    return turn


def open_next_turns(task: Task) -> list[Task]:
    """Unscoped, since the next turn may have gone to somebody else."""
    return list(Task.unscoped.filter(follows=task, closed_at=None)) if task.repeats else []


def withdraw_next_turns(viewer: Viewer, reopened: Task) -> None:
    for turn in open_next_turns(reopened):
        turn.status, turn.closed_at, turn.is_withdrawn = Task.Status.CANCELLED, timezone.now(), True
        save_task(viewer, turn, Entry.Kind.WITHDRAWN)


def _is_whole_day(anchor: datetime, zone: ZoneInfo) -> bool:
    """Told from the series' first turn, since this one may have been given an hour of its own."""
    return anchor == end_of_day(anchor, zone)


def _whose_turn(viewer: Viewer, done: Task, at: datetime) -> dict[str, Any]:
    """A hand-over is for a time. Later turns go back, unless their giver has left."""
    giver = viewer.roster.by_id.get(done.returns_to_id or "")
    if giver and giver.is_active and done.returns_after and at > done.returns_after:
        return {"assignee": giver}
    return {
        "assignee_id": done.assignee_id,
        "returns_to": giver,
        "returns_after": done.returns_after,
    }
