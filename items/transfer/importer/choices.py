"""What a person can choose about a file, what is suggested, and what they chose last time."""

import re
from collections.abc import Container, Iterable, Mapping, Sequence
from enum import StrEnum

from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _

from access.folding import folded_words
from access.scope import viewing_as
from access.text import MAX_TEXT_LENGTH
from access.viewer import Viewer
from items.language import active_language, cached_by_language
from items.language.places import borrower_in, fate_in, names_nowhere
from items.models import ImportChoices
from items.models.imported import fingerprint
from items.transfer.cells import is_error, is_no, is_nothing, is_yes, keyword
from items.transfer.files import Line

_MOST_KEPT = 50
#: Choices with these prefixes hold for all of a household's files.
_ABOUT_VALUES = ("place_", "status_")


class Field(StrEnum):
    """What a column can hold."""

    NAME = "name"
    LOCATION = "location"
    ROOM = "room"
    SHELF = "shelf"
    CONTAINER = "container"
    FOLDER = "folder"
    HOME = "home"
    OWNER = "owner"
    ALIASES = "aliases"
    HOLDER = "holder"
    LENDER = "lender"
    DUE = "due"
    RETURNED = "returned"
    VISIBILITY = "visibility"
    PRIVATE = "private"
    SHARED_WITH = "shared_with"
    CATEGORY = "category"
    NOTES = "notes"
    DESCRIPTION = "description"
    QUANTITY = "quantity"
    UNIT = "unit"
    USE_BY = "use_by"
    STATE = "state"
    GONE_AT = "gone_at"
    SEEN_AT = "seen_at"
    LENT_AT = "lent_at"
    PLACES_TO_CHECK = "places_to_check"
    ASSET_TAG = "asset_tag"
    MODEL = "model"
    HOLDER_TYPE = "holder_type"
    DELETED = "deleted"
    # These come only in one program's files, so nobody chooses them by hand.
    CUSTODY_ID = "custody_id"
    PLACE_BEFORE_LOAN = "place_before_loan"
    NOT_SHARED = "not_shared"
    EVIDENCE = "evidence"
    OWNER_HAS_LOGIN = "owner_has_login"
    TOLD = "told"
    HOLDINGS = "holdings"
    SAID_IN = "said_in"
    ENTRY_TYPE = "entry_type"
    SORTLY_ID = "sortly_id"
    URL = "url"
    IMPORT_REF = "import_ref"
    PARENT_REF = "parent_ref"
    SOLD_TO = "sold_to"
    SOLD_ON = "sold_on"
    SOLD_PRICE = "sold_price"
    HOLDER_FIRST_NAME = "holder_first_name"
    HOLDER_LAST_NAME = "holder_last_name"
    HOLDER_USERNAME = "holder_username"
    HOLDER_PLACE = "holder_place"


#: From the outermost to the innermost.
PLACE_FIELDS = (Field.FOLDER, Field.ROOM, Field.LOCATION, Field.SHELF, Field.CONTAINER)
DATE_FIELDS = (Field.DUE, Field.LENT_AT, Field.SEEN_AT, Field.GONE_AT, Field.USE_BY)
#: Several columns can hold these, and are read from left to right.
REPEATABLE = frozenset({*PLACE_FIELDS, Field.NOTES, Field.STATE})
#: The fields that a person can give to a column.
LABELS = {
    Field.NAME: _("Name of the thing"),
    Field.LOCATION: _("Where it is"),
    Field.ROOM: _("Room"),
    Field.SHELF: _("Shelf"),
    Field.CONTAINER: _("Box or drawer"),
    Field.FOLDER: _("Wider place, such as a building"),
    Field.HOME: _("Where it usually lives"),
    Field.OWNER: _("Owner"),
    Field.ALIASES: _("Other names"),
    Field.HOLDER: _("Who has it"),
    Field.LENDER: _("Who it was borrowed from"),
    Field.DUE: _("When it is due back"),
    Field.RETURNED: _("Returned (a date, or yes or no)"),
    Field.VISIBILITY: _("Shared, restricted or private"),
    Field.PRIVATE: _("Private (yes or no)"),
    Field.SHARED_WITH: _("Who else can find it"),
    Field.CATEGORY: _("Category"),
    Field.NOTES: _("Notes"),
    Field.DESCRIPTION: _("Description"),
    Field.QUANTITY: _("Quantity"),
    Field.UNIT: _("Unit of the quantity"),
    Field.USE_BY: _("Use-by date"),
    Field.STATE: _("Status, such as missing or sold"),
    Field.GONE_AT: _("When it was sold, given away or thrown out"),
    Field.SEEN_AT: _("When it was last seen"),
    Field.LENT_AT: _("When it was lent"),
    Field.PLACES_TO_CHECK: _("Places to check"),
    Field.ASSET_TAG: _("Asset tag"),
    Field.MODEL: _("Model"),
    Field.HOLDER_TYPE: _("Kind of holder (user, location or asset)"),
    Field.DELETED: _("Deleted or archived"),
}


