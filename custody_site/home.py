"""``/``, which leads each visitor to the right place."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from access.console.households import memberships_of
from access.operator.rights import is_operator, server_has_operator


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    is_member, operates = bool(memberships_of(request)), is_operator(request.user)
    if is_member != operates:
        return redirect("console:index" if is_member else "operator:index")
    context = {
        "has_both_roles": is_member,
        "is_demo": settings.DEMO_AUTH_ENABLED,
        "needs_operator": not settings.DEMO_AUTH_ENABLED and not server_has_operator(),
    }
    return render(request, "home.html", context)
