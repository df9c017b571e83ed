"""What care adds to Home, Settings, Export, the digest and the calendar."""

from collections.abc import Callable, Iterator
from datetime import datetime, timedelta
from typing import Any

from django.db.models import Q, QuerySet
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from access.console.site import Section
from access.updates.parts import MOST_LINES, DueDate, Topic
from access.viewer import Viewer
from care import is_on
from care.models import Task, Thread, UnheardAnswer
from care.schedule import end_of_day
from care.selectors.audiences import writings_to_narrow
from care.selectors.briefing import briefing_for
from care.selectors.handovers import hand_overs_to
from care.selectors.questions import waiting_threads
from care.selectors.suggestions import Suggestion
from care.selectors.tasks import avoid_list, awaiting_approval, ceiling, open_tasks
from care.wording import written
from items.console.timeline import Line
from items.console.views.home import MOST_ITEMS, lines_section
from items.moments import Precision
from items.wording.text import clauses
from items.wording.written import time_words

#: So that last night's hand-over is still there in the morning.
_HAND_OVER_SHOWN_AFTER = timedelta(days=1)


def hand_overs(viewer: Viewer) -> Section | None:
    recent = timezone.now() - _HAND_OVER_SHOWN_AFTER
    received = [one for one in hand_overs_to(viewer.member_id) if one.until >= recent]
    lines = [written.hand_over_line(viewer, one) for one in received]
    return lines_section(_("Handed over to you"), lines, urgent=True)


def earlier_records(viewer: Viewer) -> Section | None:
    if not viewer.is_caregiver or not any(r.exists() for r in writings_to_narrow(viewer.roster)):
        return None
    names = ", ".join(one.name for one in viewer.roster.cared_for)
    return Section("console/care/earlier.html", {"names": names}, needs_attention=True)


def approvals(viewer: Viewer) -> Section | None:
    if not viewer.is_caregiver:
        return None
    waiting = awaiting_approval()
    return _loops(viewer, _("To approve"), "approvals", waiting, written.task_line, urgent=Q())


def questions(viewer: Viewer) -> Section | None:
    from_others = ~Q(asker=viewer.member)
    return _loops(
        viewer,
        _("Questions"),
        "threads",
        waiting_threads(),
        written.thread_line,
        urgent=from_others,
    )


def tasks(viewer: Viewer) -> Section | None:
    rows = open_tasks()
    if viewer.is_caregiver:
        rows = rows.exclude(status=Task.Status.AWAITING_APPROVAL)
    tonight = end_of_day(timezone.now(), viewer.household.zone)
    pressing = Q(is_urgent=True) | Q(due_at__lte=tonight) | Q(status=Task.Status.REPORTED)
    return _loops(viewer, _("Open tasks"), "tasks", rows, written.task_line, urgent=pressing)


def spending(viewer: Viewer) -> Section:
    return Section("console/care/settings.html", {"ceiling": ceiling(), "avoided": avoid_list()})


def export(viewer: Viewer) -> Section:
    return Section("console/care/export.html")


def _loops(
    viewer: Viewer,
    heading: str,
    page: str,
    rows: QuerySet[Any],
    line: Callable[[Viewer, Any], Line],
    *,
    urgent: Q,
) -> Section | None:
    """The first few rows. It needs attention if any row at all is ``urgent``."""
    lines = [line(viewer, row) for row in rows[:MOST_ITEMS]]
    if not lines:
        return None
    more = {"count": rows.count(), "url": reverse(f"console:{page}")}
    return lines_section(heading, lines, urgent=rows.filter(urgent).exists(), **more)


# Enough that a household's missing and overdue items, which have their own topics, leave room.
_MOST_LOOPS = 500


def waiting(viewer: Viewer, since: datetime, until: datetime) -> Topic | None:
    if not is_on():
        return None
    loops = briefing_for(viewer, most=_MOST_LOOPS).most_urgent
    lines = [line for loop in loops if (line := _line(viewer, loop.subject))]
    return Topic(_("Waiting for you"), lines[:MOST_LINES], len(lines))


def due_dates(viewer: Viewer) -> Iterator[DueDate]:
    """A chore that repeats is shown on its next turn."""
    if not is_on():
        return
    for task in open_tasks().filter(Q(assignee=None) | Q(assignee=viewer.account)):
        if due := task.due:
            path = reverse("console:task", args=[task.pk])
            yield DueDate(task.pk, task.text, due.at, due.precision == Precision.DAY, path)


def _line(viewer: Viewer, subject: object) -> str:
    match subject:
        case Task(status=Task.Status.AWAITING_APPROVAL):
            return _("To approve: %(task)s") % {"task": subject.text} if viewer.is_caregiver else ""
        case Task():
            label = _("Urgent") if subject.is_urgent else subject.get_kind_display()
            due = _("due %(due)s") % {"due": time_words(subject.due)} if subject.due else ""
            return f"{label}: {clauses(subject.text, due)}"
        case Thread() if subject.asker_id != viewer.account_id:
            return _("A question: %(words)s") % {"words": subject.question}
        case UnheardAnswer():
            return _("An answer to: %(words)s") % {"words": subject.question.text}
        case Suggestion(answer=answer):
            return _("The language model’s answer to: %(words)s") % {"words": answer.question.text}
    return ""
