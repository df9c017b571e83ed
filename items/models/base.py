from django.db import models

from access.models import Member
from access.scope import ScopedModel, ViewerValue
from items.models.item import Item


class ItemRecord(ScopedModel):
    """Something said about an item. Sharing an item does not reveal what was said before."""

    reporter = models.ForeignKey(
        Member, models.CASCADE, null=True, blank=True, related_name="+", db_index=False
    )
    made_while_hidden = models.BooleanField(default=False, editable=False)

    class Meta:
        abstract = True

    @classmethod
    def visible(cls) -> models.Q:
        return Item.visible("item__") & (
            models.Q(made_while_hidden=False)
            | models.Q(reporter=ViewerValue("member_id"))
            | cls.confided()
        )

    @classmethod
    def confided(cls) -> models.Q:
        """The rows that are open to the viewer as the owner, or as somebody whom they trust."""
        return models.Q(item__owner__in=ViewerValue("confiding_ids"))
