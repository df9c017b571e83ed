"""A plan in plain words, for the command line and the console alike."""

from collections.abc import Container, Iterator
from dataclasses import dataclass

from access.viewer import Viewer
from items.moments import Moment, Precision
from items.replay import Kind
from items.state import Loan, Place, Reader, State
from items.transfer.export import COLUMNS
from items.transfer.formats.dates import DateOrder
from items.transfer.formats.text import ENCODINGS
from items.transfer.importer.changes import after
from items.transfer.importer.choices import Layout, Role
from items.transfer.importer.entries import is_known_status
from items.transfer.importer.headers import LABELS, Field
from items.transfer.importer.history import state_after
from items.transfer.importer.plan import Outcome, Plan, Step, described
from items.transfer.importer.table import Table
from items.transfer.parts import counted
from items.transfer.problems import printable, quoted

_USED_FIELDS: dict[Layout, Container[str]] = {
    Layout.SPREADSHEET: LABELS.keys() - {Field.HOLDER_TYPE},
    Layout.CUSTODY: set(COLUMNS),
}
_DATE_ORDERS = {DateOrder.DAY_FIRST: "day first", DateOrder.MONTH_FIRST: "month first"}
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
        before = f" (was {self.before})" if self.before else ""
        return f"Row {self.row}, {self.outcome}: {self.name}{details}{before}"


def summary(plan: Plan) -> str:
    counts = [f"{plan.count(outcome):,} {outcome}" for outcome in Outcome]
    return f"{', '.join(counts)}, {len(plan.skipped):,} skipped"


def restored(plan: Plan) -> str:
    """What comes back from an export, beside its items."""
    history = counted(sum(len(step.history) for step in plan.steps), "past report")
    return ", ".join([*history, *(one for part in plan.restorations for one in part.restored)])


def changed_steps(plan: Plan) -> list[Step]:
    """Changes to what is here come first, as they matter most."""
    changed = (step for step in plan.steps if step.outcome != Outcome.UNCHANGED)
    return sorted(changed, key=lambda step: step.outcome == Outcome.NEW)


def whole_preview(viewer: Viewer, table: Table, plan: Plan) -> Iterator[str]:
    yield from (str(preview_line(viewer, step)) for step in changed_steps(plan))
    yield from map(str, sorted(plan.skipped + plan.remarks))
    yield from guesses(table, plan)
    yield from not_read(table, plan)
    if more := restored(plan):
        yield f"To be restored: {more}."
    yield f"Preview of {plan.layout.label}: {summary(plan)}. Nothing was changed."


def guesses(table: Table, plan: Plan) -> list[str]:
    """How the file was read. A person can overrule each of these."""
    read = (f"{table.title_of(n)} as {held}" for n, held in _columns_read(table, plan).items())
    lines = [] if plan.layout == Layout.CUSTODY else [f"Columns read: {', '.join(read)}."]
    if table.is_as_last_time:
        lines.append("The choices that were made for these headers last time are used again.")
    if table.encoding:
        lines.append(f"The text is read as {ENCODINGS[table.encoding]}. Check its accents.")
    if plan.date_order:
        lines.append(f"Dates are read {_DATE_ORDERS[plan.date_order]}.")
    lines += (
        f"The tab {quoted(title)} is read as {role.label}."
        for title, role in table.tabs.items()
        if role != Role.IGNORE
    )
    lines += (
        f"Row {line.number}, {quoted(heading.text)}, is read as a heading: {heading.role.label}."
        for line, heading in table.headings.items()
        if heading.role != Role.THING and table.tabs.get(line.number.tab) != Role.IGNORE
    )
    return [printable(line) for line in lines]


