import pytest
from mcp import McpError

from tests.support.client import McpClient


@pytest.fixture
def client(server, tokens):
    with McpClient(server.mcp_url, tokens["Alex"]) as client:
        yield client


def test_all_six_tools_in_one_conversation(client, server, tokens):
    wallet = {"item_name": "my wallet"}
    saved = client.call("record_item_event", **wallet, event_type="placed", location="on the piano")
    assert saved["speech"] == "Got it. Your wallet is on the piano."
    assert client.call("start_lost_mode", **wallet)["data"]["location"] == "on the piano"
    found = client.call("continue_lost_mode", result="found", found_location="in my coat")
    assert found["status"] == "completed"
    assert client.call("locate_item", **wallet)["data"]["location"] == "in your coat"

    with McpClient(server.mcp_url, tokens["Sam"]) as sam:
        assert sam.call("locate_item", item_name="Alex's wallet")["item_id"] == saved["item_id"]
        assert client.call("set_item_access", **wallet, visibility="private")[
            "confirmation_required"
        ]
        client.call("set_item_access", **wallet, visibility="private", confirmed=True)
        assert sam.call("locate_item", item_name="Alex's wallet")["status"] == "not_found"

    assert client.call("forget_item", **wallet)["confirmation_required"]
    assert client.call("forget_item", **wallet, confirmed=True)["status"] == "completed"
    assert client.call("locate_item", **wallet)["status"] == "not_found"


def test_an_unknown_tool_is_a_protocol_error(client):
    with pytest.raises(McpError) as raised:
        client.call_tool("get_server_instructions")
    assert raised.value.error.code == -32602
