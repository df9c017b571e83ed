"""Bringing the database up to date, one process at a time."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.management import call_command
from django.core.management.commands import migrate
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock

_ADVISORY_LOCK_KEY = int.from_bytes(b"custody")


@contextmanager
def migration_lock() -> Iterator[None]:
    if connection.vendor == "sqlite":
        # Held before connecting, since two first connections would race to turn WAL on.
        with FileLock(f"{connection.settings_dict['NAME']}.lock", mode=0o600):
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_ADVISORY_LOCK_KEY])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [_ADVISORY_LOCK_KEY])


def migrate_quietly() -> None:
    with migration_lock():
        apply_migrations()


def apply_migrations() -> None:
    """The caller holds the migration lock."""
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        call_command(migrate.Command(), interactive=False, verbosity=0)
