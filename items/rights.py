"""What a viewer may do to an item that they can see."""

from access.errors import Forbidden
from access.viewer import Viewer
from items.models import Item
from items.state import Reader


def reader_of(viewer: Viewer, item: Item) -> Reader:
    return Reader(viewer.member_id, is_confidant=item.owner_id in viewer.confiding_ids)


def manages(viewer: Viewer, item: Item) -> bool:
    if viewer.member is None:
        return False
    if item.owner_id is None:
        is_only_reporter = item.first_reporter_id == viewer.member_id
        return viewer.is_caregiver or (is_only_reporter and not item.reported_by_others)
    if item.owner_id in viewer.confiding_ids:
        return True
    owner_has_left = not viewer.roster.by_id[item.owner_id].is_active
    return viewer.is_caregiver and owner_has_left and not item.is_hidden


def require_manager(viewer: Viewer, item: Item) -> None:
    if manages(viewer, item):
        return
    if viewer.member is None:
        raise Forbidden(
            "I can't do that from a shared device. Please use your own, or the console."
        )
    if item.owner_id is None:
        raise Forbidden("That belongs to the household, so please ask a caregiver.")
    if not viewer.roster.by_id[item.owner_id].is_active:
        raise Forbidden("Its owner has left the household, so please ask a caregiver.")
    raise Forbidden("Only its owner, or a caregiver they trust, can do that. Please ask them.")
