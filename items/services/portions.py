"""Which of a thing's holdings a report is about, and how many of them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import UTC, date, datetime

from django.utils.translation import gettext as _

from access.errors import Confirm, Forbidden, Invalid, Question
from access.viewer import Viewer
from items.amounts import MEASURES, Quantity, converted, tidy
from items.drafts import LOSSES, Draft, checked_quantity, refuse_unused
from items.holdings import MAX_HOLDINGS, Spot, at_spots, count_of, divided
from items.language.paths import same_place
from items.language.quantities import unit_of
from items.lookup.containers import Layout
from items.models import Item
from items.replay import SERVICE, SIGHTINGS, Kind
from items.rights import reader_of
from items.selectors.past import before_it_went
from items.selectors.places import impersonal, places_within
from items.state import Holder, Place, State
from items.wording.voice import amount_words

_MOST_WORDS_IN_A_CHOICE = 14
_NEVER = datetime.max.replace(tzinfo=UTC)

#: A report as it is to be stored, and the holdings that it changes.
Portion = tuple[Draft, list[State]]


def portion_meant(viewer: Viewer, item: Item, draft: Draft) -> Portion:
    """Raises a question where there is a choice, or more is meant than there is."""
    state = item.state
    draft = _of_a_borrower(viewer, item, _in_its_unit(item, draft))
    if draft.kind in (Kind.CHECKED_OUT, Kind.CHECKED_IN) and not draft.unit:
        require_whole(state, draft.quantity)
    if draft.kind == Kind.ADDED or (draft.kind == Kind.COUNTED and state.gone and draft.quantity):
        return _restocking(viewer, item, draft), []
    if state.gone or state.is_blank or draft.kind == Kind.ALIAS_ADDED:
        return _of_nothing(state, draft), [state]
    chosen = _candidates(viewer, item, draft)
    if _is_recount(viewer, item, draft, chosen):
        return _recount(viewer, item, draft, chosen)
    draft = _with_quantity(state, draft, chosen)
    chosen = _from_one_spot(viewer, item, draft, chosen)
    draft = _no_more_than_there_is(viewer, item, draft, chosen)
    if draft.kind == Kind.GONE and draft.quantity and _leaves_some(state, draft):
        draft = replace(draft, kind=Kind.USED)
    if not (state.parts or (draft.kind != Kind.USED and _leaves_some(state, draft))):
        return replace(draft, sources=()), chosen
    if len(state.parts) >= MAX_HOLDINGS and draft.kind != Kind.USED and draft.quantity:
        _refuse_another_holding(draft, chosen)
    sources = tuple(map(Spot.of, chosen))
    return replace(draft, sources=sources), divided(chosen, _amount(state, draft))[0]


def require_whole(state: State, quantity: Quantity | None) -> None:
    """Half a loaf can be used, but half a sander cannot be lent or booked."""
    is_in_pieces = state.unit or any(one.quantity % 1 for one in state.holdings if one.quantity)
    if quantity and quantity % 1 and not is_in_pieces:
        raise Invalid(_("That needs a whole number. Please say how many again."))


def _in_its_unit(item: Item, draft: Draft) -> Draft:
    """An amount with no unit is in the thing's own. Only a recount can change what that is."""
    state, unit = item.state, draft.unit
    if draft.quantity is None:
        if draft.kind not in (Kind.USED, Kind.ADDED):
            refuse_unused(unit=unit)
        return draft
    # "Tins" of "tins of soup" is a plain count.
    if unit not in MEASURES and unit != state.unit and unit in map(unit_of, item.name.split()):
        unit = ""
    amount = converted(draft.quantity, unit or state.unit, state.unit)
    if amount is not None:
        checked_quantity(draft.kind, amount if amount or not draft.quantity else 1e-9)
        return replace(draft, unit=unit or state.unit)
    is_recount = draft.kind in (Kind.PLACED, Kind.COUNTED, Kind.HOME_SET) and not draft.is_part
    if state.parts or (state.quantity and not is_recount):
        raise Invalid(
            _("I have that as %(amount)s, which doesn't convert. Please say how much in that way.")
            % {"amount": amount_words(state.holdings[0].quantity or 0, state.unit)}
        )
    return draft


