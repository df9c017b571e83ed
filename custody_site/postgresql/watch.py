"""Whether the server is there, found by opening a connection to it.

A process makes one attempt at a time, and every thread that wants to know waits for that one.
"""

import threading
import time
from concurrent.futures import Future
from typing import Any

import psycopg
from psycopg.conninfo import timeout_from_conninfo
from psycopg.errors import ConnectionTimeout

#: A timeout stands this long, so that calls queued behind it need not sit through another.
_TIMEOUT_STANDS_SECONDS = 0.5


class _Attempt:
    def __init__(self, parameters: dict[str, Any]) -> None:
        self._parameters = parameters
        self._deadline = time.monotonic() + timeout_from_conninfo(parameters)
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
    def __init__(self) -> None:
        self.is_up = False
        self._parameters: dict[str, Any] = {}
        self._attempt: _Attempt | None = None
        self._lock = threading.Lock()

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
            return isinstance(error, ConnectionTimeout)
        return False


watch = Watch()
