"""Django's PostgreSQL backend, made quick to notice that the server has gone or come back.

On its own the pool makes each caller wait out its timeout while the server is away, hides the
reason, and after a restart sleeps for longer and longer between its dead connections.
"""

from typing import Any

import psycopg
from django.db import OperationalError
from django.db.backends.postgresql import base
from psycopg_pool import ConnectionPool

from access.db.outages import CommitUnanswered, waiting_at_most
from custody_site.postgresql.connection import SUSPICIOUS_SECONDS, WatchfulConnection
from custody_site.postgresql.watch import watch


class DatabaseWrapper(base.DatabaseWrapper):
    pool: ConnectionPool[Any] | None

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        if not self.pool:
            return super().get_new_connection(conn_params)
        try:
            with waiting_at_most(SUSPICIOUS_SECONDS):
                checked = self._checked(self.pool, conn_params)
                return checked or self._reconnect(self.pool, conn_params)
        except psycopg.OperationalError:
            watch.is_up = False
            raise

    def is_usable(self) -> bool:
        """One dead connection puts all in doubt, until the server has accepted a new one."""
        if not isinstance(self.connection, WatchfulConnection):
            return super().is_usable()
        if watch.is_up and not self.connection.is_alive():
            watch.is_up = False
        return watch.is_up

    def commit(self) -> None:
        try:
            super().commit()
        except OperationalError as error:
            # A server that is still connected has answered, and its answer was no.
            if self.connection.closed:
                raise CommitUnanswered(*error.args) from error
            raise

    def _checked(self, pool: ConnectionPool[Any], conn_params: dict[str, Any]) -> Any:
        """A live connection from the pool, or None if the server is in doubt."""
        if not watch.is_up or pool.closed:
            return None
        connection = super().get_new_connection(conn_params)
        if connection.is_alive():
            return connection
        pool.putconn(connection)
        return None

    def _reconnect(self, pool: ConnectionPool[Any], conn_params: dict[str, Any]) -> Any:
        watch.require_up(conn_params)
        pool.connection_class = WatchfulConnection
        pool.open()
        pool.check()
        connection = super().get_new_connection(conn_params)
        watch.is_up = True
        return connection
