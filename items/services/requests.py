"""What somebody asks for by a thing's spoken name: which item is meant, or what to ask them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from access.errors import Invalid
from access.text import clean_text
from access.viewer import Viewer
from access.writing import writing_as
from items.counts import means_just_one
from items.drafts import Draft, ask_for_place, checked_quantity
from items.lookup.people import members_called
from items.lookup.resolution import NewName, WhichItem, counted_name, find_to_write
from items.models import Item, Visibility
from items.naming import fold
from items.replay import SIGHTINGS, Kind
from items.rights import manages, require_manager
from items.selectors import audience, hidden_twin, no_such_item
from items.services import namesakes, near_names, reports, sharing
from items.services.confirmations import confirm
from items.services.creation import create_item

_ACCESS_QUESTION = "set_item_access"


@dataclass(frozen=True)
class StillShared:
    """A secret was told about an item that everybody can find, so it was not saved."""

    item: Item
    can_hide: bool


Outcome = reports.Recorded | StillShared | WhichItem


@dataclass(frozen=True)
class AccessChange:
    #: A name, until the private item that it asks for has been confirmed and made.
    target: Item | NewName
    #: Who can find it afterwards; None for everyone.
    viewer_ids: list[str] | None
    is_done: bool


def check_privacy(viewer: Viewer, *, private: bool) -> None:
    if private and viewer.member is None:
        raise Invalid("A shared device can't keep things private. Please use your own device.")


def report_by_name(
    viewer: Viewer,
    *,
    name: str,
    draft: Draft,
    private: bool = False,
    new_item: bool = False,
    drop_repeat: bool = True,
    confirmed: bool = False,
) -> Outcome:
    """The question is returned, not raised, since having asked it must be saved."""
    with writing_as(viewer) as viewer:
        check_privacy(viewer, private=private)
        try:
            target = _reported_on(viewer, name, draft, private=private, new_item=new_item)
        except WhichItem as question:
            near_names.note_question(viewer, question=question, draft=draft)
            return question
        draft = _with_spoken_count(viewer, name, target, draft)
        if isinstance(target, NewName):
            if draft.kind == Kind.COUNTED:
                raise ask_for_place()
            near_names.take_wording(viewer, item=None, draft=draft)
            return reports.record_first(
                viewer, name=target.name, owner=target.owner, draft=draft, private=private
            )
        if new_item and draft.kind in reports.CREATES_ITEM:
            namesakes.refuse_taken_name(viewer, target, draft)
        if private and not target.is_hidden:
            return StillShared(target, can_hide=manages(viewer, target))
        if not confirmed:
            namesakes.refuse_own_as_borrowed(target, draft)
        wording = near_names.take_wording(viewer, item=target, draft=draft)
        draft = replace(draft, alias=draft.alias or wording)
        return reports.record(viewer, item=target, draft=draft, drop_repeat=drop_repeat)


def _with_spoken_count(viewer: Viewer, name: str, target: Item | NewName, draft: Draft) -> Draft:
    counted = counted_name(viewer, name)
    quantity = checked_quantity(draft.kind, counted.quantity)
    is_one_of_many = isinstance(target, Item) and target.quantity and means_just_one(name)
    if is_one_of_many and draft.kind in (Kind.CHECKED_OUT, Kind.MARKED_MISSING, Kind.GONE):
        quantity = 1
    if draft.quantity is not None:
        quantity = draft.quantity
    return replace(draft, quantity=quantity, is_part=counted.is_part)


def _reported_on(
    viewer: Viewer, name: str, draft: Draft, *, private: bool, new_item: bool
) -> Item | NewName:
    find = partial(find_to_write, viewer, name, new_item=new_item, private=private)
    target = find(gives_place=draft.kind in SIGHTINGS or draft.kind == Kind.HOME_SET)
    is_return_to_place = draft.kind == Kind.CHECKED_IN and draft.location
    if is_return_to_place and isinstance(target, Item) and not target.state.loan:
        # With no loan to end, it is a report of a place like any other.
        target = find(gives_place=True)
    if isinstance(target, NewName):
        return target
    return (hidden_twin(target) or target) if private else reports.keeper_of(target, draft)


def change_access_by_name(
    viewer: Viewer, *, name: str, visibility: Visibility, people: Sequence[str], confirmed: bool
) -> AccessChange:
    """Changes nothing until the same link has been asked, and has confirmed."""
    with writing_as(viewer) as viewer:
        item = find_to_write(viewer, name)
        if isinstance(item, NewName):
            return _create_private(viewer, item, visibility, confirmed=confirmed)
        require_manager(viewer, item)
        names = people if visibility == Visibility.RESTRICTED else []
        chosen = members_called(viewer, [clean_text(one, what="name") for one in names])
        sharing.check_access(viewer, item=item, visibility=visibility, chosen=chosen)
        viewer_ids = None
        if visibility != Visibility.SHARED:
            owner = sharing.owner_once_hidden(viewer, item)
            viewer_ids = [person.pk for person in audience(owner, visibility, chosen)]
        question = [_ACCESS_QUESTION, visibility, sorted(viewer_ids or [])]
        if is_done := confirm(viewer, question=question, item=item, confirmed=confirmed):
            sharing.set_access(viewer, item=item, visibility=visibility, chosen=chosen)
        return AccessChange(item, viewer_ids, is_done)


def _create_private(
    viewer: Viewer, new: NewName, visibility: Visibility, *, confirmed: bool
) -> AccessChange:
    if visibility != Visibility.PRIVATE or new.owner is None or new.owner != viewer.member:
        raise no_such_item()
    viewer_ids = [person.pk for person in audience(new.owner, visibility)]
    question = [_ACCESS_QUESTION, fold(new.name), viewer_ids]
    if not confirm(viewer, question=question, item=None, confirmed=confirmed):
        return AccessChange(new, viewer_ids, is_done=False)
    item = create_item(viewer, name=new.name, owner=new.owner, private=True)
    return AccessChange(item, viewer_ids, is_done=True)
