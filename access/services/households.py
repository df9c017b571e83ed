"""Setting up a household, the first one included, and changing its settings."""

from collections.abc import Sequence
from functools import cache
from zoneinfo import available_timezones

from django.conf import settings
from django.db import transaction
from django.db.migrations.recorder import MigrationRecorder
from django.urls import reverse
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _

from access.db.scrub import scrub_after_commit
from access.errors import Invalid, NotFound
from access.ids import keyed_hash
from access.languages import known_language
from access.models import AuditEntry, Household, Member, Role, User
from access.operator.rights import DEMO_OPERATOR_GROUP, refuse_demo_login
from access.services.audit import audit, audit_about
from access.services.members import clean_name, create_login, enrol, require_caregiver
from access.viewer import Viewer
from access.writing import household_lock, writing_as


@transaction.atomic
def create_household(
    *,
    name: str,
    timezone: str,
    caregivers: Sequence[str],
    members: Sequence[str] = (),
    managed: Sequence[str] = (),
    speakers: Sequence[str] = (),
    language: str = "en",
    **switches: bool,
) -> tuple[Household, list[Member]]:
    """``switches`` are the household's yes-or-no fields, such as ``suggests_places``."""
    if not caregivers:
        raise Invalid(_("A household needs a caregiver. Someone who lives alone is their own."))
    household = Household.unscoped.create(**_checked(name, timezone, language), **switches)
    return household, [
        *(enrol(household, who, Role.CAREGIVER, with_login=True) for who in caregivers),
        *(enrol(household, who, Role.MEMBER, with_login=True) for who in members),
        *(enrol(household, who, Role.MEMBER, with_login=False) for who in managed),
        *(enrol(household, who, Role.SPEAKER, with_login=False) for who in speakers),
    ]


@transaction.atomic
def set_up_household(
    *,
    name: str,
    timezone: str,
    caregiver: str,
    login: User | None,
    language: str = "en",
    **switches: bool,
) -> Member:
    """A household and its first caregiver, who gets a new login unless one is given."""
    if login and not login.is_active:
        raise Invalid(_("That login has been deactivated."))
    if login:
        refuse_demo_login(login)
    household = Household.unscoped.create(**_checked(name, timezone, language), **switches)
    caregiver = clean_name(caregiver)
    member = Member.unscoped.create(
        household=household,
        name=caregiver,
        role=Role.CAREGIVER,
        user=login or create_login(caregiver),
    )
    audit_about(member, AuditEntry.Kind.MEMBER_ADDED, actor=None)
    return member


def change_settings(
    viewer: Viewer, *, name: str, timezone: str, language: str = "", **switches: bool
) -> None:
    with writing_as(viewer) as viewer:
        require_caregiver(viewer)
        language = language or viewer.household.language
        Household.objects.update(**_checked(name, timezone, language), **switches)
        audit(viewer, AuditEntry.Kind.SETTINGS_CHANGED)


def erase_household(household: Household) -> None:
    """Delete a household, all that it recorded, and the logins that belonged to it alone."""
    with household_lock(household.pk):
        logins = list(
            User.objects.filter(memberships__household=household, is_staff=False).exclude(
                groups__name=DEMO_OPERATOR_GROUP
            )
        )
        Household.unscoped.filter(pk=household.pk).delete()
        User.objects.filter(pk__in=[login.pk for login in logins], memberships=None).delete()
        scrub_after_commit()


def _checked(name: str, timezone: str, language: str) -> dict[str, str]:
    return {
        "name": clean_name(name),
        "timezone": _known_zone(timezone),
        "language": known_language(language),
    }


def _known_zone(name: str) -> str:
    try:
        return _zones_by_lower_case_name()[name.strip().lower()]
    except KeyError:
        raise Invalid(
            _("%(name)r is not a time zone. Use a name such as Europe/London.") % {"name": name}
        ) from None


@cache
def _zones_by_lower_case_name() -> dict[str, str]:
    return {zone.lower(): zone for zone in available_timezones()}


def awaits_set_up() -> bool:
    """An operator outlives every household, so erasing them all does not reopen the link."""
    households = Household.unscoped.filter(is_demo=False)
    return not (households.exists() or User.objects.filter(is_staff=True).exists())


def set_up_url() -> str:
    return f"{settings.PUBLIC_URL}{reverse('set_up', args=[_secret()])}"


def require_set_up_link(secret: str) -> None:
    if not (constant_time_compare(secret, _secret()) and awaits_set_up()):
        raise NotFound(_("This link no longer works."))


@transaction.atomic
def set_up_server(
    secret: str, *, household: str, timezone: str, language: str, name: str, password: str
) -> User:
    """Returns the login of the first caregiver, who is also the operator."""
    # There is no household to lock yet, so racing requests take turns on a row that always exists.
    MigrationRecorder.Migration.objects.select_for_update().earliest("pk")
    require_set_up_link(secret)
    login = set_up_household(
        name=household,
        timezone=timezone,
        language=language,
        caregiver=name,
        login=None,
        suggests_places=True,
    ).user
    assert login is not None
    login.is_staff = True
    login.set_password(password)
    login.save()
    return login


def _secret() -> str:
    """The same for every worker and after a restart, but different for each new database."""
    return keyed_hash("set-up", MigrationRecorder.Migration.objects.earliest("pk").applied)[:32]