class Layout(TextChoices):
    SPREADSHEET = "spreadsheet", _("a spreadsheet")
    HOMEBOX = "homebox", _("a Homebox export")
    SNIPE_IT = "snipe-it", _("a Snipe-IT export")
    SORTLY = "sortly", _("a Sortly export")
    CUSTODY = "custody", _("a Custody export")


class Role(TextChoices):
    """What a tab, a heading, or a value in a column of places says of its rows."""

    PLACE = "place", _("a place")
    CATEGORY = "category", _("a category")
    LENT = "lent", _("lent out")
    BORROWED = "borrowed", _("borrowed")
    GONE = "gone", _("gone")
    MISSING = "missing", _("missing")
    NOWHERE = "nowhere", _("no place")
    PLAIN = "plain", _("a plain list")
    THING = "thing", _("a thing")
    IGNORE = "ignore", _("left out")


NEWS = (Role.LENT, Role.BORROWED, Role.GONE, Role.MISSING)
TAB_ROLES = (Role.PLACE, Role.CATEGORY, *NEWS, Role.PLAIN, Role.IGNORE)
HEADING_ROLES = (Role.PLACE, Role.CATEGORY, *NEWS, Role.PLAIN, Role.THING)
VALUE_ROLES = (Role.PLACE, Role.NOWHERE, *NEWS)
STATUS_ROLES = (Role.IGNORE, *NEWS)


class Mention(TextChoices):
    """What becomes of a row that names somebody, and so may be a secret from them."""

    HIDE = "hide", _("Hide it from them")
    SHARE = "share", _("Let them find it")


def token(text: str) -> str:
    """Stands for a header, a heading or a tab, so that a choice is kept without the words."""
    return fingerprint(keyword(text) or text)[:12]


class Choices:
    """Answers by name, as the preview's form sends them. The command's flags use the same names."""

    def __init__(self, given: Mapping[str, str], remembered: Mapping[str, str]) -> None:
        self.remembered, self.given = remembered, {**remembered, **given}
        self.suggested: dict[str, str] = {}

    def pick(self, name: str, suggestion: str, allowed: Container[str] | None = None) -> str:
        self.suggested[name] = suggestion
        answer = self.given.get(name, suggestion)
        return answer if allowed is None or answer in allowed else suggestion

    @property
    def corrections(self) -> dict[str, str]:
        """Those that were used, and differ from a suggestion or may overrule an earlier choice."""
        return {
            name: self.given[name]
            for name, suggestion in self.suggested.items()
            if self.given.get(name, suggestion) != suggestion or name in self.remembered
        }


def remembered_choices(viewer: Viewer, headers: list[str]) -> dict[str, str]:
    """Those about values, and all that were made for a file with mostly the same headers."""

    def likeness(saved: ImportChoices) -> float:
        return len({*saved.headers} & {*headers}) / len({*saved.headers, *headers} or {""})

    with viewing_as(viewer):
        saved = list(ImportChoices.objects.order_by("pk"))
    likest = max(reversed(saved), key=likeness, default=None)
    values = {k: v for one in saved for k, v in one.choices.items() if k.startswith(_ABOUT_VALUES)}
    return {**(likest.choices if likest and likeness(likest) > 0.5 else {}), **values}


def remember(viewer: Viewer, headers: list[str], choices: Choices, hidden: set[bool]) -> None:
    """``hidden`` has, for each row, whether it is. Choices that could betray one are private."""
    corrections, saved = choices.corrections, list(ImportChoices.objects.order_by("-pk"))
    names_places = any(name.startswith(_ABOUT_VALUES) for name in corrections)
    is_secret = False not in hidden or (True in hidden and names_places)
    kept_for_id = viewer.member_id if is_secret else None
    outdated = [one for one in saved if (one.headers, one.kept_for_id) == (headers, kept_for_id)]
    earlier = {k: v for one in outdated for k, v in one.choices.items()}
    ImportChoices.objects.filter(pk__in=[one.pk for one in outdated + saved[_MOST_KEPT:]]).delete()
    if earlier or corrections:
        ImportChoices.unscoped.create(
            household_id=viewer.household_id,
            kept_for_id=kept_for_id,
            headers=headers,
            choices=earlier | corrections,
        )


HEADER_SEARCH_LINES = 20
#: Snipe-IT translates its headers and its statuses, but not this ending.
SNIPE_IT_STATUS = re.compile(r"\((deployed|deployable|undeployable|pending|archived)\)$")

