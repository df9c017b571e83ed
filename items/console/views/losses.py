"""What a member most often loses, and where it turns up. It is shown to that member alone."""

from collections import defaultdict

from django.db.models import Q

from access.console.site import Section
from access.viewer import Viewer
from items.language.paths import is_same_place
from items.models import Event, Item, Visibility
from items.replay import Kind
from items.rights import reader_of
from items.selectors.indexed import visible_where
from items.selectors.places import impersonal
from items.state import Place
from items.wording.written import item_title, place_words

RECENT_FINDS = 200
MOST_SHOWN = 5


def often_lost(viewer: Viewer) -> Section | None:
    losses = [(item, places) for item, places in _finds(viewer).items() if len(places) > 1]
    losses.sort(key=lambda loss: len(loss[1]), reverse=True)
    rows = [_row(viewer, item, places) for item, places in losses[:MOST_SHOWN]]
    return Section("console/items/losses.html", {"rows": rows}) if rows else None


def _finds(viewer: Viewer) -> dict[Item, list[Place]]:
    """Of their own things, and of the household's where they were the finder. Newest first."""
    is_theirs = Q(item__owner=viewer.member) | Q(item__owner=None, reporter=viewer.member)
    events = (
        visible_where(Event, is_theirs, household_id=viewer.household_id, kind=Kind.FOUND)
        .filter(Event.stands())
        .exclude(location="")
        # As a home, a place from when the thing was hidden would be told to everybody.
        .exclude(made_while_hidden=True, item__visibility=Visibility.SHARED)
    )
    finds = defaultdict(list)
    for event in events.select_related("item").order_by("-occurred_at", "-pk")[:RECENT_FINDS]:
        if (place := event.stored_fact().place) and not event.item.state.gone:
            finds[event.item].append(place)
    return finds


def _row(viewer: Viewer, item: Item, places: list[Place]) -> dict[str, object]:
    counts = {
        one: sum(is_same_place(one, other) for other in places) for one in dict.fromkeys(places)
    }
    place = max(counts, key=counts.__getitem__)
    return {
        "item": item,
        "title": item_title(viewer, item),
        "count": len(places),
        "count_there": counts[place],
        "place": place_words(viewer, place),
        "as_said": place.text if place.said_by == viewer.member_id else impersonal(viewer, place),
        "is_home": is_same_place(place, item.state.home.seen_by(reader_of(viewer, item))),
    }
