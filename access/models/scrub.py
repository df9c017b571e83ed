from django.db import models
from django.utils import timezone


class OwedScrub(models.Model):
    """Something was erased, and SQLite's files may still hold it. It names nothing."""

    since = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Scrub owed since {self.since}"
