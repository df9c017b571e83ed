"""Letting go of database connections."""

from typing import Any

from django.db import connections


def close_thread_connections(**_signal_arguments: Any) -> None:
    connections.close_all()


def close_database() -> None:
    """Close this thread's connections, and the process's pool."""
    for connection in connections.all(initialized_only=True):
        connection.close()
        if hasattr(connection, "close_pool"):
            connection.close_pool()
