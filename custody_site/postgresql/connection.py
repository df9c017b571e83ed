"""A connection that gives up on a frozen server, but not on a slow statement.

A frozen server's kernel still acknowledges packets, so no TCP or libpq timeout notices it.
"""

import time
from typing import Any, TypeVar

import psycopg
from psycopg.abc import PQGen

from access.outages import patience
from custody_site.postgresql.watch import watch

T = TypeVar("T")

#: After this much silence, and again after each further spell, the server is looked for.
SUSPICIOUS_SECONDS = 0.25


class WatchfulConnection(psycopg.Connection[Any]):
    def wait(self, gen: PQGen[T], *args: Any, **kwargs: Any) -> T:
        try:
            return super().wait(_watched(gen), *args, **kwargs)
        except TimeoutError:
            # Closed, so that no COMMIT can follow: a server that wakes will roll back.
            self.pgconn.finish()
            raise psycopg.OperationalError("the server does not answer") from None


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
