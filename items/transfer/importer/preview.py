"""A plan in plain words, for the command line and the console alike."""

import csv
import io
from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from access.languages import figure
from access.viewer import Viewer
from items.lookup.possessives import owned_name
from items.models.item import CATEGORY_NAMES
from items.moments import Moment, Precision
from items.replay import Kind
from items.state import Loan, Place, Reader, State
from items.transfer.cells import DateOrder, inert
from items.transfer.files import ENCODINGS
from items.transfer.importer.changes import after, state_after
from items.transfer.importer.choices import (
    LABELS,
    NEWS,
    REPEATABLE,
    Field,
    Layout,
    Role,
    recognised,
    role_of_value,
)
from items.transfer.importer.plan import Outcome, Plan, Step
from items.transfer.importer.table import TITLES_HEADER, Tab, Table
from items.transfer.problems import quoted
from items.wording.voice import written_amount

_MOST_STATUSES = 20


@dataclass(frozen=True)
class PreviewLine:
    row: str
    outcome: Outcome
    name: str
    details: str
    #: What the details replace.
    before: str = ""

    def __str__(self) -> str:
        details = f": {self.details}" if self.details else ""
        before = " " + _("(was %(before)s)") % {"before": self.before} if self.before else ""
        words = {"row": self.row, "outcome": self.outcome.label, "name": self.name}
        return _("Row %(row)s, %(outcome)s: %(name)s") % words + details + before


def summary(plan: Plan) -> str:
    counts = {outcome.value: figure(plan.count(outcome)) for outcome in Outcome}
    message = _("%(new)s new, %(updated)s updated, %(unchanged)s unchanged, %(skipped)s skipped")
    return message % {**counts, "skipped": figure(len(plan.skipped) + len(plan.problems))}


def restored(plan: Plan) -> str:
    """What comes back from an export, beside its items."""
    count = sum(len(step.history) for step in plan.steps)
    history = ngettext("%(n)s past report", "%(n)s past reports", count) % {"n": figure(count)}
    parts = [one for part in plan.restorations for one in part.restored]
    return ", ".join([history, *parts] if count else parts)


def changed_steps(plan: Plan) -> list[Step]:
    """Changes to what is here come first, as they matter most."""
    changed = (step for step in plan.steps if step.outcome != Outcome.UNCHANGED)
    return sorted(changed, key=lambda step: step.outcome == Outcome.NEW)


def whole_preview(viewer: Viewer, table: Table, plan: Plan) -> Iterator[str]:
    yield from (str(preview_line(viewer, step)) for step in changed_steps(plan))
    yield from map(str, sorted(plan.problems + plan.skipped + plan.remarks))
    yield from how_read(table)
    yield from not_read(table, plan)
    if more := restored(plan):
        yield _("To be restored: %(records)s.") % {"records": more}
    words = {"file": plan.reading.layout.label, "counts": summary(plan)}
    yield _("Preview of %(file)s: %(counts)s. Nothing was changed.") % words


def how_read(table: Table) -> Iterator[str]:
    """The choices in force, which the console shows as its form."""
    for tab in table.tabs_read if table.layout != Layout.CUSTODY else ():
        if tab.is_one_of_several:
            yield _read_as(_("The tab %(text)s is read as %(role)s."), tab.title, tab.role)
        read = (
            _("%(column)s as %(field)s")
            % {"column": tab.title_of(n), "field": LABELS.get(held, held)}
            for n, held in tab.columns.items()
        )
        yield _("Columns read: %(columns)s.") % {"columns": "; ".join(read)}
        if table.layout == Layout.SPREADSHEET:
            if tab.fills_down:
                yield _("A gap in the first column is read as the place above it.")
            for text, role in tab.headings.values():
                if role != Role.THING:
                    yield _read_as(_("The heading %(text)s is read as %(role)s."), text, role)
    for value in table.values:
        if value.role not in (Role.PLACE, Role.IGNORE):
            yield _read_as(_("%(text)s is read as %(role)s."), value.text, value.role)
    yield from cautions(table)


