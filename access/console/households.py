"""Which of a login's households a request is about."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import timezone, translation

from access.models import Member
from access.scope import viewing_as
from access.viewer import viewer_for_member

_SESSION_KEY = "household_id"


def memberships_of(request: HttpRequest) -> list[Member]:
    """The login's active memberships, oldest first. Read once for each request."""
    if "memberships" not in vars(request):
        members = Member.unscoped.filter(user=request.user.pk, is_active=True)
        in_order = members.select_related("household").order_by("joined_at", "pk")
        vars(request)["memberships"] = list(in_order) if request.user.is_authenticated else []
    memberships: list[Member] = vars(request)["memberships"]
    return memberships


def chosen_membership(request: HttpRequest) -> Member | None:
    memberships = memberships_of(request)
    chosen_id = request.session.get(_SESSION_KEY)
    chosen = (member for member in memberships if member.household_id == chosen_id)
    return next(chosen, memberships[0] if memberships else None)


def choose_household(request: HttpRequest, household_id: str) -> None:
    request.session[_SESSION_KEY] = household_id


Handler = Callable[[HttpRequest], HttpResponse]


def members_language(get_response: Handler) -> Handler:
    """Somebody who is signed in gets their own language, in place of their browser's."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path.startswith(reverse("operator:index")):
            translation.activate(settings.LANGUAGE_CODE)
        elif settings.SESSION_COOKIE_NAME in request.COOKIES and (
            member := chosen_membership(request)
        ):
            translation.activate(member.spoken_language)
        return get_response(request)

    return middleware


def console_scope(get_response: Handler) -> Handler:
    """Enters the viewer's scope here, because admin templates render after their view returns."""

    def middleware(request: HttpRequest) -> HttpResponse:
        in_console = request.path.startswith(reverse("console:index"))
        member = chosen_membership(request) if in_console else None
        if member is None:
            return get_response(request)
        with viewing_as(viewer_for_member(member)), timezone.override(member.household.zone):
            return get_response(request)

    return middleware
