"""Setting up a household, inviting into it, and erasing it."""

from typing import Any, cast

from django import forms
from django.contrib import messages
from django.contrib.admin import display
from django.db import transaction
from django.db.models import Prefetch, QuerySet
from django.db.models.functions import Lower
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.response import TemplateResponse
from django.urls import reverse, reverse_lazy

from access.console.forms.fields import zone_label
from access.console.lists import ListAdmin
from access.console.people import wording
from access.console.views import FormPage, Page
from access.errors import Forbidden
from access.models import Household, Member, Role, User
from access.operator.forms import MINE, NEW, EraseForm, SetUpForm, search_form
from access.services import households, invitations


class HouseholdAdmin(ListAdmin):
    slug = "households"
    title = "Households"
    empty_text = "There is no household yet. Set one up, and invite its first caregiver."
    change_list_template = "operator/households.html"
    filter_form = search_form("Household name", "name")
    list_display = ["household", "cared_for_by", "set_up"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Household]:
        caregivers = Member.unscoped.filter(role=Role.CAREGIVER, is_active=True)
        in_order = Prefetch("members", caregivers.order_by("joined_at"), to_attr="caregivers")
        return Household.unscoped.prefetch_related(in_order).order_by(Lower("name"), "pk")

    def household(self, household: Household) -> str:
        return wording.link_to(_url_of(household), household.name)

    @display(description="Caregivers")
    def cared_for_by(self, household: Any) -> str:
        return ", ".join(caregiver.name for caregiver in household.caregivers)

    def set_up(self, household: Household) -> str:
        return wording.day(household.created_at)


class HouseholdPage(Page):
    template_name = "operator/household.html"

    def prepare(self) -> None:
        self.household = get_object_or_404(Household.unscoped, pk=self.kwargs["household_id"])

    def get_title(self) -> str:
        return self.household.name

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        with_logins = Member.unscoped.filter(household=self.household).exclude(user=None)
        members = with_logins.select_related("user", "invitation").order_by(
            "-is_active", "joined_at", "pk"
        )
        return super().get_context_data(
            household=self.household,
            zone=zone_label(self.household.timezone),
            people=[(one, wording.standing_of(one), wording.has_joined(one)) for one in members],
        )


class SetUpPage(FormPage):
    title = "Set up a household"
    form_class = SetUpForm
    initial = {"login": NEW}
    button = "Set up the household"
    success_url = reverse_lazy("operator:households")

    @transaction.atomic
    def act(self, form: SetUpForm) -> HttpResponse:
        answers = form.cleaned_data
        caregiver = households.set_up_household(
            name=answers["name"],
            timezone=answers["timezone"],
            caregiver=answers["caregiver"],
            login=cast(User, self.request.user)
            if answers["login"] == MINE
            else answers["username"],
            suggests_places=answers["suggests_places"],
        )
        if invitations.obstacle_to_inviting(caregiver, by_operator=True) is None:
            messages.success(self.request, "The household is set up.")
            return _invitation_for(caregiver, self)
        messages.success(self.request, "The household is set up. Its caregiver can sign in now.")
        return redirect(_url_of(caregiver.household))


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
            household=self.kwargs["household_id"],
            pk=self.kwargs["member_id"],
        )
        if obstacle := invitations.obstacle_to_inviting(self.member, by_operator=True):
            raise Forbidden(obstacle)

    def get_title(self) -> str:
        return f"Invite {self.member.name}"

    def get_success_url(self) -> str:
        return _url_of(self.member.household)

    def act(self, form: forms.Form) -> HttpResponse:
        return _invitation_for(self.member, self)


class ErasePage(FormPage):
    template_name = "operator/erase.html"
    form_class: Any = EraseForm
    button = "Erase for good"
    is_dangerous = True
    done = "The household has been erased."
    success_url = reverse_lazy("operator:households")

    def prepare(self) -> None:
        self.household = get_object_or_404(Household.unscoped, pk=self.kwargs["household_id"])

    def get_title(self) -> str:
        return f"Erase {self.household.name}?"

    def get_form_kwargs(self) -> dict[str, Any]:
        return {**super().get_form_kwargs(), "household": self.household}

    def get_cancel_url(self) -> str:
        return _url_of(self.household)

    def act(self, form: EraseForm) -> None:
        households.erase_household(self.household)


def _url_of(household: Household) -> str:
    return reverse("operator:household", args=[household.pk])


def _invitation_for(member: Member, page: FormPage) -> HttpResponse:
    context = page.get_context_data(
        title=f"Send this link to {member.name}",
        invitation_url=invitations.invite_as_operator(member),
        days=invitations.LIFETIME.days,
        next_url=_url_of(member.household),
    )
    return TemplateResponse(page.request, "console/people/invited.html", context)
