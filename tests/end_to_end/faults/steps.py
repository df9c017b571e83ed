import contextlib
import os
import time

import pytest

from tests.support.server import wait_until

needs_postgres = pytest.mark.skipif(not os.environ.get("DATABASE_URL"), reason="needs PostgreSQL")
needs_sqlite = pytest.mark.skipif(bool(os.environ.get("DATABASE_URL")), reason="needs SQLite")


def new_tokens(installation):
    people = ["--caregiver", "Alex", "--member", "Sam", "--member", "Pat"]
    members = installation.create_household(*people)["members"]
    return {name: member["token"] for name, member in members.items()}


def says_nothing_was_saved(reply):
    return reply["status"] == "error" and "nothing was saved" in reply["speech"].lower()


@contextlib.contextmanager
def writers_held_back(installation):
    """Takes the lock that every write needs."""
    with installation.connect() as connection:
        if installation.postgres_url:
            connection.execute("BEGIN; SELECT FROM access_household FOR NO KEY UPDATE")
        else:
            connection.execute("BEGIN IMMEDIATE")
        yield


def wait_for_blocked_writers(installation, count):
    if installation.postgres_url:
        blocked = """
            SELECT count(*) FROM pg_stat_activity
            WHERE datname = current_database() AND wait_event_type = 'Lock'
        """
        wait_until(lambda: installation.query(blocked) == [(count,)])
    else:
        # SQLite cannot say who is waiting. A call reaches the lock in a few milliseconds.
        time.sleep(0.1)
