import pytest

from tests.support.proxy import Published


@pytest.fixture(scope="package")
def site():
    with Published() as site, site.proxy():
        yield site


@pytest.fixture(scope="package")
def token(site):
    return site.installation.create_household("--caregiver", "Alex")["members"]["Alex"]["token"]
