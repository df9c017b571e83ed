"""The MCP conformance scenarios that need no fixture tools of their own."""

import json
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


# Both releases of the suite name their program "conformance".
PROGRAM_2026 = "../conformance-2026/dist/index.js"
SCENARIOS_2026 = [
    "server-stateless",
    "http-header-validation",
    "caching",
    "tools-list",
    "resources-list",
    "prompts-list",
    "sep-2164-resource-not-found",
    "server-sse-multiple-streams",
    "input-required-result-unsupported-methods",
    "dns-rebinding-protection",
]
NEED_A_FIXTURE_TOOL = {
    "sep-2575-server-rejects-undeclared-capability",
    "sep-2575-missing-capability-http-400",
    "sep-2575-http-server-no-independent-requests-on-stream",
    "sep-2575-server-no-log-without-loglevel",
}


@pytest.mark.parametrize("scenario", SCENARIOS_2026)
def test_scenario_for_2026_07_28_passes(url, scenario, tmp_path):
    arguments = ["--url", url, "--scenario", scenario, "--spec-version", "2026-07-28"]
    ran = node.run(PROGRAM_2026, "server", *arguments, "--output-dir", "results", folder=tmp_path)
    (results,) = tmp_path.glob("results/*/checks.json")
    checks = json.loads(results.read_text())
    statuses = {check["status"] for check in checks if check["id"] not in NEED_A_FIXTURE_TOOL}
    assert statuses - {"INFO", "SKIPPED"} == {"SUCCESS"}, ran.stdout + ran.stderr
