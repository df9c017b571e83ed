from functools import partial

from access.viewer import Viewer
from items.lookup.resolution import find_existing_to_write
from items.services.forgetting import AskToForget, forget
from items.wording import privacy
from items.wording.written import thing_of
from skill.replies import ITEM_FIELDS, Data, Reply
from skill.tools.base import Arguments, Confirmed, ItemName, Tool
from skill.tools.presenters import item_reply, speak, warning_of_bookings
from skill.tools.refusals import refusal_reply


class ForgetArguments(Arguments):
    item_name: ItemName
    confirmed: Confirmed = False


def forget_item(viewer: Viewer, arguments: ForgetArguments) -> Reply:
    item = find_existing_to_write(viewer, arguments.item_name)
    forget(viewer, item=item)
    speech = speak(viewer, lambda voice: privacy.forgotten(voice, thing_of(item)))
    return Reply(status="completed", speech=speech, data=Data(item_name=item.name))


@refusal_reply.register
def _ask_to_forget(question: AskToForget, viewer: Viewer) -> Reply:
    item = question.item
    phrase = partial(
        privacy.ask_to_forget, thing=thing_of(item), loan=next(iter(item.state.loans), None)
    )
    return item_reply(
        viewer, item, warning_of_bookings(viewer, phrase, item), status="confirmation_required"
    )


TOOL = Tool(
    name="forget_item",
    title="Forget a thing for good",
    description=(
        'Erase a belonging and its history for good. It asks first. Do not call for "I forgot '
        'where", "forget it", or a thing that has gone.'
    ),
    returns=ITEM_FIELDS,
    arguments=ForgetArguments,
    run=forget_item,
    is_destructive=True,
    is_idempotent=True,
)
