import sys
from argparse import ArgumentTypeError
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO

from django.core.management.base import BaseCommand, CommandError, CommandParser

from access.errors import Invalid, Refusal
from access.management.arguments import member_with_id
from access.viewer import viewer_for_member
from items.transfer.formats.dates import DateOrder
from items.transfer.formats.files import is_own_export
from items.transfer.formats.text import ENCODINGS
from items.transfer.importer.apply import import_table
from items.transfer.importer.choices import HEADING_ROLES, TAB_ROLES, Choices, Layout, Role
from items.transfer.importer.headers import LABELS, Field
from items.transfer.importer.memory import as_last_time
from items.transfer.importer.preview import guesses, not_read, restored, summary, whole_preview
from items.transfer.importer.table import Table, read_table, token
from items.transfer.problems import MAX_BYTES, BadRows, Remark, Unsure, quoted

PROGRESS_ROWS = 1000
MAX_REMARKS = 100


class Command(BaseCommand):
    help = "Import a spreadsheet, or an export of Custody, Homebox, Snipe-IT or Sortly."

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
        parser.add_argument(
            "--from",
            dest="layout",
            choices=[layout.value for layout in Layout],
            help="what wrote the file, if the guess is wrong",
        )
        parser.add_argument(
            "--encoding", choices=list(ENCODINGS), help="of text that is not Unicode"
        )
        for name, roles in (("tab", TAB_ROLES), ("heading", HEADING_ROLES)):
            parser.add_argument(
                f"--{name}",
                action="append",
                default=[],
                type=partial(_role_choice, roles),
                metavar="ROLE=TEXT",
                help=f"read a {name} as one of: {', '.join(roles)}",
            )

    def handle(self, *args: Any, **options: Any) -> None:
        member = member_with_id(options["member"])
        viewer = viewer_for_member(member)
        try:
            table = read_table(_content(options["file"]), options["encoding"] or "")
            table = _as_chosen(as_last_time(viewer, table), options)
            plan = import_table(
                member, table, dry_run=options["dry_run"], progress=self._show_progress
            )
        except BadRows as refusal:
            lines = _first_of(refusal.problems)
            separator = "\n" if len(lines) > 1 else " "
            raise CommandError(separator.join([str(refusal), *lines])) from None
        except Unsure as question:
            raise CommandError(f"{question} Choose with {question.flags}.") from None
        except Refusal as refusal:
            raise CommandError(str(refusal)) from None
        result = (
            *_first_of(sorted(plan.skipped + plan.remarks)),
            *guesses(table, plan),
            *not_read(table, plan),
            *([f"Restored: {restored(plan)}."] if restored(plan) else []),
            f"Imported {plan.layout.label}: {summary(plan)}.",
        )
        for line in whole_preview(viewer, table, plan) if options["dry_run"] else result:
            self.stdout.write(line)

    def _show_progress(self, stage: str, done: int, total: int) -> None:
        if total >= PROGRESS_ROWS and (done % PROGRESS_ROWS == 0 or done == total):
            self.stderr.write(f"{stage} {done:,} of {total:,} rows", style_func=str)


def _as_chosen(table: Table, options: dict[str, Any]) -> Table:
    table = table.choosing(
        Choices(
            columns={table.column_called(header): field for field, header in options["column"]},
            layout=Layout(options["layout"]) if options["layout"] else None,
            date_order=DateOrder(options["date_order"]) if options["date_order"] else None,
        )
    )
    headings = _roles(options["heading"], (one.text for one in table.headings.values()), "heading")
    return table.choosing(
        Choices(headings=headings, tabs=_roles(options["tab"], table.tabs, "tab"))
    )


def _roles(chosen: list[tuple[Role, str]], texts: Iterable[str], what: str) -> dict[str, Role]:
    tokens = set(map(token, texts))
    for _, text in chosen:
        if token(text) not in tokens:
            raise Invalid(f"The file has no {what} {quoted(text)}.")
    return {token(text): role for role, text in chosen}


def _role_choice(roles: tuple[Role, ...], choice: str) -> tuple[Role, str]:
    role, _, text = choice.partition("=")
    if not text or role not in roles:
        raise ArgumentTypeError(f"use ROLE=TEXT, with one of: {', '.join(roles)}")
    return Role(role), text


def _column_choice(text: str) -> tuple[Field | None, str]:
    field, _, header = text.partition("=")
    if not header or field not in (*LABELS, "ignore"):
        raise ArgumentTypeError(f"use FIELD=HEADER, with one of: {', '.join(LABELS)}, ignore")
    return (None if field == "ignore" else Field(field)), header


def _content(name: str) -> bytes:
    if name == "-":
        return _within_limit(sys.stdin.buffer)
    try:
        with Path(name).open("rb") as file:
            return _within_limit(file)
    except OSError as error:
        raise CommandError(f"Cannot read {name}: {error.strerror}.") from None


def _within_limit(file: BinaryIO) -> bytes:
    """One byte more than the limit is enough to refuse a file. Custody's own have no limit."""
    content = file.read(MAX_BYTES + 1)
    return content + file.read() if is_own_export(content) else content


def _first_of(remarks: list[Remark]) -> list[str]:
    more = [f"And {len(remarks) - MAX_REMARKS:,} more."] if len(remarks) > MAX_REMARKS else []
    return [*map(str, remarks[:MAX_REMARKS]), *more]
