from functools import partial
from typing import Literal

from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise
from pydantic import Field

from access.errors import Invalid, Question
from access.models import Member
from access.viewer import Viewer
from care.language.repeats import recurrence_of
from care.models import Task
from care.resolution import assignee_called, find_task, find_to_reopen
from care.schedule import keeping_the_hour
from care.selectors.tasks import avoided_in
from care.services import tasks
from care.services.spending import Veto
from care.services.tasks import Change
from care.wording import tasks as wording
from items.drafts import checked_due
from items.wording.text import gettext as _
from items.wording.voice import Voice
from skill.care.tools.audience import WritingArguments, saved_reply
from skill.care.tools.presenters import (
    LINE_FIELDS,
    TASK_FIELDS,
    CareData,
    care_reply,
    job_of,
    task_data,
    vetoed_reply,
)
from skill.replies import Reply
from skill.tools.base import Text, Tool
from skill.tools.presenters import values_of
from skill.tools.refusals import refusal_reply


class AddTaskArguments(WritingArguments):
    text: Text
    """Without the person or the time."""
    kind: Literal["chore", "problem"] = "chore"
    """problem: something wrong or running out."""
    assignee: Text | None = None
    """A member, or "everyone". Omitted, a chore is the speaker's."""
    due_at: Text | None = None
    """ISO 8601 date or time."""
    repeats: Literal["daily", "weekly", "monthly"] | None = None
    """For a chore that comes back."""
    every: int | None = None
    """2 with weekly is fortnightly."""
    weekdays: list[Text] = Field([], max_length=7)
    """Such as ["monday"]."""
    urgent: bool = False
    """Only if they say so."""
    new_problem: bool = False
    """True after a no to "the same problem?"."""


class UpdateTaskArguments(WritingArguments):
    task: Text
    """Its id, or words from it."""
    change: Literal[
        "done",
        "cancelled",
        "rescheduled",
        "verified",
        "disputed",
        "approved",
        "bought",
        "arrived",
        "reopened",
        "reassigned",
        "reworded",
    ]
    """verified, disputed: they checked another's problem. approved, bought, arrived: a purchase.
    reopened: closed by mistake."""
    due_at: Text | None = None
    """For rescheduled: ISO 8601. A bare date keeps the hour."""
    this_time_only: bool = False
    """Move or cancel one turn of a repeating chore."""
    assignee: Text | None = None
    """For reassigned: a member, or "everyone"."""
    text: Text | None = None
    """For reworded, as are for_everyone, private and hidden_from."""


#: The arguments that only some changes use, and what to do with one instead.
_ONLY_FOR: dict[str, tuple[set[Change], StrOrPromise]] = {
    "due_at": (
        {Change.RESCHEDULED},
        gettext_lazy("A new time is only for rescheduling. Ask for that separately."),
    ),
    "this_time_only": (
        {Change.RESCHEDULED, Change.CANCELLED, Change.DONE},
        gettext_lazy(
            "That change can't be for one time only. Skip this turn, and add a task for it."
        ),
    ),
    "assignee": (
        {Change.REASSIGNED},
        gettext_lazy("A person is only for reassigning. Ask for that separately."),
    ),
    "text": (
        {Change.REWORDED},
        gettext_lazy("New words are only for rewording. Ask for that separately."),
    ),
    **dict.fromkeys(
        ["for_everyone", "private", "hidden_from"],
        (
            {Change.REWORDED},
            gettext_lazy("To change who hears a task, say it again with that request."),
        ),
    ),
}


def add_task(viewer: Viewer, arguments: AddTaskArguments) -> Reply:
    kind = Task.Kind(arguments.kind)
    is_chore = kind == Task.Kind.CHORE
    assignee = viewer.speaker if is_chore else None
    task = tasks.add_task(
        viewer,
        text=arguments.text,
        kind=kind,
        assignee=assignee_called(viewer, arguments.assignee) if arguments.assignee else assignee,
        due=checked_due(viewer, arguments.due_at) if arguments.due_at else None,
        repeats=recurrence_of(arguments.repeats or "", arguments.every, arguments.weekdays),
        urgent=arguments.urgent,
        audience=arguments.audience(viewer),
        is_new_problem=arguments.new_problem,
        drop_repeat=not arguments.operation_id,
    )
    if isinstance(task, Veto):
        return vetoed_reply(viewer, task)
    is_anothers = (task.reporter_id, task.created_by_id) != (viewer.speaker_id, viewer.account_id)
    phrase = (
        partial(wording.reported_again, job=job_of(task))
        if is_anothers and not is_chore
        else partial(wording.added, job=job_of(task), avoided=_avoided_in(task))
    )
    noun = _("task") if is_chore else _("problem")
    return saved_reply(viewer, task, phrase, noun=noun, **task_data(viewer, task))


