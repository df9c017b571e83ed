"""How events change an item's state."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from enum import StrEnum

from items.amounts import Quantity, converted, tidy
from items.holdings import Spot, at_spots, count_of, divided, joined, recounted
from items.moments import Moment
from items.state import (
    Departure,
    Holder,
    Loan,
    Place,
    Reader,
    Remembered,
    Report,
    State,
    kept_language,
)


class Kind(StrEnum):
    PLACED = "placed"
    MOVED = "moved"
    FOUND = "found"
    CHECKED_OUT = "checked_out"
    CHECKED_IN = "checked_in"
    MARKED_MISSING = "marked_missing"
    HOME_SET = "home_set"
    ALIAS_ADDED = "alias_added"
    GONE = "gone"
    USED = "used"
    ADDED = "added"
    COUNTED = "counted"
    NOTED = "noted"
    OUT_OF_SERVICE = "out_of_service"
    BACK_IN_SERVICE = "back_in_service"
    LOAN_EXTENDED = "loan_extended"
    UNDONE = "undone"
    DISPUTED = "disputed"
    RENAMED = "renamed"
    MERGED = "merged"
    ACCESS_CHANGED = "access_changed"
    OWNER_CHANGED = "owner_changed"


SIGHTINGS = frozenset({Kind.PLACED, Kind.MOVED, Kind.FOUND})
#: Sightings, loans and departures: what ends a search.
NEWS = SIGHTINGS | {Kind.CHECKED_OUT, Kind.CHECKED_IN, Kind.GONE}
#: What a newer report of the same sort outweighs.
WHEREABOUTS = NEWS | {Kind.MARKED_MISSING}
SERVICE = frozenset({Kind.OUT_OF_SERVICE, Kind.BACK_IN_SERVICE})
#: What can be backdated.
DATED = WHEREABOUTS | SERVICE | {Kind.USED, Kind.ADDED, Kind.COUNTED}
#: What people report, and can take back.
REPORTS = DATED | {Kind.LOAN_EXTENDED, Kind.HOME_SET, Kind.ALIAS_ADDED, Kind.NOTED}
#: What bears on each holding alike, lent or not.
_OF_EVERY_HOLDING = {Kind.HOME_SET, Kind.NOTED, Kind.GONE, Kind.DISPUTED, Kind.MERGED} | {
    Kind.ACCESS_CHANGED,
    Kind.OWNER_CHANGED,
}


@dataclass(frozen=True)
class Fact:
    """The part of an event that bears on the state."""

    id: int
    kind: Kind
    report: Report
    #: What the reporter was entitled to know when they spoke.
    reader: Reader = field(default_factory=Reader)
    made_while_hidden: bool = False
    place: Place | None = None
    holder: Holder = field(default_factory=Holder)
    due: Moment | None = None
    makes_shared: bool = False
    #: How many were used, added or taken from ``sources``; otherwise how many there are.
    quantity: Quantity | None = None
    unit: str = ""
    #: The holdings that it is about. With none, it is about the thing as a whole.
    sources: tuple[Spot, ...] = ()
    use_by: date | None = None
    note: str = ""
    #: The holdings that it leaves, where a merge or an import has settled them all at once.
    outcome: State | None = None
    lender: str = ""
    #: For a return with no loan to end and no place: the thing was put back where it belongs.
    goes_home: bool = False
    #: For a loan of a borrowed thing: the reporter answers for who has it now.
    passes_on: bool = False

    @property
    def position(self) -> tuple[datetime, int]:
        """Facts count as they happened, and ties as they were recorded."""
        return self.report.when.at, self.id


def replay(facts: Iterable[Fact]) -> State:
    state = State()
    for fact in sorted(facts, key=lambda fact: fact.position):
        state = apply(state, fact)
    return state


def apply(state: State, fact: Fact) -> State:
    """The state after a fact that is no older than any before it."""
    if fact.kind not in _EFFECTS:
        return state
    state, fact = _in_one_unit(state, fact)
    if fact.outcome:
        state = replace(state, unit=fact.outcome.unit, settled_at=fact.position)
        state = state.made_of(fact.outcome.holdings)
        state = replace(state, reported_at=state.reported_at or fact.report.when.at)
    elif fact.kind == Kind.ADDED:
        state = _add(state, fact)
    elif state.parts or fact.sources:
        state = _apply_to_some(state, fact)
    else:
        state = _apply_to_one(state, fact)
    if fact.note:
        note = Place(fact.note, fact.report.by, language=kept_language(fact.holder.language))
        state = replace(state, note=state.note.replaced(note, hidden=fact.made_while_hidden))
    return replace(state, applied_through=fact.report.when.at)


def _in_one_unit(state: State, fact: Fact) -> tuple[State, Fact]:
    """A thing keeps its unit until it is counted in one of another kind."""
    if fact.quantity is None or not fact.unit:
        return state, fact
    quantity = converted(fact.quantity, fact.unit, state.unit)
    if quantity is None:
        return replace(state, unit=fact.unit), fact
    return state, replace(fact, quantity=quantity)


def _apply_to_some(state: State, fact: Fact) -> State:
    """Sets apart what the fact is about, changes that as if it were a thing alone, and rejoins."""
    holdings = state.holdings
    chosen = at_spots(holdings, fact.sources) if fact.sources else _meant(holdings, fact)
    if state.gone or not chosen:
        return state
    rest = [one for one in holdings if not any(one is other for other in chosen)]
    if fact.kind == Kind.USED or (fact.sources and fact.kind != Kind.COUNTED):
        chosen, left = divided(chosen, fact.quantity)
        rest += left
    elif fact.quantity is not None:
        elsewhere = 0 if fact.sources else count_of(rest) or 0
        chosen = recounted(chosen, tidy(fact.quantity - elsewhere))
    uncounted = replace(fact, quantity=None)
    changed = [] if fact.kind == Kind.USED else [_apply_to_one(one, uncounted) for one in chosen]
    kept = joined(one for one in [*rest, *changed] if not one.gone)
    if kept:
        return (changed[0] if changed else state).made_of(kept)
    return changed[0] if changed else _run_out(replace(state, parts=()), fact)


def part_changed(state: State, fact: Fact) -> tuple[State, State] | None:
    """The first of the holdings that a fact names, on its own, before the fact and after it."""
    state, fact = _in_one_unit(state, fact)
    taken, _ = divided(at_spots(state.holdings, fact.sources), fact.quantity)
    if not taken:
        return None
    part = replace(taken[0], quantity=count_of(taken))
    return part, _apply_to_one(part, replace(fact, quantity=None))


def _meant(holdings: tuple[State, ...], fact: Fact) -> list[State]:
    """For a report that names no holding, as when an earlier part was reported after it."""
    if fact.kind in _OF_EVERY_HOLDING:
        return list(holdings)
    is_about_loans = fact.kind in (Kind.CHECKED_IN, Kind.LOAN_EXTENDED)
    return [one for one in holdings if one.is_lent == is_about_loans] or list(holdings)


def _add(state: State, fact: Fact) -> State:
    """With no place given, they are assumed to be with the others, or where those were."""
    new = replace(State().of_thing(state), quantity=fact.quantity, use_by=fact.use_by)
    if fact.place:
        new = _apply_to_one(new, replace(fact, kind=Kind.PLACED))
    elif place := next((spot.place for spot in fact.sources), None):
        assumed = Remembered().replaced(place, hidden=fact.made_while_hidden)
        new = replace(new, place=assumed, place_is_assumed=True, sighting=fact.report)
        new = replace(new, reported_at=new.reported_at or fact.report.when.at)
    others = [one for one in state.holdings if not (one.gone or one.is_blank)]
    return new.made_of(joined([*others, new]))


def _apply_to_one(state: State, fact: Fact) -> State:
    sighting = state.sighting
    state = _count(_EFFECTS[fact.kind](_brought_back(state, fact), fact), fact)
    if fact.use_by and not state.gone:
        state = replace(state, use_by=fact.use_by)
    if state.sighting is not sighting:
        state = replace(state, is_disputed=False)
    if fact.kind in WHEREABOUTS:
        state = replace(state, reported_at=fact.report.when.at)
    if fact.kind in NEWS:
        state = replace(state, missing=None, news_event_id=fact.id)
    return state


def _brought_back(state: State, fact: Fact) -> State:
    """A thing that was gone is the household's again once somebody has it, or looks for it."""
    if state.gone is None:
        return state
    if fact.kind == Kind.CHECKED_IN:
        # Saying again that it went back to its lender does not bring it here.
        is_back = not state.gone.borrowing and (fact.place or fact.goes_home)
    else:
        is_back = fact.kind in WHEREABOUTS - {Kind.GONE} or fact.kind == Kind.COUNTED
    return replace(state, gone=None, quantity=None) if is_back else state


