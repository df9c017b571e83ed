from typing import Any

from access.viewer import Viewer
from care.models import Entry, Task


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
