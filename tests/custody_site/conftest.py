import importlib
import os
import sys
from unittest import mock

import pytest

import custody_site
from tests.support.installation import Installation


@pytest.fixture
def load_settings(tmp_path, monkeypatch):
    """Reads the real settings afresh, in an empty folder and with only the given environment."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(custody_site, "settings", sys.modules["custody_site.settings"])

    def load(**environment):
        environment = {"CUSTODY_DATA_DIR": str(tmp_path / "data"), **environment}
        with mock.patch.dict(os.environ, environment, clear=True), mock.patch.dict(sys.modules):
            for name in [name for name in sys.modules if name.startswith("custody_site.settings")]:
                del sys.modules[name]
            return importlib.import_module("custody_site.settings")

    return load


@pytest.fixture
def installation():
    with Installation() as installation:
        yield installation
