"""Which device a page is, and how it reaches /mcp, which ignores cookies."""

from datetime import timedelta

from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from access.accounts.phones import phone_link
from access.console.households import memberships_of
from access.models import AccessToken, Link
from access.services.links import link_device, links_of_session
from access.tokens import token_on
from access.viewer import Source, viewer_for_member
from access.writing import writing_as, writing_through

TOKEN_LIFETIME = timedelta(minutes=5)


def link_of(request: HttpRequest, member_id: str) -> Link | None:
    """The link by which this browser talks as that member, or None if it may not.

    It is a paired phone's, or else the session's own, which is made on first use.
    """
    if (paired := phone_link(request)) and paired.member_id == member_id:
        return paired
    member = next((one for one in memberships_of(request) if one.pk == member_id), None)
    if member is None:
        return None
    session_key = request.session.session_key
    own = links_of_session(session_key).filter(member=member, phone_checksum=None)
    link = own.select_related("member__household").first()
    if link is None:
        labels = {"simulator": _("Simulator"), "console": _("Console")}
        label = labels.get(request.path_info.split("/")[1], _("Talk page"))
        with writing_as(viewer_for_member(member)) as viewer:
            link = own.first() or link_device(
                viewer, speaks_for=member, label=label, session_key=session_key
            )
    return None if link.revoked_at else link


def issue_page_token(link: Link) -> str:
    """A page's tokens share one link, so a search or a confirmation outlives its token."""
    with writing_through(link, Source.VOICE):
        AccessToken.objects.filter(link=link, expires__lte=timezone.now()).delete()
        return token_on(link, lifetime=TOKEN_LIFETIME)
