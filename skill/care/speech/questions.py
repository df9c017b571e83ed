"""Leaving a question, answering it, and passing the answer on."""

from collections.abc import Sequence
from typing import NamedTuple

from skill.care.speech.notes import Passage, cited
from skill.care.speech.quotes import quoted, read_out
from skill.speech.voice import Trim, Voice, counted, listed


class Asked(NamedTuple):
    text: str
    asker_id: str | None


def named(voice: Voice, question: Asked) -> str:
    whose = voice.whose(question.asker_id) if question.asker_id else "the question"
    return f"{whose} {quoted(voice, question.text)}"


def which_question(voice: Voice, questions: Sequence[Asked]) -> list[str]:
    if voice.is_squeezed:
        return [f"{counted(len(questions), 'question is', 'questions are')} waiting.", "Which one?"]
    return [f"Which question is that for: {listed([named(voice, q) for q in questions], 'or')}?"]


def asked(voice: Voice, question: str, offer: Passage | None) -> list[str]:
    if offer:
        lead = f"I've left your question. Meanwhile, {cited(voice, offer)}"
        return read_out(voice, lead, offer.text)
    return [
        f"I've left your question, {quoted(voice, question)}.",
        voice.hint("Ask me later for replies."),
    ]


def answered(voice: Voice, answer: str, asker_id: str | None) -> list[str]:
    who = voice.person(asker_id) if asker_id else "they"
    return [
        f"I've saved your answer, {quoted(voice, answer)}.",
        voice.hint(f"{who} can hear it by asking for replies."),
    ]


def reply(
    voice: Voice, *, question: str, answer: str, author_id: str | None, more: int
) -> list[str]:
    about = "" if voice.trim >= Trim.TIME else quoted(voice, question)
    after = f"{counted(more, 'more reply', 'more replies')}." if more else ""
    return read_out(voice, f"{voice.person(author_id)} answered {about}:", answer, after)
