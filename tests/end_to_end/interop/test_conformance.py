"""The MCP conformance scenarios that need no fixture tools of their own."""

import re

import pytest

from tests.end_to_end.interop import node
from tests.support.ports import free_port
from tests.support.proxy import FORWARDING, nginx

SCENARIOS = [
    "server-initialize",
    "ping",
    "tools-list",
    "resources-list",
    "dns-rebinding-protection",
]


@pytest.fixture(scope="module")
def url(site, token):
    """The suite cannot send a token, so a proxy adds one, and passes Host and Origin on."""
    port = free_port()
    signing = f'proxy_set_header Authorization "Bearer {token}";'
    with nginx(port, f"{FORWARDING} {signing} location / {{ proxy_pass {site.backend.url}; }}"):
        yield f"http://127.0.0.1:{port}/mcp"


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_scenario_passes(url, scenario, tmp_path):
    ran = node.run("conformance", "server", "--url", url, "--scenario", scenario, folder=tmp_path)
    assert ran.returncode == 0, ran.stdout + ran.stderr
    assert re.search(r"Passed: ([1-9]\d*)/\1, 0 failed", ran.stdout), ran.stdout
