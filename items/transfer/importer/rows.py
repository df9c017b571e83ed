"""Checks what each row says against the household's people and Custody's limits."""

from contextlib import suppress
from dataclasses import dataclass, fields, replace
from datetime import UTC, date, datetime, time
from functools import cache, partial
from itertools import chain
from operator import attrgetter

from django.utils import timezone
from django.utils.translation import gettext as _

from access.errors import Invalid
from access.languages import figure
from access.models import Member
from access.text import clean_text
from access.viewer import Viewer
from items.amounts import Quantity
from items.categories import Category, category_of
from items.drafts import check_due, with_member
from items.language import speaking
from items.models import Visibility
from items.models.imported import fingerprint
from items.models.item import CATEGORY_NAMES
from items.moments import UNDATED, Moment, Precision, UnusableTime, parse_due, parse_occurred
from items.services.details import MAX_LISTED_PLACES, MAX_NOTES_LENGTH, checked_notes
from items.state import Holder, State
from items.transfer import holdings
from items.transfer.cells import DateOrder, as_iso, keyword, last_day, one_line, unreadable_date
from items.transfer.importer import names, people
from items.transfer.importer import places as paths
from items.transfer.importer.choices import Layout
from items.transfer.importer.entries import Entry, steps_of
from items.transfer.problems import RowNumber, Unsure, quoted

_CATEGORIES = {keyword(category): category for category in Category}
# Digests are stored. The fields from "retired" on count only when set, so that older ones hold.
_FIELDS = [field.name for field in fields(Entry)]
_always_said = attrgetter(*_FIELDS[1 : _FIELDS.index("retired")])
_sometimes_said = attrgetter(*_FIELDS[_FIELDS.index("retired") : _FIELDS.index("unit")])
_seldom_said = attrgetter(*_FIELDS[_FIELDS.index("unit") :])
_LAST_YEAR = 9000


@dataclass(slots=True)
class Row:
    number: RowNumber
    name: str
    key: str
    heads: str
    #: Of its name, and of its other texts.
    language: str
    languages: holdings.Languages
    #: None for the household's, or when the row does not say.
    owner: Member | None
    states_owner: bool
    #: False when the file's owner is not here, has only a like name, or has lost their login.
    is_owner_sure: bool
    visibility: Visibility
    shared_with: tuple[Member, ...]
    location: str
    loan_place: str
    home: str
    seen_at: Moment | None
    holder: Holder | None
    tracks_loans: bool
    lent_at: Moment | None
    due: Moment | None
    lender: str
    is_missing: bool
    is_disputed: bool
    is_assumed: bool
    is_gone: bool
    gone_at: Moment | None
    #: Why the row makes no new item, if it does not.
    retired: str
    quantity: Quantity | None
    use_by: date | None
    unit: str
    told: str
    #: When set, it stands for the count, the place and the loan.
    holdings: State | None
    aliases: tuple[names.Name, ...]
    places_to_check: tuple[str, ...]
    not_shared: tuple[str, ...]
    category: Category | None
    notes: str
    reference: tuple[str, str] | None
    asset_tag: str
    #: A hash of all that the row says.
    digest: str
    remarks: tuple[str, ...]
    #: The thing's other holdings, from other rows.
    parts: tuple["Row", ...] = ()
    #: Those whom it names, until the importer has said whether they may find it.
    named: tuple[Member, ...] = ()
    #: Those from whom it may be a secret, to judge by what stands over it and beside it.
    hinted: tuple[Member, ...] = ()
    #: Whether it tells of a loan that is over, so that another row can tell of the next.
    is_returned: bool = False

    @property
    def is_hidden(self) -> bool:
        return self.visibility != Visibility.SHARED


