"""Inserts many rows quickly.

``bulk_create`` compiles each value of each row, which took nearly half of a large import's time,
and an import shuts out other writers while it saves.
"""

from collections.abc import Sequence
from functools import cache, partial
from operator import attrgetter

from django.db import DEFAULT_DB_ALIAS, connections, models


def insert(rows: Sequence[models.Model]) -> None:
    """Save new instances of one model. A primary key that the database makes is not read back."""
    if not rows:
        return
    connection, meta = connections[DEFAULT_DB_ALIAS], rows[0]._meta
    fields = [f for f in meta.concrete_fields if not isinstance(f, models.AutoField)]
    values_of = attrgetter(*(field.attname for field in fields))
    table = [list(values_of(row)) for row in rows]
    for index, field in enumerate(fields):
        if isinstance(field, models.DateTimeField | models.JSONField):
            prepare = partial(field.get_db_prep_save, connection=connection)
            # Most of an import's times are equal, or empty.
            prepared = cache(prepare) if isinstance(field, models.DateTimeField) else prepare
            for values in table:
                values[index] = prepared(values[index])
    quote = connection.ops.quote_name
    columns = ", ".join(quote(str(field.column)) for field in fields)
    marks = ", ".join(["%s"] * len(fields))
    with connection.cursor() as cursor:
        cursor.executemany(
            f"INSERT INTO {quote(meta.db_table)} ({columns}) VALUES ({marks})", table
        )
