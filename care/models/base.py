"""What care's records share. Every query of one goes through ``Addressed.visible``."""

from dataclasses import dataclass
from typing import ClassVar

from django.db import models
from django.db.models.lookups import Exact

from access.models import Household
from access.scope import ScopedModel, ViewerValue
from items.models.item import choices_of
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


class Reach(models.TextChoices):
    #: Everybody, because nobody else was cared for when it was written.
    UNSAID = "", "Not chosen"
    #: Not those who are cared for, nor shared speakers.
    CARERS = "carers"
    EVERYONE = "everyone"


@dataclass(frozen=True)
class Audience:
    """What a record has, or what its writer asks for. Each part narrows the others."""

    reach: Reach = Reach.UNSAID
    #: Only its writer and the caregivers whom they trust.
    is_private: bool = False
    #: Members' ids. It is hidden from them whatever their role, and whoever trusts them.
    hidden_from: frozenset[str] = frozenset()

    @property
    def is_for_carers(self) -> bool:
        return self.reach == Reach.CARERS

    @property
    def is_hidden(self) -> bool:
        return self.is_private or bool(self.hidden_from)

    @property
    def is_everybody(self) -> bool:
        return not (self.is_for_carers or self.is_hidden)

    def within(self, other: "Audience") -> "Audience":
        """Those who are in both."""
        return Audience(
            Reach.CARERS if other.is_for_carers else self.reach,
            self.is_private or other.is_private,
            self.hidden_from | other.hidden_from,
        )


#: The writer said nothing about who may hear it.
USUAL = Audience()


class Addressed(HouseholdRecord):
    """A record with an audience."""

    #: The field that holds its writer.
    WRITER: ClassVar[str] = "author"

    # These three are read and set together, as ``audience``.
    reach = models.CharField(max_length=8, choices=Reach, blank=True)
    is_private = models.BooleanField("private", default=False)
    # Ids with spaces between, so that neither the filter nor a page needs a second table.
    hidden_from = models.TextField(blank=True)

    class Meta:
        abstract = True

    @classmethod
    def visible(cls) -> models.Q:
        me, addressed = ViewerValue("member_id"), cls.addressed_to_viewer()
        in_reach = (
            ~models.Q(Exact(ViewerValue("carer_id"), ""))
            | ~models.Q(reach=Reach.CARERS)
            | models.Q((cls.WRITER, ViewerValue("listener_id")))
            | addressed
        )
        is_confided = (
            models.Q(is_private=False)
            | models.Q((f"{cls.WRITER}__in", ViewerValue("confiding_ids")))
            | (addressed & ~models.Q(Exact(me, "")))
        )
        # Anybody could be listening to a shared speaker. Its id is "", which every list contains.
        is_not_hidden = models.Q(hidden_from="") | ~models.Q(hidden_from__contains=me)
        return super().visible() & in_reach & is_confided & is_not_hidden

    @classmethod
    def addressed_to_viewer(cls) -> models.Q:
        """The rows that are meant for the viewer, though private or for the carers."""
        return models.Q(pk__in=[])

    @property
    def addressee_ids(self) -> set[str]:
        """Those whom ``addressed_to_viewer`` lets in."""
        return set()

    @property
    def writer_id(self) -> str | None:
        writer_id: str | None = self.serializable_value(self.WRITER)
        return writer_id

    @property
    def audience(self) -> Audience:
        return Audience(Reach(self.reach), self.is_private, frozenset(self.hidden_from.split()))

    @audience.setter
    def audience(self, audience: Audience) -> None:
        self.reach, self.is_private = audience.reach, audience.is_private
        self.hidden_from = " ".join(sorted(audience.hidden_from))
