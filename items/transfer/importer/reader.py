"""From a table to one checked row for each thing. This needs no lock, and touches no item."""

import marshal
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import cache, partial
from typing import Any

from django.utils.translation import gettext as _

from access.errors import Invalid, Refusal
from access.models import Member
from access.scope import viewing_as
from access.viewer import Viewer
from items.amounts import converted, tidy
from items.drafts import Draft
from items.holdings import MAX_HOLDINGS, joined
from items.language import language_held
from items.language.paths import understood
from items.lookup.people import members_spoken_of
from items.models import Visibility
from items.models.imported import fingerprint
from items.moments import UNDATED, Moment
from items.replay import Kind
from items.selectors.items import audience
from items.services.secrets import named_by_new
from items.services.sharing import plan_access
from items.state import Evidence, Loan, Remembered, Report, State
from items.transfer.cells import is_error, is_ticked, keyword
from items.transfer.importer.changes import PastEvent, read_history
from items.transfer.importer.choices import Field, Layout, Mention, is_secret_title
from items.transfer.importer.entries import (
    Entry,
    custody_entry,
    homebox_entries,
    snipe_it_entries,
    sortly_entries,
    spreadsheet_entry,
)
from items.transfer.importer.people import NotImportable
from items.transfer.importer.rows import Row, RowChecker
from items.transfer.importer.table import Record, Table
from items.transfer.problems import Remark, quoted
from items.transfer.words import sheet_words

#: Told what is being done, how many rows are through, and how many there are.
Progress = Callable[[str, int, int], None]

_ENTRIES: dict[Layout, Callable[[list[Record]], Iterable[Entry]]] = {
    Layout.SPREADSHEET: lambda records: map(spreadsheet_entry, records),
    Layout.CUSTODY: lambda records: map(custody_entry, records),
    Layout.HOMEBOX: homebox_entries,
    Layout.SORTLY: sortly_entries,
    Layout.SNIPE_IT: snipe_it_entries,
}
#: What one of a thing's rows adds to another that leaves it empty.
_SHARED = (
    *("location", "home", "seen_at", "holder", "lent_at", "due", "lender", "is_missing"),
    *("is_gone", "gone_at", "quantity", "unit", "use_by", "category", "owner", "states_owner"),
)


@dataclass
class Reading:
    layout: Layout
    rows: list[Row] = field(default_factory=list)
    skipped: list[Remark] = field(default_factory=list)
    problems: list[Remark] = field(default_factory=list)
    #: By the name of its choice, each row that may be a secret, and from whom.
    mentions: dict[str, tuple[Row, list[Member]]] = field(default_factory=dict)
    #: By each item's id in the export.
    histories: dict[str, list[PastEvent]] = field(default_factory=dict)
    #: What else the export holds.
    parts: dict[str, Any] = field(default_factory=dict)


def read_rows(viewer: Viewer, table: Table, progress: Progress) -> Reading:
    with viewing_as(viewer), language_held():
        return _read(viewer, table, progress)


def _read(viewer: Viewer, table: Table, progress: Progress) -> Reading:
    reading = Reading(table.require_clarity(), parts=dict(table.file.parts))
    checker = RowChecker(viewer, reading.layout, table.date_order)
    if table.file.history:
        reading.parts["history"] = marshal.loads(table.file.history)
    if reading.layout == Layout.CUSTODY:
        reading.histories = read_history(checker, reading.parts.pop("history", []))
    records = [record for record in table.records if not record.line.problem]
    bad_lines = (record.line for record in table.records if record.line.problem)
    reading.problems += (Remark(line.number, line.problem) for line in bad_lines)
    things = defaultdict[object, list[Row]](list)
    spoken_of = cache(partial(members_spoken_of, viewer.roster))
    entries = zip(records, _ENTRIES[reading.layout](records), strict=True)
    for done, (record, entry) in enumerate(entries, 1):
        progress("Checked", done, len(records))
        try:
            if entry.skipped or _names_nothing(entry, reading.layout):
                raise NotImportable(entry.skipped or _("Skipped, as it names no thing."))
            row = checker.check(entry)
            row.is_returned = is_ticked(record.cells[Field.RETURNED]) and not row.is_gone
            row.hinted = _hinted(viewer, record, row, spoken_of)
            # Snipe-IT gives a deleted asset's tag to another.
            _add(things[row.reference or row.key, row.retired and row.digest], row)
        except NotImportable as reason:
            reading.skipped.append(Remark(entry.number, str(reason)))
        except Refusal as refusal:
            remarks = reading.skipped if entry.retired else reading.problems
            remarks.append(Remark(entry.number, entry.retired or str(refusal)))
    for row in sorted((row for rows in things.values() for row in rows), key=lambda r: r.number):
        try:
            # An export's rows were asked about when they were first reported.
            if not (row.reference and reading.layout == Layout.CUSTODY):
                _settle_mentions(viewer, row, table, reading)
            if row.parts:
                row.holdings = _holdings(viewer, row)
            reading.rows.append(row)
        except Refusal as refusal:
            reading.problems.append(Remark(row.number, str(refusal)))
    return reading