def _count(state: State, fact: Fact) -> State:
    if fact.quantity is None or state.gone:
        return state
    if fact.kind != Kind.USED:
        left = fact.quantity
    elif state.quantity is None:
        return state
    else:
        left = max(tidy(state.quantity - fact.quantity), 0)
    return replace(state, quantity=left) if left else _run_out(state, fact)


def _run_out(state: State, fact: Fact) -> State:
    at = fact.report.when.at
    return replace(_depart(state, fact), quantity=0, reported_at=at, news_event_id=fact.id)


def _depart(state: State, fact: Fact, borrowing: Loan | None = None) -> State:
    if state.gone:
        return state
    return replace(
        state,
        gone=Departure(fact.report, borrowing),
        place=Remembered(),
        place_is_assumed=False,
        sighting=None,
        loan=None,
        missing=None,
        quantity=None,
        use_by=None,
        out_of_service=None,
    )


def _sight(state: State, fact: Fact) -> State:
    if state.loan and not _ends_loan(state, state.loan, fact):
        return replace(state, loan=replace(state.loan, place=fact.place), sighting=fact.report)
    return _settle(state, fact)


def _ends_loan(state: State, loan: Loan, fact: Fact) -> bool:
    if loan.lender:
        return False
    # A find made today is asked about first, and stored as a return if the thing is back.
    finder = fact.report.by
    if fact.kind == Kind.FOUND and finder is not None and not loan.holder.is_member(finder):
        return True
    known = (place.seen_by(fact.reader) for place in (state.home, state.place))
    return any(fact.place and place and fact.place.means_the_same(place) for place in known)


