"""Words for members, their logins and the changes made to them."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime

from django.utils import timezone
from django.utils.dateformat import format as format_date
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.text import get_text_list
from django.utils.translation import gettext, pgettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from access.agreement import filled
from access.folding import fold_person
from access.models import AuditEntry, Member, User
from access.viewer import Viewer


def role_of(member: Member) -> str:
    return gettext("Managed member") if member.is_managed else member.get_role_display()


def is_claimed(login: User) -> bool:
    return bool(login.last_login or (login.password and login.has_usable_password()))


def has_joined(member: Member) -> bool:
    return member.user is not None and is_claimed(member.user)


def login_status(member: Member) -> SafeString:
    """Select the member's login and invitation with them."""
    if not member.is_active:
        return badge(_("Deactivated"))
    if member.user and not member.user.is_active:
        return badge(_("Login deactivated"), "danger")
    if has_joined(member):
        return badge(_("Joined"), "success")
    if invitation := getattr(member, "invitation", None):
        is_open = invitation.expires_at > timezone.now()
        return badge(_("Invited") if is_open else _("Invitation expired"), "warning")
    return badge(_("Not invited yet"), "warning") if member.user else badge(_("Needs no login"))


def badge(text: StrOrPromise, tone: str = "") -> SafeString:
    return format_html('<span class="badge {}">{}</span>', tone, text)


def link_to(url: str, text: str) -> SafeString:
    return format_html('<a href="{}">{}</a>', url, text)


def day(moment: datetime) -> str:
    return _date(timezone.localtime(moment))


def _date(local: datetime) -> str:
    return format_date(local, pgettext("short date", "j M Y"))


def hour(moment: datetime) -> str:
    """For a time that is only noted hourly."""
    about = format_date(timezone.localtime(moment), pgettext("hour", "g A")).lower()
    return _("%(day)s, about %(hour)s") % {"day": day(moment), "hour": about}


def listed(names: Iterable[str]) -> str:
    return get_text_list(list(names), gettext("and"))


def distinct_names(members: Iterable[Member]) -> dict[str, str]:
    """By id. Namesakes are numbered in the order in which they were added."""
    groups: dict[tuple[str, str], list[Member]] = defaultdict(list)
    for member in sorted(members, key=lambda member: (member.joined_at, member.pk)):
        groups[member.household_id, fold_person(member.name)].append(member)
    return {
        member.pk: _numbered(member, number) if len(group) > 1 else member.name
        for group in groups.values()
        for number, member in enumerate(group, 1)
    }


def _numbered(member: Member, number: int) -> str:
    day = _date(member.joined_at.astimezone(member.household.zone))
    values = {"name": member.name, "number": number, "day": day}
    return _("%(name)s (no. %(number)d, added %(day)s)") % values


