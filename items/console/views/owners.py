"""Whose an item is, and the nicknames that its owner goes by."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from access.console.site import Section
from access.console.views import FormPage
from access.errors import NotFound
from access.models import Member, Nickname
from access.services.members import add_nickname, may_remove, remove_nickname
from access.viewer import Viewer
from items.console.forms import HOUSEHOLD, Checkboxes, Select, WordsField
from items.console.views.base import ItemFormPage
from items.models import Item
from items.services.sharing import awaiting_owner, change_owner, owner_in_name
from items.wording.written import item_title

_MOST_RADIO_BUTTONS = 8
HIDDEN_PAST = gettext_lazy(
    "Notes, photos, other names and places to check that were added while it was hidden will be "
    "erased. Reports made then will be seen only by whoever made them."
)


class OwnerForm(forms.Form):
    """Chooses one of ``owners``, in which None stands for the household."""

    def __init__(
        self,
        owners: Sequence[Member | None],
        label: str,
        **options: Any,
    ) -> None:
        super().__init__(**options)
        self.owners = {one.pk if one else HOUSEHOLD: one for one in owners}
        self.fields["owner"] = Select(
            label=label,
            required=True,
            widget=forms.RadioSelect if len(owners) <= _MOST_RADIO_BUTTONS else forms.Select,
            choices={
                pk: one.name if one else _("The household") for pk, one in self.owners.items()
            },
        )

    def clean_owner(self) -> Member | None:
        return self.owners[self.cleaned_data["owner"]]


class OwnerPage(ItemFormPage):
    title = gettext_lazy("Change the owner of %(item)s")
    form_class = OwnerForm
    button = gettext_lazy("Change owner")
    done = gettext_lazy("The owner has been changed.")
    managers_only = True

    def prepare(self) -> None:
        super().prepare()
        self.intro = (
            _("A hidden item stays with its owner, so share it first.")
            if self.item.is_hidden
            else _("Its owner can hide it or forget it.")
        )

    def get_form_kwargs(self) -> dict[str, Any]:
        owners = [None, *self.viewer.roster.active_people]
        return {**super().get_form_kwargs(), "owners": owners, "label": _("Belongs to")}

    def get_form(self, form_class: Any = None) -> Any:
        form = super().get_form()
        if not self.item.is_hidden and self.item.events.filter(made_while_hidden=True).exists():
            form.fields["owner"].help_text = HIDDEN_PAST
        return form

    def get_initial(self) -> dict[str, Any]:
        return {"owner": self.request.GET.get("owner") or self.item.owner_id or HOUSEHOLD}

    def act(self, form: OwnerForm) -> None:
        change_owner(self.viewer, item=self.item, owner=form.cleaned_data["owner"])


def nickname_words(viewer: Viewer, nickname: Nickname) -> str:
    if nickname.speaker_id is None:
        return nickname.name
    if nickname.speaker_id == viewer.member_id:
        return _("%(nickname)s, when you say it") % {"nickname": nickname.name}
    speaker = viewer.roster.names[nickname.speaker_id]
    return _("%(nickname)s, when %(name)s says it") % {"nickname": nickname.name, "name": speaker}


class NicknamesForm(forms.Form):
    add = WordsField(
        label=gettext_lazy("Add a nickname"),
        help_text=gettext_lazy("Such as “Bobby” or “Mum”."),
        required=False,
    )

    def __init__(self, viewer: Viewer, member: Member, items: Sequence[Item], **options: Any):
        super().__init__(**options)
        self.viewer, self.items = viewer, items
        self.removable = {
            f"{one.speaker_id or ''}:{one.name}": one
            for one in member.nicknames
            if may_remove(viewer, member, one)
        }
        speakers = [person for person in viewer.roster.active_people if person != member]
        if viewer.is_caregiver and speakers:
            self.fields["speaker"] = Select(
                label=_("If it is a word like “Mum”, who says it?"),
                help_text=_(
                    "One person’s Mum is another’s Gran. Other nicknames hold for everyone."
                ),
                choices={person.pk: person.name for person in speakers},
                initial=viewer.member_id,
            )
        if self.removable:
            words = {key: nickname_words(viewer, one) for key, one in self.removable.items()}
            self.fields["remove"] = Checkboxes(label=_("Remove"), choices=words)
        if items:
            self.fields["give"] = Checkboxes(
                label=_("Make these %(name)s’s own") % {"name": member.name},
                help_text=_("They were saved with a person’s name, and not as that person’s."),
                choices={item.pk: item_title(viewer, item) for item in items},
            )

    def clean_speaker(self) -> Member | None:
        return self.viewer.roster.by_id.get(self.cleaned_data["speaker"])

    def clean_remove(self) -> list[Nickname]:
        return [self.removable[key] for key in self.cleaned_data["remove"]]

    def clean_give(self) -> list[Item]:
        return [item for item in self.items if item.pk in self.cleaned_data["give"]]

    def clean(self) -> None:
        if not self.errors and not any(map(self.cleaned_data.get, ("add", "remove", "give"))):
            self.add_error("add", _("Enter a nickname."))


class NicknamesPage(FormPage):
    template_name = "console/items/nicknames.html"
    form_class = NicknamesForm
    done = gettext_lazy("Saved.")

    def prepare(self) -> None:
        member = self.viewer.roster.by_id.get(self.kwargs["member_id"])
        if member is None or member not in self.viewer.roster.active_people:
            raise NotFound
        self.member = member

    def get_title(self) -> str:
        return _("Nicknames for %(name)s") % {"name": self.member.name}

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
