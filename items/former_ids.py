"""The ids that an item once had, which old exports and printed labels still carry."""

from access.viewer import Viewer
from items.models import ImportedRow, Item
from items.models.imported import CUSTODY_SCHEME, fingerprint


def inherit_id(viewer: Viewer, *, keep: Item, other: Item) -> None:
    """Remember that ``keep`` stands for an item that has been merged into it."""
    ImportedRow.unscoped.create(
        item=keep,
        scheme=CUSTODY_SCHEME,
        identity=fingerprint(other.pk),
        reporter=viewer.speaker,
        made_while_hidden=other.is_hidden,
    )


def current_id(item_id: str) -> str | None:
    """The id of the visible item that has this id, or that was merged or imported from it."""
    if Item.objects.filter(pk=item_id).exists():
        return item_id
    heirs = ImportedRow.objects.filter(scheme=CUSTODY_SCHEME, identity=fingerprint(item_id))
    return heirs.order_by("pk").values_list("item_id", flat=True).last()
