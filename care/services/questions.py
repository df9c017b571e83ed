from typing import NamedTuple

from django.utils.translation import gettext as _

from access.errors import Confirm, Forbidden
from access.models import Member
from access.viewer import Viewer
from access.writing import writing_as
from care import limits
from care.models import USUAL, Audience, Entry, Message, Thread, UnheardAnswer
from care.schedule import is_today
from care.selectors.briefing import total_of, unheard_answers
from care.selectors.questions import (
    get_thread,
    last_answer,
    listener_ids,
    thread_to_follow,
    waiting_threads,
)
from care.selectors.repeats import earlier_threads, just_now, same_answer
from care.services.audiences import (
    ask_about_those_named,
    give_audience,
    keep_as_hidden,
    readdress_copies,
    require_fitting,
)
from care.services.history import log, note_repeat
from care.services.suggestions import follow_thread
from items.services.calls import ChangeKind, remember_change


class Asked(NamedTuple):
    #: None if nothing was left, because the question was answered today.
    thread: Thread | None
    earlier_answer: Message | None


def ask(
    viewer: Viewer, *, question: str, thread_id: str | None = None, audience: Audience = USUAL
) -> Asked:
    """Gives a forgotten answer again. One from an earlier day may no longer hold, so asks too."""
    question = limits.checked_text(question, what="question", limit=limits.MAX_MESSAGE_LENGTH)
    with writing_as(viewer) as viewer:
        last = last_answer(viewer, to=question) if audience == USUAL and not thread_id else None
        given = last[1] if last else None
        if given:
            mark_heard(viewer, given)
            if is_today(given.at, viewer.household.zone):
                return Asked(None, note_repeat(viewer, given))
        return Asked(_leave(viewer, question, thread_id, audience), given)


def _leave(viewer: Viewer, question: str, thread_id: str | None, audience: Audience) -> Thread:
    """A question that is still waiting is not left twice."""
    earlier = thread_to_follow(thread_id) if thread_id else None
    thread = Thread(household=viewer.household, author=viewer.speaker, created_by=viewer.account)
    give_audience(viewer, thread, audience, part_of=earlier.audience if earlier else USUAL)
    copies = earlier_threads(viewer, question, thread_id=thread_id)
    if waiting := [one for one in copies if one.is_waiting]:
        same = readdress_copies(viewer, thread, waiting, audience) or waiting[0]
        return note_repeat(viewer, same)
    keep_as_hidden(viewer, thread, copies)
    # The unscoped count is far quicker, and is never the smaller.
    everybodys = Thread.unscoped.filter(household=viewer.household, answered_at=None)
    if everybodys.count() >= limits.MAX_WAITING_QUESTIONS:
        limits.require_room(
            waiting_threads().exclude(pk=earlier.pk if earlier else ""),
            limits.MAX_WAITING_QUESTIONS,
            _("I can keep up to %(limit)s waiting questions. Please have some answered first."),
        )
    thread.question, thread.asker = question, viewer.speaker
    thread.save(force_insert=True)
    ask_about_those_named(viewer, thread, question, audience)
    if earlier:
        thread = _follow_up(viewer, earlier, thread)
    message = _next_message(viewer, thread, question, is_answer=False)
    message.reply_to_id = viewer.speaker_id or viewer.account_id
    is_carer = viewer.speaker and not viewer.speaker.is_cared_for
    message.heard_on = viewer.account if viewer.account.is_speaker and not is_carer else None
    message.save(force_insert=True)
    follow_thread(message)
    log(viewer, Entry.Kind.ASKED, question, thread=thread)
    remember_change(
        viewer, ChangeKind.CARE_MESSAGE, message_id=message.pk, began_thread=thread != earlier
    )
    return thread


