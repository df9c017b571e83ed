import contextlib
import time

import httpx
import pytest

from skill.server.listeners import MAX_FOR_A_LINK, POLL_SECONDS
from tests.support.client import ModernClient
from tests.support.server import Server, wait_until

LOANS, CHANGES, BRIEFING = "custody://loans", "custody://changes", "custody://briefing"
OF_MEMBER = "(SELECT l.id FROM access_link l JOIN access_member m ON m.id = l.member_id WHERE {})"


def report(client, name, event_type, **arguments):
    reply = client.call("record_item_event", item_name=name, event_type=event_type, **arguments)
    assert reply["status"] == "ok", reply


def updated(messages):
    message = next(messages)
    assert message["method"] == "notifications/resources/updated"
    return message["params"]["uri"]


def has_ended(messages):
    return [message["result"]["resultType"] for message in messages] == ["complete"]


def test_a_hidden_change_sends_nothing(connect):
    alex, sam = connect("Alex"), connect("Sam")
    with alex.listen(LOANS, CHANGES, BRIEFING) as others, sam.listen(LOANS) as own:
        report(sam, "my diary", "placed", location="under the bed", private=True)
        report(sam, "my diary", "checked_out", holder_id="Pat")
        assert updated(own) == LOANS
        time.sleep(2 * POLL_SECONDS)
        sam.call("add_task", text="fix the gate", assignee="Alex")
        assert updated(others) == BRIEFING


@pytest.mark.timed
def test_a_write_by_another_process_is_told_within_two_seconds(server, connect):
    ((sam_id,),) = server.installation.query("SELECT id FROM access_member WHERE name = 'Sam'")
    with connect("Alex").listen(CHANGES) as messages:
        server.run("say", "--member", sam_id, input="I put my harp in the loft")
        written = time.monotonic()
        assert updated(messages) == CHANGES
        assert time.monotonic() - written < 2


def test_unlinking_expiry_and_leaving_end_the_stream(server, connect):
    def links_of(name):
        return OF_MEMBER.format(f"m.name = '{name}'")

    long_ago = "'2020-01-01 00:00:00'"
    endings = {
        "Unlinked": f"access_link SET revoked_at = {long_ago} WHERE id IN {links_of('Unlinked')}",
        "Expired": f"access_accesstoken SET expires = {long_ago} "
        f"WHERE link_id IN {links_of('Expired')}",
        "Departed": "access_member SET is_active = false WHERE name = 'Departed'",
    }
    with contextlib.ExitStack() as stack:
        streams = [stack.enter_context(connect(name).listen(LOANS)) for name in endings]
        for change in endings.values():
            server.installation.query(f"UPDATE {change}")
        assert all(map(has_ended, streams))


def test_a_link_has_a_limit_and_streams_do_not_hold_up_a_shutdown(server, tokens):
    def listen():
        with contextlib.suppress(httpx.HTTPStatusError):
            return stack.enter_context(sam.listen(LOANS))

    with (
        Server(server.installation) as lone,
        ModernClient(lone.mcp_url, tokens["Sam"]) as sam,
        contextlib.ExitStack() as stack,
    ):
        streams = [listen() for _ in range(MAX_FOR_A_LINK - 1)]
        with sam.listen(LOANS), pytest.raises(httpx.HTTPStatusError) as refused, sam.listen(LOANS):
            pass
        assert refused.value.response.status_code == 429
        assert f"up to {MAX_FOR_A_LINK} listeners" in refused.value.response.text
        # The one that has just hung up leaves room for another.
        streams.append(wait_until(listen))
        assert lone.stop() == 0
        assert all(map(has_ended, streams))
        assert not lone.log_lines(level="ERROR")
