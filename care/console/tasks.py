"""The list of tasks, one task with its history, and adding or changing one."""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from django import forms
from django.contrib import messages
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import reverse, reverse_lazy
from django.utils import dates, timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise

from access.console.lists import FilterForm
from access.console.views import ConfirmationPage, Page
from access.errors import Forbidden, Invalid, Question
from access.viewer import Viewer
from care.console.audience import AudienceForm
from care.console.base import (
    CareList,
    DueForm,
    RequiredDayField,
    TextField,
    assignee_choices,
    row_or_404,
)
from care.console.history import entry_line
from care.console.spending import VetoPage
from care.language.repeats import recurrence_of
from care.models import Repeats, Task
from care.recurrence import MAX_EVERY, WEEKDAYS
from care.rights import manages
from care.selectors.tasks import avoided_in, history, open_tasks
from care.services.spending import Veto
from care.services.tasks import KINDS_CHANGED, Change, add_task, change_task, check_change
from care.wording import written
from items.console.forms import HOUSEHOLD, Checkboxes, Select, person_choices
from items.console.timeline import Line
from items.moments import Precision
from items.wording.written import sentence_case, time_words


class Action(NamedTuple):
    button: StrOrPromise
    title: StrOrPromise
    intro: StrOrPromise = ""
    #: The link that leaves the task as it is.
    way_back: StrOrPromise = gettext_lazy("Go back")


#: In the order in which a task's page offers them.
ACTIONS = {
    Change.APPROVED: Action(
        gettext_lazy("Approve"),
        gettext_lazy("Approve this purchase?"),
        gettext_lazy("Custody orders nothing. Somebody still has to buy it."),
    ),
    Change.BOUGHT: Action(
        gettext_lazy("Mark bought"),
        gettext_lazy("Has it been bought?"),
        gettext_lazy("It stays open until it arrives."),
    ),
    Change.ARRIVED: Action(
        gettext_lazy("Mark arrived"),
        gettext_lazy("Has it arrived?"),
        gettext_lazy("That closes the purchase."),
    ),
    Change.VERIFIED: Action(
        gettext_lazy("Verify"),
        gettext_lazy("Verify this problem?"),
        gettext_lazy("Verify it only if you have checked. Things can then be bought for it."),
    ),
    Change.DISPUTED: Action(
        gettext_lazy("Dispute"),
        gettext_lazy("Dispute this problem?"),
        gettext_lazy("Nothing can be bought for it until it is verified."),
    ),
    Change.DONE: Action(gettext_lazy("Mark done"), gettext_lazy("Is it done?")),
    Change.RESCHEDULED: Action(gettext_lazy("Reschedule"), gettext_lazy("When should it be due?")),
    Change.REASSIGNED: Action(gettext_lazy("Reassign"), gettext_lazy("Who should do it?")),
    Change.REWORDED: Action(
        gettext_lazy("Reword"),
        gettext_lazy("What should it say?"),
        gettext_lazy(
            "A problem then needs verifying again, and a purchase may need approving again."
        ),
    ),
    Change.REOPENED: Action(
        gettext_lazy("Reopen"),
        gettext_lazy("Reopen this task?"),
        gettext_lazy("The history keeps who closed it."),
        gettext_lazy("Leave it closed"),
    ),
    Change.CANCELLED: Action(
        gettext_lazy("Call it off"),
        gettext_lazy("Call off this task?"),
        gettext_lazy("It closes for everybody."),
        gettext_lazy("Keep the task"),
    ),
}
_AFTER_APPROVAL = (Change.BOUGHT, Change.ARRIVED)
_TURN_DOWN = Action(
    gettext_lazy("Turn it down"),
    gettext_lazy("Turn down this purchase?"),
    gettext_lazy("It comes off the list to buy."),
    gettext_lazy("Leave it waiting"),
)


def action_for(task: Task, change: Change) -> Action:
    is_waiting = task.status == Task.Status.AWAITING_APPROVAL
    return _TURN_DOWN if change == Change.CANCELLED and is_waiting else ACTIONS[change]


@dataclass
class Offers:
    #: The address and label of each change that the viewer may make.
    allowed: list[tuple[str, StrOrPromise]] = field(default_factory=list)
    #: Why the first of the others is refused.
    refusal: str = ""


def offers(viewer: Viewer, task: Task) -> Offers:
    found = Offers()
    for change in ACTIONS if task.is_open else [Change.REOPENED]:
        is_waiting = task.status == Task.Status.AWAITING_APPROVAL
        is_out_of_turn = change in (_AFTER_APPROVAL if is_waiting else [Change.APPROVED])
        if task.kind not in KINDS_CHANGED[change] or is_out_of_turn:
            continue
        try:
            if change == Change.RESCHEDULED or check_change(viewer, task, change):
                address = reverse(f"console:task_{change}", args=[task.pk])
                found.allowed.append((address, action_for(task, change).button))
        except (Forbidden, Invalid) as refusal:
            found.refusal = found.refusal or str(refusal)
    return found


