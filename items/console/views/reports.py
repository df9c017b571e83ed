"""Saying where an item is, who has it or that it is missing, and taking that back."""

from datetime import date
from typing import Any

from django.urls import reverse
from django.utils import timezone

from access.errors import Forbidden
from access.viewer import Viewer
from items.console.forms.reports import HomeForm, LoanForm, MissingForm, MoveForm, ReturnForm
from items.console.records import event_sentence
from items.console.views.base import ConfirmationPage, ItemFormPage
from items.drafts import draft_report
from items.models import Event, Item
from items.replay import SIGHTINGS, Kind
from items.services.reports import Recorded, keeper_of, record
from items.services.undo import UNDO_WINDOW, latest_report, undo


class ReportPage(ItemFormPage):
    kind: Kind

    def get_kind(self) -> Kind:
        return self.kind

    def act(self, form: Any) -> None:
        given = form.cleaned_data
        draft = draft_report(
            self.viewer,
            self.get_kind(),
            location=given.get("location"),
            holder=given.get("member") or given.get("other"),
            occurred_at=_iso(given.get("when")),
            due_at=_iso(given.get("due")),
        )
        recorded = record(self.viewer, item=keeper_of(self.item, draft), draft=draft)
        self.done, self.item = outcome(recorded, self.item), recorded.item


def _iso(day: date | None) -> str | None:
    return day.isoformat() if day else None


def outcome(recorded: Recorded, chosen: Item) -> str:
    if recorded.item != chosen:
        return "Saved on the hidden item of the same name, so that its place stays hidden."
    if recorded.is_superseded:
        return "Saved in the history. There is a newer report, which still stands."
    if recorded.before.loan and not recorded.item.state.loan:
        return "Saved. The loan has ended."
    if recorded.before.loan and recorded.event.kind in SIGHTINGS:
        return "Saved. The loan goes on until you record its return."
    return "Saved."


class MovePage(ReportPage):
    title = "Say where to find {item}"
    form_class = MoveForm

    def get_kind(self) -> Kind:
        return Kind.FOUND if self.item.state.missing else Kind.PLACED


class LendPage(ReportPage):
    title = "Lend {item}"
    form_class = LoanForm
    kind = Kind.CHECKED_OUT
    button = "Record the loan"


class ReturnPage(ReportPage):
    title = "Return {item}"
    form_class = ReturnForm
    kind = Kind.CHECKED_IN
    button = "Record the return"


class MissingPage(ReportPage):
    title = "Mark {item} missing"
    intro = "Anyone who asks will hear so, and be offered a search. The next sighting ends it."
    form_class = MissingForm
    kind = Kind.MARKED_MISSING
    button = "Mark missing"


class HomePlacePage(ReportPage):
    title = "Set the usual place of {item}"
    intro = "Custody looks here early in a search, and assumes it after a return."
    form_class = HomeForm
    kind = Kind.HOME_SET


def undoable_report(viewer: Viewer, item: Item) -> Event | None:
    latest = latest_report(item)
    if latest is None:
        return None
    is_own = latest.link_id is None and latest.reporter_id == viewer.member_id
    return latest if is_own and timezone.now() - latest.recorded_at <= UNDO_WINDOW else None


class UndoPage(ConfirmationPage):
    title = "Take back your last report?"
    button = "Take it back"
    done = "Your report has been taken back."

    def prepare(self) -> None:
        super().prepare()
        report = undoable_report(self.viewer, self.item)
        if report is None:
            raise Forbidden(
                "Only an item’s newest report can be taken back, by whoever made it here, "
                "within 15 minutes. Record what is right instead."
            )
        self.report = report

    def consequences(self) -> list[str]:
        after = (
            "If nobody has added anything to the item, it goes too."
            if self.report.created_item
            else "The history will show that this was taken back."
        )
        return [event_sentence(self.viewer, self.report), after]

    def carry_out(self) -> None:
        if undo(self.viewer, item=self.item).item_is_gone:
            self.success_url = reverse("console:items")
            self.done = "Your report has been taken back, and the item with it."
