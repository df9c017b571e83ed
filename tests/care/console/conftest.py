import pytest

from tests.care.console.household import fill


@pytest.fixture
def records(home):
    return fill(home)
