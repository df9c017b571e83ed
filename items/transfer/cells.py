"""How single cells are written and read back: text, lists, amounts and dates.

Nothing here guesses between day and month, or at what "1.500" means.
"""

import csv
import io
import json
import re
import unicodedata
from calendar import monthrange
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from enum import StrEnum
from functools import lru_cache

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from access.errors import Invalid
from access.folding import fold_person, folded_words
from items.transfer.problems import Unsure, quoted
from items.transfer.words import sheet_words

# Apostrophes that were there already are guarded too, so that reading takes off exactly one.
_FORMULA = r"'*[\t\r\n=+\-@＝＋－＠]"
_LOOKS_LIKE_A_FORMULA = re.compile(_FORMULA)
_GUARD = re.compile(f"^'(?={_FORMULA})")
_INVISIBLE = re.compile("[\u00ad\u200b\u2060\ufeff]")
_SEPARATOR = re.compile(r"[;|\n]| / |,(?!\d)|(?<!\d),")
_LINE_BREAK = re.compile(r"[\t\r\n]+")
_ERROR = re.compile(r"#(?:N/A|NV|[A-Z/0]+[!?])")


def inert(text: str) -> str:
    """The text as a cell that a spreadsheet shows, and never runs."""
    return f"'{text}" if _LOOKS_LIKE_A_FORMULA.match(text) else text


def as_cell(value: object) -> str:
    """A value of the JSON export, as the CSV export writes it."""
    if value is None:
        return ""
    if isinstance(value, list) and value and isinstance(value[0], dict):
        return json.dumps(value, ensure_ascii=False)
    return inert(join_list(map(str, value)) if isinstance(value, list) else str(value))


def tidy(cell: str) -> str:
    """The text of a cell. This undoes ``inert``."""
    cell = (cell if cell.isascii() else _INVISIBLE.sub("", cell)).strip()
    return _GUARD.sub("", cell) if cell.startswith("'") else cell


def one_line(cell: str) -> str:
    """A line break in a name or a place is only how its cell was wrapped."""
    return _LINE_BREAK.sub(" ", cell)


@lru_cache(maxsize=4096)
def keyword(cell: str) -> str:
    """A header or a set word, without case, accents, spacing or punctuation."""
    return fold_person(cell).replace(" ", "")


def is_yes(cell: str) -> bool:
    return keyword(cell) in sheet_words().YES or cell in ("✓", "✔")


def is_no(cell: str) -> bool:
    return keyword(cell) in sheet_words().NO


def is_ticked(cell: str) -> bool:
    """Whether a cell says yes, or anything else but no or nothing, such as a date."""
    return bool(cell) and (is_yes(cell) or not (is_nothing(cell) or is_no(cell)))


def is_error(cell: str) -> bool:
    """Whether a cell shows a formula's failure, such as #REF!."""
    return bool(_ERROR.fullmatch(cell))


def is_nothing(cell: str) -> bool:
    """Whether a cell is empty, or one of the ways that people write that: "-", "n/a"."""
    word = cell and keyword(cell)
    return not word or word in sheet_words().NOTHING or is_error(cell)


def join_list(values: Iterable[str]) -> str:
    """Values in one cell, with semicolons between them and quotes round any that hold one."""
    line = io.StringIO()
    csv.writer(line, delimiter=";", lineterminator="").writerow(values)
    return line.getvalue()


def split_list(cell: str) -> tuple[str, ...]:
    """This undoes ``join_list``."""
    (values,) = csv.reader([" ".join(cell.splitlines())], delimiter=";", skipinitialspace=True)
    return tuple(value.strip() for value in values if value.strip())


def split_loosely(cell: str) -> tuple[str, ...]:
    """A list as a person types one."""
    values = _SEPARATOR.split(cell) if cell else ()
    return tuple(value.strip() for value in values if not is_nothing(value))


DECIMAL_MARKS = {"point": ".", "comma": ","}

_AMOUNT = re.compile(r"([\d.,' ]{0,20}\d(?:E[+-]\d\d)?) ?([^\W\d_]{1,20}\.?)?", re.IGNORECASE)
_EITHER = re.compile(r"[1-9]\d{0,2}([.,])\d{3}")
_NUMBERS = {
    mark: re.compile(
        rf"(?:\d*|[1-9]\d{{0,2}}(?:[{other}' ]\d{{3}})+)(?:[{mark}]\d+)?(?:E[+-]\d\d)?", re.I
    )
    for mark, other in (".,", ",.")
}


def mark_shown_by(cells: Iterable[str]) -> str:
    """The decimal mark that a file's amounts prove, as 2,5 does; empty if neither, or both."""
    amounts = filter(None, map(_AMOUNT.fullmatch, set(cells)))
    fitting = ([mark for mark in _NUMBERS if _NUMBERS[mark].fullmatch(one[1])] for one in amounts)
    shown = {marks[0] for marks in fitting if len(marks) == 1}
    return shown.pop() if len(shown) == 1 else ""


def read_amount(cell: str, decimal: str, unit: str) -> tuple[float, str] | None:
    """The number and its unit, which may be in the cell. None for "a few" or "10-20"."""
    amount = _AMOUNT.fullmatch(unicodedata.normalize("NFKC", cell))
    if amount is None:
        return None
    number, unit = amount[1], amount[2] or unit
    either = _EITHER.fullmatch(number)
    # Nobody counts 1,200 plain things to three decimal places, but "1.200" is as often a weight.
    if either and not decimal and (unit or either[1] == "."):
        message = _("%(cell)s could be a fraction or thousands. Choose the decimal mark.")
        raise Invalid(message % {"cell": quoted(cell)})
    for mark in (decimal or ".", *_NUMBERS):
        if _NUMBERS[mark].fullmatch(number):
            return float(re.sub(rf"[^\deE+{mark}-]", "", number).replace(",", ".")), unit
    return None


