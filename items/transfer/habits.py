"""What people write in a list that they keep by hand, which no program would."""

import re
from collections.abc import Iterable, Iterator, Mapping

from items.places.vocabulary import ROOMS
from items.places.words import folded_words, word_set
from items.transfer.cells import is_nothing, keyword
from items.transfer.headers import Field
from items.transfer.table import Record

_PLACE_FIELDS = (Field.ROOM, Field.LOCATION, Field.SHELF, Field.CONTAINER)
_DITTO_MARKS = frozenset(['"', "''", "“", "”", "„", "〃", '-"-'])
_DITTO_WORDS = word_set("ditto dito idem sameasabove asabove seeabove")
_ONLY_ROOMS = ROOMS - {"car", "laundry"}
_LOST = word_set("lost missing misplaced verloren vermisst perdu perdido")
_LENT = re.compile(r"(?:(?:lent|loaned|on loan)(?: out)? to|borrowed by) (.+)", re.IGNORECASE)
_STEP = re.compile(r"(?<!\d) / | / (?!\d)| -?> | ?→ ?|(?<=\w)>(?=\w)")
_CODE = re.compile(r"#?(?:[A-Z]|[A-Z]?-?\d+[A-Z]?)", re.IGNORECASE)
_FIRST_WORD = re.compile(r"[^\W\d_]+")


def spelled_out(records: Iterable[Record], headers: Mapping[Field, str]) -> Iterator[Record]:
    """The records as they would be if each cell stood alone, in the column where it belongs."""
    above: dict[Field, str] = {}
    for record in records:
        cells = record.cells
        for field, text in cells.items():
            if field != Field.NAME and (text in _DITTO_MARKS or keyword(text) in _DITTO_WORDS):
                cells[field] = above.get(field, "")
        above = dict(cells)
        _move_what_is_no_place(cells)
        for field in (Field.SHELF, Field.CONTAINER):
            # "12" under "Box no." is box 12.
            if _CODE.fullmatch(cells[field]) and (noun := _FIRST_WORD.search(headers[field])):
                cells[field] = f"{noun[0].lower()} {cells[field].lstrip('#')}"
        yield record


def path_of(cells: Mapping[Field, str]) -> tuple[str, ...]:
    """A row's places, from the outermost to the innermost."""
    steps = (step for field in _PLACE_FIELDS if cells[field] for step in _steps(cells[field]))
    return tuple(dict.fromkeys(filter(None, steps)))


def is_heading(cells: Mapping[Field, str]) -> bool:
    """Whether a row only names a room, above the things that are in it."""
    if any(text for field, text in cells.items() if field != Field.NAME):
        return False
    words = folded_words(cells[Field.NAME])
    return words[-1:] == ["room"] or (len(words) == 1 and words[0] in _ONLY_ROOMS)


def _steps(cell: str) -> list[str]:
    if is_nothing(cell):
        return []
    return [cell] if "<" in cell else _STEP.split(cell)


def _move_what_is_no_place(cells: dict[Field, str]) -> None:
    if keyword(cells[Field.LOCATION]) in _LOST:
        cells[Field.STATE] = "missing"
    elif lent := _LENT.fullmatch(cells[Field.LOCATION]):
        cells[Field.HOLDER] = cells[Field.HOLDER] or lent[1]
    else:
        return
    cells[Field.LOCATION] = ""
