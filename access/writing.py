"""The transaction that every write to a household runs in."""

from collections.abc import Iterator
from contextlib import contextmanager

from access.db.locks import holds_lock, household_lock
from access.scope import viewing_as
from access.viewer import Viewer

__all__ = ["holds_lock", "household_lock", "writing_as"]


@contextmanager
def writing_as(viewer: Viewer) -> Iterator[None]:
    with viewing_as(viewer), household_lock(viewer.household_id):
        yield
