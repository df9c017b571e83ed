"""Everything that a viewer may see, as CSV or JSON that imports back."""

import csv
import io
import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import Any, TypeVar

from django.db.models import F, Q, QuerySet

from access.models import Member
from access.scope import viewing_as
from access.viewer import Viewer, viewer_for_member
from items.anonymity import veil_for
from items.holdings import Spot
from items.language import ENGLISH, speaking
from items.language.places import language_of
from items.models import Alias, Event, Item, ListedPlace, Permission
from items.moments import UNDATED, Moment, Precision
from items.replay import Fact, Kind
from items.rights import reader_of
from items.selectors.places import impersonal
from items.state import Evidence, Holder, Place, Report, State
from items.transfer.cells import as_cell
from items.transfer.holdings import needs_listing
from items.transfer.importer.entries import THE_NOTES
from items.transfer.importer.people import exported_names
from items.transfer.parts import PARTS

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
    "place_evidence",
    "owner_has_login",
    "unit",
    "use_by",
    "told",
    "holdings",
    "said_in",
)


def export_csv(viewer: Viewer) -> str:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(COLUMNS)
    for record in _records(viewer):
        writer.writerow(as_cell(record[column]) for column in COLUMNS)
    return text.getvalue()


def export_json(viewer: Viewer) -> str:
    with viewing_as(viewer):
        items, history = _lines(_records(viewer)), _lines(_Exporter(viewer).history())
        parts = "".join(
            f',\n"{key}": {json.dumps(exported, ensure_ascii=False)}'
            for key, part in PARTS.items()
            if (exported := part.export(viewer)) is not None
        )
    return (
        f'{{"format": "custody", "version": 1, "items": {items},\n"history": {history}{parts}}}\n'
    )


def _filled(record: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in record.items() if value or type(value) is int}


def _lines(records: Iterable[dict[str, Any]]) -> str:
    """A record a line, with no empty fields, keeps a large export small."""
    filled = map(_filled, records)
    lines = ",\n".join(f"  {json.dumps(record, ensure_ascii=False)}" for record in filled)
    return f"[\n{lines}\n]"


EXPORTERS: dict[str, Callable[[Viewer], str]] = {"csv": export_csv, "json": export_json}


def export_for(member_id: str, kind: str) -> bytes:
    member = Member.unscoped.select_related("household").get(pk=member_id)
    return EXPORTERS[kind](viewer_for_member(member)).encode()


def _records(viewer: Viewer) -> list[dict[str, Any]]:
    # A text that has kept no language is English, whoever exports it.
    with viewing_as(viewer), speaking(ENGLISH):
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


def _evidence(state: State) -> str | None:
    """Why the place is less than a plain report, if it is."""
    return "disputed" if state.is_disputed else "assumed" if state.shows_assumed_place else None


def _has_reporter(fact: Fact) -> bool:
    """Not a dispute, whose reporter would tell who had been searching."""
    return fact.report.evidence != Evidence.IMPORTED and fact.kind != Kind.DISPUTED


