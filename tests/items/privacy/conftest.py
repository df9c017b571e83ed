import pytest

from access.services.members import grant_trust


@pytest.fixture(autouse=True)
def _stopped_clock(request):
    if "home" in request.fixturenames:
        request.getfixturevalue("clock")


@pytest.fixture
def trusted(home, alex):
    """A second caregiver, whom Alex trusts."""
    tess = home.add("Tess", caregiver=True)
    grant_trust(alex.viewer(), caregiver=tess.member)
    return tess


@pytest.fixture
def diary(alex):
    return alex.put("my diary", "on the desk").item_id
