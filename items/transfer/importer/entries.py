"""What one row says, in the same terms whichever program wrote it. Nothing is checked yet."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from access.errors import Invalid
from items.amounts import MAX_QUANTITY, Quantity, tidy
from items.language import active_language, cached_by_language
from items.language.quantities import unit_of
from items.models.imported import CUSTODY_SCHEME
from items.transfer.cells import (
    is_nothing,
    is_ticked,
    is_yes,
    keyword,
    read_amount,
    split_list,
    split_loosely,
)
from items.transfer.importer.choices import (
    LABELS,
    PLACE_FIELDS,
    SNIPE_IT_STATUS,
    Field,
    Role,
    is_room,
    role_of_value,
    words_of,
)
from items.transfer.importer.table import Cells, Record
from items.transfer.problems import RowNumber, quoted
from items.transfer.words import sheet_words

#: Stands for an item's notes among what is not shared.
THE_NOTES = "(notes)"
_BARE_SLASH = re.compile(r"(?<!\d)/|/(?!\d)")
_STEP = re.compile(r"(?<!\d) / | / (?!\d)| ?(?:-+>|=>|[→»›]) ?| > |(?<=\w)>(?=\w)")


@dataclass(frozen=True, slots=True)
class Entry:
    number: RowNumber
    name: str
    #: The kind and value of whatever tells this row from others of its name: ("tag", "A-17").
    reference: tuple[str, str] | None = None
    asset_tag: str = ""
    #: From the outermost place to the innermost.
    path: tuple[str, ...] = ()
    #: Where it is during its loan; the path is then where it was before.
    loan_place: str = ""
    home: str = ""
    owner: str = ""
    owner_has_login: bool = False
    visibility: str = ""
    private: str = ""
    shared_with: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()
    #: None when the file does not track loans.
    holder: str | None = None
    due: str = ""
    lent_at: str = ""
    seen_at: str = ""
    is_missing: bool = False
    is_disputed: bool = False
    is_assumed: bool = False
    categories: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    places_to_check: tuple[str, ...] = ()
    #: Names, places and notes that were given while the item was hidden.
    not_shared: tuple[str, ...] = ()
    #: Why the row is left out, if it is.
    skipped: str = ""
    #: Why it has left, when that is worth recording only of an item that is here already.
    retired: str = ""
    is_gone: bool = False
    gone_at: str = ""
    quantity: Quantity | None = None
    lender: str = ""
    remarks: tuple[str, ...] = ()
    unit: str = ""
    use_by: str = ""
    #: What somebody said of the thing itself, in a report.
    told: str = ""
    #: As JSON, where an export's other cells say too little of a counted thing.
    holdings: str = ""
    #: For a row that Custody exported: each of its texts that is not English, as "es: gafas".
    languages: tuple[str, ...] | None = None
    #: What is wrong with it, if that is clear already.
    problem: str = ""

    def noting(self, note: str, remark: str) -> "Entry":
        return replace(self, notes=(*self.notes, note), remarks=(*self.remarks, remark))


def spreadsheet_entry(record: Record) -> Entry:
    cells, news, someone = record.cells, record.news, active_language().sheets.SOMEONE

    def given(field: Field) -> str:
        return "" if not (cell := cells[field]) or is_nothing(cell) else cell

    def under(role: Role) -> tuple[str, ...]:
        return tuple(heading.text for heading in record.headings if heading.role == role)

    def person(field: Field, role: Role) -> str:
        """A column of borrowers may hold only a yes or a no."""
        named = given(field) if is_ticked(cells[field]) and not is_yes(cells[field]) else ""
        is_so = is_ticked(cells[field]) or role in news
        return named or news.get(role) or (someone if is_so else "")

    lender, holder = person(Field.LENDER, Role.BORROWED), person(Field.HOLDER, Role.LENT)
    is_returned = is_ticked(cells[Field.RETURNED])
    is_deleted = is_ticked(cells[Field.DELETED])
    # "On loan" says no more than a lender's name does.
    holder = "" if is_returned or (lender and holder == someone) else holder
    tag, name = given(Field.ASSET_TAG), cells[Field.NAME]
    # A row can do without a name if its model or its description will serve.
    name = name or cells[Field.MODEL] or cells[Field.DESCRIPTION]
    labelled = (field for field in (Field.MODEL, Field.ASSET_TAG) if cells[field] not in ("", name))
    entry = Entry(
        record.line.number,
        name,
        reference=("tag", tag) if tag else None,
        asset_tag=tag,
        path=_within(under(Role.PLACE), _path_of(cells)),
        home=cells[Field.HOME],
        owner=given(Field.OWNER),
        visibility=cells[Field.VISIBILITY],
        private=cells[Field.PRIVATE],
        shared_with=split_loosely(cells[Field.SHARED_WITH]),
        aliases=split_loosely(cells[Field.ALIASES]),
        holder=holder if holder or record.tracks_loans else None,
        due="" if is_returned else given(Field.DUE),
        lent_at="" if is_returned else given(Field.LENT_AT),
        seen_at=given(Field.SEEN_AT),
        is_missing=Role.MISSING in news,
        categories=split_loosely(cells[Field.CATEGORY]) or under(Role.CATEGORY),
        notes=(
            "" if cells[Field.DESCRIPTION] == name else cells[Field.DESCRIPTION],
            cells[Field.NOTES],
            *(f"{LABELS[field]}: {cells[field]}" for field in labelled),
        ),
        places_to_check=split_loosely(cells[Field.PLACES_TO_CHECK]),
        retired=_("Skipped, as it is deleted or archived.") if is_deleted else "",
        is_gone=bool(Role.GONE in news or given(Field.GONE_AT) or (lender and is_returned)),
        gone_at=given(Field.GONE_AT),
        lender=lender,
        use_by=given(Field.USE_BY),
    )
    return _counted(entry, given(Field.QUANTITY), given(Field.UNIT), record.decimal)


def custody_entry(record: Record) -> Entry:
    """A row of Custody's own export, where every cell means just what it says."""
    cells = record.cells
    item_id, is_lent = cells[Field.CUSTODY_ID], bool(cells[Field.HOLDER])
    location = cells[Field.PLACE_BEFORE_LOAN if is_lent else Field.LOCATION]
    entry = Entry(
        record.line.number,
        cells[Field.NAME],
        reference=(CUSTODY_SCHEME, item_id) if item_id else None,
        path=(location,) if location else (),
        loan_place=cells[Field.LOCATION] if is_lent else "",
        home=cells[Field.HOME],
        owner=cells[Field.OWNER],
        visibility=cells[Field.VISIBILITY],
        shared_with=split_list(cells[Field.SHARED_WITH]),
        aliases=split_list(cells[Field.ALIASES]),
        holder=cells[Field.HOLDER],
        due=cells[Field.DUE],
        lent_at=cells[Field.LENT_AT],
        seen_at=cells[Field.SEEN_AT],
        is_missing=keyword(cells[Field.STATE]) == "missing",
        is_disputed=cells[Field.EVIDENCE] == "disputed",
        is_assumed=cells[Field.EVIDENCE] == "assumed",
        owner_has_login=is_yes(cells[Field.OWNER_HAS_LOGIN]),
        categories=split_loosely(cells[Field.CATEGORY]),
        notes=(cells[Field.NOTES],),
        places_to_check=split_list(cells[Field.PLACES_TO_CHECK]),
        not_shared=split_list(cells[Field.NOT_SHARED]),
        is_gone=keyword(cells[Field.STATE]) == "gone",
        gone_at=cells[Field.GONE_AT],
        lender=cells[Field.LENDER],
        unit=cells[Field.UNIT],
        told=cells[Field.TOLD],
        holdings=cells[Field.HOLDINGS],
        languages=split_list(cells[Field.SAID_IN]) if item_id else None,
    )
    if entry.holdings:
        return entry
    entry = replace(entry, use_by=cells[Field.USE_BY])
    # A spreadsheet may have saved the export again, with a decimal comma.
    decimal = record.decimal or ("." if cells[Field.UNIT] else "")
    return _counted(entry, cells[Field.QUANTITY], cells[Field.UNIT], decimal)


