"""The site's own two pages: ``/``, which leads each visitor on, and ``/health``."""

import logging

from django.conf import settings
from django.db import Error as DatabaseFault
from django.db import connection
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from access.accounts.phones import phone_link
from access.console.households import memberships_of
from access.operator.rights import is_operator, server_has_operator
from access.services.households import awaits_set_up

logger = logging.getLogger("custody.health")


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    if not request.user.is_authenticated and phone_link(request):
        return redirect("talk")
    is_member, operates = bool(memberships_of(request)), is_operator(request.user)
    if is_member != operates:
        return redirect("console:index" if is_member else "operator:index")
    context = {
        "has_both_roles": is_member,
        "is_demo": settings.DEMO_AUTH_ENABLED,
        "awaits_set_up": not settings.DEMO_AUTH_ENABLED and awaits_set_up(),
        "needs_operator": not settings.DEMO_AUTH_ENABLED and not server_has_operator(),
    }
    return render(request, "home.html", context)


@require_safe
@never_cache
def health(request: HttpRequest) -> JsonResponse:
    up = _database_answers()
    body = {"status": "ok" if up else "unavailable", "service": "mcp-server-custody"}
    return JsonResponse(
        body, status=200 if up else 503, json_dumps_params={"separators": (",", ":")}
    )


def _database_answers() -> bool:
    try:
        with connection.cursor() as cursor:
            # A real table: SQLite answers a bare SELECT 1 without reading its file.
            cursor.execute("SELECT 1 FROM django_migrations LIMIT 1")
    except DatabaseFault:
        logger.exception("database_unavailable")
        return False
    return True
