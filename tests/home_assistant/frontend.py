"""A running Home Assistant, driven through the APIs that its own frontend uses."""

import contextlib
import json
import os
import subprocess
from pathlib import Path

import httpx
from websockets.sync.client import connect

from tests.support.ports import free_port, is_listening
from tests.support.server import wait_until

FLOWS = "/api/config/config_entries/flow"


@contextlib.contextmanager
def running_home_assistant(folder):
    port, core = free_port(), Path(__file__).with_name("core.py")
    # -I keeps this folder's modules, and Custody's, off its path.
    command = [os.environ["HOME_ASSISTANT_PYTHON"], "-I", core, folder, str(port)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            token = process.stdout.readline().strip()
            assert token, "Home Assistant did not start; see its errors."
            wait_until(lambda: is_listening(port))
            with contextlib.closing(Frontend(port, token)) as frontend:
                yield frontend
        finally:
            process.kill()


class Frontend:
    def __init__(self, port, token):
        self.url = f"http://127.0.0.1:{port}"
        self._token = token
        headers = {"Authorization": f"Bearer {token}", "HA-Frontend-Base": self.url}
        self.http = httpx.Client(base_url=self.url, headers=headers, timeout=120, trust_env=False)

    def close(self):
        self.http.close()

    def get(self, path):
        return self.http.get(path).raise_for_status().json()

    def post(self, path, **body):
        return self.http.post(path, json=body).raise_for_status().json()

    def add_integration(self, domain, **answers):
        """The step that follows the first form."""
        return self.answer(self.post(FLOWS, handler=domain), **answers)

    def answer(self, step, **answers):
        return self.post(f"{FLOWS}/{step['flow_id']}", **answers)

    def resume(self, step):
        return self.get(f"{FLOWS}/{step['flow_id']}")

    def command(self, kind, **fields):
        with connect(f"ws{self.url.removeprefix('http')}/api/websocket", proxy=None) as websocket:
            websocket.recv()
            websocket.send(json.dumps({"type": "auth", "access_token": self._token}))
            websocket.recv()
            websocket.send(json.dumps({"id": 1, "type": kind, **fields}))
            reply = json.loads(websocket.recv())
        assert reply["success"], reply
        return reply["result"]
