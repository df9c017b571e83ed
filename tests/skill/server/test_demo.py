import pytest

from tests.support.client import RawClient
from tests.support.server import Server

REPORT = {"item_name": "my kazoo", "event_type": "placed", "location": "on the piano"}
RATE_LIMIT = 30


@pytest.fixture(scope="module")
def server():
    settings = {"MCP_RATE_LIMIT": RATE_LIMIT, "MCP_AUTH_CHALLENGE": "true"}
    with Server(command="demo", **settings) as server:
        yield server


@pytest.fixture(scope="module")
def tokens(server):
    household = server.installation.create_household("--caregiver", "Robin", "--member", "Hasty")
    return {name: member["token"] for name, member in household["members"].items()}


@pytest.fixture
def visitor(server):
    with RawClient(server.mcp_url) as client:
        yield client


def test_the_demo_parameters_are_declared(visitor):
    for tool in visitor.request("tools/list").json()["result"]["tools"]:
        expected = "actor_id" if tool["name"] == "record_item_event" else "requester_id"
        assert {"actor_id", "requester_id"} & set(tool["inputSchema"]["properties"]) == {expected}


def test_a_member_is_picked_by_name_or_id(server, visitor):
    assert visitor.call("record_item_event", **REPORT, actor_id="sam")["data"]["owner"] == "Sam"
    query = "print(Member.unscoped.get(household__is_demo=True, name='Sam').pk)"
    sam_id = server.run("shell", "-v", "0", "-c", query).stdout.strip()
    assert visitor.call("locate_item", item_name="my kazoo", requester_id=sam_id)["status"] == "ok"
    for other in ("Alex", " "):
        reply = visitor.call("locate_item", item_name="my kazoo", requester_id=other)
        assert reply["status"] == "not_found"


def test_no_other_household_is_reachable(visitor, tokens):
    reply = visitor.call("record_item_event", **REPORT, actor_id="Robin")
    assert reply["status"] == "clarification_required"
    assert "Robin" not in reply["data"]["options"]


def test_a_token_overrides_the_parameter(server, tokens):
    with RawClient(server.mcp_url, tokens["Robin"]) as robin:
        assert robin.call("record_item_event", **REPORT, actor_id="Sam")["data"]["owner"] == "Robin"


@pytest.mark.parametrize(
    "headers",
    [
        {"Authorization": "Bearer wrong"},
        {"X-Forwarded-For": "127.0.0.1"},
        {"X-Forwarded-Proto": "https"},
        {"Forwarded": "for=127.0.0.1"},
        {"Via": "1.1 tunnel"},
        {"X-Real-IP": "127.0.0.1"},
    ],
)
def test_a_bad_token_or_a_proxy_gets_no_demo(server, visitor, headers):
    response = visitor.call_tool("record_item_event", **REPORT, actor_id="Sam", headers=headers)
    assert response.status_code == 401
    assert f'resource_metadata="{server.url}/' in response.headers["www-authenticate"]


def test_the_rate_limit_stops_one_link_and_saves_nothing(server, tokens):
    with (
        RawClient(server.mcp_url, tokens["Hasty"]) as hasty,
        RawClient(server.mcp_url, tokens["Robin"]) as robin,
    ):
        allowed = [hasty.call("locate_item", item_name="the gong") for _ in range(RATE_LIMIT)]
        assert {reply["status"] for reply in allowed} == {"not_found"}
        refused = hasty.call("record_item_event", **{**REPORT, "item_name": "the gong"})
        assert refused["status"] == "error"
        assert f"{RATE_LIMIT} requests a minute" in refused["speech"]
        assert robin.call("locate_item", item_name="the gong")["status"] == "not_found"
