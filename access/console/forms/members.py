"""Adding a member, and changing one."""

from django import forms

from access.console.forms.fields import NameField, one_of, switch
from access.models import Role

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


class ProfileForm(forms.Form):
    name = _spoken_name()
    brief_speech = switch("Fewer words", "Answers leave out pleasantries and hints.")
    gentle_speech = switch(
        "Gentle wording", "Answers say who “has” a thing, and never that it is “checked out”."
    )


class RoleForm(forms.Form):
    role = one_of("Role", _MEMBER, _CAREGIVER, missing="Choose a role.")
