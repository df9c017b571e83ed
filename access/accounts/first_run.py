"""The page that a new server's set-up link opens."""

from typing import Any

from django.contrib import messages
from django.contrib.auth import login as sign_in
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.response import TemplateResponse
from django.utils.text import slugify
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache

from access.accounts.forms import NewPasswordForm
from access.console.forms import HouseholdForm, NameField
from access.errors import NotFound
from access.models import User
from access.services import first_run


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
        first_run.require_set_up_link(secret)
        if not form.is_valid():
            return TemplateResponse(request, "accounts/set_up.html", {"form": form})
        login = first_run.set_up_server(
            secret,
            household=form.cleaned_data["name"],
            timezone=form.cleaned_data["timezone"],
            language=form.cleaned_data["language"],
            name=form.cleaned_data["your_name"],
            password=form.cleaned_data["new_password1"],
        )
    except NotFound:
        context = {"awaits_set_up": first_run.awaits_set_up()}
        return render(request, "accounts/set_up_void.html", context, status=404)
    sign_in(request, login)
    messages.success(
        request,
        _("Custody is ready. Next time, sign in with the username %(username)s.")
        % {"username": login.username},
    )
    return redirect("console:index")
