"""How a higher app adds to what a lower one builds, without being imported by it.

An app registers its functions from its ``admin`` module, or when it is ready::

    hooks.register("home", open_searches, order=30)
"""

from bisect import insort
from collections import defaultdict
from collections.abc import Callable
from operator import itemgetter
from typing import Any, Literal

Hook = Literal[
    "home",  # (viewer) -> a Section of the home page
    "settings",  # (viewer) -> a Section of the settings page
    "export",  # (viewer) -> a Section of the export page
    "item",  # (viewer, item) -> a Section of the item's page
    "own_page",  # (viewer) -> a Section of their own page in People, which nobody else is shown
    "deactivate",  # (viewer, member) -> a Section of the page that deactivates them
    "history",  # () -> a Record, which is a table that the history draws on
    "digest",  # (viewer, since, until) -> a Topic of the mailed digest
    "calendar",  # (viewer) -> the DueDates of the calendar feed
    "booked",  # (viewer, item, since) -> a Phrase that warns of others' bookings made since
    "lending",  # (viewer, item, draft) -> the Draft to record in its place
    "lent",  # (viewer, event), once it is saved. It may still raise a Refusal
    "merged",  # (viewer, keep, other), before the other item is erased
    "erasing",  # (items), before they go, for an app that keeps their words with no foreign key
    "becoming_a_carer",  # (member), so that what was kept from them while cared for still is
]

_registered: defaultdict[Hook, list[tuple[int, Callable[..., Any]]]] = defaultdict(list)


def register(hook: Hook, function: Callable[..., Any], *, order: int = 0) -> None:
    insort(_registered[hook], (order, function), key=itemgetter(0))


def only_while(is_on: Callable[[], bool], function: Callable[..., Any]) -> Callable[..., Any]:
    """For a toolset that a setting can turn off. The function then adds nothing."""
    return lambda *arguments: function(*arguments) if is_on() else None


def run(hook: Hook, *arguments: Any) -> list[Any]:
    """What each function returns, lowest order first. One with nothing to add returns None."""
    results = (function(*arguments) for _, function in _registered[hook])
    return [result for result in results if result is not None]
