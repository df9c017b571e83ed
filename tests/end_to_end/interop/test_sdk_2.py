"""SDK 2 cannot be installed beside SDK 1, so its client is a program of its own."""

import json
import os
import subprocess
from pathlib import Path

import pytest

from tests.support import ROOT
from tests.support.ports import free_port
from tests.support.proxy import FORWARDING, missing, nginx
from tests.support.server import Server

PYTHON = ROOT / ".tools/mcp2/bin/python"
CLIENT = Path(__file__).with_name("sdk_2_client.py")
UNLINK = (
    "from access.services.links import end_links;"
    "end_links(Link.unscoped.filter(member__name='Alex'), by=None)"
)


@pytest.fixture(scope="module")
def proxied():
    if not PYTHON.exists():
        missing("SDK 2 is not installed. Run: make install-sdk-2")
    port = free_port()
    with (
        Server(workers=2, MCP_TOOLSETS="core,care") as server,
        nginx(port, f"{FORWARDING} location / {{ proxy_pass {server.url}; }}"),
    ):
        yield server.installation, f"http://127.0.0.1:{port}/mcp"
        assert not server.log_lines(level="ERROR")


@pytest.mark.parametrize("transport", ["http", "stdio"])
def test_its_client_does_everything_without_falling_back(proxied, transport):
    installation, url = proxied
    members = installation.create_household("--caregiver", "Alex", "--caregiver", "Sam")["members"]
    plan = {
        "url": url,
        "tokens": {name: member["token"] for name, member in members.items()},
        "stdio": [*installation.program, "stdio"] if transport == "stdio" else None,
        "unlink": [*installation.program, "shell", "-c", UNLINK],
    }
    settings = {**installation.settings, "PATH": os.environ["PATH"], "MCP_TOOLSETS": "core,care"}
    ran = subprocess.run(
        [PYTHON, CLIENT, json.dumps(plan)],
        env={name: str(value) for name, value in settings.items()},
        cwd=installation.folder,
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    )
    assert ran.returncode == 0, ran.stderr
