"""What the server's operator does to a login. ``by`` is that operator."""

from collections.abc import Iterator
from contextlib import contextmanager

from axes.models import AccessAttempt
from django.conf import settings
from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone

from access.accounts.throttling import username_key
from access.errors import Forbidden, Invalid
from access.models import AuditEntry, Invitation, Member, User
from access.operator.rights import is_operator
from access.services.audit import audit_about
from access.services.links import end_links_of_login
from access.services.updates import end_subscriptions


def set_password(login: User, *, password: str, by: User) -> None:
    """Its browser sessions end, since each is tied to the old password."""
    hashed = make_password(password)
    with _changing(login, by=by):
        User.objects.filter(pk=login.pk).update(password=hashed)
        Invitation.unscoped.filter(member__user=login).delete()
        clear_lock_out(login)
        _audit(AuditEntry.Kind.PASSWORD_SET, login)


def deactivate(login: User, *, by: User) -> None:
    with _changing(login, by=by):
        if User.objects.filter(pk=login.pk, is_active=True).update(is_active=False):
            end_links_of_login(login)
            end_subscriptions(Member.unscoped.filter(user=login))
            Invitation.unscoped.filter(member__user=login).delete()
            Invitation.unscoped.filter(invited_by__user=login).delete()
            _audit(AuditEntry.Kind.LOGIN_DEACTIVATED, login)


def reactivate(login: User, *, by: User) -> None:
    with _changing(login, by=by):
        if User.objects.filter(pk=login.pk, is_active=False).update(is_active=True):
            _audit(AuditEntry.Kind.LOGIN_REACTIVATED, login)


def make_operator(login: User, *, by: User) -> None:
    if not by.is_staff:
        raise Forbidden("The demo’s operator cannot make a real one. Run custody createsuperuser.")
    if not (login.is_active and login.password and login.has_usable_password()):
        raise Invalid("Only an active login that has a password can be an operator.")
    with _changing(login, by=by):
        User.objects.filter(pk=login.pk).update(is_staff=True)


def remove_operator(login: User, *, by: User) -> None:
    with _changing(login, by=by):
        User.objects.filter(pk=login.pk).update(is_staff=False, is_superuser=False)


def is_locked_out(login: User) -> bool:
    recent = _failures(login).filter(attempt_time__gt=timezone.now() - settings.AXES_COOLOFF_TIME)
    return bool(recent.filter(failures_since_start__gte=settings.AXES_FAILURE_LIMIT).exists())


def clear_lock_out(login: User) -> None:
    _failures(login).delete()


def obstacle_to_changing(login: User, *, by: User) -> str | None:
    if login == by:
        return "This is your own login. Only another operator can change it here."
    if login.is_staff and not by.is_staff:
        return "The demo’s operator cannot change a real operator’s login."
    return None


@contextmanager
def _changing(login: User, *, by: User) -> Iterator[None]:
    with transaction.atomic():
        # Read again under a lock, or two operators could each remove the other.
        both = User.objects.select_for_update(no_key=True).filter(pk__in=[login.pk, by.pk])
        current = {user.pk: user for user in both.order_by("pk")}
        if by.pk not in current or not is_operator(current[by.pk]):
            raise Forbidden("Only the server’s operator can do that.")
        if obstacle := obstacle_to_changing(current.get(login.pk, login), by=current[by.pk]):
            raise Forbidden(obstacle)
        yield


def _failures(login: User) -> QuerySet[AccessAttempt]:
    key = username_key(HttpRequest(), {"username": login.username})
    failures: QuerySet[AccessAttempt] = AccessAttempt.objects.filter(username=key)
    return failures


def _audit(kind: AuditEntry.Kind, login: User) -> None:
    for member in Member.unscoped.filter(user=login, is_active=True):
        audit_about(member, kind, actor=None)
