"""Adds the planning pages to the console, while the toolset is on."""

from functools import partial

from access import hooks
from access.console.site import console
from access.console.views import Page
from items.transfer.parts import PARTS, Part
from planning import console as pages
from planning import is_on, wording
from planning.transfer import export_planning, restore_planning

_PAGES: dict[str, tuple[str, type[Page]]] = {
    "kits": ("kits/", pages.KitsPage),
    "kit_new": ("kits/new/", pages.AddPage),
    "kit": ("kits/<kit_id>/", pages.KitPage),
    "kit_ready": ("kits/<kit_id>/ready/", pages.ReadyPage),
    "kit_add": ("kits/<kit_id>/add/", pages.AddToKitPage),
    "kit_remove": ("kits/<kit_id>/remove/<item_id>/", pages.RemovePage),
    "kit_lend": ("kits/<kit_id>/lend/", pages.LendPage),
    "kit_return": ("kits/<kit_id>/return/", pages.ReturnPage),
    "kit_book": ("kits/<kit_id>/book/", pages.BookPage),
    "item_book": ("items/<item_id>/book/", pages.BookPage),
    "bookings": ("bookings/", pages.CalendarPage),
    "booking_cancel": ("bookings/<booking_id>/cancel/", pages.CancelPage),
    "booking_collect": ("bookings/<booking_id>/collect/", pages.CollectPage),
    "planning_settings": ("settings/planning/", pages.PreferencesPage),
}

for name, (route, page) in _PAGES.items():
    console.add_page(route, page.as_view(), name=name, exists=is_on)


_while_on = partial(hooks.only_while, is_on)

hooks.register("settings", _while_on(pages.settings_section), order=20)
hooks.register("item", _while_on(pages.item_section), order=50)
hooks.register("booked", _while_on(wording.booking_notice), order=0)
hooks.register("calendar", _while_on(pages.booking_dates), order=30)
PARTS["planning"] = Part(_while_on(export_planning), _while_on(restore_planning))
