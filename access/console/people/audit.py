from typing import Any

from django.core.paginator import Paginator
from django.db.models import QuerySet

from access.audit_wording import describe
from access.console.views import Page
from access.models import AuditEntry

PER_PAGE = 20


def changes_context(view: Page, entries: QuerySet[AuditEntry]) -> dict[str, Any]:
    """What ``console/people/changes.html`` needs."""
    page = Paginator(entries, PER_PAGE).get_page(view.request.GET.get("page"))
    return {"page": page, "changes": [(describe(entry, view.viewer), entry.at) for entry in page]}
