import psycopg
import pytest

from tests.support.client import RawClient
from tests.support.server import Server

MARKER = "quokka"


@pytest.fixture
def server():
    with Server(workers=2, LOG_LEVEL="DEBUG") as server:
        yield server


def stored_bytes(installation):
    """Every file in the data folder, SQLite's WAL among them, and every PostgreSQL row."""
    stored = [path.read_bytes() for path in installation.data_dir.rglob("*") if path.is_file()]
    if installation.database:
        with psycopg.connect(installation.settings["DATABASE_URL"]) as connection:
            tables = connection.execute(
                "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"
            )
            for (table,) in tables.fetchall():
                rows = connection.execute(f'SELECT t::text FROM "{table}" t').fetchall()
                stored.append(str(rows).encode())
    return b"".join(stored).lower()


def test_a_forgotten_word_is_in_no_table_file_or_log_line(server):
    token = server.installation.create_household("--caregiver", "Alex")["members"]["Alex"]["token"]
    name = f"my stuffed {MARKER}"
    with RawClient(server.mcp_url, token) as alex:

        def report(event_type, item_name=name, **arguments):
            arguments.update(event_type=event_type, item_name=item_name)
            return alex.call("record_item_event", **arguments)["status"]

        # Enough rows of both items, interleaved, to split pages.
        for number in range(20):
            place = f"in {MARKER} box {number}"
            assert report("placed", location=place, operation_id=f"{MARKER}{number}") == "ok"
            assert report("placed", "the ladder", location=f"in shed {number}") == "ok"
        assert report("alias_added", alias=f"{MARKER} teddy") == "ok"
        assert report("home_set", location=f"on the {MARKER} shelf") == "ok"
        assert report("checked_out", holder_id=f"Mrs {MARKER}") == "ok"
        assert report(MARKER) == "error"
        assert alex.call("start_lost_mode", item_name=name, already_checked=True)["status"] == "ok"
        assert alex.call("continue_lost_mode", result="not_found")["status"] == "ok"
        near = report("placed", f"my stufed {MARKER}", location="on the bed")
        assert near == "clarification_required"
        assert MARKER.encode() in stored_bytes(server.installation)

        alex.call("forget_item", item_name=name)
        assert alex.call("forget_item", item_name=name, confirmed=True)["status"] == "completed"

    stored = stored_bytes(server.installation)
    assert b"in shed 19" in stored
    assert stored.count(MARKER.encode()) == 0
    assert server.log_lines(level="DEBUG")
    assert MARKER not in (server.log + server.output).lower()
    assert token not in server.log
