"""The forms about people and the household, and fields that other forms share."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any
from zoneinfo import available_timezones

from django import forms
from django.utils.functional import lazy
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import get_language, gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from access.errors import Refusal
from access.folding import fold_person
from access.languages import language_choices
from access.models import Role, SpeakingRate, TypeSize
from access.services.links import clean_label
from access.services.members import clean_name
from access.viewer import current_viewer

# The zone database also holds abbreviations and old spellings, which would only confuse a list.
_REGIONS = frozenset(
    {"Africa", "America", "Antarctica", "Arctic", "Asia", "Atlantic", "Australia"}
    | {"Europe", "Indian", "Pacific"}
)
# A form's fields are made at import, before the reader's language is known.
_lazy_html = lazy(format_html, SafeString)


@contextmanager
def as_field_error() -> Iterator[None]:
    """Puts a service's own objection beside the field that caused it."""
    try:
        yield
    except Refusal as refusal:
        raise forms.ValidationError(str(refusal)) from None


class NameField(forms.CharField):
    def __init__(
        self,
        label: StrOrPromise,
        *,
        missing: StrOrPromise,
        hint: StrOrPromise = "",
        check: Callable[[str], str] = clean_name,
    ) -> None:
        super().__init__(
            label=label,
            help_text=hint,
            widget=forms.TextInput({"autocomplete": "off"}),
            error_messages={"required": missing},
        )
        self.check = check

    def clean(self, value: Any) -> str:
        with as_field_error():
            return self.check(super().clean(value))


def one_of(
    label: StrOrPromise, *options: tuple[str, StrOrPromise, StrOrPromise], missing: StrOrPromise
) -> forms.ChoiceField:
    """Radio buttons; each option is a value, a label and a sentence that explains it."""
    return forms.ChoiceField(
        label=label,
        widget=forms.RadioSelect,
        choices=[
            (value, _lazy_html('{} <span class="hint">{}</span>', name, hint))
            for value, name, hint in options
        ],
        error_messages={"required": missing, "invalid_choice": missing},
    )


def switch(label: StrOrPromise, hint: StrOrPromise, *, initial: bool = False) -> forms.BooleanField:
    return forms.BooleanField(label=label, help_text=hint, required=False, initial=initial)


def zone_label(zone: str) -> str:
    """The city first, so that typing its name finds it in a list."""
    region, *rest = zone.split("/")
    return f"{rest[-1].replace('_', ' ')} ({region})" if rest else zone


@cache
def _zone_choices() -> list[tuple[str, str]]:
    zones = [zone for zone in available_timezones() if zone.partition("/")[0] in _REGIONS]
    by_label = {zone_label(zone): zone for zone in sorted([*zones, "UTC"])}
    return [(zone, label) for label, zone in sorted(by_label.items())]


