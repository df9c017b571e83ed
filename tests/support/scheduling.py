"""A pytest plugin that keeps a folder's tests together, so that its server starts only once."""

import pytest
from xdist.scheduler import LoadScopeScheduling

# They go first, so that no worker is left with a long folder when the others have finished.
_SLOW_FOLDERS = {"backup", "console", "deploy", "faults", "fuzz", "interop", "simulator", "site"}


class FolderScheduling(LoadScopeScheduling):
    def _split_scope(self, nodeid):
        return _folder(nodeid)


def pytest_xdist_make_scheduler(config, log):
    config.option.loadscopereorder = False
    return FolderScheduling(config, log)


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    # pytest-django has sorted them by their use of the database, across all files.
    items.sort(key=lambda item: (_folder(item.nodeid) not in _SLOW_FOLDERS, item.path))


def _folder(nodeid):
    return nodeid.removeprefix("tests/").partition("/")[0]
