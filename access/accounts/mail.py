"""A login's mail: the link that confirms its address, and the link that resets its password."""

from datetime import timedelta

from django.conf import settings
from django.contrib.auth.tokens import default_token_generator
from django.core import signing
from django.core.mail import EmailMessage
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.http import urlsafe_base64_encode
from django.utils.translation import gettext as _

from access.ids import keyed_hash
from access.models import OwedMail, User
from access.outbox import Letter, queue_mail

MAIL_INTERVAL = timedelta(minutes=5)
CONFIRMATION_LIFETIME = timedelta(days=7)
_CONFIRMATION = "email_confirm"


def change_address(login: User, address: str) -> None:
    """A new address gets no reset link until it is confirmed, since it may be mistyped."""
    if address != login.email:
        login.email, login.email_is_unconfirmed = address, bool(address)
        login.save(update_fields=["email", "email_is_unconfirmed"])
    if login.email_is_unconfirmed:
        queue_mail(
            OwedMail.Kind.ADDRESS, str(login.pk), lasts=timedelta(days=1), wait=_wait_for(login)
        )


def address_letter(login_id: str) -> Letter:
    row = User.objects.filter(pk=login_id, email_is_unconfirmed=True).exclude(email="")
    login = row.first()
    if login is None:
        return Letter()
    token = signing.dumps(_fingerprint(login), salt=_CONFIRMATION)
    url = f"{settings.PUBLIC_URL}{reverse(_CONFIRMATION, args=[token])}"
    translation.activate(login.language)
    body = render_to_string("accounts/address_mail.txt", {"url": url})
    message = EmailMessage(_("Confirm your address for Custody"), body, to=[login.email])
    return Letter(message, lambda: row.update(reset_mailed_at=timezone.now()))


def confirm_address(login: User, token: str) -> bool:
    """The login must be signed in, so that a stranger who got the mail cannot confirm it."""
    try:
        mailed_to = signing.loads(token, salt=_CONFIRMATION, max_age=CONFIRMATION_LIFETIME)
    except signing.BadSignature:
        return False
    row = User.objects.filter(pk=login.pk, email=login.email)
    return mailed_to == _fingerprint(login) and bool(
        row.update(email_is_unconfirmed=False, reset_mailed_at=None)
    )


def mail_reset_links(address: str) -> None:
    """Write to each login with this address. The caller learns nothing of who has it."""
    for login in User.objects.filter(email__iexact=address):
        if _may_be_mailed(login):
            queue_mail(OwedMail.Kind.RESET, str(login.pk), lasts=timedelta(hours=1))


def reset_letter(login_id: str) -> Letter:
    row = User.objects.filter(pk=login_id)
    login = row.first()
    if login is None or not _may_be_mailed(login):
        return Letter()
    parts = [urlsafe_base64_encode(b"%d" % login.pk), default_token_generator.make_token(login)]
    # Never the request's Host, which the asker chooses.
    url = f"{settings.PUBLIC_URL}{reverse('password_reset_confirm', args=parts)}"
    translation.activate(login.language)
    body = render_to_string("accounts/reset_mail.txt", {"username": login.username, "url": url})
    message = EmailMessage(_("Reset your Custody password"), body, to=[login.email])
    return Letter(message, lambda: row.update(reset_mailed_at=timezone.now()))


def _may_be_mailed(login: User) -> bool:
    has_address = bool(login.email) and not login.email_is_unconfirmed
    return has_address and not _wait_for(login) and login.is_active and login.has_usable_password()


def _wait_for(login: User) -> timedelta:
    """Mails for one login are spaced out, so that nobody can flood an inbox with them."""
    last = login.reset_mailed_at
    return max(last + MAIL_INTERVAL - timezone.now(), timedelta()) if last else timedelta()


def _fingerprint(login: User) -> str:
    return keyed_hash("address", login.pk, login.email)[:32]
