"""Works out which change an undo means, and says what it reversed."""

from collections.abc import Sequence
from functools import partial

from django.utils.translation import gettext as _

from access.errors import Forbidden
from access.viewer import Viewer
from items.drafts import refuse_unused
from items.language import active_language
from items.language.names import fold
from items.language.quantities import everything_meant
from items.lookup.resolution import find_existing_to_write, is_saved_name
from items.models import Event, LastChange
from items.replay import Kind
from items.selectors.items import get_item
from items.selectors.whereabouts import layout_for, traced
from items.services.batches import names_in
from items.services.calls import ChangeKind, remember_change
from items.services.names import take_back_nickname
from items.services.undo import (
    UndoEarlier,
    Undone,
    last_change,
    last_changed,
    undo,
    undo_batch,
)
from items.wording import undoing
from items.wording.voice import Phrase
from items.wording.written import thing_of
from lostmode.selectors import is_searching
from planning.services import bookings, kits, outings
from planning.timeline import Timeline
from skill.care.tools.undo import TAKE_BACK, words_of
from skill.replies import Data, Reply
from skill.tools.batches import data_of
from skill.tools.presenters import (
    holdings_reply,
    item_reply,
    listener_of,
    place_text,
    speak,
    warning_of_bookings,
)
from skill.tools.refusals import refusal_reply


def undo_reply(viewer: Viewer, *, name: str | None, nickname: str | None) -> Reply:
    if name and (reply := _undo_nickname(viewer, name, nickname)):
        return reply
    refuse_unused(alias=nickname)
    if name is None or _means_the_last_change(viewer, name):
        return _undo_change(viewer, last_change(viewer))
    if everything_meant(name) and not is_saved_name(viewer, name):
        return _items_reply(viewer, undo_batch(viewer))
    items = [find_existing_to_write(viewer, one) for one in names_in(viewer, name) or [name]]
    return _items_reply(viewer, [undo(viewer, item=last_changed(item)) for item in items])


@refusal_reply.register
def _ask_about_earlier(question: UndoEarlier, viewer: Viewer) -> Reply:
    phrase = partial(undoing.ask_about_earlier, change=_change_of(question.report))
    return Reply(status="confirmation_required", speech=speak(viewer, phrase))


def _means_the_last_change(viewer: Viewer, name: str) -> bool:
    """Whether the name is no item's, but points at the last change or uses its words."""
    said = _folded(set(name.lower().split()) - active_language().names.LAST_CHANGE)
    if not said:
        return True
    change = None if is_saved_name(viewer, name) else last_change(viewer)
    if not isinstance(change, LastChange):
        return False
    called = active_language().names.CHANGES_CALLED.get(change.kind, "")
    return said <= _folded([*called.split(), *words_of(change.kind, change.subject).split()])


def _folded(words: Sequence[str] | set[str]) -> set[str]:
    return set(filter(None, map(fold, words)))


