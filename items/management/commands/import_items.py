import io
import sys
from argparse import ArgumentTypeError
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.utils import translation
from django.utils.translation import gettext as _

from access.errors import Invalid, Refusal
from access.management.arguments import member_with_id
from access.models import Member
from items.language import language_held
from items.transfer.cells import DECIMAL_MARKS, DateOrder
from items.transfer.files import ENCODINGS, SEPARATORS, is_own_export
from items.transfer.importer import preview
from items.transfer.importer.apply import collector_paused, import_table, importer_for
from items.transfer.importer.choices import (
    HEADING_ROLES,
    LABELS,
    TAB_ROLES,
    VALUE_ROLES,
    Layout,
    Mention,
    token,
)
from items.transfer.importer.table import Table, read_table, value_name
from items.transfer.problems import MAX_BYTES, BadRows, Remark, Unsure, quoted

PROGRESS_ROWS = 1000
MAX_REMARKS = 100


#: Each flag that takes one of a few answers: the name of its choice, the answers, and its help.
_CHOICES: dict[str, tuple[str, Iterable[str], str]] = {
    "--date-order": ("date_order", DateOrder, "whether 03/04/2026 has the day or the month first"),
    "--decimal": ("decimal", DECIMAL_MARKS, "the decimal mark, which settles 1.500"),
    "--from": ("layout", Layout.values, "what wrote the file, if the guess is wrong"),
    "--encoding": ("encoding", ENCODINGS, "the text's encoding, if the guess is wrong"),
    "--separator": ("separator", SEPARATORS, "what parts the cells, if the guess is wrong"),
    "--mentions": ("mentions", Mention.values, "for rows that may be secrets from a member"),
}
_PAIRS: dict[str, tuple[str, Sequence[str], str]] = {
    "column": ("FIELD=HEADER", [*LABELS, "ignore"], "a column, by header or number,"),
    "tab": ("ROLE=TEXT", TAB_ROLES, "a tab"),
    "heading": ("ROLE=TEXT", HEADING_ROLES, "a heading"),
    "place": ("ROLE=TEXT", VALUE_ROLES, "a place or a status"),
}


class Command(BaseCommand):
    help = "Import a spreadsheet, or an export of Custody, Homebox, Snipe-IT or Sortly."

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("file", metavar="FILE", help="CSV, .xlsx, .xls, .ods or JSON; - for standard input")
        add("--member", required=True, metavar="ID", help="who is importing")
        add("--dry-run", action="store_true", help="preview, and change nothing")
        add("--skip-bad-rows", action="store_true", help="import the good rows, and list the rest")
        add("--bad-rows", metavar="FILE", help="with --skip-bad-rows, write the rest here as CSV")
        add("--header-row", dest="header", metavar="N", help="the headers' row number, or none")
        for flag, (name, answers, text) in _CHOICES.items():
            add(flag, dest=name, choices=list(map(str, answers)), help=text)
        for name, (shape, allowed, what) in _PAIRS.items():
            text, kind = f"read {what} as one of: {', '.join(allowed)}", partial(_pair, allowed)
            add(f"--{name}", action="append", default=[], type=kind, metavar=shape, help=text)
        text, kind = "give a place another name", partial(_pair, ())
        add("--rename", action="append", default=[], type=kind, metavar="OLD=NEW", help=text)

    def handle(self, *args: Any, **options: Any) -> None:
        if isinstance(sys.stdout, io.TextIOWrapper):
            # The terminal may lack some of a file's letters.
            sys.stdout.reconfigure(errors="backslashreplace")
        member = member_with_id(options["member"])
        # The file's names and places are read as the member would say them.
        with translation.override(member.spoken_language):
            self._import(member, options)

    @collector_paused()
    @language_held()
    def _import(self, member: Member, options: dict[str, Any]) -> None:
        try:
            viewer = importer_for(member)
            table = read_table(viewer, _content(options["file"]), _choices(options))
            _choose_columns(table, options["column"])
            _require_used(table, options)
            plan = import_table(
                member,
                table,
                dry_run=options["dry_run"],
                skip_bad_rows=options["skip_bad_rows"],
                progress=self._show_progress,
            )
        except BadRows as refusal:
            lines = [*_first_of(refusal.problems), "To import the others, add --skip-bad-rows."]
            separator = "\n" if len(lines) > 2 else " "
            raise CommandError(separator.join([str(refusal), *lines])) from None
        except Unsure as question:
            raise CommandError(f"{question} Choose with {question.flags}.") from None
        except Refusal as refusal:
            raise CommandError(str(refusal)) from None
        restored = preview.restored(plan)
        result = (
            *map(str, plan.problems),
            *_first_of(sorted(plan.skipped + plan.remarks)),
            *preview.how_read(table),
            *preview.not_read(table, plan),
            *([_("Restored: %(records)s.") % {"records": restored}] if restored else []),
            _("Imported %(file)s: %(counts)s.")
            % {"file": plan.reading.layout.label, "counts": preview.summary(plan)},
        )
        for line in preview.whole_preview(viewer, table, plan) if options["dry_run"] else result:
            self.stdout.write(line)
        if name := options["bad_rows"]:
            try:
                Path(name).write_text(preview.bad_rows(table, plan), "utf-8-sig", "replace", "")
            except OSError as error:
                raise CommandError(f"Cannot write {name}: {error.strerror}.") from None

    def _show_progress(self, stage: str, done: int, total: int) -> None:
        if total >= PROGRESS_ROWS and (done % PROGRESS_ROWS == 0 or done == total):
            self.stderr.write(f"{stage} {done:,} of {total:,} rows", style_func=str)


