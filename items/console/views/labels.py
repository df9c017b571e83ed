"""Printable QR labels, and the page that scanning one opens."""

from dataclasses import dataclass, replace
from typing import Any

from django import forms
from django.conf import settings
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy

from access.console.households import choose_household, memberships_of
from access.console.views import Page
from access.qr import qr_code
from access.scope import viewing_as
from access.viewer import Source, Viewer, viewer_for_member
from items.console.forms import (
    CountField,
    PlaceField,
    Select,
)
from items.console.views.base import ItemFormPage, ItemPage
from items.console.views.items import ItemFilter
from items.console.views.reports import offer_loan, outcome
from items.console.whereabouts import note_of, whereabouts_context
from items.language.places import borrower_in
from items.models import Item
from items.replay import Kind
from items.rights import reader_of
from items.selectors.items import current_id
from items.selectors.past import last_place_seen
from items.selectors.places import impersonal
from items.services.submit import Report, submit
from items.state import Loan
from items.wording.written import item_title, voice_of

_SCAN_ACTIONS = ("here", "take", "return", "give_back")
LABELS_PER_SHEET = 20


class ScanForm(forms.Form):
    location = PlaceField(label=gettext_lazy("Place"), required=False)
    quantity = CountField(
        label=gettext_lazy("How many?"),
        help_text=gettext_lazy("Leave this empty for all of them."),
        required=False,
    )
    action = Select(required=True, choices={name: name for name in _SCAN_ACTIONS})

    def __init__(self, *args: Any, is_borrowed: bool, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.needing_a_place = ("here", "return") if is_borrowed else ("here",)

    def clean_action(self) -> str:
        action: str = self.cleaned_data["action"]
        if action in self.needing_a_place and self.cleaned_data.get("location") == "":
            self.add_error("location", self.fields["location"].error_messages["required"])
        return action


@dataclass(frozen=True)
class Label:
    name: str
    owner: str
    code: SafeString


def label_for(viewer: Viewer, item: Item) -> Label:
    """The QR code holds only a URL, so it reveals nothing to somebody who cannot find the item."""
    owner = viewer.roster.names.get(item.owner_id or "", "")
    return Label(item.name, owner, qr_code(_address_of(item)))


def _address_of(item: Item) -> str:
    return f"{settings.PUBLIC_URL}{reverse('console:scan', args=[item.pk])}"


class SheetPage(Page):
    title = gettext_lazy("Labels")
    template_name = "console/items/labels.html"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        form, items = ItemFilter(self.request.GET), Item.objects.all()
        chosen = form.narrow(items) if form.is_valid() else items.none().order_by("pk")
        page = Paginator(chosen, LABELS_PER_SHEET).get_page(self.request.GET.get("page"))
        labels = [label_for(self.viewer, item) for item in page]
        return super().get_context_data(form=form, page=page, labels=labels)


class LabelPage(ItemPage):
    title = gettext_lazy("Label for %(item)s")
    template_name = "console/items/labels.html"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(
            labels=[label_for(self.viewer, self.item)],
            item_title=item_title(self.viewer, self.item),
            address=_address_of(self.item),
        )


class ScanPage(ItemFormPage):
    template_name = "console/items/scan.html"
    form_class = ScanForm

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        """Go to whichever of the person's households has the item, under its present id."""
        scanned = kwargs["item_id"]
        found = [
            (member, item_id)
            for member in memberships_of(request)
            if (item_id := _current_id_for(viewer_for_member(member), scanned))
        ]
        # The item itself comes before any copy that another household imported.
        found.sort(key=lambda pair: (pair[1] != scanned, pair[0] != self.viewer.member))
        if found and found[0] != (self.viewer.member, scanned):
            member, item_id = found[0]
            choose_household(request, member.household_id)
            return redirect("console:scan", item_id)
        return super().dispatch(request, *args, **kwargs)

    def get_title(self) -> str:
        return item_title(self.viewer, self.item)

    def get_success_url(self) -> str:
        return self.request.path

    @property
    def _is_borrowed(self) -> bool:
        loan = self.item.state.loan
        return loan is not None and bool(loan.lender)

    @property
    def _own_loan(self) -> Loan | None:
        me = self.viewer.member_id
        return next((loan for loan in self.item.state.loans if loan.holder.is_member(me)), None)

    def get_form_kwargs(self) -> dict[str, Any]:
        return {**super().get_form_kwargs(), "is_borrowed": self._is_borrowed}

    def get_initial(self) -> dict[str, Any]:
        """Where it is, or where it goes back to, in words that this viewer could have said."""
        viewer, state = self.viewer, self.item.state
        reader = reader_of(viewer, self.item)
        current = state.place.seen_by(reader) if state.loan else state.current_place(reader)
        home = state.home.seen_by(reader)
        place = (home or current) if state.loan else (current or home)
        if place is None and self._is_borrowed:
            place = last_place_seen(self.item)
        if place is None or state.missing:
            return {}
        if place.said_by == viewer.member_id:
            return {"location": place.text}
        return {"location": impersonal(viewer, place)}

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        state, own = self.item.state, self._own_loan
        # Of a thing in parts, a label returns only what the scanner has, and lends them more.
        loan = own if state.parts else state.loan
        has_it = not state.holdings[0].is_available if state.parts else own is not None
        return super().get_context_data(
            **whereabouts_context(self.viewer, self.item),
            loan=loan,
            has_it=has_it,
            note=note_of(self.viewer, self.item),
            is_divisible=state.parts or state.unit or (state.quantity or 0) > 1,
            lender=loan and voice_of(self.viewer).lender(loan),
            **kwargs,
        )

    def act(self, form: ScanForm) -> HttpResponse | None:
        viewer, given = replace(self.viewer, source=Source.LABEL), form.cleaned_data
        if borrower := borrower_in(given["location"]):
            return offer_loan(self.request, self.item, borrower)
        state, quantity = self.item.state, given["quantity"]
        # A find confirms the holding that is there, where placing would gather them all.
        is_find = state.missing or (state.parts and not quantity)
        sighting = Kind.FOUND if is_find else Kind.PLACED
        kinds = {
            "here": sighting,
            "take": Kind.CHECKED_OUT,
            # A borrowed thing that is back in its place is still owed to its lender.
            "return": sighting if self._is_borrowed else Kind.CHECKED_IN,
            "give_back": Kind.CHECKED_IN,
        }
        kind, location = kinds[given["action"]], given["location"]
        # An unchanged place is where it is being taken from, so it is not saved with the loan.
        is_from_there = kind == Kind.CHECKED_OUT and "location" not in form.changed_data
        if is_from_there or given["action"] == "give_back":
            location = None
        is_own_return = kind == Kind.CHECKED_IN and state.parts and self._own_loan
        report = Report(
            event_type=kind,
            item_id=self.item.pk,
            location=location,
            from_location=given["location"] if is_from_there and state.parts else None,
            holder_id=viewer.member_id if is_own_return else None,
            quantity=quantity,
        )
        self.done = outcome(submit(viewer, report))
        return None


def _current_id_for(viewer: Viewer, item_id: str) -> str | None:
    with viewing_as(viewer):
        return current_id(item_id)
