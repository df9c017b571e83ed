"""A pytest plugin: `-m database` picks the tests that run a second time, on PostgreSQL."""

import pytest

_DATABASE_FIXTURES = {"db", "transactional_db", "installation"}
# These use a database only as a backdrop, and are slow. Marking one by hand still picks it.
_ABOUT_SOMETHING_ELSE = (
    "tests/accounts/test_production.py",
    "tests/card/",
    "tests/care_console/test_every_page.py",
    "tests/console/test_lists.py",
    "tests/console/test_two_worlds.py",
    "tests/conversations/",
    "tests/deploy/test_addon.py",
    "tests/deploy/test_body_limit.py",
    "tests/deploy/test_doctor.py",
    "tests/endpoint/test_demo.py",
    "tests/endpoint/test_resources.py",
    "tests/fuzz/",
    "tests/interop/",
    "tests/operator/",
    "tests/people/",
    "tests/simulator/",
    "tests/site/",
    "tests/skill/",
    "tests/transfer/test_commands.py",
    "tests/understanding/",
)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        is_backdrop = "browser" in item.fixturenames or item.nodeid.startswith(
            _ABOUT_SOMETHING_ELSE
        )
        if _uses_a_database(item) and not is_backdrop:
            item.add_marker("database")


def _uses_a_database(item):
    return item.get_closest_marker("django_db") or any(
        name in _DATABASE_FIXTURES or name.endswith("server") for name in item.fixturenames
    )