def _of_a_borrower(viewer: Viewer, item: Item, draft: Draft) -> Draft:
    """A loss that names a person is of what they have on loan."""
    if draft.kind not in LOSSES or draft.holder == Holder():
        return draft
    theirs = _held_by(viewer, sorted(item.state.holdings, key=_turn), draft.holder)
    if not theirs:
        raise Invalid(_("I don't have that as on loan to them. Please leave the person out."))
    theirs = _preferring(theirs, lambda one: draft.kind == Kind.GONE or not one.missing)
    return replace(draft, holder=Holder(), sources=tuple(map(Spot.of, theirs)))


def _amount(state: State, draft: Draft) -> Quantity | None:
    """The report's quantity in the thing's unit."""
    if draft.quantity is None:
        return None
    amount = converted(draft.quantity, draft.unit, state.unit)
    return draft.quantity if amount is None else amount


def _of_nothing(state: State, draft: Draft) -> Draft:
    """For a thing that is new, gone or never reported, and so has nothing to divide."""
    if draft.kind == Kind.USED and not state.gone:
        raise _how_many_are_left()
    if state.gone and (draft.kind in SERVICE or draft.use_by) and not draft.location:
        raise Question(_("That was reported gone. Where is it now?"), wanted="location")
    return draft


def _restocking(viewer: Viewer, item: Item, draft: Draft) -> Draft:
    state, amount = item.state, _amount(item.state, draft)
    is_uncounted = state.quantity is None and not state.parts
    if amount is None:
        if draft.location and (state.gone or is_uncounted):
            return replace(draft, kind=Kind.PLACED, unit="")
        raise Question(_("I haven't saved that yet. How many were added?"), wanted="quantity")
    checked_quantity(Kind.ADDED, (state.quantity or 0) + amount)
    joins_them = not draft.location or _in_place(viewer, item, [state], draft.location)
    if is_uncounted and joins_them and not (state.gone or state.is_blank or state.is_lent):
        question = _("I had no count of that. Does that make %(amount)s in all?")
        viewer.agrees(Confirm(question % _said(draft)), item.pk, item.revision)
        return replace(draft, kind=Kind.COUNTED)
    if len(state.parts) >= MAX_HOLDINGS:
        _refuse_another_holding(draft, [])
    draft = replace(draft, kind=Kind.ADDED, sources=())
    if draft.location:
        return draft
    holdings = (before_it_went(viewer, item) if state.gone else state).holdings
    groups = _by_whereabouts(viewer, item, _preferring(holdings, lambda one: one.is_available))
    if len(groups) > 1 and not state.gone and not holdings[0].is_lent:
        raise _which_place(_("Where did you put them: %(places)s?"), groups, wanted="location")
    kept = (holdings[0].home, holdings[0].place) if state.gone else (holdings[0].place,)
    reader = reader_of(viewer, item)
    places = (one.seen_by(reader) if item.is_hidden else one.open for one in kept)
    return replace(draft, sources=(Spot(next(filter(None, places), None)),))


def _candidates(viewer: Viewer, item: Item, draft: Draft) -> list[State]:
    """The holdings that such a report could be about, in the order in which they would be taken."""
    holdings = sorted(item.state.holdings, key=_turn)
    if draft.sources:
        chosen = at_spots(holdings, draft.sources)
        if list(map(Spot.of, chosen)) != list(draft.sources):
            raise Invalid(_("That has changed since the page was opened. Please look again."))
        return chosen
    if draft.from_location:
        holdings = _taken_from(viewer, item, holdings, draft.from_location)
    if draft.kind in (Kind.CHECKED_IN, Kind.LOAN_EXTENDED) or _is_extension(
        viewer, draft, holdings
    ):
        away = _preferring(holdings, lambda one: one.loan or one.missing)
        lent = _preferring(away, lambda one: one.is_lent)
        return _held_by(viewer, away, draft.holder) or lent
    if draft.quantity is None and not draft.is_part and draft.kind in (Kind.GONE, Kind.NOTED):
        return holdings
    if draft.kind == Kind.BACK_IN_SERVICE:
        holdings = _preferring(holdings, lambda one: one.out_of_service)
    if draft.kind == Kind.FOUND:
        holdings = _preferring(holdings, lambda one: one.missing or one.is_disputed)
    holdings = _preferring(holdings, lambda one: not one.is_lent)
    holdings = _preferring(holdings, lambda one: not one.missing)
    if draft.kind == Kind.OUT_OF_SERVICE or (draft.kind == Kind.CHECKED_OUT and not draft.quantity):
        holdings = _preferring(holdings, lambda one: not one.out_of_service)
    return holdings


