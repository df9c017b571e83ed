"""Care's entries, as part of the household's history."""

from django.db.models import QuerySet
from django.utils.html import format_html, format_html_join
from django.utils.text import Truncator, capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from access.viewer import Source, Viewer
from care import is_on
from care.models import Entry, Note
from care.wording import written
from items.console.timeline import Line, Record, Selection
from items.wording.written import person, time_words

Kind = Entry.Kind

_DEEDS = {
    Kind.ADDED: gettext_lazy("{who} added {what}."),
    Kind.REPORTED: gettext_lazy("{who} reported {what}."),
    Kind.REQUESTED: gettext_lazy("{who} asked for {what}."),
    Kind.DONE: gettext_lazy("{who} marked {what} done."),
    Kind.CANCELLED: gettext_lazy("{who} cancelled {what}."),
    Kind.RESCHEDULED: gettext_lazy("{who} rescheduled {what}."),
    Kind.VERIFIED: gettext_lazy("{who} verified {what}."),
    Kind.DISPUTED: gettext_lazy("{who} disputed {what}."),
    Kind.APPROVED: gettext_lazy("{who} approved {what}."),
    Kind.BOUGHT: gettext_lazy("{who} marked {what} bought."),
    Kind.ARRIVED: gettext_lazy("{who} marked {what} arrived."),
    Kind.REOPENED: gettext_lazy("{who} reopened {what}."),
    Kind.WITHDRAWN: gettext_lazy("{who} reopened the turn before, which took {what} back."),
    Kind.UNDONE: gettext_lazy("{who} took back their last change to {what}."),
    Kind.REASSIGNED: gettext_lazy("{who} reassigned {what}."),
    Kind.REWORDED: gettext_lazy("{who} reworded {what}."),
    Kind.CAME_BACK: gettext_lazy("{who} closed a turn, so {what} came back."),
    Kind.HANDED_OVER: gettext_lazy("{who} handed {what} over."),
    Kind.SHIFT_PASSED: gettext_lazy("{who} handed {what} over."),
    Kind.REFUSED: gettext_lazy("{who} asked for {what}, which was refused."),
    Kind.ASKED: gettext_lazy("{who} left the question {what}."),
    Kind.ANSWERED: gettext_lazy("{who} answered the question {what}."),
    Kind.CEILING_SET: gettext_lazy("{who} set the spending ceiling to {what}."),
    Kind.AVOIDED: gettext_lazy("{who} put {what} on the avoid list."),
    Kind.ALLOWED: gettext_lazy("{who} took {what} off the avoid list."),
}
_SETTING_THE_TIME = (Kind.ADDED, Kind.RESCHEDULED, Kind.CAME_BACK)
_NOTE_SHOWN = 200
_WAYS = {
    Source.VOICE: gettext_lazy("%(when)s, by voice."),
    Source.CONSOLE: gettext_lazy("%(when)s, in the console."),
    Source.IMPORT: gettext_lazy("%(when)s, from an imported file."),
}


def entry_line(viewer: Viewer, entry: Entry, *, subject: str) -> Line:
    """``subject`` stands for what the entry is about: "it", or its words."""
    who = capfirst(person(viewer, entry.actor_id))
    sentences: list[str] = [format_html(str(_DEEDS[Kind(entry.kind)]), who=who, what=subject)]
    if entry.due and entry.kind in _SETTING_THE_TIME:
        sentences.append(_("Due %(due)s.") % {"due": time_words(entry.due)})
    if entry.kind == Kind.REASSIGNED:
        sentences.append(_("It is now for %(name)s.") % {"name": written.whose(viewer, entry)})
    if entry.why:
        sentences.append(_("Reason: %(why)s") % {"why": entry.reason})
    when = _WAYS.get(Source(entry.source), "%(when)s.") % {"when": written.when(entry.at)}
    return Line(format_html_join(" ", "{}", zip(sentences)), capfirst(when))


def _subject(entry: Entry) -> str:
    if entry.kind == Kind.SHIFT_PASSED and entry.hand_over_id:
        return written.link("hand_over", entry.hand_over_id, entry.subject)
    words = entry.what if entry.kind == Kind.CEILING_SET else _("“%(name)s”") % {"name": entry.what}
    if entry.task_id:
        return written.link("task", entry.task_id, words)
    return written.link("thread", entry.thread_id, words) if entry.thread_id else words


class Entries(Record):
    time_field = "at"
    tie_field = "id"

    @property
    def kinds(self) -> dict[str, str]:  # type: ignore[override]
        return {"care": _("Care")} if is_on() else {}

    def rows(self, viewer: Viewer, selection: Selection) -> QuerySet[Entry]:
        entries = Entry.objects.all()
        if not is_on() or selection.items is not None:
            return entries.none()
        if selection.person_id:
            entries = entries.filter(actor=selection.person_id)
        if selection.news_since:
            news = entries.filter(at__gt=selection.news_since)
            entries = news.exclude(actor=viewer.member, source=Source.CONSOLE)
        return entries

    def line(self, viewer: Viewer, row: Entry, *, links_item: bool) -> Line:
        return entry_line(viewer, row, subject=_subject(row))


class Notes(Record):
    """Read from the notes themselves, so that one that is erased or hidden leaves no line."""

    time_field = "created_at"
    tie_field = "id"

    @property
    def kinds(self) -> dict[str, str]:  # type: ignore[override]
        return Entries().kinds

    def rows(self, viewer: Viewer, selection: Selection) -> QuerySet[Note]:
        notes = Note.objects.all()
        if not is_on() or selection.items is not None:
            return notes.none()
        if selection.person_id:
            notes = notes.filter(author=selection.person_id)
        if selection.news_since:
            notes = notes.filter(created_at__gt=selection.news_since).exclude(author=viewer.member)
        return notes

    def line(self, viewer: Viewer, row: Note, *, links_item: bool) -> Line:
        words = Truncator(row.text).chars(_NOTE_SHOWN)
        return Line(_("A note: “%(words)s”") % {"words": words}, written.note_detail(viewer, row))
