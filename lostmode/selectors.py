"""Reading searches, and what an item's record says about where to look."""

from dataclasses import replace
from typing import Any

from django.db.models import Count, Max, Q, QuerySet
from django.utils.translation import gettext as _

from access.errors import NotFound
from access.viewer import Viewer
from items.language import active_language
from items.language.paths import path_of
from items.language.places import in_speakers_words
from items.lookup.containers import Layout
from items.models import Event, Item, ListedPlace, Visibility
from items.replay import NEWS, Kind
from items.rights import reader_of
from items.selectors.indexed import visible_where
from items.state import Holder, Place
from lostmode.models import Search
from lostmode.planner import Clues, Lead, Reason, Visits

#: Bounds the work for an item with a long history, and the length of a search.
RECENT_REPORTS = 200
MOST_HISTORY_PLACES = 30
MOST_PLACES_OF_OTHER_FINDS = 5


def own_searches(viewer: Viewer) -> QuerySet[Search]:
    """The unexpired searches that this viewer may answer, the one last touched first."""
    is_open_to_all = Q(item=None) | Q(item__visibility=Visibility.SHARED)
    theirs = Q(member=None, link=viewer.link_id) & is_open_to_all
    if viewer.member:
        theirs |= Q(member=viewer.member)
    elif _has_given_a_name(viewer):
        theirs &= Q(searcher=None) | Q(searcher=viewer.speaker)
    searches = Search.objects.filter(theirs, Search.unexpired())
    return searches.select_related("item").order_by("-touched_at")


def is_searching(viewer: Viewer) -> bool:
    return own_searches(viewer).filter(link=viewer.link_id, status=Search.Status.OPEN).exists()


def as_searcher(viewer: Viewer, search: Search) -> Viewer:
    """People say who they are once, so a search keeps the name and the rights it began with."""
    if search.member_id or _has_given_a_name(viewer):
        return viewer
    searcher = viewer.roster.by_id.get(search.searcher_id or "")
    return viewer.lowered(searcher)


def _has_given_a_name(viewer: Viewer) -> bool:
    return viewer.member is None and bool(viewer.speaker or viewer.unmatched_name)


def get_search(viewer: Viewer, search_id: str | None) -> Search:
    """The search with this id; with none, the link's latest that can still take an answer."""
    live = own_searches(viewer).filter(Q(status=Search.Status.OPEN) | Search.just_exhausted())
    if search_id:
        over = own_searches(viewer).exclude(status=Search.Status.EXHAUSTED)
        search = live.filter(pk=search_id).first() or over.filter(pk=search_id).first()
    else:
        search = live.filter(link=viewer.link_id).first()
    if search is None:
        raise no_such_search()
    return search


def no_such_search() -> NotFound:
    return NotFound(
        _("There's no search going on. Tell me what you're looking for, and we'll start.")
    )


def clues_for(viewer: Viewer, search: Search) -> Clues:
    """No place of the item's own names a room that its box has since left."""
    item = search.sought
    state, reader = item.state.missing_part, reader_of(viewer, item)
    holder = _as_kept(state.loan.holder) if state.loan else None
    common_places = active_language().suggestions.COMMON_PLACES
    common = common_places[item.category] if viewer.household.suggests_places else ()
    last, home = state.current_place(reader), state.home.seen_by(reader)
    listed = [row.place for row in ListedPlace.objects.filter(item=item).order_by("pk")]
    history = [
        Visits(Place(text, by, language=said_in), *tally)
        for text, by, said_in, *tally in _history(item.pk)
    ]
    layout = Layout(viewer)
    known = filter(None, [last, home, *listed, *(visits.place for visits in history)])
    layout.load(step for place in known for step in path_of(place))

    def still_true(place: Place) -> Place:
        return in_speakers_words(layout.still_true(item, place))

    return Clues(
        holder=None if holder and holder.is_member(viewer.speaker_id) else holder,
        last_reported=last and still_true(last),
        last_reported_is_disputed=state.is_disputed,
        home=home and still_true(home),
        listed=[still_true(place) for place in listed],
        history=[replace(visits, place=still_true(visits.place)) for visits in history],
        common=[
            in_speakers_words(Place(text, item.owner_id or search.searcher_id)) for text in common
        ],
        found_elsewhere=_found_elsewhere(viewer, item.owner_id or search.searcher_id, but=item.pk),
        other_holdings=[
            replace(lead, place=lead.place and still_true(lead.place))
            for lead in _other_holdings(viewer, item)
        ],
    )


def last_place(viewer: Viewer, item: Item) -> Place | None:
    """In the words that a search offers it in."""
    place = item.state.missing_part.current_place(reader_of(viewer, item))
    return place and in_speakers_words(Layout(viewer).still_true(item, place))


def _other_holdings(viewer: Viewer, item: Item) -> list[Lead]:
    """The first holding's lead is among them, and the plan drops it as a repeat."""
    leads = []
    for holding in item.state.holdings if item.state.parts else ():
        if holding.loan and not holding.loan.holder.is_member(viewer.speaker_id):
            leads.append(Lead(Reason.HOLDER, holder=_as_kept(holding.loan.holder)))
        elif not holding.is_disputed and (place := holding.current_place(reader_of(viewer, item))):
            leads.append(Lead(Reason.LAST_REPORTED, place))
    return leads


def _found_elsewhere(viewer: Viewer, person_id: str | None, *, but: str) -> list[Place]:
    """Where this person's other things have turned up, if the household has asked for that."""
    if person_id is None or not viewer.household.learns_from_finds:
        return []
    finds = (
        visible_where(Event, household_id=viewer.household_id, kind=Kind.FOUND, retraction=None)
        .filter(item__owner=person_id)
        .exclude(item=but)
        .values_list("location", "reporter_id", "language")
        .annotate(count=Count("pk"), last=Max("occurred_at"))
        .order_by("-count", "-last", "location")
    )
    return [
        in_speakers_words(Place(text, by, language=said_in))
        for text, by, said_in, *_ in finds[:MOST_PLACES_OF_OTHER_FINDS]
    ]


def may_be_told(viewer: Viewer) -> Q:
    """Somebody's past searches are for them and the caregivers they trust."""
    return Q(searcher__in=viewer.confiding_ids) | Q(searcher=None)


def _history(item_id: str) -> QuerySet[Event, Any]:
    recent = Event.objects.filter(item=item_id).order_by("-pk").values("pk")[:RECENT_REPORTS]
    finds = Count("pk", filter=Q(kind=Kind.FOUND))
    return (
        Event.unscoped.filter(pk__in=recent, kind__in=NEWS, retraction=None)
        .exclude(location="")
        .values_list("location", "reporter_id", "language")
        .annotate(count=Count("pk"), finds=finds, last=Max("occurred_at"))
        .order_by("-count", "-last")[:MOST_HISTORY_PLACES]
    )


def _as_kept(holder: Holder) -> Holder:
    """As a step stores them, so that a borrower whose name is hidden is asked after only once."""
    return replace(holder, withheld=None)
