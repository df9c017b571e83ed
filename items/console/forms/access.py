"""Choosing who can find an item."""

from typing import Any

from django import forms

from access.models import Member
from access.viewer import Viewer
from items.console.forms.fields import Checkboxes, Select
from items.models import Item, Visibility
from items.services.sharing import owner_once_hidden


class AccessForm(forms.Form):
    visibility = Select(
        label="Access",
        required=True,
        widget=forms.RadioSelect,
        choices={
            Visibility.SHARED: "Shared: everyone in the household",
            Visibility.PRIVATE: "Private: the owner and caregivers they trust",
            Visibility.RESTRICTED: "Restricted: as private, and people you choose",
        },
    )
    chosen = Checkboxes(label="If it is restricted, who else?")

    def __init__(self, viewer: Viewer, item: Item, **options: Any) -> None:
        super().__init__(**options)
        owner = owner_once_hidden(viewer, item)
        self.others = [person for person in viewer.roster.active_people if person != owner]
        chosen: Any = self.fields["chosen"]
        chosen.choices = [(person.pk, person.name) for person in self.others]

    def clean_chosen(self) -> list[Member]:
        if self.cleaned_data.get("visibility") != Visibility.RESTRICTED:
            return []
        if not self.cleaned_data["chosen"]:
            raise forms.ValidationError("Choose at least one person, or make it private.")
        return [person for person in self.others if person.pk in self.cleaned_data["chosen"]]
