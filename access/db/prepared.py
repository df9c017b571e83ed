"""Compiles a query once, for the few that a question's speed depends on.

Building a query's SQL costs several times more than running it. No row is kept: every call goes to
the database, with that call's arguments and viewer.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import nullcontext
from enum import Enum
from functools import lru_cache, wraps
from itertools import chain, count, islice
from types import SimpleNamespace
from typing import Any, TypeVar, cast

from django.db import DEFAULT_DB_ALIAS, connection
from django.db.models import CharField, Model, QuerySet, TextField
from django.db.models.sql import Query

from access.scope import ViewerValue, viewer_values, viewing_as

RowT = TypeVar("RowT")
Argument = str | Collection[str]

#: The length of each argument that is a collection, and None for each that is a string.
Shape = tuple[int | None, ...]
_SHAPES_KEPT = 128


def prepared(build: Callable[..., QuerySet[Any, RowT]]) -> Callable[..., list[RowT]]:
    """Turn a function that builds a queryset into one that returns its models, or tuples of text.

    ``build`` is called with placeholders, once for each size of its collections. So its arguments
    must be positional strings or collections of strings, which reach the database unchanged,
    and any other value in the query must be a flag, "" or a member of an enum. What is not so
    raises TypeError. The plain function remains as ``__wrapped__``.
    """

    @lru_cache(_SHAPES_KEPT)
    def statement(shape: Shape, arity: int) -> _Statement:
        return _Statement(build, shape, arity)

    @wraps(build)
    def rows(*arguments: Argument) -> list[RowT]:
        values = [*arguments, *viewer_values()]
        flat = _flattened(values)
        if not all(isinstance(value, str) for value in flat):
            raise TypeError(f"{build.__name__} takes only strings")
        shape = tuple(None if isinstance(value, str) else len(value) for value in values)
        if 0 in shape:
            # Django compiles nothing for an empty "in", but runs the rest of an "or" as it should.
            return list(build(*arguments))
        return statement(shape, len(arguments)).run(flat)

    return rows


def padded(values: Sequence[str]) -> list[str]:
    """Lengthened with repeats to a power of eight, for an argument whose size varies widely.

    Each size is a statement of its own, which PostgreSQL plans afresh on its first ten runs.
    """
    size = next(8**power for power in count() if 8**power >= len(values))
    return [*values, *list(values[-1:]) * (size - len(values))]


class _Statement:
    """One query's SQL, built with a marker in place of each value. Every thread shares it."""

    def __init__(self, build: Callable[..., QuerySet[Any]], shape: Shape, arity: int) -> None:
        slots = [
            f"\0{at}" if size is None else tuple(f"\0{at}.{n}" for n in range(size))
            for at, size in enumerate(shape)
        ]
        positions = {slot: at for at, slot in enumerate(_flattened(slots))}
        stand_in = SimpleNamespace(**dict(zip(ViewerValue.ATTRIBUTES, slots[arity:], strict=False)))
        with viewing_as(cast(Any, stand_in)) if slots[arity:] else nullcontext():
            queryset = build(*slots[:arity])
            query = queryset.query
            self._layout: _Layout | None = None
            columns: dict[str, Any] = {}
            if query.default_cols and query.select_related is not True:
                self._layout = _Layout(queryset.model, query.select_related or {})
                self._annotations = list(query.annotation_select)
                columns = {**self._layout.columns(), **query.annotation_select}
                query = queryset.values_list(*columns).query
            elif not _selects_text(query):
                raise TypeError(
                    f"{build.__name__} must select text, or whole models by named joins"
                )
            sql, params = query.sql_with_params()
        if not set(_flattened(slots[:arity])) <= set(params):
            raise TypeError(f"{build.__name__} changes or drops an argument")
        if not all(value in positions or _is_constant(value) for value in params):
            raise TypeError(f"{build.__name__} would freeze a value; pass it as an argument")
        # Named, since Django's SQLite back end finds each "%s" more slowly than the query runs.
        self._slots = {f"p{positions[one]}": positions[one] for one in params if one in positions}
        self._sql = sql.replace("%%", "%%%%") % tuple(
            f"%(p{positions[one]})s" if one in positions else _literal(one) for one in params
        )
        self._converters = [
            (at, convert, column)
            for at, column in enumerate(columns.values())
            for convert in connection.ops.get_db_converters(column)
            + column.get_db_converters(connection)
        ]

    def run(self, values: list[str]) -> list[Any]:
        params = {name: values[at] for name, at in self._slots.items()}
        with connection.cursor() as cursor:
            cursor.execute(self._sql, params)
            rows: list[Any] = cursor.fetchall()
            if self._layout is None:
                return rows
            return [self._instance(self._layout, list(row), cursor.db) for row in rows]

    def _instance(self, layout: "_Layout", row: list[Any], database: Any) -> Model | None:
        for at, convert, column in self._converters:
            row[at] = convert(row[at], column, database)
        values = iter(row)
        instance = layout.instance(values)
        for name in self._annotations:
            setattr(instance, name, next(values))
        return instance


class _Layout:
    """A model's columns in a row, followed by those of the models that ``select_related`` adds."""

    def __init__(self, model: type[Model], related: dict[str, Any]) -> None:
        self._model = model
        self._names = [field.attname for field in model._meta.concrete_fields]
        self._related = {
            name: _Layout(cast(Any, model._meta.get_field(name).related_model), further)
            for name, further in related.items()
        }

    def columns(self, path: str = "") -> dict[str, Any]:
        meta = self._model._meta
        columns = {path + f.attname: f.get_col(meta.db_table) for f in meta.concrete_fields}
        for name, layout in self._related.items():
            columns |= layout.columns(f"{path}{name}__")
        return columns

    def instance(self, values: Iterator[Any]) -> Model | None:
        """None where an outer join found no row."""
        own = list(islice(values, len(self._names)))
        related = {name: layout.instance(values) for name, layout in self._related.items()}
        instance = self._model.from_db(DEFAULT_DB_ALIAS, self._names, own)
        for name, other in related.items():
            setattr(instance, name, other)
        return None if instance.pk is None else instance


def _selects_text(query: Query) -> bool:
    """Text needs no converting from either database, so its rows are returned as they come."""
    columns = [*query.select, *query.annotation_select.values()]
    is_text = (isinstance(column.output_field, CharField | TextField) for column in columns)
    return not query.default_cols and all(is_text)


def _is_constant(value: object) -> bool:
    # Once it is a parameter, the time of day cannot be told from any other text or number.
    return isinstance(value, Enum) or value in (True, False, "")


def _literal(constant: object) -> str:
    """Were it a parameter, a query that uses a partial index would be planned afresh each time."""
    value = constant.value if isinstance(constant, Enum) else constant
    return connection.schema_editor().quote_value(value).replace("%", "%%")


def _flattened(values: Iterable[Argument]) -> list[str]:
    return list(
        chain.from_iterable([value] if isinstance(value, str) else value for value in values)
    )