class DateOrder(StrEnum):
    DAY_FIRST = "dmy"
    MONTH_FIRST = "mdy"


_ISO = re.compile(r"\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d[\d:.+Z -]*)?|(?:19|20)\d{6}", re.ASCII)
# Programs write a bare date as its midnight, which would make it fall due a day early.
_MIDNIGHT = re.compile(r"[T ]00:00(?::00(?:\.0+)?)?$")
_CLOCK = re.compile(
    r"(?:[ ,T]+|\bat )(\d\d?):(\d\d)(?::\d\d(?:\.\d+)?)? ?(?:([ap])\.?m\.?|uhr)?$", re.I | re.ASCII
)
_YEAR_FIRST = re.compile(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)", re.ASCII)
_YEAR_LAST = re.compile(r"(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)", re.ASCII)
# A date cell that lost its format shows the days since Excel's epoch: here, 1982 to 2064.
_SERIAL = re.compile(r"[345]\d{4}(?:[.,]\d+)?", re.ASCII)
_EXCEL_EPOCH = date(1899, 12, 30)
_LONGEST_DATE = 60


def order_shown_by(cells: Iterable[str]) -> DateOrder | None:
    """The order that a file's dates prove, as 25/12/2026 does; None if neither, or both."""
    shown = set()
    for cell in cells:
        if (numbers := _YEAR_LAST.match(cell)) and int(numbers[1]) > 12 >= int(numbers[3]):
            shown.add(DateOrder.DAY_FIRST)
        elif numbers and int(numbers[3]) > 12 >= int(numbers[1]):
            shown.add(DateOrder.MONTH_FIRST)
    return shown.pop() if len(shown) == 1 else None


def as_iso(cell: str, order: DateOrder | None) -> str:
    text = " ".join(cell.split()).removesuffix(" UTC")
    if _ISO.fullmatch(text):
        return _MIDNIGHT.sub("", cell.replace(" UTC", "Z").strip())
    if _SERIAL.fullmatch(text):
        minutes = round(float(text.replace(",", ".")) * 24 * 60)
        return iso_of(datetime.combine(_EXCEL_EPOCH, time.min) + timedelta(minutes=minutes))
    if len(text) <= _LONGEST_DATE:
        with suppress(ValueError):
            clock = _CLOCK.search(text)
            day = _day(text[: clock.start()] if clock else text, order)
            return iso_of(datetime.combine(day, _time(clock) if clock else time.min))
    raise unreadable_date(cell)


def iso_of(moment: datetime) -> str:
    """A spreadsheet keeps a bare date as its midnight."""
    return (moment.date() if moment.time() == time.min else moment).isoformat()


def unreadable_date(cell: str) -> Invalid:
    message = _("%(cell)s is not a date that I can read. Write it like 2026-03-25.")
    return Invalid(message % {"cell": quoted(cell)})


def _time(clock: re.Match[str]) -> time:
    hour = int(clock[1])
    if half := clock[3]:
        hour = hour % 12 + (12 if half in "pP" else 0)
    return time(hour, int(clock[2]))


def _day(text: str, order: DateOrder | None) -> date:
    if numbers := _YEAR_FIRST.fullmatch(text):
        return date(*map(int, numbers.groups()))
    if numbers := _YEAR_LAST.fullmatch(text):
        return _numeric_day(numbers, order)
    months, (day, year) = _months_in(text), re.findall(r"\d{1,4}", text)
    if not months:
        raise ValueError
    if len(day) == 4:
        day, year = year, day
    # The last, because a Spanish "mar" before it is Tuesday.
    return date(_full_year(year), months[-1], int(day))


def _months_in(text: str) -> list[int]:
    return list(filter(None, map(sheet_words().MONTHS.get, folded_words(text))))


def last_day(cell: str) -> str:
    """The last day, for a date that is only a month or a year, as on a tin. Else the cell."""
    numbers = sorted(map(int, re.findall(r"\d{1,4}", cell[:_LONGEST_DATE])))
    match [*_months_in(cell[:_LONGEST_DATE]), *numbers]:
        case [month, year] if 1 <= month <= 12 and 1900 < year < 2200 and not cell.isdigit():
            return date(year, month, monthrange(year, month)[1]).isoformat()
        case [year] if 1900 < year < 2200 and cell.isdigit():
            return date(year, 12, 31).isoformat()
    return cell


def _numeric_day(numbers: re.Match[str], order: DateOrder | None) -> date:
    first, second, year = int(numbers[1]), int(numbers[3]), _full_year(numbers[4])
    if first > 12 or second > 12 or first == second:
        return date(year, min(first, second), max(first, second))
    if order == DateOrder.MONTH_FIRST:
        return date(year, first, second)
    # The countries that write dots put the day first.
    if order == DateOrder.DAY_FIRST or numbers[2] == ".":
        return date(year, second, first)
    one, other = date(year, second, first), date(year, first, second)
    message = _(
        "The date %(cell)s is ambiguous: %(one)s or %(other)s. Choose the date order, or write "
        "it like %(iso)s."
    )
    days = {"one": date_format(one, _("j F")), "other": date_format(other, _("j F")), "iso": one}
    raise Unsure(message % {"cell": quoted(numbers[0]), **days}, flags="--date-order")


def _full_year(digits: str) -> int:
    return int(digits) + (2000 if len(digits) == 2 else 0)
