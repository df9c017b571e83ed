"""A change of access that a link asks for, which takes two calls."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from access.errors import Confirm
from access.models import Member
from access.viewer import Viewer
from access.writing import writing_as
from items.language.names import fold
from items.lookup.people import members_called
from items.lookup.resolution import NewName, find_to_write
from items.models import Item, Visibility
from items.rights import require_manager
from items.selectors.items import no_such_item
from items.services import sharing
from items.services.by_name import givers_own
from items.services.calls import ChangeKind, remember_change
from items.services.reports import create_item

MAX_CHOSEN = 50


@dataclass(frozen=True)
class AccessRequest:
    visibility: Visibility
    #: Spoken names or ids.
    allowed: Sequence[str] = ()
    hidden_from: Sequence[str] = ()


@dataclass(frozen=True)
class AccessChange:
    #: A name, until the hidden item that it asks for has been confirmed and made.
    target: Item | NewName
    access: sharing.Access
    #: Who can find it afterwards; None for everyone.
    finders: list[Member] | None


class AskToChangeAccess(Confirm):
    def __init__(self, change: AccessChange) -> None:
        super().__init__(_("Change who can find that?"))
        self.change = change


def change_access_by_name(viewer: Viewer, *, name: str, request: AccessRequest) -> AccessChange:
    with writing_as(viewer) as viewer:
        found = find_to_write(viewer, name)
        if isinstance(found, NewName):
            found = givers_own(viewer, name, found) or found
        if isinstance(found, NewName):
            return _create_hidden(viewer, found, request)
        return change_access(viewer, item=found, request=request)


def change_access(viewer: Viewer, *, item: Item, request: AccessRequest) -> AccessChange:
    """Changes nothing until the same link has been asked, and has confirmed. Needs the lock."""
    visibility = request.visibility
    require_manager(viewer, item, is_secret=visibility != Visibility.SHARED)
    chosen, excluded = _people(viewer, request)
    access = sharing.check_access(
        viewer, item=item, visibility=visibility, chosen=chosen, hidden_from=excluded
    )
    change = AccessChange(item, access, access.finders)
    people = _ids(change.finders), _ids(excluded)
    viewer.agrees(AskToChangeAccess(change), item.version, access.visibility, people)
    sharing.set_access(
        viewer, item=item, visibility=visibility, chosen=chosen, hidden_from=excluded
    )
    return change


def _create_hidden(viewer: Viewer, new: NewName, request: AccessRequest) -> AccessChange:
    is_a_secret = request.visibility == Visibility.PRIVATE or request.hidden_from
    if not is_a_secret or new.owner is None or new.owner != viewer.member:
        raise no_such_item()
    chosen, excluded = _people(viewer, request)
    access = sharing.plan_access(
        viewer,
        name=new.name,
        owner=new.owner,
        visibility=request.visibility,
        chosen=chosen,
        hidden_from=excluded,
    )
    finders = access.finders
    question = AskToChangeAccess(AccessChange(new, access, finders))
    viewer.agrees(question, fold(new.name), _ids(finders))
    item = create_item(viewer, name=new.name, owner=new.owner, access=access)
    remember_change(viewer, ChangeKind.HIDDEN_ITEM_ADDED)
    return AccessChange(item, access, finders)


def _people(viewer: Viewer, request: AccessRequest) -> tuple[list[Member], list[Member]]:
    return (
        members_called(viewer, request.allowed, wanted="allowed_user_ids"),
        members_called(
            viewer,
            request.hidden_from,
            wanted="hidden_from",
            question=_("Who should it be hidden from?"),
        ),
    )


def _ids(people: Sequence[Member] | None) -> list[str]:
    return sorted(person.pk for person in people or ())
