"""What the database holds, whoever may see it."""

from items.models import Alias, Event, Item


def kinds():
    return list(Event.unscoped.order_by("pk").values_list("kind", flat=True))


def item_names():
    return sorted(Item.unscoped.values_list("name", flat=True))


def alias_names():
    return sorted(Alias.unscoped.values_list("name", flat=True))


def everything():
    return [list(model.unscoped.order_by("pk").values()) for model in (Item, Event, Alias)]
