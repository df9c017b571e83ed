from functools import partial
from typing import Literal

from pydantic import Field

from access.viewer import Viewer
from items.amounts import Quantity
from items.drafts import refuse_unused
from items.replay import Kind
from items.services import reports
from items.services.access_requests import MAX_CHOSEN
from items.services.names import teach_nickname
from items.services.secrets import StillShared
from items.services.submit import Report, submit
from items.wording import privacy, readbacks
from items.wording.written import thing_of
from skill.replies import HOLDING_FIELDS, ITEM_FIELDS, Reply
from skill.tools.base import Confirmed, RetryableArguments, Text, Tool
from skill.tools.batches import several_reply, sweep_reply
from skill.tools.presenters import holdings_reply, item_reply, saved_of, speak
from skill.tools.refusals import refusal_reply
from skill.tools.undo import undo_reply

_ABOUT_NO_REPORT = {"event_type", "item_name", "alias", "confirmed", "speaker_name", "operation_id"}


class RecordArguments(RetryableArguments):
    item_name: Text | None = None
    """As said, with its "my" or "Sam's"; never "it". May be "my keys and my hat", or
    "everything"."""
    event_type: Literal[
        "placed",
        "moved",
        "found",
        "checked_out",
        "checked_in",
        "marked_missing",
        "home_set",
        "alias_added",
        "nickname_added",
        "gone",
        "used",
        "added",
        "out_of_service",
        "back_in_service",
        "undone",
    ]
    """checked_out: lent or borrowed; due_at alone extends it. checked_in: returned or put back.
    home_set: where it lives. added: restocked. gone: sold, binned, used up. nickname_added:
    item_name is a member. undone: their last change; needs no item_name."""
    location: Text | None = None
    """As said, with its preposition and landmarks. Say whose: "in Mum's bag"."""
    holder_id: Text | None = None
    """Who has it or brought it back, if not the speaker."""
    occurred_at: Text | None = None
    """ISO 8601, if not just now."""
    due_at: Text | None = None
    """ISO 8601: when a loan is due."""
    alias: Text | None = None
    """The other name, or nickname."""
    private: bool = False
    """True, unasked, for a present or anything being hidden."""
    hidden_from: list[Text] = Field(default=[], max_length=MAX_CHOSEN)
    """Members to keep it from: "don't tell Sam"."""
    new_item: bool = False
    """True only if they say it is a different one."""
    quantity: Quantity | None = None
    """How many were moved, lent, returned, used or added. For placed, how many are there."""
    unit: Text | None = None
    """Such as kg."""
    use_by: Text | None = None
    """ISO 8601 date."""
    note: Text | None = None
    """How to tell the thing itself. With placed, it needs no location."""
    lender: Text | None = None
    """The outsider it is borrowed from."""
    from_location: Text | None = None
    """Where some, or "everything", came from."""
    confirmed: Confirmed = False


def record_item_event(viewer: Viewer, arguments: RecordArguments) -> Reply:
    name = arguments.item_name
    if arguments.event_type in ("undone", "nickname_added"):
        refuse_unused(**arguments.model_dump(exclude=_ABOUT_NO_REPORT))
    if arguments.event_type == "undone":
        return undo_reply(viewer, name=name, nickname=arguments.alias)
    if arguments.event_type == "nickname_added":
        return _nickname_reply(viewer, person=name or "", name=arguments.alias)
    saved = submit(viewer, Report(**arguments.model_dump(exclude={"confirmed", "speaker_name"})))
    if saved.sweep:
        return sweep_reply(viewer, saved.sweep, saved.reports)
    if len(saved.reports) > 1:
        return several_reply(viewer, saved.reports)
    return recorded_reply(viewer, saved.reports[0])


def _nickname_reply(viewer: Viewer, *, person: str, name: str | None) -> Reply:
    member, nickname = teach_nickname(viewer, person=person, name=name)
    is_for_all = nickname.speaker_id is None
    phrase = partial(
        readbacks.nickname, member_id=member.pk, name=nickname.name, is_for_all=is_for_all
    )
    return Reply(status="ok", speech=speak(viewer, phrase))


def recorded_reply(viewer: Viewer, recorded: reports.Recorded, *, opener: str = "") -> Reply:
    item, event, saved = recorded.item, recorded.event, saved_of(viewer, recorded)
    offers_search = event.kind == Kind.MARKED_MISSING and item.is_missing
    return holdings_reply(
        viewer,
        item,
        lambda voice: readbacks.saved(voice, saved, opener=opener),
        next_action="start_lost_mode" if offers_search else None,
    )


@refusal_reply.register
def _still_shared(refusal: StillShared, viewer: Viewer) -> Reply:
    item, can_hide = refusal.item, refusal.can_hide
    return item_reply(
        viewer,
        item,
        lambda voice: privacy.still_shared(voice, thing_of(item), can_hide=can_hide),
        status="forbidden",
        next_action="set_item_access" if can_hide else None,
    )


TOOL = Tool(
    name="record_item_event",
    title="Remember where a thing is",
    description=(
        "Save what someone says of a belonging: its place, loan, count or other name, or that it "
        "is lost or gone. Or undo. Pass names and places untranslated. Do not call for plans, "
        'reminders, doses ("I took my pills"), or during a search.'
    ),
    returns=(*ITEM_FIELDS, *HOLDING_FIELDS, "items"),
    arguments=RecordArguments,
    run=record_item_event,
    demo_parameter="actor_id",
)
