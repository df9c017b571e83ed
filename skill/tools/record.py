from typing import Literal

from access.viewer import Viewer
from items.drafts import draft_report
from items.lookup.resolution import WhichItem, find_existing_to_write
from items.models import Item
from items.replay import Kind
from items.rights import reader_of
from items.services import reports
from items.services.requests import StillShared, check_privacy, report_by_name
from items.services.undo import last_changed, undo
from skill.replies import Data, Reply
from skill.speech import privacy, readbacks
from skill.tools.base import ItemName, RetryableArguments, Text, Tool
from skill.tools.presenters import item_reply, speak, thing_of, which_item_reply


class RecordArguments(RetryableArguments):
    item_name: ItemName
    event_type: Literal[
        "placed",
        "moved",
        "found",
        "checked_out",
        "checked_in",
        "marked_missing",
        "home_set",
        "alias_added",
        "undone",
    ]
    """placed: put, left or stored somewhere. moved: taken to another place. found: turned up.
    checked_out: borrowed, lent or taken by someone. checked_in: returned or brought back.
    marked_missing: lost or gone. home_set: where it usually lives. alias_added: it has another
    name. undone: take back the report just made."""
    location: Text | None = None
    """The place as spoken, with its preposition and landmarks: "under the left sofa cushion",
    "in my coat". Needed for placed, moved, found and home_set; optional for a loan or return."""
    holder_id: Text | None = None
    """For checked_out: the spoken name or id of whoever has it, member or not. Leave out when it
    is the person talking."""
    occurred_at: Text | None = None
    """When it happened, if not just now: an ISO 8601 date or time, in the household's time zone
    unless it has an offset."""
    due_at: Text | None = None
    """For checked_out: when it is due back, as an ISO 8601 date or time."""
    alias: Text | None = None
    """For alias_added: the other name."""
    private: bool = False
    """True when the person asks to keep this secret. A new item is then private from the start."""
    new_item: bool = False
    """True only after a "do you mean" question, when the person says that it is a different
    thing."""


def record_item_event(viewer: Viewer, arguments: RecordArguments) -> Reply:
    kind = Kind(arguments.event_type)
    check_privacy(viewer, private=arguments.private)
    if kind == Kind.UNDONE:
        return _undo(viewer, last_changed(find_existing_to_write(viewer, arguments.item_name)))
    draft = draft_report(
        viewer,
        kind,
        location=arguments.location,
        holder=arguments.holder_id,
        occurred_at=arguments.occurred_at,
        due_at=arguments.due_at,
        alias=arguments.alias,
    )
    outcome = report_by_name(
        viewer,
        name=arguments.item_name,
        draft=draft,
        private=arguments.private,
        new_item=arguments.new_item,
        drop_repeat=not arguments.operation_id,
    )
    if isinstance(outcome, WhichItem):
        may_be_new = kind in reports.CREATES_ITEM
        return which_item_reply(viewer, outcome, tool_name=TOOL.name, may_be_new=may_be_new)
    if isinstance(outcome, StillShared):
        return _still_shared(viewer, outcome.item, can_hide=outcome.can_hide)
    return recorded_reply(viewer, outcome)


def recorded_reply(viewer: Viewer, recorded: reports.Recorded, *, opener: str = "Got it.") -> Reply:
    item, event = recorded.item, recorded.event
    saved = readbacks.Saved(
        thing=thing_of(item),
        fact=event.as_fact(),
        before=recorded.before,
        after=item.state,
        reader=reader_of(viewer, item),
        alias=event.other_name,
        is_backdated=event.is_backdated,
        is_superseded=recorded.is_superseded,
        is_new_secret=event.created_item and item.is_hidden,
    )
    offers_search = event.kind == Kind.MARKED_MISSING and saved.after.missing
    return item_reply(
        viewer,
        item,
        lambda voice: readbacks.saved(voice, saved, opener=opener),
        next_action="start_lost_mode" if offers_search else None,
    )


def _still_shared(viewer: Viewer, item: Item, *, can_hide: bool) -> Reply:
    return item_reply(
        viewer,
        item,
        lambda voice: privacy.still_shared(voice, thing_of(item), can_hide=can_hide),
        status="forbidden",
        next_action="set_item_access" if can_hide else None,
    )


def _undo(viewer: Viewer, item: Item) -> Reply:
    thing = thing_of(item)
    undone = undo(viewer, item=item)
    if undone.item_is_gone:
        speech = speak(viewer, lambda voice: readbacks.undone_and_gone(voice, thing))
        return Reply(status="ok", speech=speech, data=Data(item_name=item.name))
    if undone.retracted is None:
        return item_reply(viewer, item, lambda voice: readbacks.nothing_to_undo(voice, thing))
    reader = reader_of(viewer, item)
    return item_reply(
        viewer, item, lambda voice: readbacks.undone(voice, thing, item.state, reader)
    )


TOOL = Tool(
    name="record_item_event",
    title="Remember where a thing is",
    description=(
        "Call when someone says where they put, moved or found a physical belonging; that they "
        "took, lent or returned it; that it is missing; where it usually lives; another name for "
        "it; or that their last report was a mistake. It saves the report and reads it back. If "
        "it asks a question, nothing was saved: ask it, then call again with the answer. Do not "
        "call for questions, plans, reminders, shopping or parcels, or during a search (use "
        'continue_lost_mode). It records places, not doses: "I took my pills" is not a loan.'
    ),
    arguments=RecordArguments,
    run=record_item_event,
    demo_parameter="actor_id",
)
