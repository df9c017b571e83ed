"""Homebox's export, from v0.10 on."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from items.transfer.importer.entries import Entry, between_slashes, spreadsheet_entry
from items.transfer.importer.headers import Field
from items.transfer.importer.table import Record

_URL = re.compile(r"(?:^|/)(item|location)/([^/?#\s]+)/?$")
# Homebox exports a path with these. One that was typed for it can have bare slashes.
_PATH_SEPARATOR = re.compile(r"\s+/\s+")
_NO_DATE = re.compile(r"0001\D|0?1\D0?1\D0001")
_MAX_NESTING = 5


def homebox_entries(all_records: Iterable[Record]) -> Iterator[Entry]:
    records = list(all_records)
    by_ref = {ref: one.cells for one in records for ref in _refs(one.cells) if ref}
    for record in records:
        cells = record.cells
        if not _has_a_figure(cells[Field.ASSET_TAG]):  # "000-000" is no asset id
            cells[Field.ASSET_TAG] = ""
        if not _has_a_figure(cells[Field.QUANTITY]):  # It writes 0 when none was given.
            cells[Field.QUANTITY] = ""
        entry = spreadsheet_entry(record, tracks_loans=False)
        ref = next(filter(None, _refs(cells)), "")
        yield replace(
            entry,
            name=cells[Field.NAME],
            reference=("homebox", ref) if ref else entry.reference,
            path=_path(cells, by_ref),
            skipped="it is a place, not a thing" if _is_a_place(cells) else "",
            retired=entry.retired or ("it was sold" if _is_sold(cells) else ""),
        )


def _refs(cells: dict[Field, str]) -> tuple[str, str]:
    url = _URL.search(cells[Field.URL])
    return url[2] if url else "", cells[Field.IMPORT_REF]


def _is_a_place(cells: dict[Field, str]) -> bool:
    url = _URL.search(cells[Field.URL])
    return url is not None and url[1] == "location"


def _is_sold(cells: dict[Field, str]) -> bool:
    sold_on = "" if _NO_DATE.match(cells[Field.SOLD_ON]) else cells[Field.SOLD_ON]
    return bool(cells[Field.SOLD_TO]) or _has_a_figure(sold_on + cells[Field.SOLD_PRICE])


def _has_a_figure(cell: str) -> bool:
    return any(digit in cell for digit in "123456789")


def _path(cells: dict[Field, str], by_ref: dict[str, dict[Field, str]]) -> tuple[str, ...]:
    """The row's place, and then the items that it lies inside."""
    location, chain = cells[Field.LOCATION], [cells]
    while len(chain) <= _MAX_NESTING:
        parent = by_ref.get(chain[-1][Field.PARENT_REF])
        if parent is None or parent in chain or (location and _is_a_place(parent)):
            break
        chain.append(parent)
        location = location or parent[Field.LOCATION]
    places = _PATH_SEPARATOR.split(location)
    places = places if len(places) > 1 else between_slashes(location)
    containers = [parent[Field.NAME] for parent in reversed(chain[1:])]
    return tuple(filter(None, [*places, *(name for name in containers if name not in places)]))
