"""Saving all of a file's good rows or none, and taking an import back.

SQLite has one lock for every household. So the rows are planned and built first, and the lock is
held only to see that nothing has changed meanwhile, and to write them.
"""

import gc
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any, NamedTuple

from django.db.models import Count, Max, Model, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from access.db.locks import household_lock, import_lock
from access.db.rows import insertion, refresh_statistics, reserve_ids
from access.errors import Forbidden, NotFound
from access.models import Member
from access.scope import viewing_as
from access.viewer import Source, Viewer, viewer_for_member
from access.writing import writing_as
from items.language import speaking
from items.models import (
    Alias,
    Event,
    ImportedRow,
    Item,
    ListedPlace,
    OpenLoan,
    Permission,
    PhotoSubject,
    Placement,
)
from items.models.imported import details_of
from items.replay import Fact, Kind, replay
from items.services.checkpoints import SPACING, replay_afresh
from items.services.forgetting import erase
from items.services.history import EVENT_FIELDS, count_event, placements_of
from items.services.names import alias_taught_by
from items.services.reports import report_event, require_room
from items.services.undo import retract
from items.transfer.importer.choices import remember
from items.transfer.importer.entries import THE_NOTES
from items.transfer.importer.plan import (
    Outcome,
    Plan,
    Step,
    batches,
    is_imported_already,
    plan_import,
    restorations_of,
)
from items.transfer.importer.reader import Progress, Reading, read_rows
from items.transfer.importer.table import Table
from items.transfer.problems import BadRows

#: So few rows are saved in a moment, and other writes just queue behind them.
BRIEF_IMPORT_ROWS = 200

_DETAILS = ("chosen_category", "notes", "note_words", "notes_made_while_hidden")
_INDEXES = (OpenLoan, Placement)


