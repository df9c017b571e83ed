"""What callers and the database backend agree on for when the database fails."""

from django.db import OperationalError

# SQLite meets these after it has written the commit record, which a recovery would then honour.
_AFTER_COMMIT_RECORD = ("SQLITE_IOERR_FSYNC", "SQLITE_IOERR_SHMSIZE")


class CommitUnanswered(OperationalError):
    """COMMIT was sent, and the connection was lost before its answer."""


def may_have_committed(error: BaseException | None) -> bool:
    """Whether "nothing was saved" could be untrue of the write that raised this."""
    # Django reconnects as it leaves a broken transaction, and that failure hides the first.
    while error:
        sqlite_name = getattr(error, "sqlite_errorname", None)
        if isinstance(error, CommitUnanswered) or sqlite_name in _AFTER_COMMIT_RECORD:
            return True
        error = error.__context__
    return False
