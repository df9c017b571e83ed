"""One item: finding it by its id or a former one, and who can find it."""

from collections.abc import Iterable

from django.db.models import F
from django.utils.translation import gettext as _

from access.errors import NotFound
from access.models import Member
from access.selectors import trusted_caregivers
from access.viewer import Viewer
from items.models import ImportedRow, Item, Visibility
from items.models.imported import CUSTODY_SCHEME, fingerprint


def no_such_item() -> NotFound:
    """The one refusal for absent and hidden alike."""
    return NotFound(_("I don't have a record of that. You can tell me where it is."))


def get_item(item_id: str) -> Item:
    item = Item.objects.filter(pk=item_id).first()
    if item is None:
        raise no_such_item()
    return item


def hidden_twin(item: Item) -> Item | None:
    """The owner's hidden item of this shared one's name. Others, not seeing it, made the second."""
    if item.owner_id is None or item.is_hidden:
        return None
    twins = Item.objects.filter(owner=item.owner_id, key=item.key)
    hidden = twins.exclude(visibility=Visibility.SHARED)
    return hidden.order_by(F("reported_at").desc(nulls_last=True)).first()


def audience(owner: Member, visibility: Visibility, chosen: Iterable[Member] = ()) -> list[Member]:
    """Who can find a hidden item of this owner's."""
    people = [owner, *trusted_caregivers(owner)]
    if visibility == Visibility.RESTRICTED:
        people.extend(chosen)
    return [person for person in dict.fromkeys(people) if person.is_active]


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
