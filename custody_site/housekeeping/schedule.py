"""Sweeping for as long as a worker serves, on a thread that no request waits for."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import close_old_connections

from custody_site.connections import close_thread_connections
from custody_site.housekeeping.sweep import clear_expired

logger = logging.getLogger("custody.housekeeping")

INTERVAL_SECONDS = 3600


@contextmanager
def housekeeping() -> Iterator[None]:
    stopping = threading.Event()
    # A sweep cut short loses nothing, so shutdown does not wait for one.
    threading.Thread(target=_repeat, args=[stopping], name="housekeeping", daemon=True).start()
    try:
        yield
    finally:
        stopping.set()


def _repeat(stopping: threading.Event) -> None:
    while not stopping.is_set():
        _sweep()
        stopping.wait(INTERVAL_SECONDS)
    close_thread_connections()


def _sweep() -> None:
    try:
        cleared = clear_expired()
        if any(cleared.values()):
            logger.info("expired_cleared", extra=cleared)
    except Exception:
        logger.exception("housekeeping_failed")
    finally:
        # This leaves SQLite open, which keeps its index file: a full disk could not make another,
        # and without one nothing can be read.
        close_old_connections()
