"""Finds the visible items that a mention matches, exactly or nearly."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.conf import settings
from django.db.models import Aggregate, QuerySet, TextField, Value

from access.models import Member
from access.prepared import prepared
from access.scope import ViewerValue
from access.viewer import Viewer
from items.mentions import Mention, Whose
from items.models import Alias, Item
from items.moments import UNDATED
from items.naming import Likeness, contradicts, fold, likeness, shortlist


@dataclass(frozen=True)
class Match:
    mention: Mention
    #: More than one is a tie.
    items: list[Item]


@dataclass(frozen=True)
class NearMatch:
    item: Item
    likeness: Likeness


def by_name(viewer: Viewer, mentions: list[Mention]) -> Match | None:
    items = _items_with_keys([mention.key for mention in mentions])
    return _first_match(viewer, mentions, [(item.key, item.name, item) for item in items])


def by_alias(viewer: Viewer, mentions: list[Mention]) -> Match | None:
    aliases = _aliases_with_keys([mention.key for mention in mentions])
    return _first_match(viewer, mentions, [(a.key, a.name, a.item) for a in aliases])


def equal_item(name: str, owner: Member | None) -> Item | None:
    """The owner's visible item of this name; of two, the one with the newer report."""
    owner_id = owner.pk if owner else None
    theirs = [item for item in _items_with_keys([fold(name)]) if item.owner_id == owner_id]
    return max(theirs, key=_recency, default=None)


def by_near_name(viewer: Viewer, mention: Mention) -> list[NearMatch]:
    """The items with a name or alias near this one, nearest first."""
    threshold = settings.FUZZY_MATCH_THRESHOLD
    keys = sorted(dict.fromkeys("\n".join(lines for (lines,) in _keys_in_lines()).splitlines()))
    likely = [keys[index] for index in shortlist(mention.name, keys, threshold=threshold)]
    if not likely:
        return []
    nearest: dict[str, Likeness] = {}
    for name, item_id, owner_id in _names_with_keys(likely):
        if _preference(viewer, mention, owner_id) is None or not mention.admits(name):
            continue
        if found := likeness(mention.name, name, threshold=threshold):
            nearest[item_id] = max(found, nearest.get(item_id, found), key=_strength)
    same_name = defaultdict(list)
    for item in _items_with_ids(nearest) if nearest else ():
        # A short alias must not bring "right hearing aid" near the left one.
        if nearest[item.pk].sounds_same or not contradicts(mention.name, item.name):
            same_name[item.key].append(item)
    items = [item for group in same_name.values() for item in _preferred(viewer, mention, group)]
    items.sort(key=lambda item: (-nearest[item.pk].score, item.key))
    return [NearMatch(item, nearest[item.pk]) for item in items]


@prepared
def _items_with_keys(keys: Collection[str]) -> QuerySet[Item]:
    return Item.objects.filter(key__in=keys)


@prepared
def _items_with_ids(ids: Collection[str]) -> QuerySet[Item]:
    return Item.objects.filter(pk__in=ids)


@prepared
def _aliases_with_keys(keys: Collection[str]) -> QuerySet[Alias]:
    return _aliases().select_related("item").filter(key__in=keys)


class _Lines(Aggregate):
    """A column's values in one text, a line each: far quicker to fetch than a row each."""

    function = "STRING_AGG"
    output_field = TextField()

    def __init__(self, column: str) -> None:
        super().__init__(column, Value("\n"))

    def as_sqlite(self, compiler: Any, connection: Any, **extra: Any) -> Any:
        return self.as_sql(compiler, connection, function="GROUP_CONCAT", **extra)


@prepared
def _keys_in_lines() -> QuerySet[Any, tuple[str]]:
    names, aliases = (
        rows.values("household").annotate(keys=_Lines("key")).values_list("keys")
        for rows in (Item.objects.all(), _aliases())
    )
    return names.union(aliases, all=True)


@prepared
def _names_with_keys(keys: Collection[str]) -> QuerySet[Item, tuple[str, str, str | None]]:
    names = Item.objects.filter(key__in=keys).values_list("name", "pk", "owner")
    aliases = _aliases().filter(key__in=keys).values_list("name", "item", "item__owner")
    return names.union(aliases, all=True)


def _aliases() -> QuerySet[Alias]:
    return Alias.objects.filter(household=ViewerValue("household_id"))


def _recency(item: Item) -> tuple[datetime, str]:
    return item.reported_at or UNDATED.at, item.pk


def _strength(found: Likeness) -> tuple[bool, float]:
    return found.shorter_form or found.sounds_same, found.score


def _first_match(
    viewer: Viewer, mentions: list[Mention], named: list[tuple[str, str, Item]]
) -> Match | None:
    for mention in mentions:
        items = [item for key, name, item in named if key == mention.key and mention.admits(name)]
        if preferred := _preferred(viewer, mention, items):
            return Match(mention, preferred)
    return None


def _preferred(viewer: Viewer, mention: Mention, items: Iterable[Item]) -> list[Item]:
    """Of items that go by one name, those that the mention most likely means."""
    tiers: dict[int, dict[tuple[str | None, str], Item]] = defaultdict(dict)
    # Oldest first, so that of one owner's two equal items the newer report stands.
    for item in sorted(items, key=_recency):
        tier = _preference(viewer, mention, item.owner_id)
        if tier is not None:
            tiers[tier][item.owner_id, item.key] = item
    if not tiers:
        return []
    names = viewer.roster.names
    return sorted(
        tiers[min(tiers)].values(), key=lambda i: (names.get(i.owner_id or "", ""), i.key)
    )


def _preference(viewer: Viewer, mention: Mention, owner_id: str | None) -> int | None:
    """Lower is likelier; None when the mention cannot mean this owner's item."""
    is_own = owner_id is not None and owner_id == viewer.speaker_id
    match mention.whose:
        case Whose.THEIRS:
            return 0 if any(owner.pk == owner_id for owner in mention.owners) else None
        case Whose.MINE if viewer.speaker is None and not viewer.unmatched_name:
            return 0
        case Whose.MINE:
            return 0 if is_own else 1 if owner_id is None else None
        case Whose.OURS:
            return 0 if owner_id is None else 1 if is_own else 2
        case Whose.UNSAID:
            return 0 if is_own else 1 if owner_id is None else 2
