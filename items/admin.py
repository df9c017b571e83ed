"""Adds the item pages to the console."""

from access.console.site import console
from access.console.views import Page
from items.console import adding, describing, home, labels, merging, reporting, sharing
from items.console import transfer as transfer  # It adds its own pages.
from items.console.detail import DetailPage
from items.console.history import HistoryAdmin
from items.console.listing import ItemAdmin
from items.console.records import AuditEntries, Events
from items.console.timeline import RECORDS
from items.console.undoing import UndoPage
from items.models import Event, Item

_ITEM_PAGES: dict[str, tuple[str, type[Page]]] = {
    "item": ("", DetailPage),
    "item_move": ("place/", reporting.MovePage),
    "item_lend": ("lend/", reporting.LendPage),
    "item_return": ("return/", reporting.ReturnPage),
    "item_missing": ("missing/", reporting.MissingPage),
    "item_home": ("usual-place/", reporting.HomePlacePage),
    "item_undo": ("undo/", UndoPage),
    "item_rename": ("rename/", describing.RenamePage),
    "item_notes": ("notes/", describing.NotesPage),
    "item_aliases": ("names/", describing.AliasesPage),
    "item_places": ("places-to-check/", describing.ListedPlacesPage),
    "item_access": ("access/", sharing.AccessPage),
    "item_access_confirm": ("access/confirm/", sharing.ConfirmAccessPage),
    "item_forget": ("forget/", sharing.ForgetPage),
    "item_merge": ("merge/", merging.MergePage),
    "item_merge_confirm": ("merge/<other_id>/", merging.ConfirmMergePage),
    "item_label": ("label/", labels.LabelPage),
}

console.register(Item, ItemAdmin)
console.register(Event, HistoryAdmin)
console.add_navigation("Items", "items", order=10)
console.add_navigation("History", "history", order=20)

console.add_page("items/add/", adding.AddPage.as_view(), name="item_add")
console.add_page("items/labels/", labels.SheetPage.as_view(), name="labels")
# Printed on labels, so this address must never change.
console.add_page("scan/<item_id>/", labels.ScanPage.as_view(), name="scan")
for name, (route, page) in _ITEM_PAGES.items():
    console.add_page(f"items/<item_id>/{route}", page.as_view(), name=name)

console.add_section("home", home.getting_started, order=0)
console.add_section("home", home.missing, order=10)
console.add_section("home", home.overdue, order=20)
console.add_section("home", home.duplicates, order=40)
console.add_section("home", home.stale, order=80)
console.add_section("home", home.changes, order=90)

RECORDS.extend([Events(), AuditEntries()])
