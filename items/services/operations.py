"""Makes a retried write harmless: an ``operation_id`` is answered as it was the first time."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet

from access.errors import Invalid
from access.ids import keyed_hash
from access.viewer import Viewer
from items.models import Item, Operation, StoredReply
from items.selectors.indexed import items_among

#: Where a stored reply about several items keeps their ids.
_ABOUT = "_about"


@dataclass(frozen=True)
class Repeat:
    #: None when the item has since been forgotten or hidden.
    reply: dict[str, Any] | None


def find_repeat(*, operation_id: str, arguments: object) -> Repeat | None:
    """Call this and ``use_up`` under one household lock, around the write."""
    for operation in Operation.objects.filter(id_hash=keyed_hash(operation_id)):
        if operation.is_expired:
            operation.delete()
            return None
        if operation.arguments_hash != keyed_hash(arguments):
            raise Invalid(
                "That request's reference was already used for another. Please try again."
            )
        stored = StoredReply.objects.filter(operation=operation).first()
        if stored is None:
            return Repeat(None)
        ids = stored.reply.pop(_ABOUT, [])
        return Repeat(None if ids and items_among(ids).count() < len(ids) else stored.reply)
    return None


def use_up(
    viewer: Viewer,
    *,
    operation_id: str,
    arguments: object,
    reply: dict[str, Any] | None,
    item_id: str | None,
    several_ids: Collection[str] = (),
) -> None:
    """Pass no reply if it names an item that is gone, and so could never be forgotten."""
    operation = Operation.unscoped.create(
        link=viewer.own_link(),
        id_hash=keyed_hash(operation_id),
        arguments_hash=keyed_hash(arguments),
    )
    if reply is not None:
        reply = {**reply, _ABOUT: sorted(set(several_ids))} if several_ids else reply
        StoredReply.unscoped.create(operation=operation, item_id=item_id, reply=reply)


def replies_about_several(item: Item) -> QuerySet[StoredReply]:
    """Those that name this item among others, which no foreign key leads to."""
    of_household = StoredReply.unscoped.filter(operation__link__household=item.household_id)
    return of_household.filter(item=None, reply__icontains=item.pk)
