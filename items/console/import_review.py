"""One step of an import in the console, from a file and choices to plain values for the page.

It may run in a process of its own, so it touches no request.
"""

import codecs
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from django.utils import translation
from django.utils.text import capfirst, get_text_list
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from access.errors import Refusal
from access.languages import figure
from access.models import Member
from access.viewer import Viewer
from items.language import language_held
from items.models.imported import fingerprint
from items.transfer.files import ENCODINGS
from items.transfer.importer import preview
from items.transfer.importer.apply import collector_paused, import_table, importer_for
from items.transfer.importer.choices import (
    HEADER_SEARCH_LINES,
    HEADING_ROLES,
    LABELS,
    STATUS_ROLES,
    TAB_ROLES,
    VALUE_ROLES,
    Layout,
    Mention,
    Role,
    token,
)
from items.transfer.importer.plan import Plan
from items.transfer.importer.reader import Reading, read_rows
from items.transfer.importer.table import NO_HEADER, Tab, Table, Value, read_table
from items.transfer.problems import printable, quoted

SHOWN_ROWS = 100
SHOWN_VALUES = 300
_SAMPLE_ROWS = 3

Options = list[tuple[str, str]]


class Setting(NamedTuple):
    name: str
    label: str
    value: str
    options: Options
    #: A column's first cells.
    cells: tuple[str, ...] = ()
    #: For a place or a status: its new name or its borrower, which is sent as NAME_as.
    instead: str = ""


class TabSettings(NamedTuple):
    title: str
    is_left_out: bool
    role: Setting
    columns: list[Setting]
    others: list[Setting]

    @property
    def has_headings(self) -> bool:
        """Whether something more than the row of headers has been taken for granted."""
        return any(one.value not in ("", Role.THING) for one in self.others[1:])


@dataclass
class Review:
    #: How the file as a whole is read.
    general: list[Setting] = field(default_factory=list)
    tabs: list[TabSettings] = field(default_factory=list)
    #: The places and statuses that are not taken as they stand, and then those that are.
    odd_values: list[Setting] = field(default_factory=list)
    plain_values: list[Setting] = field(default_factory=list)
    mentions: list[Setting] = field(default_factory=list)
    refusal: str = ""
    layout: str = ""
    summary: str = ""
    restored: str = ""
    notices: list[str] = field(default_factory=list)
    #: These three hold the first rows only.
    problems: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    lines: list[preview.PreviewLine] = field(default_factory=list)
    problem_count: int = 0
    change_count: int = 0
    is_cut_short: bool = False
    #: Names the import, once it is saved.
    batch: str = ""
    #: A file that was asked for: its content, type and name.
    download: tuple[bytes, str, str] | None = None

    @property
    def answers(self) -> dict[str, str]:
        """What the form sends if nothing is changed."""
        values = self.odd_values + self.plain_values
        of_tabs = (one for tab in self.tabs for one in (tab.role, *tab.columns, *tab.others))
        answers = {
            one.name: one.value for one in (*self.general, *of_tabs, *values, *self.mentions)
        }
        return answers | {f"{one.name}_as": one.instead for one in values}

    @property
    def choices(self) -> str:
        """Tells whether what is chosen is still what was previewed."""
        return fingerprint(sorted((name, str(value)) for name, value in self.answers.items()))


def review_file(
    member_id: str, language: str, content: bytes, answers: Mapping[str, str]
) -> Review:
    """The answers are the preview's form, and empty for a file that has just been chosen."""
    member, review = Member.unscoped.select_related("household").get(pk=member_id), Review()
    with translation.override(language):
        review.general = [_encoding(answers.get("encoding", ""))] if answers.get("encoding") else []
        try:
            _review(review, importer_for(member), content, answers)
        except Refusal as refusal:
            review.refusal = str(refusal)
    return review


@collector_paused()
@language_held()
def _review(review: Review, viewer: Viewer, content: bytes, answers: Mapping[str, str]) -> None:
    table = read_table(viewer, content, answers)
    review.general = list(_general(table))
    if table.layout != Layout.CUSTODY:
        review.tabs = [_tab(tab, table.layout) for tab in table.tabs]
    reading = read_rows(viewer, table, lambda stage, done, total: None)
    values = sorted(table.values, key=lambda one: (_is_plain(one), -one.count))
    for value in values[:SHOWN_VALUES]:
        (review.plain_values if _is_plain(value) else review.odd_values).append(_value(value))
    review.plain_values.sort(key=lambda one: (one.name[0], one.label.casefold()))
    review.mentions = list(_mentions(reading, answers))
    # The button's value is what was previewed, so changed choices get a preview first.
    is_confirmed = answers.get("confirm") == review.choices
    plan = import_table(
        viewer.account, table, dry_run=not is_confirmed, skip_bad_rows=True, reading=reading
    )
    review.batch = plan.batch if is_confirmed else ""
    _describe(review, viewer, table, plan)
    if answers.get("download") == "bad_rows":
        text = codecs.BOM_UTF8 + preview.bad_rows(table, plan).encode(errors="replace")
        review.download = text, "text/csv; charset=utf-8", "rows-to-fix.csv"
    elif "download" in answers:
        lines = "".join(f"{line}\n" for line in preview.whole_preview(viewer, table, plan))
        review.download = lines.encode(), "text/plain; charset=utf-8", "preview.txt"


