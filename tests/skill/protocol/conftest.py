import contextlib

import pytest

from tests.support.client import ModernClient, RawClient
from tests.support.server import Server


@pytest.fixture(scope="package")
def server():
    with Server(workers=2, MCP_TOOLSETS="core,care") as server:
        yield server
        assert not server.log_lines(level="ERROR")


@pytest.fixture(scope="package")
def tokens(server):
    """Tests share this household, so each uses items of its own."""
    flags = ["--caregiver", "Alex", "--caregiver", "Carol"]
    for name in ("Sam", "Unlinked", "Expired", "Departed"):
        flags += ["--member", name]
    members = server.installation.create_household(*flags)["members"]
    return {name: member["token"] for name, member in members.items()}


@pytest.fixture
def connect(server, tokens):
    with contextlib.ExitStack() as stack:
        yield lambda name, **capabilities: stack.enter_context(
            ModernClient(server.mcp_url, tokens.get(name), capabilities)
        )


@pytest.fixture
def older(server, tokens):
    """Sam, on a protocol that has a handshake."""
    with RawClient(server.mcp_url, tokens["Sam"]) as client:
        yield client
