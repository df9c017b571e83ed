from functools import partial
from typing import Any

from django import forms

from access.console.forms import HouseholdForm, NameField, as_field_error, one_of
from access.folding import fold_person
from access.models import Application, Household, User
from access.oauth import clients
from access.text import clean_text

NEW, MINE, EXISTING = "new", "mine", "existing"
CONFIDENTIAL, PUBLIC, SERVICE = "confidential", "public", "service"

_CODE = {"autocomplete": "off", "autocapitalize": "none", "spellcheck": "false"}


class SetUpForm(HouseholdForm):
    caregiver = NameField(
        "First caregiver’s name",
        missing="Enter the first caregiver’s name.",
        hint="As people say it aloud. Someone who lives alone is their own caregiver.",
    )
    login = one_of(
        "Their login",
        (NEW, "A new login", "You get an invitation link to send to them."),
        (MINE, "My own login", "You are the caregiver."),
        (EXISTING, "Another existing login", "Give its username below."),
        missing="Choose a login for the caregiver.",
    )
    username = forms.CharField(
        label="Username of the existing login",
        help_text="Leave this empty unless you chose another existing login.",
        required=False,
        widget=forms.TextInput(_CODE),
    )

    field_order = ["name", "timezone", "language", "caregiver", "login", "username"]

    def clean_username(self) -> User | None:
        username = self.cleaned_data["username"]
        if self.cleaned_data.get("login") != EXISTING:
            if username:
                raise forms.ValidationError("Choose “Another existing login”, or leave this empty.")
            return None
        try:
            return User.objects.get_by_natural_key(username)
        except User.DoesNotExist:
            raise forms.ValidationError("Enter the username of a login on this server.") from None


class EraseForm(forms.Form):
    name = forms.CharField(
        label="Type the household’s name to confirm",
        widget=forms.TextInput(_CODE),
        error_messages={"required": "Type the household’s name."},
    )

    def __init__(self, household: Household, data: Any) -> None:
        super().__init__(data)
        self.household = household

    def clean_name(self) -> None:
        if fold_person(self.cleaned_data["name"]) != fold_person(self.household.name):
            raise forms.ValidationError("That is not this household’s name. Nothing was erased.")


class RedirectsForm(forms.Form):
    vendor_id = forms.CharField(
        label="Alexa vendor id",
        help_text="For Alexa+ only. It adds Amazon’s redirect address for each region.",
        required=False,
        widget=forms.TextInput(_CODE),
    )
    redirects = forms.CharField(
        label="Redirect addresses",
        help_text="One on each line. They use https, or http on localhost.",
        required=False,
        widget=forms.Textarea({**_CODE, "rows": 5}),
    )

    @classmethod
    def of(cls, client: Application, data: Any) -> "RedirectsForm":
        return cls(data, initial={"redirects": "\n".join(client.redirect_uris.split())})

    def clean_vendor_id(self) -> list[str]:
        vendor_id = self.cleaned_data["vendor_id"]
        with as_field_error():
            return clients.alexa_redirect_uris(vendor_id) if vendor_id else []

    def clean_redirects(self) -> list[str]:
        with as_field_error():
            return [*map(clients.clean_redirect_uri, self.cleaned_data["redirects"].split())]

    @property
    def redirect_uris(self) -> list[str]:
        return [*self.cleaned_data["redirects"], *self.cleaned_data["vendor_id"]]


class RegisterForm(RedirectsForm):
    name = NameField(
        "Name",
        missing="Enter a name for the client.",
        hint="People see this when they link it, and in their list of devices.",
        check=partial(clean_text, what="name", limit=clients.MAX_NAME_LENGTH),
    )
    kind = one_of(
        "Kind",
        (CONFIDENTIAL, "Confidential", "It keeps a secret on a server. Choose this for Alexa+."),
        (PUBLIC, "Public", "An app on someone’s own computer, which cannot keep a secret."),
        (SERVICE, "Service only", "It may list the tools, and reaches no household."),
        missing="Choose the kind of client.",
    )

    field_order = ["name", "kind"]
