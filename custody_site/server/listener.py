"""The listening socket. Opening it here turns a busy port into one line, not five retries."""

import errno
import os
import socket
from collections.abc import Iterator
from contextlib import contextmanager

from django.core.management.base import CommandError


@contextmanager
def reserve(host: str, port: int) -> Iterator[socket.socket]:
    with _explained(host, port):
        listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET)
    with listener:
        with _explained(host, port):
            # On Windows this option would let two servers share the port.
            if os.name == "posix":
                listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            listener.bind((host, port))
        yield listener


def listen(listener: socket.socket) -> None:
    with _explained(*listener.getsockname()[:2]):
        listener.listen(2048)


@contextmanager
def _explained(host: str, port: int) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CommandError(f"Port {port} is in use; choose another with --port.") from None
        raise CommandError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None
