from typing import Any

from access.viewer import Viewer
from care.chain import seal_of
from care.models import Entry, Note, NoteSalt, Task


def log(viewer: Viewer, kind: Entry.Kind, what: str, **details: Any) -> Entry:
    return Entry.objects.create(
        household=viewer.household,
        kind=kind,
        actor=viewer.speaker,
        source=viewer.source,
        what=what,
        **details,
    )


def save_task(viewer: Viewer, task: Task, kind: Entry.Kind, **details: Any) -> Entry:
    """The one way in which a task is written, so that no change lacks its entry."""
    task.revision += 1
    task.save()
    return log(
        viewer, kind, task.text, task=task, assignee_id=task.assignee_id, due=task.due, **details
    )


def seal(viewer: Viewer, note: Note) -> None:
    """Puts a saved note's present wording in the chain, in a form that erasing makes unreadable."""
    salt = NoteSalt(note=note)
    salt.save()
    log(viewer, Entry.Kind.NOTE_SEALED, seal_of(note, salt.salt), note_id=note.public_id)
