"""What can be wrong with a file, and its limits."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from access.errors import Invalid
from access.languages import figure

MAX_BYTES = 10 * 1024 * 1024
#: Custody's own exports may be larger. Through the console, they may be this large.
MAX_UPLOAD_BYTES = 48 * 1024 * 1024
MAX_ROWS = 20_000
MAX_COLUMNS = 250

_QUOTED_LENGTH = 40
_JOINERS = "\u200c\u200d"


class RowNumber(NamedTuple):
    """As a spreadsheet numbers it. The tab is named only in a workbook that has several."""

    tab_index: int
    row: int
    tab: str = ""
    #: Tells apart the things of one row, where each column lists a place's.
    column: int = 0

    def __str__(self) -> str:
        if not self.tab:
            return str(self.row)
        return _("%(row)s of %(tab)s") % {"row": self.row, "tab": quoted(self.tab)}


@dataclass(frozen=True, order=True)
class Remark:
    """Something to say about one row."""

    row: RowNumber
    text: str

    def __str__(self) -> str:
        return _("Row %(row)s: %(text)s") % {"row": self.row, "text": self.text}


class BadRows(Invalid):
    def __init__(self, problems: Iterable[Remark]) -> None:
        self.problems = sorted(problems)
        message = ngettext(
            "%(count)s row needs fixing, so nothing was imported.",
            "%(count)s rows need fixing, so nothing was imported.",
            len(self.problems),
        )
        super().__init__(message % {"count": figure(len(self.problems))})


class Unsure(Invalid):
    """The file could be read in several ways. The flags say how to answer on the command line."""

    def __init__(self, question: str, *, flags: str) -> None:
        super().__init__(question)
        self.flags = flags


def too_many_rows() -> Invalid:
    message = _("The file is over the limit of %(count)s rows. Please split it up.")
    return Invalid(message % {"count": figure(MAX_ROWS)})


def printable(text: str) -> str:
    """A file's text, safe to print on a terminal."""
    return "".join(char if char.isprintable() or char in _JOINERS else " " for char in text)


def quoted(cell: str) -> str:
    ellipsis = "…" if len(cell) > _QUOTED_LENGTH else ""
    return f'"{printable(cell[:_QUOTED_LENGTH])}{ellipsis}"'
