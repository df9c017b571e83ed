"""Recording what people report, and making the item that a first report is about."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta

from django.utils.translation import gettext as _

from access import hooks
from access.errors import Invalid, Question
from access.ids import RandomId
from access.languages import figure
from access.models import Member
from access.viewer import Viewer
from access.writing import writing_as
from items.drafts import Draft
from items.holdings import Spot
from items.language.names import fold, heads_of
from items.lookup.containers import is_inside_itself
from items.lookup.matches import equal_item
from items.lookup.mentions import checked_name, without_owner
from items.models import Event, Item, Permission, Visibility
from items.models.event import SPOTS_JSON
from items.models.item import stored
from items.replay import SIGHTINGS, WHEREABOUTS, Kind
from items.rights import reader_of
from items.selectors.items import no_such_item
from items.services import secrets
from items.services.calls import ChangeKind, remember_change
from items.services.history import append, editing_as, new_event
from items.services.intent import adds_nothing, as_meant
from items.services.names import alias_taught_by, goes_by, objection_to_alias
from items.services.sharing import Access, finders_of
from items.state import State

new_batch = RandomId("batch")

REPEAT_WINDOW = timedelta(minutes=1)
MAX_ITEMS_PER_CREATOR = 20_000
CREATES_ITEM = SIGHTINGS | {
    *(Kind.CHECKED_OUT, Kind.MARKED_MISSING, Kind.HOME_SET),
    *(Kind.COUNTED, Kind.ADDED, Kind.NOTED, Kind.OUT_OF_SERVICE),
}

_SAME_REPORT = (
    "kind",
    "link_id",
    "reporter_id",
    "evidence",
    "made_while_hidden",
    "location",
    "holder_id",
    "holder_name",
    "due_at",
    "quantity",
    "unit",
    "sources",
    "use_by",
    "note",
    "lender",
)


@dataclass(frozen=True)
class Recorded:
    item: Item
    #: Unsaved when the report added nothing.
    event: Event
    before: State
    #: Whether this report made the item a secret, or one from more people.
    is_newly_hidden: bool = False
    #: Those from whom the request asked to hide it, and who cannot find it now.
    hidden_from: Sequence[Member] = ()

    @property
    def is_superseded(self) -> bool:
        """Whether a newer report of the item's whereabouts was there already."""
        newest = None if self.event.sources else self.before.reported_at
        return bool(self.event.kind in WHEREABOUTS and newest and self.event.occurred_at < newest)


def record(viewer: Viewer, *, item: Item, draft: Draft, drop_repeat: bool = True) -> Recorded:
    with editing_as(viewer, item) as (viewer, item):
        draft = replace(draft, alias=without_owner(viewer, draft.alias, item.owner_id))
        draft = next(iter(hooks.run("lending", viewer, item, draft)), draft)
        draft = replace(as_meant(viewer, item, draft), secrecy=draft.secrecy)
        secrets.check_not_twin(viewer, item, draft)
        batch = draft.batch or new_batch()
        if is_newly_hidden := secrets.hide_if_meant(viewer, item, draft, batch=batch):
            # One undo then takes back both.
            draft = replace(draft, batch=batch)
        event = report_event(viewer, item, draft)
        recorded = Recorded(
            item, event, item.state, is_newly_hidden, _shut_out(viewer, item, draft)
        )
        if adds_nothing(item.state, draft):
            return _repeated(viewer, recorded)
        if draft.kind == Kind.ALIAS_ADDED:
            if goes_by(item, draft.alias):
                return _repeated(viewer, recorded)
            if objection := objection_to_alias(item, draft.alias):
                raise objection
        elif draft.alias and (goes_by(item, draft.alias) or objection_to_alias(item, draft.alias)):
            event.other_name = ""
        if drop_repeat and not event.other_name and _repeats_latest(event):
            return _repeated(viewer, recorded)
        _require_something_to_return(recorded)
        _save(viewer, event)
        hooks.run("lent", viewer, event)
        return recorded


def record_first(viewer: Viewer, *, name: str, owner: Member | None, draft: Draft) -> Recorded:
    """Make an item from the first report of it."""
    if draft.kind not in CREATES_ITEM:
        raise no_such_item()
    with writing_as(viewer) as viewer:
        item = add_item(viewer, name=name, owner=owner, draft=draft)
        event = report_event(viewer, item, as_meant(viewer, item, draft))
        event.created_item = True
        _save(viewer, event)
        return Recorded(item, event, State(), item.is_hidden, _shut_out(viewer, item, draft))


def add_item(viewer: Viewer, *, name: str, owner: Member | None, draft: Draft) -> Item:
    """The item alone, for those who may hear its name and the draft's place."""
    with writing_as(viewer) as viewer:
        access = secrets.access_for_new(viewer, name=name, owner=owner, draft=draft)
        owner = access.owner if access else owner
        return create_item(viewer, name=name, owner=owner, access=access)


