import hashlib

from django.db import models

from access.models import Household, Member
from access.scope import ScopedModel, ViewerValue
from items.models.item import Item, ItemRecord

CUSTODY_SCHEME = "custody"


def fingerprint(*values: object) -> str:
    return hashlib.sha256(ascii(values).encode()).hexdigest()[:32]


def details_of(item: Item, listed_places: int) -> str:
    """Differs once somebody has changed what no event records."""
    return fingerprint(item.notes, str(item.chosen_category), listed_places)


class ImportedRow(ItemRecord):
    """A row of a file that an item was imported from, so that a second run adds nothing."""

    item = models.ForeignKey(Item, models.CASCADE, related_name="imported_rows")
    # How the file told its rows apart (an asset tag, a UUID, a name), and a hash of this row's.
    scheme = models.CharField(max_length=16)
    identity = models.CharField(max_length=32)
    # A hash of what the row said.
    digest = models.CharField(max_length=32)
    # The rest is for taking an import back, and is empty in rows from before that was possible.
    batch = models.CharField(max_length=32, blank=True)
    imported_at = models.DateTimeField(null=True)
    # The import's events are those of the item from the first of these ids to the last.
    first_event = models.BigIntegerField(default=0)
    last_event = models.BigIntegerField(default=0)
    made_item = models.BooleanField(default=False)
    # The blank fields that it filled, with spaces between, and ``details_of`` the item after it.
    filled = models.CharField(max_length=32, blank=True)
    details = models.CharField(max_length=32, blank=True)

    def __str__(self) -> str:
        return self.identity


class ImportChoices(ScopedModel):
    """How a household chose to read files with these headers. Its only words are new names."""

    household = models.ForeignKey(Household, models.CASCADE, related_name="+")
    # Set when the file held only hidden things, so that nobody else learns that it was imported.
    kept_for = models.ForeignKey(Member, models.CASCADE, null=True, related_name="+")
    headers = models.JSONField()
    choices = models.JSONField()

    class Meta:
        verbose_name_plural = "import choices"

    def __str__(self) -> str:
        return f"Choices for {len(self.headers)} columns"

    @classmethod
    def visible(cls) -> models.Q:
        return super().visible() & (
            models.Q(kept_for=None) | models.Q(kept_for=ViewerValue("member_id"))
        )