@contextmanager
def collector_paused() -> Iterator[None]:
    """An import keeps nearly all that it allocates, so looking for cycles only costs time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def importer_for(member: Member) -> Viewer:
    viewer = viewer_for_member(member, Source.IMPORT)
    if viewer.member is None:
        raise Forbidden(_("A shared speaker cannot import. Please import as a member."))
    return viewer


def lock_for(rows: int) -> Callable[[str], AbstractContextManager[None]]:
    return import_lock if rows > BRIEF_IMPORT_ROWS else household_lock


def import_table(
    member: Member,
    table: Table,
    *,
    dry_run: bool = False,
    skip_bad_rows: bool = False,
    progress: Progress = lambda stage, done, total: None,
    reading: Reading | None = None,
) -> Plan:
    def planned(viewer: Viewer) -> Plan:
        plan = plan_import(viewer, rows)
        if plan.problems and not skip_bad_rows:
            raise BadRows(plan.problems)
        return plan

    viewer = importer_for(member)
    rows = reading or read_rows(viewer, table, progress)
    with viewing_as(viewer):
        basis, plan = dry_run or _basis(viewer), planned(viewer)
        if dry_run:
            return plan
        writer = _Writer(viewer, plan)
    size = len(writer.steps) + _size_of(rows.parts) + _size_of(rows.histories)
    with lock_for(size)(viewer.household_id), writing_as(viewer) as viewer:
        if _basis(viewer) != basis:
            writer = _Writer(viewer, plan := planned(viewer))
        require_room(viewer, new_items=plan.count(Outcome.NEW))
        writer.save(progress)
        # Worked out afresh, as they depend on records that the basis leaves out.
        for restoration in restorations_of(viewer, rows):
            restoration.save()
        remember(viewer, table.signature, table.choices, {row.is_hidden for row in rows.rows})
        if size > BRIEF_IMPORT_ROWS:
            refresh_statistics(Item, Alias, Event, ImportedRow, ListedPlace, Permission, *_INDEXES)
    return plan


def _basis(viewer: Viewer) -> object:
    """All that a plan for items depends on."""
    people = [(one.pk, one.is_active, one.role) for one in viewer.roster.people]
    items = set(Item.objects.values_list("pk", "revision", "notes", "chosen_category"))
    return people, set(viewer.confiding_ids), items, Alias.objects.count()


def _size_of(part: object) -> int:
    if isinstance(part, dict):
        return sum(map(_size_of, part.values()))
    return len(part) if isinstance(part, list) else 0


class _Writer:
    """Builds a plan's rows a batch at a time, and keeps only their values until they are saved."""

    def __init__(self, viewer: Viewer, plan: Plan) -> None:
        self.viewer, self.batch, self.now = viewer, plan.batch, timezone.now()
        self.steps = [step for step in plan.steps if not is_imported_already(step.pairing)]
        # A state holds its events' ids. One spare marks the moment for an import with no events.
        count = sum(len(step.history) + len(step.drafts) for step in self.steps)
        self.ids = reserve_ids(Event, count + 1)
        self.unused_ids = iter(self.ids)
        # Random ids that come in order fill each index from one end, which is quicker.
        new_id = Item._meta.pk.get_default
        self.item_ids = iter(sorted(new_id() for _step in self.steps))
        self.with_long_history: list[Item] = []
        self.writes = [(len(steps), self._writes_for(steps)) for steps in batches(self.steps)]

    def save(self, progress: Progress) -> None:
        done = 0
        for count, writes in self.writes:
            for write in writes:
                write()
            progress("Saved", done := done + count, len(self.steps))
        for item in self.with_long_history:
            replay_afresh(item)

    def _writes_for(self, steps: list[Step]) -> list[Callable[[], object]]:
        existing = Item.objects.in_bulk([s.pairing.match.id for s in steps if s.pairing.match])
        facts = defaultdict[str, list[Fact]](list)
        for event in Event.unscoped.filter(item__in=list(existing), retraction=None).iterator():
            facts[event.item_id].append(event.stored_fact())
        items = defaultdict[Outcome, list[Item]](list)
        rows = defaultdict[type, list[Model]](list)
        for step in steps:
            item = existing[step.pairing.match.id] if step.pairing.match else self._item(step)
            items[step.outcome].append(item)
            for row in self._rows_for(step, item, facts[item.pk]):
                rows[type(row)].append(row)
        updated = [item.pk for item in items[Outcome.UPDATED]]
        return [
            *(index.unscoped.filter(item__in=updated).delete for index in _INDEXES if updated),
            insertion(items[Outcome.NEW]),
            insertion(items[Outcome.UPDATED], updating=[*EVENT_FIELDS, *_DETAILS]),
            *map(insertion, rows.values()),
        ]

    def _item(self, step: Step) -> Item:
        pairing = step.pairing
        # Not through new_item(): the name is checked already, and an exported one is kept as it is.
        item = Item(
            id=next(self.item_ids),
            household_id=self.viewer.household_id,
            name=pairing.name,
            key=pairing.key,
            heads=pairing.row.heads,
            language=pairing.row.language,
            owner_id=pairing.owner_id,
            visibility=pairing.row.visibility.value,
            created_by_id=self.viewer.account_id,
            first_reporter_id=self.viewer.speaker_id,
        )
        if pairing.name != pairing.row.name:
            item.call(pairing.name, item.language)
        return item

    def _rows_for(self, step: Step, item: Item, facts: list[Fact]) -> Iterator[Model]:
        """Brings the item up to date, and gives all else that is to be saved for it."""
        row, is_new = step.pairing.row, step.outcome == Outcome.NEW
        folded = {text: (key, heads) for text, key, heads in row.aliases}
        for number, (event, teaches_alias) in enumerate(self._events(step, item)):
            event.pk, event.created_item = next(self.unused_ids), is_new and not number
            count_event(event)
            facts.append(event.stored_fact())
            yield event
            if teaches_alias:
                yield alias_taught_by(event, folded[event.other_name])
        if is_new or "notes" in step.fills:
            item.notes = row.notes
            is_secret = item.is_hidden or THE_NOTES in row.not_shared
            item.notes_made_while_hidden = bool(row.notes) and is_secret
        if is_new or "chosen_category" in step.fills:
            item.chosen_category = row.category or ""
        if step.outcome != Outcome.UNCHANGED:
            item.state = replay(facts)
            yield from (*OpenLoan.rows_for(item), *placements_of(item))
            if item.revision >= SPACING:
                self.with_long_history.append(item)
        places = row.places_to_check if is_new else ()
        yield from (Permission(item=item, member=member) for member in row.shared_with if is_new)
        for place in places:
            is_secret = item.is_hidden or place in row.not_shared
            yield ListedPlace(
                item=item,
                location=place,
                language=row.languages.of(place),
                reporter=self.viewer.speaker,
                made_while_hidden=is_secret,
            )
        yield ImportedRow(
            item_id=item.pk,
            scheme=step.pairing.identity[0],
            identity=step.pairing.identity[1],
            digest=row.digest,
            reporter_id=self.viewer.speaker_id,
            made_while_hidden=item.is_hidden,
            batch=self.batch,
            imported_at=self.now,
            first_event=self.ids[0],
            last_event=self.ids[-1],
            made_item=is_new,
            filled=" ".join(step.fills),
            details=details_of(item, len(places)),
        )

    def _events(self, step: Step, item: Item) -> list[tuple[Event, bool]]:
        """Each with whether it teaches an alias."""
        events = []
        for past in step.history:
            with speaking(past.language):
                event = report_event(self.viewer, item, past.draft)
            event.first_told_by, event.made_while_hidden = past.told_by, past.was_hidden
            event.new_visibility, event.goes_home = past.visibility, past.goes_home
            events.append((event, past.teaches_alias))
        for draft in step.drafts:
            with speaking(step.pairing.row.languages.of_draft(draft)):
                event = report_event(self.viewer, item, draft)
            event.made_while_hidden |= (
                draft.alias or draft.location or draft.note
            ) in step.pairing.row.not_shared
            events.append((event, bool(draft.alias)))
        return events


