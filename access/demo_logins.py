"""The logins whose password the demo prints, and how they are shut out of production."""

from collections.abc import Iterable

from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import Group
from django.db import transaction
from django.db.models import QuerySet

from access.ids import keyed_hash
from access.models import Invitation, User
from access.operator.rights import DEMO_OPERATOR_GROUP
from access.services.links import end_links_of_login
from access.services.members import create_login

DEMO_GROUP = "Demo login"


def demo_password() -> str:
    # Made from the secret key: it can be printed at each start, yet differs on every machine.
    return f"demo-{keyed_hash('demo password')[:12]}"


def mark_as_demo_logins(logins: Iterable[User], group: str = DEMO_GROUP) -> None:
    Group.objects.get_or_create(name=group)[0].user_set.add(*logins)


@transaction.atomic
def demo_operator() -> User:
    login = User.objects.filter(groups__name=DEMO_OPERATOR_GROUP).first()
    if login is None:
        login = create_login("demo operator")
        mark_as_demo_logins([login])
        mark_as_demo_logins([login], DEMO_OPERATOR_GROUP)
    return login


def open_demo_logins() -> list[User]:
    """Give them the printed password. The salt is fixed, so that a restart signs nobody out."""
    password = make_password(demo_password(), salt=keyed_hash("demo salt")[:32])
    _demo_logins().update(password=password, is_active=True, is_staff=False, is_superuser=False)
    return list(_demo_logins())


@transaction.atomic
def close_demo_logins() -> None:
    """Void their passwords, sessions, links and invitations, until the demo next runs."""
    for login in _demo_logins().filter(is_active=True):
        end_links_of_login(login)
        Invitation.unscoped.filter(invited_by__user=login).delete()
    _demo_logins().update(password=make_password(None), is_active=False, email="")


def _demo_logins() -> QuerySet[User]:
    return User.objects.filter(groups__name=DEMO_GROUP)
