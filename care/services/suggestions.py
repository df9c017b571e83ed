"""Keeping the language model's work on the household's questions."""

from collections.abc import Collection, Sequence
from datetime import timedelta

from django.conf import settings
from django.utils import timezone

from access.viewer import Viewer
from access.writing import writing_as
from care.models import Message, ModelAnswer
from care.selectors.suggestions import Source, sources_among
from items.models import Item

#: Beyond the model's own time, how long a worker has before another may take its question.
_GRACE = timedelta(seconds=30)


def follow_thread(message: Message) -> None:
    """A new turn ends the model's try at the last one. The caller holds the lock."""
    if message.position:
        ModelAnswer.unscoped.filter(question__thread=message.thread_id).delete()
    if settings.MODEL_URL and not message.is_answer:
        ModelAnswer.objects.create(household_id=message.household_id, question=message)


def take_next_question() -> ModelAnswer | None:
    """If workers race for a question, only the one whose update succeeds gets it."""
    now = timezone.now()
    due = ModelAnswer.unscoped.filter(due_at__lte=now)
    until = now + timedelta(seconds=settings.MODEL_QUESTION_SECONDS) + _GRACE
    while (
        work := due.select_related("question__thread", "question__reply_to")
        .order_by("due_at")
        .first()
    ):
        untaken = due.filter(pk=work.pk, attempts=work.attempts)
        work.attempts += 1
        if untaken.update(attempts=work.attempts, due_at=until):
            return work
    return None


def settle(
    reader: Viewer,
    work: ModelAnswer,
    *,
    text: str = "",
    sent: Sequence[Source] = (),
    cited: Sequence[Source] = (),
    has_failed: bool = False,
) -> None:
    """If a source has changed or been erased while the model worked, it is asked again."""
    hashes = {source.id: source.hash for source in sent}
    with writing_as(reader) as reader:
        # Nothing matches if a person has answered, or another worker has taken over.
        own = ModelAnswer.unscoped.filter(pk=work.pk, attempts=work.attempts)
        if hashes != {pk: one.hash for pk, one in sources_among(reader, hashes).items()}:
            own.update(due_at=timezone.now())
            return
        own.update(
            due_at=None,
            at=timezone.now(),
            text=text,
            sent=hashes,
            cited=[source.id for source in cited],
            has_failed=has_failed,
        )


def mark_suggestion_heard(viewer: Viewer, answer: ModelAnswer) -> None:
    with writing_as(viewer):
        ModelAnswer.unscoped.filter(pk=answer.pk).update(is_heard=True)


def erase_answers_from(household_id: str, source_ids: Collection[str]) -> None:
    """Whether or not the model is still in use. The caller holds the lock."""
    answers, gone = ModelAnswer.unscoped.filter(household=household_id), set(source_ids)
    if ids := [pk for pk, sent in answers.values_list("pk", "sent") if not gone.isdisjoint(sent)]:
        answers.filter(pk__in=ids).delete()


def erase_answers_about(items: Sequence[Item]) -> None:
    erase_answers_from(items[0].household_id, [item.pk for item in items])
