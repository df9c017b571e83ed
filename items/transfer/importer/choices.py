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
from items.language import ENGLISH, active_code, cached_by_language, language_for, speaking
from items.language.names import parse
from items.language.places import borrower_in, fate_in, names_nowhere
from items.models import ImportChoices
from items.models.imported import fingerprint
from items.transfer.cells import is_error, is_no, is_nothing, is_yes, keyword
from items.transfer.files import Line
from items.transfer.words import sheet_words

_MOST_KEPT = 50
#: Choices with these prefixes hold for all of a household's files.
_ABOUT_VALUES = ("place_", "status_")


class Field(StrEnum):
    """What a column can hold."""

    NAME = "name"
    THINGS = "things"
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
REPEATABLE = frozenset({*PLACE_FIELDS, Field.THINGS, Field.NOTES, Field.STATE})
#: The fields that a person can give to a column.
LABELS = {
    Field.NAME: _("Name of the thing"),
    Field.THINGS: _("Things kept in the place that heads the column"),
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
HEADING_ROLES = (Role.PLACE, Role.CATEGORY, *NEWS, Role.PLAIN, Role.THING, Role.IGNORE)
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

WORD = re.compile(r"[^\W\d_]+")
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
    if wide and _places_across(wide[0].cells, top[top.index(wide[0]) + 1 :]):
        return wide[0]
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
    if across := _places_across(headers, body[:HEADER_SEARCH_LINES]):
        return dict.fromkeys(across, Field.THINGS)
    columns = recognised(headers)
    at = {field: column for column, field in columns.items()}
    if Field.NAME not in at and not at.keys().isdisjoint({*PLACE_FIELDS, *_LOAN_FIELDS}):
        naming = (at[f] for f in (Field.MODEL, Field.DESCRIPTION, Field.ASSET_TAG) if f in at)
        if (column := next(naming, None)) is not None:
            columns[column] = Field.NAME
    # "Units" can head the counts themselves.
    if Field.UNIT in at and Field.QUANTITY not in at:
        is_count = any(line.cell(at[Field.UNIT]).isdigit() for line in body)
        columns[at[Field.UNIT]] = Field.QUANTITY if is_count else Field.UNIT
    # In Snipe-IT's report, "Type" straight after the holder says what kind of holder that is.
    types = sheet_words().HOLDER_TYPE_HEADERS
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


def _places_across(headers: Sequence[str], body: Sequence[Line]) -> list[int]:
    """The columns of a list that has one for each place, with the names of things under it."""
    known = recognised(headers)
    if Field.NAME in known.values():
        return []
    roles = {n: role_of_title(header) for n, header in enumerate(headers)}
    titled = [n for n, role in roles.items() if role == Role.PLACE or role in NEWS]
    if sum(roles[n] == Role.PLACE and n not in known for n in titled) < 2:
        return []
    # Ticks and counts make it a grid, and more places a list that has no headers.
    cells = [cell for line in body for n in titled if not is_nothing(cell := line.cell(n))]
    names = [x for x in cells if WORD.search(x) and not (is_yes(x) or is_no(x))]
    return titled if 2 * sum(role_of_title(x) != Role.PLACE for x in names) > len(cells) else []


def _field_of_news(header: str, cells: Iterable[str], tab: Role) -> Field | None:
    """For "Sold?" over ticks, "Lent" over names, and "Who" on a tab of loans."""
    is_person = keyword(header) in sheet_words().OTHER_PERSON_HEADERS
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
    sheets, word = sheet_words(), keyword(cell)
    if not word or is_error(cell):
        return Role.NOWHERE, ""
    for role, words in sheets.ODD_VALUES.items():
        if word in words:
            return Role(role), ""
    for role, phrase in sheets.ODD_PHRASES.items():
        if said := phrase.fullmatch(cell):
            return Role(role), "".join(said.groups(""))
    # Whatever a spoken or typed report would not take for a place is none in a file either.
    is_vague = False
    for code in dict.fromkeys((active_code(), ENGLISH)):
        with speaking(code):
            if borrower := borrower_in(cell[:MAX_TEXT_LENGTH]):
                return Role.LENT, borrower
            if fate := fate_in(cell[:MAX_TEXT_LENGTH]):
                return Role.GONE if fate == "gone" else Role.MISSING, ""
            is_vague |= names_nowhere(cell[:MAX_TEXT_LENGTH])
    # "Garage (sold)" is no longer in the garage.
    for remark in _REMARK.findall(cell[:200]):
        if (news := role_of_value(remark))[0] in NEWS:
            return news
    return Role.NOWHERE if is_vague else None, ""


def role_of_title(title: str) -> Role:
    """For a tab, or a line that is known to be a heading. A category loses and invents nothing."""
    sheets, words = sheet_words(), words_of(title)
    news, _who = role_of_value(gist_of(title))
    if news and news in NEWS:
        return news
    if news == Role.NOWHERE:
        return Role.PLAIN
    nouns = {language_for(ENGLISH).grammar.stem(one[-1]) for one in _readings(title)}
    if is_room(title) or nouns & sheets.FURNITURE:
        return Role.PLACE
    is_unowned = keyword(title) in sheets.NOT_POSSESSIONS or sheets.NOT_POSSESSIONS & {*words}
    return Role.IGNORE if is_unowned else Role.CATEGORY


def role_of_lone_cell(text: str, *, is_marked: bool, is_among_rooms: bool) -> Role:
    """A line with one cell is a heading, or a thing of which only the name is known."""
    is_collective = not sheet_words().COLLECTIVES.isdisjoint(words_of(text)[-1:])
    if not (is_marked or is_room(text) or (is_among_rooms and is_collective)):
        return Role.THING
    role = role_of_title(text)
    return Role.CATEGORY if role == Role.IGNORE else role


@cached_by_language
def is_room(text: str) -> bool:
    """Whether this is surely a room or a floor: "Mum's bedroom", but not "toy kitchen"."""
    sheets, english = sheet_words(), language_for(ENGLISH)
    return any(
        last == english.places.ROOM
        or all(word in sheets.BEFORE_A_ROOM or english.grammar.is_possessive(word) for word in rest)
        for *rest, last in _readings(text)
        if last in sheets.ROOMS or last in sheets.FLOORS
    )


def _readings(text: str) -> list[list[str]]:
    """Its words, and their English, since only English lists all its rooms and furniture."""
    gloss = "" if active_code() == ENGLISH else parse(text[:200]).text
    return [words for one in (text, gloss) if one and (words := words_of(one))]


@cached_by_language
def is_secret_title(title: str) -> bool:
    return not sheet_words().SECRET_TITLES.isdisjoint(words_of(title))


def is_total(text: str) -> bool:
    """True of "Kitchen total" and "Total value", but not of "Total Recall"."""
    sheets, words = sheet_words(), words_of(text)
    if sheets.SUMS.isdisjoint(words):
        return keyword(text) in sheets.SUMS
    rest = gist_of(" ".join(word for word in words if word not in sheets.SUMS | sheets.SUMMED))
    return not rest or is_room(rest)


def gist_of(title: str) -> str:
    """Without the words that say nothing: "My garage list" is "garage"."""
    mere = sheet_words().MERE_TITLES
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
    ranked = (
        (rank, Field(field), keyword(header))
        for field, headers in sheet_words().HEADERS.items()
        for rank, header in enumerate([*headers.split(","), field])
    )
    return {word: (rank, field) for rank, field, word in sorted(ranked, reverse=True)}


def _snipe_it_headers_in(headers: Sequence[str]) -> int:
    theirs = map(keyword, sheet_words().SNIPE_IT_HEADERS.split(","))
    return len({*theirs} & {*map(keyword, headers)})
