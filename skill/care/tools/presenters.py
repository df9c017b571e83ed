"""Turns care records into the speech and data of a reply, a page at a time."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from typing import Any

from access.viewer import Source, Viewer
from care.language.words import matching_sentence
from care.models import Audience, Entry, Message, Note, Task
from care.resolution import WhichTask
from care.selectors.audiences import names_among
from care.services.spending import Veto
from care.wording.changes import Change
from care.wording.notes import Passage, sentence
from care.wording.questions import Answer
from care.wording.tasks import Avoided, Job, told_apart, vetoed, which_task
from items.moments import Moment
from items.wording.lists import PagePhrase, most_that_fit, naming
from items.wording.voice import Phrase, Voice
from skill.replies import Data, Reply, Status
from skill.tools.presenters import listener_of, speak, values_of
from skill.tools.refusals import refusal_reply

LINE_FIELDS = ("entries", "entry_ids")
PAGE_FIELDS = (*LINE_FIELDS, "count", "offset", "next_offset")
AUDIENCE_FIELDS = ("visibility", "hidden_from", "for_carers")
WRITING_FIELDS = ("text", "reported_by", "reported_at")
NOTE_FIELDS = ("note_id", "evidence", *WRITING_FIELDS, *AUDIENCE_FIELDS)
TASK_FIELDS = (
    *("task_id", "task_kind", "task_status", "assignee", "due_at", "urgent", "price"),
    *("repeats", "every", "weekdays", *WRITING_FIELDS, *AUDIENCE_FIELDS),
)


class CareData(Data):
    """The full values behind the speech. A field that does not apply is left out."""

    task_id: str | None = None
    """The task, to pass to update_task. In a briefing, the first one listed. Never speak it."""
    thread_id: str | None = None
    """The question's thread, to answer it or follow it up. Never speak it."""
    note_id: str | None = None
    """The note that was saved or read out. Never speak it."""
    entries: list[str] | None = None
    """A line for each open loop, change, note, answer, or step of a plan, in full."""
    entry_ids: list[str] | None = None
    """The id of what each of the entries stands for, in the same order: a history entry, task,
    thread, note or item. Never speak them."""
    moves: list[str] | None = None
    """Those of the entries that tell of a task which a hand-over moved."""
    offset: int | None = None
    """How many lines come before the entries."""
    text: str | None = None
    """The whole wording of the task, note, question or answer."""
    task_kind: str | None = None
    """chore, problem or purchase."""
    task_status: str | None = None
    """open, reported, verified, disputed, awaiting_approval, approved, bought, arrived, done or
    cancelled."""
    assignee: str | None = None
    """Whose task it is; absent when it is the whole household's."""
    repeats: str | None = None
    """daily, weekly or monthly."""
    every: int | None = None
    """How many days, weeks or months apart its turns are, if more than one."""
    weekdays: list[str] | None = None
    """The days on which it repeats, if they were given."""
    urgent: bool | None = None
    """True when the task leads every briefing."""
    hidden_from: list[str] | None = None
    """The members who cannot hear it. Shared speakers cannot either."""
    for_carers: bool | None = None
    """True when it is kept from shared speakers, and from cared-for members whom it is not for."""
    price: str | None = None
    """The price that was stated, as a decimal."""
    due_at: str | None = None
    """When the task is due, in ISO 8601. For a repeating chore just done, its next turn."""
    why: str | None = None
    """The reason for a change, a refusal, a new plan or a doubt."""
    count: int | None = None
    """How many open loops, changes, notes, replies or tasks there are, listed or not."""
    items: list[str] | None = None
    """Up to three things that whoever handed over still has."""


def care_reply(
    viewer: Viewer,
    phrase: Phrase,
    *,
    status: Status = "ok",
    next_action: str | None = None,
    lines: list[tuple[str, str]] | None = None,
    moved_ids: Collection[str] = (),
    **data: Any,
) -> Reply:
    """``lines`` are the entries, each after the id of what it stands for."""
    if lines is not None:
        data["entry_ids"] = [pk for pk, _ in lines]
        data["entries"] = [_tidy(line) for _, line in lines]
        data["moves"] = [_tidy(line) for pk, line in lines if pk in moved_ids] or None
    return Reply(
        status=status,
        speech=speak(viewer, phrase),
        confirmation_required=status == "confirmation_required",
        next_action=next_action,
        data=CareData(**data),
    )


def _tidy(line: str) -> str:
    return line[0].upper() + line[1:]


def full_voice(viewer: Viewer) -> Voice:
    """For the entries, from which nothing is dropped."""
    return Voice(listener_of(viewer))


