"""Adding an item, and changing its names, notes and places to check."""

from datetime import date

from django import forms

from items.categories import Category
from items.console.forms.fields import (
    HOUSEHOLD,
    CountField,
    DayField,
    NameField,
    PlaceField,
    Select,
    WordsField,
    person_choices,
)
from items.models.choices import choices_of


class NewItemForm(forms.Form):
    name = NameField(label="Name", help_text="What you would call it aloud: “cordless drill”.")
    owner = Select(
        label="Belongs to", choices=lambda: [(HOUSEHOLD, "The household"), *person_choices()]
    )
    location = PlaceField(
        label="Where is it now? (optional)", help_text="Such as “in the garage”.", required=False
    )
    private = forms.BooleanField(
        label="Keep it private",
        help_text="Only its owner (you, unless you choose someone whom you look after) and "
        "caregivers they trust will be able to find it.",
        required=False,
    )
    quantity = CountField(label="How many are there?", least=1, required=False)
    lender = WordsField(
        label="Borrowed from", help_text="Someone outside the household.", required=False
    )
    due = DayField(label="Due back to them")

    #: Few things need these.
    folded = ("quantity", "lender", "due")
    folded_label = "It is counted, or borrowed"

    def clean_due(self) -> date | None:
        due: date | None = self.cleaned_data["due"]
        if due and self.cleaned_data.get("lender") == "":
            raise forms.ValidationError("Say who it is borrowed from, or leave this date empty.")
        return due


class RenameForm(forms.Form):
    name = NameField(label="Name")


class NotesForm(forms.Form):
    category = Select(
        label="Category",
        help_text="It decides which common places a search suggests.",
        choices=[("", "Tell from the name"), *choices_of(Category)],
    )
    notes = forms.CharField(
        label="Notes",
        help_text="Anyone who can find the item can read these.",
        widget=forms.Textarea({"rows": 5}),
        required=False,
    )


class AliasForm(forms.Form):
    add = NameField(label="Add a name", help_text="Such as “clicker” for the TV remote.")


class ListedPlaceForm(forms.Form):
    add = PlaceField(label="Add a place", help_text="Such as “in the dressing gown pocket”.")
