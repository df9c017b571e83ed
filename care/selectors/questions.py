from django.db.models import QuerySet

from access.errors import NotFound
from access.viewer import Viewer
from care.fulltext import Found, search
from care.models import Thread
from care.words import content_words


def waiting_threads() -> QuerySet[Thread]:
    return Thread.objects.filter(answered_at=None).order_by("asked_at", "question")


def to_answer(viewer: Viewer, waiting: list[Thread]) -> list[Thread]:
    """Other people's questions; or else the speaker's own, which they may have settled."""
    return [
        one for one in waiting if not one.asker_id or one.asker_id != viewer.speaker_id
    ] or waiting


def get_thread(thread_id: str) -> Thread:
    thread = Thread.objects.filter(pk=thread_id.strip()).first()
    if thread is None:
        raise no_such_thread()
    return thread


def no_such_thread() -> NotFound:
    return NotFound("I don't have that question. You can ask me what's open.")


def notes_answering(thread: Thread, *, is_follow_up: bool) -> Found | None:
    # "What time?" leans on its thread, and would match any note that has the word.
    stands_alone = len(content_words(thread.question)) > (1 if is_follow_up else 0)
    found = search(thread.question) if stands_alone else None
    return found if found and found.has_most_words else None


def listener_ids(viewer: Viewer) -> list[str]:
    """Whose answers this viewer hears: the speaker's, and those of a shared device's guests."""
    device_id = viewer.account_id if viewer.account.is_speaker or not viewer.speaker else None
    return [pk for pk in (viewer.speaker_id, device_id) if pk]
