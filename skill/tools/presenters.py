"""Turns items into the speech, data and pictures of a reply."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property, partial
from typing import Any

from django.conf import settings
from django.utils import timezone

from access import hooks
from access.kinship import is_kinship_word
from access.viewer import Viewer
from items.amounts import total_of
from items.lookup.containers import Layout
from items.lookup.mentions import Mention, Whose, readings
from items.lookup.resolution import WhichItem, counted_name
from items.lookup.unknown_nicknames import guess_from
from items.models import Item
from items.rights import reader_of
from items.selectors.photos import photos_beside
from items.selectors.whereabouts import containers_at, layout_for, traced
from items.services.reports import Recorded
from items.services.secrets import recipients_who_can_find
from items.state import Place, State
from items.wording.answers import naming, which_item
from items.wording.readbacks import Saved
from items.wording.values import Values
from items.wording.voice import Listener, Phrase, Voice, is_within_limit, say, with_asides
from items.wording.whereabouts import Container, Whereabouts, whereabouts_of
from items.wording.written import photo_alt, photo_caption, thing_of
from skill.replies import HOLDING_FIELDS, MAX_ENTRIES, Data, Picture, Reply, Status
from skill.tools.refusals import refusal_reply


def listener_of(viewer: Viewer) -> Listener:
    profile = viewer.speaker or viewer.account
    return Listener(
        member_id=viewer.speaker_id,
        names=viewer.roster.names,
        now=timezone.now(),
        zone=viewer.household.zone,
        max_words=settings.VOICE_MAX_WORDS,
        is_brief=profile.brief_speech,
        is_gentle=profile.gentle_speech,
    )


def speak(viewer: Viewer, phrase: Phrase) -> str:
    return say(listener_of(viewer), phrase)


def values_of(viewer: Viewer) -> Values:
    """Places are as this listener should hear them, since an assistant may speak from the data."""
    return Values(viewer.roster.names, viewer.household.zone, Voice(listener_of(viewer)).place)


def whereabouts_for(viewer: Viewer, item: Item, holding: State | None = None) -> Whereabouts:
    return whereabouts_of(holding or item.state, reader_of(viewer, item), timezone.now())


@dataclass(frozen=True)
class Subject:
    """The item that was asked about. Under another name than was said, its own is spoken."""

    viewer: Viewer
    item: Item
    #: The name by which it was asked for.
    said: str

    def worded(self, phrase: Phrase) -> Phrase:
        """Asks whether this item is meant, if there is no room for its name beside the answer."""

        def named(voice: Voice) -> Sequence[str]:
            sentences = phrase(voice)
            with_name = naming(voice, thing_of(self.item), sentences)
            if with_name == sentences or self._was_called_by_its_name:
                return sentences
            if voice.is_bare and not is_within_limit(voice.listener, with_name):
                raise WhichItem(self.viewer, self._mention, [self.item], is_near=True)
            return with_name

        return named

    @cached_property
    def _mention(self) -> Mention:
        return readings(self.viewer, counted_name(self.viewer, self.said).name)[0]

    @property
    def _was_called_by_its_name(self) -> bool:
        mention, item = self._mention, self.item
        is_anothers = item.owner_id not in (None, self.viewer.speaker_id)
        return mention.key == item.key and (mention.whose == Whose.THEIRS or not is_anothers)


def saved_of(viewer: Viewer, recorded: Recorded) -> Saved:
    item, event = recorded.item, recorded.event
    return Saved(
        thing=thing_of(item),
        fact=event.as_fact(),
        before=recorded.before,
        after=item.state,
        reader=reader_of(viewer, item),
        now=traced(layout_for(viewer, [item]), item) if item.state.parts else None,
        alias=event.other_name,
        is_backdated=event.is_backdated,
        is_superseded=recorded.is_superseded,
        is_new_secret=recorded.is_newly_hidden,
        hidden_from_ids=[person.pk for person in recorded.hidden_from],
        is_hidden=item.is_hidden,
        recipient_ids=[person.pk for person in recipients_who_can_find(viewer, item)],
    )


def item_reply(
    viewer: Viewer,
    item: Item,
    phrase: Phrase,
    *,
    status: Status = "ok",
    next_action: str | None = None,
    **data: Any,
) -> Reply:
    """A reply about one item, with its current state; ``data`` adds to that or overrides it."""
    return Reply(
        status=status,
        speech=speak(viewer, phrase),
        item_id=item.pk,
        next_action=next_action,
        data=Data(**{**_item_data(viewer, item), **data}),
    )


def warning_of_bookings(
    viewer: Viewer, phrase: Phrase, *items: Item, since: datetime | None = None
) -> Phrase:
    """The phrase, with word of the first of these things that somebody else has booked."""
    notices = (notice for item in items for notice in hooks.run("booked", viewer, item, since))
    if (notice := next(notices, None)) is None:
        return phrase

    def warned(voice: Voice) -> list[str]:
        said = phrase(voice)
        return with_asides(said, *(voice.if_room(one, *said) for one in notice(voice)))

    return warned


def holdings_reply(
    viewer: Viewer,
    item: Item,
    phrase: Phrase,
    *,
    now: Whereabouts | None = None,
    next_action: str | None = None,
    **data: Any,
) -> Reply:
    """``item_reply``, with a line for each holding of a counted thing, and its condition."""
    state, voice = item.state, Voice(listener_of(viewer))
    is_counted = state.quantity or state.parts
    parts = (now or traced(layout_for(viewer, [item]), item)).parts if is_counted else ()
    at_hand = [one.state for one in parts if not one.is_in_something_away]
    holdings: dict[str, Any] = {
        "available": state.available and total_of(o.quantity for o in at_hand if o.is_available),
        "use_by": item.use_by and item.use_by.isoformat(),
        "out_of_service": all(one.out_of_service for one in state.holdings) or None,
        "note": place_text(viewer, state.note.seen_by(reader_of(viewer, item))),
        "entries": [part.share(voice) for part in parts[:MAX_ENTRIES]] or None,
    }
    return item_reply(viewer, item, phrase, next_action=next_action, **holdings | data)


@refusal_reply.register
def _which_item(question: WhichItem, viewer: Viewer) -> Reply:
    things, count = [thing_of(item) for item in question.items], len(question.candidates)
    is_long = count > len(things)
    # The name matched, so "Do you mean the mug?" would only repeat what was said.
    asks_whose = not (question.wording or question.has_duplicate)
    phrase = partial(
        which_item,
        things=things,
        may_be_new=bool(question.if_no),
        asks_whose=asks_whose,
        count=count,
        has_duplicate=question.has_duplicate,
    )
    return Reply(
        status="clarification_required",
        speech=speak(viewer, phrase),
        data=Data(
            options=list(question.options),
            count=count if is_long else None,
            entries=question.first_options(MAX_ENTRIES) if is_long else None,
            **_nickname_data(viewer, question),
        ),
    )


def _nickname_data(viewer: Viewer, question: WhichItem) -> dict[str, Any]:
    """Asking changes nothing, so the assistant is told what a yes would have taught."""
    is_yes_or_no = question.wording and len(question.candidates) == 1
    guess = guess_from(viewer, question.wording, question.items[0]) if is_yes_or_no else None
    if guess is None or (guess.speaker != viewer.speaker and is_kinship_word(guess.nickname)):
        return {}
    return {"nickname": guess.nickname, "nickname_of": guess.member.name}


def containers_around(viewer: Viewer, item: Item, place: Place | None) -> list[Container]:
    return containers_at(Layout(viewer), item, place)


def container_data(viewer: Viewer, chain: Sequence[Container]) -> dict[str, Any]:
    if not chain:
        return {}
    values, now = values_of(viewer), chain[0].whereabouts
    return {
        "container": chain[0].thing.name,
        "container_location": values.place(now.place),
        "container_holder": values.borrower(now.state.loan),
    }


def place_text(viewer: Viewer, place: Place | None, *, just_said: bool = False) -> str | None:
    return Voice(listener_of(viewer)).place(place, just_said=just_said) if place else None


def _item_data(viewer: Viewer, item: Item) -> dict[str, Any]:
    values, now = values_of(viewer), whereabouts_for(viewer, item)
    dated = [loan for loan in item.state.loans if loan.due]
    return {
        "item_name": item.name,
        "owner": values.person(item.owner_id),
        "visibility": str(item.visibility),
        **values.whereabouts(now),
        **dict.fromkeys(HOLDING_FIELDS),
        # A reply leaves out the flags that do not apply.
        "location_is_assumed": now.is_assumed or None,
        "stale": now.is_old if now.report else None,
        "overdue": any(loan.is_overdue(now.now) for loan in dated) if dated else None,
    }


def with_pictures(viewer: Viewer, reply: Reply, place: Place | None) -> Reply:
    """The reply's item, and the place that it sends the listener to."""
    reply.pictures = pictures_of(viewer, reply.item_id, place)
    return reply


def pictures_of(viewer: Viewer, item_id: str | None, place: Place | None) -> list[Picture]:
    return [
        Picture(
            src=photo.as_url, alt=photo_alt(viewer, photo), caption=photo_caption(viewer, photo)
        )
        for photo in photos_beside(viewer, item_id, place)
    ]
