"""A file's tabs, read as the person has chosen or else as suggested."""

import re
from collections import Counter
from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.utils.translation import gettext as _

from access.errors import Invalid
from access.viewer import Viewer
from items.language import active_language
from items.models.imported import fingerprint
from items.transfer.cells import (
    DECIMAL_MARKS,
    DateOrder,
    is_no,
    is_nothing,
    is_yes,
    keyword,
    mark_shown_by,
    one_line,
    order_shown_by,
)
from items.transfer.files import File, Line, Sheet, read_file
from items.transfer.importer.choices import (
    DATE_FIELDS,
    HEADER_SEARCH_LINES,
    HEADING_ROLES,
    NEWS,
    PLACE_FIELDS,
    REPEATABLE,
    STATUS_ROLES,
    TAB_ROLES,
    VALUE_ROLES,
    WORD,
    Choices,
    Field,
    Layout,
    Role,
    columns_for,
    gist_of,
    header_among,
    is_room,
    is_total,
    layout_for,
    recognised,
    remembered_choices,
    role_of_lone_cell,
    role_of_title,
    role_of_value,
    token,
)
from items.transfer.importer.footnotes import MARK, footnotes_among
from items.transfer.problems import MAX_ROWS, Unsure, printable, quoted, too_many_rows
from items.transfer.words import sheet_words

NO_HEADER = "none"
#: The column in which a download of bad rows keeps the titles that they stood under.
TITLES_HEADER = "Listed under"

_DITTO_MARKS = frozenset(['"', "''", "“", "”", "„", "〃", '-"-'])
_CODE = re.compile(r"#?(?:[A-Z]|[A-Z]?-?\d+[A-Z]?)", re.IGNORECASE)
_HOLDER_FIELDS = {Field.HOLDER, Field.HOLDER_FIRST_NAME, Field.HOLDER_USERNAME, Field.HOLDER_PLACE}
_HELD = frozenset({"", *Field})
_SETTLED = frozenset({*PLACE_FIELDS, Field.HOME, Field.STATE})


class Heading(NamedTuple):
    """A tab's title or a line, which says something of all the rows under it."""

    text: str
    role: Role


class Cells(dict[Field, str]):
    """A field with no column is empty. One with several has a line for each."""

    __slots__ = ()

    def __missing__(self, field: Field) -> str:
        # A defaultdict would keep each gap, which triples the size of a row.
        return ""


class Record(NamedTuple):
    line: Line
    cells: Cells
    #: Its tab's title and the headings above it, the outermost first.
    headings: tuple[Heading, ...]
    #: What its headings and odd values say has happened, each with the other person, if known.
    news: dict[Role, str]
    #: Whether its tab has a column for who has the thing, so that a gap there means nobody.
    tracks_loans: bool
    #: The file's decimal mark, if that is known.
    decimal: str
    #: Its titles and category, and its footnotes and unknown cells. They can show it to be secret.
    titles: tuple[str, ...]
    asides: tuple[str, ...]


@dataclass
class Value:
    """One of the distinct places or statuses in a file."""

    name: str
    text: str
    role: Role
    #: A place's new name, or the other person in a loan.
    instead: str
    count: int = 0


