"""Logins: their passwords, their lock-outs, and who is an operator."""

from typing import Any, cast

from django import forms
from django.contrib.admin import display
from django.db.models import Prefetch, QuerySet
from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from django.urls import reverse

from access.accounts.forms import NewPasswordForm
from access.console.lists import ListAdmin
from access.console.people import wording
from access.console.views import FormPage, Page
from access.errors import Forbidden
from access.models import Member, Role, User
from access.operator.forms import search_form
from access.services import logins


def _memberships() -> QuerySet[Member]:
    members = Member.unscoped.filter(is_active=True).select_related("household")
    return members.order_by("joined_at", "pk")


def _standing(login: User) -> str:
    if not login.is_active:
        return wording.badge("Deactivated", "danger")
    if login.is_staff:
        return wording.badge("Operator", "success")
    return wording.badge("Active") if wording.is_claimed(login) else wording.badge("Unused")


class LoginAdmin(ListAdmin):
    slug = "logins"
    title = "Logins"
    filter_form = search_form("Username", "username")
    list_display = ["login", "households", "standing"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        memberships = Prefetch("memberships", _memberships(), to_attr="members")
        return User.objects.prefetch_related(memberships).order_by("username")

    @display(description="Username")
    def login(self, login: User) -> str:
        return wording.link_to(reverse("operator:login_detail", args=[login.pk]), login.username)

    def households(self, login: Any) -> str:
        return ", ".join(member.household.name for member in login.members) or "None"

    @display(description="Status")
    def standing(self, login: User) -> str:
        return _standing(login)


class LoginPage(Page):
    template_name = "operator/login.html"

    def prepare(self) -> None:
        self.login = get_object_or_404(User, pk=self.kwargs["pk"])

    def get_title(self) -> str:
        return self.login.username

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(
            login=self.login,
            standing=_standing(self.login),
            memberships=_memberships().filter(user=self.login),
            is_locked_out=logins.is_locked_out(self.login),
            obstacle=logins.obstacle_to_changing(self.login, by=cast(User, self.request.user)),
        )


class LoginFormPage(FormPage):
    """A form about the login in the path. ``{}`` in the title stands for its username."""

    applies_to_anyone = False

    def prepare(self) -> None:
        self.login = get_object_or_404(User, pk=self.kwargs["pk"])
        self.operator = cast(User, self.request.user)
        obstacle = logins.obstacle_to_changing(self.login, by=self.operator)
        if obstacle and not self.applies_to_anyone:
            raise Forbidden(obstacle)

    def get_title(self) -> str:
        return self.title.format(self.login.username)

    def get_success_url(self) -> str:
        return reverse("operator:login_detail", args=[self.login.pk])


class PasswordPage(LoginFormPage):
    title = "Set a password for {}"
    intro = (
        "First be sure who is asking: this password opens their private items. They will be signed "
        "out everywhere, and their households will see that you set it. Their devices stay linked."
    )
    form_class: Any = NewPasswordForm
    button = "Set the password"
    done = "The password is set. Ask them to change it once they have signed in."

    def get_form_kwargs(self) -> dict[str, Any]:
        return {**super().get_form_kwargs(), "user": self.login}

    def act(self, form: NewPasswordForm) -> None:
        password = form.cleaned_data["new_password1"]
        logins.set_password(self.login, password=password, by=self.operator)


class DeactivatePage(LoginFormPage):
    title = "Deactivate {}?"
    template_name = "operator/deactivate.html"
    button = "Deactivate"
    is_dangerous = True
    done = "The login is deactivated, and its devices are unlinked."

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        caregivers = _memberships().filter(role=Role.CAREGIVER, user__is_active=True)
        have_another = caregivers.exclude(user=self.login).values("household")
        alone = caregivers.filter(user=self.login).exclude(household__in=have_another)
        return super().get_context_data(stranded=[member.household for member in alone], **kwargs)

    def act(self, form: forms.Form) -> None:
        logins.deactivate(self.login, by=self.operator)


class ReactivatePage(LoginFormPage):
    title = "Reactivate {}?"
    intro = "They will be able to sign in again. Their devices need to be linked afresh."
    button = "Reactivate"
    done = "The login is active again."

    def act(self, form: forms.Form) -> None:
        logins.reactivate(self.login, by=self.operator)


class MakeOperatorPage(LoginFormPage):
    title = "Make {} an operator?"
    intro = (
        "An operator can set anyone’s password, yours too, and erase any household. "
        "A caregiver does not need this."
    )
    button = "Make an operator"
    done = "That login is now an operator."

    def act(self, form: forms.Form) -> None:
        logins.make_operator(self.login, by=self.operator)


class RemoveOperatorPage(LoginFormPage):
    title = "Remove {} as an operator?"
    intro = "They will lose this site, and keep their place in any household."
    button = "Remove as an operator"
    done = "That login is no longer an operator."

    def act(self, form: forms.Form) -> None:
        logins.remove_operator(self.login, by=self.operator)


class UnlockPage(LoginFormPage):
    title = "Clear the lock-out of {}?"
    intro = "Their failed sign-ins will be forgotten, so that they can try again at once."
    button = "Clear the lock-out"
    done = "They can try to sign in again now."
    applies_to_anyone = True

    def act(self, form: forms.Form) -> None:
        logins.clear_lock_out(self.login)
