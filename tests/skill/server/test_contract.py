from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from skill.reference import generated_pages
from tests.support import ROOT

PARAMETERS = {
    "record_item_event": "item_name? event_type location? holder_id? occurred_at? operation_id? "
    "due_at? alias? private? new_item? quantity? lender? from_location? confirmed? hidden_from? "
    "unit? use_by? note?",
    "locate_item": "item_name? location? holder_id? topic? at? since? owner_id? offset?",
    "start_lost_mode": "item_name already_checked? new_item?",
    "continue_lost_mode": "result search_session_id? found_location? step? "
    "confirmed? still_on_loan? hidden_from?",
    "set_item_access": "item_name visibility allowed_user_ids? hidden_from? confirmed?",
    "forget_item": "item_name confirmed?",
}
HINTS = ("readOnlyHint", "destructiveHint", "idempotentHint", "openWorldHint")


@pytest.fixture
def tools(raw):
    return {tool["name"]: tool for tool in raw.request("tools/list").json()["result"]["tools"]}


@pytest.mark.parametrize(
    ("asked", "agreed"),
    [
        ("2025-03-26", "2025-03-26"),
        ("2025-06-18", "2025-06-18"),
        ("2025-11-25", "2025-11-25"),
        ("2099-01-01", "2025-11-25"),
    ],
)
def test_handshake(raw, asked, agreed):
    hello = {
        "protocolVersion": asked,
        "capabilities": {"roots": {"listChanged": True}},
        "clientInfo": {"name": "test", "version": "1"},
    }
    response = raw.request("initialize", hello, id="abc-0")
    result = response.json()["result"]
    assert response.json()["id"] == "abc-0"
    assert response.headers["content-type"] == "application/json"
    assert "mcp-session-id" not in response.headers
    assert result["protocolVersion"] == agreed
    assert result["serverInfo"]["name"] == "mcp-server-custody"
    assert "tools" in result["capabilities"]

    version = {"MCP-Protocol-Version": agreed}
    ready = raw.send({"jsonrpc": "2.0", "method": "notifications/initialized"}, headers=version)
    assert (ready.status_code, ready.content) == (202, b"")
    assert raw.request("ping", headers=version).json()["result"] == {}
    called = raw.call_tool("locate_item", item_name="the anvil", headers=version)
    assert called.json()["result"]["structuredContent"]["status"] == "not_found"


def test_exactly_six_tools_with_their_published_parameters(tools):
    assert list(tools) == list(PARAMETERS)
    for name, tool in tools.items():
        schema = tool["inputSchema"]
        declared = {p + "?" * (p not in schema.get("required", ())) for p in schema["properties"]}
        assert declared == {*PARAMETERS[name].split(), "speaker_name?"}


def test_schemas_are_flat_and_described(tools):
    for tool in tools.values():
        assert tool["title"]
        assert "Do not call" in tool["description"]
        assert "$ref" not in str(tool)
        Draft202012Validator.check_schema(tool["inputSchema"])
        Draft202012Validator.check_schema(tool["outputSchema"])
        for field in tool["inputSchema"]["properties"].values():
            assert field["description"]
            assert field.get("items", field)["type"] in ("string", "boolean", "integer", "number")
        assert tool["outputSchema"]["properties"]["data"]["additionalProperties"] is False


def test_the_list_is_small(raw):
    assert len(raw.request("tools/list").content) < 16_000


def test_all_four_annotations_are_set(tools):
    def tools_with(hint):
        return {name for name, tool in tools.items() if tool["annotations"][hint]}

    assert all(type(t["annotations"][hint]) is bool for t in tools.values() for hint in HINTS)
    assert tools_with("readOnlyHint") == {"locate_item"}
    assert tools_with("destructiveHint") == {"set_item_access", "forget_item"}
    assert tools_with("openWorldHint") == set()


def test_the_reference_matches_the_schemas():
    pages = generated_pages()
    on_disk = {path: (ROOT / path).read_text("utf-8") for path in pages}
    assert Path("docs/reference/tools.md") in pages
    assert on_disk == pages, "run `custody write_docs`"
