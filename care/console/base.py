"""What the care pages share."""

from typing import Any, TypeVar

from django.conf import settings
from django.core.paginator import Page
from django.db.models import Model, QuerySet
from django.http import HttpRequest
from django.urls import reverse

from access.console.lists import ListAdmin
from access.errors import NotFound
from access.viewer import Viewer, current_viewer

Row = TypeVar("Row", bound=Model)

_LISTS = {
    "tasks": "Tasks",
    "approvals": "Approvals",
    "threads": "Questions",
    "notes": "Notes",
    "busy_times": "Busy times",
    "hand_overs": "Hand-overs",
}


def is_on() -> bool:
    return "care" in settings.MCP_TOOLSETS


def row_or_404(rows: QuerySet[Row], pk: str) -> Row:
    row = rows.filter(pk=pk).first()
    if row is None:
        raise NotFound("There is no such record.")
    return row


class CareList(ListAdmin):
    """One of the lists under the Care tab. Its template gets a ``line`` for each row."""

    change_list_template = "console/care/list.html"

    def line(self, viewer: Viewer, row: Any) -> object:
        raise NotImplementedError

    def list_context(self, request: HttpRequest, page: Page[Any]) -> dict[str, Any]:
        return {
            "lists": [(reverse(f"console:{name}"), label) for name, label in _LISTS.items()],
            "lines": [self.line(current_viewer(), row) for row in page],
        }
