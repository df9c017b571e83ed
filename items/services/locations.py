"""Giving a place another name, in every item that is there or belongs there."""

from collections.abc import Iterator
from dataclasses import replace

from django.utils.translation import gettext as _

from access.errors import Invalid
from access.viewer import Viewer
from access.writing import writing_as
from items.drafts import Draft, checked_place
from items.holdings import Spot
from items.language.paths import Path, path_of, wording_of
from items.lookup.containers import Layout
from items.models import Item, Role
from items.replay import Kind
from items.selectors.indexed import items_among
from items.selectors.places import impersonal, within
from items.services.batches import MAX_BATCH
from items.services.photos import follow_renaming
from items.services.reports import new_batch, record
from items.state import Place


def rename_location(viewer: Viewer, *, path: Path, name: str) -> None:
    """One batch of reports. Each keeps its date, since nobody has looked at the things again."""
    name, batch = checked_place(name), new_batch()
    with writing_as(viewer) as viewer:
        contents, layout = within(viewer, path, roles=list(Role)), Layout(viewer)
        # What is there only by way of a container goes wherever that does.
        depths = {
            (one.item_id, one.reported): one.reported_depth
            for one in contents.found
            if not one.is_carried
        }
        ids = {item_id for item_id, _path in depths}
        if len(ids) > MAX_BATCH:
            raise Invalid(
                _("More than %(limit)s things are there. Rename the places within it one by one.")
                % {"limit": MAX_BATCH}
            )
        changes = [
            (item, replace(draft, location=checked_place(text), batch=batch))
            for item in items_among(ids).order_by("key")
            for place, draft in _places_of(item)
            if (depth := depths.get((item.pk, layout.path_to(place))))
            and (text := _renamed(viewer, place, depth, name)) != place.text
        ]
        for item, draft in changes:
            record(viewer, item=item, draft=draft, drop_repeat=False)
        renamed = [item for item, _draft in changes]
        follow_renaming(viewer, path=path, name=name, batch=batch, renamed=renamed)


def _renamed(viewer: Viewer, place: Place, depth: int, name: str) -> str:
    inside = wording_of(path_of(place)[depth:])
    return f"{impersonal(viewer, Place(inside, place.said_by))} {name}".strip()


def _places_of(item: Item) -> Iterator[tuple[Place, Draft]]:
    """Leaves out what was said while a shared item was hidden: a new report would reveal it."""
    state = item.state
    if (home := state.home.newest) and (item.is_hidden or not state.home.hidden):
        yield home, Draft(Kind.HOME_SET)
    for one in state.holdings:
        is_secret = one.shows_assumed_place and one.place.hidden and not item.is_hidden
        is_away = one.missing or one.is_disputed or one.is_lent
        if (place := one.newest_place) and one.sighting and not (is_secret or is_away):
            spots = (Spot.of(one),) if state.parts else ()
            yield place, Draft(Kind.MOVED, when=one.sighting.when, sources=spots)
