"""Choosing whose an item is."""

from collections.abc import Sequence
from typing import Any

from django import forms

from access.models import Member
from items.console.forms.fields import HOUSEHOLD, Select

_MOST_RADIO_BUTTONS = 8


def owner_value(owner_id: str | None) -> str:
    return owner_id or HOUSEHOLD


class OwnerForm(forms.Form):
    """Among ``owners``, and in the answer, None is the household."""

    def __init__(
        self, owners: Sequence[Member | None], label: str = "Belongs to", **options: Any
    ) -> None:
        super().__init__(**options)
        self.owners = {owner_value(one.pk if one else None): one for one in owners}
        self.fields["owner"] = Select(
            label=label,
            required=True,
            widget=forms.RadioSelect if len(owners) <= _MOST_RADIO_BUTTONS else forms.Select,
            choices={pk: one.name if one else "The household" for pk, one in self.owners.items()},
        )

    def clean_owner(self) -> Member | None:
        return self.owners[self.cleaned_data["owner"]]
