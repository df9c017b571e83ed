from datetime import datetime, timedelta

from django.db import models

from access.models.household import Member
from access.scope import ScopedModel, ViewerValue


class Visit(ScopedModel):
    """When a member last looked at the console's home page. Nobody else is shown it."""

    #: How far back a first visit looks.
    FIRST_LOOK = timedelta(days=7)

    member = models.OneToOneField(Member, models.CASCADE, primary_key=True, related_name="+")
    seen_at = models.DateTimeField()
    previous_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return f"Visit by {self.member}"

    @classmethod
    def visible(cls) -> models.Q:
        return models.Q(member=ViewerValue("member_id"))

    @property
    def is_first(self) -> bool:
        return self.previous_at is None

    @property
    def news_since(self) -> datetime:
        return self.previous_at or self.seen_at - self.FIRST_LOOK
