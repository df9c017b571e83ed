"""Whom a visitor may talk as."""

from django.core.handlers.asgi import ASGIRequest
from django.http import HttpRequest
from starlette.requests import Request

from access.console.households import chosen_membership
from access.models import Member
from skill.server.gate import may_use_demo


def demo_speakers(request: HttpRequest) -> list[Member]:
    """The demo household, if /mcp would serve this visitor with no token; else nobody."""
    if not (isinstance(request, ASGIRequest) and may_use_demo(Request({**request.scope}))):
        return []
    own = chosen_membership(request)
    if own and not own.household.is_demo:
        return []
    members = Member.unscoped.filter(household__is_demo=True, is_active=True)
    in_order = members.select_related("household").order_by("joined_at", "name")
    return sorted(in_order, key=lambda member: member.is_speaker)
