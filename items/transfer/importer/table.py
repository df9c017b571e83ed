"""Finds a sheet's header, and decides which column holds which field."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from access.errors import Invalid
from items.transfer.formats.cells import keyword
from items.transfer.formats.files import read_sheet
from items.transfer.formats.sheet import Line, likeliest_header
from items.transfer.importer.headers import Field, is_homebox, is_snipe_it, recognise
from items.transfer.problems import MAX_ROWS, BadRows, Remark, quoted, too_many_rows


class Layout(StrEnum):
    SPREADSHEET = "a spreadsheet"
    HOMEBOX = "a Homebox export"
    SNIPE_IT = "a Snipe-IT export"
    CUSTODY = "a Custody export"


class NoNameColumn(Invalid):
    def __init__(self, headers: list[str]) -> None:
        shown = ", ".join(quoted(header) for header in headers[:12] if header)
        super().__init__(f"I can't tell which column names the things. The headers are {shown}.")


class Record(NamedTuple):
    number: int
    #: A field with no column is empty.
    cells: dict[Field, str]


@dataclass(frozen=True)
class Table:
    headers: list[str]
    body: list[Line]
    columns: dict[Field, int]
    notice: str = ""

    @property
    def layout(self) -> Layout:
        if Field.CUSTODY_ID in self.columns:
            return Layout.CUSTODY
        if is_homebox(self.headers):
            return Layout.HOMEBOX
        return Layout.SNIPE_IT if is_snipe_it(self.columns) else Layout.SPREADSHEET

    @property
    def unread_headers(self) -> list[str]:
        read = set(self.columns.values())
        return [header for n, header in enumerate(self.headers) if header and n not in read]

    def column_called(self, header_or_number: str) -> int:
        for column, header in enumerate(self.headers):
            if header and _is_same_header(header, header_or_number):
                return column
        numbers = [str(number) for number in range(1, len(self.headers) + 1)]
        if header_or_number not in numbers:
            raise Invalid(f"The file has no column {quoted(header_or_number)}.")
        return numbers.index(header_or_number)

    def with_columns(self, chosen: Mapping[int, Field | None]) -> "Table":
        """This table with some columns given another field, or none."""
        columns = {field: n for field, n in self.columns.items() if n not in chosen}
        columns |= {field: n for n, field in chosen.items() if field}
        return Table(self.headers, self.body, columns, self.notice)

    def records(self) -> Iterator[Record]:
        if not self.columns.keys() & {Field.NAME, Field.MODEL, Field.DESCRIPTION, Field.ASSET_TAG}:
            raise NoNameColumn(self.headers)
        for number, cells in self.body:
            filled = {f: cells[n] for f, n in self.columns.items() if n < len(cells) and cells[n]}
            yield Record(number, defaultdict(str, filled))

    def require_even_rows(self) -> None:
        """A comma inside an unquoted cell moves every later cell into the wrong column."""
        width = len(self.headers)
        problem = "It has more cells than the header. Put quotes round a cell that holds a comma."
        if uneven := [Remark(n, problem) for n, cells in self.body if any(cells[width:])]:
            raise BadRows(uneven)


def read_table(content: bytes) -> Table:
    sheet = read_sheet(content)
    if not sheet.lines:
        raise Invalid("The file is empty.")
    header = likeliest_header(sheet.lines)
    # Files that were joined together, or laid out for printing, repeat their header.
    body = [ln for ln in sheet.lines if ln.number > header.number and ln.cells != header.cells]
    if len(body) > MAX_ROWS:
        raise too_many_rows()
    notice = f"{sheet.notice} {_header_notice(sheet.lines, header)}".strip()
    return Table(header.cells, body, recognise(header.cells), notice)


def _header_notice(lines: list[Line], header: Line) -> str:
    """In a list with no header, a row such as "Tool, Storage" passes for one."""
    if any(line.number < header.number and line.width >= header.width for line in lines):
        return f"Row {header.number} was taken as the header, and the rows above it were not read."
    return ""


def _is_same_header(one: str, other: str) -> bool:
    return (keyword(one) or one) == (keyword(other) or other)
