"""What the same person has only just said. As with a report, saying it again adds nothing."""

from datetime import datetime, timedelta

from django.db.models import Q
from django.utils import timezone

from access.viewer import Viewer
from care.fulltext import notes_with
from care.models import Message, Note, Task, Thread
from care.selectors.questions import waiting_threads
from care.selectors.tasks import open_tasks
from care.words import indexed_words, words_of
from items.services.reports import REPEAT_WINDOW

#: How long anybody at a shared speaker can take a note that was made there for their own.
_SAME_VISIT = timedelta(hours=1)


def just_now() -> datetime:
    return timezone.now() - REPEAT_WINDOW


def same_note(note: Note) -> Note | None:
    latest = Note.objects.filter(created_by=note.created_by_id).order_by("-id").first()
    is_same = (
        latest is not None
        and latest.created_at >= just_now()
        and (latest.text, latest.author_id) == (note.text, note.author_id)
        and latest.is_private == note.is_private
    )
    return latest if is_same else None


def earlier_copies(viewer: Viewer, text: str) -> list[Note]:
    """The notes with these very words that this viewer may change, the newest first."""
    if viewer.member is None:
        lately = timezone.now() - _SAME_VISIT
        theirs = Q(created_by=viewer.account_id, created_at__gte=lately)
    else:
        theirs = Q() if viewer.is_caregiver else Q(author=viewer.member)
    alike = notes_with(text).filter(theirs, words=" ".join(indexed_words(text)))
    return [note for note in alike if words_of(note.text) == words_of(text)]


def same_task(task: Task) -> Task | None:
    fields = (
        *("kind", "text", "assignee_id", "due_at", "is_urgent", "reporter_id", "created_by_id"),
        *("repeats", "every", "weekdays"),
    )
    same = open_tasks().filter(**{field: getattr(task, field) for field in fields})
    return same.filter(created_at__gte=just_now()).first()


def same_question(viewer: Viewer, question: str, *, thread_id: str | None) -> Thread | None:
    threads = waiting_threads().filter(pk=thread_id) if thread_id else waiting_threads()
    return threads.filter(question=question, asker=viewer.speaker, asked_at__gte=just_now()).first()


def is_same_answer(viewer: Viewer, thread: Thread, text: str) -> bool:
    latest: Message = thread.messages.latest("position")
    is_recent_answer = latest.is_answer and latest.at >= just_now()
    return is_recent_answer and (latest.text, latest.author_id) == (text, viewer.speaker_id)