def _names_nothing(entry: Entry, layout: Layout) -> bool:
    """True of an empty drawer and a ruled line."""
    if layout == Layout.CUSTODY:
        return not entry.name
    word = keyword(entry.name)
    return not word or word in sheet_words().EMPTY or is_error(entry.name)


def _hinted(
    viewer: Viewer, record: Record, row: Row, spoken_of: Callable[[str], Iterable[Member]]
) -> tuple[Member, ...]:
    """Those named over the row or beside it, and under a title such as "Presents", everybody."""
    people = [one for text in (*record.titles, *record.asides) for one in spoken_of(text[:500])]
    if not row.is_hidden and any(map(is_secret_title, record.titles)):
        people = viewer.roster.active_people
    return tuple(person for person in people if person != viewer.speaker)


def _add(namesakes: list[Row], row: Row) -> None:
    """Adds the row to those of its name or its reference, or makes it part of one of them."""
    # Only the latest few, or thousands of rows of one name would take minutes.
    for other in namesakes[-20:]:
        if row.digest == other.digest or (not row.reference and _likeness(row) == _likeness(other)):
            message = _("Skipped, as it repeats row %(row)s.")
            raise NotImportable(message % {"row": other.number})
    if fitting := [other for other in namesakes[-20:] if _are_one_thing(other, row)]:
        if fitting[1:]:
            message = _("I can't tell whether this is row %(one)s or row %(other)s. Rename one.")
            raise Invalid(message % {"one": fitting[0].number, "other": fitting[1].number})
        _join(fitting[0], row)
    elif row.reference and namesakes:
        message = _("Row %(row)s has the same tag or id, %(id)s.")
        raise Invalid(message % {"row": namesakes[0].number, "id": quoted(row.reference[1])})
    else:
        namesakes.append(row)


def _likeness(row: Row) -> object:
    """What two rows with no reference share when they are one thing listed twice."""
    whereabouts = (row.location.casefold(), row.home.casefold(), row.holder, row.is_missing)
    stock = (row.quantity, row.unit, row.use_by, row.lender, row.is_gone)
    return row.key, row.owner, row.visibility, whereabouts, stock, row.aliases, row.notes


def _is_away(row: Row) -> bool:
    return bool(row.holder or row.is_missing or row.is_gone)


def _are_one_thing(one: Row, other: Row) -> bool:
    """Scissors in two places are two things, unless both rows count them."""
    if one.states_owner and other.states_owner and one.owner != other.owner:
        return False
    if one.key != other.key or one.retired:
        return False
    is_elsewhere = one.location and other.location and one.location != other.location
    if _are_holdings(one, other) or ((one.is_returned or other.is_returned) and not is_elsewhere):
        return True
    return (
        one.number.tab_index != other.number.tab_index
        and not (_is_away(one) and _is_away(other))
        and (_is_away(one) or _is_away(other) or not is_elsewhere)
    )


def _are_holdings(one: Row, other: Row) -> bool:
    if not (one.quantity and other.quantity) or one.is_gone or other.is_gone:
        return False
    is_same_tab = one.number.tab_index == other.number.tab_index
    is_stock = one.reference or one.unit or one.parts or max(one.quantity, other.quantity) > 1
    return (
        bool(is_stock)
        and len(one.parts) < MAX_HOLDINGS - 1
        and converted(1, one.unit, other.unit) is not None
        and (one.notes == other.notes or not is_same_tab)
        and (is_same_tab or one.location != other.location or _is_away(one) != _is_away(other))
    )


