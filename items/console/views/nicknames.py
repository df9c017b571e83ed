"""A person's nicknames, and the items that were saved under them."""

from typing import Any

from django.urls import reverse

from access.console.site import Section
from access.console.views import FormPage
from access.errors import NotFound
from access.services.nicknames import add_nickname, remove_nickname
from access.viewer import Viewer
from items.console.forms.nicknames import NicknamesForm, nickname_words
from items.models import Item
from items.services.ownership import awaiting_owner, change_owner, owner_in_name


class NicknamesPage(FormPage):
    template_name = "console/items/nicknames.html"
    form_class = NicknamesForm
    done = "Saved."

    def prepare(self) -> None:
        member = self.viewer.roster.by_id.get(self.kwargs["member_id"])
        if member is None or member not in self.viewer.roster.active_people:
            raise NotFound
        self.member = member

    def get_title(self) -> str:
        return f"Nicknames for {self.member.name}"

    def get_form_kwargs(self) -> dict[str, Any]:
        viewer, member = self.viewer, self.member
        given = {"viewer": viewer, "member": member, "items": awaiting_owner(viewer, member)}
        return {**super().get_form_kwargs(), **given}

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        nicknames = [nickname_words(self.viewer, one) for one in self.member.nicknames]
        return super().get_context_data(member=self.member, nicknames=nicknames, **kwargs)

    def act(self, form: NicknamesForm) -> None:
        viewer, member, given = self.viewer, self.member, form.cleaned_data
        for item in given.get("give", ()):
            change_owner(viewer, item=item, owner=member)
        for nickname in given.get("remove", ()):
            remove_nickname(viewer, member=member, nickname=nickname)
        if given["add"]:
            add_nickname(viewer, member=member, name=given["add"], speaker=given.get("speaker"))

    def get_success_url(self) -> str:
        # The same page, since a new nickname may bring items to offer.
        return reverse("console:person_nicknames", args=[self.member.pk])

    def get_cancel_url(self) -> str:
        return reverse("console:person", args=[self.member.pk])


def owner_offer(viewer: Viewer, item: Item) -> Section | None:
    member = owner_in_name(viewer, item)
    return Section("console/items/owner_offer.html", {"member": member}) if member else None
