import resource

import pytest
from hypothesis import settings

from tests.support.installation import CUSTODY, Installation
from tests.support.server import Server

settings.register_profile("long", print_blob=True)

#: Of writable memory, thread stacks included, for each of Custody's processes.
MEMORY_CAP_KIB = 400 * 1024


@pytest.fixture(scope="package")
def server():
    """It runs under a memory cap, and so do its commands."""
    if not hasattr(resource, "prlimit"):
        pytest.skip("needs Linux")
    capped = ["sh", "-c", f'ulimit -d {MEMORY_CAP_KIB} && exec "$@"', "sh", *CUSTODY]
    with Installation(program=capped) as installation, Server(installation) as server:
        yield server


@pytest.fixture(scope="package")
def members(server):
    return server.installation.create_household("--caregiver", "Alex", "--member", "Sam")["members"]
