"""An item's other names."""

from django.db.models import Q
from django.utils.translation import gettext as _

from access.errors import Invalid, Question, Refusal
from access.viewer import Viewer
from items.language import speaking
from items.language.names import fold, heads_of
from items.models import Alias, Event, Item
from items.rights import require_manager
from items.services.history import editing_as

MAX_ALIASES = 20


def goes_by(item: Item, name: str) -> bool:
    key = fold(name)
    return item.key == key or item.aliases.filter(key=key).exists()


def objection_to_alias(item: Item, name: str) -> Refusal | None:
    if is_taken(item, name):
        return Question(
            _(
                "Something else already goes by that name, so I haven't saved it. "
                "What other name would you like?"
            ),
            wanted="alias",
        )
    if item.aliases.count() >= MAX_ALIASES:
        return Invalid(
            _("An item can have up to %(limit)s other names. Please remove one first.")
            % {"limit": MAX_ALIASES}
        )
    return None


def is_taken(item: Item, name: str) -> bool:
    """Whether another visible item of the same owner, or of the household, goes by this name."""
    key = fold(name)
    aliased = Alias.objects.filter(household=item.household_id, key=key).values_list("item_id")
    neighbours = Item.objects.exclude(pk=item.pk).filter(Q(owner=None) | Q(owner=item.owner_id))
    return neighbours.filter(Q(key=key) | Q(pk__in=[pk for (pk,) in aliased])).exists()


def alias_taught_by(event: Event, folded: tuple[str, str] | None = None) -> Alias:
    """An unsaved alias from the event's ``other_name``. A caller may have its key and heads."""
    with speaking(event.language):
        key, heads = folded or (fold(event.other_name), heads_of(event.other_name))
    return Alias(
        item=event.item,
        household_id=event.item.household_id,
        name=event.other_name,
        key=key,
        heads=heads,
        language=event.language,
        taught_by=event,
        reporter=event.reporter,
        made_while_hidden=event.made_while_hidden,
    )


def remove_alias(viewer: Viewer, *, alias: Alias) -> None:
    with editing_as(viewer, alias.item) as (viewer, item):
        if viewer.member is None or alias.reporter_id != viewer.member_id:
            require_manager(viewer, item)
        item.aliases.filter(pk=alias.pk).delete()
