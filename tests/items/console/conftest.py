import pytest

from tests.items.console.visitor import Visitor


@pytest.fixture
def as_alex(alex):
    return Visitor(alex)


@pytest.fixture
def as_sam(sam):
    return Visitor(sam)


@pytest.fixture
def as_carol(carol):
    return Visitor(carol)
