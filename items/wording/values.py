"""The fields that a tool's reply and the API give for a state. Both use the same names."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import tzinfo
from typing import Any

from items.moments import Moment, Precision
from items.state import Evidence, Holder, Loan, Place, Report
from items.stays import Stay
from items.wording.text import gettext as _
from items.wording.whereabouts import Whereabouts


@dataclass(frozen=True)
class Values:
    names: Mapping[str, str]
    zone: tzinfo
    #: A listener hears "in your bag" where a script reads "in Alex's bag".
    word_place: Callable[[Place], str]

    def person(self, member_id: str | None) -> str | None:
        return self.names.get(member_id or "")

    def place(self, place: Place | None) -> str | None:
        return self.word_place(place) if place and place.text else None

    def holder(self, holder: Holder, *, said_by: str | None) -> str | None:
        return self.person(holder.member_id) or self.place(
            Place(holder.name, said_by, language=holder.language)
        )

    def borrower(self, loan: Loan | None) -> str | None:
        return self.holder(loan.holder, said_by=loan.report.by) if loan else None

    def hearsay(self, loan: Loan | None) -> str | None:
        """Who said that the holder has it, unless they said so themselves."""
        return self.person(loan.said_by) or _("someone") if loan and loan.is_hearsay else None

    def time(self, moment: Moment | None) -> str | None:
        if moment is None or moment.precision == Precision.UNKNOWN:
            return None
        return moment.at.astimezone(self.zone).isoformat(timespec="seconds")

    def whereabouts(self, now: Whereabouts) -> dict[str, Any]:
        state, report = now.state, now.report
        # Of several loans, no one is the thing's.
        loan, borrowing = state.loan if len(state.loans) == 1 else None, state.borrowing
        evidence = report and (Evidence.DISPUTED if state.is_disputed else report.evidence).value
        return {
            "state": now.status.value,
            "location": self.place(now.place),
            "location_is_assumed": now.is_assumed,
            "home_location": self.place(now.home),
            **self.provenance(report),
            "evidence": evidence,
            "stale": now.is_old,
            "holder": self.borrower(loan),
            "holder_said_by": self.hearsay(loan),
            "due_at": self.time(loan.due if loan else None),
            "lender": borrowing and self.place(Place(borrowing.lender, borrowing.report.by)),
            "quantity": state.quantity,
            "available": state.available,
            "unit": state.unit or None,
            "use_by": use_by.isoformat() if (use_by := state.first_use_by) else None,
            "out_of_service": all(part.state.out_of_service for part in now.parts),
        }

    def stay(self, stay: Stay | None) -> dict[str, Any]:
        return {
            "location": self.place(stay.place if stay else None),
            "holder": self.borrower(stay.loan if stay else None),
            **self.provenance(stay.report if stay else None),
        }

    def provenance(self, report: Report | None) -> dict[str, str | None]:
        """Whoever imported a file did not report what it says."""
        by = report.by if report and report.evidence != Evidence.IMPORTED else None
        when = report.when if report else None
        return {"reported_by": self.person(by), "reported_at": self.time(when)}
