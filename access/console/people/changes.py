"""Adding a member, and changing one."""

from typing import Any

from django import forms
from django.http import HttpResponse
from django.template.response import TemplateResponse
from django.urls import reverse

from access.console.people import selectors, wording
from access.console.people.fields import NameField, one_of, switch
from access.console.views import FormPage
from access.errors import Forbidden
from access.models import Role
from access.services import invitations, members

MANAGED = "managed"

_MEMBER = (Role.MEMBER, "Member", "Signs in, and looks after their own things and devices.")
_CAREGIVER = (
    Role.CAREGIVER,
    "Caregiver",
    "Also manages people, devices and settings, and can find managed members’ private items.",
)


def _spoken_name() -> NameField:
    return NameField(
        "Name",
        missing="Enter a name.",
        hint="As people say it aloud. If two people share a first name, add a surname.",
    )


class AddForm(forms.Form):
    name = _spoken_name()
    kind = one_of(
        "Who is this?",
        _MEMBER,
        _CAREGIVER,
        (MANAGED, "Managed member", "Never signs in. Caregivers link their devices for them."),
        (Role.SPEAKER, "Shared speaker", "A device that several people talk to, such as Kitchen."),
        missing="Choose who this is.",
    )


class AddPage(FormPage):
    title = "Add someone"
    caregivers_only = True
    form_class = AddForm
    button = "Add"
    done = "Added to the household."

    def act(self, form: AddForm) -> None:
        name, kind = form.cleaned_data["name"], form.cleaned_data["kind"]
        role = Role.MEMBER if kind == MANAGED else Role(kind)
        self.added = members.add_member(self.viewer, name=name, role=role, managed=kind == MANAGED)

    def get_success_url(self) -> str:
        return reverse("console:person", args=[self.added.pk])

    def get_cancel_url(self) -> str:
        return reverse("console:people")


class MemberFormPage(FormPage):
    """A form about the active member in the path. ``{}`` in the title stands for their name."""

    caregivers_only = True

    def prepare(self) -> None:
        self.member = members.active_member(self.kwargs["member_id"])

    def get_title(self) -> str:
        return self.title.format(self.member.name)

    def get_success_url(self) -> str:
        return reverse("console:person", args=[self.member.pk])

    def is_my_role_irreplaceable(self) -> bool:
        """Whether the page is about the viewer, and no other caregiver has joined."""
        caregivers = selectors.members_with_logins().filter(role=Role.CAREGIVER, is_active=True)
        others = caregivers.filter(user__is_active=True).exclude(pk=self.member.pk)
        return self.member == self.viewer.member and not any(map(wording.has_joined, others))


class ProfileForm(forms.Form):
    name = _spoken_name()
    brief_speech = switch("Fewer words", "Answers leave out pleasantries and hints.")
    gentle_speech = switch(
        "Gentle wording", "Answers say who “has” a thing, and never that it is “checked out”."
    )


class ProfilePage(MemberFormPage):
    title = "Name and speech for {}"
    caregivers_only = False
    form_class = ProfileForm
    done = "Saved."

    def prepare(self) -> None:
        super().prepare()
        if self.member != self.viewer.member and not self.viewer.is_caregiver:
            raise Forbidden("Only a caregiver can change somebody else’s name or speech.")

    def get_initial(self) -> dict[str, Any]:
        return {name: getattr(self.member, name) for name in ProfileForm.base_fields}

    def act(self, form: ProfileForm) -> None:
        members.change_profile(self.viewer, member=self.member, **form.cleaned_data)


class RoleForm(forms.Form):
    role = one_of("Role", _MEMBER, _CAREGIVER, missing="Choose a role.")


class RolePage(MemberFormPage):
    title = "Change the role of {}"
    template_name = "console/people/role.html"
    form_class = RoleForm
    done = "The role is saved."

    def prepare(self) -> None:
        super().prepare()
        if self.member.user_id is None:
            raise Forbidden("Only a person with a login of their own can change role.")

    def get_initial(self) -> dict[str, Any]:
        return {"role": self.member.role}

    def act(self, form: RoleForm) -> None:
        members.change_role(self.viewer, member=self.member, role=Role(form.cleaned_data["role"]))


class InvitePage(MemberFormPage):
    title = "Invite {}"
    template_name = "console/people/invite.html"
    button = "Make the invitation link"

    def prepare(self) -> None:
        super().prepare()
        if obstacle := invitations.obstacle_to_inviting(self.member):
            raise Forbidden(obstacle)

    def act(self, form: forms.Form) -> HttpResponse:
        context = self.get_context_data(
            title=f"Send this link to {self.member.name}",
            invitation_url=invitations.invite(self.viewer, member=self.member),
            days=invitations.LIFETIME.days,
            next_url=self.get_success_url(),
        )
        return TemplateResponse(self.request, "console/people/invited.html", context)


class DeactivatePage(MemberFormPage):
    title = "Deactivate {}?"
    template_name = "console/people/deactivate.html"
    button = "Deactivate"
    is_dangerous = True
    done = "Deactivated. Their access has ended."

    def act(self, form: forms.Form) -> None:
        members.deactivate_member(self.viewer, member=self.member)

    def get_success_url(self) -> str:
        return "/" if self.member == self.viewer.member else reverse("console:people")

    def get_cancel_url(self) -> str:
        return super().get_success_url()
