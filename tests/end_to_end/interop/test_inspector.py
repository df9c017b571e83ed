"""MCP Inspector's command line, over TLS."""

import json

import pytest

from tests.end_to_end.interop import node

KEYS = {"item_name": "my keys"}
CONVERSATION = [
    ("record_item_event", {**KEYS, "event_type": "placed", "location": "on the piano"}, "ok"),
    ("locate_item", KEYS, "ok"),
    ("start_lost_mode", KEYS, "ok"),
    ("continue_lost_mode", {"result": "found"}, "completed"),
    ("set_item_access", {**KEYS, "visibility": "private"}, "confirmation_required"),
    ("forget_item", KEYS, "confirmation_required"),
]


@pytest.fixture
def inspect(site, tmp_path):
    def run(token, *arguments):
        return node.run(
            "mcp-inspector",
            *("--cli", site.mcp_url, "--stored-auth-only", "--format", "json"),
            *("--header", f"Authorization: Bearer {token}", *arguments),
            folder=tmp_path,
            NODE_EXTRA_CA_CERTS=str(site.authority),
        )

    return run


def result_of(process):
    assert process.returncode == 0, process.stdout + process.stderr
    return json.loads(process.stdout)["result"]


def test_it_lists_six_tools_whose_schemas_pass_its_lint(inspect, token):
    tools = result_of(inspect(token, "--method", "tools/list", "--strict"))["tools"]
    assert [tool["name"] for tool in tools] == [name for name, _, _ in CONVERSATION]


def test_it_calls_each_tool(inspect, token):
    replies = {}
    for name, arguments, status in CONVERSATION:
        call = ["--method", "tools/call", "--tool-name", name]
        result = result_of(inspect(token, *call, "--tool-args-json", json.dumps(arguments)))
        replies[name] = result["structuredContent"]
        assert replies[name]["status"] == status, replies[name]
    assert "on the piano" in replies["locate_item"]["speech"]
    assert "on the piano" in replies["start_lost_mode"]["speech"]


def test_it_lists_nothing_with_a_wrong_token(inspect):
    refused = inspect("not-a-token", "--method", "tools/list")
    assert "auth_required" in refused.stderr
    assert refused.returncode != 0
