"""Fetches the visible items that go by a key, or whose names are worth ranking against one."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any, NamedTuple

from django.db.models import F, Func, Q, QuerySet, Subquery, TextField, Value
from django.db.models.expressions import RawSQL
from django.db.models.functions import Length
from django.db.models.lookups import IsNull

from access.db.prepared import padded, prepared
from access.models import Household
from access.scope import ViewerValue
from items.language.ranking import Ranking, Saved
from items.models import Alias, Item
from items.selectors.indexed import has_any_text, has_text, visible_where

# Each "box of ..." has heads of its own, and a query takes only so many parameters.
_HEADS_PER_QUERY = 512
# A misheard name may have any head, but it mostly starts as the real one does. So this many names
# are read on each side of it in the alphabet, which in most households is every name.
_NEIGHBOURS = 128
_MOST_WITH_A_WORD = 64
_WORDS_SOUGHT = 3


class Named(NamedTuple):
    """An item, under its name or one of its aliases."""

    key: str
    name: str
    item: Item
    is_alias: bool
    language: str


class Candidates(NamedTuple):
    names: list[Saved]
    #: The keys of items whose notes may hold the words that were said.
    noted: list[str]


def going_by(keys: Sequence[str]) -> list[Named]:
    return _as_named(_items_and_aliased(padded(keys)) if keys else ())


def written_as(keys: Sequence[str]) -> list[Named]:
    """The names that were not English, and whose untranslated words have one of these keys."""
    return _as_named(_items_and_aliased_as_written(padded(keys)))


def _as_named(items: Iterable[Any]) -> list[Named]:
    return [
        Named(item.alias_key, item.alias_name, item, True, item.alias_language)
        if item.alias_key
        else Named(item.key, item.name, item, False, item.language)
        for item in items
    ]


def worth_ranking(ranking: Ranking, *, with_notes: bool) -> Candidates:
    """Narrows by head noun, so that few rows are read however many there are."""
    roots = ranking.roots[:_WORDS_SOUGHT] or [ranking.key]
    rows = _names_before(ranking.key) + _names_from(ranking.key)
    if len(rows) < _NEIGHBOURS:
        # Those are all the items' names, as in most households.
        rows += _aliases()
        ranking.heads_to_read(list({heads: None for _key, heads, *_name in rows}))
    else:
        heads = ranking.heads_to_read(_split(*_all_heads()[0]))
        for at in range(0, len(heads), _HEADS_PER_QUERY):
            rows += _names_under(padded(heads[at : at + _HEADS_PER_QUERY]))
        if ranking.description:
            rows += _names_with_any(roots)
    written = ranking.written_roots[:_WORDS_SOUGHT] or roots
    noted = [key for (key,) in _keys_noted_with(written)] if with_notes else []
    return Candidates(list(map(Saved._make, sorted(set(rows)))), noted)


class _Lines(Func):
    """A column's values in one text, a line each: far quicker to fetch than a row each."""

    function = "STRING_AGG"
    template = "(SELECT %(function)s(line, '\n') FROM %(expressions)s)"
    arg_joiner = " AS lines WHERE "
    output_field = TextField()

    def __init__(self, rows: QuerySet[Any], line: F, where: Any) -> None:
        super().__init__(Subquery(rows.values(line=line)), where)

    def as_sqlite(self, compiler: Any, connection: Any, **extra: Any) -> Any:
        extra["function"] = "GROUP_CONCAT"
        return self.as_sql(compiler, connection, **extra)


def _saved(rows: QuerySet[Any]) -> QuerySet[Any]:
    return rows.values_list(*Saved._fields)


def _split(*texts: str | None) -> list[str]:
    return list(dict.fromkeys(line for text in texts if text for line in text.split("\n")))


@prepared
def _names_before(key: str) -> QuerySet[Any]:
    return _saved(Item.objects.filter(key__lt=key).order_by("-key"))[:_NEIGHBOURS]


@prepared
def _names_from(key: str) -> QuerySet[Any]:
    return _saved(Item.objects.filter(key__gte=key).order_by("key"))[:_NEIGHBOURS]


@prepared
def _aliases() -> QuerySet[Any]:
    return _saved(_of_household(Alias.objects.all()))


@prepared
def _keys_noted_with(words: Collection[str]) -> QuerySet[Any]:
    entries = _of_household(Item.unscoped.filter(note_words__gt="")).filter(
        *(has_text("note_words", word) for word in words)
    )
    noted = visible_where(Item, Item.with_readable_notes(), pk__in=entries.values("pk"))
    return noted.order_by("key").values_list("key")[:_MOST_WITH_A_WORD]


@prepared
def _all_heads() -> QuerySet[Household, Any]:
    return Household.objects.values_list(_visible_heads(Item), _visible_heads(Alias))


def _visible_heads(model: type[Item | Alias]) -> _Lines:
    # The index alone gives the heads, and then one row is read for each. A head that only hidden
    # things have is dropped here, or asking for one would take more work than for an absent one.
    under_it = _of_household(model.objects.filter(heads=RawSQL("lines.line", ())))
    is_visible = IsNull(Subquery(under_it.values("heads")[:1]), False)
    return _Lines(_of_household(model.unscoped.distinct()), F("heads"), is_visible)


@prepared
def _names_under(heads: Collection[str]) -> QuerySet[Any]:
    items, aliases = (
        _saved(_of_household(model.objects.filter(heads__in=heads))) for model in (Item, Alias)
    )
    return items.union(aliases, all=True)


@prepared
def _names_with_any(words: Collection[str]) -> QuerySet[Any]:
    has_one = has_any_text("name_words", words)
    entries = _of_household(Item.unscoped.filter(has_one)).values("pk")
    items = visible_where(Item, pk__in=entries).order_by(Length("key"), "key")
    return _saved(items)[:_MOST_WITH_A_WORD]


@prepared
def _items_and_aliased(keys: Collection[str]) -> QuerySet[Any]:
    return _named_where(Q(key__in=keys))


@prepared
def _items_and_aliased_as_written(keys: Collection[str]) -> QuerySet[Any]:
    return _named_where(~Q(written_key="") & Q(written_key__in=keys))


def _named_where(fits: Q) -> QuerySet[Any]:
    """The items whose own names fit, and those whose aliases do."""
    columns = ("key", "name", "language")
    named = Item.objects.filter(fits).annotate(**{f"alias_{c}": Value("") for c in columns})
    aliases = _of_household(Alias.objects.filter(fits))
    aliased = Item.unscoped.filter(aliases__in=aliases).annotate(
        **{f"alias_{c}": F(f"aliases__{c}") for c in columns}
    )
    return named.union(aliased, all=True)


def _of_household(rows: QuerySet[Any]) -> QuerySet[Any]:
    return rows.filter(household=ViewerValue("household_id"))
