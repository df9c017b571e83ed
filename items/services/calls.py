"""What a link's calls remember of each other: open questions, retries and the last change."""

import secrets
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, TypeVar

from django.db.models import Max, QuerySet, TextField
from django.db.models.functions import Cast
from django.utils.translation import gettext as _

from access.errors import Forbidden, Invalid, Question, Refusal
from access.ids import keyed_hash
from access.models import Link
from access.viewer import Source, Viewer
from access.writing import writing_as, writing_through
from items.models import Event, Item, LastChange, OpenQuestion, Operation, StoredReply
from items.selectors.indexed import items_among

T = TypeVar("T")

#: Where a stored reply about several items keeps their ids.
_ABOUT = "_about"


@dataclass
class Consent:
    """For a client that can ask the person itself, so that the assistant's yes is not enough."""

    #: The ticket of the question that this call answers, if it answers one.
    answered: str | None = None
    is_given: bool = False
    #: Set by ``calling``: the ticket of the question that the person must now be asked.
    wanted: str | None = None


#: The basis of each question that the person has accepted, by its key.
_Accepted = dict[str, dict[str, Any]]


@contextmanager
def calling(
    link: Link,
    source: Source,
    *,
    speaker_name: str | None = None,
    confirmed: bool = False,
    consent: Consent | None = None,
) -> Iterator[Viewer]:
    """Takes the lock for a link's write, and remembers what it asks, so that a yes can follow."""
    accepted = _redeem(link, source, consent) if consent and consent.answered is not None else {}
    try:
        with writing_through(link, source, speaker_name=speaker_name) as viewer:
            if not (viewer.own_link().has_open_question or accepted):
                yield viewer
                return
            questions = list(OpenQuestion.objects.filter(ticket="").order_by("pk"))
            asked = {
                one.key: one.basis
                for one in questions
                if not (one.is_expired or (consent and one.wants_consent))
            }
            asked |= accepted
            answers = dict.fromkeys(asked if confirmed else accepted, True)
            with writing_as(replace(viewer, asked=asked, answers=answers)) as viewer:
                yield viewer
            _close(viewer, questions, confirmed=confirmed)
    except Question as question:
        # The write was rolled back, so noting its question takes one of its own.
        if question.key:
            with writing_through(link, source):
                _end_earlier(question, confirmed=confirmed)
                if consent and question.wants_consent:
                    consent.wanted = _issue_ticket(link, accepted | {question.key: question.basis})
                else:
                    _open(link, question)
        raise


def _end_earlier(question: Question, *, confirmed: bool) -> None:
    """A new request ends the questions of the last, so that its yes cannot answer them."""
    ended = {"key": question.key} if confirmed else {"item": None}
    OpenQuestion.objects.filter(ticket="", **ended).delete()


def _open(link: Link, question: Question) -> None:
    OpenQuestion.objects.create(
        link=link,
        key=question.key,
        basis=question.basis,
        item_id=question.basis.get("item"),
        wants_consent=question.wants_consent,
    )
    Link.objects.filter(pk=link.pk).update(has_open_question=True)


def _issue_ticket(link: Link, questions: _Accepted) -> str:
    """A call can ask twice. Its second ticket then also stands for the yes to the first."""
    ticket = secrets.token_hex(16)
    for key, basis in questions.items():
        OpenQuestion.objects.create(link=link, key=key, basis=basis, ticket=ticket)
    return ticket


def _redeem(link: Link, source: Source, consent: Consent) -> _Accepted:
    """In a write of its own, so that the ticket is spent whatever becomes of the call."""
    with writing_through(link, source):
        questions = OpenQuestion.objects.filter(ticket=consent.answered).exclude(ticket="")
        accepted = {one.key: one.basis for one in questions if not one.is_expired}
        questions.delete()
        if not consent.is_given:
            # A no is the person's last word, even if another form still shows the same question.
            OpenQuestion.objects.filter(key__in=accepted).delete()
    if not accepted:
        raise Refusal(_("That question is no longer open, so this answer changed nothing."))
    if not consent.is_given:
        raise Forbidden(_("I didn't get a yes, so nothing was saved."))
    return accepted


