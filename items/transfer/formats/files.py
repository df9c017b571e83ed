"""Turns a file's bytes into rows of text, whether it is CSV, a workbook or JSON."""

import csv
import io
import json
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from access.errors import Invalid
from items.transfer.formats.cells import as_cell
from items.transfer.formats.sheet import HEADER_SEARCH_LINES, File, Sheet, filled_lines
from items.transfer.formats.text import read_text
from items.transfer.formats.workbook import read_workbook, unpacked_size
from items.transfer.importer.headers import recognise
from items.transfer.problems import (
    MAX_BYTES,
    MAX_COLUMNS,
    MAX_ROWS,
    BadRows,
    Remark,
    RowNumber,
    too_large,
    too_many_rows,
)

_DELIMITERS = ",;\t|"
# Text copied from a chat or a README can bring its fence along.
_CODE_FENCE = re.compile(r"\A```\w*(?=\r?\n)|(?<=\n)```\s{0,4}\Z")
_SAMPLE_LENGTH = 64 * 1024
_BRIEF_BYTES, _BRIEF_LINES = 32 * 1024, 200
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def read_file(content: bytes, encoding: str = "") -> File:
    if len(content) > MAX_BYTES and not is_own_export(content):
        raise too_large()
    if content.startswith(_ZIP):
        return read_workbook(content)
    if content.startswith(_OLD_OFFICE):
        raise Invalid(
            "The file is an old Excel workbook, or has a password. Please save it as .xlsx or CSV."
        )
    text, encoding = read_text(content, encoding)
    text = _CODE_FENCE.sub("", text)
    opening = "".join(text[:_SAMPLE_LENGTH].split())
    if opening.startswith(("{", "[{", "[]")):
        items, parts = _json_document(text)
        return File([Sheet(filled_lines(_json_rows(items), RowNumber(0, 0)))], parts=parts)
    lines = filled_lines(_csv_rows(text, _delimiter(text[:_SAMPLE_LENGTH])))
    return File([Sheet(lines)], encoding=encoding)


def is_brief(content: bytes) -> bool:
    """Whether the file is surely read in a moment."""
    if content.startswith(_ZIP):
        return len(content) < _BRIEF_BYTES and unpacked_size(content) < 4 * _BRIEF_BYTES
    return len(content) < _BRIEF_BYTES and len(content.splitlines()) <= _BRIEF_LINES


def is_own_export(content: bytes) -> bool:
    """Long notes and a long history can make one larger than any other file may be."""
    return b"custody_id" in content[:_SAMPLE_LENGTH] or content.startswith(b'{"format": "custody"')


def _reader(text: str, delimiter: str, *, strict: bool = False) -> Iterator[list[str]]:
    lines = io.StringIO(text, newline=None)
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)


def _delimiter(sample: str) -> str:
    """The one that makes the best header, or failing that the most columns throughout."""

    def merit(delimiter: str) -> tuple[int, int]:
        rows = islice(filter(any, _reader(sample, delimiter)), HEADER_SEARCH_LINES)
        top = [row[:MAX_COLUMNS] for row in rows] or [[]]
        widths = sorted(map(len, top))
        return max(len(recognise(row)) for row in top), widths[len(widths) // 2]

    return max(_DELIMITERS, key=merit)


def _csv_rows(text: str, delimiter: str) -> Iterator[list[str]]:
    # Read leniently, a quote that is never closed would swallow the rows after it.
    number = 0
    try:
        for row in _reader(text, delimiter, strict=True):
            number += 1
            yield row
    except csv.Error as error:
        is_long = "field limit" in str(error)
        cause = "A cell is far too long" if is_long else "A cell has text after its closing quote"
        problem = Remark(
            RowNumber(0, number + 1), f'{cause}, or a quotation mark (") is never closed.'
        )
        raise BadRows([problem]) from None


def _json_document(text: str) -> tuple[list[dict[str, Any]], dict[str, Any]]:
    """Its items, and whatever else it holds."""
    try:
        document = json.loads(text)
    except json.JSONDecodeError as error:
        raise Invalid(f"The file's JSON is broken at line {error.lineno}: {error.msg}.") from None
    except (RecursionError, ValueError):
        raise Invalid("The file's JSON is nested too deeply, or has a huge number.") from None
    items = document.get("items") if isinstance(document, dict) else document
    if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
        raise Invalid('A JSON file must hold a list of "items", as Custody\'s export does.')
    if len(items) > MAX_ROWS:
        raise too_many_rows()
    parts = document if isinstance(document, dict) else {}
    return items, {k: part for k, part in parts.items() if k not in ("format", "version", "items")}


def _json_rows(items: list[dict[str, Any]]) -> Iterator[list[str]]:
    headers = list(dict.fromkeys(key for item in items for key in item))
    # An export with no items can still hold care records.
    headers = headers or ["name", "custody_id"]
    yield headers
    for item in items:
        yield [as_cell(item.get(header)) for header in headers]
