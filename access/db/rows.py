"""Saves rows with SQL that is written once, for the paths where speed matters.

``save`` and ``bulk_create`` compile every value of every row, while a report or an import keeps
other writers waiting. Like ``bulk_create``, these call no ``save`` method and send no signal.
They also take no expressions, and ignore ``auto_now``.
"""

from collections.abc import Sequence
from functools import cache
from operator import attrgetter
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connection, models

# The drivers take these as they are. Any other field converts its own values.
_PLAIN_FIELDS = (models.CharField, models.TextField, models.BooleanField, models.IntegerField)


def insert(row: models.Model) -> None:
    """Save a new instance whose primary key the database makes."""
    columns = _columns(type(row))
    with connection.cursor() as cursor:
        values = columns.values(row, cursor.db)
        if cursor.db.vendor == "sqlite":
            row.pk = cursor.execute(columns.insert, values).lastrowid
        else:
            cursor.execute(f"{columns.insert} RETURNING {columns.pk}", values)
            ((row.pk,),) = cursor.fetchall()
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS


def insert_all(rows: Sequence[models.Model]) -> None:
    """Save new instances of one model. A primary key that the database makes is not read back."""
    if rows:
        columns = _columns(type(rows[0]))
        with connection.cursor() as cursor:
            cursor.executemany(columns.insert, [columns.values(row, cursor.db) for row in rows])


def update(row: models.Model, fields: tuple[str, ...]) -> None:
    columns = _columns(type(row), fields)
    with connection.cursor() as cursor:
        cursor.execute(columns.update, [*columns.values(row, cursor.db), row.pk])


class _Columns:
    def __init__(self, model: type[models.Model], names: tuple[str, ...] = ()) -> None:
        meta, quote = model._meta, connection.ops.quote_name
        fields: list[Any] = [meta.get_field(name) for name in names] or [
            field for field in meta.concrete_fields if not isinstance(field, models.AutoField)
        ]
        self._getters = [attrgetter(field.attname) for field in fields]
        self._needing_conversion = [
            (index, field)
            for index, field in enumerate(fields)
            if not isinstance(field.target_field if field.is_relation else field, _PLAIN_FIELDS)
        ]
        table, columns = quote(meta.db_table), [quote(field.column) for field in fields]
        marks = ", ".join(["%s"] * len(columns))
        self.pk = quote(str(meta.pk.column))
        self.insert = f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({marks})"
        self.update = f"UPDATE {table} SET {' = %s, '.join(columns)} = %s WHERE {self.pk} = %s"

    def values(self, row: models.Model, database: Any) -> list[Any]:
        values = [get(row) for get in self._getters]
        for index, field in self._needing_conversion:
            if values[index] is not None:
                values[index] = field.get_db_prep_save(values[index], database)
        return values


_columns = cache(_Columns)
