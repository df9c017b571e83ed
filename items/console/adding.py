"""Adding an item."""

from django import forms
from django.urls import reverse

from access.console.views import FormPage
from access.models import Member
from items.console.fields import HOUSEHOLD, NameField, PlaceField, Select, person_choices
from items.console.wording import item_url
from items.drafts import draft_report
from items.mentions import Whose, readings, without_owner
from items.replay import Kind
from items.services.creation import create_item
from items.services.reports import record_first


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
        help_text="It will be yours. Only you and caregivers you trust will be able to find it.",
        required=False,
    )


class AddPage(FormPage):
    title = "Add an item"
    form_class = NewItemForm
    button = "Add item"
    done = "Added."

    def get_cancel_url(self) -> str:
        return reverse("console:items")

    def act(self, form: NewItemForm) -> None:
        viewer, given = self.viewer, form.cleaned_data
        name, owner = self._name_and_owner(given["name"], given["owner"])
        private = given["private"]
        if private:
            owner = owner or viewer.member
        if given["location"]:
            draft = draft_report(viewer, Kind.PLACED, location=given["location"])
            item = record_first(viewer, name=name, owner=owner, draft=draft, private=private).item
        else:
            item = create_item(viewer, name=name, owner=owner, private=private)
        self.success_url = item_url(item)

    def _name_and_owner(self, name: str, owner_id: str) -> tuple[str, Member | None]:
        """With no owner chosen, "my keys" and "Sam's keys" name one, as they do aloud."""
        viewer = self.viewer
        if owner := viewer.roster.by_id.get(owner_id):
            return without_owner(viewer, name, owner.pk), owner
        mention = readings(viewer, name)[0]
        if mention.whose == Whose.MINE:
            return mention.name, viewer.member
        return (mention.name, mention.owners[0]) if len(mention.owners) == 1 else (name, None)
