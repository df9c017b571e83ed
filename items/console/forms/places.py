"""Moving or returning several things, renaming a place, and extending a loan."""

from django import forms

from items.console.forms.fields import Checkboxes, DayField, PlaceField


class SweepForm(forms.Form):
    """Its choices are the items that are there now."""

    items = Checkboxes(
        label="Things",
        error_messages={
            "invalid_choice": "Something that you ticked is no longer here. Check the list again."
        },
    )
    location = PlaceField(label="Where are they now?", required=False)

    def clean_items(self) -> list[str]:
        ticked: list[str] = self.cleaned_data["items"]
        if not ticked:
            raise forms.ValidationError("Tick at least one thing.")
        return ticked


class PlaceNameForm(forms.Form):
    location = PlaceField(label="New name", help_text="As you would say it: “in the office”.")


class ExtensionForm(forms.Form):
    due = DayField(label="Due back", required=True)