def not_read(table: Table, plan: Plan) -> list[str]:
    read = _columns_read(table, plan)
    columns = (n for n, header in enumerate(table.headers) if header or n in table.examples)
    unread = ", ".join(dict.fromkeys(table.title_of(n) for n in columns if n not in read))
    statuses = _unread_statuses(table) if plan.layout == Layout.SPREADSHEET else ""
    tabs = (title for title, role in table.tabs.items() if role == Role.IGNORE)
    return [
        *([printable(f"Columns not read: {unread}.")] if unread else []),
        *([f"Statuses not read: {statuses}."] if statuses else []),
        *(f"The tab {quoted(title)} was not read." for title in tabs),
        *table.notices,
        *(line for restoration in plan.restorations for line in restoration.left_out),
    ]


def _unread_statuses(table: Table) -> str:
    columns = [n for n, held in table.columns.items() if held == Field.STATE]
    cells = dict.fromkeys(line.cell(n) for n in columns for line in table.body)
    unread = [quoted(cell) for cell in cells if not is_known_status(cell)]
    return ", ".join(unread[:_MOST_STATUSES] + counted(len(unread[_MOST_STATUSES:]), "other"))


def _columns_read(table: Table, plan: Plan) -> dict[int, Field]:
    used = _USED_FIELDS.get(plan.layout, set(Field))
    return {column: held for column, held in table.columns.items() if held in used}


def preview_line(viewer: Viewer, step: Step) -> PreviewLine:
    pairing, names = step.pairing, viewer.roster.names
    row, match = pairing.row, pairing.match
    name, owner_id = (match.name, match.owner_id) if match else (pairing.name, pairing.owner_id)
    state, reader = step.before or (State(), Reader(viewer.member_id, is_confidant=True))
    latest = state_after(step.history, viewer, reader) if step.history else state
    old, new = (_facts(viewer, one, reader) for one in (state, after(latest, step.drafts, reader)))
    changed = [about for about in new if new[about] != old[about]]
    chosen = ", ".join(member.name for member in row.shared_with)
    access = f"{row.visibility} to {chosen}" if chosen else row.visibility.value
    details = [
        *([access] if row.is_hidden and not match else []),
        *(new[about] for about in changed),
        *(f"also called {past.draft.alias}" for past in step.history if past.teaches_alias),
        *(f"also called {draft.alias}" for draft in step.drafts if draft.kind == Kind.ALIAS_ADDED),
        *(step.descriptions if match else described(row.notes, row.category)),
    ]
    if match and old["place"] and not new["place"] and not new["loan"]:
        details.append("no place")
    return PreviewLine(
        str(row.number),
        step.outcome,
        f"{names[owner_id]}'s {name}" if owner_id else name,
        "; ".join(filter(None, details)) or ("returned" if old["loan"] else ""),
        "; ".join(filter(None, (old[about] for about in changed))),
    )


def _facts(viewer: Viewer, state: State, reader: Reader) -> dict[str, str]:
    place = state.place.seen_by(reader) if state.loan else state.current_place(reader)
    home = state.home.seen_by(reader)
    return {
        "place": _text(place),
        "loan": _loan(viewer, state.loan, state.borrowing) if state.loan else "",
        "state": "gone" if state.gone else "missing" if state.missing else "",
        "count": "" if state.quantity is None else f"quantity {state.quantity:,}",
        "home": f"usually {home.text}" if home else "",
    }


def _text(place: Place | None) -> str:
    return place.text if place else ""


def _loan(viewer: Viewer, loan: Loan, borrowing: Loan | None) -> str:
    holder = viewer.roster.names.get(loan.holder.member_id or "", loan.holder.name)
    who = f"borrowed from {borrowing.lender}, with {holder}" if borrowing else f"lent to {holder}"
    return f"{who} {_text(loan.place)}".strip() + _due(viewer, loan.due)


def _due(viewer: Viewer, due: Moment | None) -> str:
    if due is None:
        return ""
    local = due.at.astimezone(viewer.household.zone)
    clock = "" if due.precision == Precision.DAY else f" at {local:%H:%M}"
    return f", due {local.day} {local:%B %Y}{clock}"
