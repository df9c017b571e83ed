"""Picking out items: by what somebody typed, by how they stand, and as duplicates."""

from django.db.models import Count, Q, TextChoices
from django.utils import timezone

from access.errors import Refusal
from access.viewer import Viewer
from items.lookup.matches import by_near_name
from items.lookup.mentions import Mention, Whose, readings
from items.models import Alias, Item
from items.moments import UNDATED
from items.rights import manages, reader_of
from items.selectors import items_at, items_held_by
from items.state import STALE_AFTER, Holder, Status


class Condition(TextChoices):
    IN_PLACE = "in_place", "In place"
    ON_LOAN = "on_loan", "On loan"
    OVERDUE = "overdue", "Overdue"
    MISSING = "missing", "Missing"
    STALE = "stale", "Old report"
    UNKNOWN = "unknown", "No report"


def in_condition(viewer: Viewer, condition: Condition) -> Q:
    match condition:
        case Condition.MISSING:
            return Q(status=Status.MISSING)
        case Condition.ON_LOAN:
            return Q(status=Status.CHECKED_OUT)
        case Condition.OVERDUE:
            return Q(status=Status.CHECKED_OUT, due_at__lt=timezone.now())
        case Condition.IN_PLACE:
            return Q(status=Status.IN_PLACE) & ~_place_is_withheld(viewer)
        case Condition.UNKNOWN:
            return Q(status=Status.UNKNOWN) | _place_is_withheld(viewer)
        case Condition.STALE:
            is_old = Q(reported_at__gt=UNDATED.at, reported_at__lt=timezone.now() - STALE_AFTER)
            return is_old & in_condition(viewer, Condition.IN_PLACE)


def _place_is_withheld(viewer: Viewer) -> Q:
    """The status column counts an assumed place that this viewer may not be told of."""
    candidates = Item.objects.filter(
        status=Status.IN_PLACE,
        state_json__has_key="place_is_assumed",
        state_json__place__has_key="hidden",
    )
    return Q(
        pk__in=[
            item.pk
            for item in candidates
            if item.state.status_for(reader_of(viewer, item)) == Status.UNKNOWN
        ]
    )


def named_like(viewer: Viewer, text: str) -> Q:
    """Whatever voice would take this name for, and whatever has its words in a name."""
    found = _has_words(text)
    try:
        mentions = readings(viewer, text)
    except Refusal:
        return found
    for mention in mentions:
        near = {match.item.key for match in by_near_name(viewer, mention)}
        aliased = Alias.objects.filter(key=mention.key).values("item")
        named = Q(key__in={mention.key, *near}) | Q(pk__in=aliased) | _has_words(mention.name)
        found |= named & _owned_as_said(viewer, mention)
    return found


def kept_at(viewer: Viewer, text: str) -> Q:
    """What is in this place, or with this person."""
    holders = [Holder(member.pk) for member in viewer.roster.called(text)] or [Holder(name=text)]
    items = items_at(viewer, text)
    for holder in holders:
        items += items_held_by(holder, asked_by=viewer.member_id)
    return Q(pk__in=[item.pk for item in items])


def _has_words(text: str) -> Q:
    words = Q(*(Q(name__icontains=word) for word in text.split()))
    return words | Q(pk__in=Alias.objects.filter(words).values("item"))


def _owned_as_said(viewer: Viewer, mention: Mention) -> Q:
    if mention.whose == Whose.THEIRS:
        return Q(owner__in=mention.owners)
    if mention.whose == Whose.MINE:
        return Q(owner=viewer.member) | Q(owner=None)
    return Q()


def twins_of(viewer: Viewer, item: Item) -> list[Item]:
    """The owner's other items of the same name, if the viewer could merge them with this one."""
    if not manages(viewer, item):
        return []
    twins = Item.objects.filter(key=item.key, owner=item.owner_id).exclude(pk=item.pk)
    return [twin for twin in twins.order_by("pk") if manages(viewer, twin)]


def duplicated(viewer: Viewer) -> list[Item]:
    """One item for each name that an owner has twice, where the viewer could merge the two."""
    repeats = Item.objects.values("key", "owner").annotate(count=Count("pk")).filter(count__gt=1)
    groups: dict[tuple[str, str | None], list[Item]] = {}
    for item in Item.objects.filter(key__in=repeats.values("key")).order_by("key", "pk"):
        if manages(viewer, item):
            groups.setdefault((item.key, item.owner_id), []).append(item)
    return [group[0] for group in groups.values() if len(group) > 1]
