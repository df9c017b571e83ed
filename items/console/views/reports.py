"""Saying where an item is, who has it, how many there are, or that it is missing or gone."""

from datetime import date
from functools import cached_property
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext
from django_stubs_ext import StrOrPromise

from items.console.forms import (
    CountField,
    DayField,
    PlaceField,
    Select,
    UnitField,
    WordsField,
    person_choices,
)
from items.console.records import dated_sentence
from items.console.views.base import ItemFormPage
from items.console.whereabouts import fingerprint, note_of, whereabouts
from items.holdings import Spot
from items.language.hearing import heard_unit
from items.language.places import borrower_in
from items.models import Item
from items.replay import SIGHTINGS, Kind
from items.selectors.past import before_it_went
from items.selectors.places import impersonal
from items.services.corrections import ReplaceNewer
from items.services.submit import Report, Saved, submit
from items.state import State

_PLACE_HINT = gettext_lazy("As you would say it: “under the left sofa cushion”.")
_DUE_BEFORE_LENT = gettext_lazy(
    "It can’t be due back before the day it was lent. Change one of the dates."
)
_DUE_BEFORE_TODAY = gettext_lazy(
    "That day has passed. Choose a later one, or fill in “Lent on” for an old loan."
)
MOST_NEWER_SHOWN = 10


class PastDayField(DayField):
    def __init__(self, *, label: StrOrPromise) -> None:
        super().__init__(label=label, help_text=gettext_lazy("Only if it was before today."))

    def validate(self, value: date | None) -> None:
        super().validate(value)
        if value and value > timezone.localdate():
            raise forms.ValidationError(_("That day is in the future. Leave this empty for today."))


class MoveForm(forms.Form):
    location = PlaceField(label=gettext_lazy("Place"), help_text=_PLACE_HINT)
    when = PastDayField(label=gettext_lazy("When? (optional)"))


class ReturnForm(forms.Form):
    location = PlaceField(
        label=gettext_lazy("Place (optional)"),
        help_text=gettext_lazy(
            "If you leave this empty, Custody assumes the usual place or the last one."
        ),
        required=False,
    )
    when = PastDayField(label=gettext_lazy("When? (optional)"))


class LoanForm(forms.Form):
    member = Select(
        label=gettext_lazy("Someone in the household"),
        choices=lambda: [("", _("Choose")), *person_choices()],
    )
    other = WordsField(
        label=gettext_lazy("Or someone else"), help_text=gettext_lazy("Their name."), required=False
    )
    due = DayField(label=gettext_lazy("Due back (optional)"))
    when = PastDayField(label=gettext_lazy("Lent on (optional)"))

    def clean_other(self) -> str:
        other: str = self.cleaned_data["other"]
        if "member" in self.cleaned_data and bool(other) == bool(self.cleaned_data["member"]):
            raise forms.ValidationError(
                _("Choose someone in the household or type a name: just one.")
            )
        return other

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        if (
            "when" in given
            and given.get("due")
            and given["due"] < (given["when"] or timezone.localdate())
        ):
            self.add_error("due", _DUE_BEFORE_LENT if given["when"] else _DUE_BEFORE_TODAY)
        return given


class MissingForm(forms.Form):
    when = PastDayField(label=gettext_lazy("Missing since (optional)"))


class GoneForm(forms.Form):
    when = PastDayField(label=gettext_lazy("Gone since (optional)"))


class CountForm(forms.Form):
    quantity = CountField(
        label=gettext_lazy("How many are there?"),
        help_text=gettext_lazy("At 0, it is gone."),
        allows_none=True,
    )
    unit = UnitField()


class UsedForm(forms.Form):
    quantity = CountField(label=gettext_lazy("How many were used?"), initial=1)
    unit = UnitField()


class AddedForm(forms.Form):
    quantity = CountField(label=gettext_lazy("How many were added?"))
    unit = UnitField()
    location = PlaceField(
        label=gettext_lazy("Place (optional)"),
        help_text=gettext_lazy("If you leave this empty, Custody assumes they are with the rest."),
        required=False,
    )
    use_by = DayField(label=gettext_lazy("Use by (optional)"))


class UseByForm(forms.Form):
    use_by = DayField(label=gettext_lazy("Use by"), required=True)


class ToldForm(forms.Form):
    note = WordsField(
        label=gettext_lazy("What it is like"),
        help_text=gettext_lazy("Such as “two rubber bands round it”. These words will find it."),
    )


class ServiceForm(forms.Form):
    location = PlaceField(label=gettext_lazy("Place (optional)"), required=False)


class HomeForm(forms.Form):
    location = PlaceField(label=gettext_lazy("Usual place"), help_text=_PLACE_HINT)


