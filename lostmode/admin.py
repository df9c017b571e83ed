"""Adds searches to the console's home page and history."""

from access.console.site import console
from items.console.timeline import RECORDS
from lostmode.console import Searches, open_searches

console.add_section("home", open_searches, order=30)
RECORDS.append(Searches())
