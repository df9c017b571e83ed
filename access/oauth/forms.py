"""The consent page's questions: which household, who talks to the devices, and their name."""

from typing import Any

from django import forms
from django.http import QueryDict

from access.console.forms.fields import as_field_error
from access.models import Application, Link, Member, Role, User
from access.namesakes import distinct_names
from access.services.links import SHARED_SPEAKER_NAME, clean_label, link_client, link_shared_speaker
from access.services.members import clean_name
from access.viewer import viewer_for_member

ME = "me"
SHARED = "shared"


def _question(prompt: str) -> forms.ChoiceField:
    return forms.ChoiceField(error_messages={"required": prompt, "invalid_choice": prompt})


class ConsentForm(forms.Form):
    household = _question("Choose a household.")
    speaks_for = _question("Choose who talks to the devices on this account.")
    speaker_name = forms.CharField(
        label="Name for a new shared speaker (optional)",
        help_text="Such as Kitchen. It is used only if you chose “Several of us”.",
        required=False,
    )
    label = forms.CharField(
        label="Name for this device (optional)",
        help_text="Such as Echo by the bed. It is shown in the list of linked devices.",
        required=False,
    )

    def __init__(self, user: User, data: QueryDict | None = None) -> None:
        super().__init__(data)
        members = Member.unscoped.filter(is_active=True).select_related("household")
        members = members.order_by("household__name", "name", "pk")
        self.memberships = {me.household_id: me for me in members.filter(user=user)}
        cared_for = [me.household_id for me in self.memberships.values() if me.is_caregiver]
        managed = members.filter(household__in=cared_for, user=None, role=Role.MEMBER)
        self.managed = {member.pk: member for member in managed}
        housemates = list(members.filter(household__in=list(self.memberships)))
        self.speakers = {member.pk: member for member in housemates if member.is_speaker}
        self.names = distinct_names(housemates)

        self._offer("household", [*self.memberships])
        self._offer("speaks_for", [ME, *self.speakers, SHARED, *self.managed])
        # It is often implied; clean() asks for it when it is not.
        self.fields["household"].required = False
        if len(housemates) - len(self.speakers) == 1:
            self.initial["speaks_for"] = ME

    @property
    def asks_household(self) -> bool:
        return len(self.memberships) > 1

    @property
    def speaker_choices(self) -> list[tuple[str, str]]:
        return [(pk, self._named(member)) for pk, member in self.speakers.items()]

    @property
    def managed_choices(self) -> list[tuple[str, str]]:
        return [(pk, self._named(member)) for pk, member in self.managed.items()]

    @property
    def confiding_names(self) -> list[str]:
        """Everybody else whose private items "Only me" would open."""
        viewers = map(viewer_for_member, self.memberships.values())
        return [
            self._named(person)
            for viewer in viewers
            for person in viewer.roster.people
            if person.pk in viewer.confiding_ids and person != viewer.member
        ]

    def _named(self, member: Member) -> str:
        name = self.names.get(member.pk, member.name)
        household = self.memberships[member.household_id].household
        return f"{name} in {household}" if self.asks_household else name

    def clean_speaker_name(self) -> str:
        with as_field_error():
            return clean_name(self.cleaned_data["speaker_name"] or SHARED_SPEAKER_NAME)

    def clean_label(self) -> str:
        label: str = self.cleaned_data["label"]
        with as_field_error():
            return label and clean_label(label)

    def clean(self) -> dict[str, Any]:
        answers = self.cleaned_data
        if "household" not in answers:
            return answers
        chosen = (self.managed | self.speakers).get(answers.get("speaks_for", ""))
        if chosen and answers["household"] not in ("", chosen.household_id):
            self.add_error("speaks_for", f"{chosen} is not in the household that you chose.")
        elif chosen:
            answers["household"] = chosen.household_id
        elif len(self.memberships) == 1:
            [answers["household"]] = self.memberships
        elif not answers["household"]:
            self.add_error("household", self.fields["household"].error_messages["required"])
        return answers

    def save(self, client: Application) -> Link:
        me = self.memberships[self.cleaned_data["household"]]
        viewer, choice = viewer_for_member(me), self.cleaned_data["speaks_for"]
        name, label = self.cleaned_data["speaker_name"], self.cleaned_data["label"]
        if choice == SHARED:
            return link_shared_speaker(viewer, application=client, name=name, label=label)
        member = me if choice == ME else (self.managed | self.speakers)[choice]
        return link_client(viewer, speaks_for=member, application=client, label=label)

    def _offer(self, name: str, values: list[str]) -> None:
        field = self.fields[name]
        assert isinstance(field, forms.ChoiceField)
        field.choices = [(value, value) for value in values]
