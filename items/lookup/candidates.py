"""Fetches the visible items that go by a key, or whose names are worth comparing with one."""

from collections.abc import Collection, Iterable, Sequence
from itertools import chain
from typing import Any, NamedTuple

from django.db.models import F, Func, QuerySet, Subquery, TextField, Value
from django.db.models.expressions import RawSQL
from django.db.models.lookups import IsNull

from access.db.prepared import padded, prepared
from access.models import Household
from access.scope import ViewerValue
from items.models import Alias, Item
from items.naming import near_heads, shortlist

# Each "box of ..." has heads of its own, and a query takes only so many parameters.
_HEADS_PER_QUERY = 512


class Named(NamedTuple):
    """An item, under its name or one of its aliases."""

    key: str
    name: str
    item: Item
    is_alias: bool


def going_by(keys: Sequence[str]) -> list[Named]:
    return [
        Named(item.alias_key or item.key, item.alias_name or item.name, item, bool(item.alias_key))
        for item in (_items_and_aliased(padded(keys)) if keys else ())
    ]


def possibly_near(said: str) -> list[Named]:
    """Narrows by head noun, then by key, so that few rows are read however many there are."""
    heads = near_heads(said, _lines(_saved_heads()))
    batches = (heads[at : at + _HEADS_PER_QUERY] for at in range(0, len(heads), _HEADS_PER_QUERY))
    rows = [row for batch in batches for row in _keys_under(batch)]
    return going_by(shortlist(said, _lines(rows)))


class _Lines(Func):
    """A column's values in one text, a line each: far quicker to fetch than a row each."""

    function = "STRING_AGG"
    template = "(SELECT %(function)s(line, '\n') FROM %(expressions)s)"
    arg_joiner = " AS lines WHERE "
    output_field = TextField()

    def __init__(self, rows: QuerySet[Any], column: str, where: Any = True) -> None:
        super().__init__(Subquery(rows.values(line=F(column))), where)

    def as_sqlite(self, compiler: Any, connection: Any, **extra: Any) -> Any:
        extra["function"] = "GROUP_CONCAT"
        return self.as_sql(compiler, connection, **extra)


def _lines(rows: Iterable[tuple[str | None, ...]]) -> list[str]:
    text = "\n".join(filter(None, chain.from_iterable(rows)))
    return list(dict.fromkeys(text.splitlines()))


def _saved_heads() -> QuerySet[Household, Any]:
    return Household.objects.values_list(_visible_heads(Item), _visible_heads(Alias))


def _visible_heads(model: type[Item | Alias]) -> _Lines:
    # The index alone gives the heads, and then one row is read for each. A head that only hidden
    # things have is dropped here, or asking for one would take more work than for an absent one.
    under_it = _of_household(model.objects.filter(heads=RawSQL("lines.line", ())))
    is_visible = IsNull(Subquery(under_it.values("heads")[:1]), False)
    return _Lines(_of_household(model.unscoped.distinct()), "heads", is_visible)


def _keys_under(heads: Collection[str]) -> QuerySet[Household, Any]:
    names, aliases = (_of_household(m.objects.filter(heads__in=heads)) for m in (Item, Alias))
    return Household.objects.values_list(_Lines(names, "key"), _Lines(aliases, "key"))


@prepared
def _items_and_aliased(keys: Collection[str]) -> QuerySet[Any]:
    named = Item.objects.filter(key__in=keys).annotate(alias_key=Value(""), alias_name=Value(""))
    aliases = _of_household(Alias.objects.filter(key__in=keys))
    aliased = Item.unscoped.filter(aliases__in=aliases).annotate(
        alias_key=F("aliases__key"), alias_name=F("aliases__name")
    )
    return named.union(aliased, all=True)


def _of_household(rows: QuerySet[Any]) -> QuerySet[Any]:
    return rows.filter(household=ViewerValue("household_id"))
