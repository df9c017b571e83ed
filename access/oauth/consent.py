"""The authorization endpoint: the page on which a person links a client."""

from urllib.parse import urlsplit

from csp.decorators import csp_replace
from django.contrib.auth.views import redirect_to_login
from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods
from oauthlib.oauth2 import FatalClientError, OAuth2Error

from access.errors import Refusal
from access.oauth.authorization import Authorization, error_address
from access.oauth.forms import ConsentForm


# Browsers apply form-action to every redirect that follows a form, and a client's address may
# itself redirect anywhere: to another of its hosts, or into its app.
@csp_replace({"form-action": None})
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def authorize(request: HttpRequest) -> HttpResponse:
    answered = request.method == "POST"
    # Checked before the login, whose content security policy would block a redirect to the client.
    try:
        authorization = Authorization.read(request.POST if answered else request.GET)
    except OAuth2Error as error:
        return _refuse(request, error)
    if not request.user.is_authenticated:
        return redirect_to_login(request.path + authorization.query)
    if answered and not _allowed(request):
        return HttpResponseRedirect(authorization.deny())

    form = ConsentForm(request.user, request.POST if answered else None)
    if form.is_valid():
        try:
            with transaction.atomic():
                return HttpResponseRedirect(authorization.grant(form.save(authorization.client)))
        except Refusal as refusal:
            form.add_error("speaks_for", str(refusal))
    context = {
        "authorization": authorization,
        "client": authorization.client,
        "destination": urlsplit(authorization.redirect_uri).hostname,
        "form": form,
    }
    page = "oauth/consent.html" if form.memberships else "oauth/no_household.html"
    return render(request, page, context)


def _allowed(request: HttpRequest) -> bool:
    return request.POST.get("allow", "false").lower() not in ("false", "0", "no")


def _refuse(request: HttpRequest, error: OAuth2Error) -> HttpResponse:
    """Tell the client, unless its address is unchecked: then only the person can be told."""
    redirect_uri = getattr(error, "redirect_uri", None)
    if redirect_uri and not isinstance(error, FatalClientError):
        return HttpResponseRedirect(error_address(error, redirect_uri))
    return render(request, "oauth/refused.html", {"error": error}, status=400)
