from datetime import timedelta
from typing import Literal

from django.utils import timezone

from access.errors import Invalid, NotFound, Question
from access.viewer import Viewer, is_first_person
from items.drafts import TIME_REFUSALS, with_member
from items.lookup.containers import unsaved_container
from items.lookup.people import holder_called, require_speaker
from items.lookup.resolution import WhichItem, find_to_read
from items.models import Item
from items.moments import Moment, UnusableTime, parse_occurred, parse_since
from items.rights import reader_of
from items.selectors import lists as selectors
from items.selectors import past as history
from items.state import Place
from items.stays import Stay, stay_of
from skill.replies import MAX_ENTRIES, Data, Reply
from skill.speech import answers, containers, past
from skill.speech.voice import Trim, Voice
from skill.tools import lists
from skill.tools.base import Arguments, Text, Tool
from skill.tools.pages import Offset, window
from skill.tools.presenters import (
    container_data,
    containers_around,
    holder_text,
    iso_time,
    item_reply,
    listener_of,
    place_text,
    speak,
    thing_of,
)

RECENT = timedelta(days=7)


class LocateArguments(Arguments):
    item_name: Text | None = None
    """One thing, in the person's own words, with its "my" or "Sam's": "my specs", "the thing for
    peeling potatoes". Other names and mishearings are matched for you."""
    location: Text | None = None
    """Instead of item_name: a place, bag or box, to list what is in it: "the study"."""
    holder_id: Text | None = None
    """Instead of item_name: a borrower's spoken name or id, to list what they have. "me" is "what
    have I borrowed?", never "what have I lent out?"."""
    topic: Literal[
        "now", "home", "usual", "before", "available", "on_loan", "overdue", "missing", "changes"
    ] = "now"
    """With item_name: now (the default: where it is, who has it, how many), home (where it
    belongs), usual (where it is most often left), before (its earlier places and borrowers),
    available (which of a kind, such as "drill", are not out). Without item_name: on_loan, overdue,
    missing, changes (what was lost, found, lent, returned or moved)."""
    at: Text | None = None
    """With item_name: a past ISO 8601 date or time, for "where was it on Monday?"."""
    since: Text | None = None
    """For changes: an ISO 8601 date or time. Leave out for the last week."""
    owner_id: Text | None = None
    """Narrows a list to one member's things, or to what they lent: a spoken name, an id or "me".
    "What have I lent out?" is topic on_loan with owner_id "me"."""
    offset: Offset = 0


def locate_item(viewer: Viewer, arguments: LocateArguments) -> Reply:
    window(arguments.offset)
    try:
        at, since = _times(viewer, arguments)
    except UnusableTime as problem:
        raise Invalid(TIME_REFUSALS[problem.reason]) from None
    topic, name = arguments.topic, arguments.item_name
    if name and topic != "available":
        return _about(viewer, name, topic, at)
    if at:
        raise Invalid("I can look back for one thing at a time. Please name the thing.")
    owner_id, offset = _owner_id(viewer, arguments.owner_id), arguments.offset
    if name:
        return lists.available(viewer, name, owner_id, offset)
    if arguments.holder_id and topic in ("now", "on_loan", "overdue"):
        holder = holder_called(viewer, arguments.holder_id)
        return lists.held_by(viewer, holder, owner_id, offset, only_overdue=topic == "overdue")
    match topic:
        case "now" if arguments.location:
            return lists.in_place(viewer, with_member(viewer, arguments.location), owner_id, offset)
        case "now":
            raise Invalid("Please name a thing, place or person.")
        case "changes":
            return lists.changed(viewer, since.at, owner_id, offset)
        case "on_loan":
            items = selectors.on_loan(lent_by=owner_id)
        case "overdue":
            items = selectors.overdue(lent_by=owner_id)
        case "missing":
            items = selectors.missing(owner_id=owner_id)
        case _:
            raise Invalid("I need to know which thing you mean. Please ask again with its name.")
    status = topic.replace("_", " ")
    return lists.with_status(viewer, items, status, offset, is_narrowed=bool(owner_id))


def _times(viewer: Viewer, arguments: LocateArguments) -> tuple[Moment | None, Moment]:
    now, zone = timezone.now(), viewer.household.zone
    at = parse_occurred(arguments.at, now=now, zone=zone) if arguments.at else None
    if arguments.since:
        return at, parse_since(arguments.since, now=now, zone=zone)
    return at, Moment(now - RECENT)


def _owner_id(viewer: Viewer, said: str | None) -> str | None:
    if said is None:
        return None
    owner = require_speaker(viewer) if is_first_person(said) else viewer.roster.one_called(said)
    if owner is None:
        raise Question("I don't know that name in this household. Whose things do you mean?")
    return owner.pk