def cautions(table: Table) -> Iterator[str]:
    if table.choices.remembered.keys() & table.choices.suggested.keys():
        yield _("The choices that were made last time are used again.")
    if encoding := ENCODINGS.get(table.file.encoding):
        yield _("The text is read as %(encoding)s. Check its accents.") % {"encoding": encoding}
    if table.date_order == DateOrder.DAY_FIRST:
        yield _("Dates are read day first.")
    elif table.date_order:
        yield _("Dates are read month first.")


def _read_as(message: str, text: str, role: Role) -> str:
    return message % {"text": quoted(text), "role": role.label}


def not_read(table: Table, plan: Plan) -> Iterator[str]:
    for tab in table.tabs:
        yield from _not_read_of(tab, table.layout)
    statuses = [quoted(one.text) for one in table.values if one.role == Role.IGNORE]
    if statuses and table.layout == Layout.SPREADSHEET:
        yield _("Statuses not read: %(list)s.") % {"list": ", ".join(statuses[:_MOST_STATUSES])}
    yield from table.file.notices
    yield from (line for restoration in plan.restorations for line in restoration.left_out)


def _not_read_of(tab: Tab, layout: Layout | None) -> Iterator[str]:
    if not tab.is_read:
        unnamed = _("The tab %(tab)s was not read: choose the column that names its things.")
        message = _("The tab %(tab)s was not read.") if tab.role == Role.IGNORE else unnamed
        yield message % {"tab": quoted(tab.title)}
        return
    for line in tab.unread:
        message = _("Row %(row)s is above the header, and was not read: %(text)s.")
        yield message % {"row": line.number, "text": quoted(", ".join(line.filled))}
    unread = [tab.title_of(n) for n in tab.used_columns if n not in tab.columns]
    if unread and layout != Layout.CUSTODY:
        yield _("Columns not read: %(list)s.") % {"list": ", ".join(dict.fromkeys(unread))}


def bad_rows(table: Table, plan: Plan) -> str:
    """As CSV that can be mended and imported by itself, with each row's problem in front."""
    problems, rows = {one.row: one for one in plan.problems}, []
    for record in table.records:
        if (number := record.line.number) not in problems:
            continue
        # Keyed by header and place, as several columns can have one header.
        row = {(_("Problem"), 0): str(problems[number])}
        for n, (text, role) in enumerate(record.headings):
            if role in (Role.PLACE, Role.CATEGORY):
                row[Field.FOLDER if role == Role.PLACE else Field.CATEGORY, -n] = text
            elif role != Role.PLAIN:
                row[Field.STATE, 0] = role
        tab = next(tab for tab in table.tabs_read if tab.lines[0].number.tab == number.tab)
        known = recognised(tab.headers)
        for n in tab.used_columns:
            held = Field.NAME if n in tab.listing else tab.columns.get(n)
            if held == Field.STATE:
                # Only one column of statuses will be read, so it keeps the one that tells most.
                if role_of_value(row.get((held, 0), ""))[0] not in NEWS:
                    row[held, 0] = tab.status_in(n, record.line.cell(n)) or row.get((held, 0), "")
                continue
            is_clear = held == known.get(n) and not (held and tab.is_one_of_several)
            title = tab.title_of(n) if is_clear else held or _("Left out %(n)s") % {"n": n + 1}
            key = title, 0 if held and held not in REPEATABLE else n + 1
            row[key] = record.line.cell(n) or row.get(key, "")
        if record.titles:
            row[TITLES_HEADER, 0] = "; ".join(record.titles)
        rows.append(row)
    columns, file = list(dict.fromkeys(key for row in rows for key in row)), io.StringIO()
    cells = [[title for title, _n in columns], *([r.get(c, "") for c in columns] for r in rows)]
    csv.writer(file).writerows(map(inert, line) for line in cells)
    return file.getvalue()


