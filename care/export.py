"""The care records that a viewer may see, to take away."""

import io
import json
import zipfile
from datetime import datetime
from decimal import Decimal
from typing import Any

from django.db.models import Model, QuerySet

from access.models import Member
from access.scope import viewing_as
from access.viewer import Viewer
from care.models import HandOver, Message, Note, Task
from care.selectors.spending import avoid_list, ceiling
from care.selectors.tasks import busy_times, history


def care_data(viewer: Viewer) -> dict[str, Any]:
    """Fit for JSON, with people by name and times in the household's zone."""

    def table(rows: QuerySet[Any], fields: str) -> list[dict[str, Any]]:
        return [_row(viewer, row, fields.split()) for row in rows]

    with viewing_as(viewer):
        return {
            "notes": table(
                Note.objects.order_by("id"),
                "text author is_private created_at edited_by edited_at",
            ),
            "tasks": table(
                Task.objects.order_by("created_at", "text"),
                "kind status text assignee due_at repeats price problem reporter created_at "
                "closed_at",
            ),
            "messages": table(
                Message.objects.order_by("at", "position"), "thread text author reply_to at"
            ),
            "busy_times": table(busy_times(), "member label starts_at ends_at is_weekly"),
            "hand_overs": table(HandOver.objects.order_by("at"), "giver receiver until at"),
            "ceiling": str(ceiling()),
            "avoid_list": table(avoid_list(), "name reason"),
            "history": table(
                history().reverse(),
                "kind actor source at what why assignee due_at task thread hand_over",
            ),
        }


def note_files(viewer: Viewer) -> dict[str, str]:
    """Each note as Markdown, by file name. No name holds any of a note's words."""
    files = {}
    with viewing_as(viewer):
        for note in Note.objects.order_by("id"):
            facts = _row(viewer, note, ["author", "created_at", "edited_at", "is_private"])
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


def _row(viewer: Viewer, row: Model, fields: list[str]) -> dict[str, Any]:
    values = {name: _value(viewer, row, name) for name in fields}
    return {"id": getattr(row, "public_id", row.pk), **values}


def _value(viewer: Viewer, row: Model, name: str) -> Any:
    value = row.serializable_value(name)
    if row._meta.get_field(name).related_model is Member:
        return viewer.roster.names.get(value)
    if isinstance(value, datetime):
        return value.astimezone(viewer.household.zone).isoformat(timespec="seconds")
    return str(value) if isinstance(value, Decimal) else value
