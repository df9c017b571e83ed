"""Makes deleted rows leave the database's files."""

import logging

from django.db import connection, transaction

logger = logging.getLogger("custody.erasure")


def scrub_after_commit() -> None:
    # Robust: once the deletion has committed, a failure here must not be reported as "not done".
    if connection.vendor == "sqlite":
        transaction.on_commit(_scrub_sqlite, robust=True)


def _scrub_sqlite() -> None:
    with connection.cursor() as cursor:
        # secure_delete zeroes a deleted row, but not the copies that page splits left behind.
        cursor.execute("VACUUM")
        cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        blocked, _, _ = cursor.fetchone()
    if blocked:
        logger.warning("scrub_blocked_by_reader")
