from django.db import models
from django.utils import timezone

from access.ids import opaque_id
from access.models.household import Household, Member
from access.scope import ScopedModel


class Invitation(ScopedModel):
    """A member's one open invitation. Using it, or making a newer one, deletes it."""

    id = opaque_id("invite")
    household = models.ForeignKey(Household, models.CASCADE, related_name="invitations")
    member = models.OneToOneField(Member, models.CASCADE, related_name="invitation")
    # Empty when the server's operator invited.
    invited_by = models.ForeignKey(Member, models.CASCADE, null=True, blank=True, related_name="+")
    secret_checksum = models.CharField(max_length=64, unique=True, editable=False)
    created_at = models.DateTimeField(default=timezone.now, editable=False)
    expires_at = models.DateTimeField(editable=False)

    def __str__(self) -> str:
        return f"Invitation for {self.member}"
