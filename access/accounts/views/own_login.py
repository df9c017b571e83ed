"""A signed-in person's password and email address."""

from typing import cast

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from access.accounts.forms import EmailForm, PasswordChangeForm
from access.accounts.views import posted
from access.models import User


@login_required
def account(request: HttpRequest) -> HttpResponse:
    return render(request, "accounts/account.html", {"sends_mail": settings.SENDS_MAIL})


@login_required
def change_password(request: HttpRequest) -> HttpResponse:
    form = PasswordChangeForm(request, user=request.user, data=posted(request))
    if not form.is_valid():
        return render(request, "accounts/password_change.html", {"form": form})
    update_session_auth_hash(request, form.save())
    messages.success(request, "Your password is changed, and other browsers are signed out.")
    return redirect("account")


@login_required
def change_email(request: HttpRequest) -> HttpResponse:
    login = cast(User, request.user)
    form = EmailForm(request, initial={"email": login.email}, data=posted(request))
    if not form.is_valid():
        context = {"form": form, "sends_mail": settings.SENDS_MAIL}
        return render(request, "accounts/email.html", context)
    login.email = form.cleaned_data["email"]
    login.save(update_fields=["email"])
    messages.success(request, f"Your email address is {'saved' if login.email else 'removed'}.")
    return redirect("account")
