"""Makes a retried write harmless: an ``operation_id`` is answered as it was the first time."""

from dataclasses import dataclass
from typing import Any

from access.errors import Invalid
from access.ids import keyed_hash
from access.viewer import Viewer
from items.models import Operation, StoredReply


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
        return Repeat(stored.reply if stored else None)
    return None


def use_up(
    viewer: Viewer,
    *,
    operation_id: str,
    arguments: object,
    reply: dict[str, Any] | None,
    item_id: str | None,
) -> None:
    """Pass no reply if it names an item that is gone, and so could never be forgotten."""
    operation = Operation.unscoped.create(
        link=viewer.own_link(),
        id_hash=keyed_hash(operation_id),
        arguments_hash=keyed_hash(arguments),
    )
    if reply is not None:
        StoredReply.unscoped.create(operation=operation, item_id=item_id, reply=reply)
