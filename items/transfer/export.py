"""Everything that a viewer may see, as CSV or JSON that imports back."""

import csv
import io
import json
from collections import Counter, defaultdict
from collections.abc import Callable
from typing import Any, TypeVar

from django.db.models import QuerySet

from access.models import Member
from access.scope import viewing_as
from access.text import fold_person
from access.viewer import Viewer, viewer_for_member
from items.models import Alias, Item, ListedPlace, Permission
from items.moments import Moment, Precision
from items.places import spoken_place
from items.rights import reader_of
from items.state import Evidence, Loan, Place, Report
from items.transfer.formats.cells import as_cell
from items.transfer.importer.entries import THE_NOTES

RowT = TypeVar("RowT", Alias, ListedPlace, Permission)

COLUMNS = (
    "name",
    "owner",
    "location",
    "home",
    "state",
    "seen_at",
    "reported_by",
    "holder",
    "lent_at",
    "due",
    "place_before_loan",
    "aliases",
    "visibility",
    "shared_with",
    "category",
    "notes",
    "places_to_check",
    "not_shared",
    "custody_id",
    "quantity",
    "lender",
    "gone_at",
)


def _nicknames(viewer: Viewer) -> list[dict[str, str | None]] | None:
    names = viewer.roster.names
    return [
        {"member": person.name, "nickname": name, "said_by": names.get(speaker_id or "")}
        for person in viewer.roster.people
        for name, speaker_id in person.nicknames
    ] or None


#: What the JSON export has beside its items, by key; None adds nothing. An import passes over it.
JSON_PARTS: dict[str, Callable[[Viewer], object]] = {"nicknames": _nicknames}


def export_csv(viewer: Viewer) -> str:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(COLUMNS)
    for record in _records(viewer):
        writer.writerow(as_cell(record[column]) for column in COLUMNS)
    return text.getvalue()


def export_json(viewer: Viewer) -> str:
    # An item a line, with no empty fields, keeps a large export within what can be imported.
    records = ({k: v for k, v in record.items() if v or v == 0} for record in _records(viewer))
    lines = ",\n".join(f"  {json.dumps(record, ensure_ascii=False)}" for record in records)
    parts = "".join(
        f',\n"{key}": {json.dumps(part, ensure_ascii=False)}'
        for key, build in JSON_PARTS.items()
        if (part := build(viewer)) is not None
    )
    return f'{{"format": "custody", "version": 1, "items": [\n{lines}\n]{parts}}}\n'


EXPORTERS: dict[str, Callable[[Viewer], str]] = {"csv": export_csv, "json": export_json}


def export_for(member_id: str, kind: str) -> bytes:
    member = Member.unscoped.select_related("household").get(pk=member_id)
    return EXPORTERS[kind](viewer_for_member(member)).encode()


def _records(viewer: Viewer) -> list[dict[str, Any]]:
    with viewing_as(viewer):
        exporter = _Exporter(viewer)
        records = [exporter.record(item) for item in Item.objects.iterator()]
    # Sorted here, because databases differ in how they order text.
    return sorted(records, key=lambda r: (r["name"].casefold(), r["owner"] or "", r["custody_id"]))


def _by_item(rows: QuerySet[RowT]) -> dict[str, list[RowT]]:
    # Not prefetched, which builds a queryset for each item and relation.
    grouped = defaultdict(list)
    for row in rows.order_by("pk").iterator():
        grouped[row.item_id].append(row)
    return grouped


class _Exporter:
    def __init__(self, viewer: Viewer) -> None:
        self.viewer, self.names = viewer, viewer.roster.names
        self.aliases = _by_item(Alias.objects.all())
        self.listed_places = _by_item(ListedPlace.objects.all())
        self.permissions = _by_item(Permission.objects.all())
        people = viewer.roster.people
        namesakes = Counter(fold_person(person.name) for person in people)
        #: What to write so that an import finds the same member.
        self.people: dict[str | None, str] = {
            p.pk: p.name if namesakes[fold_person(p.name)] == 1 else p.pk for p in people
        }

    def record(self, item: Item) -> dict[str, Any]:
        state, reader = item.state, reader_of(self.viewer, item)
        place, loan = state.current_place(reader), state.loan
        sighting = state.sighting if place and not state.shows_assumed_place else None
        return {
            "name": item.name,
            "owner": self.people.get(item.owner_id),
            "location": self._text(place),
            "home": self._text(state.home.seen_by(reader)),
            "state": state.status_for(reader).value,
            "seen_at": self._time(sighting.when if sighting else None),
            "reported_by": self._reporter(sighting),
            "holder": self._holder(loan) if loan else None,
            "lent_at": self._time(loan.report.when if loan else None),
            "due": self._time(loan.due if loan else None),
            "place_before_loan": self._text(state.place.seen_by(reader)) if loan else None,
            "aliases": [alias.name for alias in self.aliases[item.pk]],
            "visibility": item.visibility,
            "shared_with": sorted(self.people[p.member_id] for p in self.permissions[item.pk]),
            "category": item.chosen_category,
            "notes": item.notes_for(self.viewer),
            "places_to_check": [self._listed(listed) for listed in self.listed_places[item.pk]],
            "not_shared": [] if item.is_hidden else self._not_shared(item),
            "custody_id": item.pk,
            "quantity": state.quantity,
            "lender": state.borrowing.lender if state.borrowing else None,
            "gone_at": self._time(state.gone.report.when if state.gone else None),
        }

    def _not_shared(self, item: Item) -> list[str | None]:
        """What was said while a shared item was hidden, so that an import keeps it so."""
        state, reader = item.state, reader_of(self.viewer, item)
        is_recalled = state.loan or state.place_is_assumed
        remembered = [state.home, state.place] if is_recalled else [state.home]
        return [
            *(
                self._text(r.hidden)
                for r in remembered
                if r.hidden and r.seen_by(reader) == r.hidden
            ),
            *(alias.name for alias in self.aliases[item.pk] if alias.made_while_hidden),
            *(self._listed(row) for row in self.listed_places[item.pk] if row.made_while_hidden),
            *([THE_NOTES] if item.notes_made_while_hidden and item.notes_for(self.viewer) else []),
        ]

    def _holder(self, loan: Loan) -> str | None:
        holder = loan.holder
        return self.people.get(holder.member_id) or self._text(Place(holder.name, loan.report.by))

    def _listed(self, listed: ListedPlace) -> str | None:
        return self._text(Place(listed.location, listed.reporter_id))

    def _text(self, place: Place | None) -> str | None:
        """With a name in place of "my", which would mean whoever imports the file."""
        if place is None:
            return None
        return spoken_place(place.text, said_by=self.names.get(place.said_by or ""), to_sayer=False)

    def _reporter(self, report: Report | None) -> str | None:
        if report is None or report.evidence == Evidence.IMPORTED:
            return None
        return self.names.get(report.by or "")

    def _time(self, moment: Moment | None) -> str | None:
        if moment is None or moment.precision == Precision.UNKNOWN:
            return None
        local = moment.at.astimezone(self.viewer.household.zone)
        is_a_day = moment.precision == Precision.DAY
        return local.date().isoformat() if is_a_day else local.isoformat(timespec="seconds")
