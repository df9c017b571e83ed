"""Adds the item pages to the console, and items' parts to the pages and mail of other apps."""

from access import hooks
from access.console.site import console
from access.console.views import Page
from items.console import updates
from items.console.records import AuditEntries, Events
from items.console.views import (
    access,
    details,
    history,
    home,
    items,
    labels,
    loans,
    losses,
    merge,
    owners,
    photos,
    places,
    reports,
    transfer,
)
from items.models import Event, Item
from items.transfer.parts import PARTS, Part
from items.transfer.photos import export_photos, restore_photos

_ITEM_PAGES: dict[str, tuple[str, type[Page]]] = {
    "item": ("", items.DetailPage),
    "item_move": ("place/", reports.MovePage),
    "item_lend": ("lend/", reports.LendPage),
    "item_return": ("return/", reports.ReturnPage),
    "item_missing": ("missing/", reports.MissingPage),
    "item_home": ("usual-place/", reports.HomePlacePage),
    "item_undo": ("undo/", history.UndoPage),
    "item_mistaken": ("reports/<event_id>/mistaken/", history.MistakenPage),
    "item_count": ("count/", reports.CountPage),
    "item_used": ("used/", reports.UsedPage),
    "item_added": ("added/", reports.AddedPage),
    "item_use_by": ("use-by/", reports.UseByPage),
    "item_told": ("how-to-tell/", reports.ToldPage),
    "item_out_of_service": ("out-of-service/", reports.OutOfServicePage),
    "item_in_service": ("in-service/", reports.InServicePage),
    "item_gone": ("gone/", reports.GonePage),
    "item_rename": ("rename/", details.RenamePage),
    "item_notes": ("notes/", details.NotesPage),
    "item_aliases": ("names/", details.AliasesPage),
    "item_places": ("places-to-check/", details.ListedPlacesPage),
    "item_access": ("access/", access.AccessPage),
    "item_access_confirm": ("access/confirm/", access.ConfirmAccessPage),
    "item_owner": ("owner/", owners.OwnerPage),
    "item_forget": ("forget/", access.ForgetPage),
    "item_merge": ("merge/", merge.MergePage),
    "item_merge_confirm": ("merge/<other_id>/", merge.ConfirmMergePage),
    "item_photos": ("photos/", photos.ItemPhotosPage),
    "item_label": ("label/", labels.LabelPage),
}

console.register(Item, items.ItemAdmin)
console.register(Event, history.HistoryAdmin)

console.add_page("items/add/", items.AddPage.as_view(), name="item_add")
console.add_page("items/labels/", labels.SheetPage.as_view(), name="labels")
console.add_page(
    "people/<member_id>/nicknames/", owners.NicknamesPage.as_view(), name="person_nicknames"
)
# Printed on labels, so this address must never change.
console.add_page("scan/<item_id>/", labels.ScanPage.as_view(), name="scan")
for name, (route, page) in _ITEM_PAGES.items():
    console.add_page(f"items/<item_id>/{route}", page.as_view(), name=name)

console.add_page("places/", places.PlaceList(Item, console).changelist_view, name="places")
console.add_page("places/<place_id>/", places.PlacePage.as_view(), name="place")
console.add_page("places/<place_id>/rename/", places.RenamePlacePage.as_view(), name="place_rename")
console.add_page("places/<place_id>/photos/", photos.PlacePhotosPage.as_view(), name="place_photos")
console.add_page("photos/<photo_id>/", photos.PhotoPage.as_view(), name="photo")
console.add_page("photos/<photo_id>/photo.jpg", photos.jpeg, name="photo_jpeg")
console.add_page("photos/<photo_id>/remove/", photos.RemovePhotoPage.as_view(), name="photo_remove")
console.add_page("loans/", loans.LoanList(Item, console).changelist_view, name="loans")
console.add_page("loans/<item_id>/extend/", loans.ExtendPage.as_view(), name="loan_extend")
console.add_page("loans/<item_id>/end/", loans.EndLoanPage.as_view(), name="loan_end")
console.add_page("undo/", places.UndoBatchPage.as_view(), name="batch_undo")
console.add_page("import/", transfer.ImportPage.as_view(), name="import")
console.add_page("imports/", transfer.ImportsPage.as_view(), name="imports")
console.add_page("imports/<import_id>/undo/", transfer.TakeBackPage.as_view(), name="import_undo")
console.add_page("export/", transfer.ExportPage.as_view(), name="export")

hooks.register("item", owners.owner_offer, order=0)
hooks.register("own_page", losses.often_lost)
hooks.register("deactivate", loans.open_loans)
hooks.register("home", home.getting_started, order=0)
hooks.register("home", home.missing, order=10)
hooks.register("home", home.overdue, order=20)
hooks.register("home", home.expiring, order=30)
hooks.register("home", home.duplicates, order=40)
hooks.register("home", merge.requests_section, order=45)
hooks.register("home", home.stale, order=80)
hooks.register("home", home.changes, order=90)

hooks.register("history", Events, order=40)
hooks.register("history", AuditEntries, order=50)
hooks.register("digest", updates.went_missing, order=10)
hooks.register("digest", updates.still_missing, order=15)
hooks.register("digest", updates.turned_up, order=20)
hooks.register("digest", updates.overdue, order=30)
hooks.register("digest", updates.expiring, order=35)
hooks.register("calendar", updates.due_dates, order=20)

PARTS["photos"] = Part(export_photos, restore_photos)
