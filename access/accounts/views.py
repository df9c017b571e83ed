"""The first set-up, signing in and out, joining by invitation, and looking after one's login."""

from typing import Any, cast

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login as sign_in
from django.contrib.auth import views as auth
from django.contrib.auth.decorators import login_required
from django.contrib.messages.views import SuccessMessageMixin
from django.http import HttpRequest, HttpResponse, QueryDict
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.template.response import TemplateResponse
from django.urls import reverse_lazy
from django.utils.cache import add_never_cache_headers
from django.utils.text import slugify
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.generic import FormView

from access.accounts.forms import (
    EmailForm,
    NewLoginForm,
    NewPasswordForm,
    PasswordChangeForm,
    ResetRequestForm,
    SignInForm,
)
from access.accounts.mail import change_address, confirm_address, mail_reset_links
from access.console.forms import HouseholdForm, NameField
from access.console.households import choose_household
from access.errors import Invalid, NotFound
from access.models import User
from access.services import households, invitations
from access.services.links import end_signed_in_links, links_of_session


class SetUpForm(NewPasswordForm, HouseholdForm):
    your_name = NameField(
        _("Your name"), missing=_("Enter your name."), hint=_("As people say it aloud.")
    )
    suggests_places = learns_from_finds = None  # type: ignore[assignment]

    field_order = ["name", "your_name", "new_password1", "new_password2", "timezone", "language"]

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(User(), **kwargs)
        self.fields["new_password1"].label = _("Password")

    def clean_your_name(self) -> str:
        name: str = self.cleaned_data["your_name"]
        # The password is compared with the username that this will become.
        self.user.username = slugify(name)
        return name


@never_cache
def set_up(request: HttpRequest, secret: str) -> HttpResponse:
    form = SetUpForm(data=request.POST if request.method == "POST" else None)
    try:
        households.require_set_up_link(secret)
        if not form.is_valid():
            return TemplateResponse(request, "accounts/set_up.html", {"form": form})
        login = households.set_up_server(
            secret,
            household=form.cleaned_data["name"],
            timezone=form.cleaned_data["timezone"],
            language=form.cleaned_data["language"],
            name=form.cleaned_data["your_name"],
            password=form.cleaned_data["new_password1"],
        )
    except NotFound:
        context = {"awaits_set_up": households.awaits_set_up()}
        return render(request, "accounts/set_up_void.html", context, status=404)
    sign_in(request, login)
    messages.success(
        request,
        _("Custody is ready. Next time, sign in with the username %(username)s.")
        % {"username": login.username},
    )
    return redirect("console:index")


class SignInView(auth.LoginView):
    form_class = SignInForm
    template_name = "accounts/login.html"
    next_page = "/"


class SignOutView(auth.LogoutView):
    """GET only offers the button; POST signs out."""

    http_method_names = ["get", "head", "post", "options"]
    template_name = "accounts/logout.html"
    next_page = "login"

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        end_signed_in_links(links_of_session(request.session.session_key))
        return super().post(request, *args, **kwargs)


class InvitationView(FormView[Any]):
    """A way of accepting the invitation whose secret is in the path."""

    def accept(self, form: Any) -> User:
        raise NotImplementedError

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        self.secret = kwargs["secret"]
        try:
            self.invitation = invitations.open_invitation(self.secret)
            response = super().dispatch(request, *args, **kwargs)
        except NotFound:
            context = {"days": invitations.LIFETIME.days}
            response = render(request, "accounts/invitation_void.html", context, status=404)
        response["X-Robots-Tag"] = "noindex"
        add_never_cache_headers(response)
        return response

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(invitation=self.invitation, secret=self.secret, **kwargs)

    def form_valid(self, form: Any) -> HttpResponse:
        try:
            login = self.accept(form)
        except Invalid as refusal:
            form.add_error(None, str(refusal))
            return self.form_invalid(form)
        sign_in(self.request, login)
        choose_household(self.request, self.invitation.household_id)
        messages.success(
            self.request,
            _("You have joined %(household)s. Your username is %(username)s.")
            % {"household": self.invitation.household, "username": login.username},
        )
        return redirect("/")


