"""Compiles a hot query once. Building its SQL costs several times more than running it.

No row is kept. Every call goes to the database, with that call's arguments and viewer.
"""

from collections.abc import Callable, Iterable, Sequence
from contextlib import nullcontext
from contextvars import ContextVar
from functools import lru_cache, wraps
from itertools import chain, count
from types import SimpleNamespace
from typing import Any, ParamSpec, TypeVar, cast

from django.db import DEFAULT_DB_ALIAS, connection
from django.db.models import QuerySet

from access.scope import ViewerValue, viewer_values, viewing_as

P = ParamSpec("P")
RowT = TypeVar("RowT")

#: The length of each argument that is a collection, and None for each that is a string.
Shape = tuple[int | None, ...]
_SHAPES_KEPT = 128
_fetched: ContextVar[list[Any]] = ContextVar("fetched")


def prepared(build: Callable[P, QuerySet[Any, RowT]]) -> Callable[P, list[RowT]]:
    """Turn a function that builds a queryset into one that returns its rows.

    ``build`` is called with placeholders, once for each size of its collections. So its
    arguments must be positional strings or collections of strings, used only as the values of
    ``exact`` and ``in`` lookups.
    """

    @lru_cache(_SHAPES_KEPT)
    def statement(shape: Shape, arity: int) -> _Statement:
        return _Statement(build, shape, arity)

    @wraps(build)
    def rows(*arguments: P.args, **unused: P.kwargs) -> list[RowT]:
        values = [*cast(Any, arguments), *viewer_values()]
        shape = tuple(None if isinstance(value, str) else len(value) for value in values)
        if 0 in shape[: len(arguments)]:
            # Django compiles nothing for an empty "in", but runs the rest of an "or" as it should.
            return list(build(*arguments, **unused))
        return statement(shape, len(arguments)).run(_flattened(values))

    return rows


def padded(values: Sequence[str]) -> list[str]:
    """Lengthened with repeats to a power of eight, for an argument whose size varies widely.

    Each size is a statement of its own, which PostgreSQL plans afresh on its first ten runs.
    """
    size = next(8**power for power in count() if 8**power >= len(values))
    return [*values, *list(values[-1:]) * (size - len(values))]


class _Statement:
    """One compiled query, which every thread shares.

    It is built with a marker in place of each value, and ``run`` swaps the real values in. Django
    then makes objects of the fetched rows, through a compiler that is patched to hand them over
    instead of compiling and querying again.
    """

    def __init__(self, build: Callable[..., QuerySet[Any, Any]], shape: Shape, arity: int) -> None:
        slots = [
            f"\0{at}" if size is None else tuple(f"\0{at}.{n}" for n in range(size))
            for at, size in enumerate(shape)
        ]
        stand_in = SimpleNamespace(**dict(zip(ViewerValue.ATTRIBUTES, slots[arity:], strict=False)))
        with viewing_as(cast(Any, stand_in)) if slots[arity:] else nullcontext():
            self._queryset = cast(Any, build(*slots[:arity]))
            compiler: Any = self._queryset.query.get_compiler(DEFAULT_DB_ALIAS)
            self._sql, self._params = compiler.as_sql()
        self._positions = {slot: at for at, slot in enumerate(_flattened(slots))}
        if not set(_flattened(slots[:arity])) <= set(self._params):
            raise TypeError(f"{build.__name__} changes or drops an argument")
        self._width = compiler.col_count
        converters = compiler.get_converters([c[0] for c in compiler.select[: self._width]])
        # The proxy gives each thread its own connection, and the context variable its own rows.
        compiler.connection = connection
        compiler.execute_sql = lambda *args, **kwargs: [_fetched.get()]
        compiler.get_converters = lambda columns: converters
        self._queryset.query.get_compiler = lambda *args, **kwargs: compiler

    def run(self, values: list[str]) -> list[Any]:
        at = self._positions
        with connection.cursor() as cursor:
            cursor.execute(self._sql, [values[at[p]] if p in at else p for p in self._params])
            rows = cursor.fetchall()
        if not rows:
            return []
        token = _fetched.set([row[: self._width] for row in rows])
        try:
            return list(self._queryset._iterable_class(self._queryset))
        finally:
            _fetched.reset(token)


def _flattened(values: Iterable[str | Iterable[str]]) -> list[str]:
    return list(
        chain.from_iterable([value] if isinstance(value, str) else value for value in values)
    )
