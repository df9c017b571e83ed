"""Saying where an item is, who has it, or that it is missing."""

from datetime import date
from typing import Any

from django import forms

from items.console.base import ItemFormPage
from items.console.fields import DayField, PlaceField, Select, WordsField, person_choices
from items.drafts import draft_report
from items.replay import SIGHTINGS, Kind
from items.services.reports import Recorded, record

_PLACE_HINT = "As you would say it: “under the left sofa cushion”."
_NOW_HINT = "Only if it was before today."


class MoveForm(forms.Form):
    location = PlaceField(label="Place", help_text=_PLACE_HINT)
    when = DayField(label="When? (optional)", help_text=_NOW_HINT)


class ReturnForm(forms.Form):
    location = PlaceField(
        label="Place (optional)",
        help_text="If you leave this empty, Custody assumes the usual place or the last one.",
        required=False,
    )
    when = DayField(label="When? (optional)", help_text=_NOW_HINT)


class LoanForm(forms.Form):
    member = Select(
        label="Someone in the household", choices=lambda: [("", "Choose"), *person_choices()]
    )
    other = WordsField(label="Or someone else", help_text="Their name.", required=False)
    due = DayField(label="Due back (optional)")
    when = DayField(label="Lent on (optional)", help_text=_NOW_HINT)

    def clean_other(self) -> str:
        other: str = self.cleaned_data["other"]
        if "member" in self.cleaned_data and bool(other) == bool(self.cleaned_data["member"]):
            raise forms.ValidationError("Choose someone in the household or type a name: just one.")
        return other


class MissingForm(forms.Form):
    when = DayField(label="Missing since (optional)", help_text=_NOW_HINT)


class HomeForm(forms.Form):
    location = PlaceField(label="Usual place", help_text=_PLACE_HINT)


class ReportPage(ItemFormPage):
    kind: Kind

    def get_kind(self) -> Kind:
        return self.kind

    def act(self, form: Any) -> None:
        given = form.cleaned_data
        draft = draft_report(
            self.viewer,
            self.get_kind(),
            location=given.get("location"),
            holder=given.get("member") or given.get("other"),
            occurred_at=_iso(given.get("when")),
            due_at=_iso(given.get("due")),
        )
        self.done = outcome(record(self.viewer, item=self.item, draft=draft))


def _iso(day: date | None) -> str | None:
    return day.isoformat() if day else None


def outcome(recorded: Recorded) -> str:
    if recorded.is_superseded:
        return "Saved in the history. There is a newer report, which still stands."
    if recorded.before.loan and not recorded.item.state.loan:
        return "Saved. The loan has ended."
    if recorded.before.loan and recorded.event.kind in SIGHTINGS:
        return "Saved. The loan goes on until you record its return."
    return "Saved."


class MovePage(ReportPage):
    title = "Say where to find {item}"
    form_class = MoveForm

    def get_kind(self) -> Kind:
        return Kind.FOUND if self.item.state.missing else Kind.PLACED


class LendPage(ReportPage):
    title = "Lend {item}"
    form_class = LoanForm
    kind = Kind.CHECKED_OUT
    button = "Record the loan"


class ReturnPage(ReportPage):
    title = "Return {item}"
    form_class = ReturnForm
    kind = Kind.CHECKED_IN
    button = "Record the return"


class MissingPage(ReportPage):
    title = "Mark {item} missing"
    intro = "Anyone who asks will hear so, and be offered a search. The next sighting ends it."
    form_class = MissingForm
    kind = Kind.MARKED_MISSING
    button = "Mark missing"


class HomePlacePage(ReportPage):
    title = "Set the usual place of {item}"
    intro = "Custody looks here early in a search, and assumes it after a return."
    form_class = HomeForm
    kind = Kind.HOME_SET
