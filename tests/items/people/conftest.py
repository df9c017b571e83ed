import pytest


@pytest.fixture(autouse=True)
def _stopped_clock(clock):
    pass


@pytest.fixture
def mum_is_nora(alex):
    """To Alex, and to nobody else."""
    assert alex.report("nickname_added", "Nora", alias="Mum").status == "ok"
