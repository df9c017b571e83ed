from typing import Literal

from pydantic import Field

from access.models import Member
from access.text import clean_text
from access.viewer import Viewer
from items.lookup.people import members_called
from items.lookup.resolution import NewName, find_to_write
from items.models import Item, Visibility
from items.naming import fold
from items.rights import require_manager
from items.selectors import audience, no_such_item
from items.services import sharing
from items.services.confirmations import confirm
from items.services.creation import create_item
from skill.replies import Data, Reply
from skill.speech import privacy
from skill.speech.voice import Thing
from skill.tools.base import Arguments, Confirmed, ItemName, Text, Tool
from skill.tools.presenters import item_reply, speak, thing_of

MAX_CHOSEN = 50


class AccessArguments(Arguments):
    item_name: ItemName
    visibility: Literal["private", "shared", "restricted"]
    """private: only the owner, and caregivers they trust. shared: the whole household.
    restricted: as private, plus the people in allowed_user_ids."""
    allowed_user_ids: list[Text] = Field(default=[], max_length=MAX_CHOSEN)
    """For restricted: the spoken names or ids of everyone else who may find it. This replaces
    any earlier list."""
    confirmed: Confirmed = False


def set_item_access(viewer: Viewer, arguments: AccessArguments) -> Reply:
    visibility = Visibility(arguments.visibility)
    item = find_to_write(viewer, arguments.item_name)
    if isinstance(item, NewName):
        if visibility != Visibility.PRIVATE or item.owner is None or item.owner != viewer.member:
            raise no_such_item()
        return _create_private(viewer, item.name, item.owner, confirmed=arguments.confirmed)
    require_manager(viewer, item)
    names = arguments.allowed_user_ids if visibility == Visibility.RESTRICTED else []
    chosen = members_called(viewer, [clean_text(name, what="name") for name in names])
    sharing.check_access(viewer, item=item, visibility=visibility, chosen=chosen)
    viewer_ids = None
    if visibility != Visibility.SHARED:
        owner = sharing.owner_once_hidden(viewer, item)
        viewer_ids = [person.pk for person in audience(owner, visibility, chosen)]
    question = [TOOL.name, visibility, sorted(viewer_ids or [])]
    if not confirm(viewer, question=question, item=item, confirmed=arguments.confirmed):
        return item_reply(
            viewer,
            item,
            lambda voice: privacy.ask_access(voice, thing_of(item), viewer_ids, item.state.loan),
            status="confirmation_required",
            next_action=TOOL.name,
            viewers=_names(viewer, viewer_ids),
        )
    sharing.set_access(viewer, item=item, visibility=visibility, chosen=chosen)
    return _changed(viewer, item, viewer_ids)


def _create_private(viewer: Viewer, name: str, owner: Member, *, confirmed: bool) -> Reply:
    viewer_ids = [person.pk for person in audience(owner, Visibility.PRIVATE)]
    if confirm(
        viewer, question=[TOOL.name, fold(name), viewer_ids], item=None, confirmed=confirmed
    ):
        return _changed(
            viewer, create_item(viewer, name=name, owner=owner, private=True), viewer_ids
        )
    thing = Thing(name, owner.pk)
    return Reply(
        status="confirmation_required",
        speech=speak(viewer, lambda voice: privacy.ask_access(voice, thing, viewer_ids, None)),
        confirmation_required=True,
        next_action=TOOL.name,
        data=Data(item_name=name, owner=owner.name, viewers=_names(viewer, viewer_ids)),
    )


def _changed(viewer: Viewer, item: Item, viewer_ids: list[str] | None) -> Reply:
    return item_reply(
        viewer,
        item,
        lambda voice: privacy.access_changed(voice, thing_of(item), viewer_ids),
        viewers=_names(viewer, viewer_ids),
    )


def _names(viewer: Viewer, member_ids: list[str] | None) -> list[str] | None:
    return None if member_ids is None else [viewer.roster.names[pk] for pk in member_ids]


TOOL = Tool(
    name="set_item_access",
    title="Choose who can find a thing",
    description=(
        "Call when someone wants a belonging's whereabouts kept private, shared with the "
        "household, or known only to certain people. It takes two calls: the first changes nothing "
        "and returns a question; call again with confirmed=true only after they say yes. Do not "
        "call to lend a thing (use record_item_event) or for account or device settings."
    ),
    arguments=AccessArguments,
    run=set_item_access,
    is_destructive=True,
    is_idempotent=True,
)
