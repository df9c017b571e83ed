from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from django.db import connection

from access.db import rows
from items.models import Event, Item, Standing

SUMMER_EVENING = datetime(2026, 7, 1, 18, 30, 5, 250, tzinfo=ZoneInfo("Europe/London"))
AWKWARD = '50% of Zoë\'s "%s" \\ 箱'


def stored(row):
    """The row as the driver reads it, with none of Django's conversions."""
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT * FROM {row._meta.db_table} WHERE id = %s", [row.pk])
        names = [column[0] for column in cursor.description]
        return dict(zip(names, cursor.fetchone(), strict=True))


@pytest.fixture
def item(alex):
    return Item.unscoped.get(pk=alex.put("the ladder", "in the shed").item_id)


def test_an_insert_writes_what_save_does(item):
    values = Event.unscoped.values().get() | {
        "id": None,
        "standing": Standing.CONFIDANT,
        "occurred_at": SUMMER_EVENING,
        "location": AWKWARD,
    }
    saved = Event.unscoped.create(**values)
    rows.insert_all([Event(**values)])
    assert stored(Event.unscoped.latest("pk")) == stored(saved) | {"id": saved.pk + 1}
    rows.insert_one(alone := Event(**values))
    assert stored(alone) == stored(saved) | {"id": saved.pk + 2}


def test_an_update_writes_only_the_named_fields(item):
    item.notes, item.changed_at, item.name = AWKWARD, SUMMER_EVENING, "unsaved"
    rows.update_one(item, ["notes", "note_words", "changed_at"])
    written = stored(item)
    item.save(update_fields=["notes", "note_words", "changed_at"])
    assert written == stored(item)
    assert (written["notes"], written["name"]) == (AWKWARD, "ladder")
