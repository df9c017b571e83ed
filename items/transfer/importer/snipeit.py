"""Snipe-IT's custom report, asset table and import template.

Addresses, phone numbers and e-mail addresses have no field, so they are never read.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from items.transfer.formats.cells import keyword
from items.transfer.importer.entries import Entry, spreadsheet_entry
from items.transfer.importer.headers import Field
from items.transfer.importer.origins import SNIPE_IT_STATUS
from items.transfer.importer.table import Record

_FORMULA_GUARD = re.compile(r"^`(?=[=+\-@\t\r])")
_BRACKETED_ENDING = re.compile(r" \([^()]*\)$")
# The asset table names an asset "Laptop (A-17) - ThinkPad", or "Laptop #A-17 - ThinkPad".
_TAG_IN_A_NAME = re.compile(r"\(([^()]+)\)|#(\S+)")
_PLACE_TYPES = ("location", "standort", "emplacement", "lieu", "ubicacion")
_ASSET_TYPES = ("asset", "actif", "activo")


def snipe_it_entries(all_records: Iterable[Record], *, tracks_loans: bool) -> Iterator[Entry]:
    records = list(all_records)
    rows = [record.cells for record in records]
    for cells in rows:
        cells.update({field: _FORMULA_GUARD.sub("", text) for field, text in cells.items()})
    names_by_tag = {c[Field.ASSET_TAG]: c[Field.NAME] or c[Field.MODEL] for c in rows}
    names_by_tag.pop("", None)
    places = {c[field] for c in rows for field in (Field.LOCATION, Field.HOME)} - {""}
    namesakes = Counter(_BRACKETED_ENDING.sub("", one) for one in {c[Field.HOLDER] for c in rows})
    for record in records:
        entry = spreadsheet_entry(record, tracks_loans=tracks_loans)
        status = "".join(SNIPE_IT_STATUS.findall(record.cells[Field.STATE]))
        if status == "archived" and not entry.is_missing:
            entry = replace(entry, retired="it is archived")
        target = entry.holder or _template_target(record.cells)
        kind = keyword(record.cells[Field.HOLDER_TYPE])
        container = _asset_named(target, names_by_tag)
        # The dates of the latest checkout stay in the file after the return.
        at_rest = replace(entry, holder="" if tracks_loans else None, due="", lent_at="")
        if not target and kind not in _PLACE_TYPES and (kind == "user" or status == "deployed"):
            remark = "No column says who it is checked out to, so its location was left out."
            yield replace(entry, holder="someone", path=(), remarks=(remark,))
        elif not target:
            yield at_rest
        elif kind in _PLACE_TYPES or (not kind and target in places):
            yield replace(at_rest, path=(target,))
        elif kind in _ASSET_TYPES or (not kind and container):
            # It is where that asset is, which may be its borrower's home.
            yield replace(at_rest, path=(f"with the {container or target}",))
        else:
            # During a loan, the location can be the borrower's address.
            name = _BRACKETED_ENDING.sub("", target)
            yield replace(entry, holder=target if namesakes[name] > 1 else name, path=())


def _template_target(cells: dict[Field, str]) -> str:
    name = f"{cells[Field.HOLDER_FIRST_NAME]} {cells[Field.HOLDER_LAST_NAME]}".strip()
    person = name or cells[Field.HOLDER_USERNAME].partition("@")[0]
    if cells[Field.HOLDER_PLACE] and not person:
        cells[Field.HOLDER_TYPE] = "location"
    return cells[Field.HOLDER_PLACE] if keyword(cells[Field.HOLDER_TYPE]) == "location" else person


def _asset_named(target: str, names_by_tag: dict[str, str]) -> str:
    tags = [target, *(one or other for one, other in _TAG_IN_A_NAME.findall(target[:200]))]
    return next((names_by_tag[tag] for tag in tags if tag in names_by_tag), "")
