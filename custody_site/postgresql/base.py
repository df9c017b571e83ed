"""Django's PostgreSQL backend, with what its pool and libpq's timeouts cannot do.

- A frozen server's kernel still acknowledges packets, so no TCP or libpq timeout notices it.
- While the server is away, the pool makes each queued caller wait out its timeout in turn, and
  after a restart it sleeps for longer and longer between its dead connections.
- Django does not tell a COMMIT that was refused from one that was never answered.
"""

import math
import selectors
import socket
import threading
import time
from concurrent.futures import Future
from contextlib import suppress
from typing import Any, Self

import psycopg
from django.db import OperationalError
from django.db.backends.postgresql import base
from psycopg.errors import ConnectionTimeout
from psycopg.pq import TransactionStatus
from psycopg_pool import ConnectionPool, PoolTimeout

from access.db.outages import CommitUnanswered

#: A timeout stands this long, so that calls queued behind it need not sit through another.
_TIMEOUT_STANDS_SECONDS = 0.5
#: How often the connections are looked at, to see whether any is waiting for the server.
_LOOK_EVERY_SECONDS = 0.1
#: After this much silence, and again after each further spell, the server is looked for.
_SUSPICIOUS_SECONDS = 0.25
#: A connection that answered this lately is not asked again, unless the server has spoken since.
_TRUSTED_SECONDS = 0.1


class _Attempt:
    def __init__(self, parameters: dict[str, Any]) -> None:
        self._parameters = parameters
        # As for libpq, the shortest timeout is 2 seconds, and 0 asks for a wait with no end.
        timeout = float(parameters["connect_timeout"])
        self._deadline = time.monotonic() + (max(timeout, 2) if timeout > 0 else 3600)
        self._failure: Future[str | None] = Future()
        # On a thread, since the driver's timeout is for each address and leaves out the look-up.
        threading.Thread(target=self._connect, name="database-watch", daemon=True).start()

    @property
    def is_current(self) -> bool:
        return (
            not self._failure.done() and time.monotonic() < self._deadline + _TIMEOUT_STANDS_SECONDS
        )

    def wait(self) -> None:
        try:
            failure = self._failure.result(self._deadline - time.monotonic())
        except TimeoutError:
            raise ConnectionTimeout("the server does not answer") from None
        if failure:
            raise psycopg.OperationalError(failure)

    def _connect(self) -> None:
        try:
            psycopg.connect(**self._parameters).close()
        except ConnectionTimeout:
            pass
        except psycopg.Error as error:
            self._failure.set_result(str(error))
        else:
            self._failure.set_result(None)


class Watch:
    """Learns whether the server is there by connecting. Threads that ask at once share one try."""

    def __init__(self) -> None:
        self.is_up = False
        self.answered_at = 0.0
        self._parameters: dict[str, Any] = {}
        self._attempt: _Attempt | None = None
        self._lock = threading.Lock()

    def note_answer(self) -> None:
        self.answered_at = time.monotonic()

    def require_up(self, parameters: dict[str, Any]) -> None:
        """Raises, with the reason, unless the server accepts a connection."""
        with self._lock:
            self._parameters = parameters
            if not (self._attempt and self._attempt.is_current):
                self._attempt = _Attempt(parameters)
            attempt = self._attempt
        try:
            attempt.wait()
        except psycopg.OperationalError:
            self.is_up = False
            raise

    def is_silent(self) -> bool:
        """A refusal, such as for too many connections, is still a sign of life."""
        try:
            self.require_up(self._parameters)
        except psycopg.OperationalError as error:
            if isinstance(error, ConnectionTimeout):
                return True
        self.note_answer()
        return False


watch = Watch()


_connections: set["_Connection"] = set()


class _Connection(psycopg.Connection[Any]):
    checked_at = 0.0

    @classmethod
    def connect(cls, *args: Any, **kwargs: Any) -> Self:
        connection = super().connect(*args, **kwargs)
        _connections.add(connection)
        # A large household's estimates make the server spend 20 ms compiling a query that takes 1.
        # Set here and not as a start-up option, which connection poolers refuse.
        connection.execute("SET jit = off")
        return connection

    def check(self) -> None:
        """Raises if it is broken. A server that stops or restarts says so first, or hangs up."""
        is_recent = time.monotonic() - self.checked_at < _TRUSTED_SECONDS
        if not is_recent or self._has_news():
            ConnectionPool.check_connection(self)
            self.checked_at = time.monotonic()
            watch.note_answer()

    def _has_news(self) -> bool:
        with selectors.DefaultSelector() as selector:
            selector.register(self.fileno(), selectors.EVENT_READ)
            return bool(selector.select(0))

    def hang_up(self) -> None:
        """The statement fails and no COMMIT can follow, so a server that wakes rolls back."""
        with (
            suppress(psycopg.Error, OSError),
            socket.socket(fileno=socket.dup(self.fileno())) as end,
        ):
            end.shutdown(socket.SHUT_RDWR)


def _hang_up_if_frozen(pool: ConnectionPool[Any]) -> None:
    """Gives up on a frozen server, but not on a slow statement. It runs while the pool is open."""
    since: dict[_Connection, float] = {}
    while not pool.closed:
        before = time.monotonic()
        time.sleep(_LOOK_EVERY_SECONDS)
        since = {connection: since.get(connection, before) for connection in _waiting()}
        heard_at = max(min(since.values(), default=math.inf), watch.answered_at)
        if time.monotonic() - heard_at > _SUSPICIOUS_SECONDS and watch.is_silent():
            for connection in _waiting():
                connection.hang_up()


def _waiting() -> list[_Connection]:
    _connections.difference_update([one for one in list(_connections) if one.closed])
    busy = TransactionStatus.ACTIVE
    return [one for one in list(_connections) if one.info.transaction_status == busy]


class DatabaseWrapper(base.DatabaseWrapper):
    pool: ConnectionPool[Any] | None

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        if not self.pool:
            return super().get_new_connection(conn_params)
        if watch.is_up and not self.pool.closed:
            try:
                connection = super().get_new_connection(conn_params)
            except PoolTimeout:
                watch.is_up = False
                raise
            if _is_sound(connection):
                return connection
            self.pool.putconn(connection)
        watch.require_up(conn_params)
        if self.pool.closed:
            self.pool.connection_class = _Connection
            self.pool.open()
            threading.Thread(
                target=_hang_up_if_frozen, args=[self.pool], name="pool-watch", daemon=True
            ).start()
        self.pool.check()
        connection = super().get_new_connection(conn_params)
        watch.is_up = True
        return connection

    def is_usable(self) -> bool:
        return _is_sound(self.connection) if self.pool else super().is_usable()

    def commit(self) -> None:
        try:
            super().commit()
        except OperationalError as error:
            # A server that is still connected has answered, and its answer was no.
            if self.connection.closed:
                raise CommitUnanswered(*error.args) from error
            raise


def _is_sound(connection: _Connection) -> bool:
    """One dead connection puts all in doubt, until the server has accepted a new one."""
    try:
        if watch.is_up:
            connection.check()
            return True
    except psycopg.Error:
        watch.is_up = False
    # Left open, it could return to the pool just after another thread had checked the pool.
    connection.close()
    return False
