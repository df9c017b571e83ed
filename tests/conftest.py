import gc
import shutil
from datetime import UTC, datetime

import pytest
import time_machine
from django.db import connection
from django.utils import translation

from tests.support.cast import Cast
from tests.support.installation import postgres_template, sqlite_template, templates_folder
from tests.support.write_guard import refuse_unlocked_writes

#: A Thursday; 15:00 in the cast's zone, Europe/London.
NOW = datetime(2026, 3, 12, 15, 0, tzinfo=UTC)


def pytest_configure():
    # Before xdist starts its workers, so that they share it.
    templates_folder()


def pytest_collection_finish():
    # Otherwise each collection walks every imported module, thousands of times in a run.
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def django_db_modify_db_settings(django_db_modify_db_settings):
    """The test database begins as a copy of a migrated one."""
    test_database = connection.settings_dict["TEST"]
    if connection.vendor == "sqlite":
        shutil.copy(sqlite_template() / "custody.sqlite3", test_database["NAME"])
    else:
        test_database["TEMPLATE"] = postgres_template()


@pytest.fixture(scope="session")
def django_db_keepdb():
    """Django would delete SQLite's copy before using it. It goes with its folder."""
    return connection.vendor == "sqlite"


@pytest.fixture(autouse=True)
def _every_write_holds_the_lock():
    with connection.execute_wrapper(refuse_unlocked_writes):
        yield


@pytest.fixture(autouse=True)
def _no_language_is_left_active():
    """A page's language outlasts its request in the test client, which shares the test's thread."""
    yield
    translation.deactivate()


@pytest.fixture
def clock():
    """Stopped at NOW; `clock.shift(timedelta(...))` moves it."""
    with time_machine.travel(NOW, tick=False) as traveller:
        yield traveller


@pytest.fixture
def home(db):
    return Cast()


@pytest.fixture
def alex(home):
    """Owns the things in most tests."""
    return home.alex


@pytest.fixture
def sam(home):
    """Alex's housemate."""
    return home.sam


@pytest.fixture
def carol(home):
    """The caregiver, whom nobody but Nora trusts to begin with."""
    return home.carol


@pytest.fixture
def nora(home):
    """A managed member."""
    return home.nora


@pytest.fixture
def kitchen(home):
    """A shared speaker."""
    return home.kitchen


@pytest.fixture
def outsider(db):
    """A caregiver of another household, who is also called Alex."""
    return Cast(name="Elm Road").add("Alex", caregiver=True)
