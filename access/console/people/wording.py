"""Plain words for what a member is, and whether they can sign in."""

from datetime import datetime

from django.utils import timezone
from django.utils.dateformat import format as format_date
from django.utils.html import format_html
from django.utils.safestring import SafeString

from access.models import Member, User


def role_of(member: Member) -> str:
    return "Managed member" if member.is_managed else member.get_role_display()


def is_claimed(login: User) -> bool:
    return bool(login.last_login or (login.password and login.has_usable_password()))


def has_joined(member: Member) -> bool:
    return member.user is not None and is_claimed(member.user)


def standing_of(member: Member) -> SafeString:
    """Select the member's login and invitation with them."""
    if not member.is_active:
        return badge("Deactivated")
    if member.user and not member.user.is_active:
        return badge("Login deactivated", "danger")
    if has_joined(member):
        return badge("Joined", "success")
    if invitation := getattr(member, "invitation", None):
        is_open = invitation.expires_at > timezone.now()
        return badge("Invited" if is_open else "Invitation expired", "warning")
    return badge("Not invited yet", "warning") if member.user else badge("Needs no login")


def badge(text: str, tone: str = "") -> SafeString:
    return format_html('<span class="badge {}">{}</span>', tone, text)


def link_to(url: str, text: str) -> SafeString:
    return format_html('<a href="{}">{}</a>', url, text)


def day(moment: datetime) -> str:
    return format_date(timezone.localtime(moment), "j M Y")


def hour(moment: datetime) -> str:
    """For a time that is only noted hourly."""
    return f"{day(moment)}, about {format_date(timezone.localtime(moment), 'g A').lower()}"
