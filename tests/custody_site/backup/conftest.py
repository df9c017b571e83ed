import os
from types import SimpleNamespace

import pytest

from tests.custody_site.backup.steps import answers, serve_a_household
from tests.support.installation import Installation
from tests.support.reporting import Stream


@pytest.fixture
def installation():
    """A data folder that does not exist yet, and a database with no tables."""
    with Installation(migrated=False) as installation:
        yield installation


def _backed_up(path, **settings):
    with serve_a_household(**settings) as (server, client, tokens):
        before = answers(client)
        with Stream(client, pause=0.05) as stream:
            stream.wait_for(4)
            confirmed = list(stream.confirmed)
            server.run("backup", path)
        assert len(stream.confirmed) > len(confirmed)
        assert not stream.cut_off
    return SimpleNamespace(path=path, tokens=tokens, answers=before, confirmed=confirmed)


@pytest.fixture(scope="package")
def backup(tmp_path_factory):
    """Made during a stream of writes, from a server that is now gone."""
    return _backed_up(tmp_path_factory.mktemp("backup") / "Sam's backup #1?.bak")


@pytest.fixture(scope="package")
def sqlite_backup(tmp_path_factory):
    if not os.environ.get("DATABASE_URL"):
        pytest.skip("needs PostgreSQL")
    return _backed_up(tmp_path_factory.mktemp("backup") / "sqlite.bak", DATABASE_URL="")
