"""Joining two items that are one thing."""

from typing import Any

from django.db.models.functions import Length
from django.http import HttpResponse
from django.shortcuts import redirect

from items.console.forms.merge import CandidateSearch, MergeForm
from items.console.views.base import ConfirmationPage, ItemFormPage
from items.console.whereabouts import whereabouts
from items.lookup.search import named_like
from items.models import Item
from items.rights import require_manager
from items.selectors import get_item
from items.selectors.indexed import one_of
from items.services.merging import check_merge, merge

MOST_CHOICES = 50


class MergePage(ItemFormPage):
    title = "Merge another item into {item}"
    template_name = "console/items/merge.html"
    form_class = MergeForm
    button = "Continue"
    managers_only = True

    def prepare(self) -> None:
        super().prepare()
        self.others = Item.objects.filter(owner=self.item.owner_id).exclude(pk=self.item.pk)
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
        named = self.others.order_by(*order, "pk").values_list("pk", "name")[:MOST_CHOICES]
        field.choices = [("", "Choose" if named else "No other item was found"), *named]
        if self.search:
            field.help_text += f" Up to {MOST_CHOICES} that match the search are listed."
        return form

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(search=self.search, **kwargs)

    def act(self, form: MergeForm) -> HttpResponse:
        other = get_item(form.cleaned_data["other"])
        check_merge(self.viewer, keep=self.item, other=other)
        return redirect("console:item_merge_confirm", self.item.pk, other.pk)


class ConfirmMergePage(ConfirmationPage):
    title = "Merge these two items?"
    button = "Merge them"
    done = "The two items have been merged."
    managers_only = True

    def prepare(self) -> None:
        super().prepare()
        self.other = get_item(self.kwargs["other_id"])
        require_manager(self.viewer, self.other)

    def concerns(self) -> list[Item]:
        return [self.item, self.other]

    def consequences(self) -> list[str]:
        sentences = [self._describe(item) for item in self.concerns()]
        sentences.append(
            f"They will be one item, called “{self.item.name}”, which answers to both names and "
            "keeps both histories. The newer report stands. This cannot be undone."
        )
        if self.item.is_hidden or self.other.is_hidden:
            sentences.append("Only people who can find both now will be able to find it.")
        return sentences

    def _describe(self, item: Item) -> str:
        now = whereabouts(self.viewer, item)
        return f"“{item.name}” ({item.visibility}). {now.answer}. {now.source}"

    def carry_out(self) -> None:
        merge(self.viewer, keep=self.item, other=self.other)
