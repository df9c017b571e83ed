"""Django's PostgreSQL backend, made quick to notice that the server has gone or come back.

On its own the pool makes each caller wait out its timeout while the server is away, hides the
reason, and after a restart sleeps for longer and longer between its dead connections.
"""

from typing import Any, ClassVar

import psycopg
from django.db.backends.postgresql import base
from psycopg_pool import ConnectionPool


class DatabaseWrapper(base.DatabaseWrapper):
    _server_was_up: ClassVar[bool] = False

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        if not self.pool:
            return super().get_new_connection(conn_params)
        if DatabaseWrapper._server_was_up:
            try:
                if connection := self._live_connection(self.pool, conn_params):
                    return connection
            except psycopg.OperationalError:
                DatabaseWrapper._server_was_up = False
                raise
        DatabaseWrapper._server_was_up = False
        # A direct attempt fails at once, and says why.
        psycopg.connect(**conn_params).close()
        self.pool.open()
        self.pool.check()
        connection = super().get_new_connection(conn_params)
        DatabaseWrapper._server_was_up = True
        return connection

    def _live_connection(self, pool: ConnectionPool[Any], conn_params: dict[str, Any]) -> Any:
        """A pooled connection, or None if it proves dead."""
        connection = super().get_new_connection(conn_params)
        try:
            pool.check_connection(connection)
        except psycopg.OperationalError:
            pool.putconn(connection)
            return None
        return connection
