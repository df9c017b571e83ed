"""Handing over, the log of hand-overs, and the one page that the receiver needs."""

from typing import Any

from django import forms
from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse, reverse_lazy
from django.utils import timezone
from django.utils.html import format_html
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from access.console.views import ConfirmationPage, FormPage, Page
from access.errors import Invalid, NotFound
from access.viewer import Viewer
from care.console.base import CareList, ClockField, moment_of, other_people_choices, row_or_404
from care.models import Entry, HandOver, Task
from care.selectors.handovers import (
    Choice,
    Clash,
    Plan,
    Shift,
    falling_due,
    held_by,
    moves_in,
    plan_hand_over,
    shift_of,
    tasks_passed,
)
from care.selectors.tasks import hand_over_log, open_tasks
from care.services.handovers import save_hand_over
from care.wording import written
from items.console.forms import DayField, Select
from items.console.timeline import Line
from items.console.whereabouts import whereabouts
from items.models import Item
from items.wording.written import item_link, item_phrase, person, time_words

_CHOICES = {
    Choice.MOVE: gettext_lazy("Move them to when {name} is free"),
    Choice.KEEP: gettext_lazy("Keep them myself"),
    Choice.ANYWAY: gettext_lazy("Hand them over as they are"),
}


class HandOverList(CareList):
    title = gettext_lazy("Hand-overs")
    change_list_template = "console/care/hand_overs.html"
    empty_text = gettext_lazy(
        "There has been no hand-over. Start one here, or ask a linked assistant."
    )

    def get_queryset(self, request: HttpRequest) -> QuerySet[HandOver]:
        return hand_over_log()

    def line(self, viewer: Viewer, row: HandOver) -> dict[str, Any]:
        entries = row.entries.all()
        moved = {e.task_id: e.due for e in entries if e.kind == Entry.Kind.RESCHEDULED}
        return {
            "words": written.hand_over_line(viewer, row),
            "tasks": [
                (entry, time_words(due) if (due := moved.get(entry.task_id)) else "")
                for entry in entries
                if entry.kind == Entry.Kind.HANDED_OVER
            ],
        }


class ShiftPage(Page):
    """Shows things as they are now, so what has since been done or found does not mislead."""

    template_name = "console/care/shift.html"

    def prepare(self) -> None:
        self.hand_over = row_or_404(HandOver.objects.all(), self.kwargs["handover_id"])

    def get_title(self) -> str:
        return capfirst(written.hand_over_words(self.viewer, self.hand_over))

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        viewer, hand_over = self.viewer, self.hand_over
        passed, moves, held = tasks_passed(hand_over), moves_in(hand_over), held_by(hand_over)
        shift = shift_of(hand_over)
        others = falling_due(hand_over.until).filter(is_urgent=False).exclude(pk__in=passed)

        def task_line(task: Task) -> Line:
            line = written.task_line(viewer, task)
            if task.pk not in moves or moves[task.pk] != task.due_at:
                return line
            return Line(
                format_html('{} <span class="badge">{}</span>', line.sentence, _("Moved")),
                line.detail,
            )

        parts = {
            _("Urgent"): map(task_line, open_tasks().filter(is_urgent=True)),
            _("To do"): map(task_line, open_tasks().filter(pk__in=passed, is_urgent=False)),
            _("Also in this shift"): map(task_line, others),
            **_shift_parts(
                viewer, Shift(shift.notes, shift.missing, shift.lent.exclude(pk__in=held))
            ),
            _("Reported to be still with %(name)s")
            % {"name": person(viewer, hand_over.giver_id)}: (_item_line(viewer, i) for i in held),
            _("Closed since"): map(task_line, passed.exclude(closed_at=None).order_by("closed_at")),
        }
        return super().get_context_data(
            when=written.hand_over_line(viewer, hand_over).detail, parts=_filled(parts)
        )


def _others() -> list[tuple[str, str]]:
    return [("", _("Choose a person")), *other_people_choices()]


class StartForm(forms.Form):
    to = Select(label=gettext_lazy("Who takes over?"), required=True, choices=_others)
    day = DayField(
        label=gettext_lazy("Until (optional)"),
        help_text=gettext_lazy("Leave it empty for the end of today."),
    )
    time = ClockField(
        label=gettext_lazy("At (optional)"),
        help_text=gettext_lazy("Leave it empty for the end of that day."),
    )

    def plan(self, viewer: Viewer, choice: Choice | None = None) -> Plan:
        given = self.cleaned_data
        receiver = viewer.roster.by_id[given["to"]]
        return plan_hand_over(viewer, receiver=receiver, until=given["until"], choice=choice)

    def clean(self) -> None:
        day, clock = self.cleaned_data.get("day"), self.cleaned_data.get("time")
        day = day or (clock and timezone.localdate())
        self.cleaned_data["until"] = moment_of(day, clock, blaming="day").at if day else None