def _settle(state: State, fact: Fact) -> State:
    assert fact.place is not None
    if state.borrowing:
        return _resume(state, state.borrowing, fact)
    return replace(
        state,
        place=state.place.replaced(fact.place, hidden=fact.made_while_hidden),
        place_is_assumed=False,
        sighting=fact.report,
        loan=None,
    )


def _resume(state: State, borrowing: Loan, fact: Fact) -> State:
    loan = replace(borrowing, place=fact.place)
    return replace(state, loan=loan, sighting=fact.report if fact.place else None)


def _check_out(state: State, fact: Fact) -> State:
    loan, borrowing = state.loan, state.borrowing
    is_same_lender = not fact.lender or (loan is not None and loan.lender == fact.lender)
    if loan and is_same_lender and loan.is_to(fact.holder, said_by=fact.report.by):
        return _extend(state, fact)
    loan = Loan(fact.holder, fact.report, fact.due, fact.place, fact.lender)
    if borrowing and not fact.lender:
        if borrowing.is_from(fact.holder, said_by=fact.report.by):
            return _give_back(state, borrowing, fact)
        if fact.holder.member_id:
            # It is still the household's to give back, whichever of them has it.
            due, word = fact.due or borrowing.due, fact.report if fact.passes_on else None
            passed = replace(borrowing, holder=fact.holder, due=due, passed_on=word)
            return _resume(state, passed, fact)
        loan = replace(loan, lent_on_from=borrowing)
    return replace(state, loan=loan, sighting=fact.report if fact.place else None)


