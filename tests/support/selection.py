"""A pytest plugin: `-m database` picks the tests whose result can depend on the database."""

import pytest

_DATABASE_FIXTURES = {"db", "transactional_db", "installation"}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.get_closest_marker("django_db") or any(
            name in _DATABASE_FIXTURES or name.endswith("server") for name in item.fixturenames
        ):
            item.add_marker("database")