class RowChecker:
    """Reads one file's entries for one importer. ``check`` raises a refusal for a bad one."""

    def __init__(self, viewer: Viewer, layout: Layout, order: DateOrder | None) -> None:
        self.viewer, self.layout, self.order = viewer, layout, order
        self.is_own_export = layout == Layout.CUSTODY
        self.now = timezone.now()
        # A big file has few places, people and categories, and reading each is slow.
        self._place_in = cache(self._place)
        self._holder = cache(
            partial(people.exported_holder if self.is_own_export else people.holder, viewer)
        )
        self.exactly_called = cache(partial(people.exactly_called, viewer))
        self.category = cache(_category)
        self.languages = holdings.Languages()

    def place(self, path: tuple[str, ...]) -> str:
        return self._place_in(path, self.languages.of(*path))

    def holder(self, cell: str) -> Holder:
        return replace(self._holder(cell), language=self.languages.of(cell))

    def check(self, entry: Entry) -> Row:
        if entry.problem:
            raise Invalid(entry.problem)
        entry, use_by = self._use_by(names.shortened(entry))
        remarks = list(entry.remarks)
        self.languages = holdings.Languages(entry.languages)
        with speaking(self.languages.of(entry.name)):
            name, owner, states_owner = names.name_and_owner(self.viewer, entry, self.is_own_export)
        visibility, shared_with = people.access(self.viewer, entry, self.is_own_export, remarks)
        holder = self.holder(entry.holder) if entry.holder else None
        lender = clean_text(one_line(entry.lender), what="lender's name")
        if lender and not self.is_own_export and (members := self.viewer.roster.called(lender)):
            remarks.append(
                _("%(who)s is in the household, so it is theirs, on loan.")
                % {"who": members[0].name}
            )
            owner, states_owner, lender = owner or people.only(members), True, ""
        if entry.lender and not holder:
            holder = Holder(owner.pk if owner and lender else self.viewer.member_id)
        if entry.owner and self.is_own_export and not owner:
            remarks.append(
                _("Its owner, %(who)s, is not in this household.") % {"who": quoted(entry.owner)}
            )
        if entry.due and not holder:
            remarks.append(_("It has a due date but nobody has it, so the date was left out."))
        lent_at = self.past_moment(entry.lent_at) if holder else None
        due = self.moment(entry.due, is_due=True) if holder and entry.due else None
        if lent_at and not self.is_own_export:
            check_due(self.viewer, due, lent_at=lent_at.at)
        category = next(filter(None, map(self.category, entry.categories)), None)
        return Row(
            number=entry.number,
            name=name.text,
            key=name.key,
            heads=name.heads,
            language=self.languages.of(entry.name),
            languages=self.languages,
            owner=owner,
            states_owner=states_owner,
            is_owner_sure=not entry.owner
            or people.keeps_secrets(
                self.exactly_called(entry.owner), had_login=entry.owner_has_login
            ),
            visibility=visibility,
            shared_with=shared_with,
            location=self.place(entry.path),
            loan_place=self.place((entry.loan_place,)) if entry.loan_place else "",
            home=self.place(self._steps(entry.home)) if entry.home else "",
            seen_at=self.past_moment(entry.seen_at),
            holder=holder,
            tracks_loans=entry.holder is not None,
            lent_at=lent_at,
            due=due,
            lender=lender,
            is_missing=entry.is_missing,
            is_disputed=entry.is_disputed,
            is_assumed=entry.is_assumed,
            is_gone=entry.is_gone or bool(entry.retired),
            gone_at=self.past_moment(entry.gone_at),
            retired=entry.retired,
            quantity=entry.quantity,
            unit=holdings.checked_unit(entry.unit),
            use_by=use_by,
            told=clean_text(entry.told, what="note"),
            holdings=holdings.state_of(
                self, holdings.parsed(entry.holdings), entry.unit, self.viewer.member_id
            ),
            aliases=names.aliases(self.viewer, entry, owner, self.is_own_export, self.languages),
            places_to_check=self._places_to_check(entry),
            not_shared=entry.not_shared,
            category=category,
            notes=_exported_notes(entry)
            if self.is_own_export
            else _notes(entry, category, remarks),
            reference=entry.reference,
            asset_tag=clean_text(entry.asset_tag, what="asset tag", limit=60),
            digest=self._digest(entry),
            remarks=tuple(remarks),
        )

    def _digest(self, entry: Entry) -> str:
        order = self.order if entry.due or entry.lent_at else None
        more = (said for said in (_sometimes_said(entry), _seldom_said(entry)) if any(said))
        return fingerprint([*_always_said(entry)], order, *chain.from_iterable(more))

    def _steps(self, place: str) -> tuple[str, ...]:
        return (place,) if self.is_own_export else steps_of(place)

    def _place(self, path: tuple[str, ...], language: str) -> str:
        path = tuple(map(one_line, path))
        if not path:
            return ""
        if self.is_own_export:
            with speaking(language):
                return paths.exported_place(path[0])
        if len(path) == 1 and self.layout == Layout.SPREADSHEET:
            return paths.typed_place(with_member(self.viewer, path[0]))
        return paths.nested_place(path)

    def _places_to_check(self, entry: Entry) -> tuple[str, ...]:
        # Merging two items can leave one with both of their lists.
        if len(entry.places_to_check) > MAX_LISTED_PLACES and not self.is_own_export:
            raise Invalid(
                _("An item can have up to %(count)s places to check.")
                % {"count": MAX_LISTED_PLACES}
            )
        places = (self.place((text,)) for text in entry.places_to_check)
        return tuple(dict.fromkeys(filter(None, places)))

    def _use_by(self, entry: Entry) -> tuple[Entry, date | None]:
        """A year is never guessed, so "15-Jan" is kept in the notes."""
        if not entry.use_by:
            return entry, None
        try:
            moment = self.moment(last_day(entry.use_by), is_due=True)
        except Invalid as refusal:
            if self.is_own_export or isinstance(refusal, Unsure):
                raise
            remark = _("%(cell)s is no whole date, so it is in the notes.")
            note = _("Use by: %(date)s") % {"date": entry.use_by}
            return entry.noting(note, remark % {"cell": quoted(entry.use_by)}), None
        return entry, moment.at.astimezone(self.viewer.household.zone).date()

    def past_moment(self, cell: str) -> Moment | None:
        moment = self.moment(cell, is_due=False) if cell else None
        if moment is None or moment.at < self.now or ":" in cell:
            return moment
        # A row dated today must not displace what somebody reported earlier today.
        zone = self.viewer.household.zone
        midnight = datetime.combine(self.now.astimezone(zone).date(), time.min, zone)
        return Moment(midnight.astimezone(UTC), Precision.DAY)

    def moment(self, cell: str, *, is_due: bool) -> Moment:
        if self.is_own_export and (moment := exported_moment(cell)):
            return moment if is_due or moment.at < self.now else Moment(self.now)
        parse = parse_due if is_due else parse_occurred
        try:
            return parse(as_iso(cell, self.order), now=self.now, zone=self.viewer.household.zone)
        except UnusableTime as problem:
            if problem.reason == "unreadable":
                raise unreadable_date(cell) from None
            message = _("The date %(cell)s is too far in the past or the future.")
            raise Invalid(message % {"cell": quoted(cell)}) from None


