"""Starting a search, and taking each answer."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from django.utils import timezone
from django.utils.translation import ngettext

from access.errors import Question
from access.scope import viewing_as
from access.viewer import Viewer
from access.writing import writing_as
from items.drafts import NO_SECRET, Draft, Secrecy, checked_place, with_member
from items.language import active_code, active_language
from items.language.hearing import heard_name
from items.language.names import fold
from items.language.paths import is_same_place
from items.lookup.matches import by_exact_name
from items.lookup.mentions import readings
from items.lookup.resolution import NewName, is_saved_name
from items.models import Event, Item
from items.replay import Kind
from items.selectors.items import hidden_twin
from items.selectors.places import impersonal
from items.services import reports
from items.services.by_name import report_by_name
from items.services.calls import ChangeKind, remember_change
from items.services.history import editing_as
from items.services.intent import IsItBack
from items.state import Loan
from lostmode.models import Search, Step
from lostmode.planner import Lead, Outcome, Reason, next_lead, plan
from lostmode.selectors import as_searcher, clues_for, get_search, last_place, own_searches


class Answer(StrEnum):
    FOUND = "found"
    NOT_FOUND = "not_found"
    SKIP = "skip"
    CANCEL = "cancel"
    REPEAT = "repeat"


class Move(StrEnum):
    """What a call did to its search."""

    STARTED = "started"
    RESUMED = "resumed"
    ADVANCED = "advanced"
    REPEATED = "repeated"
    ENDED = "ended"
    ALREADY_OVER = "already_over"


@dataclass(frozen=True)
class Turn:
    search: Search
    move: Move
    #: What to check now, while the search is open.
    step: Step | None = None
    #: Whether that step was skipped earlier.
    is_second_offer: bool = False
    found: reports.Recorded | None = None

    @property
    def loan(self) -> Loan | None:
        """The loan to the person whom its step says to ask, or else the thing's own."""
        state, holder = self.search.sought.state, self.step and self.step.lead.holder
        return next((one for one in state.loans if one.holder == holder), state.loan)


def start(viewer: Viewer, *, item: Item, already_checked: bool = False) -> Turn:
    with editing_as(viewer, item) as (viewer, item):
        search = _search_to_resume(viewer, item)
        steps = _steps_of(search) if search else []
        move = Move.RESUMED if search else Move.STARTED
        search = search or _begin(
            viewer,
            item=item,
            made_while_hidden=item.is_hidden,
            news_event_id=item.state.news_event_id,
        )
        search.item, search.link = item, viewer.own_link()
        viewer = as_searcher(viewer, search)
        if already_checked:
            _rule_out_last_place(viewer, search, steps)
        return _offer(viewer, search, steps, move)


def start_unrecorded(viewer: Viewer, *, spoken: str, new: NewName) -> Turn:
    """For a thing with no record. A link has one such search, which asking again resumes."""
    with writing_as(viewer) as viewer:
        for search in own_searches(viewer).filter(item=None, status=Search.Status.OPEN):
            if (fold(search.name), search.owner) == (fold(new.name), new.owner):
                return _offer(viewer, search, _steps_of(search), Move.STARTED)
        Search.unscoped.filter(item=None, link=viewer.own_link()).delete()
        search = _begin(viewer, wording=spoken, name=new.name, owner=new.owner, news_event_id=0)
        return _offer(viewer, search, [], Move.STARTED)


def _begin(viewer: Viewer, **sought: Any) -> Search:
    remember_change(viewer, ChangeKind.SEARCH_BEGUN)
    return Search.objects.create(
        link=viewer.own_link(), member=viewer.member, searcher=viewer.speaker, **sought
    )


