"""Taking back a care change, for ``record_item_event``'s ``undone``."""

from collections.abc import Callable
from functools import partial

from access.viewer import Viewer
from care.models import Addressed, Entry, Message, Note, Task, UnheardAnswer
from care.selectors.audiences import viewer_can_hear
from care.services import history
from care.services.history import Subject
from care.wording.quotes import quoted
from care.wording.tasks import kind_of_task
from items.services.calls import ChangeKind
from items.wording.text import gettext as _
from items.wording.text import gettext_noop, uncapitalised
from items.wording.voice import Voice
from skill.replies import Data, Reply
from skill.tools.presenters import speak

#: What was taken back, by the kind of the task's history entry.
_TAKEN_BACK: dict[str, str] = {
    Entry.Kind.ADDED: gettext_noop("I've taken back the task %(words)s."),
    Entry.Kind.REPORTED: gettext_noop("I've taken back your report of %(words)s."),
    Entry.Kind.REQUESTED: gettext_noop("I've taken back the request to buy %(words)s."),
    Entry.Kind.CANCELLED: gettext_noop("I've taken back cancelling %(words)s."),
    Entry.Kind.RESCHEDULED: gettext_noop("I've taken back moving %(words)s."),
    Entry.Kind.REOPENED: gettext_noop("I've taken back reopening %(words)s."),
    Entry.Kind.REASSIGNED: gettext_noop("I've taken back reassigning %(words)s."),
    Entry.Kind.REWORDED: gettext_noop("I've taken back the new wording %(words)s."),
}


def words_of(kind: str, subject: Subject) -> str:
    """For matching only, since a shared device may take back what it must not say."""
    record = history.record_of(kind, subject)
    return f"{_noun(record)} {record}" if record else ""


def _take_back(
    kind: str, reverse: Callable[[Viewer, Subject], None], viewer: Viewer, subject: Subject
) -> Reply:
    record = history.record_of(kind, subject)
    noun, words = _noun(record), str(record) if record and viewer_can_hear(record) else ""
    change, is_audience = subject.get("change", ""), kind == ChangeKind.CARE_AUDIENCE
    is_answer = kind == ChangeKind.CARE_MESSAGE and isinstance(record, Message) and record.is_answer
    was_heard = is_answer and not _is_unheard(subject)
    reverse(viewer, subject)

    def phrase(voice: Voice) -> list[str]:
        values = {"words": quoted(voice, words), "noun": noun}
        if not words and (is_audience or subject.get("before")):
            told = gettext_noop("I've taken back that change to the %(noun)s.")
        elif not words:
            told = gettext_noop("I've taken back that %(noun)s.")
        elif is_audience:
            told = gettext_noop("I've taken back the change to who can hear %(words)s.")
        elif change in _TAKEN_BACK:
            told = _TAKEN_BACK[change]
        elif change:
            told = gettext_noop("I've taken back marking %(words)s as %(status)s.")
            values["status"] = uncapitalised(Task.Status(change).label)
        else:
            told = gettext_noop("I've taken back your %(noun)s %(words)s.")
        return [_(told, **values), _("It had already been heard.") * was_heard]

    # A reply with names but no ids is not kept for retries, so no copy outlives the record.
    data = Data(items=[words] if words else None)
    return Reply(status="ok", speech=speak(viewer, phrase), data=data)


def _noun(record: Addressed | None) -> str:
    if isinstance(record, Task):
        return kind_of_task(record.kind)
    if isinstance(record, Message) and record.is_answer:
        return _("answer")
    return _("note") if isinstance(record, Note) else _("question")


def _is_unheard(subject: Subject) -> bool:
    return UnheardAnswer.objects.filter(answer=subject["message_id"]).exists()


TAKE_BACK: dict[str, Callable[[Viewer, Subject], Reply]] = {
    kind: partial(_take_back, kind, reverse)
    for kind, reverse in {
        ChangeKind.CARE_NOTE: history.take_back_note,
        ChangeKind.CARE_TASK: history.take_back_tasks,
        ChangeKind.CARE_MESSAGE: history.take_back_message,
        ChangeKind.CARE_AUDIENCE: history.take_back_audience,
    }.items()
}
