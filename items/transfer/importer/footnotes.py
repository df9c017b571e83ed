"""Tells totals and footnotes, which are about a list, from the things in it."""

import re
from collections.abc import Iterator
from itertools import takewhile

from items.transfer.files import Line
from items.transfer.importer.choices import is_room, is_total, words_of
from items.transfer.words import sheet_words

MARK = re.compile(r"[*†‡¹²³©]|[(\[]\d[)\]]")
# A remark in brackets, a legend, a labelled figure, or a sentence.
_PROSE = re.compile(r"\(.*\)$|.* = |.*: \W?\d|(?:\S+ ){3,}\S+[.!]$")
_LONGEST = 300


def footnotes_among(body: list[Line], naming: list[int]) -> set[Line]:
    """Less proof is needed under the last row that has words in several cells."""
    sure = {line for line in body if _says_so(line, naming)}
    foot = list(takewhile(lambda x: x in sure or _is_bare(x), reversed(body)))[::-1]
    if len(foot) < len(body):
        sure.update(_under_a_table(body[-len(foot) - 1], foot))
    # In a bare list, every line may have a bullet or a full stop.
    elif 2 * len(likely := list(filter(_reads_as_a_note, body))) <= len(body):
        sure.update(likely)
    rest = [line for line in body if line not in sure]
    return sure.union(rest[-1:] if _ends_with_a_stray(rest, body) else ())


def _ends_with_a_stray(rest: list[Line], body: list[Line]) -> bool:
    """Whether the last line is one cell below a gap, and like no row of the table above it."""
    if len(rest) < 3 or len(rest[-1].filled) > 1 or is_room(rest[-1].filled[0]):
        return False
    *table, last = rest
    end, rows = table[-1].number.row, {line.number.row for line in body}
    # A gap means nothing where the rows themselves are spaced out.
    is_set_off = end - 1 in rows and not rows.issuperset(range(end, last.number.row))
    *above, nearest = table
    is_full = all(len(line.filled) > 1 or is_room(line.filled[0]) for line in above)
    return is_set_off and is_full and len(nearest.filled) > 1


def _is_bare(line: Line) -> bool:
    """Whether it has only figures after its first cell."""
    return not any(cell[0].isalpha() for cell in line.filled[1:])


def _says_so(line: Line, naming: list[int]) -> bool:
    if any(is_total(line.cell(n)) for n in naming):
        return True
    first = line.filled[0]
    if not (_is_bare(line) or first.endswith(":")):
        return False
    return is_total(first) or bool(sheet_words().NOTE.match(" ".join(line.filled)[:_LONGEST]))


def _reads_as_a_note(line: Line) -> bool:
    text, *more = line.filled
    return (
        not more and not is_room(text) and bool(MARK.match(text) or _PROSE.match(text[:_LONGEST]))
    )


def _under_a_table(last: Line, foot: list[Line]) -> Iterator[Line]:
    sheets, is_legend, is_section = sheet_words(), False, False
    for line in foot:
        text, *more = line.filled
        is_legend |= not more and bool(sheets.NOTE.fullmatch(text[:_LONGEST]))
        is_section |= is_room(text) or text.endswith(":")
        is_set_off = line.number.row > last.number.row + 1 and not (more or is_section)
        is_sum = not sheets.SUMS.isdisjoint(words_of(text))
        if is_legend or is_sum or _reads_as_a_note(line) or (is_set_off and text.count(" ") > 1):
            yield line
        else:
            last = line