class ReasonForm(forms.Form):
    why = TextField(
        label=gettext_lazy("Reason (optional)"),
        what="reason",
        help_text=gettext_lazy("It stays in the task’s history."),
    )


class RescheduleForm(ReasonForm, DueForm):
    day = RequiredDayField(label=gettext_lazy("Due on"))


class ReassignForm(ReasonForm):
    assignee = Select(label=gettext_lazy("For"), choices=assignee_choices)
    field_order = ["assignee"]


class RewordForm(forms.Form):
    text = TextField(
        label=gettext_lazy("Task"), what="task", if_empty=gettext_lazy("Say what the task is.")
    )


_FORMS: dict[Change, type[forms.Form]] = {
    Change.RESCHEDULED: RescheduleForm,
    Change.REASSIGNED: ReassignForm,
    Change.REWORDED: RewordForm,
}


class ChangePage(ConfirmationPage):
    template_name = "console/care/change.html"
    change = Change.DONE

    def prepare(self) -> None:
        fitting = Task.objects.filter(kind__in=KINDS_CHANGED[self.change])
        self.task = row_or_404(fitting, self.kwargs["task_id"])
        self.button, self.title, self.intro, self.way_back = action_for(self.task, self.change)
        self.is_dangerous = self.change == Change.CANCELLED
        # Only a lack of rights closes the page. The rest is said when the form is sent.
        with suppress(Invalid, Question):
            check_change(self.viewer, self.task, self.change)

    def basis(self) -> object:
        return [self.task.text, self.task.price]

    def has_changed(self) -> bool:
        return "shown" in self.request.POST and super().has_changed()

    def get_form_class(self) -> type[forms.Form]:
        return _FORMS.get(self.change, ReasonForm)

    def get_form(self, form_class: Any = None) -> Any:
        form = super().get_form()
        if self.task.repeats and self.change in (Change.RESCHEDULED, Change.CANCELLED):
            form.fields["this_time_only"] = forms.BooleanField(
                label=_("This time only"),
                required=False,
                help_text=_("Otherwise it applies to every later turn too."),
            )
            form.order_fields(["day", "time", "this_time_only"])
        return form

    def get_initial(self) -> dict[str, Any]:
        initial = {"text": self.task.text, "assignee": self.task.assignee_id}
        if self.task.due is None:
            return initial
        due = timezone.localtime(self.task.due.at)
        has_time = self.task.due.precision == Precision.MINUTE
        return {**initial, "day": str(due.date()), "time": f"{due:%H:%M}" if has_time else ""}

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(lines=[written.task_line(self.viewer, self.task)], **kwargs)

    def get_success_url(self) -> str:
        return reverse("console:task", args=[self.task.pk])

    def act(self, form: forms.Form) -> None:
        given = form.cleaned_data
        changed = change_task(
            self.viewer,
            task_id=self.task.pk,
            change=self.change,
            due=given.get("due"),
            why=given.get("why", ""),
            this_time_only=given.get("this_time_only", False),
            assignee=self.viewer.roster.by_id.get(given.get("assignee", "")),
            text=given.get("text", ""),
        )
        self.done = _("Saved.") if changed.entry else _("It was already so, and nothing changed.")
        if changed.next_turn:
            self.done = _("Saved. Its next turn is in the list of tasks.")


def _assignee_choices() -> list[tuple[str, str]]:
    return [("", _("All")), (HOUSEHOLD, _("The household")), *person_choices(past=True)]


class TaskFilter(FilterForm):
    state = Select(
        label=gettext_lazy("State"),
        choices=[("", gettext_lazy("Open")), ("closed", gettext_lazy("Closed"))],
    )
    kind = Select(
        label=gettext_lazy("Kind"), choices=[("", gettext_lazy("Any")), *Task.Kind.choices]
    )
    person = Select(label=gettext_lazy("For"), choices=_assignee_choices)

    def narrow(self, rows: QuerySet[Any]) -> QuerySet[Task]:
        given = self.cleaned_data
        if given["state"]:
            rows = Task.objects.exclude(closed_at=None).order_by("-closed_at", "text", "pk")
        if given["kind"]:
            rows = rows.filter(kind=given["kind"])
        if given["person"]:
            rows = rows.filter(assignee=None if given["person"] == HOUSEHOLD else given["person"])
        return rows


