"""Turns a file's bytes into rows of text, whether it is CSV, a workbook or JSON."""

import codecs
import csv
import io
import json
import marshal
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import datetime
from itertools import chain
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from python_calamine import (
    CalamineError,
    CalamineWorkbook,
    MergedCellsNotSupported,
    SheetVisibleEnum,
    load_workbook,
)

from access.errors import Invalid
from items.transfer.cells import as_cell, iso_of, tidy
from items.transfer.problems import (
    MAX_BYTES,
    MAX_COLUMNS,
    MAX_ROWS,
    RowNumber,
    quoted,
    too_many_rows,
)

ENCODINGS = {
    "utf-8": gettext_lazy("Unicode (UTF-8)"),
    "cp1252": gettext_lazy("Windows (Western European)"),
    "mac-roman": gettext_lazy("Mac Roman"),
    "cp1250": gettext_lazy("Windows (Central European)"),
    "cp1251": gettext_lazy("Windows (Cyrillic)"),
    "cp850": gettext_lazy("MS-DOS"),
}
SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "bar": "|"}
MAX_UNPACKED_MB = 64

# A list gives little to judge by: offered Mac Roman too, the library misreads Excel's apostrophes.
_LIKELY_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
_SAMPLE_LENGTH = 8 * 1024
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_MAX_TABS = 100
#: Titles, headers and tabs that are left out count towards this.
_MAX_LINES = 2 * MAX_ROWS


@dataclass(eq=False, slots=True)
class Line:
    number: RowNumber
    cells: list[str]
    #: Why its cells cannot be trusted, if they cannot.
    problem: str = ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


@dataclass(frozen=True)
class Sheet:
    lines: list[Line]
    #: Empty unless the file is a workbook.
    title: str = ""


@dataclass(frozen=True)
class File:
    sheets: list[Sheet]
    #: For the person importing: what could not be read.
    notices: list[str] = field(default_factory=list)
    #: These two are set for CSV: the encoding only if it was chosen or is not Unicode.
    encoding: str = ""
    separator: str = ""
    #: What a JSON export holds beside its items.
    parts: dict[str, Any] = field(default_factory=dict)
    #: Its history, if it has one. That is most of a large export, so it is kept marshalled.
    history: bytes = b""


def read_file(content: bytes, encoding: str = "", separator: str = "") -> File:
    if len(content) > MAX_BYTES and not is_own_export(content):
        message = _("The file is over the limit of %(size)s MB. Please split it up.")
        raise Invalid(message % {"size": MAX_BYTES >> 20})
    if content.startswith((_ZIP, _OLD_OFFICE)):
        return _workbook(content)
    text, encoding = decode(content, encoding)
    if "".join(text[:_SAMPLE_LENGTH].split()).startswith(("{", "[{", "[]")):
        return _json(text)
    delimiter = SEPARATORS.get(separator) or _delimiter(text[:_SAMPLE_LENGTH])
    separator = next(name for name, mark in SEPARATORS.items() if mark == delimiter)
    return File([Sheet(_lines(_csv_rows(text, delimiter)))], [], encoding, separator)


def is_brief(content: bytes) -> bool:
    """Whether the file is surely read in a moment. A small workbook can hold a huge sheet."""
    is_short = len(content) < 32 * 1024 and len(content.splitlines()) <= 200
    return is_short and not content.startswith((_ZIP, _OLD_OFFICE))


def is_own_export(content: bytes) -> bool:
    """Long notes and a long history can make one larger than any other file may be."""
    return b"custody_id" in content[:_SAMPLE_LENGTH] or content.startswith(b'{"format": "custody"')


def decode(content: bytes, encoding: str = "") -> tuple[str, str]:
    """The text, and its encoding if that is one for the person to check."""
    # This library and the next are slow to import, and a server seldom needs them.
    from chardet import detect

    is_chosen = encoding in ENCODINGS
    if not is_chosen:
        found = detect(content or b" ", max_bytes=MAX_BYTES, include_encodings=_LIKELY_ENCODINGS)
        if found["encoding"] is None:
            raise Invalid(_('The file is not text. Please save it as "CSV UTF-8" or as .xlsx.'))
        encoding = codecs.lookup(found["encoding"]).name
    try:
        text = content.decode(encoding).lstrip("\ufeff")
    except UnicodeDecodeError:
        message = _(
            'The file is not all in the encoding %(name)s. Choose another, or use "CSV UTF-8".'
        )
        raise Invalid(message % {"name": encoding}) from None
    return text, encoding if is_chosen or not (
        content.isascii() or encoding.startswith("utf")
    ) else ""


def _delimiter(sample: str) -> str:
    # ``csv.Sniffer`` gives up on uneven rows.
    from clevercsv import Detector

    dialect = Detector().detect(sample.replace("\x00", ""), delimiters=list(SEPARATORS.values()))
    # A list with one column has none.
    return dialect.delimiter if dialect and dialect.delimiter else ","


