"""Adds the item pages to the console."""

from access.console.site import console
from access.console.views import Page
from items.console.records import AuditEntries, Events
from items.console.timeline import RECORDS
from items.console.views import (
    access,
    details,
    home,
    items,
    labels,
    merge,
    nicknames,
    owner,
    reports,
)
from items.console.views.history import HistoryAdmin
from items.console.views.items import DetailPage, ItemAdmin
from items.console.views.reports import UndoPage
from items.models import Event, Item

_ITEM_PAGES: dict[str, tuple[str, type[Page]]] = {
    "item": ("", DetailPage),
    "item_move": ("place/", reports.MovePage),
    "item_lend": ("lend/", reports.LendPage),
    "item_return": ("return/", reports.ReturnPage),
    "item_missing": ("missing/", reports.MissingPage),
    "item_home": ("usual-place/", reports.HomePlacePage),
    "item_undo": ("undo/", UndoPage),
    "item_rename": ("rename/", details.RenamePage),
    "item_notes": ("notes/", details.NotesPage),
    "item_aliases": ("names/", details.AliasesPage),
    "item_places": ("places-to-check/", details.ListedPlacesPage),
    "item_access": ("access/", access.AccessPage),
    "item_access_confirm": ("access/confirm/", access.ConfirmAccessPage),
    "item_owner": ("owner/", owner.OwnerPage),
    "item_forget": ("forget/", access.ForgetPage),
    "item_merge": ("merge/", merge.MergePage),
    "item_merge_confirm": ("merge/<other_id>/", merge.ConfirmMergePage),
    "item_label": ("label/", labels.LabelPage),
}

console.register(Item, ItemAdmin)
console.register(Event, HistoryAdmin)
console.add_navigation("Items", "items", order=10, icon="items")
console.add_navigation("History", "history", order=20)

console.add_page("items/add/", items.AddPage.as_view(), name="item_add")
console.add_page("items/labels/", labels.SheetPage.as_view(), name="labels")
console.add_page(
    "people/<member_id>/nicknames/", nicknames.NicknamesPage.as_view(), name="person_nicknames"
)
# Printed on labels, so this address must never change.
console.add_page("scan/<item_id>/", labels.ScanPage.as_view(), name="scan")
for name, (route, page) in _ITEM_PAGES.items():
    console.add_page(f"items/<item_id>/{route}", page.as_view(), name=name)

console.add_section("item", nicknames.owner_offer, order=0)
console.add_section("home", home.getting_started, order=0)
console.add_section("home", home.missing, order=10)
console.add_section("home", home.overdue, order=20)
console.add_section("home", home.duplicates, order=40)
console.add_section("home", home.stale, order=80)
console.add_section("home", home.changes, order=90)

RECORDS.extend([Events(), AuditEntries()])
