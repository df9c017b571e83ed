"""The items that are in a place, or with a person."""

from django.db.models import F, QuerySet

from access.text import fold_person
from access.viewer import Viewer
from items.models import Item
from items.places import is_within, search_words
from items.rights import reader_of
from items.state import Holder, Status

_NOT_PART_OF_A_NAME = frozenset({"my", "our", "the", "a", "an"})


def items_at(viewer: Viewer, place: str) -> list[Item]:
    """What was last reported in a place or within it, less what has been looked for in vain."""
    candidates = _newest_first().exclude(status=Status.MISSING).exclude(place_words="")
    for word in search_words(place):
        candidates = candidates.filter(place_words__contains=word)
    names = viewer.roster.names
    asked_by = viewer.speaker.name if viewer.speaker else None

    def is_there(item: Item) -> bool:
        state = item.state
        current = state.current_place(reader_of(viewer, item))
        if current is None or state.is_disputed:
            return False
        return is_within(current.text, names.get(current.said_by or ""), place, asked_by)

    return [item for item in candidates if is_there(item)]


def items_held_by(holder: Holder, *, asked_by: str | None = None) -> list[Item]:
    if holder.member_id:
        return list(_newest_first().filter(holder=holder.member_id))
    # "Pat" finds what was lent to "our neighbour Pat".
    asked = set(fold_person(holder.name).split()) - _NOT_PART_OF_A_NAME

    def has_it(item: Item) -> bool:
        if not asked or not asked <= set(item.holder_words.split()):
            return False
        loan = item.state.loan
        return loan is not None and not loan.is_to_anothers_relative(holder, said_by=asked_by)

    return [item for item in _newest_first().exclude(holder_words="") if has_it(item)]


def _newest_first() -> QuerySet[Item]:
    return Item.objects.order_by(F("reported_at").desc(nulls_last=True), "key")
