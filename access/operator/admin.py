"""The operator's pages for households, logins and OAuth clients."""

from typing import Any

from django import forms
from django.conf import settings
from django.contrib import admin, messages
from django.db import transaction
from django.db.models import Prefetch, Q, QuerySet
from django.db.models.functions import Lower
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, reverse, reverse_lazy

from access import wording
from access.accounts.forms import NewPasswordForm
from access.console.forms import zone_label
from access.console.views import FormPage
from access.errors import Forbidden
from access.models import Application, Household, Link, Member, Role, User
from access.oauth import clients
from access.operator.forms import (
    CONFIDENTIAL,
    MINE,
    NEW,
    PUBLIC,
    SERVICE,
    EraseForm,
    RedirectsForm,
    RegisterForm,
    SetUpForm,
)
from access.operator.site import ChoiceFilter, ServiceAdmin, action_page, operator_site
from access.services import households, invitations, logins


class OriginFilter(ChoiceFilter):
    title = parameter_name = "origin"
    conditions = {"real": Q(is_demo=False), "demo": Q(is_demo=True)}


class HouseholdAdmin(ServiceAdmin):
    slug = "households"
    title = "Households"
    list_display = ["name", "cared_for_by", "set_up"]
    list_filter = [OriginFilter]
    search_fields = ["name"]
    search_help_text = "Household name"
    ordering = [Lower("name")]  # type: ignore[list-item]
    fields = ["time_zone", "set_up"]
    action_pages = ("add", "erase")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Household]:
        caregivers = Member.unscoped.filter(role=Role.CAREGIVER, is_active=True)
        in_order = Prefetch("members", caregivers.order_by("joined_at"), to_attr="caregivers")
        return Household.unscoped.prefetch_related(in_order)

    def get_urls(self) -> list[URLPattern]:
        invite = InvitePage.as_view(site=self.admin_site)
        return [
            *super().get_urls(),
            self.route("<object_id>/invite/<member_id>/", invite, "invite"),
        ]

    @admin.display(description="Caregivers")
    def cared_for_by(self, household: Any) -> str:
        return ", ".join(caregiver.name for caregiver in household.caregivers)

    @admin.display(ordering="created_at")
    def set_up(self, household: Household) -> str:
        return wording.day(household.created_at) + (", by the demo" if household.is_demo else "")

    def time_zone(self, household: Household) -> str:
        return zone_label(household.timezone)

    def render_change_form(self, request: HttpRequest, context: Any, *args: Any, **kw: Any) -> Any:
        members = Member.unscoped.filter(household=context["original"]).exclude(user=None)
        members = members.select_related("user", "invitation")
        context["people"] = [
            (one, wording.login_status(one), wording.has_joined(one))
            for one in members.order_by("-is_active", "joined_at", "pk")
        ]
        return super().render_change_form(request, context, *args, **kw)

    @action_page(
        "new",
        "Set up a household",
        title="Set up a household",
        button="Set up the household",
        make_form=lambda _, data: SetUpForm(data, initial={"login": NEW}),
    )
    @transaction.atomic
    def add(self, request: Any, _: None, form: SetUpForm) -> HttpResponse:
        answers = form.cleaned_data
        caregiver = households.set_up_household(
            name=answers["name"],
            timezone=answers["timezone"],
            language=answers["language"],
            caregiver=answers["caregiver"],
            login=request.user if answers["login"] == MINE else answers["username"],
            suggests_places=answers["suggests_places"],
            learns_from_finds=answers["learns_from_finds"],
        )
        if invitations.obstacle_to_inviting(caregiver, by_operator=True) is None:
            messages.success(request, "The household is set up.")
            return _invitation_for(caregiver, request)
        messages.success(request, "The household is set up. Its caregiver can sign in now.")
        return redirect(self.url_of(caregiver.household))

    @action_page(
        "erase",
        "Erase this household",
        title="Erase {}?",
        intro="This erases everything that the household has recorded, its people and its linked "
        "devices. Logins that belong to no other household go too, except operators’.\n\n"
        "Its members may want to export their items first. Your backups are not touched.\n\n"
        "This cannot be undone.",
        make_form=EraseForm,
        button="Erase for good",
        is_dangerous=True,
        done="The household has been erased.",
        success_url=reverse_lazy("operator:access_household_changelist"),
    )
    def erase(self, request: HttpRequest, household: Household, form: EraseForm) -> None:
        households.erase_household(household)


