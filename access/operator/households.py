from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db import transaction
from django.db.models import Prefetch, Q, QuerySet
from django.db.models.functions import Lower
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, reverse, reverse_lazy

from access import wording
from access.console.forms import zone_label
from access.console.views import FormPage
from access.errors import Forbidden
from access.models import Household, Member, Role
from access.operator.admin import ChoiceFilter, ServiceAdmin, action_page
from access.operator.forms import MINE, NEW, EraseForm, SetUpForm
from access.operator.site import operator_site
from access.services import households, invitations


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
