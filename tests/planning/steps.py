from types import SimpleNamespace

from access.models import Household
from access.scope import viewing_as
from planning.selectors import kit_called
from planning.services.preferences import set_town

FRIDAY, SATURDAY, SUNDAY, MONDAY = (f"2026-03-{day}" for day in range(13, 17))


def kit(person, name):
    """What `url` takes for a kit."""
    with viewing_as(person.viewer()):
        return SimpleNamespace(pk=kit_called(name).id)


def book(person, item_name, starts_at=SATURDAY, **arguments):
    return person.call("reserve_item", item_name=item_name, starts_at=starts_at, **arguments)


def ready(person, result=None, kit="the clinic", **arguments):
    return person.call("get_ready", kit=kit, result=result, **arguments)


def walk(person, **arguments):
    """Every reply, when each thing is where it should be."""
    replies = [ready(person, **arguments)]
    while replies[-1].status == "ok":
        replies.append(ready(person, "found"))
    return replies


def choose(caregiver, *, town="", hides_borrowers=False):
    set_town(caregiver.viewer(), town=town)
    Household.unscoped.update(hides_borrowers=hides_borrowers)
