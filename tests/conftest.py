import gc
from datetime import UTC, datetime

import pytest
import time_machine

from tests.support.cast import Cast

#: A Thursday; 15:00 in the cast's zone, Europe/London.
NOW = datetime(2026, 3, 12, 15, 0, tzinfo=UTC)


def pytest_collection_finish():
    # Otherwise each collection walks every imported module, thousands of times in a run.
    gc.freeze()
    gc.set_threshold(20_000)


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