class InvitePage(FormPage):
    intro = (
        "You will get a link to send to them, and any earlier link will stop working. "
        "Whoever opens it first chooses the password, so send it privately."
    )
    button = "Make the invitation link"

    def prepare(self) -> None:
        # Whether a managed member should have a login is for their caregivers to say.
        self.member = get_object_or_404(
            Member.unscoped.exclude(user=None),
            household=self.kwargs["object_id"],
            pk=self.kwargs["member_id"],
        )
        if obstacle := invitations.obstacle_to_inviting(self.member, by_operator=True):
            raise Forbidden(obstacle)

    def get_title(self) -> str:
        return f"Invite {self.member.name}"

    def get_success_url(self) -> str:
        return _household_url(self.member)

    def act(self, form: forms.Form) -> HttpResponse:
        return _invitation_for(self.member, self.request)


def _household_url(member: Member) -> str:
    return reverse("operator:access_household_change", args=[member.household_id])


def _invitation_for(member: Member, request: HttpRequest) -> HttpResponse:
    context = {
        **operator_site.each_context(request),
        "title": f"Send this link to {member.name}",
        "invitation_url": invitations.invite_as_operator(member),
        "days": invitations.LIFETIME.days,
        "next_url": _household_url(member),
    }
    return TemplateResponse(request, "console/people/invited.html", context)


def _memberships() -> QuerySet[Member]:
    members = Member.unscoped.filter(is_active=True).select_related("household")
    return members.order_by("joined_at", "pk")


class StatusFilter(ChoiceFilter):
    title = parameter_name = "status"
    conditions = {
        "operator": Q(is_active=True, is_staff=True),
        "never signed in": Q(last_login=None),
        "deactivated": Q(is_active=False),
    }


