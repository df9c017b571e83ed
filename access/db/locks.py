"""A household's lock, and how long a write waits for it.

Short writes queue. A long import takes seconds, so it leaves a mark that other processes can
see, and a write that it holds up is refused with `Busy`. The mark is itself a lock,
so it cannot outlive an import that was killed.
"""

import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from typing import Any

from django.conf import settings
from django.db import OperationalError, connection, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.utils.translation import gettext_lazy

from access.db.checkpoints import checkpoint_if_long
from access.errors import Busy

_TRY_LATER = gettext_lazy(
    "An import is running, so nothing was saved. Please try again in a minute."
)
_WRITES = ("BEGIN", "INSERT", "UPDATE", "DELETE")
#: On SQLite, a write may be another household's, and an import seldom writes for longer than this.
_IMPORT_WAIT_SECONDS = 5
_IMPORT_CACHE_KIB = 24 * 1024
#: SQLite's own wait sleeps for longer and longer, so one busy worker would starve the others.
_LOOK_EVERY_MS = 3
_OPTIONAL_WRITE_WAIT_MS = 50

# PostgreSQL's mark is an advisory lock, which short writes share and an import takes alone.
_MARK = "SELECT pg_advisory_xact_lock(hashtextextended(%s, 0))"
_LOCK_UNLESS_MARKED = """
    SELECT CASE
        WHEN set_config('lock_timeout', %(wait)s, true) IS NOT NULL
            AND pg_try_advisory_xact_lock_shared(hashtextextended(%(id)s, 0))
        THEN ARRAY(SELECT 1 FROM access_household WHERE id = %(id)s FOR NO KEY UPDATE) IS NOT NULL
    END
"""

_locked_household_id: ContextVar[str | None] = ContextVar("locked_household_id", default=None)


def holds_lock(household_id: str) -> bool:
    return _locked_household_id.get() == household_id


@contextmanager
def household_lock(household_id: str) -> Iterator[None]:
    """One writer at a time for a household, all or nothing. Nested uses join the outer one.

    Item names have no unique constraint, which would betray hidden items; this lock is what keeps
    two first reports of one name from making two items.
    """
    if holds_lock(household_id):
        yield
        return
    token = _locked_household_id.set(household_id)
    try:
        with transaction.atomic():
            # SQLite's IMMEDIATE transaction already shuts out every other writer.
            if connection.vendor == "postgresql":
                _lock_row(household_id)
            yield
    finally:
        _locked_household_id.reset(token)


@contextmanager
def import_lock(household_id: str) -> Iterator[None]:
    """The household's lock, for a write so long that others are told to come back later."""
    with ExitStack() as until_committed, transaction.atomic():
        if connection.vendor == "postgresql":
            _mark_household(household_id)
        else:
            _mark_file().touch(mode=0o600)
            mark = until_committed.enter_context(closing(sqlite3.connect(_mark_file())))
            mark.executescript("PRAGMA journal_mode=OFF; BEGIN EXCLUSIVE")
            # With room for the indexes, their pages are written once instead of many times.
            sqlite = connection.connection
            (usual,) = sqlite.execute("PRAGMA cache_size").fetchone()
            sqlite.execute(f"PRAGMA cache_size = -{_IMPORT_CACHE_KIB}")
            until_committed.callback(sqlite.execute, f"PRAGMA cache_size = {usual}")
        with household_lock(household_id):
            yield


@contextmanager
def without_waiting() -> Iterator[None]:
    """For an optional write, which should fail rather than wait long for SQLite's lock."""
    if connection.vendor != "sqlite":
        yield
        return
    connection.ensure_connection()
    with _busy_timeout(connection.connection, _OPTIONAL_WRITE_WAIT_MS):
        yield


def watch_writes(connection: BaseDatabaseWrapper, **_signal_arguments: Any) -> None:
    """On SQLite, every write first shortens a long log, and is refused if an import drags on."""
    if connection.vendor == "sqlite" and _begin_write not in connection.execute_wrappers:
        connection.execute_wrappers.insert(0, _begin_write)


def _lock_row(household_id: str) -> None:
    with connection.cursor() as cursor:
        wait = f"{settings.DATABASE_WAIT_SECONDS}s"
        cursor.execute(_LOCK_UNLESS_MARKED, {"id": household_id, "wait": wait})
        if not cursor.fetchone()[0]:
            raise Busy(_TRY_LATER)


def _mark_household(household_id: str) -> None:
    # Taking the row's lock raises Busy if another import runs. It is released before the mark is
    # taken, because a write that waits for the row holds the mark, and the two would deadlock.
    with transaction.atomic():
        _lock_row(household_id)
        transaction.set_rollback(True)
    with connection.cursor() as cursor:
        cursor.execute(_MARK, [household_id])


def _mark_file() -> Path:
    """An empty database, used only for its lock, which works across threads and on any system."""
    return Path(f"{connection.settings_dict['NAME']}-import")


def _is_marked() -> bool:
    if not _mark_file().exists():
        return False
    with closing(sqlite3.connect(_mark_file(), timeout=0)) as mark:
        with suppress(sqlite3.OperationalError):
            mark.execute("PRAGMA schema_version")
            return False
        return True


def _begin_write(
    execute: Callable[..., Any], sql: str, params: Any, many: bool, context: dict[str, Any]
) -> Any:
    sqlite = context["connection"].connection
    if sqlite.in_transaction or not sql.startswith(_WRITES):
        return execute(sql, params, many, context)
    checkpoint_if_long(context["connection"].settings_dict["NAME"])
    with _busy_timeout(sqlite, _LOOK_EVERY_MS) as usual_ms:
        started = time.monotonic()
        while True:
            try:
                return execute(sql, params, many, context)
            except OperationalError as error:
                if not getattr(error.__cause__, "sqlite_errorname", "").startswith("SQLITE_BUSY"):
                    raise
                if time.monotonic() - started >= _IMPORT_WAIT_SECONDS and _is_marked():
                    raise Busy(_TRY_LATER) from None
                if time.monotonic() - started >= usual_ms / 1000:
                    raise


@contextmanager
def _busy_timeout(sqlite: sqlite3.Connection, milliseconds: int) -> Iterator[int]:
    (usual,) = sqlite.execute("PRAGMA busy_timeout").fetchone()
    sqlite.execute(f"PRAGMA busy_timeout = {milliseconds}")
    try:
        yield usual
    finally:
        sqlite.execute(f"PRAGMA busy_timeout = {usual}")