def _extend(state: State, fact: Fact) -> State:
    loan = state.loan
    return replace(state, loan=replace(loan, due=fact.due or loan.due)) if loan else state


def _check_in(state: State, fact: Fact) -> State:
    if state.gone:
        return state
    if state.borrowing:
        end = _resume if state.loan and state.loan.lent_on_from else _give_back
        return end(state, state.borrowing, fact)
    if fact.place:
        return _settle(state, fact)
    if not (state.loan or state.missing or (fact.goes_home and state.home.newest)):
        return state
    # The home place, else the place before the loan, as each kind of reader knows them.
    assumed = Remembered(
        open=state.home.open or state.place.open,
        hidden=state.home.hidden if state.home.newest else state.place.hidden,
    )
    return replace(
        state,
        place=assumed,
        place_is_assumed=assumed.newest is not None,
        sighting=fact.report if assumed.newest else None,
        loan=None,
    )


def _give_back(state: State, borrowing: Loan, fact: Fact) -> State:
    return _depart(state, fact, replace(borrowing, place=None))


def _mark_missing(state: State, fact: Fact) -> State:
    return replace(state, missing=fact.report)


def _sight_if_placed(state: State, fact: Fact) -> State:
    if fact.place is None:
        return state
    return _apply_to_one(state, replace(fact, kind=Kind.PLACED, quantity=None))


def _change_service(state: State, fact: Fact) -> State:
    state = _sight_if_placed(state, fact)
    is_out = fact.kind == Kind.OUT_OF_SERVICE and not state.gone
    return replace(state, out_of_service=fact.report if is_out else None)


def _set_home(state: State, fact: Fact) -> State:
    assert fact.place is not None
    return replace(state, home=state.home.replaced(fact.place, hidden=fact.made_while_hidden))


def _dispute(state: State, fact: Fact) -> State:
    current = state.current_place(fact.reader)
    # The text is a copy of the disputed report's, so a "my" in it is still that reporter's.
    if current and fact.place and current.text == fact.place.text:
        return replace(state, is_disputed=True)
    return state


def _change_access(state: State, fact: Fact) -> State:
    if fact.makes_shared and not state.loan:
        return replace(state, place=Remembered(state.place.newest))
    return state


def _change_owner(state: State, fact: Fact) -> State:
    """The places that the last owner kept hidden are not the next one's to know."""
    if not fact.makes_shared:
        return state
    state = replace(state, home=Remembered(state.home.open), note=Remembered(state.note.open))
    is_recalled = state.loan or state.place_is_assumed
    return replace(state, place=Remembered(state.place.open)) if is_recalled else state


def _merge(state: State, fact: Fact) -> State:
    # Neither item was on loan, but one's home place can hide the sighting that ended the other's.
    if state.loan is None or state.loan.place is None or state.borrowing:
        return state
    place = state.place.replaced(state.loan.place, hidden=fact.made_while_hidden)
    return replace(state, loan=None, place=place, place_is_assumed=False)


_EFFECTS: dict[Kind, Callable[[State, Fact], State]] = {
    Kind.PLACED: _sight,
    Kind.MOVED: _sight,
    Kind.FOUND: _sight,
    Kind.CHECKED_OUT: _check_out,
    Kind.CHECKED_IN: _check_in,
    Kind.MARKED_MISSING: _mark_missing,
    Kind.GONE: _depart,
    Kind.ADDED: _add,
    # Any report may carry a count, a use-by date or a note, and these need carry nothing else.
    **dict.fromkeys((Kind.USED, Kind.COUNTED, Kind.NOTED), _sight_if_placed),
    **dict.fromkeys(SERVICE, _change_service),
    Kind.LOAN_EXTENDED: _extend,
    Kind.HOME_SET: _set_home,
    Kind.DISPUTED: _dispute,
    Kind.MERGED: _merge,
    Kind.ACCESS_CHANGED: _change_access,
    Kind.OWNER_CHANGED: _change_owner,
}