class Tab:
    def __init__(self, sheet: Sheet, choices: Choices) -> None:
        self.lines, self.title, self.choices = sheet.lines, sheet.title, choices
        self.is_one_of_several = bool(sheet.lines[0].number.tab)
        #: Ends the names of the choices that are this tab's alone.
        self.suffix = f"_{token(self.title)}" if self.is_one_of_several else ""
        rows = {str(x.number.row): x for x in self.lines[:HEADER_SEARCH_LINES]}
        likeliest = str(header_among(self.lines).number.row)
        self.header_row = self._pick("header", likeliest, [*rows, NO_HEADER])
        self.header = rows.get(self.header_row)
        named = self.header.cells if self.header else []
        self.headers = named + [""] * (max(len(line.cells) for line in self.lines) - len(named))
        above = self.lines[: self.lines.index(self.header)] if self.header else []
        # The first room's heading can stand above the header, when each room repeats it.
        lead = [x for x in above[-1:] if len(x.filled) == 1 and is_room(x.filled[0])]
        self.unread = [line for line in above if line not in lead]
        # Files that were joined together, or laid out for printing, repeat their header.
        self.body = lead + [line for line in self.lines[len(above) :] if line.cells != named]

    def _pick(self, name: str, suggestion: str, allowed: Container[str]) -> str:
        """A choice for the whole file holds unless this tab has its own."""
        answer = self.choices.pick(name, suggestion, allowed)
        return self.choices.pick(name + self.suffix, answer, allowed) if self.suffix else answer

    @cached_property
    def role(self) -> Role:
        likeliest = role_of_title(self.title) if self.is_one_of_several else Role.PLAIN
        return Role(self.choices.pick(f"tab_{token(self.title)}", likeliest, TAB_ROLES))

    @cached_property
    def header_tokens(self) -> list[str]:
        seen, tokens = Counter[str](), []
        for word in map(token, self.headers):
            seen[word] += 1
            tokens.append(f"{word}.{seen[word]}")
        return tokens

    def column_name(self, column: int) -> str:
        return f"column_{self.header_tokens[column]}{self.suffix}"

    def title_of(self, column: int) -> str:
        return printable(self.headers[column][:80]) or _("Column %(n)s") % {"n": column + 1}

    @cached_property
    def used_columns(self) -> list[int]:
        return [n for n, h in enumerate(self.headers) if h or any(x.cell(n) for x in self.body)]

    @cached_property
    def columns(self) -> dict[int, Field]:
        suggested, columns = columns_for(self.headers, self.body, self.role), {}
        for n in self.used_columns:
            if held := self._pick(f"column_{self.header_tokens[n]}", suggested.get(n, ""), _HELD):
                columns[n] = Field(held)
        # A field that is given to a column is taken from the one that it was suggested for.
        taken = {held for n, held in columns.items() if held != suggested.get(n)} - REPEATABLE
        return {n: held for n, held in columns.items() if held not in taken & {suggested.get(n)}}

    @property
    def is_read(self) -> bool:
        return self.role != Role.IGNORE and bool(
            self.listing or Field.NAME in self.columns.values()
        )

    @cached_property
    def listing(self) -> list[int]:
        """The columns that each list the things in one place."""
        return [n for n, held in self.columns.items() if held == Field.THINGS]

    @property
    def size(self) -> int:
        return sum(len(line.filled) if self.listing else 1 for line in self.body)

    @cached_property
    def gappy_column(self) -> int | None:
        """The first column, if it holds places and has gaps: each may be written only once."""
        column = min(self.columns, default=0)
        has_gaps = any(not line.cell(column) for line in self.body)
        return column if has_gaps and self.columns.get(column) in PLACE_FIELDS else None

    @cached_property
    def fills_down(self) -> bool:
        if (column := self.gappy_column) is None:
            return False
        named = [cell for line in self.body if (cell := line.cell(column))]
        is_likely = self.body[0].cell(column) and len(set(named)) == len(named)
        if self.columns[column] == Field.LOCATION:
            is_likely = is_likely and all(map(is_room, named))
        return self._pick("fill", "yes" if is_likely else "", ("yes", "")) == "yes"

    @cached_property
    def footnotes(self) -> set[Line]:
        return footnotes_among(self.body, [n for n, f in self.columns.items() if f == Field.NAME])

    @cached_property
    def headings(self) -> dict[Line, Heading]:
        """The lines that may be headings or footnotes, and not things."""
        lone, first = {}, min(self.used_columns, default=0)
        naming = [n for n, held in self.columns.items() if held == Field.NAME]
        for line in () if self.listing else self.body:
            # A column that is not read, such as one of row numbers, makes no room a thing.
            said = [n for n in self.columns if line.cell(n)]
            text = line.cells[said[0]] if said else line.filled[0]
            is_alone = len(line.filled) == 1 and (said == naming or line.cell(first))
            if is_alone or (said == naming and is_room(text)):
                lone[line] = text
        lone = {line: text for line, text in lone.items() if not is_nothing(text)}
        lone |= {line: " ".join(line.filled) for line in self.body if line in self.footnotes}
        is_among_rooms = any(map(is_room, lone.values()))
        # Capitals single a line out only where most lines have none.
        are_capitals_rare = 2 * sum(x.filled[0].isupper() for x in self.body) <= len(self.body)
        headings = {}
        for line, text in lone.items():
            is_marked = line is not self.body[-1] and (
                text.endswith(":") or (text.isupper() and len(text) > 3 and are_capitals_rare)
            )
            title = text.strip(" :-=*#_")
            role = role_of_lone_cell(title, is_marked=is_marked, is_among_rooms=is_among_rooms)
            role = Role.IGNORE if line in self.footnotes else role
            role = Role(self._pick(f"heading_{token(title)}", role, HEADING_ROLES))
            headings[line] = Heading(title.lower() if title.isupper() else title, role)
        return headings

    def under_headings(self) -> Iterator[tuple[Line, tuple[Heading, ...]]]:
        """The lines that are about things, with each ditto mark and gap filled in."""
        title, section = Heading(self.title, self.role), list[Heading]()
        above, ditto = None, sheet_words().DITTO
        repeated = [n for n, held in self.columns.items() if held != Field.NAME]
        filled = self.gappy_column if self.fills_down else None
        for line in self.body:
            heading = self.headings.get(line)
            if heading and heading.role == Role.IGNORE:
                yield Line(line.number, []), ()
                continue
            if heading and heading.role != Role.THING:
                if heading.role == Role.PLACE and not is_room(heading.text):
                    section = [one for one in section if is_room(one.text)]
                elif above or is_room(heading.text):
                    section = []
                # A tab's first line often repeats its title.
                is_title = title.role == heading.role and _are_alike(title.text, heading.text)
                section, above = section if is_title else [*section, heading], None
                continue
            for n, cell in ((n, line.cells[n]) for n in repeated if n < len(line.cells)):
                is_ditto = cell in _DITTO_MARKS or (0 < len(cell) < 20 and keyword(cell) in ditto)
                if is_ditto or (n == filled and not cell):
                    line.cells[n] = above.cell(n) if above else ""
            above = line
            for one, place in self._things_across(line):
                yield one, (title, *section, place)
            if not self.listing:
                yield line, (title, *section)

    def _things_across(self, line: Line) -> Iterator[tuple[Line, Heading]]:
        """A line for each cell that names a thing, with its column's header as its heading."""
        shared = ["" if n in self.listing else cell for n, cell in enumerate(line.cells)]
        for n in self.listing:
            if not is_nothing(cell := line.cell(n)):
                is_name = WORD.search(cell) and not is_total(cell)
                cells = [*shared[:n], cell, *shared[n + 1 :]] if is_name else []
                role = role_of_title(header := self.headers[n])
                place = Heading(header, role if role in (*NEWS, Role.PLAIN) else Role.PLACE)
                yield Line(line.number._replace(column=n), cells, line.problem), place

    def status_in(self, column: int, cell: str) -> str:
        """Under "Sold?", a tick says "Sold?"."""
        if role_of_value(self.headers[column])[0] not in NEWS:
            return one_line(cell)
        return "" if is_no(cell) else one_line(self.headers[column] if is_yes(cell) else cell)

    def place_in(self, column: int, cell: str) -> str:
        """Under "Box no.", "12" is box 12."""
        is_code = self.columns[column] not in (Field.LOCATION, Field.HOME) and _CODE.fullmatch(cell)
        words = WORD.findall(self.headers[column].lower().partition("(")[0]) if is_code else []
        if not (nouns := [word for word in words if keyword(word) not in sheet_words().NUMBERING]):
            return one_line(cell)
        noun = nouns[-1].title() if active_language().syntax.CAPITALISES_NOUNS else nouns[-1]
        return f"{noun} {cell.lstrip('#')}"


