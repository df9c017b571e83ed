"""Checks what each row says against the household's people and Custody's limits."""

import hashlib
import re
from dataclasses import dataclass, fields
from datetime import UTC, datetime, time
from functools import cache

from django.utils import timezone

from access.errors import Invalid, Question
from access.models import Member
from access.text import clean_text, fold_person
from access.viewer import Viewer, is_first_person
from items.categories import Category, category_of
from items.drafts import with_member
from items.mentions import Whose, checked_name, readings, without_owner
from items.models import Visibility
from items.moments import Moment, Precision, UnusableTime, parse_due, parse_occurred
from items.naming import fold
from items.people import holder_called
from items.places.words import word_set
from items.services.aliases import MAX_ALIASES
from items.services.details import MAX_LISTED_PLACES, MAX_NOTES_LENGTH, checked_notes
from items.state import Holder
from items.transfer import paths
from items.transfer.cells import is_no, is_nothing, is_yes, keyword
from items.transfer.dates import DateOrder, as_iso, unreadable_date
from items.transfer.entries import Entry
from items.transfer.problems import quoted
from items.transfer.table import Layout

_EVERYONE = word_set("""
    household thehousehold house home family shared everyone everybody all both joint communal us
    we ours haushalt familie alle gemeinsam foyer famille tous commun hogar familia todos
""")
_VISIBILITIES = {
    Visibility.SHARED: _EVERYONE | word_set("public geteilt offentlich partage compartido publico"),
    Visibility.PRIVATE: word_set(
        "private secret hidden onlyme privat prive privee privado privada"
    ),
    Visibility.RESTRICTED: word_set("restricted eingeschrankt restreint restringido"),
}
_CATEGORIES = {keyword(category): category for category in Category}
_LINE_BREAK = re.compile(r"[\t\r\n]+")


@dataclass(frozen=True, slots=True)
class Row:
    number: int
    name: str
    key: str
    #: None for the household's, or when the row does not say.
    owner: Member | None
    states_owner: bool
    visibility: Visibility
    shared_with: tuple[Member, ...]
    location: str
    home: str
    seen_at: Moment | None
    holder: Holder | None
    tracks_loans: bool
    lent_at: Moment | None
    due: Moment | None
    is_missing: bool
    aliases: tuple[str, ...]
    places_to_check: tuple[str, ...]
    not_shared: tuple[str, ...]
    category: Category | None
    notes: str
    reference: tuple[str, str] | None
    asset_tag: str
    #: A hash of all that the row says.
    digest: str
    remarks: tuple[str, ...]

    @property
    def is_hidden(self) -> bool:
        return self.visibility != Visibility.SHARED


def fingerprint(*values: object) -> str:
    return hashlib.sha256(ascii(values).encode()).hexdigest()[:32]


