from typing import Literal

from pydantic import Field

from access.viewer import Viewer
from items.lookup.resolution import NewName
from items.models import Visibility
from items.services.requests import change_access_by_name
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
    change = change_access_by_name(
        viewer,
        name=arguments.item_name,
        visibility=Visibility(arguments.visibility),
        people=arguments.allowed_user_ids,
        confirmed=arguments.confirmed,
    )
    item, ids = change.target, change.viewer_ids
    viewers = None if ids is None else [viewer.roster.names[pk] for pk in ids]
    if isinstance(item, NewName):
        thing = Thing(item.name, viewer.account_id)
        return Reply(
            status="confirmation_required",
            speech=speak(viewer, lambda voice: privacy.ask_access(voice, thing, ids, None)),
            confirmation_required=True,
            next_action=TOOL.name,
            data=Data(item_name=item.name, owner=viewer.account.name, viewers=viewers),
        )
    thing, loan = thing_of(item), item.state.loan
    if change.is_done:
        return item_reply(
            viewer, item, lambda voice: privacy.access_changed(voice, thing, ids), viewers=viewers
        )
    return item_reply(
        viewer,
        item,
        lambda voice: privacy.ask_access(voice, thing, ids, loan),
        status="confirmation_required",
        next_action=TOOL.name,
        viewers=viewers,
    )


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