def _undo_change(viewer: Viewer, change: Event | LastChange | None) -> Reply:
    if change is None:
        raise Forbidden(
            _(
                "I can only undo your own changes on this device, for 15 minutes, so nothing "
                "changed. Tell me what's right instead."
            )
        )
    if isinstance(change, Event):
        undone = undo_batch(viewer) if change.batch else [_undo_event(viewer, change)]
        return _items_reply(viewer, undone)
    if change.kind == ChangeKind.UNDONE:
        return _items_reply(viewer, [])
    if change.kind == ChangeKind.REPEATED:
        return _item_reply(viewer, undo(viewer, item=get_item(change.subject["item"])))
    if change.kind == ChangeKind.SEARCH_BEGUN and is_searching(viewer):
        raise Forbidden(_('I\'ve undone nothing. To end a search, say "stop looking".'))
    if change.kind == ChangeKind.PLAN_BEGUN and outings.is_getting_ready(viewer):
        raise Forbidden(_('I\'ve undone nothing. To end the plan, say "stop".'))
    if change.kind == ChangeKind.NICKNAME_ADDED:
        reply = _undo_nickname(viewer, change.subject["member"], None)
    elif change.kind == ChangeKind.KIT_CHANGED:
        kits.take_back(viewer, change.subject)
        reply = Reply(status="ok", speech=_("Undone. The kit is as it was."))
    elif change.kind == ChangeKind.BOOKING_CHANGED:
        bookings.take_back(viewer, change.subject)
        reply = Reply(status="ok", speech=_("Undone. The bookings are as they were."))
    elif change.kind == ChangeKind.STEP_ANSWERED:
        planner, step = outings.take_back(viewer, change.subject)
        speech = Timeline(planner, listener_of(viewer)).step(step, _("Undone."))
        reply = Reply(status="ok", speech=speech, next_action="get_ready")
        reply.several_ids = list(planner.items)
    elif change.kind in TAKE_BACK:
        reply = TAKE_BACK[change.kind](viewer, change.subject)
    else:
        reply = None
    if reply is None:
        raise Forbidden(_("I can't undo your last change, so nothing changed."))
    remember_change(viewer, ChangeKind.UNDONE)
    return reply


def _undo_event(viewer: Viewer, event: Event) -> Undone:
    undone = undo(viewer, item=event.item)
    if undone.retracted not in (None, event):
        raise Forbidden(_("Somebody has reported on that since, so I've undone nothing."))
    return undone


def _undo_nickname(viewer: Viewer, person: str, name: str | None) -> Reply | None:
    taken_back = take_back_nickname(viewer, person=person, name=name)
    if taken_back is None:
        return None
    member, nickname = taken_back
    phrase = partial(undoing.nickname, member_id=member.pk, name=nickname.name)
    return Reply(status="ok", speech=speak(viewer, phrase))


def _items_reply(viewer: Viewer, undone: Sequence[Undone]) -> Reply:
    if len(undone) == 1:
        return _item_reply(viewer, undone[0])
    items = [one.item for one in undone if one.retracted]
    changes = [_change_of(one.retracted) for one in undone if one.retracted]
    # With no ids the reply is not kept for a retry, and so cannot outlive an item that has gone.
    ids = [] if any(one.item_is_gone for one in undone) else [item.pk for item in items]
    restored = any(one.restored_access for one in undone)
    phrase = partial(undoing.several, changes=changes, restored_access=restored)
    speech = speak(viewer, _warned(viewer, phrase, undone))
    return Reply(status="ok", speech=speech, data=data_of(items), several_ids=ids)


def _item_reply(viewer: Viewer, undone: Undone) -> Reply:
    item = undone.item
    if undone.retracted is None:
        return item_reply(viewer, item, partial(undoing.nothing_more, thing=thing_of(item)))
    change = _change_of(undone.retracted)
    if undone.item_is_gone:
        speech = speak(viewer, partial(undoing.with_its_item, change=change))
        return Reply(status="ok", speech=speech, data=Data(item_name=item.name))
    now = traced(layout_for(viewer, [item]), item)
    phrase = partial(
        undoing.one,
        change=change,
        whereabouts=now,
        visibility=item.visibility if undone.restored_access else "",
    )
    warned = _warned(viewer, phrase, [undone])
    return holdings_reply(viewer, item, warned, now=now, location=place_text(viewer, now.place))


def _warned(viewer: Viewer, phrase: Phrase, undone: Sequence[Undone]) -> Phrase:
    """A thing whose return is taken back may have been booked meanwhile."""
    returns = [
        one.retracted for one in undone if one.retracted and one.retracted.kind == Kind.CHECKED_IN
    ]
    since = min((one.recorded_at for one in returns), default=None)
    return warning_of_bookings(viewer, phrase, *(one.item for one in returns), since=since)


def _change_of(event: Event) -> undoing.Change:
    return undoing.Change(thing_of(event.item), event.as_fact(), event.other_name)
