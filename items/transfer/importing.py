"""The import itself: all of a file, or none of it."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

from access.errors import Forbidden
from access.models import Member
from access.scope import viewing_as
from access.viewer import Source, viewer_for_member
from access.writing import writing_as
from items.transfer.dates import DateOrder
from items.transfer.planning import Plan, plan_import
from items.transfer.reading import Progress, read_rows
from items.transfer.saving import save_plan
from items.transfer.table import Table


@contextmanager
def _collector_paused() -> Iterator[None]:
    """An import keeps nearly all that it allocates, so looking for cycles only costs time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@_collector_paused()
def import_table(
    member: Member,
    table: Table,
    *,
    dry_run: bool = False,
    date_order: DateOrder | None = None,
    progress: Progress = lambda stage, done, total: None,
) -> Plan:
    viewer = viewer_for_member(member, Source.IMPORT)
    if viewer.member is None:
        raise Forbidden("A shared speaker cannot import. Please import as a member.")
    reading = read_rows(viewer, table, date_order, progress)
    if dry_run:
        with viewing_as(viewer):
            return plan_import(viewer, reading)
    with writing_as(viewer):
        plan = plan_import(viewer, reading)
        save_plan(viewer, plan, progress)
    return plan
