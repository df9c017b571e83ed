"""Adding to the care history, and taking back a link's last change.

These queries are unscoped: a shared speaker can take back what it may not read out.
"""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from django.apps import apps
from django.db.models import DateTimeField, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from access.db.scrub import scrub_after_commit
from access.errors import Forbidden, NotFound
from access.viewer import Viewer
from access.writing import writing_as
from care.chain import seal_of
from care.models import Addressed, Audience, Entry, Message, Note, NoteSalt, Reach, Task
from care.selectors.audiences import RecordT, usual_reach
from care.selectors.notes import purge_index
from care.selectors.tasks import entries_not_undone
from care.services.suggestions import erase_answers_from
from items.models import LastChange, StoredReply
from items.services.calls import ChangeKind, remember_change
from items.services.undo import last_change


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
    details = {"audience": _audience_of_entry(viewer, task), **details}
    return log(
        viewer, kind, task.text, task=task, assignee_id=task.assignee_id, due=task.due, **details
    )


def seal(viewer: Viewer, note: Note) -> None:
    """Puts a saved note's present wording in the chain, in a form that erasing makes unreadable."""
    salt = NoteSalt(note=note)
    salt.save()
    log(viewer, Entry.Kind.NOTE_SEALED, seal_of(note, salt.salt), note_id=note.public_id)


def reason_given(viewer: Viewer, task: Task, why: str) -> dict[str, Any]:
    """An entry's details when somebody typed a reason. It is for the carers, as a note is."""
    usual = Audience(usual_reach(viewer.roster, viewer.speaker_id))
    return {"why": why, "audience": _audience_of_entry(viewer, task).within(usual)} if why else {}


def _audience_of_entry(viewer: Viewer, task: Task) -> Audience:
    """Somebody who is given a task later does not get the past that was kept from them."""
    is_known = any(one.pk in (task.assignee_id, task.author_id) for one in viewer.roster.cared_for)
    is_for_carers = task.audience.is_for_carers and not is_known
    return Audience(
        Reach.CARERS if is_for_carers else Reach.UNSAID, False, task.audience.hidden_from
    )


def erase(viewer: Viewer, note: Note) -> None:
    """The caller holds the lock, and has checked the right."""
    note.delete()
    log(viewer, Entry.Kind.NOTE_ERASED, "", note_id=note.public_id)
    remove_copies(note)


def remove_copies(note: Note) -> None:
    # Unscoped: any link in the household may have been read the note, in a reply kept for retries.
    StoredReply.unscoped.filter(
        operation__link__household=note.household_id, reply__data__note_id=note.public_id
    ).delete()
    erase_answers_from(note.household_id, [note.public_id])
    purge_index()
    scrub_after_commit()


Subject = dict[str, Any]

_RESTORED_FIELDS = (
    "id",
    "status",
    "assignee_id",
    "due_at",
    "due_precision",
    "is_urgent",
    "repeats",
    "every",
    "week_of_month",
    "repeats_from",
    "moved_from",
    "is_withdrawn",
    "returns_to_id",
    "returns_after",
    "reporter_id",
    "created_by_id",
    "closed_at",
    "revision",
    "weekdays",
)


def snapshot(task: Task) -> Subject:
    """What a change can alter, less the words, which the history has, and the audience.

    Words that were kept from somebody stay in the history, so undoing them shows it to nobody new.
    """
    values = {name: getattr(task, name) for name in _RESTORED_FIELDS}
    return {name: str(v) if isinstance(v, datetime) else v for name, v in values.items()}


def remember_tasks(
    viewer: Viewer,
    change: Entry.Kind,
    *,
    changed: Sequence[Subject] = (),
    added: Sequence[Task] = (),
) -> None:
    """``changed`` has the snapshots from before. The task that was meant comes first."""
    ids = [*(before["id"] for before in changed), *(task.pk for task in added)]
    remember_change(viewer, ChangeKind.CARE_TASK, change=change, ids=ids, before=list(changed))


def note_repeat(viewer: Viewer, record: RecordT) -> RecordT:
    """For a request that added nothing. "Undo" must not then reach an unrelated change."""
    last = last_change(viewer) if viewer.link else None
    changed = record_of(last.kind, last.subject) if isinstance(last, LastChange) else None
    if last and record not in (changed, getattr(changed, "thread", None)):
        remember_change(viewer, ChangeKind.UNDONE)
    return record


