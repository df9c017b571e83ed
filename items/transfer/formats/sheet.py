"""A sheet's rows of text, before anything is known about its columns."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from items.transfer.formats.cells import tidy
from items.transfer.importer.headers import recognise
from items.transfer.problems import MAX_COLUMNS, MAX_ROWS, BadRows, Remark, RowNumber, too_many_rows

HEADER_SEARCH_LINES = 20


@dataclass(frozen=True, eq=False, slots=True)
class Line:
    number: RowNumber
    cells: list[str]

    @property
    def width(self) -> int:
        return len(self.cells) - self.cells.count("")

    @property
    def first_column(self) -> int:
        return next(column for column, cell in enumerate(self.cells) if cell)

    @property
    def text(self) -> str:
        return ", ".join(filter(None, self.cells))

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


@dataclass(frozen=True)
class Sheet:
    lines: list[Line]
    title: str = ""


@dataclass(frozen=True)
class File:
    sheets: list[Sheet]
    #: For the person importing: what could not be read.
    notices: list[str] = field(default_factory=list)
    #: Set when the file does not say, so that it was guessed or chosen.
    encoding: str = ""
    #: What a JSON export holds beside its items.
    parts: dict[str, Any] = field(default_factory=dict)


FIRST_ROW = RowNumber(0, 1)


def filled_lines(rows: Iterable[Sequence[str]], first: RowNumber = FIRST_ROW) -> list[Line]:
    lines = []
    for count, row in enumerate(rows, first.row):
        if not any(row):
            continue
        number = RowNumber(first.tab_index, count, first.tab)
        if "\x00" in "".join(row):
            problem = "It holds a NUL, which is an invisible control character. Retype the row."
            raise BadRows([Remark(number, problem)])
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