def _pair(allowed: Sequence[str], text: str) -> tuple[str, str]:
    left, _, right = text.partition("=")
    if not right or (allowed and left not in allowed):
        choices = f", with one of these on the left: {', '.join(allowed)}" if allowed else ""
        raise ArgumentTypeError(f"use two parts with = between them{choices}")
    return left, right


def _choices(options: dict[str, Any]) -> dict[str, str]:
    names = ["header", *(name for name, _answers, _help in _CHOICES.values())]
    choices = {name: options[name] for name in names if options[name]}
    for kind in ("tab", "heading"):
        choices |= {f"{kind}_{token(text)}": role for role, text in options[kind]}
    for role, text in options["place"]:
        choices |= {value_name(text, is_place): role for is_place in (True, False)}
    for old, new in options["rename"]:
        choices |= {value_name(old, True): "place", f"{value_name(old, True)}_as": new}
    return choices


def _choose_columns(table: Table, chosen: list[tuple[str, str]]) -> None:
    """A column is named by its header in any tab, or by its number in every tab."""
    for field, header in chosen:
        columns = [(tab, n) for tab in table.tabs for n in tab.used_columns]
        named = [(t, n) for t, n in columns if t.header_tokens[n] == f"{token(header)}.1"]
        if not (named := named or [(t, n) for t, n in columns if str(n + 1) == header]):
            raise Invalid(f"The file has no column {quoted(header)}.")
        table.choices.given |= {
            t.column_name(n): "" if field == "ignore" else field for t, n in named
        }


def _require_used(table: Table, options: dict[str, Any]) -> None:
    """A mistyped name must not pass for a choice that was followed."""
    places = [text for _role, text in options["place"]] + [old for old, _new in options["rename"]]
    wanted = {
        "tab": ([text for _role, text in options["tab"]], [tab.title for tab in table.tabs]),
        "heading": (
            [text for _role, text in options["heading"]],
            [one.text for tab in table.tabs_read for one in tab.headings.values()],
        ),
        "place": (places, [value.text for value in table.values]),
    }
    for kind, (texts, present) in wanted.items():
        for text in texts:
            if token(text) not in map(token, present):
                raise Invalid(f"The file has no {kind} {quoted(text)}.")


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
