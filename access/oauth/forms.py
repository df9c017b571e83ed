"""The two questions of the consent page: which household, and who talks to the devices."""

from typing import Any

from django import forms
from django.http import QueryDict

from access.models import Application, Link, Member, Role, User
from access.services.links import link_client, link_shared_speaker
from access.viewer import viewer_for_member

ME = "me"
SHARED = "shared"


def _question(prompt: str) -> forms.ChoiceField:
    return forms.ChoiceField(error_messages={"required": prompt, "invalid_choice": prompt})


class ConsentForm(forms.Form):
    household = _question("Choose a household.")
    speaks_for = _question("Choose who talks to the devices on this account.")

    def __init__(self, user: User, data: QueryDict | None = None) -> None:
        super().__init__(data)
        members = Member.unscoped.filter(is_active=True).select_related("household")
        members = members.order_by("household__name", "name", "pk")
        self.memberships = {me.household_id: me for me in members.filter(user=user)}
        cared_for = [me.household_id for me in self.memberships.values() if me.is_caregiver]
        managed = members.filter(household__in=cared_for, user=None, role=Role.MEMBER)
        self.managed = {member.pk: member for member in managed}

        self._offer("household", [*self.memberships])
        self._offer("speaks_for", [ME, SHARED, *self.managed])
        # It is often implied; clean() asks for it when it is not.
        self.fields["household"].required = False
        people = members.filter(household__in=list(self.memberships)).exclude(role=Role.SPEAKER)
        if people.count() == 1:
            self.initial["speaks_for"] = ME

    @property
    def asks_household(self) -> bool:
        return len(self.memberships) > 1

    def clean(self) -> dict[str, Any]:
        answers = self.cleaned_data
        if "household" not in answers:
            return answers
        managed = self.managed.get(answers.get("speaks_for", ""))
        if managed and answers["household"] not in ("", managed.household_id):
            self.add_error("speaks_for", f"{managed} is not in the household that you chose.")
        elif managed:
            answers["household"] = managed.household_id
        elif len(self.memberships) == 1:
            [answers["household"]] = self.memberships
        elif not answers["household"]:
            self.add_error("household", self.fields["household"].error_messages["required"])
        return answers

    def save(self, client: Application) -> Link:
        me = self.memberships[self.cleaned_data["household"]]
        viewer, choice = viewer_for_member(me), self.cleaned_data["speaks_for"]
        if choice == SHARED:
            return link_shared_speaker(viewer, application=client)
        member = me if choice == ME else self.managed[choice]
        return link_client(viewer, speaks_for=member, application=client)

    def _offer(self, name: str, values: list[str]) -> None:
        field = self.fields[name]
        assert isinstance(field, forms.ChoiceField)
        field.choices = [(value, value) for value in values]
