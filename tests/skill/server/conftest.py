import pytest

from tests.support.client import RawClient
from tests.support.server import Server


@pytest.fixture(scope="package")
def server():
    with Server(workers=2, LOG_LEVEL="DEBUG") as server:
        yield server


@pytest.fixture(scope="package")
def tokens(server):
    """Tests share this household, so each uses items of its own."""
    household = server.installation.create_household("--caregiver", "Alex", "--member", "Sam")
    return {name: member["token"] for name, member in household["members"].items()}


@pytest.fixture
def raw(server, tokens):
    with RawClient(server.mcp_url, tokens["Alex"]) as client:
        yield client
