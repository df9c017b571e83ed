"""A sheet's rows of text, before anything is known about its columns."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from items.transfer.formats.cells import tidy
from items.transfer.importer.headers import recognise
from items.transfer.problems import MAX_COLUMNS, MAX_ROWS, BadRows, Remark, too_many_rows

HEADER_SEARCH_LINES = 20


class Line(NamedTuple):
    number: int
    cells: list[str]

    @property
    def width(self) -> int:
        return sum(map(bool, self.cells))


@dataclass(frozen=True)
class Sheet:
    lines: list[Line]
    #: For the person importing: which of a workbook's sheets this is, if it has several.
    notice: str = ""


def filled_lines(rows: Iterable[Sequence[str]], *, first_number: int = 1) -> list[Line]:
    lines = []
    for number, row in enumerate(rows, first_number):
        if not any(row):
            continue
        if any(row[MAX_COLUMNS:]):
            raise BadRows([Remark(number, f"It is over the limit of {MAX_COLUMNS} columns.")])
        cells = [cell and tidy(cell) for cell in row[:MAX_COLUMNS]]
        if any(cells):
            lines.append(Line(number, cells))
        if len(lines) > MAX_ROWS + HEADER_SEARCH_LINES:
            raise too_many_rows()
    return lines


def header_merit(line: Line) -> int:
    return len(recognise(line.cells))


def likeliest_header(lines: list[Line]) -> Line:
    """The first line that names most fields. If none does, the first that is no mere title."""
    top = lines[:HEADER_SEARCH_LINES]
    best = max(top, key=header_merit)
    if header_merit(best) > 1:
        return best
    # One known word proves little: a title can be "Things", and a place "Home".
    wide = [line for line in top if line.width > 1]
    if header_merit(best) and (len(wide) < len(top) / 2):
        return best
    return (wide or top)[0]
