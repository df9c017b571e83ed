"""Keeps the index of places equal to what the items' states say."""

from collections.abc import Collection, Iterator

from access.db.rows import delete_all, insert_all
from items.language.paths import as_stored, path_of
from items.models import Audience, Item, Placement, Role
from items.models.derived import indexable
from items.state import Place, Reader, State, Status

_LONGEST_WORD = 100


def index_places(items: Collection[Item]) -> None:
    """Call this whenever items' states are saved."""
    delete_all(Placement, "item_id", (item.pk for item in items))
    insert_all([row for item in items for row in placements_of(item)])


def placements_of(item: Item) -> Iterator[Placement]:
    for position, holding in enumerate(item.state.holdings):
        yield from _of_holding(item, position, holding)


def _of_holding(item: Item, position: int, state: State) -> Iterator[Placement]:
    to_all, to_insiders = _known(state, Reader()), _known(state, Reader(is_confidant=True))
    secret = (state.shows_assumed_place and state.place.hidden) or state.home.hidden
    insider = (secret and secret.said_by) or ""
    for role, place in dict.fromkeys([*to_all, *to_insiders]):
        audience = Audience.EVERYONE
        if (role, place) not in to_all:
            audience = Audience.INSIDERS
        elif (role, place) not in to_insiders:
            audience = Audience.OUTSIDERS
        # The home is the whole thing's.
        path = () if position and role == Role.HOME else path_of(place)
        is_reported = role != Role.HOME and state.sighting is not None
        for depth, step in enumerate(path):
            yield Placement(
                household_id=item.household_id,
                item_id=item.pk,
                position=position,
                role=role.value,
                audience=audience.value,
                insider=(place.said_by or "") if audience == Audience.INSIDERS else insider,
                path=place.path or as_stored(path),
                said_by=place.said_by or "",
                reported_at=state.sighting.when.at if is_reported and state.sighting else None,
                news_event_id=state.news_event_id,
                depth=depth,
                step=indexable(step.as_indexed(place.said_by)),
                key=indexable(step.key),
                noun=step.noun[:_LONGEST_WORD],
                label=step.label[:_LONGEST_WORD],
            )


def _known(state: State, reader: Reader) -> list[tuple[Role, Place]]:
    if state.gone:
        return []
    role = Role.ASSUMED if state.shows_assumed_place else Role.SEEN
    if state.missing or state.is_disputed:
        role = Role.LAST
    place = state.current_place(reader)
    known = [(role, place)] if place else []
    if home := state.home.seen_by(reader):
        is_all_there_is = state.status_for(reader) == Status.UNKNOWN
        known.append((Role.ASSUMED if is_all_there_is else Role.HOME, home))
    return known
