"""Tasks, questions and busy times in plain words, as the viewer would say them."""

from datetime import datetime

from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html
from django.utils.text import capfirst

from access.languages import figure
from access.viewer import Viewer
from care.models import Addressed, BusyTime, Entry, HandOver, Message, Note, Task, Thread
from care.models.base import Restorable
from care.selectors.audiences import names_among
from care.selectors.suggestions import Suggestion
from care.wording.questions import Cited
from items.console.timeline import Line
from items.models import Item
from items.moments import Moment
from items.wording.text import clauses, formatted, pgettext, sentence
from items.wording.text import gettext as _
from items.wording.times import written_clock
from items.wording.written import (
    item_link,
    item_title,
    person,
    sentence_case,
    thing_of,
    time_of,
    time_words,
)


def when(at: datetime) -> str:
    return time_words(Moment(at))


def until(at: datetime) -> str:
    return time_of(Moment(at)).bare


def link(page: str, pk: str, text: str) -> str:
    return format_html('<a href="{}">{}</a>', reverse(f"console:{page}", args=[pk]), text)


def whose(viewer: Viewer, task: Task | Entry) -> str:
    return person(viewer, task.assignee_id) if task.assignee_id else _("the household")


def return_words(viewer: Viewer, task: Task) -> str:
    """Who has a repeating chore back when its hand-over ends."""
    giver = viewer.roster.by_id.get(task.returns_to_id or "")
    if not (task.is_open and task.returns_after and giver and giver.is_active):
        return ""
    if giver.pk == task.assignee_id:
        return ""
    ends, who = until(task.returns_after), person(viewer, giver.pk)
    return _("Turns after %(time)s go back to %(who)s.", time=ends, who=who)


def price_words(task: Task) -> str:
    return figure(task.price) if task.price else _("not given")


def badge(task: Task) -> str:
    is_overdue = task.is_open and task.due_at is not None and task.due_at < timezone.now()
    return render_to_string("console/care/badge.html", {"task": task, "is_overdue": is_overdue})


def task_line(viewer: Viewer, task: Task) -> Line:
    facts = [_("%(kind)s for %(who)s.", kind=task.get_kind_display(), who=whose(viewer, task))]
    if task.kind == Task.Kind.PURCHASE:
        facts = [
            _("Purchase asked for by %(who)s.", who=person(viewer, task.reporter_id)),
            _("Price: %(price)s.", price=price_words(task)),
        ]
    if task.closed_at:
        facts.append(_("Closed %(when)s.", when=when(task.closed_at)))
    elif task.due:
        series = _("then %(rule)s", rule=task.recurrence) if task.recurrence else ""
        facts.append(sentence(_("Due %(due)s", due=time_words(task.due)), series))
    facts.append(audience_words(viewer, task))
    title = link("task", task.pk, sentence_case(task.text))
    return Line(format_html("{} {}", title, badge(task)), " ".join(facts).strip())


def thread_line(viewer: Viewer, thread: Thread) -> Line:
    title = link("thread", thread.pk, sentence_case(thread.question))
    asked = _("Asked by %(who)s %(when)s.", **_by(viewer, thread.asker_id, thread.asked_at))
    asked = f"{audience_words(viewer, thread)} {asked}".strip()
    if thread.answered_at:
        answered = _("Answered %(when)s.", when=when(thread.answered_at))
        return Line(title, f"{asked} {answered}")
    return Line(format_html('{} <span class="badge warning">{}</span>', title, _("Waiting")), asked)


def note_detail(viewer: Viewer, note: Note) -> str:
    facts = [_("Written by %(who)s %(when)s.", **_by(viewer, note.author_id, note.created_at))]
    if at := note.edited_at:
        facts.append(_("Edited by %(who)s %(when)s.", **_by(viewer, note.edited_by_id, at)))
    if at := note.imported_at:
        facts.append(_("Imported by %(who)s %(when)s.", **_by(viewer, note.created_by_id, at)))
    return " ".join(facts)


def _by(viewer: Viewer, member_id: str | None, at: datetime) -> dict[str, str]:
    return {"who": person(viewer, member_id), "when": when(at)}


def origin(record: Restorable) -> str:
    return " " + _("From an imported file.") if record.imported_at else ""


def audience_labels(viewer: Viewer, record: Addressed) -> list[str]:
    """So that its reader does not pass it on to somebody from whom it is kept."""
    audience = record.audience
    names = ", ".join(names_among(viewer.roster, audience.hidden_from))
    # Somebody cared for who can see it is one of those whom it is for.
    is_for_carers = audience.is_for_carers and not audience.is_private and viewer.carer_id
    labels = {
        _("Private"): audience.is_private,
        _("For the carers"): is_for_carers,
        _("Hidden from %(who)s", who=names): names,
    }
    return [label for label, applies in labels.items() if applies]


def audience_words(viewer: Viewer, record: Addressed) -> str:
    return " ".join(f"{label}." for label in audience_labels(viewer, record))


def note_lines(viewer: Viewer, notes: list[Note]) -> list[Line]:
    return [
        Line(note.text, f"{audience_words(viewer, note)} {note_detail(viewer, note)}".strip())
        for note in notes
    ]


def hand_over_words(viewer: Viewer, hand_over: HandOver) -> str:
    giver, receiver = person(viewer, hand_over.giver_id), person(viewer, hand_over.receiver_id)
    return _("%(who)s handed over to %(assignee)s", who=giver, assignee=receiver)


def hand_over_line(viewer: Viewer, hand_over: HandOver) -> Line:
    covers = _("It covers what is due by %(time)s.", time=until(hand_over.until))
    return Line(
        link("hand_over", hand_over.pk, capfirst(hand_over_words(viewer, hand_over))),
        f"{capfirst(when(hand_over.at))}. {covers}{origin(hand_over)}",
    )


def busy_words(busy: BusyTime) -> str:
    """Such as "Every Tuesday, 9:00 am to 5:00 pm"."""
    start, end = timezone.localtime(busy.starts_at), timezone.localtime(busy.ends_at)
    day = "l" if busy.is_weekly else pgettext("written date", "l j F Y")
    last_day = formatted(end, day) if end.date() != start.date() else ""
    span = _(
        "%(start)s to %(end)s",
        start=clauses(formatted(start, day), written_clock(start)),
        end=clauses(last_day, written_clock(end)),
    )
    first = formatted(start, pgettext("written date", "j F Y"))
    return _("Every %(span)s, from %(date)s", span=span, date=first) if busy.is_weekly else span


def cited_in(suggestion: Suggestion) -> list[Cited]:
    def cited(record: Message | Note | Item) -> Cited:
        if isinstance(record, Note):
            return Cited(author_id=record.worded_by_id, is_note=True)
        return (
            Cited(thing_of(record))
            if isinstance(record, Item)
            else Cited(author_id=record.author_id)
        )

    return [*map(cited, suggestion.cited)]


def suggestion_lines(viewer: Viewer, suggestion: Suggestion) -> tuple[Line, list[Line]]:
    """The language model's answer, and its sources, against which a reader can check it."""
    answer = suggestion.answer
    detail = _("Chosen by the language model %(when)s. It may be wrong.", when=when(answer.at))
    sources = []
    for record in suggestion.cited:
        if isinstance(record, Note):
            sources += note_lines(viewer, [record])
        elif isinstance(record, Item):
            sources.append(Line(item_link(record, item_title(viewer, record)), ""))
        else:
            credit = _("Written by %(who)s %(when)s.", **_by(viewer, record.author_id, record.at))
            sources.append(Line(record.text, credit))
    return Line(answer.text, detail), sources
