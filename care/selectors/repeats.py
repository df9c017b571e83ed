"""What has been said before. As with a report, saying it again adds nothing."""

import re
from collections.abc import Sequence
from datetime import datetime, timedelta
from operator import attrgetter
from typing import TypeVar

from django.db.models import Q, QuerySet
from django.utils import timezone

from access.viewer import Viewer
from care.language.words import index_of, is_same_question, words_of
from care.models import Message, Note, Task, Thread
from care.selectors.audiences import RecordT, viewer_can_hear
from care.selectors.notes import notes_with
from care.selectors.questions import ANSWER_KEPT_TO_HAND
from items.services.reports import REPEAT_WINDOW

WrittenT = TypeVar("WrittenT", Note, Task)

#: How long a shared device remembers what was said to it, though it may not read that out.
_SAME_VISIT = timedelta(hours=1)


def just_now() -> datetime:
    return timezone.now() - REPEAT_WINDOW


def said_just_now(new: WrittenT, copies: Sequence[WrittenT]) -> WrittenT | None:
    """The copy that came through the same link or login a moment ago, for the same people."""
    facts = attrgetter("created_by_id", "audience")
    return next((c for c in copies if c.created_at >= just_now() and facts(c) == facts(new)), None)


def earlier_notes(viewer: Viewer, text: str) -> list[Note]:
    """The notes with these very words that this viewer may change, the newest first."""
    if viewer.member is None:
        notes = _written_by_speaker(viewer, Note, "created_at").order_by("-id")
    else:
        notes = notes_with(text).filter(Q() if viewer.is_caregiver else Q(author=viewer.member))
    alike = notes.filter(words=index_of(text))
    return [note for note in alike if words_of(note.text) == words_of(text)]


def same_task(task: Task, earlier: list[Task]) -> Task | None:
    facts = attrgetter("assignee_id", "due_at", "is_urgent", "recurrence")
    return said_just_now(task, [one for one in earlier if facts(one) == facts(task)])


def earlier_tasks(viewer: Viewer, text: str) -> list[Task]:
    """This writer's open tasks with these very words, the newest first."""
    # The database narrows them by a few of the words, so that few rows are loaded.
    words = re.findall(r"\w+", text)
    has_words = [Q(text__icontains=word) for word in {max(words, key=len), words[-1]}]
    alike = _written_by_speaker(viewer, Task, "created_at").filter(*has_words, closed_at=None)
    return [one for one in alike.order_by("-created_at") if words_of(one.text) == words_of(text)]


def adds_nothing_to(viewer: Viewer, task: Task, earlier: Task) -> bool:
    """Whether every detail that the new task has is one that the earlier has too."""
    return (
        task.kind == earlier.kind
        and task.assignee_id in (None, viewer.speaker_id, earlier.assignee_id)
        and task.due_at in (None, earlier.due_at)
        and task.recurrence in (None, earlier.recurrence)
        and task.price in (None, earlier.price)
        and task.problem_id in (None, earlier.problem_id)
        and task.is_urgent <= earlier.is_urgent
    )


def earlier_threads(viewer: Viewer, question: str, *, thread_id: str | None) -> list[Thread]:
    """Where this asker's same question still waits, or was lately answered."""
    is_recent = Q(answered_at=None) | Q(answered_at__gte=timezone.now() - ANSWER_KEPT_TO_HAND)
    threads = _written_by_speaker(viewer, Thread, "asked_at", by="asker").filter(is_recent)
    threads = threads.filter(pk=thread_id.strip()) if thread_id else threads
    same = [one for one in threads if is_same_question(one.question, question)]
    # A follow-up's asker is not the thread's writer, and may since have been shut out of it.
    return [one for one in same if one.author_id == viewer.speaker_id or viewer_can_hear(one)]


def same_answer(viewer: Viewer, thread: Thread, text: str) -> Message | None:
    latest = thread.messages.latest("position")
    is_same = latest.is_answer and (latest.text, latest.author_id) == (text, viewer.speaker_id)
    return latest if is_same else None


def _written_by_speaker(
    viewer: Viewer, model: type[RecordT], time: str, by: str = "author"
) -> QuerySet[RecordT]:
    """Unscoped, which is quick, and lets a shared device know a repeat that it may not read out."""
    rows = model.unscoped.filter(Q((by, viewer.speaker)), household=viewer.household)
    if model is not Note:
        rows = rows.filter(Q(is_taken_back=False))
    if viewer.member:
        return rows
    lately = Q((f"{time}__gte", timezone.now() - _SAME_VISIT))
    return rows.filter(lately, Q(created_by=viewer.account))