def answer(
    viewer: Viewer,
    *,
    result: Answer,
    search_id: str | None = None,
    found_location: str | None = None,
    step_number: int | None = None,
    still_on_loan: bool = False,
    secrecy: Secrecy = NO_SECRET,
) -> Turn:
    find = Draft(Kind.PLACED if still_on_loan else Kind.FOUND, secrecy=secrecy)
    with writing_as(viewer) as viewer:
        search = get_search(viewer, search_id)
        search.link = viewer.own_link()
        viewer = as_searcher(viewer, search)
        with viewing_as(viewer):
            offered = active_language().places.THE_PLACE_OFFERED
            names_a_place = found_location and not offered.fullmatch(found_location)
            if result == Answer.FOUND and names_a_place and search.takes_a_find:
                # A find with its place is news in itself, whatever else has been reported.
                place = checked_place(with_member(viewer, found_location), wanted="found_location")
                return _record_find(viewer, search, replace(find, location=place))
            search.item = search.item or _since_reported(viewer, search)
            return _ending(search, result) or _answer_step(
                viewer, search, result, step_number, find
            )


def _since_reported(viewer: Viewer, search: Search) -> Item | None:
    """The item for a thing that had no record, once somebody has reported it by another route."""
    match = by_exact_name(viewer, readings(viewer, search.wording))
    return next((item for item in match.items if item.state.news_event_id), None) if match else None


def _ending(search: Search, result: Answer) -> Turn | None:
    if not search.takes_a_find:
        return Turn(search, Move.ALREADY_OVER)
    if search.is_overtaken:
        return _end(search, Search.Status.OVERTAKEN)
    if search.status == Search.Status.EXHAUSTED and result != Answer.FOUND:
        return Turn(search, Move.ALREADY_OVER)
    return _end(search, Search.Status.CANCELLED) if result == Answer.CANCEL else None


def _answer_step(
    viewer: Viewer, search: Search, result: Answer, step_number: int | None, find: Draft
) -> Turn:
    steps = _steps_of(search)
    current = _waiting(steps)
    is_late = current is not None and step_number not in (None, current.number)
    if result == Answer.REPEAT or is_late or (current is None and result != Answer.FOUND):
        return _offer(viewer, search, steps, Move.REPEATED)
    if result == Answer.FOUND:
        place = _place_to_assume(viewer, search, current)
        return _record_find(viewer, search, replace(find, location=place))
    assert current is not None
    _close(current, Outcome.SKIPPED if result == Answer.SKIP else Outcome.NOT_FOUND)
    looked = current.lead.place
    if result == Answer.NOT_FOUND and is_same_place(looked, last_place(viewer, search.sought)):
        reports.dispute(viewer, item=search.sought)
    return _offer(viewer, search, steps, Move.ADVANCED)


def _search_to_resume(viewer: Viewer, item: Item) -> Search | None:
    open_searches = own_searches(viewer).filter(item=item, status=Search.Status.OPEN)
    search = open_searches.filter(member=viewer.member).first()
    if search and search.is_overtaken:
        _end(search, Search.Status.OVERTAKEN)
        return None
    return search


def _rule_out_last_place(viewer: Viewer, search: Search, steps: list[Step]) -> None:
    place = last_place(viewer, search.sought)
    if place is None:
        return
    reports.dispute(viewer, item=search.sought)
    lead = Lead(Reason.LAST_REPORTED, place)
    current = _waiting(steps)
    if current and current.lead.is_same(lead):
        _close(current, Outcome.NOT_FOUND)
    elif not any(step.lead.is_same(lead) and step.outcome == Outcome.NOT_FOUND for step in steps):
        steps.insert(0, Step.offering(lead, search=search, number=0))
        _close(steps[0], Outcome.NOT_FOUND)


def _offer(viewer: Viewer, search: Search, steps: list[Step], move: Move) -> Turn:
    # Planned afresh each turn: a place may have been undone, or the searcher's rights reduced.
    leads = _leads(viewer, search)
    step = _waiting(steps)
    if step and not any(map(step.lead.is_same, leads)):
        _close(step, Outcome.NOT_FOUND)
        step = None
    tried = [(done.lead, Outcome(done.outcome)) for done in steps if done is not step]
    if step is None:
        lead = next_lead(leads, tried)
        if lead is None:
            return _give_up(viewer, search)
        number = max((done.number for done in steps), default=0) + 1
        step = Step.offering(lead, search=search, number=number)
        step.save()
    _touch(search)
    return Turn(search, move, step, is_second_offer=any(step.lead.is_same(t) for t, _ in tried))