def _counted(entry: Entry, cell: str, unit: str, decimal: str) -> Entry:
    if not cell:
        return entry
    plain_units = sheet_words().PLAIN_UNITS
    try:
        amount = read_amount(cell, decimal, "" if keyword(unit) in plain_units else unit)
    except Invalid as doubt:
        return replace(entry, problem=str(doubt))
    if amount is None or amount[0] > MAX_QUANTITY or 0 == tidy(amount[0]) < amount[0]:
        said = f"{cell} {unit}".strip()
        remark = _("%(cell)s is no plain amount, so it is in the notes.") % {"cell": quoted(said)}
        return entry.noting(_("Quantity: %(amount)s") % {"amount": said}, remark)
    count, unit = tidy(amount[0]), "" if keyword(amount[1]) in plain_units else amount[1]
    return replace(
        entry, quantity=count, unit=unit and unit_of(unit), is_gone=entry.is_gone or not count
    )


def between_slashes(cell: str) -> list[str]:
    """The steps of "Garage/Shelf 2/Red bin". A slash between figures is a fraction's."""
    return [step.strip() for step in _BARE_SLASH.split(cell)]


def _path_of(cells: Cells) -> tuple[str, ...]:
    places = (place for field in PLACE_FIELDS for place in cells[field].splitlines())
    return tuple(dict.fromkeys(step for place in places for step in steps_of(place)))