@refusal_reply.register
def _ask_which_task(question: WhichTask, viewer: Viewer) -> Reply:
    jobs = [job_of(task) for task in question.tasks]
    names = told_apart(full_voice(viewer), jobs)
    return care_reply(
        viewer,
        lambda voice: which_task(voice, jobs),
        status="clarification_required",
        options=list(question.options),
        lines=[(task.pk, name) for task, name in zip(question.tasks, names, strict=True)],
    )


def vetoed_reply(viewer: Viewer, veto: Veto) -> Reply:
    avoided = Avoided(veto.avoided.name, veto.avoided.reason)
    return care_reply(
        viewer, lambda voice: vetoed(voice, avoided), status="forbidden", why=veto.entry.reason
    )


def job_of(task: Task) -> Job:
    return Job(
        text=task.text,
        kind=task.kind,
        status=task.status,
        assignee_id=task.assignee_id,
        due=task.due,
        recurrence=task.recurrence,
        is_urgent=task.is_urgent,
        price=task.price,
        owner_id=task.owner_id,
    )


def task_data(viewer: Viewer, task: Task) -> dict[str, Any]:
    return {
        "task_id": task.pk,
        "text": task.text,
        "task_kind": str(task.kind),
        "task_status": str(task.status),
        "assignee": viewer.roster.names.get(task.assignee_id or ""),
        "due_at": values_of(viewer).time(task.due),
        "repeats": str(task.repeats) or None,
        "every": task.every if task.every > 1 else None,
        "weekdays": task.weekdays or None,
        "urgent": task.is_urgent or None,
        "price": str(task.price) if task.price else None,
        **audience_data(viewer, task.audience),
        **credit(viewer, task.reporter_id, task.created_at),
    }


def change_of(entry: Entry) -> Change:
    return Change(
        id=entry.public_id,
        kind=entry.kind,
        actor_id=entry.actor_id,
        what=entry.subject,
        why=entry.reason,
        assignee_id=entry.assignee_id,
        due=entry.due,
        hand_over_id=entry.hand_over_id,
        is_imported=entry.source == Source.IMPORT,
    )


def passage_of(note: Note, terms: tuple[str, ...] = ()) -> Passage:
    """With no terms, the whole note."""
    text = " ".join((matching_sentence(note.text, terms) if terms else note.text).split())
    return Passage(
        text,
        note.worded_by_id,
        Moment(note.worded_at),
        is_imported=note.has_imported_words,
        is_confidential=bool(note.hidden_from),
    )


def note_line(note: Note) -> Callable[[Voice], str]:
    return partial(sentence, passage=passage_of(note))


def note_data(viewer: Viewer, note: Note) -> dict[str, Any]:
    return {
        "note_id": note.public_id,
        "text": note.text,
        **audience_data(viewer, note.audience),
        "evidence": "imported" if note.has_imported_words else None,
        **credit(viewer, note.worded_by_id, note.worded_at),
    }


def answer_of(message: Message) -> Answer:
    return Answer(message.text, message.author_id, Moment(message.at))


def answer_data(viewer: Viewer, answer: Message) -> dict[str, Any]:
    return {
        "thread_id": answer.thread_id,
        "text": answer.text,
        **credit(viewer, answer.author_id, answer.at),
    }


def audience_data(viewer: Viewer, audience: Audience) -> dict[str, Any]:
    narrowed = "private" if audience.is_private else "restricted"
    return {
        "visibility": "shared" if audience.is_everybody else narrowed,
        "hidden_from": names_among(viewer.roster, audience.hidden_from) or None,
        "for_carers": audience.is_for_carers or None,
    }


def credit(viewer: Viewer, member_id: str | None, at: datetime) -> dict[str, Any]:
    return {
        "reported_by": viewer.roster.names.get(member_id or ""),
        "reported_at": values_of(viewer).time(Moment(at)),
    }


_MOST_SPOKEN = 3


@dataclass(frozen=True)
class Page:
    phrase: Phrase
    next_offset: int | None


def fullest_page(
    viewer: Viewer, phrase: PagePhrase, *, sizes: Sequence[int], offset: int, count: int
) -> Page:
    """``sizes`` are the numbers of lines at which the speech may stop, the smallest first."""
    sizes = sizes[:_MOST_SPOKEN]
    size = most_that_fit(listener_of(viewer), phrase, sizes) or min(sizes, default=0)
    return Page(naming(phrase, size), offset + size if offset + size < count else None)


def line_by_line(lines: Sequence[object]) -> range:
    return range(1, len(lines) + 1)
