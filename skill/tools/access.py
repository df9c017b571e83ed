from typing import Literal

from pydantic import Field

from access.viewer import Viewer
from items.lookup.resolution import NewName
from items.models import Visibility
from items.services.access_requests import MAX_CHOSEN, AccessRequest, change_access_by_name
from skill.replies import Data, Reply
from skill.speech import privacy
from skill.speech.voice import Thing
from skill.tools.base import Arguments, Confirmed, ItemName, Text, Tool
from skill.tools.presenters import item_reply, speak, thing_of


class AccessArguments(Arguments):
    item_name: ItemName
    visibility: Literal["private", "shared", "restricted"]
    """private: only the owner, and caregivers they trust. shared: the whole household.
    restricted: only some people, given by allowed_user_ids or hidden_from."""
    allowed_user_ids: list[Text] = Field(default=[], max_length=MAX_CHOSEN)
    """For restricted: the spoken names or ids of everyone else who may find it. This replaces
    any earlier list."""
    hidden_from: list[Text] = Field(default=[], max_length=MAX_CHOSEN)
    """For restricted, instead of allowed_user_ids: every member may find it but these. "Don't
    let Sam know" is ["Sam"]."""
    confirmed: Confirmed = False


def set_item_access(viewer: Viewer, arguments: AccessArguments) -> Reply:
    request = AccessRequest(
        Visibility(arguments.visibility),
        allowed=arguments.allowed_user_ids,
        hidden_from=arguments.hidden_from,
        confirmed=arguments.confirmed,
    )
    change = change_access_by_name(viewer, name=arguments.item_name, request=request)
    item, finders = change.target, change.finders
    viewers = None if finders is None else [person.name for person in finders]
    audience = privacy.Audience(
        finder_ids=None if finders is None else [person.pk for person in finders],
        hidden_from_ids=[person.pk for person in change.access.hidden_from],
        household_size=len(viewer.roster.active_people),
    )
    if isinstance(item, NewName):
        thing = Thing(item.name, viewer.account_id)
        return Reply(
            status="confirmation_required",
            speech=speak(viewer, lambda voice: privacy.ask_access(voice, thing, audience, None)),
            confirmation_required=True,
            next_action=TOOL.name,
            data=Data(item_name=item.name, owner=viewer.account.name, viewers=viewers),
        )
    thing, loan = thing_of(item), item.state.loan
    if change.is_done:
        return item_reply(
            viewer,
            item,
            lambda voice: privacy.access_changed(voice, thing, audience),
            viewers=viewers,
        )
    becomes_own = finders is not None and item.owner_id != change.access.owner.pk
    return item_reply(
        viewer,
        item,
        lambda voice: privacy.ask_access(voice, thing, audience, loan, becomes_own=becomes_own),
        status="confirmation_required",
        next_action=TOOL.name,
        viewers=viewers,
    )


TOOL = Tool(
    name="set_item_access",
    title="Choose who can find a thing",
    description=(
        "Call when someone wants a belonging kept private, hidden from someone, known only to "
        "certain people, or shared again. It takes two calls: the first changes nothing and "
        "returns a question; call again with confirmed=true only after they say yes. If they "
        "also give its place, never save that while it is shared: use record_item_event with "
        "private=true, or hide it first. Do not call to lend a thing (use record_item_event) or "
        "for account or device settings."
    ),
    arguments=AccessArguments,
    run=set_item_access,
    is_destructive=True,
    is_idempotent=True,
)