def _join(row: Row, later: Row) -> None:
    """Leaves in ``row`` what the two say together."""
    is_same_tab = row.number.tab_index == later.number.tab_index
    are_holdings = _are_holdings(row, later)
    kept, other = replace(row), later
    if _is_away(kept) and not _is_away(other):
        kept, other = replace(other, parts=kept.parts), replace(kept, parts=())
    # A tab of loans or losses tells of some of those that another tab counts.
    is_among = not is_same_tab and _is_away(other) and not _is_away(kept)
    some = converted(other.quantity or 0, other.unit, kept.unit) or 0
    left = tidy((kept.quantity or 0) - some)
    if is_among and some and left > 0:
        # Those that are gone may have been taken off the count already.
        if not other.is_gone:
            kept.quantity = left
            kept.parts += (replace(other, location=kept.location, use_by=kept.use_by),)
    elif are_holdings and not is_among:
        kept.parts += (other,)
    elif is_among and (kept.quantity or 0) > 1 and not some:
        message = _("Row %(row)s counts several of these. Say how many this row is about.")
        raise Invalid(message % {"row": kept.number})
    else:
        for name in _SHARED:
            setattr(kept, name, getattr(kept, name) or getattr(other, name))
    if other.is_hidden and kept.visibility != Visibility.PRIVATE:
        kept.visibility, kept.shared_with = other.visibility, other.shared_with
    kept.hinted, kept.is_returned = row.hinted + later.hinted, row.is_returned and later.is_returned
    kept.tracks_loans |= other.tracks_loans
    kept.aliases = tuple(dict.fromkeys(kept.aliases + other.aliases))
    kept.notes = "\n".join(dict.fromkeys(filter(None, (kept.notes, other.notes))))
    kept.digest = fingerprint(*sorted((row.digest, later.digest)))
    remark = _("Row %(row)s is the same thing, so they are one item.") % {"row": other.number}
    kept.remarks += (*other.remarks, remark)
    for name in Row.__slots__:
        setattr(row, name, getattr(kept, name))


def _holdings(viewer: Viewer, row: Row) -> State:
    def holding(part: Row) -> State:
        def report(when: Moment | None = None) -> Report:
            return Report(viewer.member_id, when or UNDATED, Evidence.IMPORTED)

        place = understood(part.location, viewer.member_id) if part.location else None
        loan = None
        if part.holder:
            loan = Loan(part.holder, report(part.lent_at), due=part.due, lender=part.lender)
        return State(
            place=Remembered(place),
            sighting=report(part.seen_at) if place and not loan else None,
            loan=loan,
            missing=report() if part.is_missing else None,
            quantity=converted(part.quantity or 0, part.unit, row.unit),
            use_by=part.use_by,
        )

    return State(unit=row.unit).made_of(joined(map(holding, (row, *row.parts))))


def _settle_mentions(viewer: Viewer, row: Row, table: Table, reading: Reading) -> None:
    """As by voice, words that name somebody may be a secret from them."""
    places = (row.location, row.home, *row.places_to_check, *(p.location for p in row.parts))
    words = ". ".join(filter(None, (*(alias.text for alias in row.aliases), row.notes)))
    place = ". ".join(filter(None, places))
    named = named_by_new(viewer, name=row.name, owner=row.owner, draft=Draft(Kind.PLACED, place))
    named += row.hinted
    if words:
        named += named_by_new(viewer, name=words, owner=None, draft=Draft(Kind.PLACED))
    if not named:
        return
    owner = row.owner or viewer.account
    finders = viewer.roster.active_people
    if row.is_hidden:
        finders = audience(owner, row.visibility, row.shared_with)
    if not (named := [person for person in finders if person in named]):
        return
    name = f"mention_{row.digest[:12]}"
    reading.mentions[name] = row, named
    # Not through ``pick``, as an answer must never be remembered for other words.
    answer = table.choices.given.get(name) or table.choices.given.get("mentions")
    if answer == Mention.HIDE:
        access = plan_access(
            viewer,
            name=row.name,
            owner=owner,
            visibility=Visibility.RESTRICTED,
            chosen=finders,
            hidden_from=named,
        )
        row.visibility, row.shared_with = access.visibility, tuple(access.chosen)
        if still := [person.name for person in named if person in (access.finders or ())]:
            message = _("It cannot be hidden from %(who)s, who looks after its owner's secrets.")
            raise Invalid(message % {"who": ", ".join(still)})
    elif answer != Mention.SHARE:
        row.named = tuple(named)
