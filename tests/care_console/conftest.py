import pytest

from tests.care.conftest import _care_on_a_stopped_clock  # noqa: F401
from tests.care_console.household import fill
from tests.console.conftest import as_alex, as_carol, as_sam  # noqa: F401


@pytest.fixture
def records(home):
    return fill(home)
