"""The queue of mail. Pages only add to it, and a server's housekeeping sends it."""

import logging
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import timedelta
from smtplib import SMTPRecipientsRefused, SMTPResponseException

from django.conf import settings
from django.core.mail import EmailMessage
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone, translation

from access.models import OwedMail

logger = logging.getLogger("custody.mail")

#: Far longer than a send can take. If a worker dies meanwhile, another then takes over.
CLAIM = timedelta(minutes=5)
FIRST_RETRY = timedelta(seconds=30)
LONGEST_RETRY = timedelta(minutes=30)
#: How long a mail that was given up stays, expired, for the operator to see.
FAILURE_KEPT = timedelta(days=7)


@dataclass(frozen=True)
class Letter:
    #: None when there turns out to be nothing to say.
    message: EmailMessage | None = None
    #: Called once the mail server has taken it, so that a failed mail never counts.
    on_sent: Callable[[], object] = lambda: None


def queue_mail(
    kind: OwedMail.Kind, about: str, *, lasts: timedelta, wait: timedelta = timedelta()
) -> None:
    """Queueing it again makes no second mail, but brings a retry forward."""
    due_at = timezone.now() + wait
    times = {"due_at": due_at, "expires_at": due_at + lasts, "failures": 0}
    OwedMail.objects.update_or_create(kind=kind, about=about, defaults=times)


def deliver(writers: Mapping[str, Callable[[str], Letter]]) -> None:
    due = OwedMail.objects.filter(_is_ready()).order_by("due_at")
    for owed in list(due):
        row = OwedMail.objects.filter(pk=owed.pk)
        # Of several workers, only one can make this change.
        if not row.filter(_is_ready()).update(claimed_until=timezone.now() + CLAIM):
            continue
        try:
            # A writer activates its recipient's language, which must not outlast the letter.
            with translation.override(settings.LANGUAGE_CODE):
                is_wanted = owed.expires_at > timezone.now()
                letter = writers[owed.kind](owed.about) if is_wanted else Letter()
            if letter.message:
                letter.message.send()
        except Exception as error:
            # Whatever went wrong with this one, the others must still go.
            _note_failure(owed, error)
        else:
            with transaction.atomic():
                letter.on_sent()
                row.delete()


def _is_ready() -> Q:
    now = timezone.now()
    return Q(due_at__lte=now) & (Q(claimed_until=None) | Q(claimed_until__lt=now))


def _note_failure(owed: OwedMail, error: Exception) -> None:
    if owed.kind in (OwedMail.Kind.RESET, OwedMail.Kind.ADDRESS):
        logger.exception("reset_mail_failed", extra={"user_id": int(owed.about)})
    else:
        logger.exception("digest_mail_failed", extra={"digest_id": owed.about})
    now, code = timezone.now(), _reply_code(error)
    retry_at = now + min(FIRST_RETRY * 2 ** min(owed.failures, 10), LONGEST_RETRY)
    times = {"due_at": retry_at}
    # A 5xx reply is final (RFC 5321, 4.2.1).
    if retry_at >= owed.expires_at or (code and code >= 500):
        times = {"expires_at": now, "due_at": now + FAILURE_KEPT}
    OwedMail.objects.filter(pk=owed.pk).update(
        claimed_until=None, failures=owed.failures + 1, failed_at=now, reply_code=code, **times
    )


def _reply_code(error: Exception) -> int | None:
    """Only the number is kept, since the reply's text can quote an address."""
    if isinstance(error, SMTPRecipientsRefused):
        return min(code for code, _text in error.recipients.values())
    # smtplib gives -1 for a reply that it cannot read.
    if isinstance(error, SMTPResponseException) and error.smtp_code > 0:
        return error.smtp_code
    return None


def failed_mail() -> QuerySet[OwedMail]:
    """What has failed and not gone since, newest first."""
    return OwedMail.objects.filter(failures__gt=0).exclude(failed_at=None).order_by("-failed_at")
