"""The listening socket. Opening it here turns a busy port into one line, not five retries."""

import errno
import os
import socket
from collections.abc import Iterator
from contextlib import contextmanager

from django.core.management.base import CommandError


@contextmanager
def reserve(host: str, port: int, *, flag: str = "--port") -> Iterator[socket.socket]:
    """`flag` is the one that chooses another port."""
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