class Reversal(NamedTuple):
    """What taking an import back does with each of its rows."""

    removed: list[ImportedRow]
    restored: list[ImportedRow]
    kept: list[ImportedRow]


def own_imports(viewer: Viewer) -> QuerySet[ImportedRow, dict[str, Any]]:
    """The newest first, each with its ``batch``, when it was made and how many items it has."""
    rows = ImportedRow.objects.filter(reporter=viewer.member_id).exclude(batch="")
    imports = rows.values("batch").annotate(at=Max("imported_at"), count=Count("pk"))
    return imports.order_by("-at")


def reversal_of(viewer: Viewer, batch: str) -> Reversal:
    own = ImportedRow.objects.filter(reporter=viewer.member_id, batch=batch)
    rows, reversal = list(own.select_related("item")), Reversal([], [], [])
    if not rows:
        raise NotFound(_("There is no such import, or it has been taken back already."))
    later = Event.unscoped.filter(household_id=viewer.household_id, pk__gt=rows[0].last_event)
    standing = later.filter(Event.stands()).exclude(kind=Kind.UNDONE)
    reported = set(standing.values_list("item_id", flat=True))
    photos = PhotoSubject.unscoped.filter(item__in=own.filter(made_item=True).values("item"))
    reported.update(photos.values_list("item_id", flat=True))
    listed = ListedPlace.unscoped.filter(item__in=own.values("item"))
    places = Counter(listed.values_list("item_id", flat=True))
    for row in rows:
        is_edited = row.details != details_of(row.item, places[row.item_id] * row.made_item)
        if row.item_id in reported or is_edited:
            reversal.kept.append(row)
        else:
            (reversal.removed if row.made_item else reversal.restored).append(row)
    return reversal


def take_back(viewer: Viewer, batch: str) -> Reversal:
    size = ImportedRow.objects.filter(batch=batch).count()
    with lock_for(size)(viewer.household_id), writing_as(viewer) as viewer:
        reversal = reversal_of(viewer, batch)
        for rows in batches(reversal.removed):
            erase(*(row.item for row in rows))
        for row in reversal.restored:
            _restore(viewer, row)
    return reversal


def _restore(viewer: Viewer, row: ImportedRow) -> None:
    item = row.item
    events = item.events.filter(Event.stands(), pk__range=(row.first_event, row.last_event))
    for event in events.order_by("-pk"):
        retract(viewer, event)
    if filled := row.filled.split():
        for name in filled:
            setattr(item, name, "")
        item.save(update_fields=[*filled, "note_words"])
    row.delete()
