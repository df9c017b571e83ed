"""Django's PostgreSQL backend, made quick to notice that the server has gone or come back.

On its own the pool makes each caller wait out its timeout while the server is away, hides the
reason, and after a restart sleeps for longer and longer between its dead connections.
"""

from typing import Any, ClassVar

import psycopg
from django.db.backends.postgresql import base
from psycopg_pool import ConnectionPool


class DatabaseWrapper(base.DatabaseWrapper):
    pool: ConnectionPool[Any] | None
    _server_was_up: ClassVar[bool] = False

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        if not self.pool:
            return super().get_new_connection(conn_params)
        try:
            return self._checked(self.pool, conn_params) or self._reconnect(self.pool, conn_params)
        except psycopg.OperationalError:
            DatabaseWrapper._server_was_up = False
            raise

    def _checked(self, pool: ConnectionPool[Any], conn_params: dict[str, Any]) -> Any:
        """A live connection from the pool, or None if the server is in doubt."""
        if not self._server_was_up:
            return None
        connection = super().get_new_connection(conn_params)
        try:
            pool.check_connection(connection)
        except psycopg.OperationalError:
            pool.putconn(connection)
            return None
        return connection

    def _reconnect(self, pool: ConnectionPool[Any], conn_params: dict[str, Any]) -> Any:
        # A direct attempt fails at once, and says why.
        psycopg.connect(**conn_params).close()
        pool.open()
        pool.check()
        connection = super().get_new_connection(conn_params)
        DatabaseWrapper._server_was_up = True
        return connection
