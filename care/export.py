"""The care records that a viewer may see, to take away."""

import io
import json
import zipfile
from bisect import insort
from collections import defaultdict
from collections.abc import Mapping
from datetime import datetime
from decimal import Decimal
from typing import Any

from django.db.models import Model, QuerySet

from access.models import Member
from access.scope import viewing_as
from access.viewer import Viewer
from care.models import AvoidedThing, BusyTime, Entry, HandOver, Message, Note, NoteExclusion, Task
from care.selectors.spending import avoid_list, ceiling
from care.selectors.tasks import busy_times, history
from items.transfer.importer.people import exported_names

#: What is exported of each table, which is what ``care.importer`` reads.
FIELDS: dict[type[Model], str] = {
    Note: "text author is_private created_at edited_by edited_at",
    Task: """kind status text assignee due_at due_precision is_urgent repeats every weekdays
        week_of_month repeats_from moved_from follows is_withdrawn returns_to returns_after price
        problem reporter created_at closed_at""",
    Message: "thread text author reply_to at",
    BusyTime: "member label starts_at ends_at is_weekly",
    HandOver: "giver receiver since until at",
    AvoidedThing: "name reason",
    Entry: "kind actor source at what why assignee due_at due_precision task thread hand_over",
}


def care_data(viewer: Viewer) -> dict[str, Any]:
    """Fit for JSON, with people by name and times in the household's zone."""
    names: dict[Any, str] = viewer.roster.names | exported_names(viewer)

    def table(rows: QuerySet[Any]) -> list[dict[str, Any]]:
        return [_row(viewer, row, FIELDS[rows.model].split(), names) for row in rows]

    with viewing_as(viewer):
        hidden_from = _hidden_from(names)
        notes = table(Note.objects.order_by("id"))
        return {
            "notes": [{**note, "hidden_from": hidden_from[note["id"]]} for note in notes],
            "tasks": table(Task.objects.order_by("created_at", "text")),
            "messages": table(Message.objects.order_by("at", "position")),
            "busy_times": table(busy_times()),
            "hand_overs": table(HandOver.objects.order_by("at")),
            "ceiling": str(ceiling()),
            "avoid_list": table(avoid_list()),
            "history": table(history().reverse()),
        }


def note_files(viewer: Viewer) -> dict[str, str]:
    """Each note as Markdown, by file name. No name holds any of a note's words."""
    files = {}
    with viewing_as(viewer):
        names = viewer.roster.names
        hidden_from = _hidden_from(names)
        for note in Note.objects.order_by("id"):
            facts = _row(viewer, note, ["author", "created_at", "edited_at", "is_private"], names)
            facts["hidden_from"] = hidden_from[note.public_id] or None
            # JSON values are YAML too, so no name can break out of the front matter.
            front = "".join(
                f"{name}: {json.dumps(value, ensure_ascii=False)}\n"
                for name, value in facts.items()
                if value is not None
            )
            name = f"{facts['created_at'][:10]}-{note.public_id}.md"
            files[name] = f"---\n{front}---\n\n{note.text}\n"
    return files


def notes_archive(viewer: Viewer) -> bytes:
    """``note_files`` as a ZIP file."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in note_files(viewer).items():
            archive.writestr(name, text)
    return content.getvalue()


def _hidden_from(names: Mapping[Any, str]) -> dict[str, list[str]]:
    """By each note's public id."""
    people: dict[str, list[str]] = defaultdict(list)
    for note_id, member_id in NoteExclusion.objects.values_list("note__public_id", "member"):
        insort(people[note_id], names[member_id])
    return people


def _row(viewer: Viewer, row: Model, fields: list[str], names: Mapping[Any, str]) -> dict[str, Any]:
    values = {name: _value(viewer, row, name, names) for name in fields}
    return {"id": getattr(row, "public_id", row.pk), **values}


def _value(viewer: Viewer, row: Model, name: str, names: Mapping[Any, str]) -> Any:
    value = row.serializable_value(name)
    if row._meta.get_field(name).related_model is Member:
        return names.get(value)
    if isinstance(value, datetime):
        return value.astimezone(viewer.household.zone).isoformat(timespec="seconds")
    return str(value) if isinstance(value, Decimal) else value
