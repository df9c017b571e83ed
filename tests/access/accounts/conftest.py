import pytest

from access.models import Role
from access.services.members import add_member
from tests.access.accounts.steps import PASSWORD


@pytest.fixture
def login(alex):
    """Alex's login, which is in use."""
    user = alex.member.user
    user.username, user.email = "alex", "alex@example.org"
    user.set_password(PASSWORD)
    user.save()
    return user


@pytest.fixture
def dana(home, carol):
    """A member who was just added, and has never had access."""
    return add_member(carol.viewer(), name="Dana", role=Role.MEMBER)
