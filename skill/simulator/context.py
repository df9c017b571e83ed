from django.conf import settings
from django.utils import timezone

from access.models import Member
from access.viewer import viewer_for_member
from skill.understanding import Context


def context_of(member: Member) -> Context:
    """All that the parser may know of this member's household."""
    people = tuple(one.name for one in viewer_for_member(member).roster.active_people)
    has_care = "care" in settings.MCP_TOOLSETS
    return Context(timezone.now(), member.household.zone, people, has_care)