def record_of(kind: str, subject: Subject) -> Addressed | None:
    """What a change was about, unless it has been erased."""
    match kind:
        case ChangeKind.CARE_NOTE:
            return Note.unscoped.filter(public_id=subject["note_id"]).first()
        case ChangeKind.CARE_TASK:
            return Task.unscoped.filter(pk=subject["ids"][0]).first()
        case ChangeKind.CARE_MESSAGE:
            return Message.unscoped.filter(pk=subject["message_id"]).first()
        case ChangeKind.CARE_AUDIENCE:
            return _rows_of(subject).filter(pk=subject["changes"][0][0]).first()
    return None


def take_back_note(viewer: Viewer, subject: Subject) -> None:
    with writing_as(viewer) as viewer:
        note = Note.unscoped.filter(public_id=subject["note_id"]).first()
        if note is None:
            raise _gone()
        if note.edited_at:
            raise _changed_since()
        erase(viewer, note)


def take_back_tasks(viewer: Viewer, subject: Subject) -> None:
    with writing_as(viewer) as viewer:
        befores = {before["id"]: before for before in subject["before"]}
        tasks = Task.unscoped.in_bulk(subject["ids"])
        for pk, task in tasks.items():
            revision = befores[pk]["revision"] if pk in befores else 0
            if _has_moved_on(task, since_revision=revision + 1):
                raise _changed_since()
        for pk in subject["ids"]:
            task = tasks[pk]
            if pk in befores:
                _restore(task, befores[pk], is_rewording=subject["change"] == Entry.Kind.REWORDED)
            else:
                task.status, task.closed_at = Task.Status.CANCELLED, timezone.now()
                task.is_taken_back = True
            save_task(viewer, task, Entry.Kind.UNDONE)


def take_back_message(viewer: Viewer, subject: Subject) -> None:
    """A question or an answer. The thread goes back to how it stood."""
    with writing_as(viewer) as viewer:
        message = Message.unscoped.filter(pk=subject["message_id"]).first()
        if message is None:
            raise _gone()
        thread = message.thread
        *earlier, last = Message.unscoped.filter(thread=thread)
        if last != message:
            raise _changed_since()
        log(viewer, Entry.Kind.UNDONE, thread.question, thread=thread, audience=message.audience)
        message.delete()
        if subject["began_thread"]:
            thread.is_taken_back, thread.answered_at = True, timezone.now()
        else:
            question = next(one for one in reversed(earlier) if not one.is_answer)
            thread.question, thread.asker_id = question.text, question.author_id
            thread.asked_at = question.at
            thread.answered_at = earlier[-1].at if earlier[-1].is_answer else None
        thread.save()


def take_back_audience(viewer: Viewer, subject: Subject) -> None:
    with writing_as(viewer) as viewer:
        for pk, before, after in subject["changes"]:
            if not _rows_of(subject).filter(pk=pk, **after).update(**before):
                raise _changed_since()


def _has_moved_on(task: Task, *, since_revision: int) -> bool:
    """Whether a later change still stands, or a later purchase relies on its being verified."""
    entries = Entry.unscoped.filter(task=task).order_by("-id")
    *later, own = entries[: max(task.revision - since_revision, 0) + 1]
    if sum(-1 if entry.kind == Entry.Kind.UNDONE else 1 for entry in later):
        return True
    purchases = Task.unscoped.filter(problem=task, closed_at=None, entries__id__gt=own.pk)
    return own.kind == Entry.Kind.VERIFIED and purchases.exists()


def _restore(task: Task, before: Subject, *, is_rewording: bool) -> None:
    revision = task.revision
    for name, value in before.items():
        field = Task._meta.get_field(name)
        setattr(task, name, field.to_python(value) if isinstance(field, DateTimeField) else value)
    task.revision = revision
    if is_rewording:
        task.text = entries_not_undone(task)[-2].what


def _rows_of(subject: Subject) -> QuerySet[Addressed]:
    rows: QuerySet[Addressed] = apps.get_model("care", subject["model"]).unscoped.all()
    return rows


def _gone() -> NotFound:
    return NotFound(_("That has already been erased, so there's nothing to take back."))


def _changed_since() -> Forbidden:
    return Forbidden(_("That has been changed or answered since, so I haven't taken it back."))
