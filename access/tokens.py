"""Bearer tokens: issued by a command, and checked on every call."""

import logging
import secrets
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.conf import settings
from django.db import DatabaseError, transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from access.db.locks import without_waiting
from access.db.prepared import prepared
from access.errors import Busy
from access.ids import checksum
from access.models import AccessToken, Link, Member
from access.services.links import link_as_operator

logger = logging.getLogger("custody.tokens")

TOOLS_SCOPE = "mcp:tools"
RESOURCES_SCOPE = "mcp:resources"
SERVICE_SCOPE = "mcp:service"

DEFAULT_TOKEN_DAYS = 365
LAST_USE_INTERVAL = timedelta(hours=1)


@dataclass(frozen=True)
class Bearer:
    """The holder of a valid token."""

    #: None for a token that may discover the server but reach no household.
    link: Link | None
    #: What calls are counted against: the link's id, else the client's.
    id: str
    #: Of a link's token, for ``unexpired``.
    checksum: str | None = None


@transaction.atomic
def issue_token(member: Member, *, days: int = DEFAULT_TOKEN_DAYS) -> str:
    """A token on a new link, for a client without OAuth."""
    return token_on(link_as_operator(member, label="Access token"), lifetime=timedelta(days=days))


def token_on(link: Link, *, lifetime: timedelta) -> str:
    """A new token for a link. Only its checksum is stored."""
    token = f"custody_{secrets.token_urlsafe(32)}"
    AccessToken.objects.create(
        link=link,
        user=link.member.user,
        token="",
        token_checksum=checksum(token),
        scope=f"{TOOLS_SCOPE} {RESOURCES_SCOPE}",
        expires=timezone.now() + lifetime,
    )
    return token


def bearer_token(authorization: str) -> str | None:
    """The token in an Authorization header, if it holds one."""
    scheme, _, token = authorization.partition(" ")
    return (token.strip() or None) if scheme.lower() == "bearer" else None


def authenticate(token: str) -> Bearer | None:
    now = timezone.now()
    for stored in _live_tokens(checksum(token)):
        if stored.expires <= now or not _is_for_this_server(stored):
            return None
        scopes = stored.scope.split()
        if stored.link is None:
            is_service = SERVICE_SCOPE in scopes
            return Bearer(None, f"client_{stored.application_id}") if is_service else None
        _note_use(stored.link, now)
        link = stored.link if TOOLS_SCOPE in scopes else None
        return Bearer(link, stored.link.pk, stored.token_checksum)
    return None


def unexpired(checksums: Collection[str]) -> set[str]:
    """Those of these tokens that have neither run out nor been revoked."""
    tokens = AccessToken.objects.filter(token_checksum__in=checksums, expires__gt=timezone.now())
    return set(tokens.values_list("token_checksum", flat=True))


@prepared
def _live_tokens(token_checksum: str) -> QuerySet[AccessToken]:
    return AccessToken.objects.select_related("link__household", "link__member").filter(
        Q(link=None) | Link.live("link__"), token_checksum=token_checksum
    )


def _is_for_this_server(token: AccessToken) -> bool:
    # A command's token names no client and no audience, so it outlives a change of address.
    return token.application_id is None or token.resource == [settings.MCP_URL]


def _note_use(link: Link, now: datetime) -> None:
    if link.last_used_at and now - link.last_used_at < LAST_USE_INTERVAL:
        return
    link.last_used_at = now
    try:
        with without_waiting():
            link.save(update_fields=["last_used_at"])
    except (Busy, DatabaseError):
        # A full disk or a long import must not stop people from asking where things are.
        logger.warning("last_use_not_saved", extra={"link_id": link.pk})
