"""The real server, as a process on a free port.

with Server(workers=2, LOG_LEVEL="DEBUG") as server:
    household = server.installation.create_household("--caregiver", "Sam")
    httpx.post(server.mcp_url, ...)
    server.kill()
    server.start()
"""

import contextlib
import json
import os
import signal
import subprocess
import time

import httpx
import psutil

from tests.support.client import HTTP_OPTIONS
from tests.support.installation import Installation
from tests.support.ports import free_port, is_listening


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {condition}"
        time.sleep(0.02)
    return result


class Server:
    """Keyword arguments in capitals are settings. Servers given one installation share its data."""

    def __init__(self, installation=None, *, command="serve", workers=None, **settings):
        self._cleanup = contextlib.ExitStack()
        self.installation = installation or self._cleanup.enter_context(Installation())
        self.settings = settings
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.mcp_url = f"{self.url}/mcp"
        self.arguments = [
            command,
            "--port",
            self.port,
            *(["--workers", workers] if workers else []),
        ]
        self.worker_count = workers or 1
        self.process = None
        self._stdout = self.installation.folder / f"{self.port}.out"
        self._stderr = self.installation.folder / f"{self.port}.log"
        # For /health and pages. It keeps no connection, so it outlives a restart.
        self.http = self._cleanup.enter_context(
            httpx.Client(base_url=self.url, headers={"Connection": "close"}, **HTTP_OPTIONS)
        )

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.close()
            raise
        return self

    def __exit__(self, *exception):
        self.close()

    def close(self):
        self.kill()
        self._cleanup.close()

    def start(self):
        """Start, or start again on the same port and data, and wait until /health is well."""
        with self._stdout.open("a") as stdout, self._stderr.open("a") as stderr:
            self.process = self.installation.spawn(
                *self.arguments,
                settings=self.settings,
                stdin=subprocess.DEVNULL,
                stdout=stdout,
                stderr=stderr,
                start_new_session=True,
            )
        wait_until(self._is_healthy)

    def stop(self, signal_number=signal.SIGTERM):
        """Stop as an operator would, and return the exit status."""
        self.process.send_signal(signal_number)
        return self.process.wait(30)

    def kill(self):
        """`kill -9` the server and its workers."""
        if self.process:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
            self.process = None
            wait_until(lambda: not is_listening(self.port))

    def workers(self):
        """The worker processes, once all of them have been forked."""

        def forked():
            children = psutil.Process(self.process.pid).children()
            return len(children) == self.worker_count and children

        return wait_until(forked)

    def restart(self):
        self.stop()
        self.start()

    def run(self, *arguments, **options):
        """Run a `custody` command with this server's data and settings."""
        settings = {"CUSTODY_PORT": self.port, **self.settings}
        return self.installation.run(*arguments, **{**settings, **options})

    @property
    def output(self):
        return self._stdout.read_text()

    @property
    def log(self):
        return self._stderr.read_text()

    def log_lines(self, **fields):
        """The log's whole lines, parsed, that have these fields."""
        lines = map(json.loads, self.log.split("\n")[:-1])
        return [line for line in lines if fields.items() <= line.items()]

    def _is_healthy(self):
        assert self.process.poll() is None, f"The server exited:\n{self.log}"
        if not is_listening(self.port):
            return False
        try:
            return self.http.get("/health").is_success
        except httpx.TransportError:
            return False
