import pytest

from access.oauth.clients import register_client
from tests.access.console.browsing import signed_in, with_password
from tests.support.factories import UserFactory


@pytest.fixture
def operator(db):
    return with_password(UserFactory(username="olive", is_staff=True))


@pytest.fixture
def site(operator):
    """A test client, signed in as the operator."""
    return signed_in(operator)


@pytest.fixture
def registered(db):
    return register_client("Alexa", ["https://example.org/back"])
