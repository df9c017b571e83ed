"""Guesses which program wrote a file, and what its columns hold, from its headers and cells."""

import re
from collections.abc import Mapping, Sequence

from items.transfer.formats.cells import keyword
from items.transfer.formats.sheet import Line
from items.transfer.importer.choices import Layout
from items.transfer.importer.headers import Field, recognise

#: Snipe-IT translates its headers and its statuses, but neither of these.
SNIPE_IT_STATUS = re.compile(r"\((deployed|deployable|undeployable|pending|archived)\)$")
_HOLDER_TYPES = {"user", "location", "asset"}
_TYPE_HEADERS = ("type", "typ", "tipo")
_SUBFOLDER = re.compile(r"subfolderlevel(\d{1,2})")
_SAMPLE_ROWS = 500


def _keywords(headers: str) -> frozenset[str]:
    return frozenset(keyword(header) for header in headers.split(","))


# What Snipe-IT writes and a household seldom does, in the languages that Custody reads.
_TELLTALES = _keywords("""
    asset name, checked out, checked out to, default location, checkout date, checkout type,
    expected checkin date, last checkin date, checked out to username, next audit date, eol date,
    name des assets, herausgegeben, herausgegeben an, standardstandort, herausgabedatum,
    erwartetes rückgabedatum, nom de l'actif, emplacement par défaut, extrait vers,
    date de libération, date d'association, date de dissociation prévue, nombre del activo,
    ubicación predeterminada, asignado a, fecha de asignación, fecha esperada de devolución
""")
# What a household writes and Snipe-IT does not, unless as a custom field.
_HOUSEHOLD_FIELDS = {Field.OWNER, Field.ALIASES, Field.ROOM, Field.SHELF, Field.CONTAINER}
_LOAN_FIELDS = {Field.HOLDER, Field.DUE, Field.LENT_AT, Field.HOME}
_WHEREABOUTS = {Field.LOCATION, Field.ROOM, Field.SHELF, Field.CONTAINER, Field.HOME, Field.HOLDER}


def columns_of(headers: Sequence[str], body: Sequence[Line]) -> dict[int, Field]:
    """In a language that Custody lacks, a word or two that look familiar prove nothing."""
    fields = recognise(headers)
    proven = _proven_by_cells(len(headers), body)
    unknown = sum(map(bool, headers)) - len(fields)
    if proven and not _telltales(headers) and unknown > len(fields):
        return proven
    if unknown > 1 and Field.NAME not in fields and _WHEREABOUTS.isdisjoint(fields):
        return proven
    if Field.HOLDER in fields and _telltales(headers):
        # There "Type", straight after the holder, says what kind of holder that is.
        after = fields[Field.HOLDER] + 1
        if after < len(headers) and keyword(headers[after]) in _TYPE_HEADERS:
            proven = {after: Field.HOLDER_TYPE} | {
                n: f for n, f in proven.items() if f == Field.STATE
            }
    folders = {n: Field.FOLDER for n, h in enumerate(headers) if _SUBFOLDER.fullmatch(keyword(h))}
    return {n: held for held, n in fields.items() if held not in proven.values()} | proven | folders


def layout_of(
    headers: Sequence[str], body: Sequence[Line], columns: Mapping[int, Field]
) -> Layout | None:
    fields = set(columns.values())
    if Field.CUSTODY_ID in fields:
        return Layout.CUSTODY
    if any(header.lower().startswith("hb.") for header in headers):
        return Layout.HOMEBOX
    if Field.ENTRY_TYPE in fields:
        return Layout.SORTLY
    if _proven_by_cells(len(headers), body):
        return Layout.SNIPE_IT
    signs = _telltales(headers) if fields & {Field.ASSET_TAG, Field.HOLDER_TYPE} else 0
    against = sum(
        held in _HOUSEHOLD_FIELDS
        or (held in _LOAN_FIELDS and keyword(headers[n]) not in _TELLTALES)
        for n, held in columns.items()
    )
    if signs <= against:
        return Layout.SPREADSHEET
    if signs > 1:
        return Layout.SNIPE_IT
    # With nothing on loan, the two readings are the same.
    has_loans = any(x.cell(n) for n, held in columns.items() if held == Field.HOLDER for x in body)
    return None if has_loans else Layout.SPREADSHEET


def depth(header: str) -> int:
    """How far down Sortly's tree of folders a column is, wherever it stands in the file."""
    level = _SUBFOLDER.fullmatch(keyword(header))
    return int(level[1]) if level else 0


def _telltales(headers: Sequence[str]) -> int:
    return len(_TELLTALES.intersection(map(keyword, headers)))


def _proven_by_cells(width: int, body: Sequence[Line]) -> dict[int, Field]:
    proven: dict[Field, int] = {}
    for column in range(width):
        cells = {line.cell(column) for line in body[:_SAMPLE_ROWS]} - {""}
        if "user" in cells and cells <= _HOLDER_TYPES:
            proven.setdefault(Field.HOLDER_TYPE, column)
        elif cells and all(map(SNIPE_IT_STATUS.search, cells)):
            proven.setdefault(Field.STATE, column)
    return {column: held for held, column in proven.items()}