class RowChecker:
    """Reads one file's entries for one importer. ``check`` raises a refusal for a bad one."""

    def __init__(self, viewer: Viewer, layout: Layout, order: DateOrder | None) -> None:
        self.viewer, self.layout, self.order = viewer, layout, order
        self.is_exact = layout == Layout.CUSTODY
        self.now = timezone.now()
        # A big file has few places, people and categories, and reading each is slow.
        self.place, self.holder = cache(self._place), cache(self._holder)
        self.category = cache(_category)

    def check(self, entry: Entry) -> Row:
        remarks: list[str] = []
        name, owner, states_owner = self._name_and_owner(entry)
        visibility, shared_with = self._access(entry, remarks)
        holder = self.holder(entry.holder) if entry.holder else None
        if entry.due and not holder:
            remarks.append("It has a due date but nobody has it, so the date was left out.")
        category = next(filter(None, map(self.category, entry.categories)), None)
        said = [getattr(entry, field.name) for field in fields(entry) if field.name != "number"]
        return Row(
            number=entry.number,
            name=name,
            key=fold(name),
            owner=owner,
            states_owner=states_owner,
            visibility=visibility,
            shared_with=shared_with,
            location=self.place(entry.path),
            home=self.place((entry.home,)) if entry.home else "",
            seen_at=self._past_moment(entry.seen_at),
            holder=holder,
            tracks_loans=entry.holder is not None,
            lent_at=self._past_moment(entry.lent_at) if holder else None,
            due=self._moment(entry.due, is_due=True) if holder and entry.due else None,
            is_missing=entry.is_missing,
            aliases=self._aliases(entry, owner),
            places_to_check=self._places_to_check(entry),
            not_shared=entry.not_shared,
            category=category,
            notes=_notes(entry, category, remarks),
            reference=entry.reference,
            asset_tag=clean_text(entry.asset_tag, what="asset tag", limit=60),
            digest=fingerprint(said, self.order if entry.due or entry.lent_at else None),
            remarks=tuple(remarks),
        )

    def _name_and_owner(self, entry: Entry) -> tuple[str, Member | None, bool]:
        if not entry.name:
            raise Invalid("The thing has no name.")
        name = self._name(entry.name)
        if entry.owner or self.is_exact:
            owner = self._owner(entry.owner)
            if owner and not self.is_exact:
                name = without_owner(self.viewer, name, owner.pk)
            return name, owner, True
        try:
            mention = readings(self.viewer, _one_line(entry.name))[0]
        except Question:  # Said aloud, "It" is no name; in a list it is a book.
            return name, None, False
        if mention.whose == Whose.THEIRS:
            return mention.name, _only(list(mention.owners)), True
        owner = self.viewer.member if mention.whose == Whose.MINE else None
        return name, owner, mention.whose != Whose.UNSAID

    def _name(self, text: str) -> str:
        text = clean_text(_one_line(text), what="name")
        try:
            name = checked_name(text)
        except Invalid:
            raise Invalid(f"{quoted(text)} is not a name that can be said.") from None
        return text if self.is_exact else name

    def _owner(self, text: str) -> Member | None:
        if members := self.viewer.roster.called(text) if text else []:
            return _only(members)
        if not text or keyword(text) in _EVERYONE:
            return None
        if is_first_person(text) or keyword(text) == "mine":
            return self.viewer.member
        raise Invalid(
            f"The owner {quoted(text)} is not in this household. "
            "Add them first, or leave the owner empty."
        )

    def _access(self, entry: Entry, remarks: list[str]) -> tuple[Visibility, tuple[Member, ...]]:
        visibility = _visibility(entry)
        if visibility != Visibility.RESTRICTED:
            return visibility, ()
        chosen = []
        for name in entry.shared_with:
            people = [person for person in self.viewer.roster.called(name) if person.is_active]
            if self.is_exact:  # In another household, "Sam" must not let in Sam Jones.
                people = [p for p in people if name == p.pk or keyword(name) == keyword(p.name)]
            if len(people) == 1:
                chosen += people
            else:
                remarks.append(f"It is not shared with {quoted(name)}, who is not one person here.")
        if not chosen:
            remarks.append("It is restricted to nobody in this household, so it is private.")
        return (visibility if chosen else Visibility.PRIVATE), tuple(dict.fromkeys(chosen))

    def _place(self, path: tuple[str, ...]) -> str:
        path = tuple(map(_one_line, path))
        if not path:
            return ""
        if self.is_exact:
            return paths.exported_place(path[0])
        if len(path) == 1 and self.layout == Layout.SPREADSHEET:
            return paths.typed_place(with_member(self.viewer, path[0]))
        return paths.nested_place(path)

    def _holder(self, text: str) -> Holder:
        if len(members := self.viewer.roster.called(text)) > 1:
            _only(members)
        if not fold_person(text):
            raise Invalid(f"{quoted(text)} is not a person's name.")
        return holder_called(self.viewer, _one_line(text))

    def _aliases(self, entry: Entry, owner: Member | None) -> tuple[str, ...]:
        if len(entry.aliases) > MAX_ALIASES:
            raise Invalid(f"An item can have up to {MAX_ALIASES} other names.")
        names = tuple(map(self._name, entry.aliases))
        if self.is_exact or owner is None:
            return names
        return tuple(without_owner(self.viewer, name, owner.pk) for name in names)

    def _places_to_check(self, entry: Entry) -> tuple[str, ...]:
        # Merging two items can leave one with both of their lists.
        if len(entry.places_to_check) > MAX_LISTED_PLACES * (2 if self.is_exact else 1):
            raise Invalid(f"An item can have up to {MAX_LISTED_PLACES} places to check.")
        places = (self.place((text,)) for text in entry.places_to_check)
        return tuple(dict.fromkeys(filter(None, places)))

    def _past_moment(self, cell: str) -> Moment | None:
        moment = self._moment(cell, is_due=False) if cell else None
        if moment is None or moment.at < self.now:
            return moment
        # A row dated today must not displace what somebody reported earlier today.
        zone = self.viewer.household.zone
        midnight = datetime.combine(self.now.astimezone(zone).date(), time.min, zone)
        return Moment(midnight.astimezone(UTC), Precision.DAY)

    def _moment(self, cell: str, *, is_due: bool) -> Moment:
        parse = parse_due if is_due else parse_occurred
        try:
            return parse(as_iso(cell, self.order), now=self.now, zone=self.viewer.household.zone)
        except UnusableTime as problem:
            if problem.reason == "unreadable":
                raise unreadable_date(cell) from None
            raise Invalid(f"The date {quoted(cell)} is too far in the {problem.reason}.") from None


def _one_line(text: str) -> str:
    """A line break in a cell is only how it was wrapped."""
    return _LINE_BREAK.sub(" ", text)


def _only(members: list[Member]) -> Member:
    if len(members) > 1:
        choices = " or ".join(f"{member.name} ({member.pk})" for member in members)
        raise Invalid(f"That could be {choices}. Use the whole name, or the id.")
    return members[0]


def _visibility(entry: Entry) -> Visibility:
    """A word that is not understood is refused: guessing "shared" could give away a secret."""
    if is_yes(entry.private) or keyword(entry.private) in _VISIBILITIES[Visibility.PRIVATE]:
        return Visibility.PRIVATE
    if not (is_nothing(entry.private) or is_no(entry.private)):
        raise Invalid(f"Private must be yes or no, not {quoted(entry.private)}.")
    if not keyword(entry.visibility) or keyword(entry.visibility) == "na":
        return Visibility.SHARED
    for visibility, words in _VISIBILITIES.items():
        if keyword(entry.visibility) in words:
            return visibility
    raise Invalid(
        f"The visibility must be shared, restricted or private, not {quoted(entry.visibility)}."
    )


def _category(text: str) -> Category | None:
    guessed = category_of(text[:60])
    return _CATEGORIES.get(keyword(text)) or (None if guessed == Category.GENERAL else guessed)


def _notes(entry: Entry, category: Category | None, remarks: list[str]) -> str:
    """The notes, with the categories that Custody has no word for."""
    others = [text for text in entry.categories if keyword(text) != keyword(category or "")]
    notes = "\n".join(filter(None, [*entry.notes, others and f"Category: {', '.join(others)}"]))
    if len(notes) > MAX_NOTES_LENGTH:
        remarks.append(f"Its notes were cut to {MAX_NOTES_LENGTH:,} characters.")
    return checked_notes(notes[:MAX_NOTES_LENGTH])