def _turn(holding: State) -> tuple[bool, date, datetime]:
    """What works goes before what is broken, and what is due soonest before the rest."""
    due = holding.loan.due.at if holding.loan and holding.loan.due else _NEVER
    return holding.out_of_service is not None, holding.use_by or date.max, due


def _preferring(holdings: Sequence[State], fits: Callable[[State], object]) -> list[State]:
    return list(filter(fits, holdings)) or list(holdings)


def _is_extension(viewer: Viewer, draft: Draft, holdings: list[State]) -> bool:
    """A loan with no count, to somebody who has some already, is about those that they have."""
    if draft.kind != Kind.CHECKED_OUT or draft.is_part:
        return False
    if draft.holder == Holder():
        return draft.quantity is None and any(one.loan for one in holdings)
    return draft.quantity is None and bool(_held_by(viewer, holdings, draft.holder))


def _held_by(viewer: Viewer, holdings: Sequence[State], holder: Holder) -> list[State]:
    me = viewer.speaker_id
    return [
        one
        for one in holdings
        if one.loan
        and holder != Holder()
        and (one.loan.is_to(holder, said_by=me) or one.loan.is_from(holder, said_by=me))
    ]


def _taken_from(viewer: Viewer, item: Item, holdings: list[State], place: str) -> list[State]:
    groups = _by_whereabouts(viewer, item, holdings)
    if found := groups.get(place) or _in_or_within(viewer, item, holdings, place):
        return found
    if len(groups) > 1:
        question = _("I have none there. Were they %(places)s?")
        raise _which_place(question, groups, wanted="from_location")
    question = _("I don't have that as being there. Is it the same one?")
    viewer.agrees(Confirm(question), item.pk, item.revision, place)
    return holdings


def _in_place(viewer: Viewer, item: Item, holdings: Sequence[State], said: str) -> list[State]:
    names, reader = viewer.roster.names, reader_of(viewer, item)
    sayer = names.get(viewer.speaker_id or "")
    return [
        one
        for one in holdings
        if (place := one.current_place(reader))
        and same_place(place.text, names.get(place.said_by or ""), said, sayer)
    ]


def _in_or_within(viewer: Viewer, item: Item, holdings: Sequence[State], said: str) -> list[State]:
    """If none is in that very place, "the drawer" may mean "the kitchen drawer"."""
    if found := _in_place(viewer, item, holdings, said):
        return found
    at = [one.current_place(reader_of(viewer, item)) for one in holdings]
    there = places_within(viewer, item, filter(None, at), said)
    return [one for one, its in zip(holdings, at, strict=True) if its in there]


def _is_recount(viewer: Viewer, item: Item, draft: Draft, chosen: list[State]) -> bool:
    """Whether the quantity says how many there are, rather than how many this is about."""
    state, amount, had = item.state, _amount(item.state, draft), count_of(chosen)
    if amount == 0 and had and draft.kind in SIGHTINGS:
        _check_none_are_left(viewer, item, draft, chosen)
    if draft.kind in (Kind.COUNTED, Kind.HOME_SET) or amount is None or amount == 0:
        return amount is not None
    if draft.kind not in (Kind.PLACED, Kind.FOUND) or draft.is_part or draft.from_location:
        return False
    if converted(1, draft.unit, state.unit) is None:
        return True
    if any(one.missing or one.is_lent for one in chosen) or (had is None and not state.parts):
        return False
    there = _in_place(viewer, item, chosen, draft.location)
    if len(there) == len(chosen):
        return True
    is_some_elsewhere = not there and had is not None and amount < had
    may_be_there = is_some_elsewhere and _in_or_within(viewer, item, chosen, draft.location)
    if may_be_there or (there and amount not in (count_of(there), had)):
        question = _("Is that %(amount)s in all in that place, and not some more moved there?")
        otherwise = Kind.MOVED
    elif not there and had is not None and amount > had:
        question, otherwise = _("I had fewer. Is that %(amount)s in all, and not more?"), Kind.ADDED
    else:
        return bool(there) and amount != had
    ask = Confirm(question % _said(draft), if_no={"event_type": otherwise.value})
    if not viewer.agrees(ask, item.pk, item.revision):
        raise Invalid(_("Nothing was saved. Please record that as a move, or as more being added."))
    return True


def _check_none_are_left(viewer: Viewer, item: Item, draft: Draft, chosen: list[State]) -> None:
    """ "There are none in the van" says nothing of those in the shed."""
    if not _in_place(viewer, item, chosen, draft.location):
        question = _("I have %(amount)s, but not in that place. Have those all gone?")
        amount = amount_words(count_of(chosen) or 0, item.state.unit)
        viewer.agrees(Confirm(question % {"amount": amount}), item.pk, item.revision)