_REMARK = re.compile(r"\((.*?)\)")
_OTHER_PERSON = {Role.LENT: Field.HOLDER, Role.BORROWED: Field.LENDER}
# What a household writes and Snipe-IT does not, unless as a custom field.
_HOUSEHOLD_FIELDS = {Field.OWNER, Field.ALIASES, Field.ROOM, Field.SHELF, Field.CONTAINER}
_LOAN_FIELDS = {Field.HOLDER, Field.DUE, Field.LENT_AT, Field.HOME}


def header_among(lines: list[Line]) -> Line:
    """The first line that names most fields. If none does, the first that is no mere title."""
    top = lines[:HEADER_SEARCH_LINES]
    merits = {line: len(set(recognised(line.cells).values())) for line in top}
    best, wide = max(top, key=merits.__getitem__), [x for x in top if len(x.filled) > 1]
    # One known word proves little: a title can be "Things", and a place "Home".
    is_clear = merits[best] > 1 or (merits[best] and len(wide) < len(top) / 2)
    return best if is_clear else (wide or top)[0]


def recognised(headers: Sequence[str]) -> dict[int, Field]:
    found = sorted((meaning, n) for n, header in enumerate(headers) if (meaning := _field(header)))
    columns: dict[int, Field] = {}
    for (_rank, field), column in found:
        # A second "Place" may be where it was bought.
        if field not in columns.values() or field in REPEATABLE - {Field.LOCATION, Field.STATE}:
            columns[column] = field
    return columns


def columns_for(headers: Sequence[str], body: Sequence[Line], tab: Role) -> dict[int, Field]:
    columns = recognised(headers)
    at = {field: column for column, field in columns.items()}
    if Field.NAME not in at and not at.keys().isdisjoint({*PLACE_FIELDS, *_LOAN_FIELDS}):
        naming = (at[f] for f in (Field.MODEL, Field.DESCRIPTION, Field.ASSET_TAG) if f in at)
        if (column := next(naming, None)) is not None:
            columns[column] = Field.NAME
    # In Snipe-IT's report, "Type" straight after the holder says what kind of holder that is.
    types = active_language().sheets.HOLDER_TYPE_HEADERS
    for column, header in enumerate(headers):
        cells = {line.cell(column) for line in body[:500]} if keyword(header) in types else {"?"}
        follows_holder = columns.get(column - 1) == Field.HOLDER and _snipe_it_headers_in(headers)
        if keyword(header) in types and (follows_holder or cells - {""} == {"user"}):
            columns[column] = Field.HOLDER_TYPE
        elif column not in columns:
            field = _field_of_news(header, (line.cell(column) for line in body), tab)
            if field and (field in REPEATABLE or field not in columns.values()):
                columns[column] = field
    return columns


def _field_of_news(header: str, cells: Iterable[str], tab: Role) -> Field | None:
    """For "Sold?" over ticks, "Lent" over names, and "Who" on a tab of loans."""
    is_person = keyword(header) in active_language().sheets.OTHER_PERSON_HEADERS
    role = tab if is_person else role_of_value(header)[0]
    if role not in NEWS:
        return None
    said = {cell for cell in cells if is_yes(cell) or not is_nothing(cell)}
    # Figures may count how many were sold, or date a loan.
    if any(map(str.isdigit, "".join(said))):
        return None
    if role in _OTHER_PERSON:
        return _OTHER_PERSON[role]
    return Field.STATE if not is_person and all(is_yes(x) or is_no(x) for x in said) else None


def layout_for(headers: Sequence[str], body: Sequence[Line], columns: dict[int, Field]) -> str:
    """Empty when only the person can say."""
    fields = set(columns.values())

    def cells(field: Field) -> set[str]:
        return {x.cell(n) for n, held in columns.items() if held == field for x in body} - {""}

    if Field.CUSTODY_ID in fields:
        return Layout.CUSTODY
    if any(header.lower().startswith("hb.") for header in headers):
        return Layout.HOMEBOX
    if Field.ENTRY_TYPE in fields:
        return Layout.SORTLY
    if "user" in cells(Field.HOLDER_TYPE) or any(map(SNIPE_IT_STATUS.search, cells(Field.STATE))):
        return Layout.SNIPE_IT
    signs = _snipe_it_headers_in(headers) if fields & {Field.ASSET_TAG, Field.HOLDER_TYPE} else 0
    against = sum(
        held in _HOUSEHOLD_FIELDS
        or (held in _LOAN_FIELDS and not _snipe_it_headers_in([headers[n]]))
        for n, held in columns.items()
    )
    if signs > max(against, 1):
        return Layout.SNIPE_IT
    # With nothing on loan, the two readings are the same.
    return "" if signs > against and cells(Field.HOLDER) else Layout.SPREADSHEET


