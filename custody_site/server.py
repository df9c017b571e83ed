"""Running the ASGI application as a server: its socket, its workers, and the commands' base."""

import errno
import logging
import os
import socket
import warnings
from argparse import ArgumentTypeError
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from typing import Any

import uvicorn
from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from starlette.types import ASGIApp

from custody_site import env
from custody_site.asgi import create_application
from custody_site.cli import long_lived_objects
from custody_site.database import close_database, migrate_quietly
from custody_site.logs import capture_stray_output

SHUTDOWN_SECONDS = 10

UVICORN_OPTIONS: dict[str, Any] = {
    "lifespan": "on",
    "ws": "none",
    "log_config": None,
    # It would hold paths and query strings.
    "access_log": False,
    # The application applies TRUSTED_PROXIES itself, whatever server runs it.
    "proxy_headers": False,
    "server_header": False,
    # Longer than proxies keep an idle connection, so that they never reuse one as it closes.
    "timeout_keep_alive": 130,
    "timeout_graceful_shutdown": SHUTDOWN_SECONDS,
}


logger = logging.getLogger("custody.server")


@contextmanager
def reserve(host: str, port: int, *, flag: str = "--port") -> Iterator[socket.socket]:
    """Binding here turns a busy port into one line, which names the `flag` that picks another."""
    with _explained(host, port, flag):
        listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET)
    with listener:
        with _explained(host, port, flag):
            # On Windows this option would let two servers share the port.
            if os.name == "posix":
                listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            listener.bind((host, port))
        yield listener


def listen(listener: socket.socket, *, flag: str = "--port") -> None:
    host, port = listener.getsockname()[:2]
    with _explained(host, port, flag):
        listener.listen(2048)


@contextmanager
def _explained(host: str, port: int, flag: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CommandError(f"Port {port} is in use; choose another with {flag}.") from None
        raise CommandError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None


def run(application: ASGIApp, listener: socket.socket, *, workers: int) -> None:
    """Under gunicorn, or under uvicorn alone where there is no gunicorn."""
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
        from custody_site.workers import Gunicorn

        Gunicorn(application, listener, workers).run()
    else:
        _run_one_process(application, listener)


def _run_one_process(application: ASGIApp, listener: socket.socket) -> None:
    server = uvicorn.Server(uvicorn.Config(application, **UVICORN_OPTIONS))
    server.run([listener])
    if not server.started:
        raise CommandError("The server could not start; the log above says where it failed.")


_ADDRESSES = {
    "Simulator": "/simulator/",
    "Talk page": "/talk/",
    "Console": "/console/",
    "Admin": "/admin/",
    "MCP endpoint": "/mcp",
    "Health": "/health",
}


def flag(parse: env.Parser[env.T]) -> env.Parser[env.T]:
    """A setting's parser as an argparse type, keeping its explanation."""

    def parse_flag(text: str) -> env.T:
        try:
            return parse(text)
        except ValueError as error:
            raise ArgumentTypeError(str(error)) from None

    return parse_flag


class ServingCommand(BaseCommand):
    # A port in use is reported before the database is touched.
    migrates_first = False

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--port",
            type=flag(env.integer(1, 65535)),
            help="the port to listen on (default: CUSTODY_PORT, or 8000)",
        )

    def environment(self, options: dict[str, Any]) -> dict[str, Any]:
        """The settings that the flags stand for, which the CLI exports before settings load."""
        return {"CUSTODY_PORT": options["port"]}

    def prepare_database(self) -> None:
        migrate_quietly()

    def notices(self) -> Iterator[str]:
        """Paragraphs for whoever starts the server, such as how to get in."""
        raise NotImplementedError

    def application(self) -> ASGIApp:
        return create_application()

    def handle(self, *args: Any, **options: Any) -> None:
        with reserve(settings.LISTEN_HOST, settings.LISTEN_PORT) as socket:
            self.prepare_database()
            # Built before the log takes over stderr, so that a failure here can be read in full.
            with long_lived_objects():
                application = self.application()
            listen(socket)
            self.announce()
            run(application, socket, workers=options.get("workers", 1))

    def announce(self) -> None:
        self.stdout.write(f"Custody is running at {settings.PUBLIC_URL} (Ctrl+C stops it)")
        for label, path in _ADDRESSES.items():
            self.stdout.write(f"  {label:<14}{settings.PUBLIC_URL}{path}")
        for notice in self.notices():
            self.stdout.write(f"\n{notice}")
        self.stdout.flush()
