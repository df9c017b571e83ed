"""What a secret address opens, with no sign-in: the calendar, and the links in a digest.

A GET changes nothing, because mail scanners send them.
"""

from collections.abc import Callable
from datetime import UTC, date, timedelta

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone, translation
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe
from icalendar import Calendar, Event, Timezone

from access.errors import NotFound
from access.ids import checksum
from access.models import CalendarFeed, Digest, Member
from access.services import updates
from access.updates.mail import UNSUBSCRIBE, VERIFY, digest_for_token
from access.updates.parts import due_dates_for

REFRESH = timedelta(hours=1)
_UTC = Timezone.from_tzid("UTC", first_date=date(1970, 1, 1), last_date=date(1970, 1, 2))


def calendar_of(member: Member) -> bytes:
    household, calendar = member.household, Calendar()
    calendar.add("prodid", "-//Custody//Due dates//EN")
    calendar.add("version", "2.0")
    for name in ("name", "x-wr-calname"):
        calendar.add(name, f"Custody: {household.name}")
    calendar.add("refresh-interval", REFRESH, parameters={"VALUE": "DURATION"})
    # RFC 5545 requires a component, even when nothing is due. Calendar apps show nothing for this.
    calendar.add_component(_UTC)
    for due in due_dates_for(member):
        event = Event()
        event.add("uid", f"{due.id}@custody")
        event.add("dtstamp", timezone.now().replace(microsecond=0))
        event.add("summary", due.title)
        for name, at in (("dtstart", due.at), ("dtend", due.until)):
            if at:
                day = at.astimezone(household.zone).date()
                event.add(name, day if due.is_all_day else at.astimezone(UTC))
        event.add("transp", "TRANSPARENT")
        event.add("url", f"{settings.PUBLIC_URL}{due.path}")
        calendar.add_component(event)
    return bytes(calendar.to_ical())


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
