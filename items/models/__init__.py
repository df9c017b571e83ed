from items.models.event import Alias, Checkpoint, Event, ListedPlace, Standing
from items.models.imported import ImportChoices, ImportedRow
from items.models.indexes import PRESENT, Audience, OpenLoan, Placement, Role
from items.models.item import Item, MergeRequest, Permission, Visibility
from items.models.pending import LastChange, OpenQuestion, Operation, StoredReply
from items.models.photo import Photo, PhotoSubject

__all__ = [
    "PRESENT",
    "Alias",
    "Audience",
    "Checkpoint",
    "Event",
    "ImportChoices",
    "ImportedRow",
    "Item",
    "LastChange",
    "ListedPlace",
    "MergeRequest",
    "OpenLoan",
    "OpenQuestion",
    "Operation",
    "Permission",
    "Photo",
    "PhotoSubject",
    "Placement",
    "Role",
    "Standing",
    "StoredReply",
    "Visibility",
]
