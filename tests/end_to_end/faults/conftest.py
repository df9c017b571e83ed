import pytest

from tests.end_to_end.faults.steps import new_tokens
from tests.support.client import RawClient
from tests.support.server import Server


@pytest.fixture(scope="package")
def server():
    with Server(workers=2, MCP_RATE_LIMIT=0) as server:
        yield server


@pytest.fixture(scope="package")
def tokens(server):
    """Tests share this household, so each uses items and places of its own."""
    return new_tokens(server.installation)


@pytest.fixture
def client(server, tokens):
    with RawClient(server.mcp_url, tokens["Alex"]) as client:
        yield client