def update_task(viewer: Viewer, arguments: UpdateTaskArguments) -> Reply:
    change = Change(arguments.change)
    for name, (changes, advice) in _ONLY_FOR.items():
        if getattr(arguments, name) and change not in changes:
            raise Invalid(advice)
    due = checked_due(viewer, arguments.due_at) if arguments.due_at else None
    task = _task_meant(viewer, arguments.task, change)
    due = due and keeping_the_hour(task.due, due, viewer.household.zone)
    is_alone = arguments.this_time_only and bool(task.repeats)
    changed = tasks.change_task(
        viewer,
        task_id=task.pk,
        change=change,
        due=due,
        this_time_only=is_alone,
        assignee=_new_assignee(viewer, arguments.assignee) if change == Change.REASSIGNED else None,
        text=arguments.text or "",
        read_back=True,
        audience=arguments.audience(viewer),
    )
    return _changed_reply(viewer, changed, change, is_alone=is_alone)


def _avoided_in(task: Task) -> wording.Avoided | None:
    thing = avoided_in(task.text) if task.kind == Task.Kind.CHORE else None
    return wording.Avoided(thing.name, thing.reason) if thing else None


def _task_meant(viewer: Viewer, said: str, change: Change) -> Task:
    if change == Change.REOPENED:
        return find_to_reopen(viewer, said)
    return find_task(viewer, said, kinds=tasks.KINDS_CHANGED[change])


def _new_assignee(viewer: Viewer, said: str | None) -> Member | None:
    if said is None:
        raise Question(_("Who should do it?"), wanted="assignee")
    return assignee_called(viewer, said)


@refusal_reply.register
def _read_the_change_back(question: tasks.ConfirmChange, viewer: Viewer) -> Reply:
    ask = {
        Change.DONE: wording.ask_if_done_again,
        Change.APPROVED: wording.ask_to_approve,
        Change.CANCELLED: wording.ask_to_skip if question.is_alone else wording.ask_to_cancel,
    }[question.change]
    job, data = job_of(question.task), task_data(viewer, question.task)
    return care_reply(viewer, lambda voice: ask(voice, job), status="confirmation_required", **data)


def _changed_reply(
    viewer: Viewer, changed: tasks.Changed, change: Change, *, is_alone: bool
) -> Reply:
    job, data = job_of(changed.task), task_data(viewer, changed.task)
    turn = job_of(changed.next_turn) if changed.next_turn else None
    data["due_at"] = values_of(viewer).time((turn or job).due)
    avoided = _avoided_in(changed.task) if change == Change.REWORDED else None

    def phrase(voice: Voice) -> list[str]:
        if changed.entry is None:
            return wording.unchanged(voice, job, change)
        return wording.changed(voice, job, change, turn, is_alone=is_alone, avoided=avoided)

    if change in (Change.REWORDED, Change.REASSIGNED):
        return saved_reply(viewer, changed.task, phrase, noun=_("change"), **data)
    return care_reply(viewer, phrase, **data)


ADD = Tool(
    name="add_task",
    title="Add a chore or report a problem",
    description=(
        "Call for something to do, or something wrong. It alerts nobody, so is no reminder. Do "
        "not call for alarms, doses, or things to buy (use request_purchase)."
    ),
    arguments=AddTaskArguments,
    run=add_task,
    data=CareData,
    returns=(*TASK_FIELDS, "why"),
)

UPDATE = Tool(
    name="update_task",
    title="Change a task",
    description=(
        "Call to change a chore, problem or purchase. Never verify or approve unasked. Do not "
        "call to pass on a shift (use hand_over)."
    ),
    arguments=UpdateTaskArguments,
    run=update_task,
    is_destructive=True,
    data=CareData,
    returns=(*TASK_FIELDS, *LINE_FIELDS),
)
