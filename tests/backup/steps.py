import contextlib

from tests.support.client import RawClient
from tests.support.installation import Installation
from tests.support.reporting import put, stored_places, where
from tests.support.server import Server

NAMES = ["my keys", "the fob", "my diary", "the drill", "the crème brûlée torch", "the anvil"]


@contextlib.contextmanager
def serve_a_household(**settings):
    """An alias, a private item, a loan, a retraction, a search and an unanswered question."""
    with Installation(**settings) as installation:
        household = installation.create_household("--caregiver", "Alex", "--member", "Sam")
        token = household["members"]["Alex"]["token"]
        with (
            Server(installation, MCP_RATE_LIMIT=0) as server,
            RawClient(server.mcp_url, token) as client,
        ):

            def record(item_name, event_type, **arguments):
                tool = "record_item_event"
                return client.call(tool, item_name=item_name, event_type=event_type, **arguments)

            replies = [
                put(client, "my keys", "on the hook"),
                put(client, "my keys", "in the bowl"),
                record("my keys", "alias_added", alias="the fob"),
                put(client, "my diary", "under the bed", private=True),
                record("the drill", "checked_out", holder_id="Sam"),
                put(client, "the crème brûlée torch", "in Zoë's drawer \\ shelf"),
                put(client, "the crème brûlée torch", "in the bin"),
                record("the crème brûlée torch", "undone"),
                client.call("start_lost_mode", item_name="my keys"),
            ]
            assert {reply["status"] for reply in replies} == {"ok"}
            assert client.call("forget_item", item_name="my diary")["confirmation_required"]
            yield server, client, token


def answers(client):
    """Without the speech, whose "just now" depends on when it is asked."""
    replies = [client.call("locate_item", item_name=name) for name in NAMES]
    replies.append(client.call("continue_lost_mode", result="repeat"))
    return [{**reply, "speech": None} for reply in replies]


def check_service_carries_on(installation, backup):
    stored = stored_places(installation)
    assert {stored[sent["location"]] for sent, _ in backup.confirmed} == {1}
    assert "match their history" in installation.run("check_history").stdout
    with Server(installation) as server, RawClient(server.mcp_url, backup.token) as client:
        assert answers(client) == backup.answers
        # Both of these need the old secret key.
        sent, reply = backup.confirmed[0]
        assert client.call("record_item_event", **sent) == reply
        assert stored_places(installation) == stored
        forgotten = client.call("forget_item", item_name="my diary", confirmed=True)
        assert forgotten["status"] == "completed"

        assert put(client, "my keys", "in the door")["status"] == "ok"
        assert where(client, "my keys") == "in the door"
    newest = "SELECT location FROM items_event ORDER BY id DESC LIMIT 1"
    assert installation.query(newest) == [("in the door",)]


def refusal(installation, *arguments, **settings):
    result = installation.run(*arguments, check=False, **settings)
    assert result.returncode == 1
    (line,) = result.stderr.splitlines()
    return line
