"""From a table to checked rows. This needs no lock, and touches no item."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from access.errors import Refusal
from access.viewer import Viewer
from items.transfer.formats.cells import is_sum
from items.transfer.formats.dates import DateOrder, order_shown_by
from items.transfer.importer.choices import Layout
from items.transfer.importer.entries import Entry, custody_entry, spelled_out, spreadsheet_entry
from items.transfer.importer.headers import Field
from items.transfer.importer.history import PastEvent, read_history
from items.transfer.importer.homebox import homebox_entries
from items.transfer.importer.people import NotImportable
from items.transfer.importer.rows import Row, RowChecker
from items.transfer.importer.snipeit import snipe_it_entries
from items.transfer.importer.sortly import sortly_entry
from items.transfer.importer.table import Record, Table
from items.transfer.problems import Remark, quoted

#: Told what is being done, how many rows are through, and how many there are.
Progress = Callable[[str, int, int], None]

_HOLDER_FIELDS = {Field.HOLDER, Field.HOLDER_FIRST_NAME, Field.HOLDER_USERNAME, Field.HOLDER_PLACE}


@dataclass
class Reading:
    layout: Layout
    date_order: DateOrder | None = None
    rows: list[Row] = field(default_factory=list)
    skipped: list[Remark] = field(default_factory=list)
    problems: list[Remark] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    #: By each item's id in the export.
    histories: dict[str, list[PastEvent]] = field(default_factory=dict)
    #: What else the export holds.
    parts: dict[str, Any] = field(default_factory=dict)


def read_rows(viewer: Viewer, table: Table, progress: Progress) -> Reading:
    reading = Reading(table.require_clarity())
    entries = list(_entries(table, reading))
    dates = (cell for e in entries for cell in (e.due, e.lent_at, e.seen_at, e.gone_at) if cell)
    reading.date_order = table.choices.date_order or order_shown_by(dates)
    checker = RowChecker(viewer, reading.layout, reading.date_order)
    reading.parts = dict(table.parts)
    if reading.layout == Layout.CUSTODY:
        reading.histories = read_history(checker, reading.parts.pop("history", []))
    first_rows: dict[object, Row] = {}
    for done, entry in enumerate(entries, 1):
        progress("Checked", done, len(entries))
        if entry.skipped:
            reading.skipped.append(Remark(entry.number, f"Skipped, as {entry.skipped}."))
            continue
        try:
            row = checker.check(entry)
        except Refusal as refusal:
            if reason := str(refusal) if isinstance(refusal, NotImportable) else entry.retired:
                reading.skipped.append(Remark(entry.number, f"Skipped, as {reason}."))
            else:
                reading.problems.append(Remark(entry.number, str(refusal)))
        else:
            # Snipe-IT gives a deleted asset's tag to another.
            key = (row.reference or _gist(row), row.retired and row.digest)
            _add(reading, row, first_rows.setdefault(key, row))
    return reading


def _gist(row: Row) -> object:
    """What two rows with no reference share when they are one thing listed twice."""
    whereabouts = (row.location.casefold(), row.home.casefold(), row.holder, row.is_missing)
    stock = (row.quantity, row.lender, row.is_gone)
    return row.key, row.owner, row.visibility, whereabouts, stock, row.aliases, row.notes


def _add(reading: Reading, row: Row, first: Row) -> None:
    if first is row:
        reading.rows.append(row)
    elif row.reference and row.digest != first.digest:
        problem = f"Row {first.number} has the same tag or id, {quoted(row.reference[1])}."
        reading.problems.append(Remark(row.number, problem))
    else:
        reading.skipped.append(Remark(row.number, f"Skipped, as it repeats row {first.number}."))


def _entries(table: Table, reading: Reading) -> Iterable[Entry]:
    tracks_loans = not _HOLDER_FIELDS.isdisjoint(table.columns.values())
    records: Iterable[Record] = _about_things(table.records(), reading)
    match reading.layout:
        case Layout.CUSTODY:
            return map(custody_entry, records)
        case Layout.HOMEBOX:
            return homebox_entries(records)
        case Layout.SORTLY:
            return map(sortly_entry, records)
        case Layout.SNIPE_IT:
            return snipe_it_entries(records, tracks_loans=tracks_loans)
        case Layout.SPREADSHEET:
            headers = {field: table.headers[column] for column, field in table.columns.items()}
            records = spelled_out(records, headers)
            return (spreadsheet_entry(record, tracks_loans=tracks_loans) for record in records)


def _about_things(records: Iterable[Record], reading: Reading) -> Iterator[Record]:
    """Without ruled lines, and the sums under a table."""
    for record in records:
        said = [t for f, t in record.cells.items() if f != Field.QUANTITY and t.strip("-=_: ")]
        if len(said) > 1 or not all(map(is_sum, said)):
            yield record
        else:
            reading.remarks.append(Remark(record.number, "It names no thing, so was not read."))
