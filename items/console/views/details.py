"""An item's names, category, notes and places to check."""

from typing import Any

from django import forms
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from items.categories import Category
from items.console.forms import (
    Checkboxes,
    NameField,
    PlaceField,
    Select,
)
from items.console.views.base import ItemFormPage
from items.lookup.mentions import without_owner
from items.models import Alias, ListedPlace
from items.models.item import CATEGORY_NAMES
from items.replay import Kind
from items.rights import manages
from items.services import details
from items.services.names import remove_alias
from items.services.submit import Report, submit
from items.wording.written import place_words

_HIDDEN_NOTES = gettext_lazy(
    "What you write now is only for the owner, and caregivers whom the owner trusts."
)
_ONCE_HIDDEN_NOTES = gettext_lazy(
    "These were written while the item was hidden, so others do not see them. "
    "If you change them, anyone who can find the item can read them."
)


class RenameForm(forms.Form):
    name = NameField(label=gettext_lazy("Name"))


class NotesForm(forms.Form):
    category = Select(
        label=gettext_lazy("Category"),
        help_text=gettext_lazy("It decides which common places a search suggests."),
        choices=[("", gettext_lazy("Tell from the name")), *CATEGORY_NAMES.items()],
    )
    notes = forms.CharField(
        label=gettext_lazy("Notes"),
        help_text=gettext_lazy("Anyone who can find the item can read these."),
        widget=forms.Textarea({"rows": 5}),
        required=False,
    )


class AliasForm(forms.Form):
    add = NameField(
        label=gettext_lazy("Add a name"),
        help_text=gettext_lazy("Such as “clicker” for the TV remote."),
    )


class ListedPlaceForm(forms.Form):
    add = PlaceField(
        label=gettext_lazy("Add a place"),
        help_text=gettext_lazy("Such as “in the dressing gown pocket”."),
    )


class RenamePage(ItemFormPage):
    title = gettext_lazy("Rename %(item)s")
    form_class = RenameForm
    button = gettext_lazy("Rename")
    managers_only = True

    def get_initial(self) -> dict[str, Any]:
        return {"name": self.item.name}

    def act(self, form: RenameForm) -> None:
        name = without_owner(self.viewer, form.cleaned_data["name"], self.item.owner_id)
        details.rename(self.viewer, item=self.item, name=name)


class NotesPage(ItemFormPage):
    title = gettext_lazy("Category and notes for %(item)s")
    form_class = NotesForm
    managers_only = True

    def get_initial(self) -> dict[str, Any]:
        return {"category": self.item.chosen_category, "notes": self.item.notes_for(self.viewer)}

    def get_form(self, form_class: Any = None) -> Any:
        form, item = super().get_form(), self.item
        if item.is_hidden:
            form.fields["notes"].help_text = _HIDDEN_NOTES
        elif item.notes_made_while_hidden and item.notes_for(self.viewer):
            form.fields["notes"].help_text = _ONCE_HIDDEN_NOTES
        return form

    def act(self, form: NotesForm) -> None:
        given = form.cleaned_data
        category = Category(given["category"]) if given["category"] else None
        notes = given["notes"].replace("\r\n", "\n")
        details.describe(self.viewer, item=self.item, category=category, notes=notes)


class EntriesPage(ItemFormPage):
    """Adds one entry to a short list, and removes others, all or nothing."""

    def entries(self) -> list[tuple[str, Any]]:
        """Each row with its words. The form posts words, as gaps in ids reveal hidden rows."""
        raise NotImplementedError

    def add(self, text: str) -> None:
        raise NotImplementedError

    def remove(self, row: Any) -> None:
        raise NotImplementedError

    def _removable(self) -> list[tuple[str, Any]]:
        may_remove_any = manages(self.viewer, self.item)
        return [
            (words, row)
            for words, row in self.entries()
            if may_remove_any or row.reporter_id == self.viewer.member_id
        ]

    def get_form(self, form_class: Any = None) -> Any:
        form = super().get_form()
        if choices := {words: words for words, _row in self._removable()}:
            form.fields["remove"] = Checkboxes(label=_("Remove"), choices=choices)
        form.fields["add"].required = not choices
        return form

    def act(self, form: Any) -> None:
        for words, row in self._removable():
            if words in form.cleaned_data.get("remove", ()):
                self.remove(row)
        if form.cleaned_data["add"]:
            self.add(form.cleaned_data["add"])


class AliasesPage(EntriesPage):
    title = gettext_lazy("Other names for %(item)s")
    form_class = AliasForm

    def entries(self) -> list[tuple[str, Alias]]:
        return [(alias.name, alias) for alias in self.item.aliases.order_by("pk")]

    def add(self, text: str) -> None:
        submit(self.viewer, Report(event_type=Kind.ALIAS_ADDED, item_id=self.item.pk, alias=text))

    def remove(self, row: Alias) -> None:
        remove_alias(self.viewer, alias=row)


class ListedPlacesPage(EntriesPage):
    title = gettext_lazy("Places to check for %(item)s")
    intro = gettext_lazy(
        "A search goes through these after the last reported place and the usual one."
    )
    form_class = ListedPlaceForm

    def entries(self) -> list[tuple[str, ListedPlace]]:
        return [
            (capfirst(place_words(self.viewer, row.place)), row)
            for row in self.item.listed_places.order_by("pk")
        ]

    def add(self, text: str) -> None:
        details.list_place(self.viewer, item=self.item, location=text)

    def remove(self, row: ListedPlace) -> None:
        details.unlist_place(self.viewer, place=row)
