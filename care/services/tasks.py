"""Adding a chore or a problem, and every change to a task."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.utils import timezone

from access.errors import Forbidden, Invalid, Question
from access.models import Member
from access.text import clean_text
from access.viewer import Viewer
from access.writing import writing_as
from care import limits, schedule
from care.models import Entry, Repeats, Task
from care.resolution import no_such_task
from care.rights import require_approver, require_witness
from care.selectors.repeats import same_task
from care.selectors.spending import avoided_in
from care.selectors.tasks import open_tasks
from care.services.history import save_task
from items.moments import Moment, Precision

Kind = Task.Kind
Status = Task.Status
Change = Entry.Kind

#: The kinds of task that each change applies to.
KINDS_CHANGED: dict[Change, tuple[Kind, ...]] = {
    Change.DONE: (Kind.CHORE, Kind.PROBLEM),
    Change.CANCELLED: tuple(Kind),
    Change.RESCHEDULED: tuple(Kind),
    Change.VERIFIED: (Kind.PROBLEM,),
    Change.DISPUTED: (Kind.PROBLEM,),
    Change.APPROVED: (Kind.PURCHASE,),
    Change.BOUGHT: (Kind.PURCHASE,),
    Change.ARRIVED: (Kind.PURCHASE,),
}


@dataclass(frozen=True)
class Changed:
    task: Task
    #: None when the task was already so, and nothing was written.
    entry: Entry | None
    #: The next turn of a repeating chore that was done.
    next_turn: Task | None = None


def add_task(
    viewer: Viewer,
    *,
    text: str,
    kind: Kind = Kind.CHORE,
    assignee: Member | None = None,
    due: Moment | None = None,
    repeats: str = "",
    drop_repeat: bool = False,
) -> Task:
    """With no assignee it is the whole household's."""
    text = limits.checked_text(text, what="task")
    is_chore = kind == Kind.CHORE
    if repeats and not is_chore:
        raise Invalid("Only a chore can repeat. Please add it as a chore, or without repeating.")
    if assignee and assignee not in viewer.roster.active_people:
        raise Invalid("That person isn't in this household.")
    if repeats and due is None:
        due = Moment(schedule.end_of_day(timezone.now(), viewer.household.zone), Precision.DAY)
    with writing_as(viewer) as viewer:
        task = new_task(viewer, kind, text, assignee=assignee, due=due, repeats=repeats)
        if drop_repeat and (same := same_task(task)):
            return same
        task.status = Status.OPEN if is_chore else Status.REPORTED
        task.repeats_from = task.due_at if repeats else None
        save_task(viewer, task, Change.ADDED if is_chore else Change.REPORTED)
        return task


def new_task(viewer: Viewer, kind: Kind, text: str, **fields: Any) -> Task:
    """Not yet saved."""
    limits.require_room(
        open_tasks(), limit=limits.MAX_OPEN_TASKS, what="open tasks", advice="close some"
    )
    return Task(
        household=viewer.household,
        kind=kind,
        text=text,
        reporter=viewer.speaker,
        created_by=viewer.account,
        **fields,
    )


def change_task(
    viewer: Viewer, *, task_id: str, change: Change, due: Moment | None = None, why: str = ""
) -> Changed:
    """``change`` is one of ``KINDS_CHANGED``; ``due`` is for rescheduling."""
    why = clean_text(why, what="reason")
    with writing_as(viewer) as viewer:
        task = Task.objects.filter(pk=task_id).first()
        if task is None:
            raise no_such_task()
        if not check_change(viewer, task, change, due):
            return Changed(task, None)
        if change == Change.RESCHEDULED:
            task.due = due
            task.repeats_from = task.due_at if task.repeats else None
        else:
            task.status = Status(change.value)
            task.closed_at = timezone.now() if task.status in Task.CLOSED else None
        entry = save_task(viewer, task, change, why=why)
        comes_back = change == Change.DONE and task.repeats
        return Changed(task, entry, _bring_back(viewer, task) if comes_back else None)


def check_change(viewer: Viewer, task: Task, change: Change, due: Moment | None = None) -> bool:
    """Refuses what this viewer may not do. False if the task is already so."""
    if task.kind not in KINDS_CHANGED[change]:
        if task.kind == Kind.PURCHASE and change == Change.DONE:
            raise Forbidden("A purchase stays open until it arrives. Tell me when it has.")
        raise Invalid(
            f"That's a {task.kind}, and only a {KINDS_CHANGED[change][0]} can be marked {change}."
        )
    if change in (Change.VERIFIED, Change.DISPUTED):
        require_witness(viewer, task)
    if change == Change.APPROVED:
        require_approver(viewer)
    if task.status == change or (change, task.status) == (Change.APPROVED, Status.BOUGHT):
        return False
    if not task.is_open:
        raise Invalid(f"That was already marked {task.status}, so it can't change.")
    if change == Change.RESCHEDULED:
        if due is None:
            raise Question("When should it be due?")
        return due != task.due
    if task.kind == Kind.PURCHASE and change != Change.CANCELLED and task.status != Status.BOUGHT:
        _check_still_allowed(task, change)
    return True


def require_verified(problem: Task) -> None:
    if problem.kind != Kind.PROBLEM:
        raise Invalid(f"That's a {problem.kind}, not a problem. Please ask again without it.")
    if not problem.is_open:
        raise Forbidden("That problem is closed. Report it again, and have somebody verify it.")
    if problem.status != Status.VERIFIED:
        state = "is disputed" if problem.status == Status.DISPUTED else "isn't verified"
        raise Forbidden(
            f"That problem {state}. "
            "Another member must verify it on their own device, or a caregiver in the console."
        )


def _check_still_allowed(purchase: Task, change: Change) -> None:
    """The avoid list may have grown, or the problem been disputed, since it was requested."""
    if purchase.status == Status.AWAITING_APPROVAL and change != Change.APPROVED:
        raise Forbidden("That's still waiting for a caregiver's approval. Please ask one first.")
    if avoided := avoided_in(purchase.text):
        raise Forbidden(f"That's now on the avoid list. The reason is: {avoided.reason}")
    if purchase.problem and purchase.problem.status == Status.DISPUTED:
        require_verified(purchase.problem)


def _bring_back(viewer: Viewer, done: Task) -> Task:
    assert done.due
    assert done.repeats_from
    zone = viewer.household.zone
    after = max(timezone.now(), done.due.at)
    if done.due.precision == Precision.DAY:
        after = schedule.end_of_day(after, zone)
    at = schedule.next_turn(
        done.repeats_from, Repeats(done.repeats).interval, after=after, zone=zone
    )
    turn = new_task(
        viewer,
        Kind.CHORE,
        done.text,
        status=Status.OPEN,
        **_whose_turn(viewer, done, at),
        due=Moment(at, done.due.precision),
        repeats=done.repeats,
        repeats_from=done.repeats_from,
    )
    save_task(viewer, turn, Change.CAME_BACK, why=f"it repeats {done.repeats}")
    return turn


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
