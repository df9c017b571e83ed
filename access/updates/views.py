"""What a secret address opens, with no sign-in. A GET changes nothing: mail scanners send them."""

from collections.abc import Callable

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import translation
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe

from access.errors import NotFound
from access.ids import checksum
from access.models import CalendarFeed, Digest
from access.services import updates
from access.updates.calendar import calendar_of
from access.updates.mail import UNSUBSCRIBE, VERIFY, digest_for_token


@never_cache
@require_safe
def calendar_feed(request: HttpRequest, secret: str) -> HttpResponse:
    feeds = CalendarFeed.unscoped.select_related("member__household").filter(CalendarFeed.live())
    feed = feeds.filter(secret_checksum=checksum(secret)).first()
    if feed is None:
        raise Http404
    headers = {"Content-Type": "text/calendar; charset=utf-8", "X-Robots-Tag": "noindex"}
    translation.activate(feed.member.spoken_language)
    return HttpResponse(calendar_of(feed.member), headers=headers)


@never_cache
def verify(request: HttpRequest, token: str) -> HttpResponse:
    return _confirm_page(updates.verify_address, request, VERIFY, token)


# A mail program's own Unsubscribe button posts with no cookie (RFC 8058).
@csrf_exempt
@never_cache
def unsubscribe(request: HttpRequest, token: str) -> HttpResponse:
    return _confirm_page(updates.unsubscribe, request, UNSUBSCRIBE, token)


def _confirm_page(
    act: Callable[[Digest], None], request: HttpRequest, page: str, token: str
) -> HttpResponse:
    is_done = request.method == "POST"
    try:
        digest = digest_for_token(page, token)
        translation.activate(digest.member.spoken_language)
        if is_done:
            act(digest)
    except NotFound:
        response = render(request, "updates/void.html", status=404)
    else:
        context = {
            "address": digest.address,
            "is_done": is_done,
            "is_stopped": digest.frequency == Digest.Frequency.NEVER,
        }
        response = render(request, f"updates/{page}.html", context)
    response["X-Robots-Tag"] = "noindex"
    return response
