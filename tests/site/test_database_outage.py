import os

import pytest

from tests.site.calls import call_tool, new_token, status_of
from tests.support.installation import Installation
from tests.support.postgres import Postgres, find_programs
from tests.support.server import Server

pytestmark = [
    pytest.mark.database,
    pytest.mark.skipif(
        not (os.environ.get("DATABASE_URL") and find_programs()), reason="needs PostgreSQL"
    ),
]


def test_service_resumes_by_itself():
    with (
        Postgres() as postgres,
        Installation(DATABASE_URL=postgres.url) as installation,
        Server(installation) as server,
    ):
        token = new_token(server)

        def locate():
            return status_of(call_tool(server, "locate_item", token=token, item_name="keys"))

        assert locate() == "not_found"

        postgres.stop()
        response = server.http.get("/health")
        assert (response.status_code, response.json()["status"]) == (503, "unavailable")
        assert locate() == "error"

        postgres.start()
        assert locate() == "not_found"
        assert server.http.get("/health").status_code == 200

        # A restart that nobody noticed leaves the pool full of dead connections.
        postgres.stop()
        postgres.start()
        assert locate() == "not_found"
