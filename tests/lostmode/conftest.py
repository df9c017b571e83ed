import pytest

from tests.support.cast import Cast


@pytest.fixture
def home(db, clock):
    """Without guesses, so that a search holds only the item's own places."""
    return Cast(suggests_places=False)


@pytest.fixture
def keys(alex):
    """A search for these goes: piano, hook, drawer."""
    alex.put("my keys", "in the drawer")
    alex.report("home_set", "my keys", "on the hook")
    return alex.put("my keys", "on the piano").item_id
