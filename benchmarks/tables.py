"""Reads a data set's rows, as it was published or as a spreadsheet saved it again."""

import csv
import re
from collections.abc import Sequence
from pathlib import Path

from access.errors import Invalid
from items.transfer.files import decode

Row = dict[str, str]

_DELIMITERS = "\t,;"
_LINES_ABOVE_HEADER = 20
_CODE_FENCE = "```"


def read_rows(path: Path, columns: Sequence[str]) -> list[Row]:
    """These columns of each row, one row a line. A ValueError says why a file will not do."""
    try:
        lines = re.split(r"\r\n?|\n", decode(path.read_bytes())[0])
    except Invalid as refusal:
        raise ValueError(refusal) from None
    start, delimiter, header = _find_header(lines, columns)
    rows = []
    for number, line in enumerate(lines[start:], start + 1):
        cells = _cells(line, delimiter)
        if not any(cells) or line.strip() == _CODE_FENCE or _lowered(cells) == header:
            continue
        row = dict(zip(header, cells, strict=False))
        if any(cells[len(header) :]):
            raise ValueError(f"line {number} has more cells than the header")
        if empty := [column for column in columns if not row.get(column)]:
            raise ValueError(f"line {number} has no {empty[0]}")
        rows.append({column: row[column] for column in columns})
    return rows


def _find_header(lines: list[str], columns: Sequence[str]) -> tuple[int, str, list[str]]:
    for number, line in enumerate(lines[: _LINES_ABOVE_HEADER + 1], 1):
        for delimiter in _DELIMITERS:
            header = _lowered(_cells(line, delimiter))
            if set(columns) <= set(header):
                return number, delimiter, header
    raise ValueError(f"it has no header with {', '.join(columns)}")


def _cells(line: str, delimiter: str) -> list[str]:
    try:
        cells = next(csv.reader([line], delimiter=delimiter, strict=True))
    except csv.Error:
        # Published TSV quotes nothing, so a sentence can open with a quotation mark.
        cells = line.split(delimiter)
    return [cell.strip() for cell in cells]


def _lowered(cells: list[str]) -> list[str]:
    return [cell.lower() for cell in cells]
