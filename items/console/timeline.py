"""One history, newest first, merged from every table that records something happening."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any

from django.db.models import QuerySet

from access.viewer import Viewer
from items.models import Item


@dataclass(frozen=True)
class Line:
    sentence: str
    #: When, and by which device.
    detail: str
    is_undone: bool = False


@dataclass(frozen=True)
class Selection:
    """Which part of the history is wanted. What is left empty selects everything."""

    person_id: str = ""
    items: QuerySet[Item] | list[Item] | None = None
    kind: str = ""
    start: datetime | None = None
    end: datetime | None = None
    #: Only what was recorded after this, less what the viewer did in the console.
    news_since: datetime | None = None


class Record(ABC):
    """A table that the history draws on. A higher app appends its own to ``RECORDS``."""

    #: The values of ``Selection.kind`` that it answers to, and their labels.
    kinds: dict[str, str]
    #: The field that says when a row happened, and one that orders a moment's rows.
    time_field: str
    tie_field: str

    @abstractmethod
    def rows(self, viewer: Viewer, selection: Selection) -> QuerySet[Any]:
        """The rows for the selection's person, items, kind and news, ready for ``line``."""

    @abstractmethod
    def line(self, viewer: Viewer, row: Any, *, links_item: bool) -> Line: ...


RECORDS: list[Record] = []


class Timeline:
    """Can be counted and sliced, which is all that a paginator asks."""

    def __init__(self, viewer: Viewer, selection: Selection, *, links_items: bool = True) -> None:
        self.viewer, self.selection, self.links_items = viewer, selection, links_items

    @cached_property
    def _sources(self) -> list[tuple[Record, QuerySet[Any]]]:
        kind = self.selection.kind
        return [(one, self._rows_of(one)) for one in RECORDS if not kind or kind in one.kinds]

    def _rows_of(self, record: Record) -> QuerySet[Any]:
        rows = record.rows(self.viewer, self.selection)
        for bound, comparison in ((self.selection.start, "gte"), (self.selection.end, "lt")):
            if bound:
                rows = rows.filter(**{f"{record.time_field}__{comparison}": bound})
        return rows.order_by(f"-{record.time_field}", f"-{record.tie_field}", "-pk")

    def count(self) -> int:
        return sum(rows.count() for _, rows in self._sources)

    def __getitem__(self, window: slice) -> list[Line]:
        # Only the keys of earlier pages are read; the sort is stable, so ties keep their order.
        keys = [
            (at, source, pk)
            for source, (record, rows) in enumerate(self._sources)
            for at, pk in rows.values_list(record.time_field, "pk")[: window.stop]
        ]
        shown = sorted(keys, key=lambda key: key[0], reverse=True)[window]
        lines = {
            (source, row.pk): record.line(self.viewer, row, links_item=self.links_items)
            for source, (record, rows) in enumerate(self._sources)
            for row in rows.filter(pk__in=[pk for _, its, pk in shown if its == source])
        }
        # A row may have been forgotten between the two reads.
        return [lines[source, pk] for _, source, pk in shown if (source, pk) in lines]
