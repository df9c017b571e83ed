"""Reads kits, bookings and what stands in the way of a thing, as the current viewer."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from itertools import groupby
from operator import attrgetter

from django.db import connection
from django.db.models import Q, QuerySet, Value
from django.utils import timezone
from django.utils.translation import gettext as _

from access.db.prepared import padded, prepared
from access.errors import Invalid, NotFound
from access.folding import folded_words
from access.ids import keyed_hash
from access.scope import ViewerValue
from access.text import clean_text
from access.viewer import Viewer
from items.amounts import Quantity
from items.anonymity import unnamed, veil_for
from items.categories import Category
from items.language import active_language
from items.language.names import fold
from items.language.paths import Path, path_of
from items.lookup.containers import Layout, age_of
from items.lookup.resolution import is_saved_name
from items.models import Item
from items.rights import reader_of
from items.selectors.indexed import visible_where
from items.state import Holder, Loan, Place, State
from planning.models import Booking, Part, Preferences
from planning.timetable import NEVER, Claim, Reason, Span, Timetable, end_of

#: Their owner cannot do without these, and nobody else's is any use instead.
PERSONAL = {
    *(Category.MEDICINE, Category.KEYS, Category.EYEWEAR, Category.HEARING_AID),
    *(Category.DOCUMENTS, Category.WALLET, Category.PHONE, Category.REMOTE),
    Category.MOBILITY_AID,
}


@dataclass(frozen=True)
class Kit:
    name: str
    key: str
    #: Those that the viewer can see.
    parts: list[Part]

    @property
    def id(self) -> str | None:
        """For an address, which must hold no name."""
        if not self.parts:
            return None
        return f"kit_{keyed_hash(self.parts[0].household_id, self.key)[:24]}"

    @property
    def items(self) -> list[Item]:
        return [part.item for part in self.parts]


def kit_called(said: str) -> Kit:
    """It has no parts if there is no such kit. "My swimming kit" is "swimming"."""
    match = active_language().names.KIT.fullmatch(clean_text(said, what="name"))
    if not (match and (key := fold(match["name"]))):
        raise Invalid(_("I didn't get the kit's name. Please say it again."))
    # The word for a kit comes before its name in some languages.
    name = "".join(match[part] or "" for part in sorted(("name", "kit"), key=match.start))
    return kit_keyed(key) or _kit_in_its_own_words(key) or Kit(name, key, [])


def _kit_in_its_own_words(key: str) -> Kit | None:
    """One that was named in another language has that one's key, but answers to its words."""
    keys = (its for called, its in sorted(_kit_names()) if _key_of(called) == key)
    return next(map(kit_keyed, keys), None)


def _key_of(name: str) -> str:
    match = active_language().names.KIT.fullmatch(name)
    return fold(match["name"]) if match else ""


def kit_meant(viewer: Viewer, said: str) -> Kit | None:
    """Where a thing's name is expected. "The camera" is never a kit named "the camera kit"."""
    with suppress(Invalid):
        kit = kit_called(said)
        is_named = kit.parts and (says_kit(said) or not says_kit(kit.name))
        return kit if is_named and not is_saved_name(viewer, said) else None
    return None


def says_kit(name: str) -> bool:
    match = active_language().names.KIT.fullmatch(name)
    return bool(match and match["kit"])


def kit_keyed(key: str) -> Kit | None:
    return next(_as_kits(_parts_of(key)), None)


def all_kits() -> list[Kit]:
    parts = visible_where(Part, household=ViewerValue("household_id"), withdrawn_at=None)
    return list(_as_kits(list(parts.select_related("item"))))


def get_kit(kit_id: str) -> Kit:
    for kit in all_kits():
        if kit.id == kit_id:
            return kit
    raise no_such_kit()


def no_such_kit() -> NotFound:
    return NotFound(
        _("I don't have a kit of that name. Tell me what goes in it, and I'll make one.")
    )


@prepared
def _kit_names() -> QuerySet[Part, tuple[str, str]]:
    parts = visible_where(Part, household=ViewerValue("household_id"))
    return parts.filter(withdrawn_at=None).values_list("kit_name", "kit_key").distinct()


@prepared
def _parts_of(key: str) -> QuerySet[Part]:
    parts = visible_where(Part, household=ViewerValue("household_id"), kit_key=key)
    return parts.filter(withdrawn_at=None).select_related("item")


