"""From a table to checked rows. This needs no lock, and touches no item."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from access.errors import Refusal
from access.viewer import Viewer
from items.places.words import word_set
from items.transfer.formats.cells import keyword
from items.transfer.formats.dates import DateOrder, order_shown_by
from items.transfer.importer.entries import Entry, custody_entry, spelled_out, spreadsheet_entry
from items.transfer.importer.headers import Field
from items.transfer.importer.homebox import homebox_entries
from items.transfer.importer.rows import Row, RowChecker
from items.transfer.importer.snipeit import snipe_it_entries
from items.transfer.importer.table import Layout, Record, Table
from items.transfer.problems import Remark, quoted

#: Told what is being done, how many rows are through, and how many there are.
Progress = Callable[[str, int, int], None]

_SUMS = word_set("total totals subtotal grandtotal sum summe gesamt somme suma")
_HOLDER_FIELDS = {Field.HOLDER, Field.HOLDER_FIRST_NAME, Field.HOLDER_USERNAME, Field.HOLDER_PLACE}


@dataclass
class Reading:
    layout: Layout
    rows: list[Row] = field(default_factory=list)
    skipped: list[Remark] = field(default_factory=list)
    problems: list[Remark] = field(default_factory=list)


def read_rows(viewer: Viewer, table: Table, order: DateOrder | None, progress: Progress) -> Reading:
    entries = list(_entries(table))
    table.require_even_rows()
    order = order or order_shown_by(c for e in entries for c in (e.due, e.lent_at, e.seen_at) if c)
    checker = RowChecker(viewer, table.layout, order)
    reading = Reading(table.layout)
    first_rows: dict[object, Row] = {}
    for done, entry in enumerate(entries, 1):
        progress("Checked", done, len(entries))
        if entry.skipped:
            reading.skipped.append(Remark(entry.number, f"Skipped, as {entry.skipped}."))
            continue
        try:
            row = checker.check(entry)
        except Refusal as refusal:
            reading.problems.append(Remark(entry.number, str(refusal)))
        else:
            _add(reading, row, first_rows.setdefault(row.reference or _gist(row), row))
    return reading


def _gist(row: Row) -> object:
    """What two rows with no reference share when they are one thing listed twice."""
    whereabouts = (row.location.casefold(), row.home.casefold(), row.holder, row.is_missing)
    return row.key, row.owner, row.visibility, whereabouts, row.aliases, row.notes


def _add(reading: Reading, row: Row, first: Row) -> None:
    if first is row:
        reading.rows.append(row)
    elif row.reference and row.digest != first.digest:
        problem = f"Row {first.number} has the same tag or id, {quoted(row.reference[1])}."
        reading.problems.append(Remark(row.number, problem))
    else:
        reading.skipped.append(Remark(row.number, f"Skipped, as it repeats row {first.number}."))


def _entries(table: Table) -> Iterable[Entry]:
    tracks_loans = bool(table.columns.keys() & _HOLDER_FIELDS)
    records: Iterable[Record] = filter(_says_something, table.records())
    match table.layout:
        case Layout.CUSTODY:
            return map(custody_entry, records)
        case Layout.HOMEBOX:
            return homebox_entries(records)
        case Layout.SNIPE_IT:
            return snipe_it_entries(records, tracks_loans=tracks_loans)
        case Layout.SPREADSHEET:
            headers = {field: table.headers[column] for field, column in table.columns.items()}
            records = spelled_out(records, headers)
            return (spreadsheet_entry(record, tracks_loans=tracks_loans) for record in records)


def _says_something(record: Record) -> bool:
    """Whether a line is about a thing, and is neither a ruled line nor the sums under a table."""
    said = [t for field, t in record.cells.items() if field != Field.QUANTITY and t.strip("-=_: ")]
    return len(said) > 1 or any(keyword(text) not in _SUMS for text in said)