class LoginAdmin(ServiceAdmin):
    slug = "logins"
    title = "Logins"
    list_display = ["username", "households", "status"]
    list_filter = [StatusFilter]
    search_fields = ["username"]
    search_help_text = "Username"
    ordering = ["username"]
    fields = ["status", "last_sign_in"]
    actions = ["unlock_selected", "reactivate_selected"]
    action_pages = (
        "unlock",
        "set_password",
        "make_operator",
        "remove_operator",
        "deactivate",
        "reactivate",
    )

    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        memberships = Prefetch("memberships", _memberships(), to_attr="members")
        return User.objects.prefetch_related(memberships)

    def name_of(self, obj: User) -> str:
        return obj.username

    def households(self, login: Any) -> str:
        return ", ".join(member.household.name for member in login.members) or "None"

    def status(self, login: User) -> str:
        if not login.is_active:
            return wording.badge("Deactivated", "danger")
        if login.is_staff:
            return wording.badge("Operator", "success")
        return wording.badge("Active" if wording.is_claimed(login) else "Unused")

    @admin.display(description="Last sign-in")
    def last_sign_in(self, login: User) -> str:
        return wording.day(login.last_login) if login.last_login else "Never"

    def render_change_form(self, request: Any, context: Any, *args: Any, **kw: Any) -> Any:
        context["is_locked_out"] = logins.is_locked_out(context["original"])
        context["obstacle"] = logins.obstacle_to_changing(context["original"], by=request.user)
        return super().render_change_form(request, context, *args, **kw)

    def offered_actions(self, request: Any, obj: User) -> list[str]:
        if logins.obstacle_to_changing(obj, by=request.user):
            return []
        role = "remove_operator" if obj.is_staff else "make_operator"
        status = "deactivate" if obj.is_active else "reactivate"
        return ["set_password", role, status] if request.user.is_staff else ["set_password", status]

    def obstacle_to(self, action: str, request: Any, obj: User) -> str | None:
        return None if action == "unlock" else logins.obstacle_to_changing(obj, by=request.user)

    def warnings_about(self, action: str, obj: User) -> list[str]:
        if action != "deactivate":
            return []
        caregivers = _memberships().filter(role=Role.CAREGIVER, user__is_active=True)
        have_another = caregivers.exclude(user=obj).values("household")
        alone = caregivers.filter(user=obj).exclude(household__in=have_another)
        return [f"{one.household.name} will have no caregiver who can sign in." for one in alone]

    @admin.action(description="Clear their lock-outs")
    def unlock_selected(self, request: HttpRequest, selected: QuerySet[User]) -> None:
        for login in selected:
            logins.clear_lock_out(login)
        messages.success(request, "They can try to sign in again now.")

    @admin.action(description="Reactivate them")
    def reactivate_selected(self, request: Any, selected: QuerySet[User]) -> None:
        inactive = list(selected.filter(is_active=False))
        for login in inactive:
            if obstacle := logins.obstacle_to_changing(login, by=request.user):
                raise Forbidden(obstacle)
        for login in inactive:
            logins.reactivate(login, by=request.user)
        messages.success(request, f"Logins reactivated: {len(inactive)}.")

    @action_page(
        "password",
        "Set a password",
        title="Set a password for {}",
        intro="First be sure who is asking: this password opens their private items. They will be "
        "signed out everywhere, and their households will see that you set it. "
        "Their devices stay linked.",
        make_form=NewPasswordForm,
        button="Set the password",
        done="The password is set. Ask them to change it once they have signed in.",
    )
    def set_password(self, request: Any, login: User, form: NewPasswordForm) -> None:
        logins.set_password(login, password=form.cleaned_data["new_password1"], by=request.user)

    @action_page(
        "deactivate",
        "Deactivate",
        title="Deactivate {}?",
        intro="They will not be able to sign in. Devices that speak for them, or that they linked, "
        "stop working at once. You can reactivate the login later, but not its devices.",
        is_dangerous=True,
        done="The login is deactivated. Its devices, digests and calendars have ended.",
    )
    def deactivate(self, request: Any, login: User, form: Any) -> None:
        logins.deactivate(login, by=request.user)

    @action_page(
        "reactivate",
        "Reactivate",
        title="Reactivate {}?",
        intro="They will be able to sign in again. Their devices need to be linked afresh.",
        done="The login is active again.",
    )
    def reactivate(self, request: Any, login: User, form: Any) -> None:
        logins.reactivate(login, by=request.user)

    @action_page(
        "make-operator",
        "Make an operator",
        title="Make {} an operator?",
        intro="An operator can set anyone’s password, yours too, and erase any household. "
        "A caregiver does not need this.",
        done="That login is now an operator.",
    )
    def make_operator(self, request: Any, login: User, form: Any) -> None:
        logins.make_operator(login, by=request.user)

    @action_page(
        "remove-operator",
        "Remove as an operator",
        title="Remove {} as an operator?",
        intro="They will lose this site, and keep their place in any household.",
        done="That login is no longer an operator.",
    )
    def remove_operator(self, request: Any, login: User, form: Any) -> None:
        logins.remove_operator(login, by=request.user)

    @action_page(
        "unlock",
        "Clear the lock-out",
        title="Clear the lock-out of {}?",
        intro="Their failed sign-ins will be forgotten, so that they can try again at once.",
        done="They can try to sign in again now.",
    )
    def unlock(self, request: HttpRequest, login: User, form: Any) -> None:
        logins.clear_lock_out(login)


_SERVICE_ONLY = Q(authorization_grant_type=Application.GRANT_CLIENT_CREDENTIALS)


class KindFilter(ChoiceFilter):
    title = parameter_name = "kind"
    conditions = {
        "confidential": Q(client_type=Application.CLIENT_CONFIDENTIAL) & ~_SERVICE_ONLY,
        "public": Q(client_type=Application.CLIENT_PUBLIC),
        "service only": _SERVICE_ONLY,
    }


