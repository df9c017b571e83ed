"""What the pages about one item share."""

from typing import Any

from django.utils.html import conditional_escape
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise

from access.console.views import ConfirmationPage, FormPage, Page
from access.viewer import Viewer
from items.language.hearing import heard_name
from items.models import Item
from items.rights import require_manager
from items.selectors.items import get_item
from items.wording.written import item_phrase, item_url


class ItemPage(Page):
    """In ``title``, ``%(item)s`` stands for the item."""

    managers_only = False
    item: Item

    def prepare(self) -> None:
        self.item = get_item(self.kwargs["item_id"])
        if self.managers_only:
            require_manager(self.viewer, self.item)

    def get_title(self) -> str:
        return self.title % {"item": item_phrase(self.viewer, self.item)}

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(
            item=self.item,
            is_plural=heard_name(self.item.name, self.item.language).is_plural,
            **kwargs,
        )


class ItemFormPage(ItemPage, FormPage):
    done: StrOrPromise = gettext_lazy("Saved.")

    def get_success_url(self) -> str:
        return str(self.success_url or item_url(self.item))


class ItemConfirmationPage(ConfirmationPage, ItemFormPage):
    def basis(self) -> object:
        return versions_of(self.viewer, [self.item])


def versions_of(viewer: Viewer, items: list[Item]) -> object:
    """Changes whenever the items do. ``revision`` would also reveal changes that are hidden."""
    return [
        (item.pk, item.events.count(), item.chosen_category, item.notes_for(viewer))
        for item in items
    ]


def html_sentence(sentence: str, **values: str) -> SafeString:
    """As ``format_html``, for a translated sentence with ``%(name)s`` placeholders."""
    return mark_safe(sentence % {name: conditional_escape(text) for name, text in values.items()})
