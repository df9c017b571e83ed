import pytest

from tests.support.server import Server


@pytest.fixture(scope="package")
def server():
    with Server(command="demo") as server:
        yield server
