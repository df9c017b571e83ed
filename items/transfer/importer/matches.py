"""Decides which visible item each row is about: by id, by an earlier import, or by exact name."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import count

from access.models import Member
from access.text import MAX_TEXT_LENGTH
from access.viewer import Viewer
from items.models import Alias, Event, ImportedRow, Item
from items.models.imported import CUSTODY_SCHEME, fingerprint
from items.naming import fold
from items.replay import WHEREABOUTS, Kind
from items.state import Evidence
from items.transfer.importer.rows import Row

#: An owner's id, or None for the household, and a folded name.
Name = tuple[str | None, str]
#: A scheme, and a hash of a row's reference in it.
Identity = tuple[str, str]
_BY_NAME = "name"


@dataclass(slots=True)
class KnownItem:
    id: str
    name: str
    key: str
    owner_id: str | None
    is_hidden: bool
    alias_keys: set[str] = field(default_factory=set)
    #: What each row that it came from said.
    digests: dict[Identity, str] = field(default_factory=dict)
    has_reported_whereabouts: bool = False
    has_reported_home: bool = False


class Known:
    def __init__(self) -> None:
        self.by_id: dict[str, KnownItem] = {}
        self.by_identity: dict[Identity, KnownItem] = {}
        self.by_name: dict[Name, list[KnownItem]] = defaultdict(list)
        self.by_alias: dict[Name, list[KnownItem]] = defaultdict(list)
        self._load_items()
        self._load_imported_rows()
        self._load_reports()

    def names(self) -> Iterable[Name]:
        return (*self.by_name, *self.by_alias)

    def _load_items(self) -> None:
        # Of two equal items, voice answers from the one with the newer report.
        items = Item.objects.order_by("-changed_at", "pk")
        for pk, name, key, owner_id, visibility in items.values_list(
            "pk", "name", "key", "owner_id", "visibility"
        ):
            item = self.by_id[pk] = KnownItem(pk, name, key, owner_id, visibility != "shared")
            self.by_name[owner_id, key].append(item)
        for pk, key in Alias.objects.order_by("pk").values_list("item_id", "key"):
            if found := self.by_id.get(pk):
                found.alias_keys.add(key)
                self.by_alias[found.owner_id, key].append(found)

    def _load_imported_rows(self) -> None:
        rows = ImportedRow.objects.order_by("pk")
        for pk, scheme, identity, digest in rows.values_list(
            "item_id", "scheme", "identity", "digest"
        ):
            if item := self.by_id.get(pk):
                item.digests[scheme, identity] = digest
                self.by_identity[scheme, identity] = item

    def _load_reports(self) -> None:
        reports = Event.objects.filter(kind__in=[*WHEREABOUTS, Kind.HOME_SET], retraction=None)
        reports = reports.exclude(evidence=Evidence.IMPORTED)
        for pk, kind in reports.values_list("item_id", "kind").distinct():
            if item := self.by_id.get(pk):
                item.has_reported_home |= kind == Kind.HOME_SET
                item.has_reported_whereabouts |= kind != Kind.HOME_SET


@dataclass(slots=True)
class Pairing:
    row: Row
    identity: Identity
    #: The owner and name that the item has, if it is new.
    owner: Member | None
    name: str
    key: str
    match: KnownItem | None = None
    #: Its item has been merged with another row's, and that row speaks for both.
    was_merged: bool = False

    @property
    def owner_id(self) -> str | None:
        return self.owner.pk if self.owner else None


def pair(viewer: Viewer, rows: list[Row], known: Known, *, keeps_names: bool) -> list[Pairing]:
    """The surest kind of match is tried first, for all rows, and each item is claimed once."""
    pairings = list(_unmatched(viewer, rows))
    claimed: set[str] = set()
    for find in (_by_id, _by_identity, _by_name, _by_alias, _by_loose_owner):
        for pairing in pairings:
            if pairing.match is None:
                _claim(pairing, find(viewer, pairing, known), claimed)
    if not keeps_names:
        _tell_apart([pairing for pairing in pairings if pairing.match is None], known)
    return pairings


def _claim(pairing: Pairing, candidates: Iterator[KnownItem], claimed: set[str]) -> None:
    for item in candidates:
        if item.id not in claimed or pairing.identity in item.digests:
            pairing.match, pairing.was_merged = item, item.id in claimed
            claimed.add(item.id)
            return


def _unmatched(viewer: Viewer, rows: list[Row]) -> Iterator[Pairing]:
    seen: Counter[Name] = Counter()
    for row in rows:
        # Hiding a household item makes it the personal item of whoever hid it.
        owner = row.owner or (viewer.member if row.is_hidden else None)
        name = (owner.pk if owner else None, row.key)
        seen[name] += 1
        scheme, value = row.reference or (_BY_NAME, f"{name} {seen[name]}")
        yield Pairing(row, (scheme, fingerprint(value)), owner, row.name, row.key)


def _by_id(viewer: Viewer, pairing: Pairing, known: Known) -> Iterator[KnownItem]:
    scheme, value = pairing.row.reference or ("", "")
    if scheme == CUSTODY_SCHEME and value in known.by_id:
        yield known.by_id[value]


def _by_identity(viewer: Viewer, pairing: Pairing, known: Known) -> Iterator[KnownItem]:
    if item := known.by_identity.get(pairing.identity):
        # Once an item has been renamed, its old name may be another's.
        is_unchanged = item.digests[pairing.identity] == pairing.row.digest
        namesakes = known.by_name.get((pairing.owner_id, pairing.key), [])
        is_renamed = not item.name.startswith(pairing.name) and item not in namesakes[:1]
        if pairing.row.reference or is_unchanged or not (is_renamed and namesakes):
            yield item


def _by_name(viewer: Viewer, pairing: Pairing, known: Known) -> Iterator[KnownItem]:
    return _fitting(pairing, known.by_name.get((pairing.owner_id, pairing.key), []))


def _by_alias(viewer: Viewer, pairing: Pairing, known: Known) -> Iterator[KnownItem]:
    return _fitting(pairing, known.by_alias.get((pairing.owner_id, pairing.key), []))


def _by_loose_owner(viewer: Viewer, pairing: Pairing, known: Known) -> Iterator[KnownItem]:
    """A row that names no owner can mean the importer's own thing, or the household's."""
    if not pairing.row.states_owner:
        name = (None if pairing.owner else viewer.member_id, pairing.key)
        yield from _fitting(pairing, known.by_name.get(name, []) + known.by_alias.get(name, []))


def _fitting(pairing: Pairing, items: list[KnownItem]) -> Iterator[KnownItem]:
    """An item that came with another asset tag is another thing, whatever its name."""
    scheme = pairing.identity[0]
    for item in items:
        if scheme == _BY_NAME or all(scheme != other for other, _ in item.digests):
            yield item


def _tell_apart(new: list[Pairing], known: Known) -> None:
    """Give each new item a name of its own, or voice could reach only one of the namesakes."""
    existing = set(known.names())
    wanted = Counter((pairing.owner_id, pairing.key) for pairing in new)
    taken = existing | set(wanted)
    numbers: dict[Name, Iterator[int]] = {}
    for pairing in new:
        name, tag = (pairing.owner_id, pairing.key), pairing.row.asset_tag
        is_first = name not in existing and name not in numbers
        suffixes = numbers.setdefault(name, count(2))
        if is_first and (wanted[name] == 1 or not tag):
            continue
        _suffix(pairing, tag or str(next(suffixes)))
        while (pairing.owner_id, pairing.key) in taken:
            _suffix(pairing, str(next(suffixes)))
        taken.add((pairing.owner_id, pairing.key))


def _suffix(pairing: Pairing, text: str) -> None:
    ending = f" ({text})"
    pairing.name = pairing.row.name[: MAX_TEXT_LENGTH - len(ending)].rstrip() + ending
    pairing.key = fold(pairing.name)
