"""PostgreSQL stops, freezes or turns read-only under a running server."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.end_to_end.faults.steps import (
    new_tokens,
    says_nothing_was_saved,
    wait_for_blocked_writers,
    writers_held_back,
)
from tests.support.client import RawClient
from tests.support.installation import Installation
from tests.support.postgres import Postgres, find_programs
from tests.support.proxy import missing
from tests.support.reporting import put, stored_places, where
from tests.support.server import Server, wait_until

pytestmark = pytest.mark.timed

PROMISED_SECONDS = 3
CALLERS = 32


@pytest.fixture(scope="module")
def postgres():
    if not find_programs():
        missing("PostgreSQL's server is not installed.")
    with Postgres() as postgres:
        yield postgres


@pytest.fixture(scope="module")
def server(postgres):
    """One worker, so that calls queue as deeply as they can."""
    with Installation(DATABASE_URL=postgres.url) as installation, Server(installation) as server:
        yield server


@pytest.fixture(scope="module")
def token(server):
    return new_tokens(server.installation)["Alex"]


@pytest.fixture
def client(server, token):
    with RawClient(server.mcp_url, token) as client:
        wait_until(lambda: put(client, "the kettle", "on the hob")["status"] == "ok")
        yield client


@pytest.fixture
def pool():
    with ThreadPoolExecutor(CALLERS + 2) as pool:
        yield pool


def check_everyone_is_told_in_time(server, client, pool):
    started = time.monotonic()
    health = pool.submit(server.http.get, "/health")
    read = pool.submit(client.call, "locate_item", item_name="the kettle")
    replies = list(pool.map(lambda _: put(client, "the kettle", "in the void"), range(CALLERS)))
    assert all(map(says_nothing_was_saved, replies))
    assert "couldn't check" in read.result()["speech"]
    assert (health.result().status_code, health.result().json()["status"]) == (503, "unavailable")
    assert time.monotonic() - started < PROMISED_SECONDS
    api = server.http.get("/api/v1/items/", headers={"Authorization": "Bearer any"})
    assert (api.status_code, "Nothing was saved" in api.json()["detail"]) == (503, True)


def wait_for_transactions_to_end(installation):
    others = """
        SELECT FROM pg_stat_activity WHERE xact_start IS NOT NULL AND pid != pg_backend_pid()
    """
    wait_until(lambda: not installation.query(others))


def test_a_stop_is_told_to_everyone_and_service_resumes(postgres, server, client, pool):
    postgres.stop()
    try:
        check_everyone_is_told_in_time(server, client, pool)
    finally:
        postgres.start()
    assert where(client, "the kettle") == "on the hob"
    assert server.http.get("/health").status_code == 200


def test_a_restart_between_calls_fails_none(postgres, client, pool):
    list(pool.map(lambda _: where(client, "the kettle"), range(CALLERS)))
    postgres.stop()
    postgres.start()
    assert set(pool.map(lambda _: where(client, "the kettle"), range(8))) == {"on the hob"}


def test_a_freeze_is_told_to_everyone_and_nothing_lands_later(postgres, server, client, pool):
    with writers_held_back(server.installation):
        halfway = pool.submit(put, client, "the kettle", "in the void")
        wait_for_blocked_writers(server.installation, 1)
        with postgres.frozen():
            check_everyone_is_told_in_time(server, client, pool)
            assert says_nothing_was_saved(halfway.result(timeout=PROMISED_SECONDS))
    wait_until(lambda: server.http.get("/health").is_success)
    wait_for_transactions_to_end(server.installation)
    assert where(client, "the kettle") == "on the hob"
    assert "in the void" not in stored_places(server.installation)


def test_an_unanswered_commit_claims_neither_outcome(postgres, server, client, pool):
    with server.installation.connect() as connection:
        # A deferred trigger runs inside COMMIT, and this one waits there for the lock.
        connection.execute("""
            CREATE FUNCTION pause() RETURNS trigger LANGUAGE plpgsql
            AS 'BEGIN PERFORM pg_advisory_xact_lock(1); RETURN NULL; END';
            CREATE CONSTRAINT TRIGGER pause AFTER INSERT ON items_event
            INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION pause();
            SELECT pg_advisory_lock(1)
        """)
        pending = pool.submit(put, client, "the kettle", "in limbo", operation_id="unsure")
        wait_for_blocked_writers(server.installation, 1)
        with postgres.frozen():
            reply = pending.result(timeout=30)
    assert reply["status"] == "error"
    assert reply["speech"].startswith("I can't tell whether that was saved.")

    wait_until(lambda: server.http.get("/health").is_success)
    wait_for_transactions_to_end(server.installation)
    assert stored_places(server.installation)["in limbo"] == 1
    assert put(client, "the kettle", "in limbo", operation_id="unsure")["status"] == "ok"
    assert stored_places(server.installation)["in limbo"] == 1


def test_a_long_wait_on_a_sound_server_is_no_outage(server, client, pool):
    with writers_held_back(server.installation):
        pending = pool.submit(put, client, "the kettle", "on the tray")
        time.sleep(PROMISED_SECONDS)
        assert where(client, "the kettle") == "on the hob"
    assert pending.result()["status"] == "ok"


def test_a_read_only_server_still_answers_questions(postgres, server, client):
    def restart_with(statement):
        server.installation.query(statement)
        postgres.stop()
        postgres.start()

    server.installation.query("UPDATE access_link SET last_used_at = NULL")
    restart_with("ALTER SYSTEM SET default_transaction_read_only = on")
    try:
        assert says_nothing_was_saved(put(client, "the kettle", "in the void"))
        assert where(client, "the kettle") == "on the hob"
    finally:
        restart_with("ALTER SYSTEM RESET default_transaction_read_only")
    assert put(client, "the kettle", "in the sink")["status"] == "ok"
