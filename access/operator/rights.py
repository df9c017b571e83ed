"""Who operates this server."""

from django.conf import settings
from django.contrib.auth.models import AnonymousUser

from access.models import User

# The demo's operator is in this group and is not staff, so its rights end with the demo.
DEMO_OPERATOR_GROUP = "Demo operator"


def is_operator(user: User | AnonymousUser) -> bool:
    if not user.is_active:
        return False
    return user.is_staff or (
        settings.DEMO_AUTH_ENABLED and user.groups.filter(name=DEMO_OPERATOR_GROUP).exists()
    )


def server_has_operator() -> bool:
    return User.objects.filter(is_staff=True, is_active=True).exists()