def _recount(viewer: Viewer, item: Item, draft: Draft, chosen: list[State]) -> Portion:
    """Of one place if the report names one, and otherwise of them all, lent ones included."""
    state = item.state
    if not state.parts:
        return replace(draft, sources=()), chosen
    is_of_a_place = draft.sources or draft.from_location or draft.kind in SIGHTINGS
    if draft.kind in SIGHTINGS:
        chosen = _in_or_within(viewer, item, chosen, draft.location) or chosen
    groups, amount = _by_whereabouts(viewer, item, chosen), _amount(state, draft) or 0
    if draft.kind == Kind.HOME_SET:
        if amount != state.quantity:
            refuse_unused(quantity=amount)
        return replace(draft, quantity=None, unit=""), []
    if not is_of_a_place:
        if amount == state.quantity:
            return replace(draft, sources=()), []
        if len(groups) > 1 and amount:
            question = _("They are in several places. Is that the count %(places)s?")
            raise _which_place(question, groups, wanted="from_location")
        elsewhere = count_of(one for one in state.holdings if one not in chosen) or 0
        if 0 < amount < elsewhere:
            raise Invalid(_("More than that are lent or missing. Please give the count in all."))
        draft = replace(draft, quantity=max(tidy(amount - elsewhere), 0), unit=state.unit)
    return replace(draft, kind=Kind.COUNTED, sources=tuple(map(Spot.of, chosen))), chosen


def _with_quantity(state: State, draft: Draft, chosen: list[State]) -> Draft:
    """ "Some of the chairs" must not be taken for one of them, nor for them all."""
    is_uncounted = state.quantity is None and not state.parts
    is_some = draft.is_part or (draft.quantity or 0) > 1
    if is_uncounted and (draft.kind == Kind.USED or (draft.kind == Kind.GONE and is_some)):
        raise _how_many_are_left()
    if draft.quantity is not None:
        return draft
    is_divisible = len(chosen) > 1 or chosen[0].quantity not in (None, 1)
    if (draft.is_part and is_divisible) or (draft.kind == Kind.USED and (state.unit or draft.unit)):
        raise Question(_("I haven't saved that yet. How many was it?"), wanted="quantity")
    return replace(draft, quantity=1) if draft.kind == Kind.USED else draft


def _from_one_spot(viewer: Viewer, item: Item, draft: Draft, chosen: list[State]) -> list[State]:
    """Some of a thing come from one place, and what comes back is one borrower's."""
    amount = _amount(item.state, draft)
    if draft.kind in SIGHTINGS and draft.location:
        there = _in_place(viewer, item, chosen, draft.location)
        if draft.kind == Kind.FOUND and there and amount is None:
            return there
        if amount is not None and amount != count_of(chosen):
            chosen = _preferring(chosen, lambda one: one not in there)
    if draft.kind == Kind.CHECKED_OUT and amount is not None:
        _check_further_loan(viewer, item, draft, chosen)
        usable = [one for one in chosen if not one.out_of_service]
        chosen = usable if amount <= (count_of(usable) or 0) else chosen
    if len(chosen) > 1 and all(one.is_lent for one in chosen):
        chosen = _without_unnamed(draft, chosen)
    groups, had = _by_whereabouts(viewer, item, chosen), count_of(chosen)
    is_all = amount is None or (had is not None and amount >= had)
    if len(groups) == 1 or (is_all and not all(one.is_lent for one in chosen)):
        return chosen
    if all(one.is_lent for one in chosen):
        if draft.kind in (Kind.GONE, Kind.NOTED, Kind.HOME_SET) and is_all:
            return chosen
        raise _whose(viewer, draft, chosen)
    assert amount is not None
    enough = {at: held for at, held in groups.items() if (count_of(held) or amount) >= amount}
    if not enough:
        raise Invalid(_("No one place has that many. Please tell me how many came from each."))
    # "I moved two to the counter" and then "I used two" are about the same two.
    exact = [held for held in enough.values() if count_of(held) == amount]
    if len(exact) == 1 and _seen_at(exact[0]) == _seen_at(chosen):
        return exact[0]
    if len(enough) > 1:
        raise _which_place(_("Which ones: those %(places)s?"), enough, wanted="from_location")
    return next(iter(enough.values()))


