from django.utils.translation import gettext as _

from access.errors import Invalid
from access.languages import figure
from access.models import Member
from access.viewer import Viewer
from access.writing import writing_as
from items.language.names import fold, heads_of
from items.lookup.matches import equal_item
from items.lookup.mentions import checked_name
from items.models import Item, Permission, Visibility
from items.services.sharing import Access

MAX_ITEMS_PER_CREATOR = 20_000


class NameTaken(Invalid):
    def __init__(self, item: Item) -> None:
        super().__init__(_("There is already an item with that name and owner."))
        self.item = item


def create_item(
    viewer: Viewer, *, name: str, owner: Member | None, access: Access | None = None
) -> Item:
    """An item with no reports yet. With no ``access``, it is shared."""
    with writing_as(viewer) as viewer:
        require_room(viewer, new_items=1)
        if namesake := equal_item(name, owner):
            raise NameTaken(namesake)
        item = new_item(viewer, name=name, owner=owner)
        item.visibility = access.visibility if access else Visibility.SHARED
        item.save(force_insert=True)
        if access:
            Permission.unscoped.bulk_create(Permission(item=item, member=m) for m in access.chosen)
        return item


def new_item(viewer: Viewer, *, name: str, owner: Member | None) -> Item:
    name = checked_name(name)
    return Item(
        household=viewer.household,
        name=name,
        key=fold(name),
        heads=heads_of(name),
        owner=owner,
        created_by=viewer.account,
        first_reporter=viewer.speaker,
    )


def require_room(viewer: Viewer, *, new_items: int) -> None:
    if Item.unscoped.filter(created_by=viewer.account).count() + new_items > MAX_ITEMS_PER_CREATOR:
        raise Invalid(
            _("One person can add up to %(limit)s items. Please forget some first.")
            % {"limit": figure(MAX_ITEMS_PER_CREATOR)}
        )
