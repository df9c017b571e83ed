from collections.abc import Callable, Sequence
from typing import Any

from django.utils import timezone

from access.errors import Invalid, Question
from access.viewer import Viewer
from items.drafts import with_member
from items.lookup.borrowers import check_borrower
from items.lookup.mentions import as_owner_said
from items.lookup.people import holder_called
from items.lookup.resolution import find_to_read
from items.models import Item
from items.places import UnusablePlace, parse_place
from items.rights import reader_of
from items.selectors import items_at, items_held_by
from items.state import Holder, Place
from skill.replies import Data, Reply
from skill.speech import answers
from skill.speech.voice import Thing, Voice
from skill.tools.base import Arguments, Text, Tool
from skill.tools.presenters import holder_text, item_reply, place_text, speak, thing_of

MAX_NAMES = 3


class LocateArguments(Arguments):
    item_name: Text | None = None
    """The thing as it was spoken, with its "my", "our" or "Sam's": "my keys", "the ladder"."""
    location: Text | None = None
    """Instead of item_name: a place, to hear what was reported there: "the study"."""
    holder_id: Text | None = None
    """Instead of item_name: a person's spoken name or id, or "me", to hear what they have on
    loan."""


def locate_item(viewer: Viewer, arguments: LocateArguments) -> Reply:
    if arguments.item_name:
        return _whereabouts(viewer, find_to_read(viewer, arguments.item_name))
    if arguments.location:
        return _contents(viewer, with_member(viewer, arguments.location))
    if arguments.holder_id:
        return _loans(viewer, holder_called(viewer, arguments.holder_id))
    raise Invalid("Please name a thing, place or person.")


def _whereabouts(viewer: Viewer, item: Item) -> Reply:
    state, reader = item.state, reader_of(viewer, item)
    return item_reply(
        viewer,
        item,
        lambda voice: answers.whereabouts(voice, thing_of(item), state, reader),
        next_action="start_lost_mode" if state.missing or state.is_disputed else None,
    )


def _loans(viewer: Viewer, holder: Holder) -> Reply:
    check_borrower(viewer, holder)
    items = items_held_by(holder, asked_by=viewer.speaker_id)
    if not items and not holder.member_id:
        # What Alex lent to "my sister" is spoken of, and so asked about, as with "Alex's sister".
        name, said_by = as_owner_said(viewer, holder.name)
        items = items_held_by(Holder(name=name), asked_by=said_by)
    now = timezone.now()
    overdue = sum(loan.is_overdue(now) for item in items if (loan := item.state.loan))
    return _listing(
        viewer,
        items,
        lambda voice, count, some: answers.things_held(voice, holder, count, some, overdue=overdue),
        overdue=bool(overdue) or None,
        holder=holder_text(viewer, holder, said_by=viewer.speaker_id),
    )


def _contents(viewer: Viewer, asked: str) -> Reply:
    try:
        place = Place(parse_place(asked), viewer.speaker_id)
    except UnusablePlace as problem:
        how = "in fewer words" if problem.reason == "too_long" else "again"
        raise Question(f"I didn't catch the place. Can you say it {how}?") from None
    items, now = items_at(viewer, asked), timezone.now()
    states = [item.state for item in items]
    old = sum(state.sighting.is_stale(now) for state in states if state.sighting)
    assumed = sum(state.shows_assumed_place for state in states)
    return _listing(
        viewer,
        items,
        lambda voice, count, some: answers.things_at(
            voice, place, count, some, old=old, assumed=assumed
        ),
        stale=bool(old) if items else None,
        location_is_assumed=bool(assumed) or None,
        location=place_text(viewer, place, just_said=True),
    )


def _listing(
    viewer: Viewer,
    items: list[Item],
    phrase: Callable[[Voice, int, Sequence[Thing]], list[str]],
    **data: Any,
) -> Reply:
    some = items[:MAX_NAMES]
    return Reply(
        status="ok",
        speech=speak(viewer, lambda voice: phrase(voice, len(items), [*map(thing_of, some)])),
        data=Data(count=len(items), items=[_name(viewer, item) for item in some], **data),
    )


def _name(viewer: Viewer, item: Item) -> str:
    if item.owner_id is None or item.owner_id == viewer.speaker_id:
        return item.name
    return f"{viewer.roster.names[item.owner_id]}'s {item.name}"


TOOL = Tool(
    name="locate_item",
    title="Ask where a thing is",
    description=(
        "Call when someone asks where a household belonging is, who has it, what is in a place, "
        "or what a person has borrowed. It returns the last report, with who made it and when, "
        "and changes nothing. Nothing is sensed, so say that a place was reported, never that the "
        "thing is certainly there. Do not call for landmarks, shops, people, parcels or advice on "
        "where to keep things, or when they have already looked (use start_lost_mode)."
    ),
    arguments=LocateArguments,
    run=locate_item,
    is_read_only=True,
    is_idempotent=True,
)
