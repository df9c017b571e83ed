"""The answers of locate_item that are about several things."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from django.db.models import Q, QuerySet
from django.utils import timezone

from access.errors import Invalid, Question
from access.viewer import Viewer
from items.holdings import count_of
from items.language import active_code
from items.language.places import UnusablePlace, parse_place
from items.lookup.mentions import as_owner_said
from items.lookup.people import check_borrower
from items.models import Item, OpenLoan, Role
from items.moments import UNDATED
from items.selectors import lists
from items.selectors.indexed import items_among, one_of
from items.selectors.places import Contents, items_from, name_of, still_packed, within, words_for
from items.selectors.whereabouts import layout_for, loans_to, traced
from items.state import STALE_AFTER, Holder, Place, State
from items.wording import lists as wording
from items.wording.names import of_member
from items.wording.text import clauses, ngettext
from items.wording.text import gettext as _
from items.wording.voice import Thing, Voice
from items.wording.whereabouts import use_by_clause
from items.wording.written import thing_of
from skill.replies import Data, Reply
from skill.tools.pages import page_reply, window
from skill.tools.presenters import (
    containers_around,
    listener_of,
    place_text,
    speak,
    values_of,
    whereabouts_for,
)

MAX_NAMES = 3

#: An item, and the one of its holdings that a list is about.
Entry = tuple[Item, State]


@dataclass(frozen=True)
class Narrowing:
    """What a list is to be confined to. A list that ignored one of these would mislead."""

    owner_id: str | None = None
    place: str | None = None
    holder: Holder | None = None
    #: The things of the kind that was named.
    kind: Sequence[Item] | None = None

    def __bool__(self) -> bool:
        return any([self.owner_id, self.place, self.holder, self.kind])

    def among(self, viewer: Viewer, items: QuerySet[Item]) -> Q:
        """By place, holder and kind. Whose a thing is depends on the list."""
        limits = [] if self.kind is None else [self.kind]
        if self.place:
            _checked(viewer, self.place)
            limits.append(items_from(viewer, self.place, items))
        if self.holder:
            limits.append([row.item for row in _held_by(viewer, self.holder)])
        return Q(*(Q(pk__in=one_of([item.pk for item in limit])) for limit in limits))

    def holdings_of(self, viewer: Viewer, item: Item) -> list[State]:
        """Those that are with the holder, or in the place."""
        lent = _held_by(viewer, self.holder) if self.holder else []
        there = within(viewer, self.place).found if self.place else []
        holdings = item.state.holdings
        return [
            *(row.holding for row in lent if row.item_id == item.pk),
            *(holdings[one.position] for one in there if one.item_id == item.pk),
        ]


def in_place(viewer: Viewer, asked: str, owner_id: str | None, offset: int) -> Reply:
    place = _checked(viewer, asked)
    found = within(viewer, asked, wanted="location").found
    items = Contents([one for one in found if owner_id in (None, one.owner_id)])
    long_ago = timezone.now() - STALE_AFTER
    old = len(
        {o.item_id for o in items.found if UNDATED.at < (o.reported_at or long_ago) < long_ago}
    )
    assumed = len({one.item_id for one in items.found if one.role == Role.ASSUMED})
    return _names(
        viewer,
        items,
        offset,
        lambda voice, some: wording.things_at(
            voice, place, len(items), some, old=old, assumed=assumed
        ),
        hedge=wording.place_hedges(len(items), old=old, assumed=assumed),
        stale=bool(old) if items else None,
        location_is_assumed=bool(assumed) or None,
        location=place_text(viewer, place, just_said=True),
    )


def packed(viewer: Viewer, only: Narrowing, offset: int) -> Reply:
    """The boxes that still hold something."""
    if only.kind or only.holder:
        raise Invalid(_("I can list packed boxes by place or by owner. Please leave the rest out."))
    place = only.place and _checked(viewer, only.place).text
    counts = still_packed(viewer, place=place, owner_id=only.owner_id)
    if not counts:
        return _empty(_("Nothing is reported in a box."))
    page = list(counts)[window(offset)]
    boxes = [name_of(path[-1]) for path in page]

    def entries(voice: Voice) -> list[str]:
        around = (Place(words_for(viewer, path[:-1])) for path in page)
        return [
            clauses(voice.place(box), at.text and voice.place(at), wording.things(counts[path]))
            for box, at, path in zip(boxes, around, page, strict=True)
        ]

    def phrase(voice: Voice, spoken: int) -> list[str]:
        names = [*map(voice.place, boxes[:spoken])]
        if offset:
            return wording.continuation(names, len(counts) - offset - spoken)
        heading = ngettext(
            "%(count)s box is still packed", "%(count)s boxes are still packed", len(counts)
        )
        return wording.opening(heading, names, len(counts))

    names = [place_text(viewer, box) for box in boxes[:MAX_NAMES]]
    return page_reply(
        viewer, count=len(counts), offset=offset, entries=entries, phrase=phrase, items=names
    )


def held_by(viewer: Viewer, holder: Holder, only: Narrowing, offset: int) -> Reply:
    rows = _held_by(viewer, holder)
    if only.place:
        there = items_from(viewer, _checked(viewer, only.place).text, [row.item for row in rows])
        rows = [row for row in rows if row.item in there]
    if only.owner_id:
        theirs = set(lists.loans(lent_by=only.owner_id).values_list("pk", flat=True))
        rows = [row for row in rows if row.pk in theirs]
    if not rows and (only.place or only.owner_id):
        return _empty(_("Nothing like that is reported on loan."))
    now, loans = timezone.now(), [row.loan for row in rows]
    overdue = sum(loan.is_overdue(now) for loan in loans)
    return _names(
        viewer,
        [(row.item, row.holding) for row in rows],
        offset,
        lambda voice, some: wording.things_held(
            voice, holder, len(rows), some, overdue=overdue, loans=loans
        ),
        overdue=bool(overdue) or None,
        holder=values_of(viewer).holder(holder, said_by=viewer.speaker_id),
    )


def available(viewer: Viewer, only: Narrowing, offset: int) -> Reply:
    kind = [item for item in _owned(only.kind or [], only.owner_id) if not item.state.gone]
    held = {item: item.state.holdings for item in kind}
    if only.place:
        found = within(viewer, _checked(viewer, only.place).text, wanted="location").found
        there = {(one.item_id, one.position) for one in found}
        for item in kind:
            held[item] = tuple(one for at, one in enumerate(held[item]) if (item.pk, at) in there)
        kind = [item for item in kind if held[item]]
    free: list[Entry] = []
    reasons = []
    for item in kind:
        away = [(one, _why_away(viewer, item, one)) for one in held[item]]
        if at_hand := [one for one, reason in away if not reason]:
            free.append((item, replace(at_hand[0], quantity=count_of(at_hand))))
        else:
            reasons += [(thing_of(item), why) for why in dict.fromkeys(why for _one, why in away)]

    def opening(voice: Voice, some: Sequence[Thing]) -> list[str]:
        if len(free) == 1:
            some = [some[0].part(free[0][1].quantity, free[0][1].unit)]
        if free:
            return wording.available(voice, some, len(free))
        return wording.none_available(voice, reasons, is_in_a_place=bool(only.place))

    data: dict[str, Any] = {}
    if len(kind) == 1 and (state := kind[0].state).quantity:
        how_many = free[0][1].quantity if free else 0
        data = {"quantity": state.quantity, "available": how_many, "unit": state.unit or None}
    return _names(viewer, free, offset, opening, **data)


def _why_away(viewer: Viewer, item: Item, holding: State) -> str:
    now = whereabouts_for(viewer, item, holding)
    chain = [] if now.is_away else containers_around(viewer, item, now.place)
    return wording.why_away(now, [container.whereabouts for container in chain])


def lent(
    viewer: Viewer, rows: QuerySet[OpenLoan], status: str, only: Narrowing, offset: int
) -> Reply:
    """``status`` is the list's topic: on_loan or overdue."""
    if only.holder:
        rows = rows.filter(pk__in=[row.pk for row in _held_by(viewer, only.holder)])
    if only.place or only.kind:
        items = lists.items_of(rows)
        rows = rows.filter(item__in=items.filter(only.among(viewer, items)).values("pk"))
    page = [(row.item, row.holding) for row in rows[window(offset)]]
    return _with_status(viewer, page, rows.count(), status, only, offset)


