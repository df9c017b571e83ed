"""A pytest plugin: `-m database` picks the tests that run a second time, on PostgreSQL."""

import pytest

_DATABASE_FIXTURES = {"db", "transactional_db", "installation"}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        # A browser sees the same pages on both, and Django's client asks for them on PostgreSQL.
        runs_once = "browser" in item.fixturenames or item.get_closest_marker("once")
        if _uses_a_database(item) and not runs_once:
            item.add_marker("database")


def _uses_a_database(item):
    return item.get_closest_marker("django_db") or any(
        name in _DATABASE_FIXTURES or name.endswith("server") for name in item.fixturenames
    )
