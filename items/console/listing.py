"""The list of items, with its search and filters."""

from django.contrib import admin
from django.db.models import Case, QuerySet, When
from django.utils.html import format_html

from access.console.lists import FilterForm, ListAdmin
from access.scope import current_viewer
from items.console.fields import HOUSEHOLD, SearchField, Select, person_choices
from items.console.finding import Condition, in_condition, kept_at, named_like
from items.console.whereabouts import whereabouts
from items.console.wording import item_link, item_title
from items.models import Item, Visibility

_ORDER = ("key", "owner__name", "pk")


def _owner_choices() -> list[tuple[str, str]]:
    return [("", "Anyone"), (HOUSEHOLD, "The household"), *person_choices(past=True)]


class ItemFilter(FilterForm):
    q = SearchField(label="Name, place or borrower")
    state = Select(label="State", choices=[("", "Any"), *Condition.choices])
    owner = Select(label="Belongs to", choices=_owner_choices)
    access = Select(label="Access", choices=[("", "Any"), *Visibility.choices])

    def narrow(self, rows: QuerySet[Item]) -> QuerySet[Item]:
        viewer, given = current_viewer(), self.cleaned_data
        if given["state"]:
            rows = rows.filter(in_condition(viewer, Condition(given["state"])))
        if given["owner"]:
            rows = rows.filter(owner=None if given["owner"] == HOUSEHOLD else given["owner"])
        if given["access"]:
            rows = rows.filter(visibility=given["access"])
        if not given["q"]:
            return rows.order_by(*_ORDER)
        named = named_like(viewer, given["q"])
        names_first = Case(When(named, then=0), default=1)
        return rows.filter(named | kept_at(viewer, given["q"])).order_by(names_first, *_ORDER)


class ItemAdmin(ListAdmin):
    slug = "items"
    title = "Items"
    filter_form = ItemFilter
    change_list_template = "console/items/list.html"
    list_display = ("item", "condition", "where")

    @admin.display
    def item(self, item: Item) -> str:
        link = item_link(item, item_title(current_viewer(), item))
        if not item.is_hidden:
            return link
        return format_html('{} <span class="badge">{}</span>', link, item.get_visibility_display())

    @admin.display(description="state")
    def condition(self, item: Item) -> str:
        now = whereabouts(current_viewer(), item)
        return format_html('<span class="badge {}">{}</span>', now.tone, now.label)

    @admin.display
    def where(self, item: Item) -> str:
        now = whereabouts(current_viewer(), item)
        note = f"{now.source} {now.remark}"
        return format_html('{}<p class="hint">{}</p>', now.answer, note)
