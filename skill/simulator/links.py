"""How a signed-in member's page reaches /mcp, which ignores cookies."""

from datetime import timedelta

from django.utils import timezone

from access.models import AccessToken, AuditEntry, Link, Member
from access.services.audit import audit
from access.tokens import token_on
from access.viewer import Viewer, viewer_for_member
from access.writing import writing_as

TOKEN_LIFETIME = timedelta(minutes=5)


def issue_page_token(member: Member, label: str) -> str:
    """A page's tokens share one link, so a search or a confirmation outlives its token."""
    viewer = viewer_for_member(member)
    with writing_as(viewer) as viewer:
        link = _page_link(viewer, label)
        AccessToken.objects.filter(link=link, expires__lte=timezone.now()).delete()
        return token_on(link, lifetime=TOKEN_LIFETIME)


def _page_link(viewer: Viewer, label: str) -> Link:
    member = viewer.account
    link, is_new = Link.objects.get_or_create(
        household=viewer.household,
        member=member,
        made_by=member.user,
        application=None,
        label=label,
        revoked_at=None,
    )
    if is_new:
        audit(viewer, AuditEntry.Kind.LINKED, subject=member, link=link)
    return link
