"""The authorization endpoint: the page on which a person links a client."""

from dataclasses import dataclass
from typing import Any, Self
from urllib.parse import urlencode, urlsplit

from csp.decorators import csp_replace
from django import forms
from django.conf import settings
from django.contrib.auth.views import redirect_to_login
from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, QueryDict
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods
from django_stubs_ext import StrOrPromise
from oauthlib.common import add_params_to_uri
from oauthlib.oauth2 import AccessDeniedError, FatalClientError, OAuth2Error

from access.console.forms import as_field_error
from access.errors import Refusal
from access.models import Application, Household, Link, Member, Role, User
from access.oauth import endpoints
from access.oauth.server import authorization_endpoint
from access.services.links import clean_label, link_client
from access.services.members import clean_name, link_shared_speaker
from access.viewer import viewer_for_member
from access.wording import distinct_names, listed

_NAMES = (
    "client_id",
    "redirect_uri",
    "response_type",
    "scope",
    "state",
    "code_challenge",
    "code_challenge_method",
    "resource",
)

ME = "me"
SHARED = "shared"


@dataclass(frozen=True)
class Authorization:
    """A client's request to be linked, and the addresses that take the answer back to it."""

    client: Application
    redirect_uri: str
    parameters: dict[str, str]

    @classmethod
    def read(cls, given: QueryDict) -> Self:
        """Raises an OAuth2Error, for ``error_address``."""
        found = endpoints.read(given, _NAMES)
        _scopes, valid = authorization_endpoint.validate_authorization_request(
            f"?{urlencode(found)}"
        )
        return cls(valid["request"].client, valid["redirect_uri"], found)

    @property
    def query(self) -> str:
        return f"?{urlencode(self.parameters)}"

    def grant(self, link: Link) -> str:
        """Issue a code for the link."""
        headers, _body, _status = authorization_endpoint.create_authorization_response(
            self.query, credentials={"link": link}
        )
        return _with_issuer(headers["Location"])

    def deny(self) -> str:
        denial = AccessDeniedError(state=self.parameters.get("state"))
        return error_address(denial, self.redirect_uri)


def error_address(error: OAuth2Error, redirect_uri: str) -> str:
    return _with_issuer(error.in_uri(redirect_uri))


def _with_issuer(address: str) -> str:
    return str(add_params_to_uri(address, [("iss", settings.PUBLIC_URL)]))


def _question(prompt: StrOrPromise) -> forms.ChoiceField:
    return forms.ChoiceField(error_messages={"required": prompt, "invalid_choice": prompt})


class ConsentForm(forms.Form):
    """Asks which household, who talks to the devices, and what to call them."""

    household = _question(_("Choose a household."))
    speaks_for = _question(_("Choose who talks to the devices on this account."))
    speaker_name = forms.CharField(
        label=_("Name for a new shared speaker (optional)"),
        help_text=_("Such as Kitchen. It is used only if you chose “Several of us”."),
        required=False,
    )
    label = forms.CharField(
        label=_("Name for this device (optional)"),
        help_text=_("Such as Echo by the bed. It is shown in the list of linked devices."),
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
    def only_household(self) -> Household:
        [me] = self.memberships.values()
        return me.household

    @property
    def speaker_choices(self) -> list[tuple[str, str]]:
        return [(pk, self._named(member)) for pk, member in self.speakers.items()]

    @property
    def managed_choices(self) -> list[tuple[str, str]]:
        return [(pk, self._named(member)) for pk, member in self.managed.items()]

    @property
    def confiding_names(self) -> str:
        """Everybody else whose private items "Only me" would open."""
        viewers = map(viewer_for_member, self.memberships.values())
        return listed(
            self._named(person)
            for viewer in viewers
            for person in viewer.roster.people
            if person.pk in viewer.confiding_ids and person != viewer.member
        )

    def _named(self, member: Member) -> str:
        name = self.names.get(member.pk, member.name)
        household = self.memberships[member.household_id].household
        if not self.asks_household:
            return name
        return _("%(name)s in %(household)s") % {"name": name, "household": household}

    def clean_speaker_name(self) -> str:
        name: str = self.cleaned_data["speaker_name"]
        with as_field_error():
            return name and clean_name(name)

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
            problem = _("%(name)s is not in the household that you chose.") % {"name": chosen}
            self.add_error("speaks_for", problem)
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


# Browsers apply form-action to every redirect that follows a form, and a client's address may
# itself redirect anywhere: to another of its hosts, or into its app.
@csp_replace({"form-action": None})
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def authorize(request: HttpRequest) -> HttpResponse:
    answered = request.method == "POST"
    # Checked before the login, whose content security policy would block a redirect to the client.
    try:
        authorization = Authorization.read(request.POST if answered else request.GET)
    except OAuth2Error as error:
        return _refuse(request, error)
    if not request.user.is_authenticated:
        return redirect_to_login(request.path + authorization.query)
    if answered and not _allowed(request):
        return HttpResponseRedirect(authorization.deny())

    form = ConsentForm(request.user, request.POST if answered else None)
    if form.is_valid():
        try:
            with transaction.atomic():
                return HttpResponseRedirect(authorization.grant(form.save(authorization.client)))
        except Refusal as refusal:
            is_new_speaker = form.cleaned_data["speaks_for"] == SHARED
            form.add_error("speaker_name" if is_new_speaker else "speaks_for", str(refusal))
    context = {
        "authorization": authorization,
        "client": authorization.client,
        "destination": urlsplit(authorization.redirect_uri).hostname,
        "form": form,
    }
    page = "oauth/consent.html" if form.memberships else "oauth/no_household.html"
    return render(request, page, context)


def _allowed(request: HttpRequest) -> bool:
    return request.POST.get("allow", "false").lower() not in ("false", "0", "no")


def _refuse(request: HttpRequest, error: OAuth2Error) -> HttpResponse:
    """Tell the client, unless its address is unchecked: then only the person can be told."""
    redirect_uri = getattr(error, "redirect_uri", None)
    if redirect_uri and not isinstance(error, FatalClientError):
        return HttpResponseRedirect(error_address(error, redirect_uri))
    return render(request, "oauth/refused.html", {"error": error}, status=400)
