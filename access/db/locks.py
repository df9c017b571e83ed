"""A household's lock, and how long a write waits for it."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from django.db import connection, transaction
from django.db.models import QuerySet

from access.models import Household

_locked_household_id: ContextVar[str | None] = ContextVar("locked_household_id", default=None)


def holds_lock(household_id: str) -> bool:
    return _locked_household_id.get() == household_id


@contextmanager
def household_lock(household_id: str) -> Iterator[None]:
    """One writer at a time for a household, all or nothing. Nested uses join the outer one.

    Item names have no unique constraint, which would betray hidden items; this lock is what keeps
    two first reports of one name from making two items.
    """
    if holds_lock(household_id):
        yield
        return
    token = _locked_household_id.set(household_id)
    try:
        with transaction.atomic():
            # SQLite's IMMEDIATE transaction already shuts out every other writer.
            if connection.features.has_select_for_update:
                list(_lock_row(household_id))
            yield
    finally:
        _locked_household_id.reset(token)


def _lock_row(household_id: str) -> QuerySet[Household, tuple[str]]:
    row = Household.unscoped.select_for_update(no_key=True).filter(pk=household_id)
    return row.values_list("pk")
