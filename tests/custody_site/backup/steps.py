import contextlib
import json

from tests.access.oauth.flow import App, tokens_in
from tests.support.client import RawClient
from tests.support.installation import Installation
from tests.support.reporting import put, stored_places, where
from tests.support.server import Server

NAMES = ["my keys", "the fob", "my diary", "the drill", "the crème brûlée torch", "the anvil"]
# OAuth tokens are bound to the address, and each server has another port.
SETTINGS = {"MCP_TOOLSETS": "core,care", "MCP_RATE_LIMIT": 0, "PUBLIC_URL": "http://localhost"}
SEED = ["shell", "-v0", "-c", "from tests.custody_site.backup.seeding import seed; seed()"]


@contextlib.contextmanager
def serve_a_household(**settings):
    """An alias, a private item, a loan, a retraction, a search, care's records and a question."""
    with Installation(**settings) as installation:
        tokens = json.loads(installation.run(*SEED, **SETTINGS).stdout)
        with (
            Server(installation, **SETTINGS) as server,
            RawClient(server.mcp_url, tokens["alex"]["access_token"]) as client,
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
                client.call("add_note", text="The boiler was serviced in March"),
                client.call("add_task", text="the gate is broken", kind="problem"),
                client.call("ask_household", question="Is Jo coming?"),
            ]
            assert {reply["status"] for reply in replies} == {"ok"}
            assert client.call("forget_item", item_name="my diary")["confirmation_required"]
            yield server, client, tokens


def answers(client):
    """Without the wording, whose "just now" depends on when it is asked."""
    replies = [client.call("locate_item", item_name=name) for name in NAMES]
    replies.append(client.call("continue_lost_mode", result="repeat"))
    replies.append(client.call("search_notes", query="servicing boilers"))
    replies.append(client.call("get_briefing"))
    assert [reply["status"] for reply in replies].count("ok") == len(replies) - 1
    return [
        {**reply, "speech": None, "data": {**reply["data"], "entries": None}} for reply in replies
    ]


def check_service_carries_on(installation, backup):
    tokens = backup.tokens
    stored = stored_places(installation)
    assert {stored[sent["location"]] for sent, _ in backup.confirmed} == {1}
    assert "match their history" in installation.run("check_history").stdout
    with (
        Server(installation, **SETTINGS) as server,
        RawClient(server.mcp_url, tokens["alex"]["access_token"]) as client,
        RawClient(server.mcp_url, tokens["sam"]) as sam,
    ):
        assert answers(client) == backup.answers
        assert where(sam, "the crème brûlée torch") == "in Zoë's drawer \\ shelf"
        assert sam.call("locate_item", item_name="Alex's diary")["status"] == "not_found"
        # Both of these need the old secret key.
        sent, reply = backup.confirmed[0]
        assert client.call("record_item_event", **sent) == reply
        assert stored_places(installation) == stored
        forgotten = client.call("forget_item", item_name="my diary", confirmed=True)
        assert forgotten["status"] == "completed"

        assert put(client, "my keys", "in the door")["status"] == "ok"
        assert where(client, "my keys") == "in the door"
        assert client.call("add_note", text="The piano was tuned")["status"] == "ok"
        assert "tuned" in client.call("search_notes", query="tuning pianos")["speech"]
        assert tokens_in(App(server.http, **tokens["client"]).refresh(tokens["alex"]))
    newest = "SELECT location FROM items_event ORDER BY id DESC LIMIT 1"
    assert installation.query(newest) == [("in the door",)]


def refusal(installation, *arguments, **settings):
    result = installation.run(*arguments, check=False, **settings)
    assert result.returncode == 1
    (line,) = result.stderr.splitlines()
    return line