@cached_by_language
def steps_of(place: str) -> tuple[str, ...]:
    if "/" in place and " / " not in place and is_room(between_slashes(place)[0]):
        steps = between_slashes(place)
    else:
        steps = [place] if "<" in place else _STEP.split(place)
    # A whole cell has been settled already.
    return tuple(s for s in steps if not steps[1:] or role_of_value(s)[0] != Role.NOWHERE)


def _within(outer: tuple[str, ...], path: tuple[str, ...]) -> tuple[str, ...]:
    """A row that names a room of its own is there, whatever it stands under."""
    if not outer or any(map(is_room, path)):
        return path
    said = {word for step in path for word in words_of(step)}
    return (*(step for step in outer if not said.issuperset(words_of(step) or [""])), *path)


_HOMEBOX_URL = re.compile(r"(?:^|/)(item|location)/([^/?#\s]+)/?$")
_HOMEBOX_NO_DATE = re.compile(r"0001\D|0?1\D0?1\D0001")
_MAX_NESTING = 5
_SNIPE_IT_FORMULA_GUARD = re.compile(r"^`(?=[=+\-@\t\r])")
_BRACKETED_ENDING = re.compile(r" \([^()]*\)$")
# The asset table names an asset "Laptop (A-17) - ThinkPad", or "Laptop #A-17 - ThinkPad".
_TAG_IN_A_NAME = re.compile(r"\(([^()]+)\)|#(\S+)")
_SORTLY_ROOT = "allitems"


def sortly_entries(records: list[Record]) -> Iterator[Entry]:
    """Its folders are places, and have rows of their own."""
    for record in records:
        entry, cells = spreadsheet_entry(record), record.cells
        yield replace(
            entry,
            reference=("sortly", cells[Field.SORTLY_ID]) if cells[Field.SORTLY_ID] else None,
            path=tuple(step for step in entry.path if keyword(step) != _SORTLY_ROOT),
            skipped=_a_place() if keyword(cells[Field.ENTRY_TYPE]) == "folder" else "",
        )


def homebox_entries(records: list[Record]) -> Iterator[Entry]:
    by_ref = {ref: one.cells for one in records for ref in _refs(one.cells) if ref}
    for record in records:
        cells = record.cells
        # It writes "000-000" for no asset id, and 0 for no quantity.
        cells.update({f: "" for f in (Field.ASSET_TAG, Field.QUANTITY) if _is_zero(cells[f])})
        entry, ref = spreadsheet_entry(record), next(filter(None, _refs(cells)), "")
        sold_on = "" if _HOMEBOX_NO_DATE.match(cells[Field.SOLD_ON]) else cells[Field.SOLD_ON]
        is_sold = cells[Field.SOLD_TO] or not _is_zero(sold_on + cells[Field.SOLD_PRICE])
        yield replace(
            entry,
            reference=("homebox", ref) if ref else entry.reference,
            path=_homebox_path(cells, by_ref),
            skipped=_a_place() if _is_a_place(cells) else "",
            retired=entry.retired or (_("Skipped, as it was sold.") if is_sold else ""),
        )


