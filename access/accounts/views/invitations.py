"""The pages behind an invitation link. Only a POST uses the link up."""

from collections.abc import Callable
from functools import wraps

from django.contrib import messages
from django.contrib.auth import login as sign_in
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.cache import add_never_cache_headers
from django.utils.text import slugify

from access.accounts.forms import NewLoginForm, SignInForm
from access.accounts.views import posted
from access.errors import Invalid, NotFound
from access.models import Invitation, User
from access.services import invitations

Page = Callable[[HttpRequest, str], HttpResponse]


def _behind_a_secret(view: Page) -> Page:
    @wraps(view)
    def guarded(request: HttpRequest, secret: str) -> HttpResponse:
        try:
            response = view(request, secret)
        except NotFound:
            context = {"days": invitations.LIFETIME.days}
            response = render(request, "accounts/invitation_void.html", context, status=404)
        response["X-Robots-Tag"] = "noindex"
        add_never_cache_headers(response)
        return response

    return guarded


@_behind_a_secret
def set_password(request: HttpRequest, secret: str) -> HttpResponse:
    invitation = invitations.open_invitation(secret)
    login = invitation.member.user or User(username=slugify(invitation.member.name))
    form = NewLoginForm(login, initial={"username": login.username}, data=posted(request))
    if form.is_valid():
        try:
            login = invitations.accept_with_password(
                secret,
                username=form.cleaned_data["username"],
                password=form.cleaned_data["new_password1"],
            )
        except Invalid as refusal:
            form.add_error(None, str(refusal))
        else:
            return _welcome(request, invitation, login)
    context = {"form": form, "invitation": invitation, "secret": secret}
    return render(request, "accounts/invitation.html", context)


@_behind_a_secret
def join(request: HttpRequest, secret: str) -> HttpResponse:
    """It always asks for the password: on a shared computer, the session may be somebody else's."""
    invitation = invitations.open_invitation(secret)
    form = SignInForm(request, data=posted(request))
    if form.is_valid():
        login = form.get_user()
        try:
            invitations.accept_with_login(secret, login=login)
        except Invalid as refusal:
            form.add_error(None, str(refusal))
        else:
            return _welcome(request, invitation, login)
    context = {"form": form, "invitation": invitation, "secret": secret}
    return render(request, "accounts/invitation_join.html", context)


def _welcome(request: HttpRequest, invitation: Invitation, login: User) -> HttpResponse:
    sign_in(request, login)
    messages.success(
        request, f"You have joined {invitation.household}. Your username is {login.username}."
    )
    return redirect("/")