def _about(viewer: Viewer, name: str, topic: str, at: Moment | None) -> Reply:
    try:
        item = find_to_read(viewer, name)
    except (NotFound, WhichItem) as refusal:
        is_saved = isinstance(refusal, WhichItem) and not refusal.wording
        if (
            not is_saved
            and topic == "now"
            and not at
            and (found := unsaved_container(viewer, name))
        ):
            return _unsaved(viewer, *found)
        raise
    if topic == "home":
        home = item.state.home.seen_by(reader_of(viewer, item))
        return item_reply(viewer, item, lambda voice: past.home(voice, thing_of(item), home))
    if topic == "usual":
        return _usual(viewer, item)
    if topic == "before":
        return _before(viewer, item)
    if at and at.at < timezone.now() - timedelta(minutes=1):
        return _as_of(viewer, item, at)
    return _whereabouts(viewer, item)


def _whereabouts(viewer: Viewer, item: Item) -> Reply:
    state, reader = item.state, reader_of(viewer, item)
    chain = containers_around(viewer, item, state.current_place(reader))
    return item_reply(
        viewer,
        item,
        lambda voice: containers.with_containers(
            voice, answers.whereabouts(voice, thing_of(item), state, reader), chain
        ),
        next_action="start_lost_mode" if state.missing or state.is_disputed else None,
        **container_data(viewer, chain),
    )


def _unsaved(viewer: Viewer, name: str, place: Place, witness: Item) -> Reply:
    report = witness.state.sighting
    assert report is not None
    named = Place(name, place.said_by)
    return Reply(
        status="ok",
        speech=speak(viewer, lambda voice: containers.unsaved(voice, named, place, report)),
        data=Data(
            item_name=place_text(viewer, named),
            state="in_place",
            location=place_text(viewer, place),
            reported_at=iso_time(viewer, report.when),
            stale=report.is_stale(timezone.now()),
        ),
    )


def _usual(viewer: Viewer, item: Item) -> Reply:
    visits = history.usual_places(item)[:MAX_ENTRIES]
    return _past_reply(
        item,
        speak(viewer, lambda voice: past.usual(voice, thing_of(item), visits)),
        Data(
            location=place_text(viewer, visits[0][0]) if visits else None,
            entries=[f"{place_text(viewer, place)} ({count})" for place, count in visits] or None,
        ),
        viewer,
    )


def _before(viewer: Viewer, item: Item) -> Reply:
    stays = history.earlier_stays(viewer, item)[:MAX_ENTRIES]
    stay = stays[0] if stays else None
    data = _stay_data(viewer, stay)
    in_full = Voice(listener_of(viewer), Trim.NOTHING)
    data.entries = [past.dated(in_full, one) for one in stays] or None
    speech = speak(viewer, lambda voice: past.before(voice, thing_of(item), stay))
    return _past_reply(item, speech, data, viewer)


def _as_of(viewer: Viewer, item: Item, at: Moment) -> Reply:
    state = history.state_at(item, at.at)
    stay = stay_of(state, reader_of(viewer, item))
    speech = speak(viewer, lambda voice: past.as_of(voice, thing_of(item), at, state, stay))
    return _past_reply(item, speech, _stay_data(viewer, stay), viewer)


def _stay_data(viewer: Viewer, stay: Stay | None) -> Data:
    if stay is None:
        return Data()
    by = stay.report.by
    return Data(
        location=place_text(viewer, stay.place),
        holder=holder_text(viewer, stay.loan.holder, said_by=by) if stay.loan else None,
        reported_by=viewer.roster.names.get(by or ""),
        reported_at=iso_time(viewer, stay.report.when),
    )


def _past_reply(item: Item, speech: str, data: Data, viewer: Viewer) -> Reply:
    """It has no ``state``, so that nothing takes a past place for the present one."""
    data.item_name, data.owner = item.name, viewer.roster.names.get(item.owner_id or "")
    return Reply(status="ok", speech=speech, item_id=item.pk, data=data)


TOOL = Tool(
    name="locate_item",
    title="Ask where a thing is",
    description=(
        "Call when someone asks where a household belonging is, was or belongs, who has it, how "
        "many are left, what is in a place, or what is lent, overdue, missing, available or "
        "changed. It changes nothing, and returns the last report: never say that a thing is "
        "certainly there. Do not call for landmarks, shops, people, parcels or advice on where "
        "to keep things, or when they have already looked (use start_lost_mode)."
    ),
    arguments=LocateArguments,
    run=locate_item,
    is_read_only=True,
    is_idempotent=True,
)
