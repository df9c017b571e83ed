"""The list of items, an item's own page, and adding one."""

from datetime import date
from typing import Any

from django import forms
from django.core.paginator import Page, Paginator
from django.db.models import Case, QuerySet, When
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from access import hooks
from access.console.lists import FilterForm, ListAdmin
from access.console.views import FormPage
from access.errors import NotFound
from access.viewer import current_viewer
from items.console.forms import (
    HOUSEHOLD,
    CountField,
    DayField,
    NameField,
    PlaceField,
    SearchField,
    Select,
    UnitField,
    WordsField,
    person_choices,
)
from items.console.timeline import Selection, Timeline
from items.console.views.base import ItemPage, html_sentence
from items.console.views.history import undoable_report
from items.console.views.photos import item_album
from items.console.views.reports import offer_loan
from items.console.whereabouts import (
    entered_later,
    note_of,
    rows_of,
    whereabouts_context,
)
from items.language.places import borrower_in
from items.lookup.search import Condition, found_by, in_condition, twins_of
from items.models import Item, Visibility
from items.models.item import CATEGORY_NAMES
from items.replay import Kind
from items.rights import manages, reader_of, why_not_manager
from items.selectors.indexed import items_among, one_of
from items.selectors.items import current_id
from items.services.reports import NameTaken
from items.services.sharing import finders_of
from items.services.submit import Report, add
from items.state import Status
from items.wording import written
from items.wording.written import item_url

_ORDER = ("key", "owner__name", "pk")
LINES_PER_PAGE = 20


def _owner_choices() -> list[tuple[str, str]]:
    return [("", _("Anyone")), (HOUSEHOLD, _("The household")), *person_choices(past=True)]


class ItemFilter(FilterForm):
    q = SearchField(widget=forms.HiddenInput)  # Typed in the header of every page.
    state = Select(
        label=gettext_lazy("State"), choices=[("", gettext_lazy("Any")), *Condition.choices]
    )
    owner = Select(label=gettext_lazy("Belongs to"), choices=_owner_choices)
    access = Select(
        label=gettext_lazy("Access"), choices=[("", gettext_lazy("Any")), *Visibility.choices]
    )

    def narrow(self, rows: QuerySet[Item]) -> QuerySet[Item]:
        viewer, given = current_viewer(), self.cleaned_data
        order: list[Any] = [*_ORDER]
        if given["q"]:
            groups = found_by(viewer, given["q"])
            rows = items_among(set().union(*groups))
            ranks = (When(pk__in=one_of(ids), then=rank) for rank, ids in enumerate(groups))
            order.insert(0, Case(*ranks))
        if given["state"]:
            rows = rows.filter(in_condition(viewer, Condition(given["state"])))
        elif not given["q"]:
            rows = rows.exclude(status=Status.GONE)
        if given["owner"]:
            rows = rows.filter(owner=None if given["owner"] == HOUSEHOLD else given["owner"])
        if given["access"]:
            rows = rows.filter(visibility=given["access"])
        return rows.order_by(*order)


class NewItemForm(forms.Form):
    name = NameField(
        label=gettext_lazy("Name"),
        help_text=gettext_lazy("What you would call it aloud: “cordless drill”."),
    )
    owner = Select(
        label=gettext_lazy("Belongs to"),
        choices=lambda: [(HOUSEHOLD, _("The household")), *person_choices()],
    )
    location = PlaceField(
        label=gettext_lazy("Where is it now? (optional)"),
        help_text=gettext_lazy("Such as “in the garage”."),
        required=False,
    )
    private = forms.BooleanField(
        label=gettext_lazy("Keep it private"),
        help_text=gettext_lazy(
            "Only its owner (you, unless you choose someone whom you look after) and "
            "caregivers they trust will be able to find it."
        ),
        required=False,
    )
    quantity = CountField(label=gettext_lazy("How many are there?"), required=False)
    unit = UnitField()
    use_by = DayField(label=gettext_lazy("Use by"))
    lender = WordsField(
        label=gettext_lazy("Borrowed from"),
        help_text=gettext_lazy("Someone outside the household."),
        required=False,
    )
    due = DayField(label=gettext_lazy("Due back to them"))

    #: Few things need these fields, so the form folds them away.
    folded = ("quantity", "unit", "use_by", "lender", "due")
    folded_label = gettext_lazy("It is counted, perishable or borrowed")

    def clean_due(self) -> date | None:
        due: date | None = self.cleaned_data["due"]
        if due and self.cleaned_data.get("lender") == "":
            raise forms.ValidationError(_("Say who it is borrowed from, or leave this date empty."))
        return due