def _as_kits(parts: Sequence[Part]) -> Iterator[Kit]:
    in_order = sorted(parts, key=lambda part: (part.kit_key, part.item.key, part.made_at))
    for key, its in groupby(in_order, attrgetter("kit_key")):
        # A merge can leave an item in a kit twice.
        newest = list({part.item_id: part for part in its}.values())
        yield Kit(min(newest, key=attrgetter("made_at")).kit_name, key, newest)


def standing_bookings(items: Sequence[Item] | None = None) -> list[Booking]:
    """Those not collected, cancelled or lapsed, soonest first. No past one is read."""
    # A prepared query takes only text.
    now = str(connection.ops.adapt_datetimefield_value(timezone.now()))
    if items is None:
        rows = visible_where(Booking, household=ViewerValue("household_id"))
        found = list(_standing(rows, now).select_related("item"))
    else:
        by_id = {item.pk: item for item in items}
        found = _standing_for(padded(list(by_id)), now)
        for booking in found:
            booking.item = by_id[booking.item_id]
    return sorted(found, key=lambda one: (one.starts_at, one.item.key, one.made_at))


@prepared
def _standing_for(item_ids: Collection[str], now: str) -> QuerySet[Booking]:
    """Whoever has the items can see their bookings."""
    return _standing(Booking.unscoped.filter(item__in=item_ids), now)


def _standing(rows: QuerySet[Booking], now: str) -> QuerySet[Booking]:
    is_uncollected = Q(collection=None) | Q(collection__retraction__isnull=False)
    return rows.filter(is_uncollected, lapses_at__gt=Value(now), withdrawn_at=None)


def preferences() -> Preferences:
    return next(iter(_preferences()), Preferences())


@prepared
def _preferences() -> QuerySet[Preferences]:
    return Preferences.objects.all()


