"""A stand-in for a language model's server, on loopback. It has only the wire, and no model."""

import json
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.support.ports import free_port

KEY = "sesame-0123"


def saying(content=None, **message):
    return 200, {"choices": [{"message": {"role": "assistant", "content": content, **message}}]}


def calling(*calls):
    """Each call is a tool's name and its arguments, which are sent as they are if they are text."""
    uses = [
        {"id": f"call_{at}", "function": {"name": name, "arguments": _as_text(arguments)}}
        for at, (name, arguments) in enumerate(calls)
    ]
    return saying(tool_calls=uses)


def _as_text(value):
    return value if isinstance(value, str) else json.dumps(value)


def _dripping():
    for _ in range(100):
        time.sleep(0.05)
        yield b" "


#: Each way to fail, as a response. None stands for a server that is not there.
FAILURES = {
    "bad key": lambda: (401, {"error": f"{KEY} is wrong"}),
    "rate limit": lambda: (429, {}),
    "loading": lambda: (503, {"error": {"code": 503, "message": "Loading model"}}),
    "fault": lambda: (500, {"error": f"{KEY} broke me"}),
    "redirect": lambda: (307, {}),
    "drip": lambda: (200, _dripping()),
    "not json": lambda: (200, [b"<html>\xff"]),
    "no choices": lambda: (200, {"choices": []}),
    "huge": lambda: (200, (b" " * 100_000 for _ in range(10_000))),
    "deep": lambda: (200, [b"[" * 100_000]),
    "no network": None,
}


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.seen.append((self.path, self.headers["Authorization"], request))
        status, body = self.server.answer(request)
        with suppress(OSError):
            self.send_response(status)
            self.send_header("Location", "/elsewhere")
            self.end_headers()
            for chunk in [json.dumps(body).encode()] if isinstance(body, dict) else body:
                self.wfile.write(chunk)

    def log_message(self, *arguments):
        pass


class StandIn(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.seen = []
        self.answer = lambda request: saying("Hello.")
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.environment = {"MODEL_URL": self.url, "MODEL_NAME": "tiny", "MODEL_API_KEY": KEY}

    def will(self, response):
        self.answer = lambda request: response

    def fail(self, failure, settings):
        settings.MODEL_SENTENCE_SECONDS = settings.MODEL_QUESTION_SECONDS = 1
        if FAILURES[failure]:
            self.will(FAILURES[failure]())
        else:
            settings.MODEL_URL = f"http://127.0.0.1:{free_port()}/v1"

    @property
    def everything_sent(self):
        return json.dumps([request["messages"] for _, _, request in self.seen])


@pytest.fixture
def model(settings):
    """Running, and named in this process's settings."""
    with StandIn() as server:
        for name, value in server.environment.items():
            setattr(settings, name, value)
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()