def _leads(viewer: Viewer, search: Search) -> list[Lead]:
    return plan(clues_for(viewer, search), now=timezone.now())


def _place_to_assume(viewer: Viewer, search: Search, step: Step | None) -> str:
    place = step.lead.place if step else None
    if not (step and place and any(map(step.lead.is_same, _leads(viewer, search)))):
        raise _ask_where_found(search)
    return _as_finder_would_say(viewer, step.lead)


def _ask_where_found(search: Search) -> Question:
    said_in = search.item.language if search.item else active_code()
    question = ngettext(
        "That's good news. Where did you find it?",
        "That's good news. Where did you find them?",
        2 if heard_name(search.sought.name, said_in).is_plural else 1,
    )
    return Question(question, wanted="found_location")


def _as_finder_would_say(viewer: Viewer, lead: Lead) -> str:
    place = lead.place
    assert place is not None
    if lead.is_anyones_guess or place.said_by == viewer.speaker_id:
        return place.text
    # Somebody else's "my coat" must not become the finder's.
    return impersonal(viewer, place)


def _record_find(viewer: Viewer, search: Search, draft: Draft) -> Turn:
    try:
        if search.item:
            item = hidden_twin(search.item) or search.item
            found = reports.record(viewer, item=item, draft=draft, drop_repeat=False)
        else:
            is_new = not is_saved_name(viewer, search.wording)
            found = report_by_name(viewer, name=search.wording, draft=draft, new_item=is_new)
    except IsItBack as question:
        question.if_no = {"still_on_loan": True}
        raise
    Step.objects.filter(search=search, outcome=Outcome.WAITING).update(outcome=Outcome.FOUND)
    _end(search, Search.Status.FOUND)
    return Turn(search, Move.ENDED, found=found)


def _give_up(viewer: Viewer, search: Search) -> Turn:
    if search.item and not search.item.is_missing:
        reports.record(viewer, item=search.item, draft=Draft(Kind.MARKED_MISSING))
    return _end(search, Search.Status.EXHAUSTED)


def _end(search: Search, status: Search.Status) -> Turn:
    search.status = status
    if search.wording and not search.takes_a_find:
        Search.unscoped.filter(pk=search.pk).delete()
    else:
        _touch(search)
    return Turn(search, Move.ENDED)


def _touch(search: Search) -> None:
    search.touched_at = timezone.now()
    search.save(update_fields=["status", "link", "touched_at"])


def _steps_of(search: Search) -> list[Step]:
    return list(Step.objects.filter(search=search).order_by("number"))


def _waiting(steps: list[Step]) -> Step | None:
    return next((step for step in steps if step.outcome == Outcome.WAITING), None)


def _close(step: Step, outcome: Outcome) -> None:
    step.outcome = outcome.value
    step.save()


def forget_words_of(items: tuple[Item, ...]) -> None:
    """A search may hold an item's name, or a place where it was found, with no key to it."""
    events = Event.unscoped.filter(item__in=items)
    other_names = events.exclude(other_name="").values_list("other_name", flat=True)
    names = {
        *(item.key for item in items),
        *map(fold, [*(item.name for item in items), *other_names]),
    }
    searches = Search.unscoped.filter(link__household=items[0].household_id)
    for search in searches.filter(item=None):
        if fold(search.name) in names:
            search.delete()
    finds = events.filter(kind=Kind.FOUND).values("location")
    guesses = Step.unscoped.filter(search__in=searches, location__in=finds)
    guesses.filter(reason=Reason.FOUND_OTHERS).update(location="")
