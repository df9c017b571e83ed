"""Which refresh token a refresh returns.

A confidential client keeps its one token. A public client's is replaced by a keyed hash of itself,
so a retried or raced refresh gets the same successor although no token is stored.
"""

import logging
from datetime import timedelta

from django.utils import timezone
from django.utils.crypto import salted_hmac

from access.models import RefreshToken
from access.oauth import store
from access.tokens import checksum

logger = logging.getLogger("custody.oauth")

GRACE = timedelta(minutes=1)


def renew(stored: RefreshToken, token: str) -> str | None:
    """The token for the client to keep, or None to refuse. The caller holds the link's lock."""
    if stored.application.is_confidential:
        return token
    now = timezone.now()
    if stored.revoked is None:
        stored.revoked = now
        stored.save(update_fields=["revoked", "updated"])
        return _successor(token)
    if now - stored.revoked <= GRACE:
        return _newest_after(token)
    successor = _stored(_successor(token))
    if successor and successor.revoked:
        # Its successor has been spent too, so this is no late retry: somebody has a copy.
        logger.warning("refresh_token_replayed", extra={"link_id": stored.link_id})
        store.end_link_of(stored)
    return None


def _successor(token: str) -> str:
    return salted_hmac("custody.refresh", token, algorithm="sha256").hexdigest()


def _stored(token: str) -> RefreshToken | None:
    return RefreshToken.objects.filter(token_checksum=checksum(token)).first()


def _newest_after(token: str) -> str | None:
    """None if the chain is broken, as it is by a change of SECRET_KEY."""
    while stored := _stored(token := _successor(token)):
        if stored.revoked is None:
            return token
    return None