class NewLoginView(InvitationView):
    template_name = "accounts/invitation.html"
    form_class = NewLoginForm

    def get_form_kwargs(self) -> dict[str, Any]:
        member = self.invitation.member
        login = member.user or User(username=slugify(member.name))
        return super().get_form_kwargs() | {"user": login, "initial": {"username": login.username}}

    def accept(self, form: NewLoginForm) -> User:
        username, password = form.cleaned_data["username"], form.cleaned_data["new_password1"]
        login = invitations.accept_with_password(self.secret, username=username, password=password)
        if address := form.cleaned_data.get("email"):
            change_address(login, address)
            messages.info(self.request, _("To confirm your address, open the link mailed to it."))
        return login


class ExistingLoginView(InvitationView):
    """It always asks for the password: on a shared computer, the session may be somebody else's."""

    template_name = "accounts/invitation_join.html"
    form_class = SignInForm

    def get_form_kwargs(self) -> dict[str, Any]:
        return super().get_form_kwargs() | {"request": self.request}

    def accept(self, form: SignInForm) -> User:
        invitations.accept_with_login(self.secret, login=form.get_user())
        return form.get_user()


@login_required
def account(request: HttpRequest) -> HttpResponse:
    return render(request, "accounts/account.html", {"sends_mail": settings.SENDS_MAIL})


class PasswordChangeView(SuccessMessageMixin[Any], auth.PasswordChangeView):
    form_class = PasswordChangeForm
    template_name = "accounts/password_change.html"
    success_url = reverse_lazy("account")
    success_message = _("Your password is changed, and other browsers are signed out.")

    def get_form_kwargs(self) -> dict[str, Any]:
        return super().get_form_kwargs() | {"request": self.request}

    def form_valid(self, form: Any) -> HttpResponse:
        links = links_of_session(self.request.session.session_key)
        response = super().form_valid(form)
        # Django has given this browser's session a new key.
        links.update(session_key=self.request.session.session_key)
        return response


@login_required
def change_email(request: HttpRequest) -> HttpResponse:
    login = cast(User, request.user)
    form = EmailForm(request, initial={"email": login.email}, data=_posted(request))
    if not form.is_valid():
        context = {"form": form, "sends_mail": settings.SENDS_MAIL}
        return render(request, "accounts/email.html", context)
    change_address(login, form.cleaned_data["email"])
    if login.email:
        messages.success(request, _("Your email address is saved."))
    else:
        messages.success(request, _("Your email address is removed."))
    return redirect("account")


@login_required
def confirm_email(request: HttpRequest, token: str) -> HttpResponse:
    if confirm_address(cast(User, request.user), token):
        messages.success(request, _("Your email address is confirmed."))
    else:
        messages.error(request, _("That link is too old, or is for another address or login."))
    return redirect("account")


def request_reset(request: HttpRequest) -> HttpResponse:
    if not settings.SENDS_MAIL:
        return render(request, "accounts/reset_unavailable.html")
    form = ResetRequestForm(_posted(request))
    if not form.is_valid():
        return render(request, "accounts/reset_request.html", {"form": form})
    mail_reset_links(form.cleaned_data["email"])
    return redirect("password_reset_done")


class ResetView(SuccessMessageMixin[Any], auth.PasswordResetConfirmView):
    form_class = NewPasswordForm
    template_name = "accounts/reset.html"
    # Also the way in for somebody who has just been locked out.
    post_reset_login = True
    success_url = "/"
    success_message = _("Your password is changed, and you are signed in.")


def _posted(request: HttpRequest) -> QueryDict | None:
    """What to bind a form to: nothing, unless it was sent."""
    return request.POST if request.method == "POST" else None