Kind = AuditEntry.Kind
#: What somebody else did, and what the reader did.
_SENTENCES: dict[str, tuple[StrOrPromise, StrOrPromise]] = {
    Kind.MEMBER_ADDED: (
        _("%(actor)s added %(subject)s to the household."),
        _("You added %(subject)s to the household."),
    ),
    Kind.MEMBER_INVITED: (
        _("%(actor)s made an invitation for %(subject)s."),
        _("You made an invitation for %(subject)s."),
    ),
    Kind.MEMBER_JOINED: (
        _("%(actor)s accepted an invitation and joined."),
        _("You accepted an invitation and joined."),
    ),
    Kind.MEMBER_CHANGED: (
        _("%(actor)s changed the name or speech profile of %(subject)s."),
        _("You changed the name or speech profile of %(subject)s."),
    ),
    Kind.MEMBER_DEACTIVATED: (
        _("%(actor)s deactivated %(subject)s."),
        _("You deactivated %(subject)s."),
    ),
    Kind.MEMBER_REACTIVATED: (
        _("%(actor)s reactivated %(subject)s."),
        _("You reactivated %(subject)s."),
    ),
    Kind.MADE_CAREGIVER: (
        _("%(actor)s made %(subject)s a caregiver."),
        _("You made %(subject)s a caregiver."),
    ),
    Kind.MADE_MEMBER: (
        _("%(actor)s made %(subject)s a member, and no longer a caregiver."),
        _("You made %(subject)s a member, and no longer a caregiver."),
    ),
    Kind.MARKED_CARED_FOR: (
        _("%(actor)s marked %(subject)s as cared for."),
        _("You marked %(subject)s as cared for."),
    ),
    Kind.UNMARKED_CARED_FOR: (
        _("%(actor)s marked %(subject)s as no longer cared for."),
        _("You marked %(subject)s as no longer cared for."),
    ),
    Kind.TRUST_GRANTED: (
        _("%(actor)s chose to trust %(subject)s."),
        _("You chose to trust %(subject)s."),
    ),
    Kind.TRUST_WITHDRAWN: (
        _("%(actor)s stopped trusting %(subject)s."),
        _("You stopped trusting %(subject)s."),
    ),
    Kind.TRUST_ENDED_BY_JOINING: (
        _(
            "%(actor)s’s trust in %(subject)s ended, "
            "because it was given before %(subject)s joined. It can be given again."
        ),
        _(
            "Your trust in %(subject)s ended, "
            "because it was given before %(subject)s joined. It can be given again."
        ),
    ),
    Kind.TRUST_ENDED_WITH_ROLE: (
        _("%(actor)s’s trust in %(subject)s ended, because %(subject)s stopped being a caregiver."),
        _("Your trust in %(subject)s ended, because %(subject)s stopped being a caregiver."),
    ),
    Kind.DEVICE_RENAMED: (
        _("%(actor)s renamed a device for %(subject)s. It is now %(device)s."),
        _("You renamed a device for %(subject)s. It is now %(device)s."),
    ),
    Kind.LINKED: (
        _("%(actor)s linked %(device)s for %(subject)s."),
        _("You linked %(device)s for %(subject)s."),
    ),
    Kind.UNLINKED: (
        _("%(actor)s unlinked %(device)s for %(subject)s."),
        _("You unlinked %(device)s for %(subject)s."),
    ),
    Kind.SETTINGS_CHANGED: (
        _("%(actor)s changed the household’s settings."),
        _("You changed the household’s settings."),
    ),
    Kind.PASSWORD_SET: (
        _("%(actor)s set a new password for %(subject)s."),
        _("You set a new password for %(subject)s."),
    ),
    Kind.LOGIN_DEACTIVATED: (
        _("%(actor)s stopped %(subject)s from signing in."),
        _("You stopped %(subject)s from signing in."),
    ),
    Kind.LOGIN_REACTIVATED: (
        _("%(actor)s let %(subject)s sign in again."),
        _("You let %(subject)s sign in again."),
    ),
    Kind.ITEM_REMOVED: (
        _("%(actor)s forgot or hid a shared item."),
        _("You forgot or hid a shared item."),
    ),
}
_OWN_PROFILE = (
    _("%(actor)s changed their own name or speech profile."),
    _("You changed your own name or speech profile."),
)
# With no member behind them. A link also ends when its client revokes it, or a token is reused.
_UNATTRIBUTED: dict[str, StrOrPromise] = {
    Kind.UNLINKED: _("The link of %(device)s for %(subject)s was ended."),
    Kind.ITEM_REMOVED: _("A shared item was forgotten or hidden."),
}


def describe(entry: AuditEntry, viewer: Viewer) -> str:
    """Plain text, which a page must escape. Select the entry's link with it."""
    names = viewer.roster.names
    by_me = entry.actor_id == viewer.account_id
    about_actor = entry.actor_id is not None and entry.actor_id == entry.subject_id
    is_own_profile = about_actor and entry.kind == Kind.MEMBER_CHANGED
    theirs, mine = _OWN_PROFILE if is_own_profile else _SENTENCES[entry.kind]
    sentence = mine if by_me else theirs
    if entry.actor_id is None:
        sentence = _UNATTRIBUTED.get(entry.kind, sentence)

    if about_actor:
        subject: str = filled(gettext("yourself") if by_me else gettext("themselves"), {})
    elif entry.subject_id == viewer.account_id:
        subject = filled(gettext("you"), {})
    else:
        subject = names.get(entry.subject_id or "", "")
    values = {
        "actor": names.get(entry.actor_id or "", _("The server’s operator")),
        "subject": subject,
        "device": _("“%(name)s”") % {"name": entry.link.label} if entry.link else _("a device"),
    }
    return filled(str(sentence), values)