def preview_line(viewer: Viewer, step: Step) -> PreviewLine:
    pairing, names = step.pairing, viewer.roster.names
    row, match = pairing.row, pairing.match
    name, owner_id = (match.name, match.owner_id) if match else (pairing.name, pairing.owner_id)
    state, reader = step.before or (State(), Reader(viewer.member_id, is_confidant=True))
    latest = state_after(step.history, viewer, reader) if step.history else state
    old, new = (_facts(viewer, one, reader) for one in (state, after(latest, step.drafts, reader)))
    changed = [about for about in new if new[about] != old[about]]
    chosen = ", ".join(member.name for member in row.shared_with)
    access = _("restricted to %(people)s") % {"people": chosen} if chosen else _("private")
    aliases = [past.draft.alias for past in step.history if past.teaches_alias]
    aliases += [draft.alias for draft in step.drafts if draft.kind == Kind.ALIAS_ADDED]
    category = str(CATEGORY_NAMES[row.category]) if row.category else ""
    described = {
        "notes": row.notes and _("notes %(text)s") % {"text": quoted(row.notes)},
        "chosen_category": category and _("category %(name)s") % {"name": category},
    }
    details = [
        *([access] if row.is_hidden and not match else []),
        *(new[about] for about in changed),
        *(_("also called %(name)s") % {"name": alias} for alias in aliases),
        *(described[about] for about in (step.fills if match else described)),
    ]
    if match and old["place"] and not new["place"] and not new["loan"]:
        details.append(_("no place"))
    return PreviewLine(
        str(row.number),
        step.outcome,
        owned_name(names[owner_id], name) if owner_id else name,
        "; ".join(filter(None, details)) or (_("returned") if old["loan"] else ""),
        "; ".join(filter(None, (old[about] for about in changed))),
    )


def _facts(viewer: Viewer, state: State, reader: Reader) -> dict[str, str]:
    place = state.place.seen_by(reader) if state.loan else state.current_place(reader)
    home, sighting = state.home.seen_by(reader), state.sighting
    is_dated = place and sighting and sighting.when.precision != Precision.UNKNOWN
    seen = _time(viewer, sighting.when) if sighting and is_dated else ""
    amount = "" if state.quantity is None else written_amount(state.quantity, state.unit)
    use_by = date_format(state.use_by, _("j F Y")) if state.use_by else ""
    facts = {
        "place": _text(place),
        "seen": seen and _("last seen %(date)s") % {"date": seen},
        "loan": _loan(viewer, state.loan, state.borrowing) if state.loan else "",
        "state": _("gone") if state.gone else _("missing") if state.missing else "",
        "count": amount and _("quantity %(amount)s") % {"amount": amount},
        "use_by": use_by and _("use by %(date)s") % {"date": use_by},
        "home": _("usually %(place)s") % {"place": home.text} if home else "",
    }
    if state.parts:
        each = (_facts(viewer, holding, reader) | {"home": ""} for holding in state.holdings)
        holdings = "; ".join(", ".join(filter(None, one.values())) for one in each)
        return dict.fromkeys(facts, "") | {"place": holdings, "home": facts["home"]}
    return facts


def _text(place: Place | None) -> str:
    return place.text if place else ""


def _loan(viewer: Viewer, loan: Loan, borrowing: Loan | None) -> str:
    holder = viewer.roster.names.get(loan.holder.member_id or "", loan.holder.name)
    message = _("borrowed from %(lender)s, with %(who)s") if borrowing else _("lent to %(who)s")
    who = message % {"who": holder, "lender": borrowing and borrowing.lender}
    due = _("due %(date)s") % {"date": _time(viewer, loan.due)} if loan.due else ""
    return ", ".join(filter(None, (f"{who} {_text(loan.place)}".strip(), due)))


def _time(viewer: Viewer, moment: Moment) -> str:
    local = moment.at.astimezone(viewer.household.zone)
    return date_format(local, _("j F Y") if moment.precision == Precision.DAY else _("j F Y, H:i"))
