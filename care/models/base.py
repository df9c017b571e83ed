from django.db import models

from access.models import Household
from access.scope import ScopedModel
from items.models.choices import choices_of
from items.moments import Moment, Precision


class HouseholdRecord(ScopedModel):
    household = models.ForeignKey(Household, models.CASCADE, related_name="+")

    class Meta:
        abstract = True


class Restorable(models.Model):
    """A record that credits somebody. From a file, it has only the importer's word for that."""

    imported_at = models.DateTimeField(null=True, blank=True, editable=False)

    class Meta:
        abstract = True


class WithDueTime(models.Model):
    due_at = models.DateTimeField(null=True, blank=True)
    due_precision = models.CharField(max_length=8, choices=choices_of(Precision), blank=True)

    class Meta:
        abstract = True

    @property
    def due(self) -> Moment | None:
        return Moment(self.due_at, Precision(self.due_precision)) if self.due_at else None

    @due.setter
    def due(self, due: Moment | None) -> None:
        self.due_at, self.due_precision = (due.at, due.precision.value) if due else (None, "")