class HouseholdForm(forms.Form):
    name = NameField(
        _("Household name"),
        missing=_("Enter a name for the household."),
        hint=_("Such as Maple Street."),
    )
    timezone = forms.ChoiceField(
        label=_("Time zone"),
        help_text=_("A city whose clocks match the household’s. It decides what “today” means."),
        error_messages=dict.fromkeys(["required", "invalid_choice"], _("Choose a time zone.")),
    )
    language = forms.ChoiceField(
        label=_("Language"),
        help_text=_("Each person and shared speaker can also have their own."),
        choices=language_choices,
        initial=get_language,
        required=False,
    )
    suggests_places = switch(
        _("Suggest common places"),
        _("When a search runs out of an item’s own places, Custody offers a few guesses."),
        initial=True,
    )
    learns_from_finds = switch(
        _("Guess from other finds"),
        _("A search also tries the places where the same person’s other lost things turned up."),
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        current = self.initial.get("timezone", "")
        choices = _zone_choices()
        if current not in dict(choices):
            choices = [(current, current or gettext("Choose a city")), *choices]
        field = self.fields["timezone"]
        assert isinstance(field, forms.ChoiceField)
        field.choices = choices

    def clean_language(self) -> str:
        return str(self.cleaned_data["language"] or self["language"].initial)


MANAGED = "managed"
_MEMBER = (Role.MEMBER, _("Member"), _("Signs in, and looks after their own things and devices."))
_CAREGIVER = (
    Role.CAREGIVER,
    _("Caregiver"),
    _("Also manages people, devices and settings, and can find managed members’ private items."),
)


class _NamedForm(forms.Form):
    """Asks before it gives somebody a name that the household already has."""

    error_messages = {
        "taken": _("There is already a %(name)s here. Add a surname, or tick the box below."),
        "deactivated": _(
            "%(name)s was deactivated. To bring them back with their things, "
            "open their page and choose Reactivate. For somebody else, tick the box below."
        ),
    }

    name = NameField(
        _("Name"),
        missing=_("Enter a name."),
        hint=_("As people say it aloud. If two people share a first name, add a surname."),
    )
    is_namesake = forms.BooleanField(
        label=_("This is somebody else with the same name"),
        required=False,
        widget=forms.HiddenInput,
    )

    def clean(self) -> dict[str, Any]:
        name = fold_person(self.cleaned_data.get("name", ""))
        if self.cleaned_data.get("is_namesake") or name == fold_person(
            self.initial.get("name", "")
        ):
            return self.cleaned_data
        if other := current_viewer().roster.namesake(self.cleaned_data.get("name", "")):
            self.fields["is_namesake"].widget = forms.CheckboxInput()
            problem = self.error_messages["taken" if other.is_active else "deactivated"]
            self.add_error("name", problem % {"name": other.name})
        return self.cleaned_data


class AddForm(_NamedForm):
    kind = one_of(
        _("Who is this?"),
        _MEMBER,
        _CAREGIVER,
        (
            MANAGED,
            _("Managed member"),
            _("Never signs in. Caregivers link their devices for them."),
        ),
        (
            Role.SPEAKER,
            _("Shared speaker"),
            _("A device that several people talk to, such as Kitchen."),
        ),
        missing=_("Choose who this is."),
    )


class ProfileForm(_NamedForm):
    SAVED = ("name", "language", "brief_speech", "gentle_speech", "speaking_rate", "type_size")

    language = forms.ChoiceField(
        label=_("Language"),
        help_text=_("For speech, pages and mail. What is already saved stays as it was said."),
        choices=[("", _("The household’s language")), *language_choices()],
        required=False,
    )
    brief_speech = switch(_("Fewer words"), _("Answers leave out pleasantries and hints."))
    gentle_speech = switch(
        _("Gentle wording"), _("Answers say who “has” a thing, and never that it is “checked out”.")
    )
    speaking_rate = forms.TypedChoiceField(
        label=_("Speaking rate on the talk page"),
        choices=SpeakingRate,
        coerce=int,
        required=False,
        empty_value=None,
    )
    type_size = forms.ChoiceField(
        label=_("Type size on the talk page"), choices=TypeSize, required=False
    )


class CaredForForm(forms.Form):
    cared_for = switch(
        _("This person is cared for"),
        _(
            "Notes, tasks and questions that others write from now on are for the carers. This "
            "person still hears their own, their tasks, the answers to their questions, and "
            "whatever is opened to everyone. Their privacy page tells them so."
        ),
    )
    opens_the_past = switch(
        _("If they are not, show them what carers have written so far"),
        _("Tick this if they were marked by mistake."),
    )


class RoleForm(forms.Form):
    role = one_of(_("Role"), _MEMBER, _CAREGIVER, missing=_("Choose a role."))


class PhoneForm(forms.Form):
    label = NameField(
        _("Name for this device"),
        missing=_("Enter a name."),
        hint=_("You will look for it under Devices if it is ever lost."),
        check=clean_label,
    )


class DeviceForm(forms.Form):
    label = NameField(
        _("Name"), missing=_("Enter a name."), hint=_("Such as Echo by the bed."), check=clean_label
    )