def answer(
    viewer: Viewer,
    *,
    thread_id: str,
    text: str,
    audience: Audience = USUAL,
    not_aloud: bool = False,
    drop_repeat: bool = False,
) -> Message:
    """It waits for everyone who has asked in the thread."""
    text = limits.checked_text(text, what="answer", limit=limits.MAX_MESSAGE_LENGTH)
    with writing_as(viewer) as viewer:
        thread = get_thread(thread_id)
        if viewer.member is None:
            raise Forbidden(
                _("I can't take an answer on a shared device. Please use your own, or the console.")
            )
        require_fitting(audience, thread.audience)
        same = same_answer(viewer, thread, text)
        questions = list(thread.messages.exclude(reply_to=None))
        message = _next_message(viewer, thread, text, is_answer=True)
        message.asker_id = questions[-1].author_id
        give_audience(viewer, message, audience)
        if same and not_aloud:
            same.heard_on = None
            same.save(update_fields=["heard_on"])
        if same and readdress_copies(viewer, message, [same], audience):
            return note_repeat(viewer, same)
        if same and drop_repeat and same.at >= just_now() and audience == USUAL:
            return note_repeat(viewer, same)
        message.save()
        ask_about_those_named(viewer, message, text, audience)
        speaker = None if not_aloud else questions[-1].heard_on
        if speaker and _may_be_read_out(viewer, message, speaker):
            message.heard_on = speaker
            message.save(update_fields=["heard_on"])
        newest_questions = {q.reply_to_id: q for q in questions}
        UnheardAnswer.objects.bulk_create(
            UnheardAnswer(household=viewer.household, answer=message, question=q, member_id=pk)
            for pk, q in newest_questions.items()
            if pk
        )
        follow_thread(message)
        thread.answered_at = message.at
        thread.save()
        log(
            viewer,
            Entry.Kind.ANSWERED,
            thread.question,
            thread=thread,
            audience=_audience_of_its_entry(message),
        )
        remember_change(viewer, ChangeKind.CARE_MESSAGE, message_id=message.pk, began_thread=False)
        return message


def hear_next_answer(viewer: Viewer) -> tuple[UnheardAnswer | None, int]:
    """The oldest answer not yet heard, which now counts as heard, and how many more wait."""
    with writing_as(viewer) as viewer:
        unheard = unheard_answers(viewer)
        if not unheard:
            return None, 0
        mark_heard(viewer, unheard[0].answer)
        return unheard[0], total_of(unheard) - 1


def mark_heard(viewer: Viewer, answer: Message) -> None:
    with writing_as(viewer) as viewer:
        heard = UnheardAnswer.objects.filter(answer=answer, member__in=listener_ids(viewer))
        heard.filter(member=viewer.listener_id or "").delete()
        heard.update(was_claimed=True)


def _follow_up(viewer: Viewer, earlier: Thread, new: Thread) -> Thread:
    """A follow-up for fewer people stays a thread of its own, which begins as the other did."""
    if earlier.audience.within(new.audience) != earlier.audience:
        opening = Message.unscoped.get(thread=earlier, position=0)
        opening.pk, opening.thread, opening.heard_on = Message().pk, new, None
        opening.reply_to_id = viewer.speaker_id or viewer.account_id
        opening.save(force_insert=True)
        return new
    new.delete()
    earlier.question, earlier.asker = new.question, new.asker
    earlier.asked_at, earlier.answered_at = new.asked_at, None
    earlier.save()
    return earlier


def _audience_of_its_entry(answer: Message) -> Audience:
    """Those from whom an answer is hidden are not told who gave it."""
    return Audience(hidden_from=answer.audience.hidden_from, is_private=answer.is_private)


def _next_message(viewer: Viewer, thread: Thread, text: str, *, is_answer: bool) -> Message:
    # Unscoped, since answers that are hidden from this viewer have their places too.
    position = Message.unscoped.filter(thread=thread).count()
    # The last place is kept for an answer, or a full thread could wait for ever.
    limit = limits.MAX_MESSAGES_IN_THREAD + (is_answer and thread.is_waiting)
    if position >= limit:
        limits.require_room(
            thread.messages.all(),
            limit,
            _("I can keep up to %(limit)s messages in a thread. Please start a new one first."),
        )
    return Message(
        household=viewer.household,
        thread=thread,
        position=position,
        text=text,
        author=viewer.speaker,
    )


def _may_be_read_out(viewer: Viewer, answer: Message, speaker: Member) -> bool:
    """Anybody may be in the room, so only the answerer can let a shared speaker give it."""
    audience = answer.audience.within(answer.thread.audience)
    if audience.is_everybody or audience.is_hidden:
        return False
    question = Confirm(
        _(
            "That was asked on %(name)s. May it read out the question and your answer, to "
            "whoever is there?"
        )
        % {"name": speaker.name},
        if_no={"not_aloud": True},
    )
    return viewer.agrees(question, answer.thread_id, answer.position, answer.text)
