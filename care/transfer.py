"""Care's records in the JSON export, and bringing them back so that nobody new sees them."""

import io
import json
import zipfile
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from datetime import datetime, time, timedelta
from decimal import Decimal
from typing import Any, TypeVar

from django.core.exceptions import ValidationError
from django.db import DataError, IntegrityError, models
from django.db.models import Model, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext_lazy

from access.errors import Invalid
from access.languages import figure
from access.models import Member
from access.scope import viewing_as
from access.text import clean_text
from access.viewer import Source, Viewer
from care import limits
from care.models import (
    Addressed,
    Audience,
    AvoidedThing,
    BusyTime,
    Ceiling,
    Entry,
    HandOver,
    Message,
    Note,
    Reach,
    Task,
    Thread,
)
from care.models.base import HouseholdRecord, Restorable
from care.recurrence import MAX_EVERY, WEEKDAYS, WEEKS_OF_MONTH
from care.selectors.suggestions import suggestions
from care.selectors.tasks import avoid_list, busy_times, ceiling, history
from care.services.history import seal
from items.moments import Precision
from items.transfer.importer.people import exactly_called, exported_names, keeps_secrets
from items.transfer.importer.rows import exported_moment
from items.transfer.parts import Restoration, counted
from items.transfer.problems import quoted

#: What is exported of each table, besides a record's audience.
FIELDS: dict[type[Model], str] = {
    Note: "text author created_at edited_by edited_at",
    Task: """kind status text assignee due_at due_precision is_urgent repeats every weekdays
        week_of_month repeats_from moved_from follows is_withdrawn returns_to returns_after price
        problem author reporter created_at closed_at""",
    Thread: "author",
    Message: "thread text author reply_to heard_on at",
    BusyTime: "member label starts_at ends_at is_weekly",
    HandOver: "giver receiver since until at",
    AvoidedThing: "name reason",
    Entry: "kind actor source at what why assignee due_at due_precision task thread hand_over",
}
_LINKS = ("follows", "problem", "hand_over")


def care_data(viewer: Viewer) -> dict[str, Any]:
    """Fit for JSON, with people by name and times in the household's zone."""
    names: dict[Any, str] = viewer.roster.names | exported_names(viewer)

    def table(rows: QuerySet[Any]) -> list[dict[str, Any]]:
        return [_row(viewer, row, FIELDS[rows.model].split(), names) for row in rows]

    with viewing_as(viewer):
        tasks = table(Task.objects.order_by("created_at", "text"))
        hand_overs = table(HandOver.objects.order_by("at"))
        threads = table(Thread.objects.order_by("asked_at", "question"))
        entries = table(history().reverse())
        in_sight = {row["id"] for row in tasks + hand_overs}
        for row in tasks + entries:
            # An id would show that there is something which the viewer may not see.
            row |= {name: None for name in _LINKS if name in row and row[name] not in in_sight}
        return {
            "cared_for": [names[one.pk] for one in viewer.roster.cared_for],
            "with_logins": sorted(names[one.pk] for one in viewer.roster.people if one.user_id),
            "notes": table(Note.objects.order_by("id")),
            "tasks": tasks,
            "threads": threads,
            "messages": table(Message.objects.order_by("at", "position")),
            # For reading only. An import leaves them out, and their questions open.
            "language_model_answers": [
                _row(viewer, one.answer, ["question", "text", "cited", "at"], names)
                for one in suggestions(viewer, text__gt="")
            ],
            "busy_times": table(busy_times()),
            "hand_overs": hand_overs,
            "ceiling": str(ceiling()),
            "avoid_list": table(avoid_list()),
            "history": entries,
        }


def note_files(viewer: Viewer) -> dict[str, str]:
    """Each note as Markdown, by file name. No name holds any of a note's words."""
    files = {}
    with viewing_as(viewer):
        names = viewer.roster.names
        for note in Note.objects.order_by("id"):
            facts = _row(viewer, note, ["author", "created_at", "edited_at"], names)
            facts |= {name: facts[name] or None for name in ("reach", "hidden_from")}
            # JSON values are YAML too, so no name can break out of the front matter.
            front = "".join(
                f"{name}: {json.dumps(value, ensure_ascii=False)}\n"
                for name, value in facts.items()
                if value is not None
            )
            name = f"{facts['created_at'][:10]}-{note.public_id}.md"
            files[name] = f"---\n{front}---\n\n{note.text}\n"
    return files