def _close(viewer: Viewer, questions: list[OpenQuestion], *, confirmed: bool) -> None:
    """A yes works once, and an offered name is accepted by the very next write or not at all."""
    ended = [one.pk for one in questions if confirmed or one.is_expired or one.item_id]
    OpenQuestion.objects.filter(pk__in=ended).delete()
    if len(ended) == len(questions):
        Link.objects.filter(pk=viewer.own_link().pk).update(has_open_question=False)


@dataclass(frozen=True)
class Receipt:
    """What to give a retry of a write that saved something."""

    #: None if it names something that is gone, and so could never be forgotten with it.
    reply: dict[str, Any] | None
    #: The items that it names. It is erased with them, and withheld while one is hidden.
    item_ids: Collection[str] = ()


def once(
    viewer: Viewer,
    operation_id: str | None,
    arguments: object,
    *,
    write: Callable[[], T],
    receipt: Callable[[T], Receipt | None],
    again: Callable[[dict[str, Any] | None], T],
) -> T:
    """Write, unless this ``operation_id`` has saved already. Then ``again`` gets its reply."""
    if not operation_id:
        return write()
    id_hash, arguments_hash = keyed_hash(operation_id), keyed_hash(arguments)
    for earlier in Operation.objects.filter(id_hash=id_hash):
        if earlier.is_expired:
            earlier.delete()
        elif earlier.arguments_hash == arguments_hash:
            return again(_reply_to(earlier))
        else:
            raise Invalid(
                _("That request's reference was already used for another. Please try again.")
            )
    result = write()
    if kept := receipt(result):
        operation = Operation.unscoped.create(
            link=viewer.own_link(), id_hash=id_hash, arguments_hash=arguments_hash
        )
        _store(operation, kept)
    return result


def _store(operation: Operation, receipt: Receipt) -> None:
    if receipt.reply is None:
        return
    ids = sorted(set(receipt.item_ids))
    if len(ids) == 1:
        StoredReply.unscoped.create(operation=operation, item_id=ids[0], reply=receipt.reply)
    else:
        StoredReply.unscoped.create(operation=operation, reply={**receipt.reply, _ABOUT: ids})


def _reply_to(operation: Operation) -> dict[str, Any] | None:
    for stored in StoredReply.objects.filter(operation=operation):
        reply: dict[str, Any] = stored.reply
        ids = reply.pop(_ABOUT, [])
        return None if ids and items_among(ids).count() < len(ids) else reply
    return None


def replies_about_several(*items: Item) -> QuerySet[StoredReply]:
    """Those that name one of these items among others, which no foreign key leads to."""
    of_household = StoredReply.unscoped.filter(operation__link__household=items[0].household_id)
    replies = of_household.filter(item=None).values_list("pk", Cast("reply", TextField()))
    named = [pk for pk, text in replies if any(item.pk in text for item in items)]
    return StoredReply.unscoped.filter(pk__in=named)


class ChangeKind(StrEnum):
    """What a ``LastChange`` was. The values are stored."""

    #: An undo is a change too, so that a repeated one does not reach further back.
    UNDONE = "undone"
    #: A report that only said again what was known. Undoing it takes back the first.
    REPEATED = "repeated"
    HIDDEN_ITEM_ADDED = "hidden_item_added"
    ITEM_FORGOTTEN = "item_forgotten"
    NICKNAME_ADDED = "nickname_added"
    SEARCH_BEGUN = "search_begun"
    KIT_CHANGED = "kit_changed"
    BOOKING_CHANGED = "booking_changed"
    PLAN_BEGUN = "plan_begun"
    STEP_ANSWERED = "step_answered"
    CARE_NOTE = "care_note"
    CARE_TASK = "care_task"
    CARE_MESSAGE = "care_message"
    CARE_AUDIENCE = "care_audience"
    CARE_HAND_OVER = "care_hand_over"
    CARE_REFUSAL = "care_refusal"


def remember_change(viewer: Viewer, kind: ChangeKind, **subject: Any) -> None:
    """Note a change that leaves no event, even an irreversible one, so undo never passes it.

    ``subject`` is what taking it back needs: ids and settings, but nobody's words.
    """
    if viewer.link is None:
        return
    LastChange.objects.filter(speaker=viewer.speaker).delete()
    newest = Event.unscoped.filter(link=viewer.link).aggregate(pk=Max("pk", default=0))["pk"]
    LastChange.objects.create(
        link=viewer.link, speaker=viewer.speaker, kind=kind, subject=subject, after_event=newest
    )