def _csv_rows(text: str, delimiter: str) -> Iterator[tuple[list[str], str]]:
    """Each row, with what is wrong with it."""
    source = io.StringIO(text, newline=None)
    # Read leniently, a quote that is never closed would swallow the rows after it.
    rows = csv.reader(source, delimiter=delimiter, skipinitialspace=True, strict=True)
    while True:
        start = source.tell()
        try:
            yield next(rows), ""
        except StopIteration:
            return
        except csv.Error:
            source.seek(start)
            problem = _(
                'A quotation mark (") is never closed or has text after it, or a cell is far '
                "too long."
            )
            yield source.readline().split(delimiter), problem


def _lines(
    rows: Iterable[tuple[list[str], str]], tab_index: int = 0, tab: str = "", first: int = 1
) -> list[Line]:
    lines = []
    for count, (row, problem) in enumerate(rows, first):
        if any(row[MAX_COLUMNS:]):
            problem = _("It is over the limit of %(count)s columns.") % {"count": MAX_COLUMNS}
        cells = [cell and tidy(cell) for cell in row[:MAX_COLUMNS]]
        if "\x00" in "".join(cells):
            problem = _("It holds a NUL, which is an invisible control character. Retype the row.")
        if any(cells):
            lines.append(Line(RowNumber(tab_index, count, tab), cells, problem))
        if len(lines) > _MAX_LINES:
            raise too_many_rows()
    return lines


def _workbook(content: bytes) -> File:
    sheets, notices = list[Sheet](), []
    try:
        if content.startswith(_ZIP):
            _require_modest_size(content)
        book = load_workbook(io.BytesIO(content))
        visible = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        for index, title in enumerate(book.sheet_names):
            if title not in visible[:_MAX_TABS]:
                notice = _("The tab %(tab)s was not read: it is hidden, or past the first 100.")
                notices.append(notice % {"tab": quoted(title)})
                continue
            rows = _workbook_rows(book, index)
            sheets.append(Sheet(_lines(rows, index, title if len(visible) > 1 else ""), title))
            if sum(len(sheet.lines) for sheet in sheets) > _MAX_LINES:
                raise too_many_rows()
    except (CalamineError, zipfile.BadZipFile, OSError, ValueError, NotImplementedError):
        raise Invalid(
            _(
                "The file is not a workbook that can be read. It may be damaged, or have a "
                "password. Please save it again as .xlsx, .ods or CSV."
            )
        ) from None
    return File(sheets, notices)


def _require_modest_size(content: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        parts = archive.infolist()
    # Real sheets pack 5 to 30 times smaller.
    is_too_dense = any(part.file_size > max(2**20, part.compress_size * 100) for part in parts)
    if is_too_dense or sum(part.file_size for part in parts) > MAX_UNPACKED_MB * 2**20:
        message = _(
            "The workbook unpacks to over the limit of %(size)s MB, or 100 times its size. "
            "Please save it as CSV."
        )
        raise Invalid(message % {"size": MAX_UNPACKED_MB})


def _workbook_rows(book: CalamineWorkbook, index: int) -> Iterator[tuple[list[str], str]]:
    """A cell that is merged downwards, as a room's often is, counts for each of its rows."""
    try:
        sheet = book.get_sheet_by_index(index, load_merged_cells=True)
        merges = sheet.merged_cell_ranges
    except MergedCellsNotSupported:  # in .ods, where the preview offers to fill the gaps
        sheet, merges = book.get_sheet_by_index(index, load_merged_cells=False), []
    if sheet.start is None:
        return
    last_rows = {(top, left - sheet.start[1]): bottom for (top, left), (bottom, _right) in merges}
    carried = dict[int, tuple[int, str]]()
    for number, row in enumerate(sheet.iter_rows()):
        cells = [_text(value) for value in row] if row.count("") < len(row) else []
        for column, cell in enumerate(cells if last_rows else ()):
            if (number, column) in last_rows:
                carried[column] = last_rows[number, column], cell
            elif column in carried and number <= carried[column][0]:
                cells[column] = carried[column][1]
        yield cells, ""


def _text(value: object) -> str:
    if isinstance(value, datetime):
        return iso_of(value)
    return f"{value:.15g}" if isinstance(value, float) else str(value)


def _json(text: str) -> File:
    try:
        document = json.loads(text)
        parts = document if isinstance(document, dict) else {"items": document}
        history = marshal.dumps(parts.pop("history")) if "history" in parts else b""
    except json.JSONDecodeError as error:
        message = _("The file's JSON is broken at line %(line)s: %(cause)s.")
        raise Invalid(message % {"line": error.lineno, "cause": error.msg}) from None
    except (RecursionError, ValueError):
        raise Invalid(_("The file's JSON is nested too deeply, or has a huge number.")) from None
    items = parts.pop("items", None)
    if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
        raise Invalid(_('A JSON file must hold a list of "items", as Custody\'s export does.'))
    if len(items) > _MAX_LINES:
        raise too_many_rows()
    # An export with no items can still hold care records.
    headers = list(dict.fromkeys(key for item in items for key in item)) or ["name", "custody_id"]
    headers = headers[: MAX_COLUMNS + 1]
    rows = chain([headers], ([as_cell(item.get(header)) for header in headers] for item in items))
    parts = {key: part for key, part in parts.items() if key not in ("format", "version")}
    return File([Sheet(_lines(((row, "") for row in rows), first=0))], parts=parts, history=history)