def missing(viewer: Viewer, only: Narrowing, offset: int) -> Reply:
    items = lists.missing(owner_id=only.owner_id)
    items = items.filter(only.among(viewer, items))
    page = [(item, item.state.missing_part) for item in items[window(offset)]]
    return _with_status(viewer, page, items.count(), "missing", only, offset)


def _with_status(
    viewer: Viewer, page: list[Entry], count: int, status: str, only: Narrowing, offset: int
) -> Reply:
    in_full = Voice(listener_of(viewer))
    if not count:
        return _empty(wording.none_with_status(in_full, status, is_narrowed=bool(only)))
    return _lines(
        viewer,
        [item for item, _holding in page],
        count,
        offset,
        heading=wording.status_heading(in_full, status, count),
        line=lambda voice, at: _loan_line(viewer, voice, *page[at]),
    )


def expiring(viewer: Viewer, only: Narrowing, offset: int) -> Reply:
    items = lists.expiring()
    items = items.filter(
        only.among(viewer, items), Q(owner=only.owner_id) if only.owner_id else Q()
    )
    page, count = list(items[window(offset)]), items.count()
    if not count:
        if only:
            return _empty(_("Nothing like that has a use-by date."))
        return _empty(_("Nothing has a use-by date."))

    def line(voice: Voice, at: int) -> str:
        item = page[at]
        name = voice.name(thing_of(item, item.state.expiring_part))
        return clauses(name, use_by_clause(voice, item.use_by))

    return _lines(viewer, page, count, offset, heading=wording.expiring_heading(count), line=line)


