"""The import's bulk insert.

``bulk_create`` compiles every value of every row, while the import keeps other writers waiting.
Like it, this calls no ``save`` method and sends no signal. It also takes no expressions.
"""

from collections.abc import Sequence
from typing import Any

from django.db import connection, models

# The drivers take these as they are. Any other field converts its own values.
_PLAIN_FIELDS = (models.CharField, models.TextField, models.BooleanField, models.IntegerField)


def insert_all(rows: Sequence[models.Model]) -> None:
    """Save new instances of one model. A primary key that the database makes is not read back."""
    if not rows:
        return
    meta, quote = rows[0]._meta, connection.ops.quote_name
    fields: list[Any] = [f for f in meta.concrete_fields if not isinstance(f, models.AutoField)]
    names = ", ".join(quote(field.column) for field in fields)
    marks = ", ".join(["%s"] * len(fields))
    with connection.cursor() as cursor:
        columns = [_column(field, rows, cursor.db) for field in fields]
        cursor.executemany(
            f"INSERT INTO {quote(meta.db_table)} ({names}) VALUES ({marks})",
            list(zip(*columns, strict=True)),
        )


def refresh_statistics(*grown: type[models.Model]) -> None:
    """Call this last in a transaction that adds many rows.

    PostgreSQL keeps each connection's plans until the statistics change, and one that was made for
    small tables can take minutes on large ones, whichever household asks.
    """
    if connection.vendor == "postgresql":
        tables = ", ".join(connection.ops.quote_name(model._meta.db_table) for model in grown)
        with connection.cursor() as cursor:
            # A table that is locked is having the same done to it by somebody else.
            cursor.execute(f"ANALYZE (SKIP_LOCKED) {tables}")


def _column(field: Any, rows: Sequence[models.Model], database: Any) -> list[Any]:
    values = [field.pre_save(row, True) for row in rows]
    if isinstance(field.target_field if field.is_relation else field, _PLAIN_FIELDS):
        return values
    return [None if value is None else field.get_db_prep_save(value, database) for value in values]
