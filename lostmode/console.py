"""Searches, as the console tells of them. Their steps are the searcher's own, so none is shown."""

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString
from django.utils.text import capfirst

from access.agreement import in_every_form
from access.console.site import Section
from access.models import Link
from access.viewer import Viewer
from items.anonymity import veil_for
from items.console.records import mention
from items.console.timeline import Line, Record, Selection
from items.console.views.home import lines_section
from items.moments import Moment
from items.selectors.indexed import visible_where
from items.wording.text import gettext as _
from items.wording.text import gettext_lazy
from items.wording.written import person, time_words
from lostmode.models import Search
from lostmode.selectors import may_be_told

_OUTCOMES = {
    Search.Status.OPEN: gettext_lazy("The search is still open."),
    Search.Status.FOUND: gettext_lazy("The search ended with a find."),
    Search.Status.CANCELLED: gettext_lazy("The search was stopped."),
    Search.Status.EXHAUSTED: gettext_lazy("The search ran out of places."),
    Search.Status.OVERTAKEN: gettext_lazy("A new report ended the search."),
    Search.Status.EXPIRED: gettext_lazy("The search was left unfinished."),
}


def _status(search: Search) -> Search.Status:
    """The stored status catches up only when the search is next touched."""
    if search.status != Search.Status.OPEN:
        return Search.Status(search.status)
    if search.is_overtaken:
        return Search.Status.OVERTAKEN
    has_expired = search.started_at <= timezone.now() - Search.LIFETIME
    return Search.Status.EXPIRED if has_expired else Search.Status.OPEN


def _searches(viewer: Viewer) -> QuerySet[Search]:
    # By way of the household's few links, rather than its many items.
    links = Link.unscoped.filter(household=viewer.household_id)
    return visible_where(Search, link__in=links, item__isnull=False).select_related("item", "link")


class Searches(Record):
    kinds = {"searches": gettext_lazy("Searches")}
    time_field = "started_at"
    tie_field = "touched_at"

    def rows(self, viewer: Viewer, selection: Selection) -> QuerySet[Search]:
        searches = _searches(viewer).filter(may_be_told(viewer))
        if selection.person_id:
            searches = searches.filter(searcher=selection.person_id)
        if selection.items is not None:
            searches = searches.filter(item__in=selection.items)
        if selection.news_since:
            searches = searches.filter(started_at__gt=selection.news_since)
        return searches

    def line(self, viewer: Viewer, row: Search, *, links_item: bool) -> Line:
        began = _(
            "%(who)s began looking for %(object)s.",
            who=in_every_form(escape, person(viewer, row.searcher_id)),
            object=mention(viewer, row.sought, linked=links_item),
        )
        when = capfirst(time_words(Moment(row.started_at)))
        return Line(
            format_html("{} {}", SafeString(capfirst(began)), _OUTCOMES[_status(row)]),
            _("%(when)s, by voice (%(device)s).", when=when, device=row.link.label),
        )


def open_searches(viewer: Viewer) -> Section | None:
    record = Searches()
    recent = _searches(viewer).filter(Search.unexpired(), status=Search.Status.OPEN)
    if veil_for(viewer, None):
        # Whoever looks for a thing is often its borrower.
        recent = recent.filter(may_be_told(viewer))
    lines = [
        record.line(viewer, search, links_item=True)
        for search in recent.order_by("-started_at", "pk")
        if not search.is_overtaken
    ]
    return lines_section(_("Open searches"), lines, urgent=True)