def role_of_value(cell: str) -> tuple[Role | None, str]:
    """What an odd value says, and of which other person: "Lent to Bob". None for any other."""
    sheets, word = active_language().sheets, keyword(cell)
    if not word or is_error(cell):
        return Role.NOWHERE, ""
    for role, words in sheets.ODD_VALUES.items():
        if word in words:
            return Role(role), ""
    for role, phrase in sheets.ODD_PHRASES.items():
        if said := phrase.fullmatch(cell):
            return Role(role), "".join(said.groups(""))
    # Whatever a spoken or typed report would not take for a place is none in a file either.
    if borrower := borrower_in(cell[:MAX_TEXT_LENGTH]):
        return Role.LENT, borrower
    if fate := fate_in(cell[:MAX_TEXT_LENGTH]):
        return Role.GONE if fate == "gone" else Role.MISSING, ""
    # "Garage (sold)" is no longer in the garage.
    for remark in _REMARK.findall(cell[:200]):
        if (news := role_of_value(remark))[0] in NEWS:
            return news
    return Role.NOWHERE if names_nowhere(cell[:MAX_TEXT_LENGTH]) else None, ""


def role_of_title(title: str) -> Role:
    """For a tab, or a line that is known to be a heading. A category loses and invents nothing."""
    sheets, words = active_language().sheets, words_of(title)
    news, _who = role_of_value(gist_of(title))
    if news and news in NEWS:
        return news
    if news == Role.NOWHERE:
        return Role.PLAIN
    if is_room(title) or active_language().grammar.stem(words[-1]) in sheets.FURNITURE:
        return Role.PLACE
    is_unowned = keyword(title) in sheets.NOT_POSSESSIONS or sheets.NOT_POSSESSIONS & {*words}
    return Role.IGNORE if is_unowned else Role.CATEGORY


def role_of_lone_cell(text: str, *, is_marked: bool, is_among_rooms: bool) -> Role:
    """A line with one cell is a heading, or a thing of which only the name is known."""
    is_collective = not active_language().sheets.COLLECTIVES.isdisjoint(words_of(text)[-1:])
    if not (is_marked or is_room(text) or (is_among_rooms and is_collective)):
        return Role.THING
    role = role_of_title(text)
    return Role.CATEGORY if role == Role.IGNORE else role


@cached_by_language
def is_room(text: str) -> bool:
    """Whether this is surely a room or a floor: "Mum's bedroom", but not "toy kitchen"."""
    language = active_language()
    *before, last = words_of(text) or [""]
    is_qualified = last == language.places.ROOM or all(
        word in language.sheets.BEFORE_A_ROOM or language.grammar.is_possessive(word)
        for word in before
    )
    return is_qualified and (last in language.sheets.ROOMS or last in language.sheets.FLOORS)


@cached_by_language
def is_secret_title(title: str) -> bool:
    return not active_language().sheets.SECRET_TITLES.isdisjoint(words_of(title))


def is_total(text: str) -> bool:
    """True of "Kitchen total" and "Total value", but not of "Total Recall"."""
    sheets, words = active_language().sheets, words_of(text)
    if sheets.SUMS.isdisjoint(words):
        return keyword(text) in sheets.SUMS
    rest = gist_of(" ".join(word for word in words if word not in sheets.SUMS | sheets.SUMMED))
    return not rest or is_room(rest)


def gist_of(title: str) -> str:
    """Without the words that say nothing: "My garage list" is "garage"."""
    mere = active_language().sheets.MERE_TITLES
    return " ".join(word for word in words_of(title) if word not in mere)


def words_of(text: str) -> list[str]:
    """Without the numbers of "Bedroom 2" and "Sheet1"."""
    return folded_words(re.sub(r"\d+", " ", text[:200]))


def _field(header: str) -> tuple[int, Field] | None:
    # "Due (optional)" and "Item / Gegenstand" mean what their first part does.
    readings = (header, _REMARK.sub("", header[:200]), header.partition("/")[0])
    return next(filter(None, (_fields().get(keyword(text[:80])) for text in readings)), None)


@cached_by_language
def _fields() -> dict[str, tuple[int, Field]]:
    return {
        keyword(header): (rank, Field(field))
        for field, headers in active_language().sheets.HEADERS.items()
        for rank, header in [(len(headers), field), *enumerate(headers.split(","))]
    }


def _snipe_it_headers_in(headers: Sequence[str]) -> int:
    theirs = map(keyword, active_language().sheets.SNIPE_IT_HEADERS.split(","))
    return len({*theirs} & {*map(keyword, headers)})
