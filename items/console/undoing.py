"""Taking back one's own last report."""

from django.urls import reverse
from django.utils import timezone

from access.errors import Forbidden
from access.viewer import Viewer
from items.console.base import ConfirmationPage
from items.console.records import event_sentence
from items.models import Event, Item
from items.replay import REPORTS, Kind
from items.services.undo import UNDO_WINDOW, undo


def undoable_report(viewer: Viewer, item: Item) -> Event | None:
    latest = item.events.filter(kind__in=[*REPORTS, Kind.UNDONE]).order_by("-pk").first()
    if latest is None or latest.kind == Kind.UNDONE:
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
            "If that is the item’s only report, the item goes too."
            if self.report.created_item
            else "The history will show that this was taken back."
        )
        return [event_sentence(self.viewer, self.report), after]

    def carry_out(self) -> None:
        if undo(self.viewer, item=self.item).item_is_gone:
            self.success_url = reverse("console:items")
            self.done = "Your report has been taken back, and the item with it."
