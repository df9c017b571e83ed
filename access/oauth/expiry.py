"""Clears away codes and tokens that can never be used again."""

from datetime import timedelta

from django.utils import timezone

from access.models import AccessToken, Grant, Link, RefreshToken
from access.services.links import end_links

#: How long a spent code or a replaced refresh token is recognised if it is replayed.
REPLAY_MEMORY = timedelta(days=7)


def clear_expired_tokens() -> int:
    """Also ends links whose client never collected its tokens. Returns the rows deleted."""
    now = timezone.now()
    # The margin keeps clear of an exchange that is under way.
    uncollected = Grant.objects.filter(
        expires__lt=now - timedelta(minutes=1), link__refresh_tokens=None
    )
    end_links(Link.unscoped.filter(pk__in=uncollected.values("link")), by=None)
    useless = (
        Grant.objects.filter(expires__lt=now - REPLAY_MEMORY),
        RefreshToken.objects.filter(revoked__lt=now - REPLAY_MEMORY),
        # A refresh token's newest access token records its scope.
        AccessToken.objects.filter(expires__lt=now, refresh_token=None),
    )
    return sum(rows.delete()[0] for rows in useless)
