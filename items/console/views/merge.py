"""Joining two items that are one thing."""

from itertools import islice
from typing import Any

from django import forms
from django.db.models.functions import Length
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise

from access.console.site import Section
from access.viewer import Viewer
from items.console.forms import SearchField, Select
from items.console.timeline import Line
from items.console.views.base import ItemConfirmationPage, ItemFormPage, html_sentence, versions_of
from items.console.views.home import MOST_ITEMS, lines_section
from items.console.views.owners import HIDDEN_PAST, OwnerForm
from items.console.whereabouts import whereabouts
from items.lookup.search import named_like
from items.models import Item
from items.rights import manages, require_manager
from items.selectors.indexed import one_of
from items.selectors.items import get_item
from items.services.merging import (
    added_together,
    ask_to_merge,
    check_merge,
    counted_together,
    decline_merge,
    may_merge,
    merge,
    possible_owners,
    request_for,
    requests_for,
)
from items.state import Status

MOST_CHOICES = 50


class CandidateSearch(forms.Form):
    q = SearchField(label=gettext_lazy("Find the other item by name"))


class MergeForm(forms.Form):
    other = Select(
        label=gettext_lazy("Which item is the same thing?"),
        help_text=gettext_lazy("If it is somebody else’s, they will be asked to agree."),
        required=True,
    )


class MergePage(ItemFormPage):
    title = gettext_lazy("Merge another item into %(item)s")
    template_name = "console/items/merge.html"
    form_class = MergeForm
    button = gettext_lazy("Continue")
    managers_only = True

    def prepare(self) -> None:
        super().prepare()
        self.others = Item.objects.exclude(pk=self.item.pk).exclude(status=Status.GONE)
        self.search = None
        if self.others.count() > MOST_CHOICES:
            self.search = CandidateSearch({"q": self.request.GET.get("q") or self.item.name})
            name = self.search.cleaned_data["q"] if self.search.is_valid() else self.item.name
            self.others = self.others.filter(pk__in=one_of(named_like(self.viewer, name)))

    def get_form(self, form_class: Any = None) -> Any:
        form = super().get_form()
        field = form.fields["other"]
        # The shortest names come closest to what was typed.
        order = (Length("key"), "key") if self.search else ("key",)
        items = filter(self._may_be_chosen, self.others.order_by(*order, "pk"))
        named = [(one.pk, self._label(one)) for one in islice(items, MOST_CHOICES)]
        field.choices = [("", _("Choose") if named else _("No other item was found")), *named]
        if self.search:
            field.help_text = _(
                "If it is somebody else’s, they will be asked to agree. "
                "Up to %(limit)s that match the search are listed."
            ) % {"limit": MOST_CHOICES}
        return form

    def _may_be_chosen(self, other: Item) -> bool:
        return manages(self.viewer, other) or not (other.is_hidden or self.item.is_hidden)

    def _label(self, other: Item) -> str:
        is_same_owner = other.owner_id == self.item.owner_id
        return other.name if is_same_owner else f"{other.name} ({_whose(self.viewer, other)})"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(search=self.search, **kwargs)

    def act(self, form: MergeForm) -> HttpResponse:
        other = get_item(form.cleaned_data["other"])
        check_merge(self.viewer, keep=self.item, other=other)
        return redirect("console:item_merge_confirm", self.item.pk, other.pk)