class ReportPage(ItemFormPage):
    template_name = "console/items/report.html"
    kind: Kind
    #: Whether the form asks which of a counted thing's holdings it is about, and how many of them.
    asks_which = asks_how_many = True

    def get_kind(self, given: dict[str, Any]) -> Kind:
        return self.kind

    def holdings(self) -> dict[str, State]:
        """Those that this page could be about, by their fingerprints."""
        offered = filter(self.is_offered, self.item.state.holdings)
        return {fingerprint(self.item, holding): holding for holding in offered}

    def is_offered(self, holding: State) -> bool:
        return not holding.is_lent

    def get_initial(self) -> dict[str, Any]:
        return {"part": self.request.GET.get("part"), "unit": self.item.state.unit}

    def get_form(self, form_class: Any = None) -> Any:
        form, state = super().get_form(), self.item.state
        first: dict[str, forms.Field] = {}
        if self.asks_which and state.parts and (holdings := self.holdings()):
            choices = [
                (key, whereabouts(self.viewer, self.item, holding).summary)
                for key, holding in holdings.items()
            ]
            any_of_them = [("", _("Any, or all of them"))] if choices[1:] else []
            first["part"] = Select(label=_("Which ones?"), choices=[*any_of_them, *choices])
        is_divisible = state.parts or state.unit or (state.quantity or 0) > 1
        if self.asks_how_many and is_divisible and not (state.gone or "quantity" in form.fields):
            label = _("How much, in %(unit)s?") if state.unit else _("How many?")
            first["quantity"] = CountField(
                label=label % {"unit": heard_unit(state.unit, is_plural=False)},
                help_text=_("Leave this empty for all of them."),
                required=False,
            )
        form.fields = {**first, **form.fields}
        return form

    def act(self, form: Any) -> HttpResponse | None:
        given = form.cleaned_data
        part = self.holdings().get(given.get("part", ""))
        report = Report(
            event_type=self.get_kind(given),
            spot=Spot.of(part) if part else None,
            item_id=self.item.pk,
            location=given.get("location"),
            holder_id=given.get("member") or given.get("other"),
            occurred_at=_iso(given.get("when")),
            due_at=_iso(given.get("due")),
            quantity=given.get("quantity"),
            unit=given.get("unit") if given.get("quantity") is not None else None,
            use_by=_iso(given.get("use_by")),
            note=given.get("note"),
            may_replace_newer=True,
        )
        self.done = outcome(submit(self.viewer, report))
        return None

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        context = super().get_context_data(**kwargs)
        if isinstance(asked := getattr(context["form"], "asked", None), ReplaceNewer):
            # report.html shows this question in full, in place of the plain yes or no.
            context["form"].asked, context["question"] = None, self._about_newer(asked)
        return context

    def _about_newer(self, asked: ReplaceNewer) -> dict[str, Any]:
        viewer, item = self.viewer, self.item
        newer = [dated_sentence(viewer, report) for report in asked.newer[:MOST_NEWER_SHOWN]]
        if others := len(asked.newer) - len(newer):
            newer.append(
                ngettext("And %(count)s more.", "And %(count)s more.", others) % {"count": others}
            )
        return {
            "key": asked.key,
            "newer": newer,
            "if_kept": whereabouts(viewer, item, asked.if_kept).summary,
            "if_replaced": asked.if_replaced
            and whereabouts(viewer, item, asked.if_replaced).summary,
        }


def _iso(day: date | None) -> str | None:
    return day.isoformat() if day else None


def outcome(saved: Saved) -> str:
    """The message to show once a report is saved."""
    [recorded] = saved.reports
    if recorded.is_newly_hidden:
        return _("Saved, and the item is now hidden from them.")
    if recorded.is_superseded:
        return _("Saved in the history. There is a newer report, which still stands.")
    if recorded.before.parts or recorded.item.state.parts:
        return _("Saved.")
    if recorded.before.loan and not recorded.item.state.loan:
        return _("Saved. The loan has ended.")
    if recorded.before.loan and recorded.event.kind in SIGHTINGS:
        if recorded.before.loan.lender:
            return _("Saved. It is still owed to its lender.")
        return _("Saved. The loan goes on until you record its return.")
    return _("Saved.")


def offer_loan(request: HttpRequest, item: Item, borrower: str) -> HttpResponse:
    """For somebody who typed "Mum has it" as a place."""
    messages.info(
        request, _("That sounds like a loan rather than a place. Record it here if it is.")
    )
    return redirect(reverse("console:item_lend", args=[item.pk], query={"to": borrower}))


