import pytest


@pytest.fixture(autouse=True)
def _stopped_clock(clock):
    """Every test here starts at 15:00 on Thursday 12 March 2026."""
