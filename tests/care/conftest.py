import pytest


@pytest.fixture(autouse=True)
def _care_on_a_stopped_clock(request, settings):
    settings.MCP_TOOLSETS = ["core", "care"]
    if "home" in request.fixturenames:
        request.getfixturevalue("clock")
