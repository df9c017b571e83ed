"""Changing whose an item is."""

from typing import Any

from items.console.forms.owner import OwnerForm, owner_value
from items.console.views.base import ItemFormPage
from items.services.ownership import change_owner

HIDDEN_PAST = (
    "Notes, other names and places to check that were added while it was hidden will be erased. "
    "Reports made then will be seen only by whoever made them."
)
_IS_HIDDEN = "A hidden item stays with its owner, so share it first."


class OwnerPage(ItemFormPage):
    title = "Change the owner of {item}"
    form_class = OwnerForm
    button = "Change owner"
    done = "The owner has been changed."
    managers_only = True

    def prepare(self) -> None:
        super().prepare()
        self.intro = _IS_HIDDEN if self.item.is_hidden else "Its owner can hide it or forget it."

    def get_form_kwargs(self) -> dict[str, Any]:
        owners = [None, *self.viewer.roster.active_people]
        return {**super().get_form_kwargs(), "owners": owners}

    def get_form(self, form_class: Any = None) -> Any:
        form = super().get_form()
        if not self.item.is_hidden and self.item.events.filter(made_while_hidden=True).exists():
            form.fields["owner"].help_text = HIDDEN_PAST
        return form

    def get_initial(self) -> dict[str, Any]:
        return {"owner": self.request.GET.get("owner") or owner_value(self.item.owner_id)}

    def act(self, form: OwnerForm) -> None:
        change_owner(self.viewer, item=self.item, owner=form.cleaned_data["owner"])
