"""What an ordinary member is told in a household that hides its borrowers' names.

Whoever returns a thing, or says where it is, is often its borrower, so reporters go unnamed too.
``Item.state`` and ``Event.as_fact`` pass through here, so nothing above them has a name to leak.
"""

from dataclasses import dataclass, replace

from django.db.models import Q
from django.utils.translation import gettext as _

from access.viewer import Viewer
from items.replay import Fact, Kind
from items.state import Departure, Holder, Loan, Report, State


@dataclass(frozen=True)
class Veil:
    """Takes out every name but those in the member's own loans and reports."""

    #: None at a shared speaker, where anybody can claim to be anybody.
    member_id: str | None
    #: The report that this very request made, whose names it gave.
    just_made: Report | None = None

    def state(self, state: State) -> State:
        gone = state.gone
        return replace(
            state,
            sighting=state.sighting and self.report(state.sighting),
            missing=state.missing and self.report(state.missing),
            out_of_service=state.out_of_service and self.report(state.out_of_service),
            loan=state.loan and self.loan(state.loan),
            gone=gone
            and Departure(self.report(gone.report), gone.borrowing and self.loan(gone.borrowing)),
            parts=tuple(map(self.state, state.parts)),
        )

    def loan(self, loan: Loan) -> Loan:
        loan = replace(loan, lent_on_from=loan.lent_on_from and self.loan(loan.lent_on_from))
        is_party = loan.holder.is_member(self.member_id) or self._made(
            loan.passed_on or loan.report
        )
        return loan if is_party else unnamed(loan)

    def report(self, report: Report) -> Report:
        return report if self._made(report) else replace(report, by=None)

    def fact(self, fact: Fact) -> Fact:
        is_own = self._made(fact.report) or fact.holder.is_member(self.member_id)
        is_told = is_own or fact.kind == Kind.OWNER_CHANGED
        return replace(
            fact,
            report=fact.report if is_own else self.report(fact.report),
            holder=fact.holder if is_told else self._holder(fact.holder),
            sources=tuple(
                replace(spot, holder=spot.holder and self._holder(spot.holder))
                for spot in fact.sources
            ),
            outcome=fact.outcome and self.state(fact.outcome),
        )

    def _holder(self, holder: Holder) -> Holder:
        is_plain = holder == Holder() or holder.is_member(self.member_id)
        return holder if is_plain else _someone(holder)

    def _made(self, report: Report) -> bool:
        return report == self.just_made or (report.by is not None and report.by == self.member_id)


def veil_for(viewer: Viewer, owner_id: str | None, just_made: Report | None = None) -> Veil | None:
    """For one owner's things. None where the viewer is told every name."""
    if not viewer.household.hides_borrowers:
        return None
    reader = viewer.account if viewer.is_mail else viewer.member
    if reader and (reader.is_caregiver or reader.pk == owner_id):
        return None
    return Veil(reader.pk if reader else None, just_made)


def names_told(viewer: Viewer, reporter: str) -> Q:
    """The loans or events that a search by person may find. ``reporter`` names that column."""
    veil = veil_for(viewer, None)
    if veil is None:
        return Q()
    me = veil.member_id or ""
    return Q(item__owner=me) | Q(holder=me) | Q((reporter, me))


def unnamed(loan: Loan) -> Loan:
    report = replace(loan.report, by=None)
    return replace(loan, holder=_someone(loan.holder), report=report, passed_on=None)


def _someone(holder: Holder) -> Holder:
    return Holder(name=_("someone"), withheld=holder.actual)
