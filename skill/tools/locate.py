from dataclasses import replace
from datetime import timedelta
from typing import Literal

from django.utils import timezone
from django.utils.translation import gettext as _

from access.errors import Invalid, NotFound, Question
from access.kinship import is_first_person
from access.text import MAX_TEXT_LENGTH
from access.viewer import Viewer
from items.drafts import TIME_REFUSALS, with_member
from items.language import active_language
from items.language.paths import step_called
from items.language.quantities import Everything, everything_meant
from items.lookup.mentions import Whose, readings
from items.lookup.people import holder_called, require_speaker
from items.lookup.resolution import WhichItem, find_to_read, is_saved_name, of_kind
from items.models import Item
from items.moments import Moment, UnusableTime, parse_occurred, parse_since
from items.rights import reader_of
from items.selectors import lists as selectors
from items.selectors import past as history
from items.selectors.indexed import items_among
from items.selectors.places import Found, unsaved_container
from items.selectors.whereabouts import layout_for, traced
from items.services.batches import names_in
from items.state import Place, Status
from items.stays import stay_of
from items.wording import answers, past
from items.wording.voice import Voice
from items.wording.whereabouts import Divided
from items.wording.written import thing_of
from skill.replies import CONTAINER_FIELDS, HOLDING_FIELDS, ITEM_FIELDS, MAX_ENTRIES, Data, Reply
from skill.tools import lists
from skill.tools.base import Arguments, Text, Tool
from skill.tools.pages import Offset, window
from skill.tools.presenters import (
    Subject,
    container_data,
    containers_around,
    holdings_reply,
    listener_of,
    place_text,
    speak,
    values_of,
    whereabouts_for,
    with_pictures,
)

RECENT = timedelta(days=7)
#: An assistant may fill in ``at`` with its own idea of now.
_ABOUT_NOW = timedelta(minutes=1)
_STATUS_LISTS = ("on_loan", "overdue", "missing", "expiring")
_LISTS = (*_STATUS_LISTS, "changes", "available", "packed")


class LocateArguments(Arguments):
    item_name: Text | None = None
    """In their own words, untranslated. Synonyms are matched for you."""
    location: Text | None = None
    """Lists what is in this place."""
    holder_id: Text | None = None
    """Lists what this person, or "me", has borrowed."""
    topic: Literal[
        "now",
        "home",
        "usual",
        "before",
        "note",
        "available",
        "on_loan",
        "overdue",
        "missing",
        "expiring",
        "changes",
        "packed",
    ] = "now"
    """With item_name: home (where it belongs), usual, before, note, available (which are free). The
    last six list things (packed: unemptied boxes)."""
    at: Text | None = None
    """A past ISO 8601 time."""
    since: Text | None = None
    """ISO 8601, for changes."""
    owner_id: Text | None = None
    """Only what this member, or "me", owns or lent."""
    offset: Offset = 0


def locate_item(viewer: Viewer, arguments: LocateArguments) -> Reply:
    window(arguments.offset)
    try:
        at, since = _times(viewer, arguments)
    except UnusableTime as problem:
        raise Invalid(TIME_REFUSALS[problem.reason]) from None
    topic, name, offset = arguments.topic, arguments.item_name, arguments.offset
    if arguments.since and topic != "changes":
        raise Invalid(_("I can go back to a date only for what has changed. Please leave it out."))
    if at and topic != "now":
        raise Invalid(_("I can say only where one thing was at a time. Please leave the time out."))
    everything = everything_meant(name) if name else None
    if name and everything and not is_saved_name(viewer, name):
        name = None
    if topic == "packed" and name and step_called(name).key in active_language().places.PACKING:
        name = None
    if name and topic not in _LISTS:
        name = _with_owner(viewer, name, arguments.owner_id)
        if topic == "now" and not at and (items := _those_there(viewer, arguments, name)):
            if len(items) == 1:
                only = _narrowing(viewer, arguments, None, Everything())
                return _whereabouts(viewer, Subject(viewer, items[0], name), only)
            return lists.several(viewer, items, offset)
        if topic == "now" and not at and (items := _several(viewer, name)):
            return lists.several(viewer, items, offset)
        return _about(viewer, name, topic, at)
    if at:
        raise Invalid(_("I can look back for one thing at a time. Please name the thing."))
    only = _narrowing(viewer, arguments, name, everything or Everything())
    if name and only.kind and len(only.kind) == 1 and topic in _STATUS_LISTS:
        # "Is the drill overdue?"
        return _whereabouts(viewer, Subject(viewer, only.kind[0], name), only)
    return _list(viewer, topic, only, since, offset)


