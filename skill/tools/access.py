from functools import partial
from typing import Literal

from pydantic import Field

from access.viewer import Viewer
from items.language import active_code
from items.lookup.resolution import NewName
from items.models import Item, Visibility
from items.services.access_requests import (
    MAX_CHOSEN,
    AccessChange,
    AccessRequest,
    AskToChangeAccess,
    change_access_by_name,
)
from items.wording import privacy
from items.wording.voice import Phrase, Thing
from items.wording.written import thing_of
from skill.replies import ITEM_FIELDS, Data, Reply
from skill.tools.base import Arguments, Confirmed, ItemName, Text, Tool
from skill.tools.presenters import item_reply, speak, warning_of_bookings
from skill.tools.refusals import refusal_reply


class AccessArguments(Arguments):
    item_name: ItemName
    visibility: Literal["private", "shared", "restricted"]
    """private: the owner and trusted caregivers. restricted: with a list."""
    allowed_user_ids: list[Text] = Field(default=[], max_length=MAX_CHOSEN)
    """Everyone else who may find it."""
    hidden_from: list[Text] = Field(default=[], max_length=MAX_CHOSEN)
    """Or: everyone but these."""
    confirmed: Confirmed = False


def set_item_access(viewer: Viewer, arguments: AccessArguments) -> Reply:
    request = AccessRequest(
        Visibility(arguments.visibility),
        allowed=arguments.allowed_user_ids,
        hidden_from=arguments.hidden_from,
    )
    change = change_access_by_name(viewer, name=arguments.item_name, request=request)
    item = change.target
    assert isinstance(item, Item)
    audience = _audience(viewer, change)
    phrase = partial(privacy.access_changed, thing=thing_of(item), audience=audience)
    return item_reply(viewer, item, phrase, viewers=_viewers(change))


@refusal_reply.register
def _ask_first(question: AskToChangeAccess, viewer: Viewer) -> Reply:
    change, item = question.change, question.change.target
    ask = partial(privacy.ask_access, audience=_audience(viewer, change))
    if isinstance(item, NewName):
        speech = speak(
            viewer,
            partial(
                ask, thing=Thing(item.name, viewer.account_id, language=active_code()), loan=None
            ),
        )
        data = Data(item_name=item.name, owner=viewer.account.name, viewers=_viewers(change))
        return Reply(status="confirmation_required", speech=speech, data=data)
    becomes_own = change.finders is not None and item.owner_id is None
    phrase: Phrase = partial(
        ask, thing=thing_of(item), loan=next(iter(item.state.loans), None), becomes_own=becomes_own
    )
    if change.finders is not None:
        phrase = warning_of_bookings(viewer, phrase, item)
    return item_reply(
        viewer, item, phrase, status="confirmation_required", viewers=_viewers(change)
    )


def _audience(viewer: Viewer, change: AccessChange) -> privacy.Audience:
    return privacy.Audience(
        finder_ids=None if change.finders is None else [person.pk for person in change.finders],
        hidden_from_ids=[person.pk for person in change.access.hidden_from],
        household_size=len(viewer.roster.active_people),
    )


def _viewers(change: AccessChange) -> list[str] | None:
    return None if change.finders is None else [person.name for person in change.finders]


TOOL = Tool(
    name="set_item_access",
    title="Choose who can find a thing",
    description=(
        "Hide a belonging, or share it again. It asks first. Do not call if they also give its "
        "place: use record_item_event."
    ),
    returns=(*ITEM_FIELDS, "viewers"),
    arguments=AccessArguments,
    run=set_item_access,
    is_destructive=True,
    is_idempotent=True,
)
