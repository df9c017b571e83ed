"""The household's history, read-only."""

from typing import Any

from django.core.paginator import Page
from django.http import HttpRequest

from access.console.lists import ListAdmin, OpenEndedPaginator
from items.console.forms.filters import HistoryFilter


class HistoryAdmin(ListAdmin):
    slug = "history"
    title = "History"
    filter_form = HistoryFilter
    paginator = OpenEndedPaginator
    change_list_template = "console/items/history.html"
    empty_text = "Nothing has happened yet. Each report, loan and change will be listed here."

    def list_context(self, request: HttpRequest, page: Page[Any]) -> dict[str, Any]:
        return {}