def _are_alike(one: str, other: str) -> bool:
    gists = [(gist_of(text), re.findall(r"\d+", text)) for text in (one, other)]
    return gists[0] == gists[1]


class Table:
    def __init__(self, file: File, choices: Choices, signature: list[str]) -> None:
        self.file, self.choices = file, choices
        #: Stands for the file's headers in the household's memory.
        self.signature = signature
        self.tabs = [Tab(sheet, choices) for sheet in file.sheets if sheet.lines]
        self._values: dict[tuple[bool, str], Value] = {}

    @cached_property
    def tabs_read(self) -> list[Tab]:
        return [tab for tab in self.tabs if tab.is_read]

    @cached_property
    def layout(self) -> Layout | None:
        """None when only the person can say."""
        tab = (self.tabs_read or self.tabs)[0]
        chosen = self.choices.pick("layout", "", Layout.values)
        layout = chosen or layout_for(tab.headers, tab.body, tab.columns)
        return Layout(layout) if layout else None

    def cells_of(self, *fields: Field) -> Iterator[str]:
        for tab in self.tabs_read:
            columns = [n for n, held in tab.columns.items() if held in fields]
            yield from (cell for n in columns for line in tab.body if (cell := line.cell(n)))

    @cached_property
    def date_order(self) -> DateOrder | None:
        chosen = self.choices.pick("date_order", "", list(DateOrder))
        return DateOrder(chosen) if chosen else order_shown_by(self.cells_of(*DATE_FIELDS))

    @cached_property
    def decimal(self) -> str:
        chosen = DECIMAL_MARKS.get(self.choices.pick("decimal", "", DECIMAL_MARKS))
        # Only CSV has been through somebody's regional settings.
        shown = mark_shown_by(self.cells_of(Field.QUANTITY)) if self.file.separator else "."
        return chosen or shown

    def require_clarity(self) -> Layout:
        for tab in self.tabs:
            if tab.header and tab.header.problem and tab.role != Role.IGNORE:
                raise Invalid(_("The header cannot be read. %(why)s") % {"why": tab.header.problem})
        if not self.tabs_read:
            shown = ", ".join(map(quoted, filter(None, self.tabs[0].headers[:12])))
            question = _("I can't tell which column names the things. The headers are %(headers)s.")
            flags = "--column name=HEADER, and likewise for the others"
            raise Unsure(question % {"headers": shown}, flags=flags)
        for tab in self.tabs_read:
            fields = [held for held in tab.columns.values() if held not in REPEATABLE]
            fields += [Field.NAME] if tab.listing else []
            if len(set(fields)) < len(fields):
                raise Invalid(_("Two columns are read as the same thing. Choose one."))
        if sum(tab.size for tab in self.tabs_read) > MAX_ROWS:
            raise too_many_rows()
        if self.layout is None:
            question = _(
                "I can't tell whether this is your own spreadsheet or a Snipe-IT export, "
                "in which a lent thing's location can be the borrower's address."
            )
            raise Unsure(question, flags="--from spreadsheet or --from snipe-it")
        return self.layout

    @cached_property
    def records(self) -> list[Record]:
        return [record for tab in self.tabs_read for record in self._records_of(tab)]

    @property
    def values(self) -> list[Value]:
        # They are gathered as the records are read.
        return list(self._values.values()) if self.records else []

    def _records_of(self, tab: Tab) -> Iterator[Record]:
        columns = [(n, Field.NAME if n in tab.listing else f) for n, f in tab.columns.items()]
        if self.layout == Layout.SORTLY:
            # Its folders' names sort from the outermost in, wherever they stand in the file.
            columns.sort(key=lambda one: tab.headers[one[0]])
        is_by_hand, is_own_export = self.layout == Layout.SPREADSHEET, self.layout == Layout.CUSTODY
        tracks_loans = not _HOLDER_FIELDS.isdisjoint(tab.columns.values())
        known = recognised(tab.headers)
        unknown = [n for n in tab.used_columns if is_by_hand and n not in {*known, *tab.columns}]
        above = tuple(" ".join(line.filled) for line in tab.unread)
        titled = [n for n in tab.used_columns if tab.headers[n] == TITLES_HEADER]
        notes = [line.filled for line in tab.body if line in tab.footnotes] if is_by_hand else []
        marked = [(mark[0], " ".join(x)) for x in notes if (mark := MARK.match(x[0]))][:20]
        lines = tab.under_headings() if is_by_hand else ((line, ()) for line in tab.body)
        for line, headings in lines:
            # A comma inside an unquoted cell moves every later cell into the wrong column.
            if tab.header and any(line.cells[len(tab.header.cells) :]) and not line.problem:
                line.problem = _(
                    "It has more cells than the header. Put quotes round a cell that holds a comma."
                )
            cells = Cells()
            news = {one.role: "" for one in headings}
            for column, held in columns:
                text = line.cell(column)
                if not (text := tab.status_in(column, text) if held == Field.STATE else text):
                    continue
                if held in _SETTLED and not is_own_export:
                    is_place = held != Field.STATE
                    text = tab.place_in(column, text) if is_place and is_by_hand else one_line(text)
                    value = self._value(text, is_place=is_place)
                    if held != Field.HOME:
                        news[value.role] = value.instead or news.get(value.role, "")
                    if is_place:
                        text = (value.instead or text) if value.role == Role.PLACE else ""
                elif held == Field.NOTES and known.get(column) != held:
                    text = f"{tab.title_of(column)}: {text}"
                if text:
                    cells[held] = f"{cells[held]}\n{text}" if held in cells else text
            over = (*above, *(one.text for one in headings), *map(line.cell, titled))
            titles = tuple(filter(None, (*over, cells[Field.CATEGORY]))) if is_by_hand else ()
            footnotes = (note for mark, note in marked if mark in "".join(line.cells))
            asides = (*filter(None, map(line.cell, unknown)), *footnotes)
            yield Record(line, cells, headings, news, tracks_loans, self.decimal, titles, asides)

    def _value(self, text: str, *, is_place: bool) -> Value:
        if (key := (is_place, text.casefold())) not in self._values:
            name, roles = value_name(text, is_place), VALUE_ROLES if is_place else STATUS_ROLES
            role, who = role_of_value(text)
            role = Role(
                self.choices.pick(name, role if role and role in roles else roles[0], roles)
            )
            instead = self.choices.pick(f"{name}_as", who).strip()
            # A borrower's name is not the new name of what turns out to be a place.
            instead = "" if role == Role.PLACE and instead == who else instead
            self._values[key] = Value(name, text, role, instead)
        self._values[key].count += 1
        return self._values[key]


def value_name(text: str, is_place: bool) -> str:
    return f"{'place' if is_place else 'status'}_{fingerprint(text.casefold())[:12]}"


def read_table(viewer: Viewer, content: bytes, given: Mapping[str, str]) -> Table:
    """With the choices that are given, then those that the household made before."""
    file = read_file(content, given.get("encoding", ""), given.get("separator", ""))
    tabs = Table(file, Choices({}, {}), []).tabs
    if not tabs:
        raise Invalid(_("The file is empty."))
    signature = list(dict.fromkeys(one for tab in tabs for one in tab.header_tokens))
    return Table(file, Choices(given, remembered_choices(viewer, signature)), signature)
