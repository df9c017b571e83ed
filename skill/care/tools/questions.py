from functools import partial

from pydantic import Field

from access.viewer import Viewer
from care.limits import MAX_MESSAGE_LENGTH
from care.resolution import WhichThread, find_thread
from care.selectors.questions import notes_answering
from care.services import questions
from care.wording import questions as wording
from items.wording.text import gettext as _
from skill.care.tools.audience import WritingArguments, saved_reply
from skill.care.tools.presenters import (
    AUDIENCE_FIELDS,
    LINE_FIELDS,
    NOTE_FIELDS,
    CareData,
    answer_data,
    answer_of,
    care_reply,
    full_voice,
    note_data,
    passage_of,
)
from skill.replies import MAX_ENTRIES, Reply
from skill.tools.base import Text, Tool
from skill.tools.refusals import refusal_reply


class AskArguments(WritingArguments):
    question: str = Field(max_length=MAX_MESSAGE_LENGTH)
    """In their own words."""
    thread_id: Text | None = None
    """For a follow-up: the earlier thread_id."""


class AnswerArguments(WritingArguments):
    thread_id: Text | None = None
    """The question's id, asker or words. Omit if they did not say."""
    answer: str = Field(max_length=MAX_MESSAGE_LENGTH)
    """In their own words."""
    not_aloud: bool = False
    """True if the shared speaker that asked must not read it out."""


def ask_household(viewer: Viewer, arguments: AskArguments) -> Reply:
    thread, given = questions.ask(
        viewer,
        question=arguments.question,
        thread_id=arguments.thread_id,
        audience=arguments.audience(viewer),
    )
    if thread is None:
        assert given
        again = partial(wording.again, lead="", question=None, answer=answer_of(given))
        return care_reply(viewer, again, **answer_data(viewer, given))
    saved = partial(saved_reply, viewer, thread, noun=_("question"), thread_id=thread.pk)
    if given:
        lead = _("I've asked again.")
        again = partial(wording.again, lead=lead, question=None, answer=answer_of(given))
        return saved(again, is_read_back=False, text=given.text)
    found = notes_answering(thread, is_follow_up=bool(arguments.thread_id))
    if not found:
        return saved(partial(wording.asked, question=thread.question), text=thread.question)
    note = found.notes[0]
    passage = passage_of(note, tuple(found.terms))
    return saved(
        partial(wording.asked_with_a_note, offer=passage),
        is_read_back=False,
        lines=[(note.public_id, passage.text)],
        **note_data(viewer, note),
    )


def answer_question(viewer: Viewer, arguments: AnswerArguments) -> Reply:
    thread = find_thread(viewer, arguments.thread_id)
    answer = questions.answer(
        viewer,
        thread_id=thread.pk,
        text=arguments.answer,
        audience=arguments.audience(viewer),
        not_aloud=arguments.not_aloud,
        drop_repeat=not arguments.operation_id,
    )
    will_hear = bool(answer.addressee_ids) or answer.audience.within(thread.audience).is_everybody
    return saved_reply(
        viewer,
        answer,
        lambda voice: wording.answered(voice, answer.text, thread.asker_id, will_hear=will_hear),
        noun=_("answer"),
        thread_id=thread.pk,
        text=answer.text,
    )


@refusal_reply.register
def _ask_which_thread(question: WhichThread, viewer: Viewer) -> Reply:
    threads, whole = question.threads[:MAX_ENTRIES], full_voice(viewer)
    asked = [wording.Asked(thread.question, thread.asker_id) for thread in question.threads]
    return care_reply(
        viewer,
        lambda voice: wording.which_question(voice, asked),
        status="clarification_required",
        options=[thread.pk for thread in threads],
        lines=[(t.pk, wording.named(whole, one)) for t, one in zip(threads, asked, strict=False)],
    )


ASK = Tool(
    name="ask_household",
    title="Leave a question for the household",
    description=(
        "Call to leave a question that can wait. Answers come from get_briefing. It alerts "
        "nobody. Do not call in an emergency, for medical advice, or for where a thing is."
    ),
    arguments=AskArguments,
    run=ask_household,
    data=CareData,
    returns=(*NOTE_FIELDS, *LINE_FIELDS, "thread_id"),
)

ANSWER = Tool(
    name="answer_question",
    title="Answer a household question",
    description=(
        "Call when someone answers a waiting question. Do not call with a guess, medical "
        "advice, or to ask back (use ask_household)."
    ),
    arguments=AnswerArguments,
    run=answer_question,
    data=CareData,
    returns=(*AUDIENCE_FIELDS, *LINE_FIELDS, "thread_id", "text"),
)
