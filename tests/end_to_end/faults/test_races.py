"""Two calls, in two processes, both waiting for the write lock when it is let go."""

import contextlib
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.end_to_end.faults.steps import wait_for_blocked_writers, writers_held_back
from tests.support.client import RawClient
from tests.support.reporting import put, report, stored_places, where

RECORD = "record_item_event"
KEEP_ALIVE = {"Connection": "keep-alive"}


@pytest.fixture(scope="module")
def lines(server, tokens):
    """A connection to each worker, made while the other was paused."""
    with contextlib.ExitStack() as stack:
        lines = []
        for other in server.workers():
            lines.append(stack.enter_context(RawClient(server.mcp_url, tokens["Alex"])))
            # Paused while it cannot be holding the write lock.
            with writers_held_back(server.installation):
                other.suspend()
            try:
                lines[-1].request("ping", headers=KEEP_ALIVE).raise_for_status()
            finally:
                other.resume()
        yield lines


@pytest.fixture
def race(server, tokens, lines):
    def send(line, who, tool, arguments):
        headers = {**KEEP_ALIVE, "Authorization": f"Bearer {tokens[who]}"}
        return line.call_tool(tool, headers=headers, **arguments).raise_for_status()

    def race(*calls):
        with ThreadPoolExecutor(2) as pool, writers_held_back(server.installation):
            pending = [pool.submit(send, ln, *call) for ln, call in zip(lines, calls, strict=True)]
            wait_for_blocked_writers(server.installation, 2)
            assert not any(call.done() for call in pending)
        responses = [call.result() for call in pending]
        ids = {response.headers["x-request-id"] for response in responses}
        logged = [ln for ln in server.log_lines(event="tool_call") if ln["request_id"] in ids]
        assert len({line["pid"] for line in logged}) == 2
        return [response.json()["result"]["structuredContent"] for response in responses]

    return race


def statuses(replies):
    return sorted(reply["status"] for reply in replies)


def test_one_operation_id_is_one_report(server, race):
    call = ("Alex", RECORD, report("the whisk", "in the crock", operation_id="raced"))
    first, second = race(call, call)
    assert first["status"] == "ok"
    assert first == second
    assert stored_places(server.installation)["in the crock"] == 1


def test_one_operation_id_for_two_reports_saves_one(server, race):
    places = ["in the urn", "in the vat"]
    replies = race(
        *(("Alex", RECORD, report("the ladle", p, operation_id="twice")) for p in places)
    )
    assert statuses(replies) == ["error", "ok"]
    stored = stored_places(server.installation)
    assert [stored[place] for place in places] == [reply["status"] == "ok" for reply in replies]


def test_two_first_reports_of_one_name_make_one_item(server, race):
    replies = race(
        ("Alex", RECORD, report("the ladder", "in the barn")),
        ("Sam", RECORD, report("the ladder", "in the loft")),
    )
    assert statuses(replies) == ["ok", "ok"]
    assert replies[0]["item_id"] == replies[1]["item_id"]
    stored = stored_places(server.installation)
    assert (stored["in the barn"], stored["in the loft"]) == (1, 1)


def test_two_checkouts_leave_the_last_one_holding_it(server, client, race):
    item_id = put(client, "the drill", "in the shed")["item_id"]
    checkout = {"item_name": "the drill", "event_type": "checked_out"}
    replies = race(*(("Alex", RECORD, {**checkout, "holder_id": who}) for who in ("Sam", "Pat")))
    assert statuses(replies) == ["ok", "ok"]
    holders = server.installation.query(f"""
        SELECT member.name FROM items_event event
        JOIN access_member member ON member.id = event.holder_id
        WHERE item_id = '{item_id}' ORDER BY event.id
    """)
    assert sorted(holders) == [("Pat",), ("Sam",)]
    assert client.call("locate_item", item_name="the drill")["data"]["holder"] == holders[-1][0]


def test_a_report_against_a_forget_is_never_lost(server, client, race):
    old = put(client, "the kite", "in the trunk")
    client.call("forget_item", item_name="the kite")
    reported, forgotten = race(
        ("Sam", RECORD, report("the kite", "on the roof")),
        ("Alex", "forget_item", {"item_name": "the kite", "confirmed": True}),
    )
    # A report that comes first voids the question. One that comes second starts a new item.
    report_won = reported["item_id"] == old["item_id"]
    assert forgotten["status"] == ("confirmation_required" if report_won else "completed")
    assert stored_places(server.installation)["in the trunk"] == report_won
    assert where(client, "the kite") == "on the roof"


def test_two_confirmations_forget_once(client, race):
    put(client, "the banjo", "in the attic")
    client.call("forget_item", item_name="the banjo")
    call = ("Alex", "forget_item", {"item_name": "the banjo", "confirmed": True})
    assert statuses(race(call, call)) == ["completed", "not_found"]


@pytest.mark.parametrize(("step", "offered"), [(1, [2, 2]), (None, [2, 3])])
def test_two_search_answers_skip_no_place(client, race, step, offered):
    name = "my scarf" if step else "my torch"
    for place in ("on the peg", "in the car", "on the sofa"):
        put(client, name, place)
    search = client.call("start_lost_mode", item_name=name)["data"]["search_session_id"]
    answer = {"result": "not_found", "search_session_id": search, "step": step}
    call = ("Alex", "continue_lost_mode", answer)
    replies = race(call, call)
    assert sorted(reply["data"]["step"] for reply in replies) == offered
    assert len({reply["data"]["location"] for reply in replies}) == len(set(offered))