class MovePage(ReportPage):
    title = gettext_lazy("Say where to find %(item)s")
    form_class = MoveForm

    def get_kind(self, given: dict[str, Any]) -> Kind:
        state = self.holdings().get(given.get("part", ""), self.item.state)
        if state.missing:
            return Kind.FOUND
        return Kind.MOVED if given.get("quantity") and not state.gone else Kind.PLACED

    @cached_property
    def as_it_was(self) -> State | None:
        """For a thing that is being brought back."""
        return before_it_went(self.viewer, self.item) if self.item.state.gone else None

    def get_initial(self) -> dict[str, Any]:
        initial, was = super().get_initial(), self.as_it_was
        if was and (place := was.place.open or was.home.open):
            initial["location"] = impersonal(self.viewer, place)
        # What ran out does not come back in the number that was last used.
        if was and self.item.state.quantity is None:
            initial["quantity"] = was.quantity
        return initial

    def get_form(self, form_class: Any = None) -> Any:
        form, was = super().get_form(), self.as_it_was
        if was and (was.quantity or was.parts):
            form.fields["quantity"] = CountField(label=_("How many are there?"), required=False)
            form.fields["unit"] = UnitField()
            form.order_fields(["location", "quantity", "unit"])
        return form

    def act(self, form: Any) -> HttpResponse | None:
        if borrower := borrower_in(form.cleaned_data["location"]):
            return offer_loan(self.request, self.item, borrower)
        return super().act(form)


class LendPage(ReportPage):
    title = gettext_lazy("Lend %(item)s")
    form_class = LoanForm
    kind = Kind.CHECKED_OUT
    button = gettext_lazy("Record the loan")

    def get_initial(self) -> dict[str, Any]:
        return {**super().get_initial(), "other": self.request.GET.get("to", "")}


class ReturnPage(ReportPage):
    title = gettext_lazy("Return %(item)s")
    form_class = ReturnForm
    kind = Kind.CHECKED_IN
    button = gettext_lazy("Record the return")

    def is_offered(self, holding: State) -> bool:
        return holding.loan is not None

    def get_form(self, form_class: Any = None) -> Any:
        form, loan = super().get_form(), self.item.state.loan
        if loan and loan.lender:
            del form.fields["location"]
            self.intro = _("It goes back to its lender, so it will leave your lists.")
        return form


class MissingPage(ReportPage):
    title = gettext_lazy("Mark %(item)s missing")
    intro = gettext_lazy(
        "Anyone who asks will hear so, and be offered a search. The next sighting ends it."
    )
    form_class = MissingForm
    kind = Kind.MARKED_MISSING
    button = gettext_lazy("Mark missing")


class GonePage(ReportPage):
    title = gettext_lazy("Mark %(item)s as gone")
    intro = gettext_lazy(
        "For something that was sold, given away, thrown out or used up. It leaves lists and "
        "reminders, and its history stays. Reporting a place brings it back."
    )
    form_class = GoneForm
    kind = Kind.GONE
    button = gettext_lazy("Mark as gone")


class CountPage(ReportPage):
    title = gettext_lazy("Count %(item)s")
    form_class = CountForm
    kind = Kind.COUNTED

    def get_initial(self) -> dict[str, Any]:
        counted = self.holdings().get(self.request.GET.get("part", ""), self.item.state)
        return {**super().get_initial(), "quantity": counted.quantity}

    def get_form(self, form_class: Any = None) -> Any:
        form = super().get_form()
        if which := form.fields.get("part"):
            parts = [choice for choice in which.choices if choice[0]]
            which.choices = [("", _("All of them, with any that are lent")), *parts]
        return form


class UsedPage(ReportPage):
    title = gettext_lazy("Use some of %(item)s")
    form_class = UsedForm
    kind = Kind.USED


class AddedPage(ReportPage):
    title = gettext_lazy("Add to %(item)s")
    form_class = AddedForm
    kind = Kind.ADDED
    asks_which = False


class UseByPage(ReportPage):
    title = gettext_lazy("Set the use-by date of %(item)s")
    form_class = UseByForm
    kind = Kind.NOTED
    asks_how_many = False

    def get_initial(self) -> dict[str, Any]:
        return {**super().get_initial(), "use_by": _iso(self.item.use_by)}


class ToldPage(ReportPage):
    title = gettext_lazy("Say how to tell %(item)s")
    form_class = ToldForm
    kind = Kind.NOTED
    asks_which = asks_how_many = False

    def get_initial(self) -> dict[str, Any]:
        return {"note": note_of(self.viewer, self.item)}


class OutOfServicePage(ReportPage):
    title = gettext_lazy("Mark %(item)s out of service")
    intro = gettext_lazy("It will not count as available, and whoever lends it is asked first.")
    form_class = ServiceForm
    kind = Kind.OUT_OF_SERVICE
    button = gettext_lazy("Mark out of service")

    def is_offered(self, holding: State) -> bool:
        return holding.out_of_service is None


class InServicePage(ReportPage):
    title = gettext_lazy("Put %(item)s back in service")
    form_class = ServiceForm
    kind = Kind.BACK_IN_SERVICE
    button = gettext_lazy("Put back in service")

    def is_offered(self, holding: State) -> bool:
        return holding.out_of_service is not None


class HomePlacePage(ReportPage):
    asks_which = asks_how_many = False
    title = gettext_lazy("Set the usual place of %(item)s")
    intro = gettext_lazy("Custody looks here early in a search, and assumes it after a return.")
    form_class = HomeForm
    kind = Kind.HOME_SET
