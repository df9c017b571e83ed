"""The household's history, and striking a report out of it."""

from datetime import datetime, time, timedelta
from typing import Any

from django import forms
from django.core.paginator import Page
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise

from access import hooks
from access.console.lists import FilterForm, ListAdmin, OpenEndedPaginator
from access.errors import Forbidden, NotFound
from access.viewer import Viewer, current_viewer
from items.console.forms import DayField, SearchField, Select, person_choices
from items.console.records import dated_sentence
from items.console.timeline import Selection, Timeline
from items.console.views.base import ItemConfirmationPage
from items.console.whereabouts import booking_notices, whereabouts
from items.lookup.search import named_like
from items.models import Event, Item
from items.moments import UNDATED
from items.replay import REPORTS, Kind
from items.rights import reader_of
from items.selectors.indexed import items_among
from items.services.corrections import mark_mistaken, may_mark_mistaken, state_without
from items.services.undo import UNDO_WINDOW, latest_change, undo, undo_removes_item
from items.wording.written import place_words


def _kind_choices() -> list[tuple[str, str]]:
    kinds = (kind for record in hooks.run("history") for kind in record.kinds.items())
    return [("", _("Any")), *sorted(kinds, key=lambda kind: kind[1])]


class HistoryFilter(FilterForm):
    item = SearchField(label=gettext_lazy("Item"))
    person = Select(
        label=gettext_lazy("Person"),
        choices=lambda: [("", _("Anyone")), *person_choices(past=True)],
    )
    kind = Select(label=gettext_lazy("Kind"), choices=_kind_choices)
    start = DayField(label=gettext_lazy("From"))
    end = DayField(label=gettext_lazy("To"))
    #: Set by the home page's link to what has changed since the last visit.
    since = forms.DateTimeField(
        required=False,
        widget=forms.HiddenInput,
        validators=[MinValueValidator(UNDATED.at), MaxValueValidator(timezone.now)],
    )

    def clean_end(self) -> Any:
        start, end = self.cleaned_data.get("start"), self.cleaned_data["end"]
        if start and end and end < start:
            raise forms.ValidationError(_("The last day comes before the first. Swap the two."))
        return end

    def narrow(self, rows: QuerySet[Any]) -> Timeline:
        viewer, given = current_viewer(), self.cleaned_data
        midnight = time(tzinfo=viewer.household.zone)
        selection = Selection(
            person_id=given["person"],
            items=items_among(named_like(viewer, given["item"])) if given["item"] else None,
            kind=given["kind"],
            news_since=given["since"],
            start=given["start"] and datetime.combine(given["start"], midnight),
            end=given["end"] and datetime.combine(given["end"] + timedelta(days=1), midnight),
        )
        return Timeline(viewer, selection)


class HistoryAdmin(ListAdmin):
    slug = "history"
    title = gettext_lazy("History")
    filter_form = HistoryFilter
    paginator = OpenEndedPaginator
    change_list_template = "console/items/history.html"
    empty_text = gettext_lazy(
        "Nothing has happened yet. Each report, loan and change will be listed here."
    )

    def list_context(self, request: HttpRequest, page: Page[Any]) -> dict[str, Any]:
        return {}


def undoable_report(viewer: Viewer, item: Item) -> Event | None:
    latest = latest_change(viewer, item)
    if latest is None or latest.kind not in REPORTS:
        return None
    is_own = latest.link_id is None and latest.reporter_id == viewer.member_id
    return latest if is_own and timezone.now() - latest.recorded_at <= UNDO_WINDOW else None


class RetractionPage(ItemConfirmationPage):
    report: Event

    def consequences(self) -> list[str]:
        viewer, item, report = self.viewer, self.item, self.report
        after = state_without(report)
        sentences = [
            dated_sentence(viewer, report),
            _(
                "That report will be struck out in the timeline, "
                "and no answer or search will use it."
            ),
            _("The record will then say: %(summary)s.")
            % {"summary": whereabouts(viewer, item, after).summary},
        ]
        if report.kind == Kind.CHECKED_IN and after.loans:
            sentences += booking_notices(viewer, item, report.recorded_at)
        if report.kind == Kind.HOME_SET:
            home = after.home.seen_by(reader_of(viewer, item))
            place = place_words(viewer, home) if home else None
            sentences.append(
                _("The usual place will be %(place)s.") % {"place": place}
                if place
                else _("The usual place will be unset.")
            )
        if report.other_name:
            sentences.append(
                _("The name “%(name)s” will no longer find it.") % {"name": report.other_name}
            )
        if report.batch and item.events.filter(batch=report.batch, kind=Kind.ACCESS_CHANGED):
            return [*sentences, _("Those from whom that report hid the item will find it again.")]
        return [*sentences, _("Nothing else about the item will change.")]


class UndoPage(RetractionPage):
    title = gettext_lazy("Take back your last report?")
    button = gettext_lazy("Take it back")
    done: StrOrPromise = gettext_lazy("Your report has been taken back.")

    def prepare(self) -> None:
        super().prepare()
        report = undoable_report(self.viewer, self.item)
        if report is None:
            raise Forbidden(
                _(
                    "Only an item’s newest report can be taken back, by whoever made it here, "
                    "within 15 minutes. You can mark it as mistaken in the item’s timeline instead."
                )
            )
        self.report = report

    def consequences(self) -> list[str]:
        if not undo_removes_item(self.report):
            return super().consequences()
        removal = _("The item will be removed too, since that report is all that is known of it.")
        return [dated_sentence(self.viewer, self.report), removal]

    def act(self, form: Any) -> None:
        if undo(self.viewer, item=self.item).item_is_gone:
            self.success_url = reverse("console:items")
            self.done = _("Your report has been taken back, and the item with it.")


class MistakenPage(RetractionPage):
    title = gettext_lazy("Mark this report as mistaken?")
    button = gettext_lazy("Mark as mistaken")
    done = gettext_lazy("Marked as mistaken. No answer or search will use that report.")

    def prepare(self) -> None:
        super().prepare()
        report = self.item.events.filter(public_id=self.kwargs["event_id"]).first()
        if report is None:
            raise NotFound(_("There is no such report."))
        if not may_mark_mistaken(self.viewer, report):
            raise Forbidden(
                _(
                    "Only whoever made a report, or whoever manages the item, "
                    "can mark it as mistaken."
                )
            )
        if Event.objects.filter(retracts=report).exists():
            raise Forbidden(_("That report is already struck out."))
        self.report = report

    def act(self, form: Any) -> None:
        mark_mistaken(self.viewer, report=self.report)
