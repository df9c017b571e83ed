"""One step of an import in the console, from a file and choices to plain values for the page.

It may run in a process of its own, so it touches no request.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple, TypeVar

from access.errors import Invalid, Refusal
from access.models import Member
from access.viewer import Viewer, viewer_for_member
from items.transfer.formats.dates import DateOrder
from items.transfer.formats.text import ENCODINGS
from items.transfer.importer import preview
from items.transfer.importer.apply import import_table
from items.transfer.importer.choices import HEADING_ROLES, TAB_ROLES, Choices, Layout, Role
from items.transfer.importer.headers import LABELS, REPEATABLE, Field
from items.transfer.importer.memory import as_last_time
from items.transfer.importer.plan import Plan
from items.transfer.importer.table import Table, read_table, token
from items.transfer.problems import BadRows, printable, quoted

SHOWN_ROWS = 100

E = TypeVar("E", bound=StrEnum)


class Setting(NamedTuple):
    """A guess that the person can overrule."""

    name: str
    label: str
    value: str
    options: list[tuple[str, str]]
    hint: str = ""


@dataclass
class Review:
    #: Empty when the file could not be read at all.
    settings: list[Setting] = field(default_factory=list)
    refusal: str = ""
    problems: list[str] = field(default_factory=list)
    layout: str = ""
    summary: str = ""
    restored: str = ""
    guesses: list[str] = field(default_factory=list)
    not_read: list[str] = field(default_factory=list)
    #: These two hold the first rows only.
    remarks: list[str] = field(default_factory=list)
    lines: list[preview.PreviewLine] = field(default_factory=list)
    change_count: int = 0
    #: Whether there are more problems, remarks or changes than are shown.
    is_cut_short: bool = False
    is_imported: bool = False
    #: All of the preview, if it was asked for.
    text: str = ""

    @property
    def choices(self) -> str:
        """All that was chosen, to tell whether it is still what was previewed."""
        return ",".join(setting.value for setting in self.settings)


def review_file(member_id: str, content: bytes, answers: Mapping[str, str]) -> Review:
    """The answers are the preview's form, and empty for a file that has just been chosen."""
    member = Member.unscoped.select_related("household").get(pk=member_id)
    viewer, review = viewer_for_member(member), Review()
    try:
        encoding = answers.get("encoding", "")
        table = read_table(content, encoding if encoding in ENCODINGS else "")
        choices = _choices(table, answers)
        table = table.choosing(choices) if answers else as_last_time(viewer, table)
        review.settings = list(_settings(table))
        _require_distinct(choices)
        # The button's value is what was previewed, so changed choices get a preview first.
        is_confirmed = answers.get("confirm") == review.choices
        plan = import_table(member, table, dry_run=not is_confirmed)
    except Refusal as refusal:
        problems = refusal.problems if isinstance(refusal, BadRows) else []
        review.refusal, review.is_cut_short = str(refusal), len(problems) > SHOWN_ROWS
        review.problems = [str(problem) for problem in problems[:SHOWN_ROWS]]
        return review
    review.summary, review.is_imported = preview.summary(plan), is_confirmed
    review.restored = preview.restored(plan)
    if "download" in answers:
        review.text = "".join(f"{line}\n" for line in preview.whole_preview(viewer, table, plan))
    elif not is_confirmed:
        _describe(review, viewer, table, plan)
    return review


def _describe(review: Review, viewer: Viewer, table: Table, plan: Plan) -> None:
    changes, remarks = preview.changed_steps(plan), sorted(plan.skipped + plan.remarks)
    guesses = preview.guesses(table, plan)
    review.layout, review.change_count = plan.layout.label, len(changes)
    review.guesses, review.not_read = guesses[:SHOWN_ROWS], preview.not_read(table, plan)
    review.lines = [preview.preview_line(viewer, step) for step in changes[:SHOWN_ROWS]]
    review.remarks = [str(remark) for remark in remarks[:SHOWN_ROWS]]
    review.is_cut_short = max(len(changes), len(remarks), len(guesses)) > SHOWN_ROWS


def _choices(table: Table, answers: Mapping[str, str]) -> Choices:
    def chosen(kind: type[E], name: str) -> E | None:
        return next((one for one in kind if one == answers.get(name)), None)

    def roles(prefix: str, allowed: tuple[Role, ...]) -> dict[str, Role]:
        named = ((name, value) for name, value in answers.items() if name.startswith(prefix))
        return {name.removeprefix(prefix): Role(value) for name, value in named if value in allowed}

    columns = (n for n in range(len(table.headers)) if f"column_{n + 1}" in answers)
    return Choices(
        {n: chosen(Field, f"column_{n + 1}") for n in columns},
        roles("heading_", HEADING_ROLES),
        roles("tab_", TAB_ROLES),
        chosen(Layout, "layout"),
        chosen(DateOrder, "date_order"),
    )


def _require_distinct(choices: Choices) -> None:
    fields = [held for held in choices.columns.values() if held and held not in REPEATABLE]
    if len(set(fields)) < len(fields):
        raise Invalid("Two columns are read as the same thing. Choose one.")


def _settings(table: Table) -> Iterator[Setting]:
    unchosen = ("", "Work it out from the file")
    layouts = [(one.value, one.label[0].upper() + one.label[1:]) for one in Layout]
    yield Setting("layout", "Kind of file", table.choices.layout or "", [unchosen, *layouts])
    if table.encoding:
        yield Setting("encoding", "Text encoding", table.encoding, list(ENCODINGS.items()))
    orders = [
        (DateOrder.DAY_FIRST.value, "Day first: 03/04 is 3 April"),
        (DateOrder.MONTH_FIRST.value, "Month first: 03/04 is March 4"),
    ]
    yield Setting("date_order", "Date order", table.choices.date_order or "", [unchosen, *orders])
    for column, header in enumerate(table.headers):
        if header or column in table.examples:
            yield _column_setting(table, column)
    for title, role in table.tabs.items():
        yield Setting(f"tab_{token(title)}", f"The tab {quoted(title)}", role, _options(TAB_ROLES))
    # Those that were taken as headings come first, in case there are too many to offer.
    likeliest = sorted(table.guessed_headings.items(), key=lambda one: one[1].role == Role.THING)
    headings = {token(one.text): table.headings[line] for line, one in likeliest}
    for key, heading in list(headings.items())[:SHOWN_ROWS]:
        label = f"The line {quoted(heading.text)}"
        yield Setting(f"heading_{key}", label, heading.role, _options(HEADING_ROLES))


def _column_setting(table: Table, column: int) -> Setting:
    held, example = table.columns.get(column), table.examples.get(column)
    labels = {held: held.replace("_", " ").capitalize()} if held else {}
    return Setting(
        f"column_{column + 1}",
        printable(table.title_of(column)),
        held or "",
        [("", "Leave out"), *((one.value, text) for one, text in (labels | LABELS).items())],
        hint=f"For example, {quoted(example)}" if example else "",
    )


def _options(roles: tuple[Role, ...]) -> list[tuple[str, str]]:
    return [(role.value, role.label.capitalize()) for role in roles]
