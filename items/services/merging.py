"""Joining two items that turn out to be one thing."""

from access.errors import Invalid
from access.models import AuditEntry
from access.services.audit import audit
from access.viewer import Viewer
from access.writing import writing_as
from items.former_ids import inherit_id
from items.models import Alias, Event, ImportedRow, Item, ListedPlace, Visibility
from items.replay import Kind
from items.rights import require_manager
from items.selectors import get_item
from items.services.aliases import MAX_ALIASES, alias_taught_by, goes_by
from items.services.forgetting import erase
from items.services.history import append, new_event
from items.services.sharing import change_visibility, chosen_ids_of


def check_merge(viewer: Viewer, *, keep: Item, other: Item) -> None:
    require_manager(viewer, keep)
    require_manager(viewer, other)
    if keep.pk == other.pk:
        raise Invalid("Choose two different items to merge.")
    if keep.owner_id != other.owner_id:
        raise Invalid("Only items with the same owner can be merged.")
    if keep.state.loan or other.state.loan:
        raise Invalid("One of them is on loan. Record its return first.")
    names = {other.key, *Alias.objects.filter(item__in=[keep, other]).values_list("key", flat=True)}
    if len(names - {keep.key}) > MAX_ALIASES:
        raise Invalid(f"Together they have over {MAX_ALIASES} other names. Remove some first.")


def merge(viewer: Viewer, *, keep: Item, other: Item) -> Item:
    with writing_as(viewer) as viewer:
        keep, other = get_item(keep.pk), get_item(other.pk)
        check_merge(viewer, keep=keep, other=other)
        if keep.is_hidden and not other.is_hidden:
            audit(viewer, AuditEntry.Kind.ITEM_REMOVED)
        change_visibility(viewer, keep, *_common_viewers(keep, other))
        _move_records(keep, other)
        keep.reported_by_others |= (
            other.reported_by_others or other.first_reporter_id != keep.first_reporter_id
        )
        keep.chosen_category = keep.chosen_category or other.chosen_category
        keep.notes = "\n".join(dict.fromkeys(filter(None, [keep.notes, other.notes])))
        keep.notes_made_while_hidden |= other.notes_made_while_hidden
        keep.revision += other.revision
        keep.changed_at = max(keep.changed_at, other.changed_at)
        event = new_event(viewer, keep, Kind.MERGED, other_name=other.name)
        described = ("chosen_category", "notes", "notes_made_while_hidden")
        append(event, also_changed=described)
        if not goes_by(keep, other.name):
            alias = alias_taught_by(event)
            # A name that the whole household knew must still work for those who can find it.
            alias.made_while_hidden = other.is_hidden
            alias.save()
        inherit_id(viewer, keep=keep, other=other)
        erase(other)
        return keep


def _common_viewers(keep: Item, other: Item) -> tuple[Visibility, set[str]]:
    limits = [chosen_ids_of(item) for item in (keep, other) if item.is_hidden]
    if not limits:
        return Visibility.SHARED, set()
    common = set.intersection(*limits)
    return (Visibility.RESTRICTED if common else Visibility.PRIVATE), common


def _move_records(keep: Item, other: Item) -> None:
    known = [keep.key, *keep.aliases.values_list("key", flat=True)]
    Alias.unscoped.filter(item=other).exclude(key__in=known).update(item=keep)
    ListedPlace.unscoped.filter(item=other).update(item=keep)
    # Or importing the same file again would bring the other item back.
    ImportedRow.unscoped.filter(item=other).update(item=keep)
    Event.unscoped.filter(item=other).update(item=keep)
