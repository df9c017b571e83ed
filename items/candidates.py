"""Fetches the visible items that go by a key, or whose names are worth comparing with one."""

from collections.abc import Collection
from typing import Any, NamedTuple

from django.db.models import F, QuerySet, Subquery, TextField

from access.models import Household
from access.prepared import prepared
from access.scope import ViewerValue
from items.models import Alias, Item
from items.naming import near_heads, shortlist


class Named(NamedTuple):
    """An item, under its name or one of its aliases."""

    key: str
    name: str
    item: Item


def with_names(keys: Collection[str]) -> list[Named]:
    return [Named(item.key, item.name, item) for item in _items(keys)] if keys else []


def with_aliases(keys: Collection[str]) -> list[Named]:
    return [Named(alias.key, alias.name, alias.item) for alias in _aliases(keys)] if keys else []


def possibly_near(said: str) -> list[Named]:
    """Narrows by head noun, then by key, so that few rows are read however many there are."""
    name_heads, alias_heads = _columns(_saved_heads())
    heads = near_heads(said, name_heads + alias_heads)
    if not heads:
        return []
    name_keys, alias_keys = _columns(_keys_under(heads))
    return with_names(shortlist(said, name_keys)) + with_aliases(shortlist(said, alias_keys))


class _Lines(Subquery):
    """A column's values in one text, a line each: far quicker to fetch than a row each."""

    template = "(SELECT %(function)s(line, '\n') FROM (%(subquery)s) AS lines)"
    output_field = TextField()

    def __init__(self, rows: QuerySet[Any], column: str) -> None:
        super().__init__(rows.values(line=F(column)), function="STRING_AGG")

    def as_sqlite(self, compiler: Any, connection: Any, **extra: Any) -> Any:
        extra["function"] = "GROUP_CONCAT"
        return self.as_sql(compiler, connection, **extra)


def _columns(rows: list[tuple[str | None, ...]]) -> list[list[str]]:
    return [lines.split("\n") if lines else [] for lines in rows[0]]


@prepared
def _saved_heads() -> QuerySet[Household, Any]:
    # Hidden items' too, to read the index alone: a head leads only to a query that is scoped.
    names, aliases = (_of_household(model.unscoped.distinct()) for model in (Item, Alias))
    return Household.objects.values_list(_Lines(names, "heads"), _Lines(aliases, "heads"))


@prepared
def _keys_under(heads: Collection[str]) -> QuerySet[Household, Any]:
    names, aliases = (_of_household(m.objects.filter(heads__in=heads)) for m in (Item, Alias))
    return Household.objects.values_list(_Lines(names, "key"), _Lines(aliases, "key"))


@prepared
def _items(keys: Collection[str]) -> QuerySet[Item]:
    return Item.objects.filter(key__in=keys)


@prepared
def _aliases(keys: Collection[str]) -> QuerySet[Alias]:
    return _of_household(Alias.objects.select_related("item").filter(key__in=keys))


def _of_household(rows: QuerySet[Any]) -> QuerySet[Any]:
    return rows.filter(household=ViewerValue("household_id"))
