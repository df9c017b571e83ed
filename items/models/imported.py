import hashlib

from django.db import models

from items.models.base import ItemRecord
from items.models.item import Item

CUSTODY_SCHEME = "custody"


def fingerprint(*values: object) -> str:
    return hashlib.sha256(ascii(values).encode()).hexdigest()[:32]


class ImportedRow(ItemRecord):
    """The row of a file that an item was last imported from, so that a second run adds nothing."""

    item = models.ForeignKey(Item, models.CASCADE, related_name="imported_rows")
    # How the file told its rows apart (an asset tag, a UUID, a name), and a hash of this row's.
    scheme = models.CharField(max_length=16)
    identity = models.CharField(max_length=32)
    # A hash of what the row said.
    digest = models.CharField(max_length=32)

    def __str__(self) -> str:
        return self.identity
