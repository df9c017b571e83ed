"""Reading items. Every query here is confined to the current viewer."""

from collections.abc import Iterable

from django.db.models import F, QuerySet

from access.errors import NotFound
from access.models import Member
from access.selectors import trusted_caregivers
from access.text import fold_person
from access.viewer import Viewer
from items.models import Item, Visibility
from items.places import is_within, search_words
from items.rights import reader_of
from items.state import Holder, Status

_NOT_PART_OF_A_NAME = frozenset({"my", "our", "the", "a", "an"})


def no_such_item() -> NotFound:
    """The one refusal for absent and hidden alike."""
    return NotFound("I don't have a record of that. You can tell me where it is.")


def get_item(item_id: str) -> Item:
    item = Item.objects.filter(pk=item_id).first()
    if item is None:
        raise no_such_item()
    return item


def hidden_twin(item: Item) -> Item | None:
    """The owner's hidden item of this shared one's name. Others, not seeing it, made the second."""
    if item.owner_id is None or item.is_hidden:
        return None
    twins = _newest_first().filter(owner=item.owner_id, key=item.key)
    return twins.exclude(visibility=Visibility.SHARED).first()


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


def audience(owner: Member, visibility: Visibility, chosen: Iterable[Member] = ()) -> list[Member]:
    """Who can find a hidden item of this owner's."""
    people = [owner, *trusted_caregivers(owner)]
    if visibility == Visibility.RESTRICTED:
        people.extend(chosen)
    return [person for person in dict.fromkeys(people) if person.is_active]


def _newest_first() -> QuerySet[Item]:
    return Item.objects.order_by(F("reported_at").desc(nulls_last=True), "key")