class ClientAdmin(ServiceAdmin):
    slug = "clients"
    title = "OAuth clients"
    list_display = ["name", "kind", "registered"]
    list_filter = [KindFilter]
    search_fields = ["name", "=client_id"]
    search_help_text = "Name or client id"
    ordering = ["name"]
    fields = ["kind", "client_id", "redirects_to", "linked_devices"]
    action_pages = ("add", "change_redirects", "replace_secret", "remove")

    def kind(self, client: Application) -> str:
        if clients.is_service_only(client):
            return "Service only"
        return "Confidential" if client.is_confidential else "Public"

    @admin.display(ordering="created")
    def registered(self, client: Application) -> str:
        return wording.day(client.created)

    def redirects_to(self, client: Application) -> str:
        return "\n".join(client.redirect_uris.split()) or "None"

    def linked_devices(self, client: Application) -> int | str:
        return Link.unscoped.filter(Link.live(), application=client).count() or "None"

    def render_change_form(self, request: HttpRequest, context: Any, *args: Any, **kw: Any) -> Any:
        context["addresses"] = {
            "MCP endpoint": settings.MCP_URL,
            "Authorization": settings.PUBLIC_URL + reverse("oauth:authorize"),
            "Token": settings.PUBLIC_URL + reverse("oauth:token"),
        }
        return super().render_change_form(request, context, *args, **kw)

    def offered_actions(self, request: HttpRequest, obj: Application) -> list[str]:
        applies = {"change_redirects": obj.redirect_uris, "replace_secret": obj.is_confidential}
        return [name for name in super().offered_actions(request, obj) if applies.get(name, True)]

    @action_page(
        "new",
        "Register a client",
        title="Register a client",
        button="Register",
        make_form=lambda _, data: RegisterForm(data, initial={"kind": CONFIDENTIAL}),
    )
    def add(self, request: HttpRequest, _: None, form: RegisterForm) -> HttpResponse:
        name, kind = form.cleaned_data["name"], form.cleaned_data["kind"]
        made = clients.register_client(
            name, form.redirect_uris, public=kind == PUBLIC, service_only=kind == SERVICE
        )
        return self._credentials(request, made.client, made.secret)

    @action_page(
        "redirects",
        "Change the redirect addresses",
        title="Redirect addresses of {}",
        make_form=RedirectsForm.of,
        button="Save",
        done="The redirect addresses are saved.",
    )
    def change_redirects(self, request: HttpRequest, client: Application, form: Any) -> None:
        clients.change_redirects(client, form.redirect_uris)

    @action_page(
        "secret",
        "Make a new secret",
        title="Make a new secret for {}?",
        intro="The old secret stops working at once. Devices stay linked, "
        "but cannot renew their tokens until the client has the new one.",
        is_dangerous=True,
    )
    def replace_secret(self, request: HttpRequest, client: Application, form: Any) -> HttpResponse:
        return self._credentials(request, client, clients.replace_secret(client))

    @action_page(
        "delete",
        "Delete the client",
        title="Delete {}?",
        intro="Every device that was linked through it stops working at once, in every household. "
        "What they reported stays. This cannot be undone.",
        is_dangerous=True,
        done="The client is deleted, and its devices are unlinked.",
        success_url=reverse_lazy("operator:access_application_changelist"),
    )
    def remove(self, request: HttpRequest, client: Application, form: Any) -> None:
        clients.delete_client(client)

    def _credentials(self, request: HttpRequest, client: Any, secret: str | None) -> HttpResponse:
        context = {
            **self.admin_site.each_context(request),
            "title": f"Give these to {client.name}",
            "client_id": client.client_id,
            "secret": secret,
            "next_url": self.url_of(client),
        }
        return TemplateResponse(request, "admin/credentials.html", context)


operator_site.add_page("", operator_site.index, name="index")
operator_site.register(Household, HouseholdAdmin)
operator_site.register(User, LoginAdmin)
operator_site.register(Application, ClientAdmin)

site_urls = operator_site.urls
