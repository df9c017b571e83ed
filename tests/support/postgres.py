"""A throwaway PostgreSQL server on a free loopback port.

`python -m tests.support.postgres COMMAND...` runs a command with DATABASE_URL pointing at one.
"""

import contextlib
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import psutil

from tests.support.ports import free_port


def find_programs():
    """The folder that holds initdb, which Debian keeps off PATH."""
    if on_path := shutil.which("initdb"):
        return Path(on_path).resolve().parent
    folders = Path("/usr/lib/postgresql").glob("*/bin/initdb")
    return max((path.parent for path in folders), key=lambda f: float(f.parent.name), default=None)


class Postgres:
    def __enter__(self):
        self.programs = find_programs()
        self.port = free_port()
        self.url = f"postgres://postgres@127.0.0.1:{self.port}/postgres"
        self.folder = Path(tempfile.mkdtemp(prefix="custody-postgres-"))
        # PostgreSQL refuses to run as root.
        self.user = "postgres" if os.geteuid() == 0 else None
        if self.user:
            shutil.chown(self.folder, self.user)
        self._run(
            "initdb", "--no-sync", "-A", "trust", "-U", "postgres", "-E", "UTF8", "--no-locale"
        )
        self.start()
        return self

    def __exit__(self, *exception):
        if (self.folder / "data" / "postmaster.pid").exists():
            self.stop()
        shutil.rmtree(self.folder)

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k '' -N 200 -c fsync=off"
        self._run("pg_ctl", "start", "--wait", "--log", "log", "-o", options)

    def stop(self):
        self._run("pg_ctl", "stop", "--wait", "--mode", "fast")

    @contextlib.contextmanager
    def frozen(self):
        """Every process is paused, and every connection stays open."""
        pid = (self.folder / "data" / "postmaster.pid").read_text().split()[0]
        postmaster = psutil.Process(int(pid))
        with contextlib.ExitStack() as thaw:
            postmaster.suspend()
            thaw.callback(postmaster.resume)
            for child in postmaster.children():
                with contextlib.suppress(psutil.NoSuchProcess):
                    child.suspend()
                    thaw.callback(child.resume)
            yield

    def _run(self, program, *arguments):
        subprocess.run(
            [self.programs / program, "-D", "data", *arguments],
            cwd=self.folder,
            user=self.user,
            stdout=subprocess.DEVNULL,
            check=True,
        )


def main():
    if not find_programs():
        sys.exit("PostgreSQL's server is not installed: initdb was not found.")
    with Postgres() as postgres:
        sys.exit(subprocess.call(sys.argv[1:], env={**os.environ, "DATABASE_URL": postgres.url}))


if __name__ == "__main__":
    main()
