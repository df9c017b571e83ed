"""Works out all that an import would do. The preview shows the plan, and the import runs it."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import TypeVar

from django.db.models import TextChoices
from django.utils.text import get_text_list
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from access.errors import Invalid
from access.ids import RandomId
from access.viewer import Viewer
from items.drafts import Draft
from items.models import Item
from items.moments import UNDATED
from items.replay import REPORTS, Kind
from items.rights import manages, reader_of
from items.services.names import MAX_ALIASES
from items.services.reports import require_room
from items.services.sharing import finders_of
from items.state import Reader, State
from items.transfer.importer import changes
from items.transfer.importer.changes import PastEvent, state_after
from items.transfer.importer.choices import Layout
from items.transfer.importer.matches import Known, Pairing, pair
from items.transfer.importer.people import NotImportable
from items.transfer.importer.reader import Reading
from items.transfer.parts import PARTS, Restoration
from items.transfer.problems import Remark, quoted

BATCH_SIZE = 500

T = TypeVar("T")


class Outcome(TextChoices):
    NEW = "new", gettext_lazy("new")
    UPDATED = "updated", gettext_lazy("updated")
    UNCHANGED = "unchanged", gettext_lazy("unchanged")


@dataclass(slots=True)
class Step:
    pairing: Pairing
    drafts: list[Draft] = field(default_factory=list)
    #: The blank fields of an existing item that the row's notes and category fill.
    fills: tuple[str, ...] = ()
    #: What is known of an existing item, and for whom, so that a preview can show what changes.
    before: tuple[State, Reader] | None = None
    #: For a new item, its history from the export. The drafts come after it.
    history: list[PastEvent] = field(default_factory=list)

    @property
    def outcome(self) -> Outcome:
        if self.pairing.match is None:
            return Outcome.NEW
        return Outcome.UPDATED if self.drafts or self.fills else Outcome.UNCHANGED


@dataclass(frozen=True)
class Plan:
    reading: Reading
    steps: list[Step]
    skipped: list[Remark]
    problems: list[Remark]
    remarks: list[Remark]
    restorations: list[Restoration]
    #: Names the import once it is saved, so that it can be taken back.
    batch: str = field(default_factory=RandomId("import"))

    def count(self, outcome: Outcome) -> int:
        return sum(step.outcome == outcome for step in self.steps)


def batches(values: list[T]) -> Iterator[list[T]]:
    return (values[start : start + BATCH_SIZE] for start in range(0, len(values), BATCH_SIZE))


def is_imported_already(pairing: Pairing) -> bool:
    digests = pairing.match.digests if pairing.match else {}
    return pairing.was_merged or digests.get(pairing.identity) == pairing.row.digest


def plan_import(viewer: Viewer, reading: Reading) -> Plan:
    known = Known()
    is_own_export = reading.layout == Layout.CUSTODY
    pairings = pair(viewer, reading.rows, known, keeps_names=is_own_export)
    planner = _Planner(viewer, known, pairings, reading)
    steps, skipped, problems = [], list(reading.skipped), list(reading.problems)
    for batch in batches(pairings):
        changed = [p.match.id for p in batch if p.match and not is_imported_already(p)]
        items = Item.objects.in_bulk(changed)
        for pairing in batch:
            try:
                steps.append(planner.step(pairing, items))
            except NotImportable as reason:
                skipped.append(Remark(pairing.row.number, str(reason)))
            except Invalid as refusal:
                problems.append(Remark(pairing.row.number, str(refusal)))
    restorations = restorations_of(viewer, reading)
    plan = Plan(reading, steps, skipped, sorted(problems), planner.remarks, restorations)
    require_room(viewer, new_items=plan.count(Outcome.NEW))
    return plan


def restorations_of(viewer: Viewer, reading: Reading) -> list[Restoration]:
    return [_restoration(viewer, key, part) for key, part in reading.parts.items()]


def _restoration(viewer: Viewer, key: str, part: object) -> Restoration:
    restoration = PARTS[key].restore(viewer, part) if key in PARTS else None
    unread = _("The file's %(part)s was not read.") % {"part": quoted(key)}
    return restoration or Restoration(left_out=[unread])


class _Planner:
    def __init__(
        self, viewer: Viewer, known: Known, pairings: list[Pairing], reading: Reading
    ) -> None:
        self.viewer, self.histories = viewer, reading.histories
        self.is_own_export = is_own_export = reading.layout == Layout.CUSTODY
        self.remarks: list[Remark] = []
        self.owners_by_key: dict[str, set[str | None]] = defaultdict(set)
        # An export's names did not clash when they were given, whatever order they come in now.
        new = [] if is_own_export else [(p.owner_id, p.key) for p in pairings if p.is_new]
        for owner_id, key in (*known.names(), *new):
            self.owners_by_key[key].add(owner_id)

    def step(self, pairing: Pairing, items: dict[str, Item]) -> Step:
        if pairing.rivals:
            message = _(
                "I can't tell whether this is %(names)s, which has changed, or another thing. "
                "Leave the row that was imported as it was, or give this one a name of its own."
            )
            names = get_text_list([quoted(name) for name in pairing.rivals], _("or"))
            raise Invalid(message % {"names": names})
        item = items.get(pairing.match.id) if pairing.match else None
        if pairing.match and (item is None or is_imported_already(pairing)):
            return Step(pairing)
        step = self._update(pairing, item) if item else self._create(pairing)
        named = pairing.row.named if step.outcome != Outcome.UNCHANGED else ()
        if named and item:
            named = tuple(set(named).intersection(finders_of(self.viewer, item)))
        if named:
            message = _("It may be a secret from %(who)s. Choose whether they may find it.")
            raise Invalid(message % {"who": get_text_list(sorted(p.name for p in named), _("and"))})
        return step

    def _create(self, pairing: Pairing) -> Step:
        row = pairing.row
        if row.retired:
            raise NotImportable(row.retired)
        if row.is_hidden:
            self._require_right_to_hide(pairing)
        self._remark(pairing, *row.remarks)
        if pairing.name != row.name:
            self._remark(
                pairing, _("Its name is taken, so it is %(name)s.") % {"name": quoted(pairing.name)}
            )
        if row.reference and (history := self.histories.get(row.reference[1])):
            return self._restore(pairing, history)
        return Step(pairing, self._drafts(pairing, State(), Reader()))

    def _restore(self, pairing: Pairing, history: list[PastEvent]) -> Step:
        """The row has the last word, where the history that its exporter could see falls short."""
        viewer = self.viewer
        history = [event for event in history if pairing.row.is_owner_sure or not event.was_hidden]
        reader = Reader(viewer.member_id, is_confidant=pairing.owner_id in viewer.confiding_ids)
        state = state_after(history, viewer, reader)
        teachers = {e.draft.alias: e for e in history if e.draft.alias and e.draft.kind in REPORTS}
        drafts = []
        for draft in self._drafts(pairing, state, reader):
            if draft.alias in teachers:
                teachers[draft.alias].teaches_alias = True
            else:
                drafts.append(draft)
        return Step(pairing, drafts, history=history)

    def _require_right_to_hide(self, pairing: Pairing) -> None:
        viewer, row = self.viewer, pairing.row
        if pairing.owner_id in viewer.confiding_ids:
            return
        if not self.is_own_export:
            raise Invalid(
                _(
                    "It is hidden and belongs to somebody else. An import can hide only "
                    "your own things, and those of people whose private things you look after."
                )
            )
        if viewer.member not in row.shared_with:
            raise NotImportable(
                _("Skipped, as it is hidden, and only its owner can import it here.")
            )

    def _update(self, pairing: Pairing, item: Item) -> Step:
        row = pairing.row
        if row.is_hidden and not item.is_hidden:
            self._remark(pairing, _("It is shared here but not in the file, so it was left alone."))
            return Step(pairing)
        if any(loan.holder.withheld for loan in item.state.loans):
            self._remark(pairing, _("Its borrower’s name is hidden, so it was left alone."))
            return Step(pairing)
        self._remark(pairing, *row.remarks)
        if row.states_owner and (item.owner_id, item.is_hidden) != (
            pairing.owner_id,
            row.is_hidden,
        ):
            self._remark(pairing, _("It keeps the owner and the access that it has here."))
        has_notes = row.notes and not item.notes_for(self.viewer)
        blanks = {"notes": has_notes, "chosen_category": row.category and not item.chosen_category}
        fills = tuple(name for name in blanks if blanks[name] and manages(self.viewer, item))
        before = item.state, reader_of(self.viewer, item)
        if row.notes and not has_notes and row.notes != item.notes_for(self.viewer):
            self._remark(pairing, _("It keeps the notes that it has here."))
        return Step(pairing, self._drafts(pairing, *before), fills, before)

    def _drafts(self, pairing: Pairing, state: State, reader: Reader) -> list[Draft]:
        row, match = pairing.row, pairing.match
        home = changes.home_drafts(
            row, state, reader, was_reported=bool(match and match.has_reported_home)
        )
        aliases = [Draft(Kind.ALIAS_ADDED, when=UNDATED, alias=a) for a in self._aliases(pairing)]
        aliases += changes.note_drafts(row, state, reader)
        was_counted = bool(match and match.has_reported_count)
        if match and (
            (was_counted and not self.is_own_export)
            if row.holdings
            else (state.parts and not row.is_gone)
        ):
            self._remark(pairing, _("Its counts and places stay as they are here."))
            return [*home, *aliases]
        whereabouts = changes.whereabouts_drafts(
            row, state, reader, importer_id=self.viewer.member_id
        )
        was_reported = bool(match and match.has_reported_whereabouts)
        if (
            match
            and whereabouts
            and not changes.may_follow(whereabouts, state, was_reported=was_reported)
        ):
            self._remark(pairing, _("Its whereabouts stay as they were last reported here."))
            whereabouts = []
        elif match and state.loan and row.location and not (whereabouts or row.holder):
            self._remark(
                pairing, _("It is on loan here, and the file does not say that it is back.")
            )
        drafts = changes.in_sequence(whereabouts, state)
        # Most sheets say 1 of everything, which is no count worth speaking.
        if row.quantity == 1 and not (self.is_own_export or state.quantity or row.unit):
            row = replace(row, quantity=None)
        if row.quantity or row.use_by:
            if was_counted and row.quantity not in (None, state.quantity):
                self._remark(pairing, _("Its count stays as it was last reported here."))
            latest = changes.after(state, drafts, reader)
            drafts += changes.count_drafts(row, latest, was_reported=was_counted)
        return [*home, *aliases, *drafts]

    def _aliases(self, pairing: Pairing) -> Iterator[str]:
        match = pairing.match
        owner_id = match.owner_id if match else pairing.owner_id
        keys = {match.key, *match.alias_keys} if match else {pairing.key}
        for alias, key, _heads in pairing.row.aliases:
            if key in keys:
                continue
            if self.owners_by_key[key] & {None, owner_id}:
                self._remark(
                    pairing,
                    _("Something else is called %(name)s already.") % {"name": quoted(alias)},
                )
            elif len(keys) > MAX_ALIASES and (match or not self.is_own_export):
                self._remark(
                    pairing,
                    _("It has no room for the other name %(name)s.") % {"name": quoted(alias)},
                )
            else:
                keys.add(key)
                if not self.is_own_export:
                    self.owners_by_key[key].add(owner_id)
                yield alias

    def _remark(self, pairing: Pairing, *texts: str) -> None:
        self.remarks += [Remark(pairing.row.number, text) for text in texts]
