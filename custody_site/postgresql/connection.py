"""A connection that gives up on a frozen server, but not on a slow statement.

A frozen server's kernel still acknowledges packets, so no TCP or libpq timeout notices it.
"""

import math
import time
from typing import Any, TypeVar

import psycopg
from psycopg.abc import PQGen
from psycopg_pool import ConnectionPool

from access.db.outages import patience, waiting_at_most
from custody_site.postgresql.watch import watch

T = TypeVar("T")

#: After this much silence, and again after each further spell, the server is looked for.
SUSPICIOUS_SECONDS = 0.25
_FRESH_SECONDS = 0.5


class WatchfulConnection(psycopg.Connection[Any]):
    _answered_at = -math.inf

    def is_alive(self) -> bool:
        try:
            if time.monotonic() - self._answered_at > _FRESH_SECONDS:
                # It takes a sound server no time at all.
                with waiting_at_most(SUSPICIOUS_SECONDS):
                    ConnectionPool.check_connection(self)
            else:
                # No round trip: a server that left has said goodbye, then closed the socket.
                self.pgconn.consume_input()
                self.pgconn.consume_input()
        except psycopg.OperationalError:
            return False
        return True

    def wait(self, gen: PQGen[T], *args: Any, **kwargs: Any) -> T:
        try:
            result = super().wait(_watched(gen), *args, **kwargs)
        except TimeoutError:
            # Closed, so that no COMMIT can follow: a server that wakes will roll back.
            self.pgconn.finish()
            raise psycopg.OperationalError("the server does not answer") from None
        self._answered_at = time.monotonic()
        return result


def _watched(exchange: PQGen[T]) -> PQGen[T]:
    """The driver resumes an exchange ten times a second, with a false value if nothing came."""
    heard_at = looked_at = time.monotonic()
    try:
        wanted = next(exchange)
        while True:
            ready = yield wanted
            now = time.monotonic()
            if ready:
                heard_at = looked_at = now
            elif now - heard_at > patience.get():
                raise TimeoutError
            elif now - looked_at > SUSPICIOUS_SECONDS:
                if watch.is_silent():
                    raise TimeoutError
                looked_at = time.monotonic()
            wanted = exchange.send(ready)
    except StopIteration as end:
        result: T = end.value
        return result
