"""The links in a digest's mail. Each is good for one purpose, and only for the address mailed."""

from datetime import timedelta

from django.conf import settings
from django.core import signing
from django.urls import reverse

from access.errors import NotFound
from access.ids import keyed_hash
from access.models import Digest

VERIFY, UNSUBSCRIBE = "digest_verify", "digest_unsubscribe"
_LIFETIMES = {VERIFY: timedelta(days=7), UNSUBSCRIBE: None}


def link_to(page: str, digest: Digest) -> str:
    token = signing.dumps([digest.pk, _fingerprint(digest)], salt=page)
    return f"{settings.PUBLIC_URL}{reverse(page, args=[token])}"


def digest_behind(page: str, token: str) -> Digest:
    try:
        digest_id, fingerprint = signing.loads(token, salt=page, max_age=_LIFETIMES[page])
    except signing.BadSignature:
        raise NotFound("This link no longer works.") from None
    digest = live_digest(digest_id)
    if digest is None or fingerprint != _fingerprint(digest):
        raise NotFound("This link no longer works.")
    return digest


def live_digest(digest_id: str) -> Digest | None:
    digests = Digest.unscoped.select_related("member__household")
    return digests.filter(Digest.live(), pk=digest_id).first()


def _fingerprint(digest: Digest) -> str:
    return keyed_hash("digest", digest.address)[:16]
