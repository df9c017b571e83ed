"""What the conformance suite leaves out of protocol 2026-07-28."""

import base64
import json

import pytest

SECRET = "zanzibar"


def test_a_later_revision_is_told_which_are_served(connect):
    response = connect("Sam").request("server/discover", version="2027-06-01")
    error = response.json()["error"]
    assert (response.status_code, error["code"]) == (400, -32022)
    assert {"2026-07-28", "2025-11-25", "2025-03-26"} <= set(error["data"]["supported"])


@pytest.mark.parametrize("method", ["server/discover", "subscriptions/listen", "nonsense"])
def test_a_stranger_hears_401(connect, method):
    assert connect("Nobody").request(method).status_code == 401


def test_both_eras_get_the_same_tools_and_replies(connect, older):
    sam = connect("Sam")
    assert (
        sam.result("tools/list")["tools"] == older.request("tools/list").json()["result"]["tools"]
    )
    assert sam.call("locate_item", item_name="an anvil") == older.call(
        "locate_item", item_name="an anvil"
    )
    read = {"uri": "custody://loans"}
    theirs = older.request("resources/read", read).json()["result"]["contents"]
    assert sam.result("resources/read", **read)["contents"] == theirs


def test_a_households_resource_is_never_cached(connect):
    result = connect("Sam").result("resources/read", uri="custody://changes")
    assert (result["ttlMs"], result["cacheScope"]) == (0, "private")


@pytest.mark.parametrize(
    ("name", "status"),
    [
        (f"=?base64?{base64.b64encode(b'locate_item').decode()}?=", 200),
        ("=?base64?!?=", 400),
        ("forget_item", 400),
        (None, 400),
    ],
)
def test_the_name_in_the_header_must_be_the_one_in_the_body(connect, name, status):
    response = connect("Sam").call_tool("locate_item", item_name="x", headers={"Mcp-Name": name})
    assert response.status_code == status


@pytest.mark.parametrize(
    ("method", "params"),
    [
        ("tools/call", {}),
        ("tools/call", {"name": SECRET}),
        ("tools/call", {"name": "forget_item", "arguments": SECRET, "requestState": [SECRET]}),
        ("resources/read", {}),
        ("prompts/get", {"name": "search", "arguments": {"item_name": [SECRET]}}),
        ("prompts/get", {"name": "search"}),
        ("subscriptions/listen", {}),
        ("subscriptions/listen", {"notifications": {"resourceSubscriptions": SECRET}}),
        ("subscriptions/listen", {"notifications": {"resourceSubscriptions": [{SECRET: 1}]}}),
    ],
)
def test_bad_parameters_are_refused_and_not_repeated(connect, method, params):
    response = connect("Sam", elicitation={}).request(method, params)
    assert response.json()["error"]["code"] == -32602
    assert SECRET not in response.text


def test_the_prompt_for_a_search_keeps_its_argument_as_data(connect):
    name = 'my "keys" {x}'
    result = connect("Sam").result("prompts/get", name="search", arguments={"item_name": name})
    assert json.dumps({"item_name": name}) in result["messages"][0]["content"]["text"]
