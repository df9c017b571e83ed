"""What callers and the database backend agree on for when the database fails."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import OperationalError, connection

# SQLite meets these after it has written the commit record, which a recovery would then honour.
_AFTER_COMMIT_RECORD = ("SQLITE_IOERR_FSYNC", "SQLITE_IOERR_SHMSIZE")
_BRIEF_WAIT_MS = 50


class CommitUnanswered(OperationalError):
    """COMMIT was sent, and the connection was lost before its answer."""


@contextmanager
def giving_way() -> Iterator[None]:
    """For a write that can be left out: it fails sooner than wait long for SQLite's one lock."""
    if connection.vendor != "sqlite":
        yield
        return
    connection.ensure_connection()
    sqlite = connection.connection
    (usual,) = sqlite.execute("PRAGMA busy_timeout").fetchone()
    sqlite.execute(f"PRAGMA busy_timeout = {_BRIEF_WAIT_MS}")
    try:
        yield
    finally:
        sqlite.execute(f"PRAGMA busy_timeout = {usual}")


def may_have_committed(error: BaseException | None) -> bool:
    """Whether "nothing was saved" could be untrue of the write that raised this."""
    # Django reconnects as it leaves a broken transaction, and that failure hides the first.
    while error:
        sqlite_name = getattr(error, "sqlite_errorname", None)
        if isinstance(error, CommitUnanswered) or sqlite_name in _AFTER_COMMIT_RECORD:
            return True
        error = error.__context__
    return False
