from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import timezone

from access.console.households import chosen_membership
from access.scope import viewing_as
from access.viewer import viewer_for_member

Handler = Callable[[HttpRequest], HttpResponse]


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