def notes_archive(viewer: Viewer) -> bytes:
    """``note_files`` as a ZIP file."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in note_files(viewer).items():
            archive.writestr(name, text)
    return content.getvalue()


def _row(viewer: Viewer, row: Model, fields: list[str], names: Mapping[Any, str]) -> dict[str, Any]:
    values = {name: _value(viewer, row, name, names) for name in fields}
    if isinstance(row, Addressed):
        hidden_from = sorted(names[pk] for pk in row.audience.hidden_from)
        values |= {"reach": row.reach, "is_private": row.is_private, "hidden_from": hidden_from}
    return {"id": getattr(row, "public_id", row.pk), **values}


def _value(viewer: Viewer, row: Model, name: str, names: Mapping[Any, str]) -> Any:
    value = row.serializable_value(name)
    if row._meta.get_field(name).related_model is Member:
        return names.get(value)
    if isinstance(value, datetime):
        return value.astimezone(viewer.household.zone).isoformat(timespec="seconds")
    return str(value) if isinstance(value, Decimal) else value


RecordT = TypeVar("RecordT", bound=HouseholdRecord)
Exported = dict[str, Any]

_SEALS = (Entry.Kind.NOTE_SEALED, Entry.Kind.NOTE_ERASED)
#: In the future, these would lead every list. Two servers' clocks can differ a little.
_PAST_TIMES = ("at", "created_at", "edited_at", "closed_at")
_CLOCK_SKEW = timedelta(hours=1)


def restore_care(viewer: Viewer, data: Any) -> Restoration:
    try:
        records = _Records(viewer, data)
    except (AttributeError, KeyError, TypeError, ValueError, ValidationError):
        raise _damaged() from None
    return Restoration(list(records.counts()), list(records.omissions()), records.save)


_COUNTS = {
    Note: ngettext_lazy("%(n)d note", "%(n)d notes", "n"),
    Task: ngettext_lazy("%(n)d task", "%(n)d tasks", "n"),
    Thread: ngettext_lazy("%(n)d question", "%(n)d questions", "n"),
    BusyTime: ngettext_lazy("%(n)d busy time", "%(n)d busy times", "n"),
    HandOver: ngettext_lazy("%(n)d hand-over", "%(n)d hand-overs", "n"),
    AvoidedThing: ngettext_lazy("%(n)d thing to avoid", "%(n)d things to avoid", "n"),
}
_HISTORY_LINES = ngettext_lazy("%(n)d line of care history", "%(n)d lines of care history", "n")
_WITHHELD_NOTES = ngettext_lazy(
    "Left out: %(n)d note that only the writer can bring here.",
    "Left out: %(n)d notes that only the writer can bring here.",
    "n",
)
_WITHHELD_OTHERS = ngettext_lazy(
    "Left out: %(n)d task or question that could not be kept hidden here.",
    "Left out: %(n)d tasks or questions that could not be kept hidden here.",
    "n",
)


def _damaged() -> Invalid:
    return Invalid(_("The file's care records are not as Custody exports them. Export it again."))


class _Records:
    """Unsaved rows. Notes can come at any time, as each member brings their private ones."""

    def __init__(self, viewer: Viewer, data: dict[str, Any]) -> None:
        self.viewer, self.data, self.now = viewer, data, timezone.now()
        self.rows: dict[type[models.Model], list[Any]] = defaultdict(list)
        self.by_old_id: dict[str, models.Model] = {}
        self.strangers: set[str] = set()
        self.lengths = Counter[str]()
        self.withheld = Counter[type[models.Model]]()
        self.withheld_ids: set[str] = set()
        was_cared_for = (exactly_called(viewer, name) for name in data.get("cared_for", []))
        #: Cared for where the file was made, but carers here.
        self.unmarked_ids = {one.pk for one in was_cared_for if one and not one.is_cared_for}
        self.refusal = self._refusal()
        self._read_notes()
        if not self.refusal:
            self._read_the_rest()

    def counts(self) -> Iterator[str]:
        for model, message in _COUNTS.items():
            yield from counted(len(self.rows[model]), message)
        for one in self.rows[Ceiling]:
            yield _("a spending ceiling of %(amount)s") % {"amount": one.amount}
        yield from counted(len(self.rows[Entry]), _HISTORY_LINES)

    def omissions(self) -> Iterator[str]:
        if self.refusal and any(self.data.get(key) for key in ("history", "busy_times")):
            yield self.refusal
        yield from counted(self.withheld[Note], _WITHHELD_NOTES)
        yield from counted(self.withheld[Task] + self.withheld[Thread], _WITHHELD_OTHERS)
        for name in sorted(self.strangers):
            yield _(
                "%(name)s is not in this household, so their tasks become everybody's, "
                "and their busy times and hand-overs are left out. Add them first to keep those."
            ) % {"name": quoted(name)}

    def save(self) -> None:
        try:
            # Keys are checked at commit, so a task can come before the one that it follows.
            for model in (Task, Thread, Message, BusyTime, HandOver, AvoidedThing, Ceiling):
                model.unscoped.bulk_create(self.rows[model])
            # One by one, as each joins the history's chain.
            for entry in self.rows[Entry]:
                entry.save()
            for note in self.rows[Note]:
                note.save()
                seal(self.viewer, note)
        except (DataError, IntegrityError):
            raise _damaged() from None

    def _refusal(self) -> str:
        if not self.viewer.is_caregiver:
            return _(
                "Care records other than notes are not restored, "
                "as only a caregiver can import them."
            )
        ids = [entry["id"] for entry in self.data.get("history", [])[:1]]
        is_restored = Entry.objects.filter(
            models.Q(source=Source.IMPORT) | models.Q(public_id__in=ids)
        )
        in_use = (Task.objects, Thread.objects, HandOver.objects, BusyTime.objects, is_restored)
        if any(rows.exists() for rows in in_use):
            return _(
                "Care records other than notes are not restored, as this household has its own."
            )
        return ""

    def _read_notes(self) -> None:
        viewer = self.viewer
        known = Note.objects.values_list("created_at", "author", "text", "edited_at")
        # A note that was edited since is still the same note.
        here = {
            (at.replace(microsecond=0), by, "" if edited else text)
            for at, by, text, edited in known
        }
        for exported in self.data.get("notes", []):
            note = self._row(Note, exported)
            note.text, note.created_by = limits.checked_note(note.text), viewer.account
            if not here.isdisjoint((note.created_at, note.author_id, t) for t in (note.text, "")):
                continue
            if self._address(note, exported):
                self.rows[Note].append(note)
        self.strangers.clear()
        total = Note.unscoped.filter(created_by=viewer.account).count() + len(self.rows[Note])
        if total > limits.MAX_NOTES:
            raise Invalid(
                _("One person can add up to %(limit)s notes.") % {"limit": figure(limits.MAX_NOTES)}
            )

    def _read_the_rest(self) -> None:
        tasks = [(self._add(Task, exported), exported) for exported in self.data.get("tasks", [])]
        for task, exported in tasks:
            self._complete_task(task, exported)
        for exported in self.data.get("threads", []):
            self._add(Thread, exported)
        for exported in self.data.get("messages", []):
            self._add_message(exported)
        for exported in self.data.get("busy_times", []):
            self._add(BusyTime, exported)
        for exported in self.data.get("hand_overs", []):
            self._add(HandOver, exported).is_briefed = True
        avoided = set(AvoidedThing.objects.values_list("name", flat=True))
        for exported in self.data.get("avoid_list", []):
            if exported["name"] not in avoided:
                self._add(AvoidedThing, exported)
        amount = limits.checked_amount(self.data.get("ceiling", Ceiling.DEFAULT), what="ceiling")
        if amount != Ceiling.DEFAULT and not Ceiling.objects.exists():
            self.rows[Ceiling].append(Ceiling(household=self.viewer.household, amount=amount))
        for exported in self.data.get("history", []):
            entry = self._add(Entry, exported)
            entry.source = Source.IMPORT
            if entry.kind in _SEALS:
                raise _damaged()

    def _complete_task(self, task: Task, exported: Exported) -> None:
        task.created_by, task.revision = self.viewer.account, 1
        for name in ("problem", "follows"):
            setattr(task, name, self.by_old_id.get(exported.get(name, "")))
        if task.repeats:
            task.repeats_from = task.repeats_from or task.due_at
        is_sound = (
            1 <= task.every <= MAX_EVERY
            and set(task.weekdays) <= set(WEEKDAYS)
            and task.week_of_month in (None, *WEEKS_OF_MONTH)
        )
        if not is_sound:
            raise _damaged()

    def _add_message(self, exported: Exported) -> None:
        """A thread repeats its newest question. An older export has no threads of its own."""
        if exported["thread"] in self.withheld_ids:
            return
        if exported["thread"] not in self.by_old_id:
            self.by_old_id[exported["thread"]] = Thread(household=self.viewer.household)
            self.rows[Thread].append(self.by_old_id[exported["thread"]])
        message = self._add(Message, exported)
        if exported["id"] in self.withheld_ids:
            return
        thread = message.thread
        message.position = self.lengths[thread.pk]
        self.lengths[thread.pk] += 1
        if exported["reply_to"]:
            message.reply_to_id = message.reply_to_id or self.viewer.account_id
            thread.author_id = thread.author_id if message.position else message.author_id
            thread.question, thread.asker_id = message.text, message.author_id
            thread.asked_at, thread.answered_at = message.at, None
        else:
            message.asker_id, thread.answered_at = thread.asker_id, message.at

    def _add(self, model: type[RecordT], exported: Exported) -> RecordT:
        """It is kept unless it is about somebody who is not here."""
        row = self._row(model, exported)
        if isinstance(row, Task) and "author" not in exported:
            row.author = row.reporter
        people = (field for field in _fields(model) if field.related_model is Member)
        if not all(field.null or getattr(row, field.attname) for field in people):
            return row
        if not isinstance(row, Addressed) or self._address(row, exported):
            self.rows[model].append(row)
            self.by_old_id[exported["id"]] = row
        return row

    def _address(self, row: Addressed, exported: Exported) -> bool:
        """Gives it its audience. False if it cannot be brought here with that audience."""
        viewer, reach = self.viewer, Reach(exported.get("reach", ""))
        named = {exactly_called(viewer, name) for name in exported.get("hidden_from", [])}
        hidden_from = {one.pk for one in named if one}
        if reach == Reach.CARERS:
            hidden_from |= self.unmarked_ids - {getattr(row, "assignee_id", None)}
        # Whoever it was kept from may be here under another name, or may come later.
        is_private = bool(exported.get("is_private")) or None in named
        row.audience = Audience(reach, is_private, frozenset(hidden_from - {row.writer_id}))
        may_vouch = viewer.is_caregiver and not named & {None, viewer.member}
        writer = viewer.roster.by_id.get(row.writer_id or "")
        had_login = exported.get("author") in self.data.get("with_logins", [])
        may_hide = not is_private or (
            row.writer_id in viewer.confiding_ids and keeps_secrets(writer, had_login=had_login)
        )
        is_of_withheld = not self.withheld_ids.isdisjoint(map(exported.get, ("task", "thread")))
        if not is_of_withheld and (row.writer_id == viewer.member_id or (may_vouch and may_hide)):
            return True
        self.withheld[type(row)] += 1
        self.withheld_ids.add(exported["id"])
        return False

    def _row(self, model: type[RecordT], exported: Exported) -> RecordT:
        values = {
            field.name: self._value(field, exported[field.name])
            for field in _fields(model)
            # An older export has fewer fields.
            if exported.get(field.name) is not None
        }
        if any(_is_required(field) and field.name not in values for field in _fields(model)):
            raise _damaged()
        if "due_at" in values and not values.get("due_precision"):
            is_a_day = datetime.fromisoformat(exported["due_at"]).time() == time(23, 59, 59)
            values["due_precision"] = Precision.DAY if is_a_day else Precision.MINUTE
        latest = max(values.get(name, self.now) for name in _PAST_TIMES)
        if latest > self.now + _CLOCK_SKEW:
            raise Invalid("The file has a care record from the future. Check both servers' clocks.")
        if issubclass(model, Restorable):
            values["imported_at"] = latest
        return model(household=self.viewer.household, **values)

    def _value(self, field: Any, value: Any) -> Any:
        if field.related_model is Member:
            member = exactly_called(self.viewer, value)
            if member is None and (not field.null or field.name == "assignee"):
                self.strangers.add(value)
            return member
        if field.is_relation:
            return self.by_old_id.get(value)
        if isinstance(field, models.DateTimeField):
            if (moment := exported_moment(value)) is None:
                raise _damaged()
            return moment.at
        for line in value.splitlines() if isinstance(value, str) else ():
            clean_text(line.replace("\t", " "), what="care record", limit=limits.MAX_NOTE_LENGTH)
        return field.clean(value, None)


def _is_required(field: Any) -> bool:
    return not (field.blank or field.has_default())


def _fields(model: type[models.Model]) -> list[Any]:
    return [model._meta.get_field(name) for name in FIELDS[model].split()]
