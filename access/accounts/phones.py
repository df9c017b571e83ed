"""The pages on which a phone is paired, and the cookie by which it is known afterwards."""

from datetime import timedelta

from axes.handlers.proxy import AxesProxyHandler
from django import forms
from django.conf import settings
from django.contrib.auth import logout
from django.contrib.auth.signals import user_logged_in, user_login_failed
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.response import TemplateResponse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache

from access.accounts.throttling import locked_out
from access.errors import NotFound
from access.models import Link
from access.services import phones
from access.services.links import end_links, end_signed_in_links, links_of_session

COOKIE = "custody_phone"
#: The longest that browsers allow. Each use starts it again.
_COOKIE_LIFETIME = timedelta(days=400)
#: Wrong codes are counted like wrong passwords, under a name that no login can have.
_GUESSER = {"username": "pairing code"}


def phone_link(request: HttpRequest) -> Link | None:
    kept = request.COOKIES.get(COOKIE)
    return phones.paired_link(kept) if kept else None


def keep_paired(response: HttpResponse, kept: str) -> None:
    response.set_cookie(
        COOKIE,
        kept,
        max_age=_COOKIE_LIFETIME,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )


@receiver(user_logged_in)
def tie_session_to_phone(request: HttpRequest, **_arguments: object) -> None:
    """A caregiver may sign in on a paired phone and forget. Unlinking must end that too."""
    if link := phone_link(request):
        # A session that has just replaced another login's has no key until it is saved.
        request.session.save()
        Link.unscoped.filter(pk=link.pk).update(session_key=request.session.session_key)


class CodeForm(forms.Form):
    code = forms.CharField(
        label=_("Code"),
        help_text=_("Eight letters. Capitals and the dash do not matter."),
        widget=forms.TextInput(
            {
                "autocapitalize": "characters",
                "autocomplete": "off",
                "autocorrect": "off",
                "spellcheck": "false",
            }
        ),
        error_messages={"required": _("Enter the code.")},
    )


@never_cache
def by_code(request: HttpRequest) -> HttpResponse:
    form = CodeForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        if not AxesProxyHandler.is_allowed(request, _GUESSER):
            return locked_out(request)
        secret = phones.PairingCode.read(form.cleaned_data["code"]).secret
        try:
            phones.waiting_link(secret)
            return redirect("pair", secret)
        except NotFound as refusal:
            user_login_failed.send(__name__, credentials=_GUESSER, request=request)
            form.add_error("code", str(refusal))
    return TemplateResponse(request, "accounts/pair_by_code.html", {"form": form})


@never_cache
def confirm(request: HttpRequest, secret: str) -> HttpResponse:
    """A GET changes nothing, since a chat app sends one to make its preview."""
    earlier = phone_link(request)
    try:
        if request.method == "POST":
            return _become_the_phone(request, phones.pair(secret), earlier)
        context = {"link": phones.waiting_link(secret), "earlier": earlier}
        response = render(request, "accounts/pair.html", context)
    except NotFound:
        response = render(request, "accounts/pair_void.html", {"earlier": earlier}, status=404)
    response["X-Robots-Tag"] = "noindex"
    return response


def _become_the_phone(request: HttpRequest, kept: str, earlier: Link | None) -> HttpResponse:
    """The phone is about to be handed over, so it stops being anybody else's."""
    if earlier:
        end_links(Link.unscoped.filter(pk=earlier.pk), by=None)
    end_signed_in_links(links_of_session(request.session.session_key))
    logout(request)
    response = redirect("talk")
    keep_paired(response, kept)
    return response
