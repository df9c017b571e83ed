"""Confines every query to what the current viewer may see.

A scoped model's default manager filters by the viewer in a context variable. The viewer is read
when the SQL is compiled, so querysets that Django builds at import time (forms, admin filters) are
confined too. With no viewer, the query raises. So does a join to the many rows of a model that
hides some. The opt-out is the ``unscoped`` manager.
"""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import Any, ClassVar, Protocol, Self, TypeVar

from django.core.exceptions import FieldError
from django.db import models
from django.db.models.sql import Query


class Scope(Protocol):
    """What a query needs of ``access.viewer.Viewer``, which is itself built from scoped models."""

    @property
    def household_id(self) -> str: ...
    @property
    def member_id(self) -> str | None: ...
    @property
    def carer_id(self) -> str | None: ...
    @property
    def listener_id(self) -> str | None: ...
    @property
    def link_id(self) -> str | None: ...
    @property
    def confiding_ids(self) -> frozenset[str]: ...


ViewerT = TypeVar("ViewerT", bound=Scope)
_viewer: ContextVar[Scope | None] = ContextVar("viewer", default=None)


class NoViewer(RuntimeError):
    """A scoped query ran outside ``viewing_as``."""


@contextmanager
def viewing_as(viewer: ViewerT) -> Iterator[ViewerT]:
    token = _viewer.set(viewer)
    try:
        yield viewer
    finally:
        _viewer.reset(token)


def scope_if_any() -> Scope | None:
    return _viewer.get()


def current_scope() -> Scope:
    viewer = _viewer.get()
    if viewer is None:
        raise NoViewer("Run this query inside viewing_as(), or use the unscoped manager.")
    return viewer


class ViewerValue(models.Expression):
    """An attribute of the current viewer, as a query parameter; a set suits ``__in``."""

    ATTRIBUTES = (
        "household_id",
        "member_id",
        "carer_id",
        "listener_id",
        "link_id",
        "confiding_ids",
    )
    output_field = models.CharField()

    def __init__(self, attribute: str) -> None:
        super().__init__()
        self.attribute = attribute

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        value = _parameter(current_scope(), self.attribute)
        if isinstance(value, str):
            return "%s", [value]
        return f"({', '.join(['%s'] * len(value))})", list(value)


def viewer_values() -> list[str | Collection[str]]:
    """The current viewer's ``ViewerValue.ATTRIBUTES``; nothing, if there is no viewer."""
    viewer = _viewer.get()
    return [_parameter(viewer, name) for name in ViewerValue.ATTRIBUTES] if viewer else []


def _parameter(viewer: Scope, attribute: str) -> str | Collection[str]:
    value = getattr(viewer, attribute)
    # The empty string is nobody's id, and unlike NULL it stays false under NOT.
    return value or ([""] if isinstance(value, frozenset) else "")


ScopedT = TypeVar("ScopedT", bound="ScopedModel")


class UnscopedJoin(FieldError):
    """A join ignores managers, so this one would reach rows that the viewer may not see."""


class _ScopedQuery(Query):
    def names_to_path(self, names: Any, *args: Any, **kwargs: Any) -> Any:
        found = super().names_to_path(names, *args, **kwargs)
        for step in found[0]:
            model = step.to_opts.model
            if step.m2m and issubclass(model, ScopedModel) and model.hides_rows():
                raise UnscopedJoin(f"Use a subquery on {model.__name__}.objects, not a join.")
        return found


class ScopedManager(models.Manager[ScopedT]):
    def get_queryset(self) -> models.QuerySet[ScopedT]:
        return models.QuerySet(self.model, _visible_rows(self.model).chain(), self._db)


@cache
def _visible_rows(model: type["ScopedModel"]) -> Query:
    """The same for every viewer, who is read only when it is compiled."""
    return models.QuerySet(model, _ScopedQuery(model)).filter(model.visible()).query


class ScopedModel(models.Model):
    objects: ClassVar[ScopedManager[Self]] = ScopedManager()
    unscoped: ClassVar[models.Manager[Self]] = models.Manager()

    class Meta:
        abstract = True

    @classmethod
    def visible(cls) -> models.Q:
        """The rows that the current viewer may see: by default, their household's."""
        return models.Q(household=ViewerValue("household_id"))

    @classmethod
    def hides_rows(cls) -> bool:
        """Whether it has a rule of its own, so that being in the household is not enough."""
        return any("visible" in vars(base) for base in cls.__mro__ if base is not ScopedModel)
