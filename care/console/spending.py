"""Asking to buy something, approvals, the ceiling and the avoid list."""

from typing import Any

from django import forms
from django.contrib import messages
from django.core.paginator import Page
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse_lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from access.console.views import FormPage
from access.viewer import Viewer, current_viewer
from care import limits
from care.console.audience import AudienceForm
from care.console.base import AmountField, CareList, TextField, row_or_404
from care.models import Entry, Task
from care.selectors.tasks import avoid_list, awaiting_approval, ceiling, history, open_tasks
from care.services.purchases import NO_PROBLEM, request_purchase
from care.services.spending import Veto, avoid, set_ceiling, stop_avoiding
from care.wording import written
from items.console.forms import Select
from items.console.timeline import Line
from items.wording.text import uncapitalised
from items.wording.written import person, sentence_case


def _problem_choices() -> list[tuple[str, str]]:
    problems = open_tasks().filter(kind=Task.Kind.PROBLEM)
    return [
        ("", _("Not chosen")),
        (NO_PROBLEM, _("No, it isn’t")),
        *((one.pk, f"{one} ({uncapitalised(one.get_status_display())})") for one in problems),
    ]


class PurchaseForm(AudienceForm):
    what = TextField(
        label=gettext_lazy("Thing to buy"),
        what="purchase",
        if_empty=gettext_lazy("Say what to buy."),
    )
    price = AmountField(
        label=gettext_lazy("Price (optional)"),
        what="price",
        required=False,
        help_text=gettext_lazy(
            "With no price, or one over the ceiling, it waits for a caregiver’s approval."
        ),
    )
    problem = Select(
        label=gettext_lazy("Is it for a reported problem? (optional)"), choices=_problem_choices
    )


class VetoPage(FormPage):
    def vetoed(self, form: Any, veto: Veto) -> HttpResponse:
        """Not raised, which would roll back the record of the refusal."""
        avoided = veto.avoided
        form.add_error(
            None,
            _("That can’t be added. The avoid list has %(avoided)s: %(reason)s")
            % {"avoided": avoided, "reason": avoided.reason},
        )
        return self.form_invalid(form)


class RequestPage(VetoPage):
    title = gettext_lazy("Ask to buy something")
    intro = gettext_lazy("It goes on the household’s list. Custody orders nothing.")
    form_class = PurchaseForm
    button = gettext_lazy("Put it on the list")
    success_url = reverse_lazy("console:tasks")

    def act(self, form: PurchaseForm) -> HttpResponse:
        what, price, chosen = (form.cleaned_data[name] for name in ("what", "price", "problem"))
        saved = request_purchase(
            self.viewer, what=what, price=price or None, problem=chosen, audience=form.audience()
        )
        if isinstance(saved, Veto):
            return self.vetoed(form, saved)
        messages.success(
            self.request, _("Added.") if saved.is_new else _("It was on the list already.")
        )
        return redirect("console:task", saved.purchase.pk)


_MOST_REFUSALS = 10


class ApprovalList(CareList):
    title = gettext_lazy("Approvals")
    change_list_template = "console/care/approvals.html"
    empty_text = gettext_lazy("No purchase is waiting for approval.")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Task]:
        return awaiting_approval()

    def line(self, viewer: Viewer, row: Task) -> dict[str, Any]:
        return {"task": row, "words": written.task_line(viewer, row)}

    def list_context(self, request: HttpRequest, page: Page[Any]) -> dict[str, Any]:
        refusals = history().filter(kind=Entry.Kind.REFUSED)[:_MOST_REFUSALS]
        return {
            **super().list_context(request, page),
            "ceiling": ceiling(),
            "refusals": [_refusal_line(current_viewer(), entry) for entry in refusals],
        }


def _refusal_line(viewer: Viewer, entry: Entry) -> Line:
    detail = _("Asked for by %(name)s %(when)s. Refused because %(why)s") % {
        "name": person(viewer, entry.actor_id),
        "when": written.when(entry.at),
        "why": entry.reason,
    }
    return Line(sentence_case(entry.what), detail)


class CeilingForm(forms.Form):
    amount = AmountField(
        label=gettext_lazy("Ceiling"),
        what="ceiling",
        help_text=gettext_lazy("With 0, every purchase waits."),
    )


class _SettingPage(FormPage):
    caregivers_only = True
    success_url = reverse_lazy("console:settings")


class CeilingPage(_SettingPage):
    title = gettext_lazy("Change the spending ceiling")
    intro = gettext_lazy(
        "A purchase that costs more, or has no price, waits for a caregiver’s approval. "
        "Custody trusts the price that it is told."
    )
    form_class = CeilingForm
    done = gettext_lazy("The ceiling is saved.")

    def get_initial(self) -> dict[str, Any]:
        return {"amount": ceiling()}

    def act(self, form: CeilingForm) -> None:
        set_ceiling(self.viewer, **form.cleaned_data)


class AvoidForm(forms.Form):
    name = TextField(
        label=gettext_lazy("Thing to avoid"),
        what="name",
        if_empty=gettext_lazy("Enter the thing to avoid."),
        limit=limits.MAX_LABEL_LENGTH,
    )
    reason = TextField(
        label=gettext_lazy("Reason"),
        what="reason",
        if_empty=gettext_lazy("Enter the reason."),
        limit=limits.MAX_LABEL_LENGTH * 2,
        help_text=gettext_lazy("Anybody who asks for it hears this, even on a shared speaker."),
    )


class AvoidPage(_SettingPage):
    title = gettext_lazy("Add to the avoid list")
    intro = gettext_lazy(
        "The list matches words, and knows no ingredients: “peanuts” stops “peanut butter”, "
        "but not “satay sauce”. Add each word by itself."
    )
    form_class = AvoidForm
    button = gettext_lazy("Add to the list")
    done = gettext_lazy("It is on the avoid list.")

    def act(self, form: AvoidForm) -> None:
        avoid(self.viewer, **form.cleaned_data)


class StopAvoidingPage(_SettingPage):
    title = gettext_lazy("Take this off the avoid list?")
    template_name = "console/care/change.html"
    intro = gettext_lazy("Purchases that name it will no longer be refused.")
    button = gettext_lazy("Take it off")
    way_back = gettext_lazy("Keep it on the list")
    is_dangerous = True
    done = gettext_lazy("It is off the avoid list.")

    def prepare(self) -> None:
        self.thing = row_or_404(avoid_list(), self.kwargs["avoid_id"])

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(lines=[Line(self.thing.name, self.thing.reason)], **kwargs)

    def act(self, form: forms.Form) -> None:
        stop_avoiding(self.viewer, avoided_id=self.thing.pk)
