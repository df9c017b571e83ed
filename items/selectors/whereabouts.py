"""The items that are in a place, or with a person."""

from django.db.models import F, QuerySet

from access.text import fold_person
from access.viewer import Viewer
from items.models import Item
from items.places import is_within, search_words
from items.rights import reader_of
from items.selectors.indexed import containing, visible_where
from items.state import Holder, Status

_NOT_PART_OF_A_NAME = frozenset({"my", "our", "the", "a", "an"})


def items_at(viewer: Viewer, place: str) -> list[Item]:
    """What was last reported in a place or within it, less what has been looked for in vain."""
    candidates = containing(Item, "place_words", search_words(place)).exclude(status=Status.MISSING)
    names = viewer.roster.names
    asked_by = viewer.speaker.name if viewer.speaker else None

    def is_there(item: Item) -> bool:
        state = item.state
        current = state.current_place(reader_of(viewer, item))
        if current is None or state.is_disputed:
            return False
        return is_within(current.text, names.get(current.said_by or ""), place, asked_by)

    return [item for item in _newest_first(candidates) if is_there(item)]


def items_held_by(holder: Holder, *, asked_by: str | None = None) -> list[Item]:
    if holder.member_id:
        return list(_newest_first(visible_where(Item, holder=holder.member_id)))
    # "Pat" finds what was lent to "our neighbour Pat".
    asked = set(fold_person(holder.name).split()) - _NOT_PART_OF_A_NAME
    if not asked:
        return []

    def has_it(item: Item) -> bool:
        if not asked <= set(item.holder_words.split()):
            return False
        loan = item.state.loan
        return loan is not None and not loan.is_to_anothers_relative(holder, said_by=asked_by)

    return [item for item in _newest_first(containing(Item, "holder_words", asked)) if has_it(item)]


def _newest_first(items: QuerySet[Item]) -> QuerySet[Item]:
    return items.order_by(F("reported_at").desc(nulls_last=True), "key", "pk")
