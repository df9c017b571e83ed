"""Decides which visible item each row is about: by id, by an earlier import, or by exact name."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import count, islice

from django.db.models import Q

from access.models import Member
from access.text import MAX_TEXT_LENGTH
from access.viewer import Viewer
from items.language import language_for
from items.language.names import parse
from items.language.paths import place_key
from items.models import Alias, Event, ImportedRow, Item
from items.models.imported import CUSTODY_SCHEME, fingerprint
from items.replay import WHEREABOUTS, Kind
from items.rights import reader_of
from items.state import Evidence, Holder
from items.transfer.importer.rows import Row

#: An owner's id, or None for the household, and a folded name.
Name = tuple[str | None, str]
#: A scheme, and a hash of a row's reference in it.
Identity = tuple[str, str]
_BY_NAME = "name"
#: How many namesakes in a row can have been forgotten, and those after them still be found.
_LONGEST_GAP = 5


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
    has_reported_count: bool = False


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
        reports = Event.objects.filter(retraction=None).exclude(evidence=Evidence.IMPORTED)
        placings = reports.filter(kind__in=[*WHEREABOUTS, Kind.HOME_SET])
        for pk, kind in placings.values_list("item_id", "kind").distinct():
            if item := self.by_id.get(pk):
                item.has_reported_home |= kind == Kind.HOME_SET
                item.has_reported_whereabouts |= kind != Kind.HOME_SET
        for pk in reports.filter(~Q(quantity=None)).values_list("item_id", flat=True).distinct():
            if item := self.by_id.get(pk):
                item.has_reported_count = True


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
    #: The names of a few of the items that it could equally be.
    rivals: tuple[str, ...] = ()

    @property
    def is_new(self) -> bool:
        return self.match is None and not self.row.retired

    @property
    def owner_id(self) -> str | None:
        return self.owner.pk if self.owner else None


def pair(viewer: Viewer, rows: list[Row], known: Known, *, keeps_names: bool) -> list[Pairing]:
    """The surest kind of match is tried first, for all rows, and each item is claimed once."""
    pairings = [_unmatched(viewer, row) for row in rows]
    namesakes = defaultdict(list)
    for pairing in pairings:
        if not pairing.row.reference:
            namesakes[pairing.owner_id, pairing.key].append(pairing)
    for name, group in namesakes.items():
        _identify(viewer, name, group, known)
    claimed: set[str] = set()
    in_use = {row.reference for row in rows if row.reference and not row.retired}
    for find in (_by_id, _by_identity, _by_name, _by_alias, _by_loose_owner):
        for pairing in pairings:
            # That another program is rid of a drill says nothing of a drill from elsewhere.
            row = pairing.row
            may_match = not row.retired or (find is _by_identity and row.reference not in in_use)
            if pairing.match is None and may_match:
                _claim(pairing, find(viewer, pairing, known), claimed)
    if not keeps_names:
        _tell_apart([pairing for pairing in pairings if pairing.is_new], known)
    return pairings


def _claim(pairing: Pairing, candidates: Iterator[KnownItem], claimed: set[str]) -> None:
    for item in candidates:
        if item.id not in claimed or pairing.identity in item.digests:
            pairing.match, pairing.was_merged = item, item.id in claimed
            claimed.add(item.id)
            return


def _unmatched(viewer: Viewer, row: Row) -> Pairing:
    # Hiding a household item makes it the personal item of whoever hid it.
    owner = row.owner or (viewer.member if row.is_hidden else None)
    scheme, value = row.reference or (_BY_NAME, "")
    return Pairing(row, (scheme, value and fingerprint(value)), owner, row.name, row.key)


def _identify(viewer: Viewer, name: Name, rows: list[Pairing], known: Known) -> None:
    """Give rows that have only a name the identity of the earlier row that said the same."""
    earlier, unused = _identities(name, len(rows), known)
    digests = {item.digests[identity]: identity for identity, item in earlier.items()}
    waiting = []
    for pairing in rows:
        if identity := digests.pop(pairing.row.digest, None):
            pairing.identity = identity
            del earlier[identity]
        else:
            waiting.append(pairing)
    if waiting and earlier and len(waiting) + len(earlier) > 2:
        waiting = _identify_by_likeness(viewer, waiting, earlier)
    for pairing in waiting:
        if len(waiting) == len(earlier) == 1:
            (pairing.identity,) = earlier
        else:
            pairing.identity = unused.pop(0)
            pairing.rivals = tuple(item.name for item in islice(earlier.values(), 5))


def _identities(
    name: Name, wanted: int, known: Known
) -> tuple[dict[Identity, KnownItem], list[Identity]]:
    """Those that earlier rows of this name have, and enough that none has."""
    earlier, unused, gap = {}, list[Identity](), 0
    for number in count(1):
        identity = (_BY_NAME, fingerprint(f"{name} {number}"))
        if item := known.by_identity.get(identity):
            earlier[identity], gap = item, 0
        else:
            unused.append(identity)
            gap += 1
        if len(unused) >= wanted and (gap > _LONGEST_GAP or not known.by_identity):
            break
    return earlier, unused


def _identify_by_likeness(
    viewer: Viewer, rows: list[Pairing], earlier: dict[Identity, KnownItem]
) -> list[Pairing]:
    """Pair each row with the only item that has its place, say. Returns the rows left over."""
    items = Item.objects.in_bulk([item.id for item in earlier.values()])
    marks = {identity: _marks_of(viewer, items[one.id]) for identity, one in earlier.items()}
    for kind, mark_of in enumerate(_MARKS):
        items_with, rows_with = defaultdict(list), defaultdict(list)
        for identity in earlier:
            items_with[marks[identity][kind]].append(identity)
        for pairing in rows:
            rows_with[mark_of(pairing.row)].append(pairing)
        for mark, alike in rows_with.items():
            if mark and len(alike) == len(items_with[mark]) == 1:
                (alike[0].identity,) = items_with[mark]
                del earlier[alike[0].identity]
        rows = [pairing for pairing in rows if not pairing.identity[1]]
    return rows


# Notes first, since "the red one" stays true when two torches change places.
_MARKS: tuple[Callable[[Row], str | Holder | None], ...] = (
    lambda row: row.notes,
    lambda row: row.home and place_key(row.home),
    lambda row: row.location and place_key(row.location),
    lambda row: row.holder,
)


def _marks_of(viewer: Viewer, item: Item) -> tuple[str | Holder | None, ...]:
    state, reader = item.state, reader_of(viewer, item)
    places = (one.seen_by(reader) for one in (state.home, state.place))
    keys = (place_key(place.text) if place else "" for place in places)
    return item.notes_for(viewer), *keys, state.loan.holder if state.loan else None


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
    pairing.key = parse(pairing.name, language_for(pairing.row.language)).key
