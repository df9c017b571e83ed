from tests.end_to_end.faults.steps import needs_postgres
from tests.support.client import RawClient
from tests.support.reporting import put, where
from tests.support.server import Server


@needs_postgres
def test_two_servers_take_turns_in_one_conversation(server, tokens, client, tmp_path):
    # They share the database and the key, and no file.
    key = (server.installation.data_dir / "secret_key").read_text()
    with (
        Server(server.installation, CUSTODY_DATA_DIR=tmp_path, SECRET_KEY=key) as second,
        RawClient(second.mcp_url, tokens["Alex"]) as other,
    ):
        places = ["on the stool", "in the den", "on the porch"]
        for place in places:
            put(client, "my phone", place)
        steps = [
            client.call("start_lost_mode", item_name="my phone"),
            other.call("continue_lost_mode", result="not_found"),
            client.call("continue_lost_mode", result="not_found"),
        ]
        assert [step["data"]["step"] for step in steps] == [1, 2, 3]
        assert sorted(step["data"]["location"] for step in steps) == sorted(places)
        assert other.call("continue_lost_mode", result="found")["status"] == "completed"
        assert where(client, "my phone") == steps[-1]["data"]["location"]

        assert client.call("forget_item", item_name="my phone")["confirmation_required"]
        answer = other.call("forget_item", item_name="my phone", confirmed=True)
        assert answer["status"] == "completed"
        assert client.call("locate_item", item_name="my phone")["status"] == "not_found"
