"""Saying where an item is, who has it, or that it is missing."""

from django import forms

from items.console.forms.fields import (
    CountField,
    DayField,
    PlaceField,
    Select,
    WordsField,
    person_choices,
)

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


class GoneForm(forms.Form):
    when = DayField(label="Gone since (optional)", help_text=_NOW_HINT)


class CountForm(forms.Form):
    quantity = CountField(label="How many are there?", help_text="At 0, it is gone.", least=0)


class UsedForm(forms.Form):
    quantity = CountField(label="How many were used?", least=1, initial=1)


class HomeForm(forms.Form):
    location = PlaceField(label="Usual place", help_text=_PLACE_HINT)


class ScanForm(forms.Form):
    location = PlaceField(label="Place", required=False)
    action = Select(required=True, choices={name: name for name in ("here", "take", "return")})

    def clean_action(self) -> str:
        action: str = self.cleaned_data["action"]
        if action == "here" and self.cleaned_data.get("location") == "":
            self.add_error("location", self.fields["location"].error_messages["required"])
        return action
