"""The digest's mail and the signed links in it, and the round that sends all mail."""

from datetime import timedelta

from django.conf import settings
from django.core import signing
from django.core.mail import EmailMessage
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from access.accounts.mail import address_letter, reset_letter
from access.errors import NotFound
from access.ids import keyed_hash
from access.models import Digest, OwedMail
from access.outbox import Letter, deliver
from access.services.updates import queue_due_digests
from access.updates.parts import topics_for

VERIFY, UNSUBSCRIBE = "digest_verify", "digest_unsubscribe"
_LIFETIMES = {VERIFY: timedelta(days=7), UNSUBSCRIBE: None}


def link_to(page: str, digest: Digest) -> str:
    """A link that is good for one purpose, and only for the address that it is mailed to."""
    token = signing.dumps([digest.pk, _fingerprint(digest)], salt=page)
    return f"{settings.PUBLIC_URL}{reverse(page, args=[token])}"


def digest_for_token(page: str, token: str) -> Digest:
    try:
        digest_id, fingerprint = signing.loads(token, salt=page, max_age=_LIFETIMES[page])
    except signing.BadSignature:
        raise NotFound(_("This link no longer works.")) from None
    digest = live_digest(digest_id)
    if digest is None or fingerprint != _fingerprint(digest):
        raise NotFound(_("This link no longer works."))
    return digest


def live_digest(digest_id: str) -> Digest | None:
    digests = Digest.unscoped.select_related("member__household")
    return digests.filter(Digest.live(), pk=digest_id).first()


def _fingerprint(digest: Digest) -> str:
    return keyed_hash("digest", digest.address)[:16]


def send_due_mail() -> None:
    queue_due_digests()
    kinds = OwedMail.Kind
    deliver(
        {
            kinds.RESET: reset_letter,
            kinds.ADDRESS: address_letter,
            kinds.VERIFICATION: _verification,
            kinds.DIGEST: _digest,
        }
    )


def _verification(digest_id: str) -> Letter:
    digest = live_digest(digest_id)
    if digest is None or digest.is_verified or digest.frequency == Digest.Frequency.NEVER:
        return Letter()
    translation.activate(digest.member.spoken_language)
    # It names nobody, since the address may be mistyped.
    body = render_to_string("updates/verification.txt", {"url": link_to(VERIFY, digest)})
    message = EmailMessage(_("Confirm your address for Custody"), body, to=[digest.address])
    row = Digest.unscoped.filter(pk=digest_id)
    return Letter(message, lambda: row.update(verification_mailed_at=timezone.now()))


def _digest(digest_id: str) -> Letter:
    digest, now = live_digest(digest_id), timezone.now()
    if digest is None or digest.next_at is None:
        return Letter()
    translation.activate(digest.member.spoken_language)
    topics = topics_for(digest.member, digest.covered_until, now)
    household, leave = digest.member.household, link_to(UNSUBSCRIBE, digest)
    context = {
        "household": household,
        "topics": topics,
        "console": f"{settings.PUBLIC_URL}{reverse('console:index')}",
        "unsubscribe": leave,
    }
    if digest.frequency == Digest.Frequency.DAILY:
        subject = _("Your daily Custody digest: %(household)s")
    else:
        subject = _("Your weekly Custody digest: %(household)s")
    message = EmailMessage(
        subject % {"household": " ".join(household.name.split())},
        render_to_string("updates/digest.txt", context),
        to=[digest.address],
        headers={
            "List-Unsubscribe": f"<{leave}>",
            "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
            "Auto-Submitted": "auto-generated",
        },
    )
    row = Digest.unscoped.filter(pk=digest_id)
    return Letter(message if topics else None, lambda: row.update(covered_until=now))