def _without_unnamed(draft: Draft, lent: list[State]) -> list[State]:
    """Nobody can choose among borrowers whose names are kept from them."""
    named = [one for one in lent if not one.loans[0].holder.withheld]
    if named == lent or (named and draft.holder == Holder() and draft.kind == Kind.CHECKED_IN):
        return named
    raise Forbidden(_("I can't say whose those are. The borrower or a caregiver can record that."))


def _seen_at(holdings: list[State]) -> datetime | None:
    return max((one.sighting.when.at for one in holdings if one.sighting), default=None)


def _check_further_loan(viewer: Viewer, item: Item, draft: Draft, chosen: list[State]) -> None:
    state, amount = item.state, _amount(item.state, draft)
    if all(one.is_lent for one in chosen):
        if state.parts or state.quantity not in (None, amount):
            raise Invalid(_("They are all on loan. Please tell me first which have come back."))
    elif not draft.is_part and count_of(_held_by(viewer, state.holdings, draft.holder)) == amount:
        question = _("They have %(amount)s already. Is this as many again?")
        viewer.agrees(Confirm(question % _said(draft)), item.pk, item.revision)


def _no_more_than_there_is(viewer: Viewer, item: Item, draft: Draft, chosen: list[State]) -> Draft:
    state, had = item.state, count_of(chosen)
    if had is None or (_amount(state, draft) or 0) <= had:
        return draft
    question = _("I have a count of only %(amount)s for that. Was it all of them?")
    ask = Confirm(question % {"amount": amount_words(had, state.unit)})
    viewer.agrees(ask, item.pk, item.revision, draft.kind)
    return replace(draft, quantity=had, unit=state.unit)


def _leaves_some(state: State, draft: Draft) -> bool:
    amount = _amount(state, draft)
    if amount is None:
        return False
    if state.quantity is None:
        return bool(state.parts) or draft.is_part
    return amount < state.quantity


def _refuse_another_holding(draft: Draft, chosen: list[State]) -> None:
    if draft.kind != Kind.CHECKED_IN and draft.quantity != count_of(chosen):
        raise Invalid(
            _("I can keep one thing in up to %(limit)s parts. Please put some together first.")
            % {"limit": MAX_HOLDINGS}
        )


def _by_whereabouts(
    viewer: Viewer, item: Item, holdings: Sequence[State]
) -> dict[str, list[State]]:
    """By the words for each borrower or place, which are empty for a place that is not known."""
    groups: dict[str, list[State]] = {}
    reader, layout = reader_of(viewer, item), Layout(viewer)
    for holding in holdings:
        place = holding.current_place(reader)
        if place and len(holdings) > 1:
            place = layout.still_true(item, place)
        if holding.loan and holding.is_lent:
            name = viewer.roster.names.get(holding.loan.holder.member_id or "")
            place = Place(name or holding.loan.holder.name, holding.loan.report.by)
        groups.setdefault(impersonal(viewer, place) if place else "", []).append(holding)
    return groups


def _which_place(question: str, groups: dict[str, list[State]], *, wanted: str) -> Question:
    places = tuple(at for at, held in groups.items() if at and not held[0].is_lent)
    return _choice(question, places, _("I have those in several places. Which one?"), wanted)


def _whose(viewer: Viewer, draft: Draft, lent: list[State]) -> Question | Invalid:
    if draft.kind != Kind.CHECKED_IN and not (draft.due and draft.holder == Holder()):
        return Invalid(_("They are all on loan. Please tell me first which have come back."))
    holders = (one.loan.holder for one in lent if one.loan)
    names = dict.fromkeys(viewer.roster.names.get(one.member_id or "", one.name) for one in holders)
    otherwise = _("Several people have some. Whose do you mean?")
    return _choice(_("Which ones: those with %(places)s?"), tuple(names), otherwise, "holder_id")


def _choice(question: str, options: tuple[str, ...], otherwise: str, wanted: str) -> Question:
    listed = f" {_('or')} ".join(options)
    is_short = 0 < len(listed.split()) <= _MOST_WORDS_IN_A_CHOICE
    return Question(
        question % {"places": listed} if is_short else otherwise, options, wanted=wanted
    )


def _said(draft: Draft) -> dict[str, str]:
    return {"amount": amount_words(draft.quantity or 0, draft.unit)}


def _how_many_are_left() -> Question:
    return Question(
        _("I have no count of that, so nothing was saved. Is it all gone, or how many are left?"),
        wanted="quantity",
        # How many are left is a recount.
        if_no={"event_type": Kind.PLACED.value},
    )