class StartPage(FormPage):
    title = gettext_lazy("Hand over")
    intro = gettext_lazy(
        "Your open tasks pass on, with whatever else falls due, "
        "the shift’s notes, and what went missing or was lent."
    )
    form_class = StartForm
    button = gettext_lazy("See the plan")
    success_url = reverse_lazy("console:hand_overs")

    def act(self, form: StartForm) -> HttpResponse:
        if form.plan(self.viewer).is_empty:
            raise Invalid(
                _("Up to then, there is no task that they can see, and nothing new to pass on.")
            )
        asked = {name: form.data.get(name, "") for name in form.fields}
        return redirect(reverse("console:hand_over_plan", query=asked))


class PlanPage(ConfirmationPage):
    """Hands over only the plan that it showed."""

    template_name = "console/care/plan.html"
    stale_message = gettext_lazy(
        "The tasks or busy times changed while this page was open, so nothing was handed "
        "over. Check the new plan, and send it again."
    )
    success_url = reverse_lazy("console:hand_overs")

    def prepare(self) -> None:
        self.asked = StartForm(self.request.GET)
        try:
            if not self.asked.is_valid():
                raise Invalid
            self.plan = self.asked.plan(self.viewer)
        except Invalid:
            raise NotFound(
                _("That plan no longer holds. Please start the hand-over again.")
            ) from None
        self.title = self.button = _("Hand over to %(receiver)s") % {"receiver": self.plan.receiver}

    def get_form(self, form_class: Any = None) -> Any:
        form = super().get_form()
        if self.plan.clashes:
            form.fields["choice"] = Select(
                label=_("What about the tasks that fall when %(receiver)s is busy?")
                % {"receiver": self.plan.receiver},
                required=True,
                widget=forms.RadioSelect,
                choices=[
                    (c, _CHOICES[c].format(name=self.plan.receiver)) for c in self.plan.choices
                ],
            )
        return form

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        viewer, plan = self.viewer, self.plan
        clashing = {clash.task for clash in plan.clashes}
        parts = {
            _("Tasks"): (written.task_line(viewer, t) for t in plan.tasks if t not in clashing),
            _("Also in this shift"): (written.task_line(viewer, task) for task in plan.also_due),
            _("Staying with you, as %(receiver)s can’t see them") % {"receiver": plan.receiver}: (
                written.task_line(viewer, task) for task in plan.withheld
            ),
            **_shift_parts(viewer, plan.shift),
            _("Tasks that fall when %(receiver)s is busy") % {"receiver": plan.receiver}: map(
                self._clash_line, plan.clashes
            ),
        }
        return super().get_context_data(
            parts=_filled(parts), until=written.until(plan.until), **kwargs
        )

    def act(self, form: forms.Form) -> HttpResponse:
        choice = form.cleaned_data.get("choice")
        plan = self.asked.plan(self.viewer, Choice(choice) if choice else None)
        hand_over = save_hand_over(self.viewer, plan)
        messages.success(
            self.request, _("Handed over. They will find this page on their home page.")
        )
        return redirect("console:hand_over", hand_over.pk)

    def _clash_line(self, clash: Clash) -> Line:
        line = written.task_line(self.viewer, clash.task)
        free = (
            _("Free again %(when)s.") % {"when": written.when(clash.free_at)}
            if clash.free_at
            else ""
        )
        busy = _("Clashes with: %(busy)s.") % {"busy": clash.busy}
        return Line(line.sentence, f"{line.detail} {busy} {free}".strip())

    def basis(self) -> object:
        return self.plan.basis, self.plan.until


def _shift_parts(viewer: Viewer, shift: Shift) -> dict[str, Any]:
    return {
        _("Missing"): (_item_line(viewer, item) for item in shift.missing),
        _("Notes"): written.note_lines(viewer, list(shift.notes)),
        _("Lent"): (_item_line(viewer, item) for item in shift.lent),
    }


def _item_line(viewer: Viewer, item: Item) -> Line:
    now = whereabouts(viewer, item)
    return Line(item_link(item, capfirst(item_phrase(viewer, item))), f"{now.answer}. {now.source}")


def _filled(parts: dict[str, Any]) -> list[tuple[str, list[Line]]]:
    return [(heading, lines) for heading, rows in parts.items() if (lines := list(rows))]
