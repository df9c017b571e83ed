from django.db import models
from django.utils import timezone

from access.ids import opaque_id
from access.models import Member
from care.models.base import HouseholdRecord, Restorable


class Thread(HouseholdRecord):
    """A question, its answers and its follow-ups. The newest question is repeated here."""

    id = opaque_id("thread")
    question = models.TextField()
    asker = models.ForeignKey(Member, models.CASCADE, null=True, blank=True, related_name="+")
    asked_at = models.DateTimeField(default=timezone.now)
    answered_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        indexes = [models.Index(fields=["household", "answered_at"], name="waiting_threads")]

    def __str__(self) -> str:
        return self.question

    @property
    def is_waiting(self) -> bool:
        return self.answered_at is None


class Message(HouseholdRecord, Restorable):
    id = opaque_id("message")
    thread = models.ForeignKey(Thread, models.CASCADE, related_name="messages", db_index=False)
    position = models.PositiveSmallIntegerField()
    text = models.TextField()
    author = models.ForeignKey(Member, models.CASCADE, null=True, blank=True, related_name="+")
    # Who is to hear the answers to a question: its author, or the device of an unnamed one.
    # Empty for an answer.
    reply_to = models.ForeignKey(Member, models.CASCADE, null=True, blank=True, related_name="+")
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["position"]
        constraints = [
            models.UniqueConstraint(fields=["thread", "position"], name="messages_in_order")
        ]

    def __str__(self) -> str:
        return self.text

    @property
    def is_answer(self) -> bool:
        return self.reply_to_id is None


class UnheardAnswer(HouseholdRecord):
    """Deleted when it is spoken, so that it is heard once."""

    id = opaque_id("unheard")
    answer = models.ForeignKey(Message, models.CASCADE, related_name="+", db_index=False)
    question = models.ForeignKey(Message, models.CASCADE, related_name="+")
    member = models.ForeignKey(Member, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["answer", "member"], name="heard_once")]

    def __str__(self) -> str:
        return str(self.answer)
