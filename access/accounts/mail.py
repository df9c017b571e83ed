"""The one mail that Custody sends: a link with which to reset a password."""

import logging
from datetime import timedelta

from django.conf import settings
from django.contrib.auth.tokens import default_token_generator
from django.db.models import Q
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone
from django.utils.http import urlsafe_base64_encode

from access.models import User

logger = logging.getLogger("custody.accounts")

MAIL_INTERVAL = timedelta(minutes=5)


def mail_reset_links(address: str) -> None:
    """Write to each login with this address. The caller learns nothing of who has it."""
    for login in User.objects.filter(email__iexact=address, is_active=True):
        if login.has_usable_password() and _take_turn(login):
            _send(login)


def _take_turn(login: User) -> bool:
    """Anyone can ask for a reset, so nobody may flood an inbox with them."""
    now = timezone.now()
    rested = Q(reset_mailed_at=None) | Q(reset_mailed_at__lte=now - MAIL_INTERVAL)
    return bool(User.objects.filter(rested, pk=login.pk).update(reset_mailed_at=now))


def _send(login: User) -> None:
    parts = [urlsafe_base64_encode(b"%d" % login.pk), default_token_generator.make_token(login)]
    # Never the request's Host, which the asker chooses.
    url = f"{settings.PUBLIC_URL}{reverse('password_reset_confirm', args=parts)}"
    body = render_to_string("accounts/reset_mail.txt", {"username": login.username, "url": url})
    try:
        login.email_user("Reset your Custody password", body)
    except (OSError, ValueError):
        logger.exception("reset_mail_failed", extra={"user_id": login.pk})
