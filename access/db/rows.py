"""Writes that skip the ORM's compiler, for imports and for the rows that every report writes.

``bulk_create`` compiles every value of every row, while other writers wait for the lock.
Like it, this calls no ``save`` method and sends no signal. It also takes no expressions.
"""

import pickle
import zlib
from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connection, connections, models, transaction

# The drivers take these as they are. Any other field converts its own values.
_PLAIN_FIELDS = (models.CharField, models.TextField, models.BooleanField, models.IntegerField)


def insert_all(rows: Sequence[models.Model]) -> None:
    """Save new instances of one model. A primary key that the database makes is not read back."""
    if rows:
        sql, fields = _insert_statement(type(rows[0]), with_key=bool(rows[0].pk))
        _execute(sql, _values(rows, fields))


def insertion(rows: Sequence[models.Model], updating: Sequence[str] = ()) -> Callable[[], None]:
    """As ``insert_all``, with all the work done now but the writing, which is left to the result.

    A row that is there already gets new values for the fields in ``updating``.
    """
    if not rows:
        return lambda: None
    sql, fields = _insert_statement(type(rows[0]), with_key=bool(rows[0].pk))
    quote = connection.ops.quote_name
    if updating:
        columns = (quote(f.column) for f in fields if f.name in updating or f.attname in updating)
        sql += (
            f" ON CONFLICT (id) DO UPDATE SET {', '.join(f'{c} = EXCLUDED.{c}' for c in columns)}"
        )
    # An import keeps all its rows until it writes them. Packed, they take a tenth of the memory.
    packed = zlib.compress(pickle.dumps(_values(rows, fields)), level=1)
    return lambda: _execute(sql, pickle.loads(zlib.decompress(packed)))


def insert_one(row: models.Model) -> None:
    """Save a new instance, and give it the primary key that the database made."""
    sql, fields = _insert_statement(type(row), with_key=False)
    with connection.cursor() as cursor:
        cursor.execute(f"{sql} RETURNING id", *_values([row], fields))
        [(row.pk,)] = cursor.fetchall()
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS


def update_one(row: models.Model, names: Iterable[str]) -> None:
    meta, quote = row._meta, connection.ops.quote_name
    fields: list[Any] = [meta.get_field(name) for name in dict.fromkeys(names)]
    changes = ", ".join(f"{quote(field.column)} = %s" for field in fields)
    sql = f"UPDATE {quote(meta.db_table)} SET {changes} WHERE id = %s"
    with connection.cursor() as cursor:
        cursor.execute(sql, *_values([row], [*fields, meta.pk]))


def delete_all(model: type[models.Model], column: str, values: Iterable[str]) -> None:
    """Delete the rows that have one of the values. Nothing cascades."""
    table, column = map(connection.ops.quote_name, (model._meta.db_table, column))
    with connection.cursor() as cursor:
        for value in values:
            cursor.execute(f"DELETE FROM {table} WHERE {column} = %s", [value])


def reserve_ids(model: type[models.Model], count: int) -> list[int]:
    """Rising primary keys that no other row will get, for rows that are saved later."""
    table = model._meta.db_table
    with transaction.atomic(), connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute(
                "SELECT nextval(pg_get_serial_sequence(%s, 'id')) FROM generate_series(1, %s)",
                [table, count],
            )
            return [pk for (pk,) in cursor.fetchall()]
        cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s RETURNING seq", [table])
        last = max((seq for (seq,) in cursor.fetchall()), default=0)
        cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [table, last + count])
        return list(range(last + 1, last + count + 1))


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


def _execute(sql: str, values: list[tuple[Any, ...]]) -> None:
    with connection.cursor() as cursor:
        cursor.executemany(sql, values)


@cache
def _insert_statement(model: type[models.Model], *, with_key: bool) -> tuple[str, list[Any]]:
    meta, quote = model._meta, connection.ops.quote_name
    fields: list[Any] = [f for f in meta.concrete_fields if with_key or not f.primary_key]
    names, marks = ", ".join(quote(f.column) for f in fields), ", ".join(["%s"] * len(fields))
    return f"INSERT INTO {quote(meta.db_table)} ({names}) VALUES ({marks})", fields


def _values(rows: Sequence[models.Model], fields: Sequence[Any]) -> list[tuple[Any, ...]]:
    database = connections[DEFAULT_DB_ALIAS]
    return list(zip(*(_column(field, rows, database) for field in fields), strict=True))


def _column(field: Any, rows: Sequence[models.Model], database: Any) -> list[Any]:
    fills_itself = type(field).pre_save is not models.Field.pre_save
    values = [field.pre_save(r, True) if fills_itself else r.__dict__[field.attname] for r in rows]
    if isinstance(field.target_field if field.is_relation else field, _PLAIN_FIELDS):
        return values
    prepare: Callable[[Any], Any] = partial(field.get_db_prep_save, connection=database)
    if len(rows) > 1 and isinstance(field, models.DateTimeField):
        prepare = cache(prepare)
    return [None if value is None else prepare(value) for value in values]
