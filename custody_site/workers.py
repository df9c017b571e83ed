"""Gunicorn with uvicorn workers. This module cannot be imported on Windows."""

import logging
import math
import os
import signal
import socket
from typing import Any

from gunicorn import arbiter, glogging
from gunicorn.app.base import BaseApplication
from starlette.types import ASGIApp
from uvicorn_worker import UvicornWorker

from custody_site.server import SHUTDOWN_SECONDS, UVICORN_OPTIONS


class Gunicorn(BaseApplication):
    def __init__(self, application: ASGIApp, listener: socket.socket, workers: int) -> None:
        self.application = application
        self.options = {
            "bind": f"fd://{listener.detach()}",
            "workers": workers,
            "worker_class": Worker,
            "logger_class": Logger,
            "graceful_timeout": SHUTDOWN_SECONDS + 2,
            "control_socket_disable": True,
        }
        super().__init__()

    def load_config(self) -> None:
        for name, value in self.options.items():
            self.cfg.set(name, value)

    def load(self) -> ASGIApp:
        return self.application

    def run(self) -> None:
        Arbiter(self).run()


class Arbiter(arbiter.Arbiter):
    def handle_int(self) -> None:
        """Ctrl+C lets calls in progress finish, as SIGTERM does."""
        self.handle_term()


class Worker(UvicornWorker):
    # A heartbeat every second. Uvicorn spaces them by the wall clock, so with any finite gap a
    # clock that is set back would silence them, and gunicorn would kill a healthy worker.
    CONFIG_KWARGS = {**UVICORN_OPTIONS, "timeout_notify": -math.inf}

    async def callback_notify(self) -> None:
        await super().callback_notify()
        # Once gunicorn itself is killed, a worker left behind would hold the port for ever.
        if os.getppid() != self.ppid:
            signal.raise_signal(signal.SIGTERM)


class Logger(glogging.Logger):
    """Gives gunicorn Custody's log handler, which it passes on to uvicorn."""

    def setup(self, cfg: Any) -> None:
        super().setup(cfg)
        root = logging.getLogger()
        self.error_log.handlers = list(root.handlers)
        self.error_log.setLevel(root.level)
