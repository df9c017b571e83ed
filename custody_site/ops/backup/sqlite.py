"""Copies of a SQLite file, in another file or in PostgreSQL.

A copy reads a single snapshot, and keeps no writer waiting. Django's dumpdata and loaddata will
not do, because they round times to the millisecond and query through the scoped managers.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.apps import apps
from django.core.management.base import CommandError
from django.db import DataError, connection, connections, transaction
from django.db.backends.sqlite3.base import DatabaseWrapper
from django.db.models import Model, QuerySet


def dump(path: Path) -> None:
    connection.ensure_connection()
    try:
        # Rebuilt rather than copied page by page, so that no erased word comes with it.
        connection.connection.execute("VACUUM INTO ?", [str(path.absolute())])
        with closing(sqlite3.connect(path)) as copy:
            copy.execute("PRAGMA journal_mode=DELETE")
            (verdict,) = copy.execute("PRAGMA quick_check(1)").fetchone()
    except sqlite3.Error as error:
        raise CommandError(f"No backup was made: {error}.") from None
    if verdict != "ok":
        raise CommandError("No backup was made: the database is damaged. Keep your older backups.")


def load(path: Path) -> None:
    """Replaces every page, in one transaction."""
    connection.ensure_connection()
    try:
        with closing(sqlite3.connect(read_only_uri(path), uri=True)) as backup:
            backup.backup(connection.connection)
    except sqlite3.Error as error:
        raise CommandError(f"Nothing was restored: {error}.") from None


def read_only_uri(path: Path) -> str:
    return f"{path.absolute().as_uri()}?mode=ro&immutable=1"


_SOURCE = "backup"


def copy_rows(path: Path) -> None:
    """Into migrated, empty tables. Foreign keys are checked at the end, so any order will do."""
    models = [
        model
        for model in apps.get_models(include_auto_created=True)
        if model._meta.managed and not model._meta.proxy
    ]
    with _as_source(path), connection.cursor() as cursor:
        with transaction.atomic():
            # Migrating made content types and permissions, under ids of its own.
            cursor.execute(f"TRUNCATE {', '.join(map(_table, models))}")
            for model in models:
                _copy_table(model)
            _copy_sequences(models)
        cursor.execute("ANALYZE")


@contextmanager
def _as_source(path: Path) -> Iterator[None]:
    config = {**connection.settings_dict, "NAME": read_only_uri(path), "OPTIONS": {}}
    connections[_SOURCE] = DatabaseWrapper(config, _SOURCE)
    try:
        yield
    finally:
        connections[_SOURCE].close()
        del connections[_SOURCE]


def _copy_table(model: type[Model]) -> None:
    fields = [field for field in model._meta.local_concrete_fields if not field.generated]
    columns = ", ".join(connection.ops.quote_name(field.column) for field in fields)
    table: QuerySet[Model] = QuerySet(model, using=_SOURCE)
    rows = table.order_by().values_list(*(f.attname for f in fields))
    try:
        with (
            connection.cursor() as cursor,
            connection.wrap_database_errors,
            cursor.copy(f"COPY {_table(model)} ({columns}) FROM STDIN") as copy,
        ):
            for row in rows.iterator():
                values = zip(fields, row, strict=True)
                copy.write_row([field.get_db_prep_save(v, connection) for field, v in values])
    except DataError as error:
        reason = str(error).partition("\n")[0]
        raise CommandError(f"Nothing was moved. In {model._meta.db_table}: {reason}") from None


def _copy_sequences(models: list[type[Model]]) -> None:
    """From SQLite's own counters, so that the id of a forgotten event is not used again."""
    with connections[_SOURCE].cursor() as cursor:
        cursor.execute("SELECT name, seq FROM sqlite_sequence WHERE seq > 0")
        last_ids = dict(cursor.fetchall())
    with connection.cursor() as cursor:
        for model in models:
            if (key := model._meta.auto_field) and (last := last_ids.get(model._meta.db_table)):
                statement = "SELECT setval(pg_get_serial_sequence(%s, %s), %s)"
                cursor.execute(statement, [_table(model), key.column, last])


def _table(model: type[Model]) -> str:
    return connection.ops.quote_name(model._meta.db_table)