def exported_moment(text: str) -> Moment | None:
    """A time that Custody stored once, which an offset can have taken past the usual limits."""
    with suppress(ValueError, OverflowError):
        at = datetime.fromisoformat(text)
        if at.tzinfo and at > UNDATED.at and at.year < _LAST_YEAR:
            return Moment(at.astimezone(UTC))
    return None


def _category(text: str) -> Category | None:
    guessed = category_of(text[:60])
    return _CATEGORIES.get(keyword(text)) or (None if guessed == Category.GENERAL else guessed)


def _exported_notes(entry: Entry) -> str:
    """Line by line, since merging items joins their notes, whatever length that comes to."""
    return "\n".join(checked_notes(line) for text in entry.notes for line in text.splitlines())


def _notes(entry: Entry, category: Category | None, remarks: list[str]) -> str:
    """The notes, with the categories that Custody has no word for."""
    own = {keyword(category), keyword(str(CATEGORY_NAMES[category]))} if category else {""}
    others = [text for text in entry.categories if keyword(text) not in own]
    kinds = _("Category: %(names)s") % {"names": ", ".join(others)} if others else ""
    notes = "\n".join(filter(None, [*entry.notes, kinds]))
    if len(notes) > MAX_NOTES_LENGTH:
        remarks.append(
            _("Its notes were cut to %(count)s characters.") % {"count": figure(MAX_NOTES_LENGTH)}
        )
    return checked_notes(notes[:MAX_NOTES_LENGTH])
