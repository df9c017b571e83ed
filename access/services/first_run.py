"""The set-up link, with which whoever started a new server makes its first household."""

from django.conf import settings
from django.db import transaction
from django.db.migrations.recorder import MigrationRecorder
from django.urls import reverse
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _

from access.errors import NotFound
from access.ids import keyed_hash
from access.models import Household, User
from access.services.households import set_up_household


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
