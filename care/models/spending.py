from decimal import Decimal

from django.db import models

from access.ids import opaque_id
from access.models import Household
from access.scope import ScopedModel
from care.limits import MAX_LABEL_LENGTH
from care.models.base import HouseholdRecord


class Ceiling(ScopedModel):
    """The most that one purchase may cost without a caregiver's approval."""

    DEFAULT = Decimal("25.00")

    household = models.OneToOneField(Household, models.CASCADE, primary_key=True, related_name="+")
    amount = models.DecimalField(max_digits=9, decimal_places=2)

    class Meta:
        constraints = [
            models.CheckConstraint(condition=models.Q(amount__gte=0), name="ceiling_not_negative")
        ]

    def __str__(self) -> str:
        return str(self.amount)


class AvoidedThing(HouseholdRecord):
    """One line of the avoid list."""

    id = opaque_id("avoid")
    name = models.CharField(max_length=MAX_LABEL_LENGTH)
    reason = models.CharField(max_length=MAX_LABEL_LENGTH * 2)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["household", "name"], name="avoided_once")]

    def __str__(self) -> str:
        return self.name
