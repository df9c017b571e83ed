from django.db import models
from django.utils import timezone

from access.ids import opaque_id
from access.models import Member
from access.scope import ViewerValue
from care.models.base import Addressed, HouseholdRecord, Restorable


class Thread(Addressed):
    """A question, its answers and its follow-ups. The newest question is repeated here."""

    id = opaque_id("thread")
    question = models.TextField()
    asker = models.ForeignKey(Member, models.CASCADE, null=True, blank=True, related_name="+")
    asked_at = models.DateTimeField(default=timezone.now)
    answered_at = models.DateTimeField(null=True, blank=True)
    # Who began it, and whose link or login that came through.
    author = models.ForeignKey(
        Member, models.CASCADE, null=True, blank=True, related_name="+", db_index=False
    )
    created_by = models.ForeignKey(
        Member, models.CASCADE, null=True, blank=True, related_name="+", db_index=False
    )
    # Asking it was undone. The history's chain needs the row, but nobody sees it.
    is_taken_back = models.BooleanField(default=False, editable=False)

    class Meta:
        indexes = [models.Index(fields=["household", "answered_at"], name="waiting_threads")]

    def __str__(self) -> str:
        return self.question

    @classmethod
    def visible(cls) -> models.Q:
        return super().visible() & models.Q(is_taken_back=False)

    @property
    def is_waiting(self) -> bool:
        return self.answered_at is None


class Message(Addressed, Restorable):
    """A question has its thread's audience. An answer may have a narrower one."""

    id = opaque_id("message")
    thread = models.ForeignKey(Thread, models.CASCADE, related_name="messages", db_index=False)
    position = models.PositiveSmallIntegerField()
    text = models.TextField()
    author = models.ForeignKey(Member, models.CASCADE, null=True, blank=True, related_name="+")
    # Who is to hear the answers to a question: its author, or the device of an unnamed one.
    # Empty for an answer.
    reply_to = models.ForeignKey(Member, models.CASCADE, null=True, blank=True, related_name="+")
    # For an answer, who asked the question.
    asker = models.ForeignKey(
        Member, models.CASCADE, null=True, blank=True, related_name="+", db_index=False
    )
    # The shared speaker on which a question was asked. An answer has it only with its writer's yes.
    heard_on = models.ForeignKey(
        Member, models.CASCADE, null=True, blank=True, related_name="+", db_index=False
    )
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["position"]
        constraints = [
            models.UniqueConstraint(fields=["thread", "position"], name="messages_in_order")
        ]

    def __str__(self) -> str:
        return self.text

    @classmethod
    def visible(cls) -> models.Q:
        in_sight = models.Exists(Thread.objects.filter(pk=models.OuterRef("thread")))
        # A shared speaker gives the answer to its own question, but never lists the question.
        is_not_hidden = models.Q(thread__hidden_from="", thread__is_private=False)
        return super().visible() & (in_sight | (is_not_hidden & cls.addressed_to_viewer()))

    @classmethod
    def addressed_to_viewer(cls) -> models.Q:
        me = ViewerValue("listener_id")
        return models.Q(models.Q(asker=me) | models.Q(heard_on=me), reply_to=None)

    @property
    def addressee_ids(self) -> set[str]:
        return {pk for pk in (self.asker_id, self.heard_on_id) if pk and self.is_answer}

    @property
    def is_answer(self) -> bool:
        return self.reply_to_id is None


class UnheardAnswer(HouseholdRecord):
    """Deleted when it is spoken to its member, so that it is new only once."""

    id = opaque_id("unheard")
    answer = models.ForeignKey(Message, models.CASCADE, related_name="+", db_index=False)
    question = models.ForeignKey(Message, models.CASCADE, related_name="+")
    member = models.ForeignKey(Member, models.CASCADE, related_name="+")
    # Somebody who only gave the member's name has heard it, so it is still new to their own device.
    was_claimed = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["answer", "member"], name="heard_once")]

    def __str__(self) -> str:
        return str(self.answer)

    @classmethod
    def visible(cls) -> models.Q:
        in_sight = models.Exists(Message.objects.filter(pk=models.OuterRef("answer")))
        return super().visible() & models.Q(in_sight)


class ModelAnswer(HouseholdRecord):
    """The language model's try at a question that waits. Read it through ``selectors.suggestions``.

    It is made with the question, so that the work survives a restart, and goes with the next turn.
    """

    id = opaque_id("suggestion")
    question = models.OneToOneField(Message, models.CASCADE, related_name="+")
    # When a worker may take it up. Empty once it is settled.
    due_at = models.DateTimeField(null=True, blank=True, default=timezone.now)
    attempts = models.PositiveSmallIntegerField(default=0)
    at = models.DateTimeField(default=timezone.now)
    # Empty if the model found no answer, or failed.
    text = models.TextField(blank=True)
    has_failed = models.BooleanField(default=False)
    # A hash of each source, by its id. The text may draw on any of them, whichever it cites.
    sent = models.JSONField(default=dict, blank=True)
    cited = models.JSONField(default=list, blank=True)
    is_heard = models.BooleanField(default=False)

    class Meta:
        indexes = [
            models.Index(
                fields=["due_at"], condition=models.Q(due_at__isnull=False), name="model_to_ask"
            )
        ]

    def __str__(self) -> str:
        return "A language model's answer"

    @classmethod
    def visible(cls) -> models.Q:
        in_sight = models.Exists(Thread.objects.filter(pk=models.OuterRef("question__thread")))
        return super().visible() & models.Q(in_sight)