class ConfirmMergePage(ItemConfirmationPage):
    title: StrOrPromise = gettext_lazy("Merge these two items?")
    button: StrOrPromise = gettext_lazy("Merge them")
    done: StrOrPromise = gettext_lazy("The two items have been merged.")
    template_name = "console/items/merge_confirm.html"

    def prepare(self) -> None:
        super().prepare()
        self.other = get_item(self.kwargs["other_id"])
        viewer = self.viewer
        if not manages(viewer, self.other):
            require_manager(viewer, self.item)
        self.owners = possible_owners(viewer, self.item, self.other)
        self.asked = request_for(viewer, self.item, self.other)
        self.needs_agreement = not (self.asked or may_merge(viewer, self.item, self.other))
        if self.asked:
            self.item, self.other = self.asked.keep, self.asked.other
            self.owners = [self.asked.owner]
        elif self.needs_agreement:
            self.title = _("Ask to merge these two items?")
            self.button = _("Ask to merge them")
            self.done = _("Asked. They will see it on their Home page.")

    def get_form(self, form_class: Any = None) -> Any:
        if len(self.owners) < 2:
            return super().get_form()
        return OwnerForm(self.owners, _("Whose is it?"), **self.get_form_kwargs())

    def basis(self) -> object:
        return versions_of(self.viewer, [self.item, self.other])

    def consequences(self) -> list[str]:
        sentences = [self._describe(item) for item in [self.item, self.other]]
        sentences.append(
            _(
                "They will be one item, called “%(name)s”, which answers to both names and "
                "keeps both histories. The newer report stands. This cannot be undone."
            )
            % {"name": self.item.name}
        )
        sentences += self._about_the_count()
        if self.asked:
            sentences.insert(
                0, _("%(name)s has asked to merge them.") % {"name": self.asked.asker.name}
            )
        elif self.needs_agreement:
            sentences.append(_("Nothing changes until whoever manages the other item agrees."))
        if self.item.is_hidden or self.other.is_hidden:
            sentences.append(_("Only people who can find both now will be able to find it."))
        if self.item.owner_id != self.other.owner_id:
            sentences += self._about_the_owner()
        return sentences

    def _about_the_count(self) -> list[str]:
        states = self.item.state, self.other.state
        same, both = counted_together(*states), added_together(*states)
        if same is None:
            return []
        if_same = {"state": whereabouts(self.viewer, self.item, same).summary}
        if both is None:
            return [_("The record will say: %(state)s.") % if_same]
        if_both = {"state": whereabouts(self.viewer, self.item, both).summary}
        return [
            _("If their counts add up, the record will say: %(state)s.") % if_both,
            _("If they are the same ones, it will say: %(state)s.") % if_same,
        ]

    def _about_the_owner(self) -> list[str]:
        shared = [item for item in [self.item, self.other] if not item.is_hidden]
        was_hidden = any(item.events.filter(made_while_hidden=True).exists() for item in shared)
        sentences = []
        if self.asked and self.asked.owner is None:
            sentences.append(_("It will belong to the household."))
        elif self.asked:
            sentences.append(_("It will belong to %(owner)s.") % {"owner": self.asked.owner})
        elif len(self.owners) == 1 and (owner := self.owners[0]):
            sentences.append(
                _("It will belong to %(name)s, as the hidden one does.") % {"name": owner.name}
            )
        if was_hidden:
            sentences.append(
                _("For the one that changes owner: %(effects)s") % {"effects": HIDDEN_PAST}
            )
        return sentences

    def _describe(self, item: Item) -> str:
        now = whereabouts(self.viewer, item)
        whose, access = _whose(self.viewer, item), item.get_visibility_display().lower()
        state = now.summary if now.quantity else now.answer
        return f"“{item.name}” ({whose}, {access}). {state}. {now.source}"

    def has_changed(self) -> bool:
        # Keeping them apart is safe, whatever has changed.
        return "decline" not in self.request.POST and super().has_changed()

    def act(self, form: Any) -> HttpResponse | None:
        if "decline" in self.request.POST:
            decline_merge(self.viewer, keep=self.item, other=self.other)
            self.done = _("The two items stay as they are.")
            return None
        owner = form.cleaned_data.get("owner", next(iter(self.owners), None))
        service = ask_to_merge if self.needs_agreement else merge
        service(self.viewer, keep=self.item, other=self.other, owner=owner)
        return None


def requests_section(viewer: Viewer) -> Section | None:
    """The merges that others have asked this person to agree to, for the home page."""
    lines = [
        Line(
            html_sentence(
                _('%(name)s asks to <a href="%(url)s">merge “%(other)s” with “%(keep)s”</a>.'),
                name=viewer.roster.names[request.asker_id],
                url=reverse("console:item_merge_confirm", args=[request.keep_id, request.other_id]),
                other=request.other.name,
                keep=request.keep.name,
            ),
            _("Open it to agree or decline."),
        )
        for request in requests_for(viewer)[:MOST_ITEMS]
    ]
    return lines_section(_("Waiting for your answer"), lines, urgent=True)


def _whose(viewer: Viewer, item: Item) -> str:
    if item.owner_id is None:
        return _("the household’s")
    return _("%(name)s’s") % {"name": viewer.roster.names[item.owner_id]}
