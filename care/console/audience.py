"""Choosing who may hear a care record, and changing it."""

from typing import Any

from django import forms
from django.urls import reverse, reverse_lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from access.console.forms import one_of
from access.console.views import FormPage
from access.viewer import current_viewer
from access.wording import listed
from care.console.base import other_people_choices, row_or_404
from care.models import Addressed, Audience, Message, Reach, Task, Thread
from care.rights import require_manager
from care.services.audiences import set_audience, settle_earlier_records
from care.wording import written
from items.console.forms import Checkboxes
from items.console.timeline import Line


class AudienceForm(forms.Form):
    """Its fields come after those of the form that is built on it."""

    for_everyone = forms.BooleanField(label=gettext_lazy("Let everyone hear it"), required=False)
    private = forms.BooleanField(
        label=gettext_lazy("Keep it private"),
        required=False,
        help_text=gettext_lazy(
            "Only its writer, the caregivers they trust, and whoever it is for can see it."
        ),
    )
    hidden_from = Checkboxes(
        label=gettext_lazy("Hide it from (optional)"),
        choices=other_people_choices,
        help_text=gettext_lazy("They won’t hear or see it, and nor will shared speakers."),
    )

    def __init__(self, *args: Any, record: Addressed | None = None, **kwargs: Any) -> None:
        """With a ``record``, it starts from that record's audience."""
        super().__init__(*args, **kwargs)
        viewer, self.record = current_viewer(), record
        self.order_fields([name for name in self.fields if name not in AudienceForm.base_fields])
        writer_id = record.writer_id if record else viewer.member_id
        kept_from = [one.name for one in viewer.roster.cared_for if one.pk != writer_id]
        if kept_from or (record and record.audience.is_for_carers):
            self.fields["for_everyone"].help_text = _(
                "Otherwise it is for the carers, and is kept from %(names)s."
            ) % {"names": listed([*kept_from, _("shared speakers")])}
        else:
            del self.fields["for_everyone"]
        if record:
            self._start_from(record)

    def audience(self) -> Audience:
        given = self.cleaned_data
        reach = Reach.EVERYONE if given.get("for_everyone") else Reach.UNSAID
        if self.record and "for_everyone" in self.fields and (not reach or given.get("private")):
            reach = Reach.CARERS
        elif self.record and not self.record.audience.is_for_carers:
            reach = Reach(self.record.reach)
        return Audience(reach, given.get("private", False), frozenset(given["hidden_from"]))

    def _start_from(self, record: Addressed) -> None:
        viewer, audience = current_viewer(), record.audience
        self.initial = {
            **self.initial,
            "for_everyone": not (audience.is_for_carers or audience.is_private),
            "private": audience.is_private,
            "hidden_from": list(audience.hidden_from),
        }
        # Those who have left stay on the list, or saving would show it to them if they came back.
        self.fields["hidden_from"].choices = [  # type: ignore[attr-defined]
            (one.pk, one.name)
            for one in viewer.roster.people
            if (one.is_active or one.pk in audience.hidden_from)
            and one.pk not in (viewer.member_id, record.writer_id)
        ]
        if record.writer_id not in viewer.confiding_ids:
            del self.fields["private"]


class AudiencePage(FormPage):
    """For a task, a question or an answer. A note's audience is changed by editing it."""

    title = gettext_lazy("Who can see this?")
    template_name = "console/care/change.html"
    form_class = AudienceForm
    done = gettext_lazy("Saved.")

    def prepare(self) -> None:
        ((name, pk),) = self.kwargs.items()
        answers = Message.objects.filter(reply_to=None)
        rows: Any = {"task_id": Task.objects, "thread_id": Thread.objects}.get(name, answers)
        self.record = row_or_404(rows.all(), pk)
        require_manager(self.viewer, self.record)

    def get_form_kwargs(self) -> dict[str, Any]:
        return {**super().get_form_kwargs(), "record": self.record}

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        line = Line(str(self.record), written.audience_words(self.viewer, self.record))
        return super().get_context_data(lines=[line], **kwargs)

    def get_success_url(self) -> str:
        if isinstance(self.record, Task):
            return reverse("console:task", args=[self.record.pk])
        return reverse("console:thread", args=[getattr(self.record, "thread_id", self.record.pk)])

    def act(self, form: AudienceForm) -> None:
        set_audience(self.viewer, self.record, form.audience())


class EarlierRecordsForm(forms.Form):
    reach = one_of(
        gettext_lazy("Who should hear them?"),
        (
            Reach.CARERS,
            gettext_lazy("The carers"),
            gettext_lazy("People who are cared for keep their own tasks and answers."),
        ),
        (
            Reach.EVERYONE,
            gettext_lazy("Everyone"),
            gettext_lazy("They stay as they are, and Home stops asking."),
        ),
        missing=gettext_lazy("Choose who should hear them."),
    )


class EarlierRecordsPage(FormPage):
    title = gettext_lazy("Earlier care records")
    intro = gettext_lazy(
        "Some notes, tasks or questions were written before somebody here was cared for."
    )
    caregivers_only = True
    form_class = EarlierRecordsForm
    done = gettext_lazy("Saved.")
    success_url = reverse_lazy("console:index")

    def act(self, form: EarlierRecordsForm) -> None:
        settle_earlier_records(self.viewer, reach=Reach(form.cleaned_data["reach"]))
