"""Changing whose an item is."""

from django.db.models import Q
from django.utils.translation import gettext as _

from access.errors import Invalid
from access.models import Member
from access.viewer import Viewer
from items.language import speaking
from items.language.names import display_name, fold
from items.lookup.matches import equal_item
from items.lookup.possessives import named_for, possessive_in, recipients_of
from items.models import Alias, Event, Item, ListedPlace, PhotoSubject, Visibility
from items.replay import Kind
from items.rights import manages, require_manager
from items.services.history import append, editing_as, new_event
from items.services.photos import erase_subjects


def check_owner(viewer: Viewer, *, item: Item, owner: Member | None) -> None:
    require_manager(viewer, item)
    if item.owner_id == (owner and owner.pk):
        return
    # Its owner decides who can find a hidden item, so a new one would reveal it or lose it.
    if item.is_hidden:
        raise Invalid(_("A hidden item stays with its owner. Share it first."))
    if owner and owner not in viewer.roster.active_people:
        raise Invalid(_("You can choose only people who are in this household."))


def change_owner(viewer: Viewer, *, item: Item, owner: Member | None) -> Item:
    """None gives it to the household."""
    with editing_as(viewer, item) as (viewer, item):
        check_owner(viewer, item=item, owner=owner)
        if item.owner_id == (owner and owner.pk):
            return item
        if equal_item(_name_under(viewer, item, owner), owner):
            raise Invalid(
                _(
                    "There is already an item called “%(owner)s” with that owner. Merge the two, or"
                    " rename one first."
                )
                % {"owner": _name_under(viewer, item, owner)}
            )
        hand_over(viewer, item, owner)
        return item


def hand_over(viewer: Viewer, item: Item, owner: Member | None) -> None:
    """The change itself, for a caller that holds the lock and has checked the viewer's right."""
    with speaking(item.language):
        item.call(_name_under(viewer, item, owner), item.language)
    item.owner = owner
    had_secrets = _close_hidden_past(item)
    # As when it is shared, nothing that was told while it was hidden is carried forward.
    shared = Visibility.SHARED if had_secrets else ""
    event = new_event(viewer, item, Kind.OWNER_CHANGED, holder=owner, new_visibility=shared)
    append(event, also_changed=("owner", *Item.NAME_FIELDS))


def owner_in_name(viewer: Viewer, item: Item) -> Member | None:
    """Who the Mum of "Mum's X" is, if the viewer could make it hers. A present is its giver's."""
    people = named_for(viewer.roster, item) or []
    if len(people) != 1 or people[0].pk == item.owner_id or not people[0].is_active:
        return None
    may_give = manages(viewer, item) and not (item.is_hidden or recipients_of(viewer.roster, item))
    return people[0] if may_give else None


def awaiting_owner(viewer: Viewer, member: Member) -> list[Item]:
    items = Item.objects.filter(Q(name__contains="'") | Q(name__contains="’") | ~Q(written_key=""))
    return [item for item in items.order_by("key", "pk") if owner_in_name(viewer, item) == member]


def _name_under(viewer: Viewer, item: Item, owner: Member | None) -> str:
    """Margaret's "Mum's phone" is just her phone."""
    possessive = possessive_in(viewer.roster, item.name)
    if possessive and owner in (named_for(viewer.roster, item) or ()) and fold(possessive.thing):
        return display_name(possessive.thing)
    return item.name


def _close_hidden_past(item: Item) -> bool:
    """Keep what was recorded while it was hidden from every later owner. True if there was any."""
    for model in (Alias, ListedPlace):
        model.unscoped.filter(item=item, made_while_hidden=True).delete()
    erase_subjects(PhotoSubject.unscoped.filter(item=item, made_while_hidden=True))
    if item.notes_made_while_hidden:
        item.notes, item.notes_made_while_hidden = "", False
    hidden = Event.unscoped.filter(item=item, made_while_hidden=True).order_by("-pk")
    item.earlier_secrets_through = hidden.values_list("pk", flat=True).first() or 0
    item.save(
        update_fields=["notes", "note_words", "notes_made_while_hidden", "earlier_secrets_through"]
    )
    return bool(item.earlier_secrets_through)
