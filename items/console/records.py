"""Events and audit entries, as lines of the history."""

from functools import partial
from html import unescape

from django.db.models import OuterRef, Q, QuerySet, Subquery
from django.urls import reverse
from django.utils.html import escape
from django.utils.safestring import SafeString
from django.utils.text import capfirst

from access.agreement import in_every_form
from access.models import AuditEntry
from access.viewer import Source, Viewer
from access.wording import describe
from items.anonymity import names_told
from items.console.timeline import Line, Record, Selection
from items.models import Event, Item
from items.moments import Moment
from items.replay import SIGHTINGS, Kind
from items.selectors.indexed import visible_where
from items.services.corrections import may_mark_mistaken
from items.services.undo import UNDO_WINDOW
from items.wording import written
from items.wording.events import event_html
from items.wording.text import gettext as _
from items.wording.text import gettext_lazy, sentence

_ROUTES = {
    Source.VOICE: gettext_lazy("by voice"),
    Source.CONSOLE: gettext_lazy("in the console"),
    Source.LABEL: gettext_lazy("from the label"),
    Source.API: gettext_lazy("through the API"),
    Source.IMPORT: gettext_lazy("from an imported file"),
}


def mention(viewer: Viewer, item: Item, *, linked: bool, subject_id: str | None = None) -> str:
    """As HTML."""
    phrase = written.voice_of(viewer).name_after(subject_id, written.thing_of(item))
    return in_every_form(partial(written.item_link, item) if linked else escape, phrase)


class Events(Record):
    groups = {
        "places": (gettext_lazy("Places reported"), {*SIGHTINGS, Kind.DISPUTED}),
        "loans": (
            gettext_lazy("Loans and returns"),
            {Kind.CHECKED_OUT, Kind.CHECKED_IN, Kind.LOAN_EXTENDED},
        ),
        "stock": (
            gettext_lazy("Counted, used or gone"),
            {Kind.COUNTED, Kind.USED, Kind.ADDED, Kind.GONE},
        ),
        "condition": (
            gettext_lazy("Condition and notes"),
            {Kind.NOTED, Kind.OUT_OF_SERVICE, Kind.BACK_IN_SERVICE},
        ),
        "missing": (gettext_lazy("Marked missing"), {Kind.MARKED_MISSING}),
        "details": (
            gettext_lazy("Names and usual places"),
            {Kind.HOME_SET, Kind.ALIAS_ADDED, Kind.RENAMED, Kind.MERGED},
        ),
        "undone": (gettext_lazy("Reports struck out"), {Kind.UNDONE}),
        "access": (gettext_lazy("Changes of access"), {Kind.ACCESS_CHANGED, Kind.OWNER_CHANGED}),
    }
    kinds = {value: label for value, (label, _kinds) in groups.items()}
    time_field = "occurred_at"
    news_field = "recorded_at"
    tie_field = "id"

    def rows(self, viewer: Viewer, selection: Selection) -> QuerySet[Event]:
        # A join would also find a retraction that is hidden.
        retraction = visible_where(Event, retracts=OuterRef("pk"))
        if selection.items is None:
            events = visible_where(Event, household_id=viewer.household_id)
        else:
            events = visible_where(Event, item__in=selection.items)
        events = events.select_related("item", "link", "retracts").annotate(
            undone_by=Subquery(retraction.values("reporter")),
            undone_at=Subquery(retraction.values("recorded_at")),
        )
        if selection.person_id:
            events = events.filter(names_told(viewer, "reporter"))
        if selection.news_since:
            events = events.filter(recorded_at__gt=selection.news_since)
            events = events.exclude(reporter=viewer.member, link=None)
        return events

    def parts(self, selection: Selection) -> list[Q]:
        person_id = selection.person_id
        kinds = self.groups[selection.kind][1] if selection.kind else ()
        of_kind = Q(kind__in=kinds) if kinds else Q()
        if person_id:
            by, to = Q(reporter=person_id), Q(holder=person_id)
            runs = [by, to & ~by] if selection.items is None else [by | to]
            return [run & of_kind for run in runs]
        return [Q(kind=kind) for kind in kinds] if kinds and selection.items is None else [of_kind]

    def line(self, viewer: Viewer, row: Event, *, links_item: bool) -> Line:
        deed = event_sentence(viewer, row, links_item=links_item)
        if undone_at := vars(row)["undone_at"]:
            by_another = vars(row)["undone_by"] != row.reporter_id
            is_mistaken = by_another or undone_at - row.recorded_at > UNDO_WINDOW
            return Line(deed, _detail(row), is_undone=True, is_mistaken=is_mistaken)
        if links_item or not may_mark_mistaken(viewer, row):
            return Line(deed, _detail(row))
        url = reverse("console:item_mistaken", args=[row.item_id, row.public_id])
        return Line(deed, _detail(row), mistaken_url=url)


def dated_sentence(viewer: Viewer, event: Event) -> str:
    """Plain text, for a page that asks about one report."""
    return f"{capfirst(written.time_words(event.when))}: {unescape(event_sentence(viewer, event))}"


def event_sentence(viewer: Viewer, event: Event, *, links_item: bool = False) -> str:
    is_import = event.source == Source.IMPORT
    fact = event.as_fact()
    subject_id = None if is_import else fact.report.by
    item = mention(viewer, event.item, linked=links_item, subject_id=subject_id)
    html = event_html(
        written.voice_of(viewer),
        fact,
        item,
        name=event.other_name,
        visibility=event.new_visibility,
        retracted=Kind(event.retracts.kind) if event.retracts else None,
        is_import=is_import,
        told_by=event.first_teller,
    )
    return SafeString(html)


def _detail(event: Event) -> str:
    route = str(_ROUTES[Source(event.source)])
    # A device's name is often its owner's.
    if event.link and event.as_fact().report.by == event.reporter_id:
        route = f"{route} ({event.link.label})"
    teller = event.first_teller and _("in which %(who)s reported it", who=event.first_teller)
    when, told = written.time_words(event.when), written.time_words(Moment(event.recorded_at))
    if when == told:
        return sentence(capfirst(when), route, teller)
    recorded = sentence(_("Recorded %(when)s", when=told), route, teller)
    return f"{capfirst(when)}. {recorded}"


class AuditEntries(Record):
    kinds = {
        "removed": gettext_lazy("Items forgotten or hidden"),
        "people": gettext_lazy("People, devices and settings"),
    }
    time_field = "at"
    tie_field = "kind"

    def rows(self, viewer: Viewer, selection: Selection) -> QuerySet[AuditEntry]:
        entries = AuditEntry.objects.select_related("link")
        if selection.items is not None:
            return entries.none()
        if selection.person_id:
            entries = entries.filter(Q(actor=selection.person_id) | Q(subject=selection.person_id))
        if selection.kind:
            removals = Q(kind=AuditEntry.Kind.ITEM_REMOVED)
            entries = entries.filter(removals if selection.kind == "removed" else ~removals)
        if selection.news_since:
            entries = entries.filter(at__gt=selection.news_since).exclude(actor=viewer.member)
        return entries

    def line(self, viewer: Viewer, row: AuditEntry, *, links_item: bool) -> Line:
        return Line(describe(row, viewer), f"{capfirst(written.time_words(Moment(row.at)))}.")
