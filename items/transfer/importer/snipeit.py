"""Snipe-IT's custom report, asset table and import template.

Addresses, phone numbers and e-mail addresses have no field, so they are never read.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from items.transfer.formats.cells import keyword
from items.transfer.importer.entries import Entry, spreadsheet_entry
from items.transfer.importer.headers import Field
from items.transfer.importer.table import Record

_FORMULA_GUARD = re.compile(r"^`(?=[=+\-@\t\r])")
_BRACKETED_ENDING = re.compile(r" \([^()]*\)$")
# The asset table names an asset "Laptop (A-17) - ThinkPad", or "Laptop #A-17 - ThinkPad".
_TAG_IN_A_NAME = re.compile(r"\(([^()]+)\)|#(\S+)")
_PLACE_TYPES = ("location", "standort", "emplacement", "lieu", "ubicacion")
_ASSET_TYPES = ("asset", "actif", "activo")


def snipe_it_entries(all_records: Iterable[Record], *, tracks_loans: bool) -> Iterator[Entry]:
    records = list(all_records)
    for _, cells in records:
        cells.update({field: _FORMULA_GUARD.sub("", text) for field, text in cells.items()})
    names_by_tag = {c[Field.ASSET_TAG]: c[Field.NAME] or c[Field.MODEL] for _, c in records}
    names_by_tag.pop("", None)
    places = {c[field] for _, c in records for field in (Field.LOCATION, Field.HOME)} - {""}
    for record in records:
        entry = spreadsheet_entry(record, tracks_loans=tracks_loans)
        target = entry.holder or _template_target(record.cells)
        kind = keyword(record.cells[Field.HOLDER_TYPE])
        container = _asset_named(target, names_by_tag)
        # The dates of the latest checkout stay in the file after the return.
        at_rest = replace(entry, holder="" if tracks_loans else None, due="", lent_at="")
        if not target:
            yield at_rest
        elif kind in _PLACE_TYPES or (not kind and target in places):
            yield replace(at_rest, path=(target,))
        elif kind in _ASSET_TYPES or (not kind and container):
            # It is where that asset is, which may be its borrower's home.
            yield replace(at_rest, path=(f"with the {container or target}",))
        else:
            # During a loan, the location can be the borrower's address.
            yield replace(entry, holder=_BRACKETED_ENDING.sub("", target), path=())


def _template_target(cells: dict[Field, str]) -> str:
    name = f"{cells[Field.HOLDER_FIRST_NAME]} {cells[Field.HOLDER_LAST_NAME]}".strip()
    person = name or cells[Field.HOLDER_USERNAME].partition("@")[0]
    if cells[Field.HOLDER_PLACE] and not person:
        cells[Field.HOLDER_TYPE] = "location"
    return cells[Field.HOLDER_PLACE] if keyword(cells[Field.HOLDER_TYPE]) == "location" else person


def _asset_named(target: str, names_by_tag: dict[str, str]) -> str:
    tags = [target, *(one or other for one, other in _TAG_IN_A_NAME.findall(target[:200]))]
    return next((names_by_tag[tag] for tag in tags if tag in names_by_tag), "")