def _a_place() -> str:
    return _("Skipped, as it is a place, not a thing.")


def _refs(cells: Cells) -> tuple[str, str]:
    url = _HOMEBOX_URL.search(cells[Field.URL])
    return url[2] if url else "", cells[Field.IMPORT_REF]


def _is_a_place(cells: Cells) -> bool:
    url = _HOMEBOX_URL.search(cells[Field.URL])
    return url is not None and url[1] == "location"


def _is_zero(cell: str) -> bool:
    return not any(digit in cell for digit in "123456789")


def _homebox_path(cells: Cells, by_ref: dict[str, Cells]) -> tuple[str, ...]:
    """The row's place, and then the items that it lies inside."""
    location, chain = cells[Field.LOCATION], [cells]
    while len(chain) <= _MAX_NESTING:
        parent = by_ref.get(chain[-1][Field.PARENT_REF])
        if parent is None or parent in chain or (location and _is_a_place(parent)):
            break
        chain.append(parent)
        location = location or parent[Field.LOCATION]
    # It exports a path with spaces round each slash. One that was typed for it can have none.
    places = location.split(" / ") if " / " in location else between_slashes(location)
    containers = [parent[Field.NAME] for parent in reversed(chain[1:])]
    return tuple(filter(None, [*places, *(name for name in containers if name not in places)]))


def snipe_it_entries(records: list[Record]) -> Iterator[Entry]:
    """Addresses, phone numbers and e-mail addresses have no field, so they are never read."""
    sheets, own = sheet_words(), active_language().sheets
    rows = [record.cells for record in records]
    for cells in rows:
        cells.update({f: _SNIPE_IT_FORMULA_GUARD.sub("", text) for f, text in cells.items()})
    names_by_tag = {c[Field.ASSET_TAG]: c[Field.NAME] or c[Field.MODEL] for c in rows}
    names_by_tag.pop("", None)
    places = {c[field] for c in rows for field in (Field.LOCATION, Field.HOME)} - {""}
    namesakes = Counter(_BRACKETED_ENDING.sub("", one) for one in {c[Field.HOLDER] for c in rows})
    for record in records:
        entry, cells = spreadsheet_entry(record), record.cells
        status = "".join(SNIPE_IT_STATUS.findall(cells[Field.STATE]))
        if status == "archived" and not entry.is_missing:
            entry = replace(entry, retired=_("Skipped, as it is deleted or archived."))
        target = entry.holder or _template_target(cells)
        kind = keyword(cells[Field.HOLDER_TYPE])
        tags = [target, *("".join(tag) for tag in _TAG_IN_A_NAME.findall(target[:200]))]
        container = next((names_by_tag[tag] for tag in tags if tag in names_by_tag), "")
        # The dates of the latest checkout stay in the file after the return.
        at_rest = replace(entry, holder="" if record.tracks_loans else None, due="", lent_at="")
        is_place = kind in sheets.PLACE_TYPES
        if not target and not is_place and (kind == "user" or status == "deployed"):
            remark = _("No column says who it is checked out to, so its location was left out.")
            yield replace(entry, holder=own.SOMEONE, path=(), remarks=(remark,))
        elif not target:
            yield at_rest
        elif is_place or (not kind and target in places):
            yield replace(at_rest, path=(target,))
        elif kind in sheets.ASSET_TYPES or (not kind and container):
            # It is where that asset is, which may be its borrower's home.
            yield replace(at_rest, path=(own.WITH_THING.format(container or target),))
        else:
            # During a loan, the location can be the borrower's address.
            name = _BRACKETED_ENDING.sub("", target)
            yield replace(entry, holder=target if namesakes[name] > 1 else name, path=())


def _template_target(cells: Cells) -> str:
    name = f"{cells[Field.HOLDER_FIRST_NAME]} {cells[Field.HOLDER_LAST_NAME]}".strip()
    person = name or cells[Field.HOLDER_USERNAME].partition("@")[0]
    if cells[Field.HOLDER_PLACE] and not person:
        cells[Field.HOLDER_TYPE] = "location"
    return cells[Field.HOLDER_PLACE] if keyword(cells[Field.HOLDER_TYPE]) == "location" else person
