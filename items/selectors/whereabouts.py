"""Where an item is once its containers are followed, and the items that are with a person."""

from collections.abc import Iterable
from dataclasses import replace

from django.db.models import F, QuerySet
from django.utils import timezone

from access.kinship import person_words
from access.roster import Roster
from access.viewer import Viewer, current_viewer
from items.language.paths import path_of
from items.lookup.containers import Layout
from items.models import Item, OpenLoan
from items.rights import reader_of
from items.selectors.indexed import containing, visible_where
from items.state import Holder, Place, State, Status
from items.wording.whereabouts import Container, Divided, Whereabouts, whereabouts_of
from items.wording.written import thing_of


def layout_for(viewer: Viewer, items: Iterable[Item]) -> Layout:
    """For tracing several items, with their containers read at once."""
    layout = Layout(viewer)
    places = (place for item in items for place in item.state.places())
    layout.load(step for place in places for step in path_of(place))
    return layout


def traced(layout: Layout, item: Item, holding: State | None = None) -> Whereabouts:
    """With what each holding is in, and without any room that such a container has left."""
    now = _as_reported(layout, item, holding)
    if isinstance(now, Divided):
        parts = tuple(traced(layout, item, one.state) for one in now.parts)
        return replace(now, place=parts[0].place, holdings=parts)
    chain = containers_at(layout, item, now.home if now.status == Status.UNKNOWN else now.place)
    place = layout.still_true(item, now.place) if chain and now.place else now.place
    if place is not now.place:
        chain[0] = replace(chain[0], has_moved=True)
    return replace(now, place=place, containers=tuple(chain))


def containers_at(layout: Layout, item: Item, place: Place | None) -> list[Container]:
    chain: list[Container] = []
    for one in reversed(layout.around(item, place) if place else ()):
        now = _as_reported(layout, one)
        if chain and now.place and (true := layout.still_true(one, now.place)) is not now.place:
            now = replace(now, place=true, containers=(replace(chain[0], has_moved=True),))
        chain.insert(0, Container(thing_of(one), now))
    return chain


def _as_reported(layout: Layout, item: Item, holding: State | None = None) -> Whereabouts:
    return whereabouts_of(holding or item.state, reader_of(layout.viewer, item), timezone.now())


def items_held_by(holder: Holder, *, asked_by: str | None = None) -> list[Item]:
    return list(dict.fromkeys(row.item for row in loans_to(holder, asked_by=asked_by)))


def loans_to(holder: Holder, *, asked_by: str | None = None) -> list[OpenLoan]:
    """Each holding that somebody has, the newest first."""
    if holder.member_id:
        rows = [*_named_in_order(visible_where(OpenLoan, holder=holder.member_id))]
        return rows + _lent_under_a_nickname(current_viewer().roster, holder.member_id)
    # "Pat" finds what was lent to "our neighbour Pat".
    asked = set(person_words(holder.name))
    if not asked:
        return []
    return [
        row
        for row in _named_in_order(containing(OpenLoan, "holder_words", asked))
        if asked <= set(row.holder_words.split())
        and not row.loan.is_to_anothers_relative(holder, said_by=asked_by)
    ]


def _lent_under_a_nickname(roster: Roster, member_id: str) -> list[OpenLoan]:
    """What was lent to "my dad" before he was known to be this member."""
    member = roster.by_id[member_id]
    rows = _named_in_order(containing(OpenLoan, "holder_words", ())) if member.nicknames else ()
    return [
        row
        for row in rows
        if roster.heard_from(row.lent_by_id).called(row.loan.holder.name) == [member]
    ]


def _named_in_order(rows: QuerySet[OpenLoan]) -> QuerySet[OpenLoan]:
    newest = F("item__reported_at").desc(nulls_last=True)
    named = rows.filter(OpenLoan.named()).select_related("item")
    return named.order_by(newest, "item__key", "item_id", "position")