def _list(viewer: Viewer, topic: str, only: lists.Narrowing, since: Moment, offset: int) -> Reply:
    match topic:
        case "now" | "on_loan" if only.holder and not only.kind:
            return lists.held_by(viewer, only.holder, only, offset)
        case "now" if only.place:
            return lists.in_place(viewer, only.place, only.owner_id, offset)
        case "now":
            raise Invalid(_("Please name a thing, place or person."))
        case "available" if only.kind:
            return lists.available(viewer, only, offset)
        case "packed":
            return lists.packed(viewer, only, offset)
        case "changes":
            return lists.changed(viewer, since.at, only, offset)
        case "on_loan":
            return lists.lent(viewer, selectors.loans(lent_by=only.owner_id), topic, only, offset)
        case "overdue":
            rows = selectors.overdue_loans(lent_by=only.owner_id)
            return lists.lent(viewer, rows, topic, only, offset)
        case "missing":
            return lists.missing(viewer, only, offset)
        case "expiring":
            return lists.expiring(viewer, only, offset)
        case _:
            raise Invalid(_("I need to know which thing you mean. Please ask again with its name."))


def _narrowing(
    viewer: Viewer, arguments: LocateArguments, name: str | None, everything: Everything
) -> lists.Narrowing:
    place = arguments.location or everything.place
    holder = arguments.holder_id or everything.holder
    return lists.Narrowing(
        owner_id=owner_called(viewer, arguments.owner_id or everything.owner),
        place=with_member(viewer, place) or None,
        holder=holder_called(viewer, holder) if holder else None,
        kind=of_kind(viewer, name) if name else None,
    )


def _with_owner(viewer: Viewer, name: str, owner: str | None) -> str:
    """With an owner beside it, "the keys" are that person's, if they have any."""
    if owner is None or readings(viewer, name)[0].whose != Whose.UNSAID:
        return name
    theirs = f"{owner_called(viewer, owner)}'s {name}"
    return theirs if len(theirs) <= MAX_TEXT_LENGTH and is_saved_name(viewer, theirs) else name


def _those_there(viewer: Viewer, arguments: LocateArguments, name: str) -> list[Item]:
    """The drills in the van, or with Pat. If there are none, the usual answer says where one is."""
    if not (arguments.location or arguments.holder_id):
        return []
    return narrowed(viewer, arguments, name)


def narrowed(viewer: Viewer, arguments: LocateArguments, name: str) -> list[Item]:
    only = _narrowing(viewer, arguments, name, Everything())
    kind = items_among([item.pk for item in only.kind or ()])
    return list(kind.filter(only.among(viewer, kind)).order_by("key", "pk"))


def _several(viewer: Viewer, spoken: str) -> list[Item]:
    """Each of "my keys and my wallet"; none, unless every one is found without a question."""
    try:
        items = dict.fromkeys(find_to_read(viewer, name) for name in names_in(viewer, spoken))
    except (NotFound, WhichItem):
        return []
    return list(items)


def _times(viewer: Viewer, arguments: LocateArguments) -> tuple[Moment | None, Moment]:
    now, zone = timezone.now(), viewer.household.zone
    at = parse_occurred(arguments.at, now=now, zone=zone) if arguments.at else None
    if arguments.since:
        return at, parse_since(arguments.since, now=now, zone=zone)
    return at, Moment(now - RECENT)


def owner_called(viewer: Viewer, said: str | None) -> str | None:
    if said is None:
        return None
    owner = (
        require_speaker(viewer)
        if is_first_person(said)
        else viewer.roster.one_called(said, wanted="owner_id")
    )
    if owner is None:
        raise Question(
            _("I don't know that name in this household. Whose things do you mean?"),
            wanted="owner_id",
        )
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
    subject = Subject(viewer, item, name)
    if topic == "home":
        return _home(viewer, subject)
    if topic == "note":
        return _note(viewer, subject)
    if topic == "usual":
        return _usual(viewer, subject)
    if topic == "before":
        return _before(viewer, subject)
    if at and at.at < max(timezone.now() - _ABOUT_NOW, item.state.applied_through or at.at):
        return _as_of(viewer, subject, at)
    return _whereabouts(viewer, subject)