class ItemAdmin(ListAdmin):
    slug = "items"
    title = gettext_lazy("Items")
    filter_form = ItemFilter
    change_list_template = "console/items/list.html"

    def list_context(self, request: HttpRequest, page: Page[Any]) -> dict[str, Any]:
        return {"rows": rows_of(current_viewer(), list(page))}


class DetailPage(ItemPage):
    template_name = "console/items/detail.html"

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        try:
            return super().dispatch(request, *args, **kwargs)
        except NotFound:
            # An item that was merged away lives on in the one that was kept.
            kept_id = current_id(kwargs["item_id"])
            if kept_id in (None, kwargs["item_id"]):
                raise
            return redirect("console:item", kept_id)

    def get_title(self) -> str:
        return written.item_title(self.viewer, self.item)

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        viewer, item = self.viewer, self.item
        home = item.state.home.seen_by(reader_of(viewer, item))
        listed = [row.place for row in item.listed_places.order_by("pk")]
        timeline: Any = Timeline(viewer, Selection(items=[item]), links_items=False)
        return super().get_context_data(
            **whereabouts_context(viewer, item),
            note=note_of(viewer, item),
            entered=entered_later(item),
            owner=written.owner(viewer, item),
            home=home and written.place_words(viewer, home),
            aliases=item.aliases.order_by("pk"),
            listed=[written.place_words(viewer, place) for place in listed],
            category=CATEGORY_NAMES[item.category],
            notes=item.notes_for(viewer),
            audience=self._audience(),
            manages=manages(viewer, item),
            why_not_manager=why_not_manager(viewer, item),
            can_undo=undoable_report(viewer, item) is not None,
            twins=twins_of(viewer, item),
            album=item_album(viewer, item),
            sections=hooks.run("item", viewer, item),
            page=Paginator(timeline, LINES_PER_PAGE).get_page(self.request.GET.get("page")),
        )

    def _audience(self) -> str:
        viewer, item = self.viewer, self.item
        if not item.is_hidden or item.owner_id is None:
            return _("Everyone in the household")
        # Only those who manage the item may learn who else can find it.
        if not manages(viewer, item):
            return _("Only some people, including you")
        return _("Only %(people)s") % {"people": written.people(viewer, finders_of(viewer, item))}


class AddPage(FormPage):
    title = gettext_lazy("Add an item")
    form_class = NewItemForm
    button = gettext_lazy("Add item")
    done = gettext_lazy("Added.")
    #: The item that already has the name, once that has stopped this one from being added.
    namesake: Item | None = None

    def get_initial(self) -> dict[str, Any]:
        return {"name": self.request.GET.get("name", "")}

    def get_cancel_url(self) -> str:
        return reverse("console:items")

    def act(self, form: NewItemForm) -> HttpResponse | None:
        viewer, given = self.viewer, form.cleaned_data
        borrower = None if given["lender"] else borrower_in(given["location"])
        location = "" if borrower else given["location"]
        first = Report(
            event_type=Kind.CHECKED_OUT if given["lender"] else Kind.PLACED,
            location=location,
            quantity=given["quantity"],
            unit=given["unit"],
            use_by=given["use_by"] and given["use_by"].isoformat(),
            lender=given["lender"],
            due_at=given["due"] and given["due"].isoformat(),
        )
        try:
            item = add(
                viewer,
                name=given["name"],
                owner=viewer.roster.by_id.get(given["owner"]),
                private=given["private"],
                first=first if location or any(given[name] for name in form.folded) else None,
            )
        except NameTaken as refusal:
            self.namesake = refusal.item
            raise
        self.success_url = item_url(item)
        return offer_loan(self.request, item, borrower) if borrower else None

    def form_invalid(self, form: NewItemForm) -> HttpResponse:
        if item := self.namesake:
            sentence = (
                _("See %(item)s, marked as gone. Reporting a place brings it back.")
                if item.state.gone
                else _("See %(item)s.")
            )
            link = written.item_link(item, written.item_phrase(self.viewer, item))
            form.add_error(None, html_sentence(sentence, item=link))
        return super().form_invalid(form)
