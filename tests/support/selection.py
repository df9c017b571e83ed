"""A pytest plugin: `-m database` picks the tests that run a second time, on PostgreSQL."""

import pytest

_DATABASE_FIXTURES = {"db", "transactional_db", "installation"}
# These use a database only as a backdrop, and are slow. Marking one by hand still picks it.
_ABOUT_SOMETHING_ELSE = (
    "tests/access/accounts/test_production.py",
    "tests/skill/card/",
    "tests/care/console/test_every_page.py",
    "tests/items/console/test_lists.py",
    "tests/items/console/test_two_worlds.py",
    "tests/end_to_end/conversations/",
    "tests/custody_site/ops/test_addon.py",
    "tests/custody_site/ops/test_body_limit.py",
    "tests/custody_site/ops/test_doctor.py",
    "tests/skill/server/test_demo.py",
    "tests/skill/server/test_resources.py",
    "tests/end_to_end/fuzz/",
    "tests/end_to_end/interop/",
    "tests/access/operator/",
    "tests/access/console/",
    "tests/skill/simulator/",
    "tests/custody_site/",
    "tests/skill/",
    "tests/items/transfer/test_commands.py",
    "tests/skill/understanding/",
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
