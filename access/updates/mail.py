"""The digest, the mail that verifies its address, and the round that sends all mail."""

from django.conf import settings
from django.core.mail import EmailMessage
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone

from access.accounts.mail import reset_letter
from access.models import Digest, OwedMail
from access.outbox import Letter, deliver
from access.services.updates import owe_due_digests
from access.updates.links import UNSUBSCRIBE, VERIFY, link_to, live_digest
from access.updates.parts import topics_for


def send_due_mail() -> None:
    owe_due_digests()
    kinds = OwedMail.Kind
    deliver({kinds.RESET: reset_letter, kinds.VERIFICATION: _verification, kinds.DIGEST: _digest})


def _verification(digest_id: str) -> Letter:
    digest = live_digest(digest_id)
    if digest is None or digest.is_verified or digest.frequency == Digest.Frequency.NEVER:
        return Letter()
    # It names nobody, since the address may be mistyped.
    body = render_to_string("updates/verification.txt", {"url": link_to(VERIFY, digest)})
    message = EmailMessage("Confirm your address for Custody", body, to=[digest.address])
    row = Digest.unscoped.filter(pk=digest_id)
    return Letter(message, lambda: row.update(verification_mailed_at=timezone.now()))


def _digest(digest_id: str) -> Letter:
    digest, now = live_digest(digest_id), timezone.now()
    if digest is None or digest.next_at is None:
        return Letter()
    topics = topics_for(digest.member, digest.covered_until, now)
    household, leave = digest.member.household, link_to(UNSUBSCRIBE, digest)
    context = {
        "household": household,
        "topics": topics,
        "console": f"{settings.PUBLIC_URL}{reverse('console:index')}",
        "unsubscribe": leave,
    }
    message = EmailMessage(
        " ".join(f"Your {digest.frequency} Custody digest: {household.name}".split()),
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
