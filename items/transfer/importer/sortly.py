"""Sortly's export, in which folders are places, and have rows of their own."""

from dataclasses import replace

from items.transfer.formats.cells import keyword
from items.transfer.importer.entries import Entry, spreadsheet_entry
from items.transfer.importer.headers import Field
from items.transfer.importer.table import Record

# Sortly's name for the top of the tree, which is no place.
_ROOT = "allitems"


def sortly_entry(record: Record) -> Entry:
    entry, cells = spreadsheet_entry(record, tracks_loans=False), record.cells
    is_folder = keyword(cells[Field.ENTRY_TYPE]) == "folder"
    return replace(
        entry,
        reference=("sortly", cells[Field.SORTLY_ID]) if cells[Field.SORTLY_ID] else None,
        path=tuple(step for step in entry.path if keyword(step) != _ROOT),
        skipped="it is a place, not a thing" if is_folder else entry.skipped,
    )
