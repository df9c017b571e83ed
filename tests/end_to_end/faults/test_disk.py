"""SQLite's disk fills up, or takes no more writes."""

import contextlib
import errno
import os
import resource
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.end_to_end.faults.steps import needs_sqlite, says_nothing_was_saved
from tests.support.client import RawClient
from tests.support.installation import CUSTODY
from tests.support.reporting import put, where
from tests.support.server import Server, wait_until

pytestmark = [
    needs_sqlite,
    pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux"),
]

# The mount exists only for the server's processes, and goes when they do.
OWN_MOUNTS = ["unshare", "--map-root-user", "--mount"]
ON_A_SMALL_DISK = 'mount -t tmpfs -o size=8m none "$0" && cp seed/* "$0" && exec "$@"'


def check_writes_fail_and_reads_work(server, client):
    assert where(client, "the lamp") == "on the desk"
    for name in ("the lamp", "the bellows"):
        assert says_nothing_was_saved(put(client, name, "in the void", operation_id=name))
    assert where(client, "the lamp") == "on the desk"
    assert client.call("locate_item", item_name="the bellows")["status"] == "not_found"
    assert server.http.get("/health").status_code == 200


@contextlib.contextmanager
def refusing_writes(server):
    """With a file size limit of nothing, every write to a file fails, the log's included."""
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    for worker in server.workers():
        worker.rlimit(resource.RLIMIT_FSIZE, (0, usual[1]))
    try:
        yield
    finally:
        for worker in server.workers():
            worker.rlimit(resource.RLIMIT_FSIZE, usual)


def test_a_disk_that_takes_no_writes(server, client):
    put(client, "the lamp", "on the desk")
    with refusing_writes(server):
        check_writes_fail_and_reads_work(server, client)
    assert put(client, "the lamp", "on the sill")["status"] == "ok"


@pytest.fixture
def cramped_server(server, client, tmp_path):
    """A copy of the shared server's data, on a disk of 8 MB."""
    trial = [*OWN_MOUNTS, "mount", "-t", "tmpfs", "none", tmp_path]
    if not shutil.which("unshare") or subprocess.run(trial, capture_output=True).returncode:
        pytest.skip("needs a mount namespace")
    put(client, "the lamp", "on the desk")
    # So that the first question also tries to write.
    server.installation.query("UPDATE access_link SET last_used_at = NULL")
    # So that the log shows when the server has finished its first sweep.
    server.installation.query("INSERT INTO django_session VALUES ('old', '', '2020-01-01')")
    cramped = Server()
    installation = cramped.installation
    (installation.folder / "seed").mkdir()
    server.installation.query(f"VACUUM INTO '{installation.folder}/seed/custody.sqlite3'")
    installation.program = [*OWN_MOUNTS, "sh", "-c", ON_A_SMALL_DISK, installation.data_dir]
    installation.program += CUSTODY
    with cramped:
        wait_until(lambda: cramped.log_lines(event="expired_cleared"))
        yield cramped


def test_a_disk_that_fills_before_the_first_call(cramped_server, tokens):
    server = cramped_server
    ballast = Path(f"/proc/{server.process.pid}/root{server.installation.data_dir}/ballast")
    with pytest.raises(OSError, match=os.strerror(errno.ENOSPC)):
        ballast.write_bytes(bytes(8 << 20))
    with RawClient(server.mcp_url, tokens["Alex"]) as client:
        check_writes_fail_and_reads_work(server, client)
        ballast.unlink()
        assert put(client, "the lamp", "on the sill", operation_id="the lamp")["status"] == "ok"
        assert where(client, "the lamp") == "on the sill"
