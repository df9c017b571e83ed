"""What the home page says about items."""

from collections.abc import Callable
from datetime import timedelta
from typing import Any

from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django_stubs_ext import StrOrPromise

from access.console.home import note_visit
from access.console.lists import MOST_COUNTED
from access.console.site import Section
from access.selectors import live_links
from access.viewer import Viewer
from items.console.timeline import Line, Selection, Timeline
from items.console.views.base import html_sentence
from items.console.whereabouts import whereabouts
from items.lookup.search import Condition, duplicated, in_condition
from items.models import Item, OpenLoan
from items.selectors import lists
from items.state import State
from items.wording import written
from items.wording.loans import written_due
from items.wording.text import clauses

MOST_ITEMS = 5
MOST_CHANGES = 8
#: A household may never want some of the steps, so they are not shown for ever.
FIRST_STEPS_FOR = timedelta(days=14)


def lines_section(
    heading: StrOrPromise, lines: list[Line], *, urgent: bool, **more: Any
) -> Section | None:
    context = {"heading": heading, "lines": lines, "urgent": urgent, **more}
    return Section("console/items/home_lines.html", context, urgent) if lines else None


def getting_started(viewer: Viewer) -> Section | None:
    has_things = Item.objects.exists()
    household = viewer.household
    is_new = not household.is_demo and timezone.now() - household.created_at < FIRST_STEPS_FOR
    if viewer.is_caregiver and is_new:
        done = {
            "people": len(viewer.roster.by_id) > 1,
            "phone": live_links().exclude(phone_checksum=None).exists(),
            "thing": has_things,
            "assistant": live_links().filter(phone_checksum=None, session_key="").exists(),
        }
        if not all(done.values()):
            return Section("console/items/home_first_steps.html", done, headline=_("Welcome"))
    return None if has_things else Section("console/items/home_empty.html")


def missing(viewer: Viewer) -> Section | None:
    def line(item: Item) -> Line:
        part = item.state.missing_part
        one, several = _("%(item)s is missing."), _("%(item)s are missing.")
        return Line(_linked(viewer, item, one, several, part), _last_report(viewer, item, part))

    return _section(lists.missing(), line, Condition.MISSING.label, _items_url(Condition.MISSING))


def overdue(viewer: Viewer) -> Section | None:
    def line(row: OpenLoan) -> Line:
        voice, loan = written.voice_of(viewer), row.loan
        if loan.lender:
            person = voice.lender(loan)
            one = _("%(item)s is still to go back to %(person)s.")
            several = _("%(item)s are still to go back to %(person)s.")
        else:
            person = clauses(voice.borrower(loan), voice.credit(loan))
            one = _("%(item)s is still with %(person)s.")
            several = _("%(item)s are still with %(person)s.")
        words = _linked(viewer, row.item, one, several, row.holding, person=person)
        return Line(words, written_due(voice, loan))

    return _section(lists.overdue_loans(), line, Condition.OVERDUE.label, reverse("console:loans"))


def expiring(viewer: Viewer) -> Section | None:
    def line(item: Item) -> Line:
        part = item.state.expiring_part
        if item.use_by and item.use_by < timezone.localdate():
            one, several = _("%(item)s is past its date."), _("%(item)s are past their date.")
        else:
            one, several = _("%(item)s is to be used soon."), _("%(item)s are to be used soon.")
        now = whereabouts(viewer, item, part)
        return Line(_linked(viewer, item, one, several, part), f"{now.answer}. {now.remark}")

    url = _items_url(Condition.EXPIRING)
    return _section(lists.expiring_soon(), line, Condition.EXPIRING.label, url)


def stale(viewer: Viewer) -> Section | None:
    def line(item: Item) -> Line:
        one, several = _("%(item)s is worth a check."), _("%(item)s are worth a check.")
        return Line(_linked(viewer, item, one, several), _last_report(viewer, item))

    heading = _("Not reported for over 30 days")
    items = Item.objects.filter(in_condition(viewer, Condition.STALE))
    oldest_first = items.order_by("reported_at", "key", "pk")
    return _section(oldest_first, line, heading, _items_url(Condition.STALE), urgent=False)


def duplicates(viewer: Viewer) -> Section | None:
    def line(item: Item) -> Line:
        one = _("%(item)s is recorded more than once.")
        several = _("%(item)s are recorded more than once.")
        return Line(_linked(viewer, item, one, several), _("Open it to merge the records."))

    lines = [line(item) for item in duplicated(viewer)[:MOST_ITEMS]]
    return lines_section(_("Duplicates"), lines, urgent=True)


def changes(viewer: Viewer) -> Section:
    visit = note_visit(viewer.account)
    news = Timeline(viewer, Selection(news_since=visit.news_since))
    lines = news[:MOST_CHANGES]
    count = news.count_up_to(MOST_COUNTED + 1)
    url = reverse("console:history", query={"since": visit.news_since.isoformat()})
    context = {"lines": lines, "is_first": visit.is_first, "url": url, **_total(count)}
    return Section("console/items/home_changes.html", context)


def _section(
    rows: QuerySet[Any],
    line: Callable[[Any], Line],
    heading: StrOrPromise,
    url: str,
    *,
    urgent: bool = True,
) -> Section | None:
    lines = [line(row) for row in rows[:MOST_ITEMS]]
    count = rows.order_by()[: MOST_COUNTED + 1].count() if lines else 0
    return lines_section(heading, lines, urgent=urgent, url=url, **_total(count))


def _items_url(condition: Condition) -> str:
    return reverse("console:items", query={"state": condition.value})


def _total(count: int) -> dict[str, Any]:
    return {"count": min(count, MOST_COUNTED), "is_more": count > MOST_COUNTED}


def _last_report(viewer: Viewer, item: Item, holding: State | None = None) -> str:
    now = whereabouts(viewer, item, holding)
    return f"{now.answer}. {now.source}"


def _linked(
    viewer: Viewer, item: Item, one: str, several: str, holding: State | None = None, **values: str
) -> str:
    """The sentence that agrees with the item, as HTML with a link to it for ``%(item)s``."""
    it = written.voice_of(viewer).noun(written.thing_of(item, holding))
    link = written.item_link(item, capfirst(it.subject))
    return html_sentence(several if it.is_plural else one, item=link, **values)