class TaskList(CareList):
    title = gettext_lazy("Tasks")
    filter_form = TaskFilter
    change_list_template = "console/care/tasks.html"
    empty_text = gettext_lazy(
        "Nothing is open. Add a chore or a problem here, or tell a linked assistant."
    )

    def get_queryset(self, request: HttpRequest) -> QuerySet[Task]:
        return open_tasks()

    def line(self, viewer: Viewer, row: Task) -> Line:
        return written.task_line(viewer, row)


class TaskPage(Page):
    template_name = "console/care/task.html"

    def prepare(self) -> None:
        self.task = row_or_404(Task.objects.all(), self.kwargs["task_id"])

    def get_title(self) -> str:
        return sentence_case(self.task.text)

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        viewer, task = self.viewer, self.task
        related = Task.objects.filter(Q(pk=task.problem_id) | Q(problem=task)).order_by(
            "created_at"
        )
        return super().get_context_data(
            task=task,
            badge=written.badge(task),
            whose=written.whose(viewer, task),
            due=time_words(task.due) if task.due else "",
            return_words=written.return_words(viewer, task),
            price=written.price_words(task),
            audience=written.audience_words(viewer, task),
            manages=manages(viewer, task),
            offers=offers(viewer, task),
            related=[written.task_line(viewer, other) for other in related],
            history=[
                entry_line(viewer, one, subject=_("it")) for one in history().filter(task=task)
            ],
        )


class TaskForm(DueForm, AudienceForm):
    text = TextField(
        label=gettext_lazy("Task"), what="task", if_empty=gettext_lazy("Say what the task is.")
    )
    kind = Select(
        label=gettext_lazy("Kind"),
        required=True,
        initial=Task.Kind.CHORE,
        widget=forms.RadioSelect,
        choices=[
            (Task.Kind.CHORE, gettext_lazy("Chore: something to do")),
            (
                Task.Kind.PROBLEM,
                gettext_lazy("Problem: something wrong, for another person to check"),
            ),
        ],
    )
    urgent = forms.BooleanField(
        label=gettext_lazy("Urgent"),
        required=False,
        help_text=gettext_lazy("It then leads the lists and briefings."),
    )
    assignee = Select(label=gettext_lazy("For"), choices=assignee_choices)
    repeats = Select(
        label=gettext_lazy("Repeats"), choices=[("", gettext_lazy("Never")), *Repeats.choices]
    )
    every = forms.IntegerField(
        label=gettext_lazy("Days, weeks or months apart (optional)"),
        required=False,
        min_value=1,
        max_value=MAX_EVERY,
        help_text=gettext_lazy("Weekly and 2 is every other week."),
    )
    weekdays = Checkboxes(
        label=gettext_lazy("Repeats on (optional)"),
        choices=list(zip(WEEKDAYS, dates.WEEKDAYS.values(), strict=True)),
    )
    field_order = ["text", "kind", "urgent", "assignee", "day", "time", "repeats"]

    def repeat_details(self) -> list[forms.BoundField]:
        """Few tasks need these, so the page folds them away."""
        return [self["every"], self["weekdays"]]

    def has_repeat_details(self) -> bool:
        return any(field.value() for field in self.repeat_details())

    def visible_fields(self) -> list[forms.BoundField]:
        later = [*self.repeat_details(), *self.audience_fields()]
        return [field for field in super().visible_fields() if field not in later]

    def audience_fields(self) -> list[forms.BoundField]:
        return [field for field in self if field.name in AudienceForm.base_fields]


class AddTaskPage(VetoPage):
    title = gettext_lazy("Add a task")
    intro = gettext_lazy("A task comes up on the home page and in briefings. It alerts nobody.")
    template_name = "console/care/task_add.html"
    form_class = TaskForm
    button = gettext_lazy("Add the task")
    done = gettext_lazy("Added.")
    success_url = reverse_lazy("console:tasks")

    def act(self, form: TaskForm) -> HttpResponse | None:
        given = form.cleaned_data
        is_chore = given["kind"] == Task.Kind.CHORE
        task = add_task(
            self.viewer,
            text=given["text"],
            kind=Task.Kind(given["kind"]),
            assignee=self.viewer.roster.by_id.get(given["assignee"]),
            due=given["due"],
            repeats=recurrence_of(given["repeats"], given["every"], given["weekdays"]),
            urgent=given["urgent"],
            audience=form.audience(),
        )
        if isinstance(task, Veto):
            return self.vetoed(form, task)
        if task.created_by_id != self.viewer.account_id:
            self.done = gettext_lazy("Your report is added to that problem.")
        if is_chore and avoided_in(task.text):
            messages.warning(self.request, _("That task names something on the avoid list."))
        return None