class Outlook:
    """What one viewer may know of things' time to come. Make one for each request."""

    def __init__(self, viewer: Viewer) -> None:
        self.viewer, self.now = viewer, timezone.now()
        self._layout = Layout(viewer)
        self._bookings: dict[str, list[Booking]] = {}

    @cached_property
    def preferences(self) -> Preferences:
        return preferences()

    def load(self, items: Sequence[Item]) -> "Outlook":
        """Read these items' bookings and containers, all at once."""
        if items := [item for item in items if item.pk not in self._bookings]:
            self._bookings |= {item.pk: [] for item in items}
            for booking in standing_bookings(items):
                self._bookings[booking.item_id].append(booking)
            places = (place for item in items for place in item.state.places())
            self._layout.load(step for place in places for step in path_of(place))
        return self

    def bookings(self, item: Item) -> list[Booking]:
        self.load([item])
        return self._bookings[item.pk]

    def timetable(self, item: Item, *, leaving_out: Holder | None = None) -> Timetable:
        """``leaving_out`` is somebody whose own loans and bookings are not in their way."""
        state = item.state
        if state.gone:
            has_run_out = state.quantity == 0 or bool(state.unit)
            return Timetable(0, (Claim(Reason.RUN_OUT if has_run_out else Reason.GONE, 0),))
        others = (one for one in self.bookings(item) if not self.is_booked_for(one, leaving_out))
        claims = [self._claim_of(one) for one in others]
        for holding in state.holdings:
            claims += filter(None, [self._claim_on(item, holding, leaving_out)])
        return Timetable(all_of_it(item), tuple(claims))

    def threat_to(self, booking: Booking) -> Claim | None:
        """What has come in its way since it was made, such as a breakage or an overdue loan."""
        item, span = booking.item, Span(max(booking.starts_at, self.now), booking.ends_at)
        holder = self.booked_by(booking).holder
        table = self.timetable(item, leaving_out=None if holder.withheld else holder)
        # "My brother" is another man to each viewer, so its own claim may still be there.
        own = self._claim_of(booking)
        others = tuple(one for one in table.claims if one != own)
        return replace(table, claims=others).obstacle(own.amount or 1, span)

    def _claim_of(self, booking: Booking) -> Claim:
        amount = booking.amount or all_of_it(booking.item)
        return Claim(Reason.BOOKED, amount, span_of(booking), self.booked_by(booking))

    def _claim_on(self, item: Item, holding: State, me: Holder | None) -> Claim | None:
        amount, loan = holding.quantity or 1, holding.loan
        if holding.missing:
            return Claim(Reason.MISSING, amount)
        if holding.out_of_service:
            return Claim(Reason.OUT_OF_SERVICE, amount)
        if (borrowing := holding.borrowing) and borrowing.due and not holding.is_lent:
            return Claim(Reason.DUE_TO_LENDER, amount, Span(start=end_of(borrowing.due)))
        if loan and holding.is_lent:
            if self.is_for(loan, me):
                return None
            end = NEVER if borrowing else self.return_of(loan)
            return Claim(Reason.LENT, amount, Span(end=end), loan)
        for state in (one.state for one in self.containers(item, holding)):
            if state.gone or state.missing:
                return Claim(Reason.IN_SOMETHING_AWAY, amount)
            if state.loan and state.is_lent and not self.is_for(state.loan, me):
                return Claim(Reason.IN_SOMETHING_AWAY, amount, Span(end=self.return_of(state.loan)))
        return None

    def return_of(self, loan: Loan) -> datetime:
        """Nobody can count on a thing that is overdue, or has no due date."""
        return end_of(loan.due) if loan.due and not loan.is_overdue(self.now) else NEVER

    def is_for(self, loan: Loan, holder: Holder | None) -> bool:
        return holder is not None and loan.is_to(holder, said_by=self.viewer.speaker_id)

    def is_booked_for(self, booking: Booking, holder: Holder | None) -> bool:
        """Never for a viewer who is not told whose it is, as they could try each name."""
        loan = self.booked_by(booking)
        return not loan.holder.withheld and self.is_for(loan, holder)

    def containers(self, item: Item, holding: State) -> list[Item]:
        return self._layout.chain(item.pk, self._path(item, holding), age_of(item))

    def way_to(self, item: Item, holding: State) -> Path:
        """From the room inwards, through whatever it is in."""
        return self._layout.now(item.pk, self._path(item, holding), age_of(item))

    def _path(self, item: Item, holding: State) -> Path:
        reader = reader_of(self.viewer, item)
        place: Place | None = holding.current_place(reader)
        place = place or (None if holding.loan else holding.home.seen_by(reader))
        return self._layout.path_to(place) if place else ()

    def booked_by(self, booking: Booking) -> Loan:
        viewer, loan = self.viewer, booking.loan
        is_secret = booking.secret_of_id and booking.secret_of_id not in viewer.confiding_ids
        if is_secret and viewer.member_id not in {booking.holder_id, booking.made_by_id} - {None}:
            return unnamed(loan)
        return as_known(viewer, booking.item, loan)

    def may_cancel(self, booking: Booking) -> bool:
        viewer = self.viewer
        # Where names are hidden, trying each one at a shared speaker must not tell whose it is.
        me = viewer.member_id if viewer.household.hides_borrowers else viewer.speaker_id
        is_theirs = me in {booking.holder_id, booking.made_by_id} - {None}
        is_owner = viewer.member is not None and viewer.member_id == booking.item.owner_id
        return is_theirs or is_owner or viewer.is_caregiver

    def others_like(self, item: Item) -> list[Item]:
        """What could stand in for it. Nobody's own thing is offered to somebody else."""
        alike = [one for one in _with_heads(item.heads) if self._will_do(one, item)]
        self.load(alike)
        return sorted(alike, key=lambda one: (one.key, one.pk))

    def _will_do(self, other: Item, item: Item) -> bool:
        differing = set(folded_words(other.name)) ^ set(folded_words(item.name))
        names = active_language().names
        if other == item or other.owner_id not in (None, item.owner_id, self.viewer.speaker_id):
            return False
        if PERSONAL & {item.category, other.category}:
            return other.owner_id == item.owner_id and differing <= names.SPARES
        is_labelled = all(
            word.isdigit() or word in names.SPARES or names.DISTINGUISHING.get(word) == "colour"
            for word in differing
        )
        return is_labelled or item.category == other.category != Category.GENERAL


@prepared
def _with_heads(heads: str) -> QuerySet[Item]:
    return Item.objects.filter(heads=heads)


def as_known(viewer: Viewer, item: Item, loan: Loan) -> Loan:
    """For a loan that is no part of the item's state: one to come, or one that a plan recalls."""
    return veil.loan(loan) if (veil := veil_for(viewer, item.owner_id)) else loan


def all_of_it(item: Item) -> Quantity:
    """A holding that was never counted is one."""
    return item.state.quantity or sum(one.quantity or 1 for one in item.state.holdings)


def span_of(booking: Booking) -> Span:
    return Span(booking.starts_at, booking.ends_at)
