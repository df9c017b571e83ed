"""Resetting a forgotten password, where the server can send mail."""

from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import views as auth
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from access.accounts.forms import NewPasswordForm, ResetRequestForm
from access.accounts.mail import mail_reset_links
from access.accounts.views import posted


def request_reset(request: HttpRequest) -> HttpResponse:
    if not settings.SENDS_MAIL:
        return render(request, "accounts/reset_unavailable.html")
    form = ResetRequestForm(posted(request))
    if not form.is_valid():
        return render(request, "accounts/reset_request.html", {"form": form})
    mail_reset_links(form.cleaned_data["email"])
    return redirect("password_reset_done")


class ResetView(auth.PasswordResetConfirmView):
    form_class = NewPasswordForm
    template_name = "accounts/reset.html"
    # Also the way in for somebody who has just been locked out.
    post_reset_login = True
    success_url = "/"

    def form_valid(self, form: Any) -> HttpResponse:
        messages.success(self.request, "Your password is changed, and you are signed in.")
        return super().form_valid(form)
