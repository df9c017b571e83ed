"""Dividing a thing's holdings and joining them again, without changing what they add up to."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date

from items.amounts import Quantity, tidy, total_of
from items.moments import UNDATED, Moment
from items.state import Holder, Place, State

MAX_HOLDINGS = 200


@dataclass(frozen=True)
class Spot:
    """What tells a holding from the others. An event keeps it, to say which it was about."""

    place: Place | None = None
    holder: Holder | None = None
    due: Moment | None = None
    use_by: date | None = None
    is_missing: bool = False
    is_out_of_service: bool = False

    @classmethod
    def of(cls, holding: State) -> "Spot":
        loan = holding.loan
        return cls(
            # An assumed place may be one that not every reader of the event is to know.
            holding.place.open if holding.shows_assumed_place else holding.newest_place,
            loan.holder if loan else None,
            loan.due if loan else None,
            holding.use_by,
            holding.missing is not None,
            holding.out_of_service is not None,
        )

    @property
    def borrower(self) -> Holder | None:
        """Whether or not the viewer may know who."""
        return self.holder and self.holder.actual

    def likeness(self, other: "Spot") -> tuple[bool, ...]:
        """What the two have in common, the weightiest first."""
        return (
            self.borrower == other.borrower,
            self.is_missing == other.is_missing,
            _is_one_place(self.place, other.place),
            self.due == other.due,
            self.is_out_of_service == other.is_out_of_service,
            self.use_by == other.use_by,
        )


def at_spots(holdings: Sequence[State], spots: Iterable[Spot]) -> list[State]:
    """The holding at each spot, or the likeliest if an earlier report has since been changed.

    One borrower's holding never stands in for another's, nor for what is in the house.
    """
    left, found = list(holdings), []
    for spot in spots:
        best = max(left, key=lambda one: spot.likeness(Spot.of(one)), default=None)
        if best and Spot.of(best).borrower == spot.borrower:
            left.remove(best)
            found.append(best)
    return found


def divided(
    holdings: Sequence[State], quantity: Quantity | None
) -> tuple[list[State], list[State]]:
    """So many, taken from each holding in turn, and what is left. None takes them all."""
    if quantity is None:
        return list(holdings), []
    taken, left = [], []
    for holding in holdings:
        has = holding.quantity
        share = quantity if has is None else min(has, quantity)
        quantity = tidy(quantity - share)
        if share:
            taken.append(replace(holding, quantity=share))
        if has is None or has > share:
            left.append(replace(holding, quantity=has and tidy(has - share)))
    return taken, left


def recounted(holdings: Sequence[State], quantity: Quantity) -> list[State]:
    """Any that are fewer went from the first holdings, and any more are in the last."""
    had = count_of(holdings)
    if had is None:
        return [replace(holdings[-1], quantity=quantity)] if quantity > 0 else []
    if quantity <= had:
        return divided(holdings, tidy(had - quantity))[1]
    return [*holdings, replace(holdings[-1], quantity=tidy(quantity - had))]


def count_of(holdings: Iterable[State]) -> Quantity | None:
    return total_of(holding.quantity for holding in holdings)


def joined(holdings: Iterable[State]) -> list[State]:
    """With those that nothing tells apart made one. What is at hand comes first, most first."""
    distinct: list[State] = []
    for holding in holdings:
        twin = next((one for one in distinct if _are_alike(one, holding)), None)
        if twin is None:
            distinct.append(holding)
        else:
            best_known = max(twin, holding, key=_how_well_known)
            distinct[distinct.index(twin)] = replace(best_known, quantity=count_of([twin, holding]))
    return sorted(distinct, key=_rank)


def _are_alike(one: State, other: State) -> bool:
    if one.loan and other.loan:
        is_same = one.loan.is_to(other.loan.holder, said_by=other.loan.report.by)
        if not is_same or _lender(one) != _lender(other):
            return False
    elif one.loan or other.loan:
        return False
    mine, theirs = (
        replace(Spot.of(holding), holder=None, place=holding.newest_place)
        for holding in (one, other)
    )
    return all(mine.likeness(theirs))


def _lender(holding: State) -> str:
    return holding.borrowing.lender if holding.borrowing else ""


def _is_one_place(one: Place | None, other: Place | None) -> bool:
    return one.means_the_same(other) if one and other else one is other


def _how_well_known(holding: State) -> tuple[object, ...]:
    """Seen is better than assumed, and newer than older."""
    seen = holding.sighting.when if holding.sighting else UNDATED
    return not holding.shows_assumed_place, seen.at, not holding.is_disputed


def _rank(holding: State) -> tuple[object, ...]:
    is_unplaced = holding.newest_place is None and not holding.is_lent
    return (
        holding.missing is not None,
        holding.is_lent,
        holding.out_of_service is not None,
        is_unplaced,
        -(holding.quantity or float("inf")),
    )
