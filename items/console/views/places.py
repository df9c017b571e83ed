"""The household's places, and changing many things at once."""

from collections.abc import Sequence
from typing import Any

from django.core.paginator import Page as PaginatorPage
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse, reverse_lazy
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from access.console.lists import FilterForm, ListAdmin
from access.console.views import ConfirmationPage, FormPage
from access.errors import Forbidden, NotFound
from access.viewer import Viewer, current_viewer
from items.console.forms import PlaceNameForm, SearchField, SweepForm
from items.console.records import event_sentence
from items.console.views.base import versions_of
from items.console.views.photos import place_album
from items.console.whereabouts import rows_of
from items.replay import Kind
from items.selectors.indexed import items_in_order
from items.selectors.locations import Location, get_location, named_like, outermost, some_items
from items.services.batches import MAX_BATCH, rename_location
from items.services.submit import Report, submit
from items.services.undo import last_batch, undo_batch
from items.state import Place
from items.wording import written

NAMES_SHOWN = 6
REPORTS_SHOWN = 20


def _title(viewer: Viewer, location: Location) -> str:
    return capfirst(written.place_words(viewer, Place(location.text)))


def _summaries(viewer: Viewer, places: Sequence[Location]) -> list[dict[str, Any]]:
    items = some_items(places, NAMES_SHOWN)
    return [
        {
            "url": reverse("console:place", args=[place.id]),
            "title": _title(viewer, place),
            "count": place.count,
            "names": [written.item_title(viewer, item) for item in items[place.id]],
            "others": place.count - len(items[place.id]),
        }
        for place in places
    ]


class PlaceFilter(FilterForm):
    q = SearchField(label=gettext_lazy("Words in the place’s name"))

    def narrow(self, rows: QuerySet[Any]) -> list[Location]:
        viewer, typed = current_viewer(), self.cleaned_data["q"]
        return named_like(viewer, typed) if typed else outermost(viewer)


class PlaceList(ListAdmin):
    slug = "places"
    title = gettext_lazy("Places")
    filter_form = PlaceFilter
    change_list_template = "console/items/places.html"
    empty_text = gettext_lazy(
        "There are no places yet. Each appears here once something is reported there."
    )

    def list_context(self, request: HttpRequest, page: PaginatorPage[Any]) -> dict[str, Any]:
        viewer = current_viewer()
        return {"places": _summaries(viewer, list(page)), "can_undo": can_undo(viewer)}


def can_undo(viewer: Viewer) -> bool:
    return last_batch(viewer).exists()


class LocationPage(FormPage):
    success_url = reverse_lazy("console:places")

    def prepare(self) -> None:
        self.location = get_location(self.viewer, self.kwargs["place_id"])


class PlacePage(LocationPage):
    template_name = "console/items/place.html"
    form_class = SweepForm

    def get_title(self) -> str:
        return _title(self.viewer, self.location)

    def get_form(self, form_class: Any = None) -> Any:
        form = super().get_form()
        form.fields["items"].choices = [(pk, "") for pk in self.location.item_ids]
        if self.location.is_borrower:
            form.fields["location"].label = _("Where are they now? (optional)")
            form.fields["location"].help_text = _("Custody otherwise assumes their usual places.")
        else:
            form.fields["location"].required = True
        return form

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        viewer, location, query = self.viewer, self.location, self.request.GET
        page = Paginator(location.item_ids, MAX_BATCH).get_page(query.get("page"))
        ticked = self.request.POST.getlist("items")
        if self.request.method != "POST" and (query.get("tick") or len(page) == 1):
            ticked = list(page)
        return super().get_context_data(
            location=location,
            page=page,
            rows=rows_of(viewer, items_in_order(list(page))),
            ticked=set(ticked),
            album=place_album(viewer, location),
            places=_summaries(viewer, location.inner),
            **kwargs,
        )

    def act(self, form: SweepForm) -> None:
        ticked, place = set(form.cleaned_data["items"]), form.cleaned_data["location"]
        items = items_in_order([pk for pk in self.location.item_ids if pk in ticked])
        count = len(items)
        if self.location.is_borrower:
            submit(self.viewer, Report(event_type=Kind.CHECKED_IN, items=items, location=place))
            done = ngettext(
                "Recorded the return of %(count)s thing.",
                "Recorded the return of %(count)s things.",
                count,
            )
        else:
            source = self.location.text
            move = Report(event_type=Kind.MOVED, items=items, location=place, from_location=source)
            submit(self.viewer, move)
            done = ngettext("Moved %(count)s thing.", "Moved %(count)s things.", count)
        self.done = done % {"count": count}


class RenamePlacePage(LocationPage):
    title = gettext_lazy("Rename this place")
    intro = gettext_lazy(
        "Everything that is there, or usually kept there, gets the new name in a report from you. "
        "The dates stay as they are. Things that you cannot find keep the old name."
    )
    form_class = PlaceNameForm
    button = gettext_lazy("Rename")
    done = gettext_lazy("Renamed.")

    def prepare(self) -> None:
        super().prepare()
        if self.location.is_borrower:
            raise NotFound(_("That is a person."))

    def get_initial(self) -> dict[str, Any]:
        return {"location": self.location.text}

    def get_cancel_url(self) -> str:
        return reverse("console:place", args=[self.location.id])

    def act(self, form: PlaceNameForm) -> None:
        rename_location(self.viewer, path=self.location.path, name=form.cleaned_data["location"])


class UndoBatchPage(ConfirmationPage):
    title = gettext_lazy("Take this back?")
    button = gettext_lazy("Take it back")
    done = gettext_lazy("Taken back.")

    def prepare(self) -> None:
        self.reports = list(last_batch(self.viewer).select_related("item"))[::-1]
        if not self.reports:
            raise Forbidden(
                _(
                    "There is nothing of yours from the last 15 minutes to take back. "
                    "To correct an older report, open its item and mark it as mistaken."
                )
            )

    def get_success_url(self) -> str:
        are_loans = self.reports[0].kind in (Kind.CHECKED_IN, Kind.LOAN_EXTENDED)
        return reverse("console:loans" if are_loans else "console:places")

    def basis(self) -> object:
        return versions_of(self.viewer, [report.item for report in self.reports])

    def consequences(self) -> list[str]:
        shown = [event_sentence(self.viewer, one) for one in self.reports[:REPORTS_SHOWN]]
        if others := len(self.reports) - len(shown):
            shown.append(
                ngettext(
                    "There is %(count)s more like these.",
                    "There are %(count)s more like these.",
                    others,
                )
                % {"count": others}
            )
        return [*shown, _("Each will be struck out in the history, and count for nothing.")]

    def act(self, form: Any) -> None:
        undo_batch(self.viewer)
