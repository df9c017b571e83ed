"""Turns a file's bytes into rows of text, whether it is CSV, a workbook or JSON."""

import csv
import io
import json
import re
from collections.abc import Iterator
from itertools import islice

from access.errors import Invalid
from items.transfer.formats.cells import inert, join_list
from items.transfer.formats.sheet import HEADER_SEARCH_LINES, Sheet, filled_lines
from items.transfer.formats.text import decode
from items.transfer.formats.workbook import read_workbook
from items.transfer.importer.headers import recognise
from items.transfer.problems import (
    MAX_BYTES,
    MAX_COLUMNS,
    MAX_ROWS,
    BadRows,
    Remark,
    too_large,
    too_many_rows,
)

_DELIMITERS = ",;\t|"
# Text copied from a chat or a README can bring its fence along.
_CODE_FENCE = re.compile(r"\A```\w*(?=\r?\n)|(?<=\n)```\s{0,4}\Z")
_SAMPLE_LENGTH = 64 * 1024
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def read_sheet(content: bytes) -> Sheet:
    if len(content) > MAX_BYTES:
        raise too_large()
    if content.startswith(_ZIP):
        return read_workbook(content)
    if content.startswith(_OLD_OFFICE):
        raise Invalid(
            "The file is an old Excel workbook, or has a password. Please save it as .xlsx or CSV."
        )
    text = _CODE_FENCE.sub("", decode(content))
    opening = "".join(text[:_SAMPLE_LENGTH].split())
    if opening.startswith(("{", "[{", "[]")):
        return Sheet(filled_lines(_json_rows(text), first_number=0))
    return Sheet(filled_lines(_csv_rows(text, _delimiter(text[:_SAMPLE_LENGTH]))))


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
        problem = Remark(number + 1, f'{cause}, or a quotation mark (") is never closed.')
        raise BadRows([problem]) from None


def _json_rows(text: str) -> Iterator[list[str]]:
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
    headers = list(dict.fromkeys(key for item in items for key in item)) or ["name"]
    yield headers
    for item in items:
        yield [_json_cell(item.get(header)) for header in headers]


def _json_cell(value: object) -> str:
    """The value as the CSV export would have written it."""
    if value is None:
        return ""
    return inert(join_list(map(str, value)) if isinstance(value, list) else str(value))
