"""Reading items. Every result is confined to the current viewer."""

from items.selectors.items import audience, get_item, hidden_twin, no_such_item
from items.selectors.whereabouts import items_at, items_held_by

__all__ = ["audience", "get_item", "hidden_twin", "items_at", "items_held_by", "no_such_item"]
