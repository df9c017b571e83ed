"""Changing who can find an item, and whose it is."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Q
from django.utils.translation import gettext as _

from access.errors import Forbidden, Invalid, Question
from access.models import AuditEntry, Member
from access.services.audit import audit
from access.viewer import Viewer
from items.language import speaking
from items.language.names import display_name, fold
from items.lookup.matches import equal_item
from items.lookup.possessives import named_for, possessive_in, possible_recipients_in, recipients_of
from items.models import Alias, Event, Item, ListedPlace, Permission, PhotoSubject, Visibility
from items.replay import Kind
from items.rights import manages, require_manager
from items.selectors.items import audience
from items.services.history import append, editing_as, new_event
from items.services.photos import erase_subjects


@dataclass(frozen=True)
class Access:
    """What a request for a change of access comes to."""

    visibility: Visibility
    owner: Member
    chosen: Sequence[Member] = ()
    hidden_from: Sequence[Member] = ()

    @property
    def finders(self) -> list[Member] | None:
        """None for the whole household."""
        is_shared = self.visibility == Visibility.SHARED
        return None if is_shared else audience(self.owner, self.visibility, self.chosen)


def owner_once_hidden(viewer: Viewer, item: Item) -> Member:
    """Hiding makes a household item the hider's own."""
    return viewer.roster.by_id[item.owner_id] if item.owner_id else viewer.account


def plan_access(
    viewer: Viewer,
    *,
    name: str,
    owner: Member,
    visibility: Visibility,
    chosen: Sequence[Member] = (),
    hidden_from: Sequence[Member] = (),
) -> Access:
    """With ``hidden_from``, restricted means everyone else, or everyone else who was chosen."""
    people = viewer.roster.active_people
    if any(member not in people for member in (*chosen, *hidden_from)):
        raise Invalid(_("You can choose only people who are in this household."))
    if hidden_from and visibility == Visibility.SHARED:
        raise Invalid(_("Everyone can find a shared thing. To hide it from someone, restrict it."))
    if chosen and visibility != Visibility.RESTRICTED:
        raise Invalid(_("To let only some people find a thing, restrict it to them."))
    if viewer.member in hidden_from:
        raise Invalid(_("You can't hide a thing from yourself."))
    if owner in hidden_from:
        raise Forbidden(
            _(
                "That can't be hidden from its owner. You can save your own privately, by "
                "another name."
            )
        )
    if visibility == Visibility.SHARED:
        return Access(visibility, owner)
    if visibility == Visibility.RESTRICTED and hidden_from:
        chosen = [one for one in chosen or people if one != owner and one not in hidden_from]
    elif visibility == Visibility.RESTRICTED and not chosen:
        raise Question(_("Who else should be able to find it?"), wanted="allowed_user_ids")
    chosen = list(dict.fromkeys([*chosen, *_caregivers_owed(viewer, name, owner)]))
    visibility = Visibility.RESTRICTED if chosen else Visibility.PRIVATE
    return Access(visibility, owner, chosen, hidden_from)


def _caregivers_owed(viewer: Viewer, name: str, owner: Member) -> list[Member]:
    """Somebody's secret "Nora's inhaler" may be a managed member's own, so caregivers find it."""
    roster = viewer.roster
    possessive = possessive_in(roster, name)
    if possessive is None or possible_recipients_in(roster, name):
        return []
    if not any(person.is_managed for person in roster.called(possessive.person)):
        return []
    return [person for person in roster.active_people if person.is_caregiver and person != owner]


def check_access(
    viewer: Viewer,
    *,
    item: Item,
    visibility: Visibility,
    chosen: Sequence[Member],
    hidden_from: Sequence[Member] = (),
) -> Access:
    """Raise whatever ``set_access`` would, so that nobody confirms what will be refused."""
    require_manager(viewer, item, is_secret=visibility != Visibility.SHARED)
    owner = owner_once_hidden(viewer, item)
    return plan_access(
        viewer,
        name=item.name,
        owner=owner,
        visibility=visibility,
        chosen=chosen,
        hidden_from=hidden_from,
    )


def set_access(
    viewer: Viewer,
    *,
    item: Item,
    visibility: Visibility,
    chosen: Sequence[Member] = (),
    hidden_from: Sequence[Member] = (),
) -> Item:
    with editing_as(viewer, item) as (viewer, item):
        access = check_access(
            viewer, item=item, visibility=visibility, chosen=chosen, hidden_from=hidden_from
        )
        change_visibility(viewer, item, access.visibility, {one.pk for one in access.chosen})
        return item


def chosen_ids_of(item: Item) -> set[str]:
    return set(Permission.unscoped.filter(item=item).values_list("member_id", flat=True))


def change_visibility(
    viewer: Viewer, item: Item, visibility: Visibility, chosen_ids: set[str], *, batch: str = ""
) -> None:
    """The change itself, for a caller that holds the lock and has checked the viewer's right."""
    were_chosen = chosen_ids_of(item)
    if visibility == item.visibility and chosen_ids == were_chosen:
        return
    before = {"visibility": item.visibility, "chosen": sorted(were_chosen), "owner": item.owner_id}
    item.owner_id = item.owner_id or viewer.account_id
    _set_finders(viewer, item, visibility, chosen_ids)
    event = new_event(
        viewer,
        item,
        Kind.ACCESS_CHANGED,
        new_visibility=visibility,
        access_before=before,
        made_while_hidden=True,
        batch=batch,
    )
    append(event, also_changed=("visibility", "owner"))


def restore_access(viewer: Viewer, change: Event) -> None:
    """Take back a change of access, unless something has since been said on the strength of it."""
    item, before = change.item, change.access_before
    require_manager(viewer, item)
    later = Event.unscoped.filter(item=item, pk__gt=change.pk, retraction=None)
    loses_its_owner = before is not None and before["owner"] is None
    if (
        before is None
        or later.exclude(kind=Kind.UNDONE).exists()
        or (loses_its_owner and _has_hidden_details(item))
    ):
        raise Forbidden(_("It has changed since, so I've undone nothing. Tell me who may find it."))
    item.owner_id = before["owner"]
    if loses_its_owner:
        item.earlier_secrets_through = Event.unscoped.filter(item=item).latest("pk").pk
    _set_finders(viewer, item, before["visibility"], set(before["chosen"]))
    event = new_event(viewer, item, Kind.UNDONE, retracts=change, made_while_hidden=True)
    append(event, also_changed=("visibility", "owner", "earlier_secrets_through"))


def finders_of(viewer: Viewer, item: Item) -> list[Member]:
    """Whom its owner trusts or has chosen is only for those who manage it to be told."""
    if not item.is_hidden:
        return viewer.roster.active_people
    members, chosen_ids = viewer.roster.by_id, chosen_ids_of(item)
    chosen = [member for member in members.values() if member.pk in chosen_ids]
    return audience(members[item.owner_id or ""], Visibility(item.visibility), chosen)


def _set_finders(viewer: Viewer, item: Item, visibility: Visibility, chosen_ids: set[str]) -> None:
    if not item.is_hidden:
        audit(viewer, AuditEntry.Kind.ITEM_REMOVED)
    item.visibility = visibility
    Permission.unscoped.filter(item=item).delete()
    Permission.unscoped.bulk_create(Permission(item=item, member_id=pk) for pk in chosen_ids)


def _has_hidden_details(item: Item) -> bool:
    places = ListedPlace.unscoped.filter(item=item, made_while_hidden=True)
    photos = PhotoSubject.unscoped.filter(item=item, made_while_hidden=True)
    return item.notes_made_while_hidden or places.exists() or photos.exists()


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
