"""Small safeguards around every page."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.conf import settings
from django.contrib.sessions.middleware import SessionMiddleware
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.cache import add_never_cache_headers

from access.errors import Busy

logger = logging.getLogger("custody.server")

Handler = Callable[[HttpRequest], HttpResponse]

#: Every page that a person may pass while they link a client.
_LINKING_PAGES = (
    "oauth:authorize",
    "login",
    "logout",
    "password_reset",
    "password_reset_done",
    "privacy",
    "terms",
)


def report_untrusted_proxy(get_response: Handler) -> Handler:
    """Behind a proxy that is not trusted, the redirect to https never ends. Say why in the log."""

    def middleware(request: HttpRequest) -> HttpResponse:
        claims_https = request.headers.get("X-Forwarded-Proto") == "https"
        if settings.SECURE_SSL_REDIRECT and claims_https and not request.is_secure():
            logger.warning("proxy_not_trusted")
        return get_response(request)

    return middleware


def never_store_signed_in_pages(get_response: Handler) -> Handler:
    """So that Back, after signing out of a shared computer, shows nothing."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if settings.SESSION_COOKIE_NAME in request.COOKIES:
            add_never_cache_headers(response)
        return response

    return middleware


def allow_linking_in_a_popup(get_response: Handler) -> Handler:
    """A client may link in a pop-up, which Django's opener policy would cut off from it for good.

    A view's decorator would miss the answers that other middleware gives, such as a lockout's.
    """
    paths = {reverse(name).rstrip("/") for name in _LINKING_PAGES}

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if request.path.rstrip("/") in paths:
            response["Cross-Origin-Opener-Policy"] = "unsafe-none"
        return response

    return middleware


def limit_concurrent_pages(get_response: Handler) -> Handler:
    """Extra requests wait here, since waiting for a database connection would soon time out."""
    turns = threading.Semaphore(settings.PAGES_AT_ONCE)

    @contextmanager
    def standing_aside() -> Iterator[None]:
        """For a view that waits for another server, and holds no connection meanwhile."""
        turns.release()
        try:
            yield
        finally:
            turns.acquire()

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path == reverse("health"):
            return get_response(request)
        vars(request)["standing_aside"] = standing_aside
        with turns:
            response = get_response(request)
            # Django would hold the connection until a slow client had read the whole page.
            if connection.vendor == "postgresql" and not connection.in_atomic_block:
                connection.close()
        return response

    return middleware


class BusyAwareSessionMiddleware(SessionMiddleware):
    """Shows a 503 page when an import holds up a view's write, or the saving of its session."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        try:
            return super().process_response(request, response)
        except Busy as busy:
            return _busy_page(busy)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return _busy_page(error) if isinstance(error, Busy) else None


def _busy_page(busy: Busy) -> HttpResponse:
    page = render_to_string("503.html", {"advice": busy})
    return HttpResponse(page, status=503, headers={"Retry-After": "30"})