def dispute(viewer: Viewer, *, item: Item) -> None:
    """Note that somebody looked where the item was last reported, and it was not there."""
    with editing_as(viewer, item) as (viewer, item):
        state = item.state.missing_part
        place = state.current_place(reader_of(viewer, item))
        if place is None or state.is_disputed:
            return
        is_secret = item.is_hidden or place == state.place.hidden
        event = new_event(
            viewer, item, Kind.DISPUTED, location=place.text, made_while_hidden=is_secret
        )
        event.sources = _spots_json([Spot.of(state)] if item.state.parts else [])
        append(event)


def report_event(viewer: Viewer, item: Item, draft: Draft) -> Event:
    return new_event(
        viewer,
        item,
        draft.kind,
        when=draft.when,
        location=draft.location,
        holder_id=draft.holder.member_id,
        holder_name=draft.holder.name,
        due_at=draft.due.at if draft.due else None,
        due_precision=draft.due.precision.value if draft.due else "",
        other_name=draft.alias,
        quantity=draft.quantity,
        unit=draft.unit,
        sources=_spots_json(draft.sources),
        use_by=draft.use_by,
        note=draft.note,
        outcome=draft.outcome and stored(draft.outcome),
        lender=draft.lender,
        goes_home=draft.goes_home,
        batch=draft.batch,
    )


def _spots_json(spots: Sequence[Spot]) -> object:
    named = tuple(replace(spot, holder=spot.borrower) for spot in spots)
    return SPOTS_JSON.dump_python(named, mode="json", exclude_defaults=True) or None


def _repeated(viewer: Viewer, recorded: Recorded) -> Recorded:
    if not recorded.event.batch:
        remember_change(viewer, ChangeKind.REPEATED, item=recorded.item.pk)
    return recorded


def _shut_out(viewer: Viewer, item: Item, draft: Draft) -> list[Member]:
    unwanted = () if draft.secrecy.private else draft.secrecy.hidden_from
    finders = finders_of(viewer, item) if unwanted else ()
    return [person for person in unwanted if person not in finders]


def _save(viewer: Viewer, event: Event) -> None:
    if (place := event.as_fact().place) and is_inside_itself(viewer, event.item, place):
        raise Question(
            _("A thing can't be inside itself, so I haven't saved that. Where is it?"),
            wanted="location",
        )
    append(event)
    if event.other_name:
        alias_taught_by(event).save()


def _require_something_to_return(recorded: Recorded) -> None:
    # An assumed place must not displace a real report of an item that was never away.
    event, before = recorded.event, recorded.before
    is_bare_return = event.kind == Kind.CHECKED_IN and not (event.location or event.goes_home)
    is_away = any(holding.loan or holding.missing for holding in before.holdings)
    if is_bare_return and not (is_away or recorded.is_superseded):
        raise Question(
            _("I don't have that as on loan, so nothing changed. Where did you put it?"),
            wanted="location",
        )


def _repeats_latest(event: Event) -> bool:
    since = event.recorded_at - REPEAT_WINDOW
    # Whoever says twice that they used, added or moved one has done so with two.
    adds_up = event.kind in (Kind.USED, Kind.ADDED) or (event.sources and event.quantity)
    if event.item.changed_at < since or adds_up or _moves_it(event):
        return False
    latest = Event.objects.filter(item=event.item.pk).order_by("-pk").first()
    if latest is None or latest.recorded_at < since:
        return False
    both_now = not latest.is_backdated and not event.is_backdated
    return (both_now or latest.when == event.when) and all(
        getattr(latest, field) == getattr(event, field) for field in _SAME_REPORT
    )


def _moves_it(event: Event) -> bool:
    """A sighting in a new place cannot be a repeat, which spares most reports a query."""
    is_seen_now = event.kind in SIGHTINGS and not event.is_backdated
    return is_seen_now and all(one.text != event.location for one in event.item.state.places())


class NameTaken(Invalid):
    def __init__(self, item: Item) -> None:
        super().__init__(_("There is already an item with that name and owner."))
        self.item = item


def create_item(
    viewer: Viewer, *, name: str, owner: Member | None, access: Access | None = None
) -> Item:
    """An item with no reports yet. With no ``access``, it is shared."""
    with writing_as(viewer) as viewer:
        require_room(viewer, new_items=1)
        if namesake := equal_item(name, owner):
            raise NameTaken(namesake)
        item = new_item(viewer, name=name, owner=owner)
        item.visibility = access.visibility if access else Visibility.SHARED
        item.save(force_insert=True)
        if access:
            Permission.unscoped.bulk_create(Permission(item=item, member=m) for m in access.chosen)
        return item


def new_item(viewer: Viewer, *, name: str, owner: Member | None) -> Item:
    name = checked_name(name)
    return Item(
        household=viewer.household,
        name=name,
        key=fold(name),
        heads=heads_of(name),
        owner=owner,
        created_by=viewer.account,
        first_reporter=viewer.speaker,
    )


def require_room(viewer: Viewer, *, new_items: int) -> None:
    if Item.unscoped.filter(created_by=viewer.account).count() + new_items > MAX_ITEMS_PER_CREATOR:
        raise Invalid(
            _("One person can add up to %(limit)s items. Please forget some first.")
            % {"limit": figure(MAX_ITEMS_PER_CREATOR)}
        )
