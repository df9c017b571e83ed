"""Who has what, and extending or ending a loan from its row."""

from collections import Counter
from datetime import date, timedelta
from typing import Any

from django.core.paginator import Page
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse_lazy
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from access.console.lists import ListAdmin
from access.console.site import Section
from access.errors import Forbidden, Invalid
from access.models import Member
from access.viewer import Viewer, current_viewer
from items.console.forms import ExtensionForm
from items.console.views.base import ItemFormPage
from items.console.views.places import can_undo
from items.console.whereabouts import fingerprint, row_of
from items.holdings import Spot
from items.models import OpenLoan
from items.moments import Precision
from items.replay import Kind
from items.selectors.lists import loans
from items.selectors.locations import borrower_id
from items.selectors.whereabouts import items_held_by
from items.services.submit import Report, submit
from items.state import Holder, Loan


def _a_week_later(loan: Loan) -> date:
    """A week after it is due, or after today if that is later."""
    today = timezone.localdate()
    return max(timezone.localdate(loan.due.at) if loan.due else today, today) + timedelta(weeks=1)


class LoanList(ListAdmin):
    slug = "loans"
    title = gettext_lazy("Loans")
    change_list_template = "console/items/loans.html"
    empty_text = gettext_lazy("Nothing is on loan. To lend something, find it and choose Lend.")

    def get_queryset(self, request: HttpRequest) -> QuerySet[OpenLoan]:
        return loans()

    def list_context(self, request: HttpRequest, page: Page[Any]) -> dict[str, Any]:
        viewer = current_viewer()
        named = (one for one in page if not (one.is_borrowed or one.loan.holder.withheld))
        lent = {one: borrower_id(viewer, one.loan) for one in named}
        counts = Counter(lent.values())
        rows = [
            {
                "row": row_of(viewer, one.item, one.holding),
                "loan": one.loan,
                "fingerprint": fingerprint(one.item, one.holding),
                "a_week_later": _a_week_later(one.loan),
                "borrower_page": lent[one] if counts[lent.get(one, "")] > 1 else "",
            }
            for one in page
        ]
        return {"loans": rows, "can_undo": can_undo(viewer)}


class LoanPage(ItemFormPage):
    success_url = reverse_lazy("console:loans")

    def prepare(self) -> None:
        super().prepare()
        on_loan = self.item.state.on_loan
        if not on_loan:
            raise Forbidden(_("That is no longer on loan, so there is nothing to change."))
        shown = self.request.POST.get("loan") or self.request.GET.get("part")
        meant = [one for one in on_loan if shown in (None, fingerprint(self.item, one))]
        self.is_same_loan = len(meant) == 1
        holding = (meant or on_loan)[0]
        self.loan, self.spot = holding.loans[0], Spot.of(holding)

    def save(self, kind: Kind, due_at: str | None = None) -> None:
        if not self.is_same_loan and self.item.state.parts:
            raise Invalid(_("Its loans have changed, so nothing was saved. Choose one from Loans."))
        if not self.is_same_loan:
            raise Invalid(
                _("It has been lent again since you opened the list, so nothing was saved.")
            )
        # Sent as a batch, since the list offers to undo only batches.
        report = Report(event_type=kind, items=[self.item], spot=self.spot, due_at=due_at)
        submit(self.viewer, report)


class ExtendPage(LoanPage):
    title = gettext_lazy("Extend the loan of %(item)s")
    form_class = ExtensionForm
    button = gettext_lazy("Extend")
    done = gettext_lazy("The new date is saved.")

    def get_initial(self) -> dict[str, Any]:
        return {"due": _a_week_later(self.loan).isoformat()}

    def act(self, form: ExtensionForm) -> None:
        due = form.cleaned_data["due"].isoformat()
        if self.loan.due and self.loan.due.precision == Precision.MINUTE:
            due += f"T{timezone.localtime(self.loan.due.at):%H:%M}"
        self.save(Kind.CHECKED_OUT, due)


class EndLoanPage(LoanPage):
    title = gettext_lazy("End the loan of %(item)s?")
    button = gettext_lazy("Record the return")
    done = gettext_lazy("The return is recorded.")

    def act(self, form: Any) -> None:
        self.save(Kind.CHECKED_IN)


def open_loans(viewer: Viewer, member: Member) -> Section | None:
    """What somebody who is about to be deactivated still has."""
    items = items_held_by(Holder(member.pk))
    return Section("console/items/leaver_loans.html", {"items": items}) if items else None
