"""What can be wrong with a file, and its limits."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from access.errors import Invalid

MAX_BYTES = 10 * 1024 * 1024
#: Custody's own exports may be larger. Through the console, they may be this large.
MAX_UPLOAD_BYTES = 48 * 1024 * 1024
MAX_ROWS = 20_000
MAX_COLUMNS = 250

_QUOTED_LENGTH = 40


class RowNumber(NamedTuple):
    """As a spreadsheet numbers it. The tab is named only in a workbook that has several."""

    tab_index: int
    row: int
    tab: str = ""

    def __str__(self) -> str:
        return f"{self.row} of {quoted(self.tab)}" if self.tab else str(self.row)

    @property
    def next(self) -> "RowNumber":
        return self._replace(row=self.row + 1)


@dataclass(frozen=True, order=True)
class Remark:
    """Something to say about one row."""

    row: RowNumber
    text: str

    def __str__(self) -> str:
        return f"Row {self.row}: {self.text}"


class BadRows(Invalid):
    def __init__(self, problems: Iterable[Remark]) -> None:
        self.problems = sorted(problems)
        count = len(self.problems)
        super().__init__(
            f"{count:,} {'row needs' if count == 1 else 'rows need'} fixing, "
            "so nothing was imported."
        )


class Unsure(Invalid):
    """The file could be read in several ways. The flags say how to answer on the command line."""

    def __init__(self, question: str, *, flags: str) -> None:
        super().__init__(question)
        self.flags = flags


def too_large() -> Invalid:
    return Invalid(f"The file is over the limit of {MAX_BYTES >> 20} MB. Please split it up.")


def too_many_rows() -> Invalid:
    return Invalid(f"The file is over the limit of {MAX_ROWS:,} rows. Please split it up.")


def printable(text: str) -> str:
    """A file's text, safe to print on a terminal."""
    return "".join(char if char.isprintable() else " " for char in text)


def quoted(cell: str) -> str:
    ellipsis = "…" if len(cell) > _QUOTED_LENGTH else ""
    return f'"{printable(cell[:_QUOTED_LENGTH])}{ellipsis}"'
