"""A pytest plugin that keeps a folder's tests together, so that its server starts only once."""

import pytest
from xdist.scheduler import LoadScopeScheduling

# They go first, so that no worker is left with a long folder when the others have finished.
_SLOW_FOLDERS = (
    "tests/custody_site",
    "tests/end_to_end",
    "tests/items/console",
    "tests/skill/simulator",
)


class FolderScheduling(LoadScopeScheduling):
    def _split_scope(self, nodeid):
        return _folder(nodeid)


def pytest_xdist_make_scheduler(config, log):
    config.option.loadscopereorder = False
    return FolderScheduling(config, log)


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    # pytest-django has sorted them by their use of the database, across all files.
    items.sort(
        key=lambda item: (not item.nodeid.startswith(_SLOW_FOLDERS), item.path.parent, item.path)
    )


def _folder(nodeid):
    return nodeid.partition("::")[0].rpartition("/")[0]
