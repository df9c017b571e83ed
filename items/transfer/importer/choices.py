"""What a person has said about how to read a file. Whatever they leave unsaid is guessed."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from items.transfer.formats.dates import DateOrder
from items.transfer.importer.headers import Field


class Layout(StrEnum):
    SPREADSHEET = "spreadsheet"
    HOMEBOX = "homebox"
    SNIPE_IT = "snipe-it"
    SORTLY = "sortly"
    CUSTODY = "custody"

    @property
    def label(self) -> str:
        program = self.title().replace("-It", "-IT")
        return "a spreadsheet" if self == Layout.SPREADSHEET else f"a {program} export"


class Role(StrEnum):
    """What a heading or a tab is to the rows under it."""

    PLACE = "place"
    CATEGORY = "category"
    #: For a heading: it is a row like any other.
    THING = "thing"
    #: Its rows are read, and its name adds nothing to them.
    PLAIN = "plain"
    #: For a tab: its rows are not read.
    IGNORE = "ignore"

    @property
    def label(self) -> str:
        return _ROLE_LABELS[self]


_ROLE_LABELS = {
    Role.PLACE: "the place of its rows",
    Role.CATEGORY: "the category of its rows",
    Role.THING: "a thing",
    Role.PLAIN: "a mere title",
    Role.IGNORE: "left out",
}
HEADING_ROLES = (Role.PLACE, Role.CATEGORY, Role.PLAIN, Role.THING)
TAB_ROLES = (Role.PLACE, Role.CATEGORY, Role.PLAIN, Role.IGNORE)


@dataclass(frozen=True)
class Choices:
    #: By position, from 0. None leaves a column out.
    columns: Mapping[int, Field | None] = field(default_factory=dict)
    #: These two are by the ``token`` of the heading's or the tab's text.
    headings: Mapping[str, Role] = field(default_factory=dict)
    tabs: Mapping[str, Role] = field(default_factory=dict)
    layout: Layout | None = None
    date_order: DateOrder | None = None

    def __or__(self, newer: "Choices") -> "Choices":
        return Choices(
            {**self.columns, **newer.columns},
            {**self.headings, **newer.headings},
            {**self.tabs, **newer.tabs},
            newer.layout or self.layout,
            newer.date_order or self.date_order,
        )
