from concurrent.futures import ThreadPoolExecutor

from tests.support.client import RawClient
from tests.support.server import wait_until


def put(client, item_name, location, **arguments):
    report = {"item_name": item_name, "event_type": "placed", "location": location}
    return client.call("record_item_event", **report, **arguments)


def at_once(function, arguments):
    with ThreadPoolExecutor(len(arguments)) as pool:
        return list(pool.map(function, arguments))


def test_simultaneous_first_reports_make_one_item_and_all_are_kept(server, tokens, raw):
    places = [f"in locker {number}" for number in range(1, 7)]
    with RawClient(server.mcp_url, tokens["Sam"]) as sam:
        reports = list(zip([raw, sam] * 3, places, strict=True))
        replies = at_once(lambda report: put(report[0], "the drill", report[1]), reports)
    assert {reply["status"] for reply in replies} == {"ok"}
    assert len({reply["item_id"] for reply in replies}) == 1
    steps = [raw.call("start_lost_mode", item_name="the drill")]
    steps += [raw.call("continue_lost_mode", result="not_found") for _ in places[1:]]
    assert sorted(step["data"]["location"] for step in steps) == places


def test_simultaneous_retries_of_an_answer_advance_one_step(raw):
    put(raw, "my scarf", "on the peg")
    raw.call("start_lost_mode", item_name="my scarf")
    replies = at_once(
        lambda step: raw.call("continue_lost_mode", result="skip", step=step), [1] * 4
    )
    assert {reply["data"]["step"] for reply in replies} == {2}


def test_a_search_survives_a_killed_server(server, raw):
    put(raw, "my phone", "on the stool")
    raw.call("start_lost_mode", item_name="my phone")
    second = raw.call("continue_lost_mode", result="not_found")
    server.kill()
    server.start()
    assert raw.call("continue_lost_mode", result="repeat") == second


def test_a_calls_log_line_carries_its_request_id(server, raw):
    request_id = raw.call_tool("locate_item", item_name="the anvil").headers["x-request-id"]
    (line,) = wait_until(lambda: server.log_lines(request_id=request_id, tool="locate_item"))
    assert line["status"] == "not_found"
    assert line["duration_ms"] > 0
    assert "anvil" not in server.log
