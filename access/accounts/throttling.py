"""How django-axes counts failed sign-ins: by username and address, keeping nothing typed.

Every session stores the backend's import path, so moving it would sign everyone out.
"""

import copy
import ipaddress
import logging
from typing import Any

from axes.backends import AxesStandaloneBackend
from axes.handlers.database import AxesDatabaseHandler
from django.conf import settings
from django.contrib.auth.backends import ModelBackend
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.utils.cache import add_never_cache_headers

from access.ids import keyed_hash
from access.models import User

logger = logging.getLogger("custody.accounts")


class HashesOnlyHandler(AxesDatabaseHandler):
    def user_login_failed(
        self, sender: Any, credentials: dict[str, Any], request: Any = None, **kwargs: Any
    ) -> None:
        if request is None:
            return
        # Axes would store the path and the form, which can hold an invitation or a new password.
        bare = copy.copy(request)
        bare.GET = bare.POST = QueryDict()
        bare.axes_path_info = bare.axes_user_agent = bare.axes_http_accept = ""
        super().user_login_failed(sender, credentials, bare, **kwargs)
        request.axes_locked_out = bare.axes_locked_out
        logger.warning("login_locked_out" if request.axes_locked_out else "login_failed")


def username_key(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """A hash, because people type their password into the username box."""
    return keyed_hash("username", User.normalize_username((credentials or {}).get("username")))


def client_address(request: HttpRequest) -> str:
    """The ASGI application has already applied TRUSTED_PROXIES, so no header is read here."""
    try:
        address = ipaddress.ip_address(request.META.get("REMOTE_ADDR", ""))
    except ValueError:
        return "0.0.0.0"
    if isinstance(address, ipaddress.IPv4Address):
        return str(address)
    # One IPv6 subscriber has a whole /64 to choose from.
    return str(address.ipv4_mapped or ipaddress.IPv6Address(int(address) >> 64 << 64))


def locked_out(request: HttpRequest, *_: object) -> HttpResponse:
    seconds = int(settings.AXES_COOLOFF_TIME.total_seconds())
    context = {"minutes": seconds // 60}
    response = render(request, "accounts/locked_out.html", context, status=429)
    response["Retry-After"] = str(seconds)
    add_never_cache_headers(response)
    return response


class ThrottledBackend(AxesStandaloneBackend, ModelBackend):
    """One backend for both jobs, so that `login()` never needs to be told which."""

    def authenticate(self, request: HttpRequest | None, *args: Any, **kwargs: Any) -> User | None:
        if request is not None:
            AxesStandaloneBackend.authenticate(self, request, *args, **kwargs)
        return ModelBackend.authenticate(self, request, *args, **kwargs)
