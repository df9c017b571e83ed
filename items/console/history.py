"""The household's history, read-only."""

from datetime import datetime, time, timedelta
from typing import Any

from django import forms
from django.core.paginator import Page
from django.db.models import QuerySet
from django.http import HttpRequest

from access.console.lists import FilterForm, ListAdmin
from access.scope import current_viewer
from items.console.fields import DayField, SearchField, Select, person_choices
from items.console.finding import named_like
from items.console.timeline import RECORDS, Selection, Timeline
from items.models import Item


def _kind_choices() -> list[tuple[str, str]]:
    kinds = (kind for record in RECORDS for kind in record.kinds.items())
    return [("", "Any"), *sorted(kinds, key=lambda kind: kind[1])]


class HistoryFilter(FilterForm):
    item = SearchField(label="Item")
    person = Select(label="Person", choices=lambda: [("", "Anyone"), *person_choices(past=True)])
    kind = Select(label="Kind", choices=_kind_choices)
    start = DayField(label="From")
    end = DayField(label="To")

    def clean_end(self) -> Any:
        start, end = self.cleaned_data.get("start"), self.cleaned_data["end"]
        if start and end and end < start:
            raise forms.ValidationError("The last day comes before the first. Swap the two.")
        return end

    def narrow(self, rows: QuerySet[Any]) -> Timeline:
        viewer, given = current_viewer(), self.cleaned_data
        midnight = time(tzinfo=viewer.household.zone)
        selection = Selection(
            person_id=given["person"],
            items=Item.objects.filter(named_like(viewer, given["item"])) if given["item"] else None,
            kind=given["kind"],
            start=given["start"] and datetime.combine(given["start"], midnight),
            end=given["end"] and datetime.combine(given["end"] + timedelta(days=1), midnight),
        )
        return Timeline(viewer, selection)


class HistoryAdmin(ListAdmin):
    slug = "history"
    title = "History"
    filter_form = HistoryFilter
    change_list_template = "console/items/history.html"
    empty_text = "Nothing has happened yet. Each report, loan and change will be listed here."

    def list_context(self, request: HttpRequest, page: Page[Any]) -> dict[str, Any]:
        return {}
