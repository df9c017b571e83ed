from decimal import Decimal

from django.db.models import QuerySet

from care.avoid_list import mentions
from care.models import AvoidedThing, Ceiling


def ceiling() -> Decimal:
    chosen = Ceiling.objects.first()
    return chosen.amount if chosen else Ceiling.DEFAULT


def avoid_list() -> QuerySet[AvoidedThing]:
    return AvoidedThing.objects.order_by("name")


def avoided_in(text: str) -> AvoidedThing | None:
    return next((thing for thing in avoid_list() if mentions(text, thing.name)), None)
