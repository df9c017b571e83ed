"""The busy times that a hand-over is checked against."""

from datetime import timedelta
from typing import Any

from django import forms
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse_lazy
from django.utils import timezone
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from access.console.views import FormPage
from access.viewer import Viewer, current_viewer
from care import limits
from care.console.base import (
    CareList,
    ClockField,
    RequiredDayField,
    TextField,
    moment_of,
    row_or_404,
)
from care.models import BusyTime
from care.rights import manages_busy_times, require_busy_times_manager
from care.selectors.tasks import busy_times
from care.services.handovers import add_busy_time, remove_busy_time
from care.wording import written
from items.console.forms import DayField, Select
from items.console.timeline import Line
from items.wording.written import person


def _busy_line(viewer: Viewer, busy: BusyTime) -> Line:
    who = capfirst(person(viewer, busy.member_id))
    return Line(f"{who}: {busy.label or _('busy')}", written.busy_words(busy))


class BusyList(CareList):
    title = gettext_lazy("Busy times")
    change_list_template = "console/care/busy_times.html"
    empty_text = gettext_lazy(
        "There are no busy times. Add one, and a hand-over will warn of tasks that clash."
    )

    def get_queryset(self, request: HttpRequest) -> QuerySet[BusyTime]:
        return busy_times()

    def line(self, viewer: Viewer, row: BusyTime) -> dict[str, Any]:
        return {
            "id": row.pk,
            "words": _busy_line(viewer, row),
            "is_over": not row.is_weekly and row.ends_at <= timezone.now(),
            "manages": manages_busy_times(viewer, viewer.roster.by_id[row.member_id]),
        }


def _managed_choices() -> list[tuple[str, str]]:
    viewer = current_viewer()
    people = viewer.roster.active_people
    return [(one.pk, one.name) for one in people if manages_busy_times(viewer, one)]


class BusyForm(forms.Form):
    member = Select(label=gettext_lazy("Who is busy?"), required=True, choices=_managed_choices)
    label = TextField(
        label=gettext_lazy("With what? (optional)"),
        what="label",
        limit=limits.MAX_LABEL_LENGTH,
        help_text=gettext_lazy("Such as “work”. The whole household can see it."),
    )
    day = RequiredDayField(label=gettext_lazy("Day"))
    start = ClockField(
        label=gettext_lazy("From"), if_empty=gettext_lazy("Enter the time when it starts.")
    )
    end = ClockField(
        label=gettext_lazy("Until"), if_empty=gettext_lazy("Enter the time when it ends.")
    )
    last_day = DayField(
        label=gettext_lazy("Ends on (optional)"),
        help_text=gettext_lazy("If it lasts a day or more."),
    )
    weekly = forms.BooleanField(label=gettext_lazy("Every week, from that day on"), required=False)

    def clean(self) -> None:
        given = self.cleaned_data
        if not self.errors:
            is_overnight = given["end"] < given["start"]
            last_day = given["last_day"] or given["day"] + timedelta(days=is_overnight)
            given["starts_at"] = moment_of(given["day"], given["start"], blaming="day").at
            given["ends_at"] = moment_of(last_day, given["end"], blaming="last_day").at


class AddBusyPage(FormPage):
    title = gettext_lazy("Add a busy time")
    form_class = BusyForm
    button = gettext_lazy("Add the busy time")
    done = gettext_lazy("Added.")
    success_url = reverse_lazy("console:busy_times")

    def get_initial(self) -> dict[str, Any]:
        return {"member": self.viewer.member_id}

    def act(self, form: BusyForm) -> None:
        given = form.cleaned_data
        details = {name: given[name] for name in ("starts_at", "ends_at", "weekly", "label")}
        add_busy_time(self.viewer, member=self.viewer.roster.by_id[given["member"]], **details)


class RemoveBusyPage(FormPage):
    title = gettext_lazy("Remove this busy time?")
    template_name = "console/care/change.html"
    intro = gettext_lazy("Hand-overs will no longer be checked against it.")
    button = gettext_lazy("Remove")
    done = gettext_lazy("The busy time is removed.")
    success_url = reverse_lazy("console:busy_times")

    def prepare(self) -> None:
        self.busy = row_or_404(busy_times(), self.kwargs["busy_id"])
        require_busy_times_manager(self.viewer, self.busy.member)

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(lines=[_busy_line(self.viewer, self.busy)], **kwargs)

    def act(self, form: forms.Form) -> None:
        remove_busy_time(self.viewer, busy_time_id=self.busy.pk)
