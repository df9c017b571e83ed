"""Workbooks damaged inside their archive, and sheets of the oddest names and places."""

import contextlib
import csv
import functools
import io
import zipfile
from datetime import date

import openpyxl
from django.db import transaction
from hypothesis import given
from hypothesis import strategies as st

from access.errors import Refusal
from items.models import Item
from items.transfer.files import read_file
from items.transfer.importer.apply import import_table
from tests.end_to_end.fuzz.budget import examples
from tests.end_to_end.fuzz.strategies import names, people, places, times
from tests.items.transfer.importer import table_of

HEADER = ["Item", "Location", "Lent to", "Due"]
SCRAPS = [b"", b"<", b'"', b"0", b"-1", b"9" * 20, b"ZZZZ", b"&x;", b"\xff", b"nan", b"</row>"]


@functools.cache
def workbook_parts():
    workbook, saved = openpyxl.Workbook(), io.BytesIO()
    for row in (HEADER, ["drill", "shed", "Sam", date(2026, 4, 1)], [10.5, "=A2", True]):
        workbook.active.append(row)
    workbook.save(saved)
    with zipfile.ZipFile(saved) as archive:
        return {name: archive.read(name) for name in archive.namelist() if "theme" not in name}


@st.composite
def damaged_workbooks(draw):
    parts = dict(workbook_parts())
    name = draw(st.just("xl/worksheets/sheet1.xml") | st.sampled_from(sorted(parts)))
    # Damage to a value leaves the XML well formed, and so gets further.
    starts = [n + 1 for n, byte in enumerate(parts[name]) if byte in b'">']
    start, length = draw(st.sampled_from(starts)), draw(st.integers(0, 3))
    parts[name] = (
        parts[name][:start] + draw(st.sampled_from(SCRAPS)) + parts[name][start + length :]
    )
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return saved.getvalue()


@examples(60)
@given(damaged_workbooks())
def test_a_damaged_workbook_is_read_or_refused(content):
    with contextlib.suppress(Refusal):
        sheets = read_file(content).sheets
        assert all(isinstance(c, str) for sheet in sheets for x in sheet.lines for c in x.cells)


@examples(40)
@given(
    rows=st.lists(st.tuples(names, places, st.just("") | people, st.just("") | times), max_size=2)
)
def test_a_sheet_is_imported_whole_or_not_at_all(alex, rows):
    text = io.StringIO()
    csv.writer(text).writerows([HEADER, *rows])
    with transaction.atomic():
        try:
            plan = import_table(alex.member, table_of(alex, text.getvalue().encode()))
        except Refusal:
            assert not Item.unscoped.exists()
        else:
            assert Item.unscoped.count() == len(plan.steps)
        transaction.set_rollback(True)
