import pytest


@pytest.fixture
def carmen(home):
    return home.add("Carmen", language="es")


@pytest.fixture
def helga(home):
    return home.add("Helga", language="de")


@pytest.fixture
def speakers(home):
    """Two people who speak a language."""
    return lambda code: (home.add("Rosa", language=code), home.add("Jürgen", language=code))
