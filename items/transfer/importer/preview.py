"""A plan in plain words, for the command line and the console alike."""

from dataclasses import dataclass

from access.viewer import Viewer
from items.moments import Moment, Precision
from items.transfer.importer.plan import Outcome, Plan, Step
from items.transfer.importer.table import Layout, Table
from items.transfer.problems import printable


@dataclass(frozen=True)
class PreviewLine:
    row: int
    outcome: Outcome
    name: str
    details: str


def summary(plan: Plan) -> str:
    counts = [f"{plan.count(outcome):,} {outcome}" for outcome in Outcome]
    return f"{', '.join(counts)}, {len(plan.skipped):,} skipped"


def file_notices(table: Table) -> list[str]:
    notices = [table.notice] if table.notice else []
    # The other programs' exports always have dozens of columns that mean nothing here.
    if table.layout == Layout.SPREADSHEET and table.unread_headers:
        notices.append(printable(f"Columns not read: {', '.join(table.unread_headers)}."))
    return notices


def preview_line(viewer: Viewer, step: Step) -> PreviewLine:
    pairing, names = step.pairing, viewer.roster.names
    row, match = pairing.row, pairing.match
    name, owner_id = (match.name, match.owner_id) if match else (pairing.name, pairing.owner_id)
    details = [row.visibility.value] if row.is_hidden and not match else []
    for draft in step.drafts:
        holder = names.get(draft.holder.member_id or "", draft.holder.name)
        wording = {
            "placed": draft.location,
            "home_set": f"usually {draft.location}",
            "alias_added": f"also called {draft.alias}",
            "checked_out": f"lent to {holder} {draft.location}".strip() + _due(viewer, draft.due),
            "checked_in": f"returned {draft.location}".strip(),
            "marked_missing": "missing",
        }
        details.append(wording[draft.kind])
    if step.describes:
        details.append("notes or category added")
    whose = f"{names[owner_id]}'s " if owner_id else ""
    return PreviewLine(row.number, step.outcome, whose + name, "; ".join(details))


def _due(viewer: Viewer, due: Moment | None) -> str:
    if due is None:
        return ""
    local = due.at.astimezone(viewer.household.zone)
    clock = "" if due.precision == Precision.DAY else f" at {local:%H:%M}"
    return f", due {local.day} {local:%B %Y}{clock}"
