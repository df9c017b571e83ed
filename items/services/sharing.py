"""Changing who can find an item."""

from collections.abc import Sequence

from access.errors import Invalid, Question
from access.models import AuditEntry, Member
from access.services.audit import audit
from access.viewer import Viewer
from items.models import Item, Permission, Visibility
from items.replay import Kind
from items.rights import require_manager
from items.services.history import append, editing_as, new_event


def owner_once_hidden(viewer: Viewer, item: Item) -> Member:
    """Hiding a household item makes it the personal item of whoever hid it."""
    return viewer.roster.by_id[item.owner_id or viewer.account_id]


def check_access(
    viewer: Viewer, *, item: Item, visibility: Visibility, chosen: Sequence[Member]
) -> None:
    """Raise whatever ``set_access`` would, so that nobody confirms what will be refused."""
    require_manager(viewer, item)
    if visibility == Visibility.RESTRICTED and not chosen:
        raise Question("Who else should be able to find it?")
    active_ids = {person.pk for person in viewer.roster.active_people}
    if any(member.pk not in active_ids for member in chosen):
        raise Invalid("You can choose only people who are in this household.")


def set_access(
    viewer: Viewer, *, item: Item, visibility: Visibility, chosen: Sequence[Member] = ()
) -> Item:
    with editing_as(viewer, item) as (viewer, item):
        check_access(viewer, item=item, visibility=visibility, chosen=chosen)
        chosen_ids = {m.pk for m in chosen} if visibility == Visibility.RESTRICTED else set()
        change_visibility(viewer, item, visibility, chosen_ids)
        return item


def chosen_ids_of(item: Item) -> set[str]:
    return set(Permission.unscoped.filter(item=item).values_list("member_id", flat=True))


def change_visibility(
    viewer: Viewer, item: Item, visibility: Visibility, chosen_ids: set[str]
) -> None:
    """The change itself, for a caller that holds the lock and has checked the viewer's right."""
    if visibility == item.visibility and chosen_ids == chosen_ids_of(item):
        return
    if not item.is_hidden:
        item.owner = owner_once_hidden(viewer, item)
        audit(viewer, AuditEntry.Kind.ITEM_REMOVED)
    item.visibility = visibility
    Permission.unscoped.filter(item=item).delete()
    Permission.unscoped.bulk_create(Permission(item=item, member_id=pk) for pk in chosen_ids)
    event = new_event(
        viewer, item, Kind.ACCESS_CHANGED, new_visibility=visibility, made_while_hidden=True
    )
    append(event, also_changed=("visibility", "owner"))
