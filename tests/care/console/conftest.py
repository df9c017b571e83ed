import pytest

from tests.care.console.household import fill
from tests.items.console.conftest import as_alex, as_carol, as_sam  # noqa: F401


@pytest.fixture
def records(home):
    return fill(home)
