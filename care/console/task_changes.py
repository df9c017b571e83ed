"""Adding a task, and every change to one."""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from django import forms
from django.urls import reverse, reverse_lazy
from django.utils import timezone

from access.console.views import FormPage
from access.errors import Forbidden, Invalid, Question
from access.viewer import Viewer
from care.console import wording
from care.console.base import row_or_404
from care.console.fields import ClockField, RequiredDayField, TextField, moment_of
from care.models import Repeats, Task
from care.services.tasks import KINDS_CHANGED, Change, add_task, change_task, check_change
from items.console.forms.fields import DayField, Select, person_choices
from items.moments import Precision


class Action(NamedTuple):
    button: str
    title: str
    intro: str = ""


#: In the order in which a task's page offers them.
ACTIONS = {
    Change.APPROVED: Action(
        "Approve", "Approve this purchase?", "Custody orders nothing. Somebody still has to buy it."
    ),
    Change.BOUGHT: Action("Mark bought", "Has it been bought?", "It stays open until it arrives."),
    Change.ARRIVED: Action("Mark arrived", "Has it arrived?", "That closes the purchase."),
    Change.VERIFIED: Action(
        "Verify",
        "Verify this problem?",
        "Verify it only if you have checked. Things can then be bought for it.",
    ),
    Change.DISPUTED: Action(
        "Dispute", "Dispute this problem?", "Nothing can be bought for it until it is verified."
    ),
    Change.DONE: Action("Mark done", "Is it done?"),
    Change.RESCHEDULED: Action("Reschedule", "When should it be due?"),
    Change.CANCELLED: Action(
        "Call it off", "Cancel this task?", "It closes for everybody, and won’t come back."
    ),
}


@dataclass
class Offers:
    #: The address and label of each change that the viewer may make.
    allowed: list[tuple[str, str]] = field(default_factory=list)
    #: Why the first of the others is refused.
    refusal: str = ""


def offers(viewer: Viewer, task: Task) -> Offers:
    found = Offers()
    for change, action in ACTIONS.items() if task.is_open else ():
        is_past = change == Change.APPROVED and task.status != Task.Status.AWAITING_APPROVAL
        if task.kind not in KINDS_CHANGED[change] or is_past:
            continue
        try:
            if change == Change.RESCHEDULED or check_change(viewer, task, change):
                address = reverse(f"console:task_{change}", args=[task.pk])
                found.allowed.append((address, action.button))
        except Forbidden as refusal:
            found.refusal = found.refusal or str(refusal)
    return found


class DueForm(forms.Form):
    day: DayField = DayField(label="Due on (optional)")
    time = ClockField(label="At (optional)", help_text="Leave it empty for any time that day.")

    def clean(self) -> None:
        day, clock = self.cleaned_data.get("day"), self.cleaned_data.get("time")
        if clock and not day and "day" not in self.errors:
            self.add_error("day", "Enter the day as well as the time.")
        self.cleaned_data["due"] = moment_of(day, clock, blaming="day") if day else None


class AddForm(DueForm):
    text = TextField(label="Task", what="task", if_empty="Say what the task is.")
    kind = Select(
        label="Kind",
        required=True,
        initial=Task.Kind.CHORE,
        widget=forms.RadioSelect,
        choices=[
            (Task.Kind.CHORE, "Chore: something to do"),
            (Task.Kind.PROBLEM, "Problem: something wrong, for another person to check"),
        ],
    )
    assignee = Select(label="For", choices=lambda: [("", "The household"), *person_choices()])
    repeats = Select(label="Repeats", choices=[("", "Never"), *Repeats.choices])
    field_order = ["text", "kind", "assignee", "day", "time", "repeats"]


class AddPage(FormPage):
    title = "Add a task"
    intro = "A task comes up on the home page and in briefings. It alerts nobody."
    form_class = AddForm
    button = "Add the task"
    done = "Added."
    success_url = reverse_lazy("console:tasks")

    def act(self, form: AddForm) -> None:
        given = form.cleaned_data
        add_task(
            self.viewer,
            text=given["text"],
            kind=Task.Kind(given["kind"]),
            assignee=self.viewer.roster.by_id.get(given["assignee"]),
            due=given["due"],
            repeats=given["repeats"],
        )


class ReasonForm(forms.Form):
    why = TextField(
        label="Reason (optional)", what="reason", help_text="It stays in the task’s history."
    )


class RescheduleForm(ReasonForm, DueForm):
    day = RequiredDayField(label="Due on")


class ChangePage(FormPage):
    template_name = "console/care/change.html"
    change = Change.DONE

    def prepare(self) -> None:
        fitting = Task.objects.filter(kind__in=KINDS_CHANGED[self.change])
        self.task = row_or_404(fitting, self.kwargs["task_id"])
        self.button, self.title, self.intro = ACTIONS[self.change]
        self.is_dangerous = self.change == Change.CANCELLED
        # Only a lack of rights closes the page. The rest is said when the form is sent.
        with suppress(Invalid, Question):
            check_change(self.viewer, self.task, self.change)

    def get_form_class(self) -> type[forms.Form]:
        return RescheduleForm if self.change == Change.RESCHEDULED else ReasonForm

    def get_initial(self) -> dict[str, Any]:
        if self.task.due is None:
            return {}
        due = timezone.localtime(self.task.due.at)
        has_time = self.task.due.precision == Precision.MINUTE
        return {"day": str(due.date()), "time": f"{due:%H:%M}" if has_time else ""}

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(lines=[wording.task_line(self.viewer, self.task)], **kwargs)

    def get_success_url(self) -> str:
        return reverse("console:task", args=[self.task.pk])

    def act(self, form: ReasonForm) -> None:
        given = form.cleaned_data
        changed = change_task(
            self.viewer,
            task_id=self.task.pk,
            change=self.change,
            due=given.get("due"),
            why=given["why"],
        )
        self.done = "Saved." if changed.entry else "It was already so, and nothing changed."
        if changed.next_turn:
            self.done = "Saved. Its next turn is in the list of tasks."