def _describe(review: Review, viewer: Viewer, table: Table, plan: Plan) -> None:
    changes, remarks = preview.changed_steps(plan), sorted(plan.skipped + plan.remarks)
    review.layout, review.summary = str(plan.reading.layout.label), preview.summary(plan)
    review.change_count, review.problem_count = len(changes), len(plan.problems)
    review.restored = preview.restored(plan)
    review.notices = [*preview.cautions(table), *preview.not_read(table, plan)]
    review.problems = [str(problem) for problem in plan.problems[:SHOWN_ROWS]]
    review.remarks = [str(remark) for remark in remarks[:SHOWN_ROWS]]
    review.lines = [preview.preview_line(viewer, step) for step in changes[:SHOWN_ROWS]]
    review.is_cut_short = max(len(changes), len(remarks)) > SHOWN_ROWS


def _general(table: Table) -> Iterator[Setting]:
    def optional(name: str, label: str, options: Options) -> Setting:
        unchosen = ("", _("As the file shows"))
        return Setting(name, label, table.choices.given.get(name, ""), [unchosen, *options])

    yield optional("layout", _("Kind of file"), _options(Layout))
    orders = [
        ("dmy", _("Day first: 03/04 is 3 April")),
        ("mdy", _("Month first: 03/04 is March 4")),
    ]
    yield optional("date_order", _("Date order"), orders)
    marks = [("point", _("Point: 1,500 and 2.5")), ("comma", _("Comma: 1.500 and 2,5"))]
    yield optional("decimal", _("Decimal mark"), marks)
    if table.file.separator:
        separators = [("comma", _("Commas")), ("semicolon", _("Semicolons"))]
        separators += [("tab", _("Tabs")), ("bar", _("Upright bars"))]
        yield optional("separator", _("Between the cells"), separators)
    if table.file.encoding:
        yield _encoding(table.file.encoding)


def _encoding(chosen: str) -> Setting:
    options = [(name, str(label)) for name, label in ENCODINGS.items()]
    return Setting("encoding", _("Text encoding"), chosen, options)


def _tab(tab: Tab, layout: Layout | None) -> TabSettings:
    roles = TAB_ROLES if tab.title else TAB_ROLES[2:-1]
    label = _("The tab %(tab)s is") % {"tab": quoted(tab.title)} if tab.title else _("The list is")
    role = Setting(f"tab_{token(tab.title)}", label, tab.role.value, _options(roles))
    columns = [_column(tab, column) for column in tab.used_columns]
    others = list(_layout_of(tab, layout))
    return TabSettings(printable(tab.title), tab.role == Role.IGNORE, role, columns, others)


def _column(tab: Tab, column: int) -> Setting:
    held = tab.columns.get(column)
    # Some fields come only in one program's files, and so are not offered for other columns.
    labels = ({held: held.replace("_", " ").capitalize()} if held else {}) | LABELS
    options = [("", _("Leave out")), *((one.value, str(text)) for one, text in labels.items())]
    cells = tuple(printable(line.cell(column)[:60]) for line in tab.body[:_SAMPLE_ROWS])
    return Setting(tab.column_name(column), tab.title_of(column), held or "", options, cells)


def _layout_of(tab: Tab, layout: Layout | None) -> Iterator[Setting]:
    rows = [
        (str(line.number.row), f"{line.number.row}: {quoted(', '.join(line.filled))}")
        for line in tab.lines[:HEADER_SEARCH_LINES]
    ]
    rows.append((NO_HEADER, _("There are no headers")))
    yield Setting(f"header{tab.suffix}", _("Row of headers"), tab.header_row, rows)
    if layout != Layout.SPREADSHEET or not tab.is_read:
        return
    if tab.gappy_column is not None:
        label = _("A gap in %(column)s means") % {"column": quoted(tab.title_of(tab.gappy_column))}
        options = [("", _("No place")), ("yes", _("The same place as above"))]
        yield Setting(f"fill{tab.suffix}", label, "yes" if tab.fills_down else "", options)
    # Those that were taken as headings come first, in case there are too many to offer.
    likeliest = sorted(tab.headings.values(), key=lambda one: one.role == Role.THING)
    for text, role in list({token(one.text): one for one in likeliest}.values())[:SHOWN_ROWS]:
        label = _("The line %(text)s is") % {"text": quoted(text)}
        name = f"heading_{token(text)}{tab.suffix}"
        yield Setting(name, label, role.value, _options(HEADING_ROLES))


def _is_plain(value: Value) -> bool:
    return value.role in (Role.PLACE, Role.IGNORE) and not value.instead


def _value(value: Value) -> Setting:
    label = ngettext("%(text)s (%(count)s row)", "%(text)s (%(count)s rows)", value.count)
    label %= {"text": printable(value.text[:200]), "count": figure(value.count)}
    roles = VALUE_ROLES if value.name.startswith("place") else STATUS_ROLES
    return Setting(value.name, label, value.role.value, _options(roles), instead=value.instead)


def _mentions(reading: Reading, answers: Mapping[str, str]) -> Iterator[Setting]:
    options = _options(Mention)
    if len(reading.mentions) > 1:
        unchosen = ("", _("Leave them out"))
        label = _("All of these rows, unless you choose otherwise")
        yield Setting("mentions", label, answers.get("mentions", ""), [unchosen, *options])
    unchosen = ("", _("As chosen above") if len(reading.mentions) > 1 else _("Leave it out"))
    for name, (row, people) in list(reading.mentions.items())[:SHOWN_ROWS]:
        who = get_text_list([person.name for person in people], _("and"))
        words = {"row": row.number, "name": quoted(row.name), "who": who}
        label = _("Row %(row)s, %(name)s, may be a secret from %(who)s") % words
        yield Setting(name, label, answers.get(name, ""), [unchosen, *options])


def _options(choices: Iterable[Role | Layout | Mention]) -> Options:
    return [(one.value, capfirst(str(one.label))) for one in choices]
