"""Runs the application under gunicorn, or under uvicorn alone where there is no gunicorn."""

import logging
import socket
import warnings
from importlib.util import find_spec

import uvicorn
from django.core.management.base import CommandError
from starlette.types import ASGIApp

from custody_site.logs.hooks import capture_stray_output
from custody_site.server.connections import close_database
from custody_site.server.options import UVICORN_OPTIONS

logger = logging.getLogger("custody.server")


def run(application: ASGIApp, listener: socket.socket, *, workers: int) -> None:
    # A connection or a pool's threads must not cross a fork.
    close_database()
    capture_stray_output()
    # WhiteNoise hands Django plain files, which it serves well but warns about.
    warnings.filterwarnings("ignore", "StreamingHttpResponse must consume synchronous iterators")
    can_fork = find_spec("gunicorn") is not None
    logger.info(
        "server_starting",
        extra={"port": listener.getsockname()[1], "workers": workers if can_fork else 1},
    )
    if can_fork:
        from custody_site.server.gunicorn import Gunicorn

        Gunicorn(application, listener, workers).run()
    else:
        _run_one_process(application, listener)


def _run_one_process(application: ASGIApp, listener: socket.socket) -> None:
    server = uvicorn.Server(uvicorn.Config(application, **UVICORN_OPTIONS))
    server.run([listener])
    if not server.started:
        raise CommandError("The server could not start; the log above says where it failed.")