class _Exporter:
    def __init__(self, viewer: Viewer) -> None:
        self.viewer, self.names = viewer, viewer.roster.names
        self.people = exported_names(viewer)
        self._said_in: dict[str, str] = {}

    @cached_property
    def aliases(self) -> dict[str, list[Alias]]:
        return _by_item(Alias.objects.all())

    @cached_property
    def listed_places(self) -> dict[str, list[ListedPlace]]:
        return _by_item(ListedPlace.objects.all())

    @cached_property
    def permissions(self) -> dict[str, list[Permission]]:
        return _by_item(Permission.objects.all())

    def history(self) -> Iterator[dict[str, Any]]:
        """What ``items.transfer.importer.changes`` reads. A retracted report is no part of it."""
        events = Event.objects.filter(retraction=None).exclude(kind=Kind.UNDONE)
        # Restored, an earlier owner's secrets would be open to the present one.
        events = events.filter(
            Q(made_while_hidden=False) | Q(pk__gt=F("item__earlier_secrets_through"))
        )
        owners = dict(Item.objects.values_list("pk", "owner"))
        for event in events.order_by("occurred_at", "pk").iterator():
            # As ``event.as_fact``, which would read each event's item.
            fact, veil = event.stored_fact(), veil_for(self.viewer, owners.get(event.item_id))
            fact = veil.fact(fact) if veil else fact
            by, is_undated = fact.report.by, event.when.precision == Precision.UNKNOWN
            has_place_in_order = is_undated and event.when != UNDATED
            first_teller = None if veil else event.first_told_by
            yield {
                "item": event.item_id,
                "kind": event.kind,
                "at": self._time(Moment(event.occurred_at) if has_place_in_order else event.when),
                "is_undated": has_place_in_order,
                "by": self.names.get(by or "") if _has_reporter(fact) else first_teller,
                "location": self._text(fact.place),
                "holder": self._holder(fact.holder, by),
                "lender": self._lender(event.lender, fact.holder, by),
                "due": self._time(event.due),
                "quantity": event.amount,
                **self._portion(fact),
                "other_name": self._words(event.other_name, event.language),
                "visibility": event.new_visibility,
                "goes_home": event.goes_home,
                "was_hidden": event.made_while_hidden,
                "said_in": self._languages(),
            }

    def record(self, item: Item) -> dict[str, Any]:
        state, reader = item.state, reader_of(self.viewer, item)
        place, loan, borrowing = state.current_place(reader), state.loan, state.borrowing
        owner = self.viewer.roster.by_id.get(item.owner_id or "")
        sighting = state.sighting if place and not state.shows_assumed_place else None
        return {
            "name": self._words(item.name, item.language),
            "owner": self.people.get(item.owner_id),
            "location": self._text(place),
            "home": self._text(state.home.seen_by(reader)),
            "state": state.status_for(reader).value,
            "seen_at": self._time(sighting.when if sighting else None),
            "reported_by": self._reporter(sighting),
            "holder": self._holder(loan.holder, loan.report.by) if loan else None,
            "lent_at": self._time(loan.report.when if loan else None),
            "due": self._time(loan.due if loan else None),
            "place_before_loan": self._text(state.place.seen_by(reader)) if loan else None,
            "aliases": [self._words(one.name, one.language) for one in self.aliases[item.pk]],
            "visibility": item.visibility,
            "shared_with": sorted(self.people[p.member_id] for p in self.permissions[item.pk]),
            "category": item.chosen_category,
            "notes": item.notes_for(self.viewer),
            "places_to_check": [self._listed(listed) for listed in self.listed_places[item.pk]],
            "not_shared": [] if item.is_hidden else self._not_shared(item),
            "custody_id": item.pk,
            "quantity": state.quantity,
            "lender": borrowing
            and self._lender(borrowing.lender, borrowing.holder, borrowing.report.by),
            "gone_at": self._time(state.gone.report.when if state.gone else None),
            "place_evidence": _evidence(state) if place else None,
            "owner_has_login": "yes" if owner and not owner.is_managed else None,
            "unit": state.unit,
            "use_by": item.use_by and item.use_by.isoformat(),
            "told": self._text(state.note.seen_by(reader)),
            "holdings": self._holdings(state) if needs_listing(state) else [],
            "said_in": self._languages(),
        }

    def _portion(self, fact: Fact) -> dict[str, Any]:
        """Which holdings an event was about, and what else it said of them."""
        return {
            "unit": fact.outcome.unit if fact.outcome else fact.unit,
            "use_by": fact.use_by and fact.use_by.isoformat(),
            "note": fact.note
            and self._text(Place(fact.note, fact.report.by, language=fact.holder.language)),
            "sources": [_filled(self._spot(spot, fact.report.by)) for spot in fact.sources],
            "outcome": self._holdings(fact.outcome) if fact.outcome else [],
        }

    def _spot(self, spot: Spot, said_by: str | None) -> dict[str, Any]:
        return {
            "location": self._text(spot.place),
            "holder": spot.holder and self._holder(spot.holder, said_by),
            "due": self._time(spot.due),
            "use_by": spot.use_by and spot.use_by.isoformat(),
            "is_missing": spot.is_missing,
            "is_out_of_service": spot.is_out_of_service,
        }

    def _holdings(self, state: State) -> list[dict[str, Any]]:
        """With only the places that everybody who can find the thing may know."""
        listed = []
        for holding in () if state.gone else state.holdings:
            loan, borrowing, sighting = holding.loan, holding.borrowing, holding.sighting
            details = {
                "quantity": holding.quantity,
                **self._spot(Spot.of(holding), loan.report.by if loan else None),
                "is_assumed": holding.shows_assumed_place and holding.place.open is not None,
                "seen_at": self._time(sighting.when if sighting else None),
                "lender": borrowing
                and self._lender(borrowing.lender, borrowing.holder, borrowing.report.by),
                "lent_at": self._time(loan.report.when if loan else None),
                "place_before_loan": self._text(holding.place.open) if loan else None,
            }
            listed.append(_filled(details))
        return listed

    def _not_shared(self, item: Item) -> list[str | None]:
        """What was said while a shared item was hidden, so that an import keeps it so."""
        state, reader = item.state, reader_of(self.viewer, item)
        is_recalled = state.loan or state.place_is_assumed
        remembered = [state.home, state.note, *([state.place] if is_recalled else [])]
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

    def _holder(self, holder: Holder, said_by: str | None) -> str | None:
        return self.people.get(holder.member_id) or self._lender(holder.name, holder, said_by)

    def _lender(self, name: str, holder: Holder, said_by: str | None) -> str | None:
        return self._text(Place(name, said_by, language=holder.language)) if name else None

    def _listed(self, listed: ListedPlace) -> str | None:
        return self._text(listed.place)

    def _text(self, place: Place | None) -> str | None:
        """With a name in place of "my", which would mean whoever imports the file."""
        if place is None:
            return None
        with speaking(said_in := language_of(place)):
            return self._words(impersonal(self.viewer, place), said_in)

    def _words(self, text: str, said_in: str) -> str:
        if text and said_in != ENGLISH:
            self._said_in[text] = said_in
        return text

    def _languages(self) -> list[str]:
        """Last in a record, it gives the language of each of its texts that is not English."""
        said_in, self._said_in = self._said_in, {}
        return [f"{code}: {text}" for text, code in said_in.items()]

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
