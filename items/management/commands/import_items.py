import sys
from argparse import ArgumentTypeError
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from access.errors import Refusal
from access.management.arguments import member_with_id
from access.viewer import Viewer, viewer_for_member
from items.transfer.formats.dates import DateOrder
from items.transfer.importer.apply import import_table
from items.transfer.importer.headers import LABELS, Field
from items.transfer.importer.plan import Outcome, Plan
from items.transfer.importer.preview import file_notices, preview_line, summary
from items.transfer.importer.table import NoNameColumn, Table, read_table
from items.transfer.problems import MAX_BYTES, BadRows, Remark

PROGRESS_ROWS = 1000
MAX_REMARKS = 100


class Command(BaseCommand):
    help = "Import a spreadsheet, or an export of Custody, Homebox or Snipe-IT, as a member."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", help="CSV, .xlsx or JSON; - for standard input")
        parser.add_argument("--member", required=True, metavar="ID", help="who is importing")
        parser.add_argument("--dry-run", action="store_true", help="preview, and change nothing")
        parser.add_argument(
            "--column",
            action="append",
            default=[],
            type=_column_choice,
            metavar="FIELD=HEADER",
            help=f"read a column, by header or number, as one of: {', '.join(LABELS)}, ignore",
        )
        parser.add_argument(
            "--date-order",
            choices=[order.value for order in DateOrder],
            help="whether 03/04/2026 has the day or the month first",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        member = member_with_id(options["member"])
        try:
            table = read_table(_content(options["file"]))
            table = table.with_columns({table.column_called(h): f for f, h in options["column"]})
            plan = import_table(
                member,
                table,
                dry_run=options["dry_run"],
                date_order=DateOrder(options["date_order"]) if options["date_order"] else None,
                progress=self._show_progress,
            )
        except BadRows as refusal:
            lines = _first_of(refusal.problems)
            separator = "\n" if len(lines) > 1 else " "
            raise CommandError(separator.join([str(refusal), *lines])) from None
        except NoNameColumn as refusal:
            raise CommandError(f"{refusal} Choose one with --column name=HEADER.") from None
        except Refusal as refusal:
            raise CommandError(str(refusal)) from None
        if options["dry_run"]:
            self._show_preview(viewer_for_member(member), plan)
        self._show_result(table, plan, dry_run=options["dry_run"])

    def _show_progress(self, stage: str, done: int, total: int) -> None:
        if total >= PROGRESS_ROWS and (done % PROGRESS_ROWS == 0 or done == total):
            self.stderr.write(f"{stage} {done:,} of {total:,} rows", style_func=str)

    def _show_preview(self, viewer: Viewer, plan: Plan) -> None:
        for step in plan.steps:
            if step.outcome != Outcome.UNCHANGED:
                line = preview_line(viewer, step)
                details = f": {line.details}" if line.details else ""
                self.stdout.write(f"Row {line.row}, {line.outcome}: {line.name}{details}")

    def _show_result(self, table: Table, plan: Plan, *, dry_run: bool) -> None:
        for line in (*_first_of(sorted(plan.skipped + plan.remarks)), *file_notices(table)):
            self.stdout.write(line)
        if dry_run:
            self.stdout.write(f"Preview of {plan.layout}: {summary(plan)}. Nothing was changed.")
        else:
            self.stdout.write(f"Imported {plan.layout}: {summary(plan)}.")


def _column_choice(text: str) -> tuple[Field | None, str]:
    field, _, header = text.partition("=")
    if not header or field not in (*LABELS, "ignore"):
        raise ArgumentTypeError(f"use FIELD=HEADER, with one of: {', '.join(LABELS)}, ignore")
    return (None if field == "ignore" else Field(field)), header


def _content(name: str) -> bytes:
    """One byte more than the limit at most, which is enough to refuse the file."""
    if name == "-":
        return sys.stdin.buffer.read(MAX_BYTES + 1)
    try:
        with Path(name).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise CommandError(f"Cannot read {name}: {error.strerror}.") from None


def _first_of(remarks: list[Remark]) -> list[str]:
    more = [f"And {len(remarks) - MAX_REMARKS:,} more."] if len(remarks) > MAX_REMARKS else []
    return [*map(str, remarks[:MAX_REMARKS]), *more]
