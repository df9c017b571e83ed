from datetime import timedelta

from django.db import models
from django.utils import timezone


class Submission(models.Model):
    """A form that was sent, kept so that sending it again does nothing more.

    It holds keyed hashes, and text that only the browser which sent the form can unseal.
    """

    LIFETIME = timedelta(hours=12)

    id = models.CharField(primary_key=True, max_length=64)
    #: The showing of a page that the form was on.
    page = models.CharField(max_length=64, db_index=True)
    sent_at = models.DateTimeField(default=timezone.now)
    #: Empty while the form is being dealt with.
    sealed_answer = models.TextField(default="")
    #: The session and the form's address, and where the form led, for the Back button.
    origin = models.CharField(max_length=64, default="", db_index=True)
    sealed_destination = models.TextField(default="")

    def __str__(self) -> str:
        return f"Form sent at {self.sent_at}"

    @classmethod
    def fresh(cls) -> models.Q:
        return models.Q(sent_at__gt=timezone.now() - cls.LIFETIME)