def _whereabouts(viewer: Viewer, subject: Subject, only: lists.Narrowing | None = None) -> Reply:
    item = subject.item
    state, now = item.state, traced(layout_for(viewer, [item]), item)
    if only and isinstance(now, Divided):
        # Not every holding fits in a reply, so those that were asked about come first.
        asked = only.holdings_of(viewer, item)
        in_turn = sorted(now.holdings, key=lambda one: one.state not in asked)
        now = replace(now, holdings=tuple(in_turn))
    chain, data = now.containers, container_data(viewer, now.containers)
    if now.place:
        data["location"] = place_text(viewer, now.place)
    reply = holdings_reply(
        viewer,
        item,
        subject.worded(
            lambda voice: answers.with_containers(voice, now.answer(voice, thing_of(item)), chain)
        ),
        now=now,
        next_action="start_lost_mode" if item.is_missing or state.is_disputed else None,
        **data,
    )
    is_there = not (now.is_away or state.is_disputed or state.parts)
    place = now.home if now.status == Status.UNKNOWN else whereabouts_for(viewer, item).place
    return with_pictures(viewer, reply, place if is_there else None)


def _home(viewer: Viewer, subject: Subject) -> Reply:
    item = subject.item
    home = item.state.home.seen_by(reader_of(viewer, item))
    chain = containers_around(viewer, item, home)
    reply = holdings_reply(
        viewer,
        item,
        subject.worded(
            lambda voice: answers.with_containers(
                voice, past.home(voice, thing_of(item), home), chain
            )
        ),
        **container_data(viewer, chain),
    )
    return with_pictures(viewer, reply, home)


def _note(viewer: Viewer, subject: Subject) -> Reply:
    item = subject.item
    told = item.state.note.seen_by(reader_of(viewer, item))
    text = place_text(viewer, told) or item.notes_for(viewer)
    phrase = subject.worded(lambda voice: answers.note(voice, thing_of(item), text))
    return holdings_reply(viewer, item, phrase, note=text or None)


def _unsaved(viewer: Viewer, named: Place, place: Place, witness: Found) -> Reply:
    report = items_among([witness.item_id]).get().state.holdings[witness.position].sighting
    assert report is not None
    return Reply(
        status="ok",
        speech=speak(viewer, lambda voice: answers.unsaved_container(voice, named, place, report)),
        data=Data(
            item_name=place_text(viewer, named),
            state="in_place",
            location=place_text(viewer, place),
            reported_at=values_of(viewer).time(report.when),
            stale=report.is_stale(timezone.now()),
        ),
    )


def _usual(viewer: Viewer, subject: Subject) -> Reply:
    item = subject.item
    visits = history.usual_places(item)[:MAX_ENTRIES]
    return _past_reply(
        item,
        speak(viewer, subject.worded(lambda voice: past.usual(voice, thing_of(item), visits))),
        Data(
            location=place_text(viewer, visits[0][0]) if visits else None,
            entries=[f"{place_text(viewer, place)} ({count})" for place, count in visits] or None,
        ),
        viewer,
    )


def _before(viewer: Viewer, subject: Subject) -> Reply:
    item = subject.item
    stays = history.earlier_stays(viewer, item, MAX_ENTRIES)
    stay = stays[0] if stays else None
    data = Data(**values_of(viewer).stay(stay))
    in_full = Voice(listener_of(viewer))
    data.entries = [past.dated(in_full, one) for one in stays] or None
    speech = speak(viewer, subject.worded(lambda voice: past.before(voice, thing_of(item), stay)))
    return _past_reply(item, speech, data, viewer)


def _as_of(viewer: Viewer, subject: Subject, at: Moment) -> Reply:
    item = subject.item
    state = history.state_at(viewer, item, at.at)
    was = whereabouts_for(viewer, item, state)
    stay = stay_of(state, reader_of(viewer, item))
    speech = speak(
        viewer, subject.worded(lambda voice: past.as_of(voice, thing_of(item), at, was, stay))
    )
    return _past_reply(item, speech, Data(**values_of(viewer).stay(stay)), viewer)


def _past_reply(item: Item, speech: str, data: Data, viewer: Viewer) -> Reply:
    """It has no ``state``, so that nothing takes a past place for the present one."""
    data.item_name, data.owner = item.name, viewer.roster.names.get(item.owner_id or "")
    return Reply(status="ok", speech=speech, item_id=item.pk, data=data)


TOOL = Tool(
    name="locate_item",
    title="Ask where a thing is",
    description=(
        "Ask where a belonging is or was, who has it, how many, or what is in a place, lent or "
        "missing. The answer is a report, never a certainty. Do not call for landmarks, people "
        "or parcels."
    ),
    returns=(*ITEM_FIELDS, *HOLDING_FIELDS, *CONTAINER_FIELDS, "items", "next_offset"),
    arguments=LocateArguments,
    run=locate_item,
    is_read_only=True,
    is_idempotent=True,
)
