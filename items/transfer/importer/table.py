"""A file's rows under their headers, with what each column, heading and tab is taken to mean."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import groupby
from typing import Any, NamedTuple

from access.errors import Invalid
from items.models.imported import fingerprint
from items.transfer.formats.cells import keyword
from items.transfer.formats.files import read_file
from items.transfer.formats.sheet import Line, Sheet, likeliest_header
from items.transfer.importer import origins
from items.transfer.importer.choices import Choices, Layout, Role
from items.transfer.importer.headers import REPEATABLE, Field, recognise
from items.transfer.importer.headings import (
    Heading,
    Section,
    headings_among,
    is_room,
    roles_of_tabs,
)
from items.transfer.problems import (
    MAX_ROWS,
    BadRows,
    Remark,
    RowNumber,
    Unsure,
    quoted,
    too_many_rows,
)

_NAMING = {Field.NAME, Field.MODEL, Field.DESCRIPTION, Field.ASSET_TAG}


class Record(NamedTuple):
    number: RowNumber
    #: A field with no column is empty. One with several has a line for each.
    cells: dict[Field, str]
    #: What its tab and its headings say.
    places: tuple[str, ...] = ()
    categories: tuple[str, ...] = ()


def token(text: str) -> str:
    """Stands for a header, a heading or a tab, so that a choice is kept without the words."""
    return fingerprint(keyword(text) or text)[:12]


@dataclass(frozen=True)
class Table:
    headers: list[str]
    body: list[Line]
    #: What was passed over in finding the rows.
    notices: list[str]
    encoding: str = ""
    #: What a JSON export holds beside its items.
    parts: dict[str, Any] = field(default_factory=dict)
    choices: Choices = field(default_factory=Choices)
    is_as_last_time: bool = False

    def choosing(self, choices: Choices) -> "Table":
        # A field that is given to a column is taken from the one that had it.
        taken = set(choices.columns.values()) - REPEATABLE
        displaced = Choices({n: None for n, held in self.columns.items() if held in taken})
        return replace(self, choices=self.choices | displaced | choices)

    @cached_property
    def guessed_columns(self) -> dict[int, Field]:
        return origins.columns_of(self.headers, self.body)

    @cached_property
    def columns(self) -> dict[int, Field]:
        columns = {**self.guessed_columns, **self.choices.columns}
        return {n: held for n, held in sorted(columns.items()) if held}

    @cached_property
    def layout(self) -> Layout | None:
        """None when only the person can say."""
        return self.choices.layout or origins.layout_of(self.headers, self.body, self.columns)

    @cached_property
    def examples(self) -> dict[int, str]:
        """The first cell of each column that has any."""
        examples: dict[int, str] = {}
        for line in reversed(self.body):
            examples |= {n: cell for n, cell in enumerate(line.cells) if cell}
        return examples

    @cached_property
    def header_tokens(self) -> list[str]:
        return [f"{token(header)}.{n}" for header, n in _numbered(self.headers)]

    @cached_property
    def guessed_headings(self) -> dict[Line, Heading]:
        if self.layout != Layout.SPREADSHEET:
            return {}
        tabs = (headings_among(lines, self.columns) for lines in self._lines_by_tab.values())
        return {line: heading for found in tabs for line, heading in found.items()}

    @cached_property
    def headings(self) -> dict[Line, Heading]:
        return {
            line: replace(one, role=self.choices.headings.get(token(one.text), one.role))
            for line, one in self.guessed_headings.items()
        }

    @cached_property
    def guessed_tabs(self) -> dict[str, Role]:
        titles = [title for title in self._lines_by_tab if title]
        return roles_of_tabs(titles) if titles else {}

    @cached_property
    def tabs(self) -> dict[str, Role]:
        """Empty unless the file is a workbook with several."""
        return {t: self.choices.tabs.get(token(t), role) for t, role in self.guessed_tabs.items()}

    @property
    def corrections(self) -> Choices:
        """The choices that differ from what would have been guessed."""
        guessed, columns = self.guessed_columns, self.choices.columns
        headings = [
            one for line, one in self.headings.items() if one != self.guessed_headings[line]
        ]
        return replace(
            self.choices,
            columns={n: held for n, held in columns.items() if held != guessed.get(n)},
            headings={token(one.text): one.role for one in headings},
            tabs={token(t): role for t, role in self.tabs.items() if role != self.guessed_tabs[t]},
        )

    def title_of(self, column: int) -> str:
        return "".join(self.headers[column : column + 1])[:80] or f"Column {column + 1}"

    def column_called(self, header_or_number: str) -> int:
        for column, header in enumerate(self.headers):
            if header and token(header) == token(header_or_number):
                return column
        numbers = [str(number) for number in range(1, len(self.headers) + 1)]
        if header_or_number not in numbers:
            raise Invalid(f"The file has no column {quoted(header_or_number)}.")
        return numbers.index(header_or_number)

    def require_clarity(self) -> Layout:
        if _NAMING.isdisjoint(self.columns.values()):
            shown = ", ".join(quoted(header) for header in self.headers[:12] if header)
            raise Unsure(
                f"I can't tell which column names the things. The headers are {shown}.",
                flags="--column name=HEADER, and likewise for the others",
            )
        if self.layout is None:
            raise Unsure(
                "I can't tell whether this is your own spreadsheet or a Snipe-IT export, "
                "in which a lent thing's location can be the borrower's address.",
                flags="--from spreadsheet or --from snipe-it",
            )
        # A comma inside an unquoted cell moves every later cell into the wrong column.
        problem = "It has more cells than the header. Put quotes round a cell that holds a comma."
        width = len(self.headers)
        if uneven := [
            Remark(line.number, problem) for line in self.body if any(line.cells[width:])
        ]:
            raise BadRows(uneven)
        return self.layout

    def records(self) -> Iterator[Record]:
        for title, lines in self._lines_by_tab.items():
            section = Section(Heading(title, self.tabs.get(title, Role.PLAIN)))
            for line in lines if section.tab.role != Role.IGNORE else ():
                heading = self.headings.get(line)
                if heading and heading.role != Role.THING:
                    section.begin(heading)
                    if not heading.is_beside:
                        continue
                elif heading and heading.is_beside:
                    section.begin(replace(heading, role=Role.PLAIN))
                places, categories = section.says(Role.PLACE), section.says(Role.CATEGORY)
                yield Record(line.number, self._cells(line), places, categories)

    @cached_property
    def _lines_by_tab(self) -> dict[str, list[Line]]:
        return {tab: list(lines) for tab, lines in groupby(self.body, lambda x: x.number.tab)}

    @cached_property
    def _columns_in_order(self) -> list[tuple[int, Field]]:
        return sorted(self.columns.items(), key=lambda one: origins.depth(self.title_of(one[0])))

    def _cells(self, line: Line) -> dict[Field, str]:
        cells = defaultdict[Field, str](str)
        for column, held in self._columns_in_order:
            if text := line.cell(column):
                cells[held] = f"{cells[held]}\n{text}" if held in cells else text
        return cells


def read_table(content: bytes, encoding: str = "") -> Table:
    file = read_file(content, encoding)
    sheets = [(sheet, likeliest_header(sheet.lines)) for sheet in file.sheets if sheet.lines]
    if not sheets:
        raise Invalid("The file is empty.")
    _, main = max(sheets, key=lambda one: min(len(recognise(one[1].cells)), 2))
    headers = dict(zip(_column_keys(main.cells), main.cells, strict=True))
    body, notices = [], list(file.notices)
    for sheet, header in sheets:
        if header.cells == main.cells or Field.NAME in recognise(header.cells):
            body += _under(headers, sheet, header, notices)
        else:
            notices.append(f"The tab {quoted(sheet.title)} was not read: it has no such headers.")
    if len(body) > MAX_ROWS:
        raise too_many_rows()
    return Table(list(headers.values()), body, notices, file.encoding, file.parts)


def _under(
    headers: dict[object, str], sheet: Sheet, header: Line, notices: list[str]
) -> list[Line]:
    """A sheet's rows, in the order of the headers, which gain any that only this sheet has."""
    above = [line for line in sheet.lines if line.number < header.number]
    # The first room's heading can stand above the header, when each room repeats it.
    lead = [x for x in above[-1:] if x.width == 1 and is_room(x.cells[x.first_column])]
    notices += (
        f"Row {line.number} is above the header, and was not read: {quoted(line.text)}."
        for line in above
        if line not in lead
    )
    # Files that were joined together, or laid out for printing, repeat their header.
    lines = lead + [x for x in sheet.lines if x.number > header.number and x.cells != header.cells]
    own = {key: column for column, key in enumerate(_column_keys(header.cells))}
    for key, column in own.items():
        headers.setdefault(key, header.cells[column])
    if list(own) == list(headers)[: len(own)]:
        return lines
    return [
        Line(x.number, [x.cell(own[key]) if key in own else "" for key in headers]) for x in lines
    ]


def _column_keys(headers: Sequence[str]) -> list[object]:
    """What makes a column of one tab the same as a column of another."""
    fields = {column: held for held, column in recognise(headers).items()}
    return [fields.get(n) or key for n, key in enumerate(_numbered(headers))]


def _numbered(headers: Sequence[str]) -> Iterator[tuple[str, int]]:
    seen = Counter[str]()
    for header in headers:
        seen[word := keyword(header) or header] += 1
        yield word, seen[word]
