import json
import re

import pytest

SECRET = "zanzibar"
GIVEAWAYS = re.compile(rf"{SECRET}|Traceback|pydantic|validation error|\w+Error\b(?!\")", re.I)
REPORT = {"item_name": "the tuba", "event_type": "placed", "location": "in the shed"}


def message(method="tools/call", **fields):
    return {"jsonrpc": "2.0", "id": 1, "method": method, **fields}


def report(**changes):
    return message(params={"name": "record_item_event", "arguments": {**REPORT, **changes}})


def nested(depth):
    return json.dumps(report(extra="HERE")).replace('"HERE"', "[" * depth + "]" * depth)


@pytest.fixture(autouse=True)
def nothing_is_saved_or_logged(raw, server):
    yield
    assert raw.call("locate_item", item_name="the tuba")["status"] == "not_found"
    assert SECRET not in server.log


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Authorization": None}, 401),
        ({"Authorization": f"Bearer {SECRET}"}, 401),
        ({"Authorization": "Bearer"}, 401),
        ({"Authorization": b"Bearer \xff\xfe"}, 401),
        ({"Authorization": "Basic YTpi"}, 401),
        ({"Origin": f"https://{SECRET}.example"}, 403),
        ({"Origin": "http://localhost:1.example.com"}, 403),
        ({"Origin": "https://claude.ai.example"}, 403),
        ({"Origin": "null"}, 403),
        ({"Host": f"{SECRET}.example"}, 421),
        ({"Host": "localhost:1.example.com"}, 421),
        ({"Content-Type": f"text/{SECRET}"}, 415),
        ({"Content-Type": None}, 415),
        ({"MCP-Protocol-Version": SECRET}, 400),
    ],
)
def test_refused_headers(raw, headers, status):
    response = raw.send(report(), headers=headers)
    assert response.status_code == status
    assert "error" in response.json()
    assert "www-authenticate" not in response.headers
    assert not GIVEAWAYS.search(response.text)


@pytest.mark.parametrize(
    "headers",
    [
        {"Accept": None},
        {"Accept": "*/*"},
        {"Accept": "application/json"},
        {"Accept": "text/event-stream"},
        {"Origin": "http://localhost:6274"},
        {"Origin": "https://claude.ai"},
        {"Origin": "https://claude.com"},
        {"Origin": "https://chatgpt.com"},
        {"Content-Type": "application/json; charset=utf-8"},
        {"Content-Type": "Application/JSON"},
        {"Mcp-Session-Id": "from-another-server"},
    ],
)
def test_tolerated_headers(raw, headers):
    assert raw.request("ping", headers=headers).json()["result"] == {}


@pytest.mark.parametrize("method", ["GET", "DELETE", "PUT"])
def test_only_post_is_served(raw, method):
    response = raw.send(method=method)
    assert (response.status_code, response.headers["allow"]) == (405, "POST")


@pytest.mark.parametrize("is_chunked", [False, True])
def test_an_oversized_body_is_refused_with_the_limit(raw, is_chunked):
    body = json.dumps(report(padding="x" * 64 * 1024)).encode()
    response = raw.send(iter([body]) if is_chunked else body)
    assert response.status_code == 413
    assert "64 KiB" in response.text


MALFORMED = {
    "empty": (b"", 400, -32700),
    "cut off": (f'{{"method": "{SECRET}', 400, -32700),
    "not UTF-8": (b'{"method": "\xff"}', 400, -32700),
    "NaN": (report(extra=float("nan")), 400, -32700),
    "huge number": ('{"id": ' + "9" * 5000 + "}", 400, -32700),
    "lone surrogate": (report(location="in the \ud800"), 400, -32700),
    "nested 40 deep": (nested(40), 400, -32600),
    "nested 300 deep": (nested(300), 400, -32600),
    "nested 30,000 deep": (nested(30_000), 400, None),
    "batch": ([report()], 400, -32600),
    "scalar": (f'"{SECRET}"', 400, -32600),
    "old version": ({**report(), "jsonrpc": "1.0"}, 400, -32600),
    "null id": ({**report(), "id": None}, 400, -32600),
    "object id": ({**report(), "id": {SECRET: 1}}, 400, -32600),
    "list params": (message(params=[SECRET]), 400, -32600),
    "unknown method": (message(SECRET), 200, -32601),
    "unknown tool": (message(params={"name": SECRET}), 200, -32602),
    "no params": (message(), 200, -32602),
    "no tool name": (message(params={"arguments": {"item_name": SECRET}}), 200, -32602),
    "text arguments": (message(params={"name": "locate_item", "arguments": SECRET}), 200, -32602),
    "bad meta": (message(params={"name": "locate_item", "_meta": SECRET}), 200, -32602),
    "bad hello": (message("initialize", params={"protocolVersion": [SECRET]}), 200, -32602),
    "unknown resource": (message("resources/read", params={"uri": f"x://{SECRET}"}), 200, -32002),
    "unknown prompt": (message("prompts/get", params={"name": SECRET}), 200, -32602),
}


@pytest.mark.parametrize(("body", "status", "code"), MALFORMED.values(), ids=MALFORMED)
def test_malformed_messages(raw, body, status, code):
    response = raw.send(body)
    assert response.status_code == status
    assert response.json()["error"]["code"] in ([code] if code else [-32700, -32600])
    assert not GIVEAWAYS.search(response.text)


def test_a_call_sent_as_a_notification_is_not_run(raw):
    call = report()
    del call["id"]
    assert raw.send(call).status_code == 202


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"item_name": None}, "name"),
        ({"item_name": " "}, "name"),
        ({"item_name": [SECRET]}, "name"),
        ({"item_name": SECRET * 30}, "200 characters"),
        ({"event_type": SECRET}, "kind of report"),
        ({"location": f"in the {SECRET}\0"}, "control character"),
        ({"location": 7}, "place"),
        ({"private": SECRET}, "privacy"),
        ({"occurred_at": SECRET}, "time"),
        ({"occurred_at": "9999-12-31T23:59:59-23:00"}, ""),
        ({"speaker_name": {SECRET: 1}}, "speaker"),
    ],
)
def test_bad_arguments_get_a_speakable_error(raw, changes, cause):
    reply = raw.call("record_item_event", **{**REPORT, **changes})
    assert reply["status"] == "error"
    assert reply["speech"].startswith("Nothing was saved.")
    assert cause in reply["speech"]
    assert not GIVEAWAYS.search(str(reply))
