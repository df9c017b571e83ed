"""What the importer can see of the household, loaded once. Hidden items are simply not here."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from items.models import Alias, Event, ImportedRow, Item
from items.replay import WHEREABOUTS, Kind
from items.state import Evidence

#: An owner's id, or None for the household, and a folded name.
Name = tuple[str | None, str]
#: A scheme, and a hash of a row's reference in it.
Identity = tuple[str, str]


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
