"""Two small safeguards around every page."""

import logging
from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.cache import add_never_cache_headers

logger = logging.getLogger("custody.server")

Handler = Callable[[HttpRequest], HttpResponse]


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