def changed(viewer: Viewer, since: datetime, only: Narrowing, offset: int) -> Reply:
    candidates = items_among(lists.changed_item_ids(viewer, since=since) if only.place else ())
    of = only.among(viewer, candidates) & (Q(owner=only.owner_id) if only.owner_id else Q())
    ids = lists.changes(viewer, since=since, of=of)
    events = lists.events_among(ids[window(offset)])
    if not ids:
        return _empty(wording.no_changes(is_narrowed=bool(only)))
    return _lines(
        viewer,
        [event.item for event in events],
        len(ids),
        offset,
        heading=ngettext("%(count)s change", "%(count)s changes", len(ids)),
        line=lambda voice, at: wording.change_line(
            voice, thing_of(events[at].item), events[at].as_fact()
        ),
    )


def several(viewer: Viewer, items: list[Item], offset: int) -> Reply:
    """Where each of "my keys and my wallet" is."""
    page = items[window(offset)]
    layout = layout_for(viewer, page)
    whereabouts = [traced(layout, item) for item in page]

    def line(voice: Voice, at: int) -> str:
        return wording.line(voice, thing_of(page[at]), whereabouts[at])

    return _lines(viewer, page, len(items), offset, heading=_("as last reported"), line=line)


def _checked(viewer: Viewer, place: str) -> Place:
    try:
        return Place(parse_place(place), viewer.speaker_id)
    except UnusablePlace as problem:
        question = _("I didn't catch the place. Can you say it again?")
        if problem.reason == "too_long":
            question = _("I didn't catch the place. Can you say it in fewer words?")
        raise Question(question, wanted="location") from None


def _held_by(viewer: Viewer, holder: Holder) -> list[OpenLoan]:
    check_borrower(viewer, holder)
    rows = loans_to(holder, asked_by=viewer.speaker_id)
    if rows or holder.member_id:
        return rows
    # What Alex lent to "my sister" is spoken of, and so asked about, as with "Alex's sister".
    name, said_by = as_owner_said(viewer, holder.name)
    return loans_to(Holder(name=name, language=active_code()), asked_by=said_by)


def _owned(items: Sequence[Item], owner_id: str | None) -> list[Item]:
    return [item for item in items if owner_id in (None, item.owner_id)]


def _empty(speech: str, **data: Any) -> Reply:
    return Reply(status="ok", speech=speech, data=Data(count=0, items=[], entries=[], **data))


def _lines(
    viewer: Viewer,
    page: list[Item],
    count: int,
    offset: int,
    *,
    heading: str,
    line: Callable[[Voice, int], str],
) -> Reply:
    def phrase(voice: Voice, spoken: int) -> list[str]:
        lines = [line(voice, at) for at in range(spoken)]
        if offset:
            return wording.continuation(lines, count - offset - spoken)
        return wording.opening(heading, lines, count)

    return page_reply(
        viewer,
        count=count,
        offset=offset,
        entries=lambda voice: [line(voice, at) for at in range(len(page))],
        phrase=phrase,
        items=[_name(viewer, item) for item in page[:MAX_NAMES]],
    )


def _names(
    viewer: Viewer,
    items: list[Entry] | Contents,
    offset: int,
    opening: Callable[[Voice, Sequence[Thing]], list[str]],
    hedge: str = "",
    **data: Any,
) -> Reply:
    page = items[window(offset)]
    if not items:
        return _empty(speak(viewer, lambda voice: opening(voice, [])), **data)
    things = [thing_of(*entry) for entry in page]

    def phrase(voice: Voice, spoken: int) -> list[str]:
        if not offset:
            return opening(voice, things[:spoken])
        names = [*map(voice.name, things[:spoken])]
        return wording.continuation(names, len(items) - offset - spoken, hedge)

    return page_reply(
        viewer,
        count=len(items),
        offset=offset,
        entries=lambda voice: [_loan_line(viewer, voice, *entry) for entry in page],
        phrase=phrase,
        items=[_name(viewer, item) for item, _holding in page[:MAX_NAMES]],
        hedge=hedge,
        **data,
    )


def _name(viewer: Viewer, item: Item) -> str:
    if item.owner_id is None or item.owner_id == viewer.speaker_id:
        return item.name
    owner = of_member(viewer.roster.names[item.owner_id])
    return _("%(owner)s's %(name)s", owner=owner, name=thing_of(item).heard)


def _loan_line(viewer: Viewer, voice: Voice, item: Item, holding: State) -> str:
    """Only a loan adds to the name, since the list's heading says the rest."""
    thing = thing_of(item, holding)
    if holding.loan is None:
        return voice.name(thing)
    return wording.line(voice, thing, whereabouts_for(viewer, item, holding))
