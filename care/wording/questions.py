"""Leaving a question, answering it, and passing the answer on."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from care.wording.notes import Passage, cited
from care.wording.quotes import quoted, read_out
from items.moments import Moment
from items.wording.text import all_of, ngettext, number, one_of
from items.wording.text import gettext as _
from items.wording.voice import Length, Thing, Voice


class Asked(NamedTuple):
    text: str
    asker_id: str | None


class Answer(NamedTuple):
    text: str
    author_id: str | None
    when: Moment


def named(voice: Voice, question: Asked) -> str:
    words = quoted(voice, question.text)
    if question.asker_id is None:
        return _("the question %(words)s", words=words)
    if voice.is_listener(question.asker_id):
        return _("your %(words)s", words=words)
    return _("%(who)s's %(words)s", who=voice.person(question.asker_id), words=words)


def which_question(voice: Voice, questions: Sequence[Asked]) -> list[str]:
    choices, count = one_of(named(voice, question) for question in questions), len(questions)
    if count == 1:
        return [_("Do you mean %(choices)s?", choices=choices)]
    if voice.is_bare:
        waiting = ngettext(
            "%(count)s question is waiting.", "%(count)s questions are waiting.", count
        )
        return [waiting, _("Which one?")]
    return [_("Which question is that for: %(choices)s?", choices=choices)]


def asked(voice: Voice, question: str) -> list[str]:
    return [
        _("I've left your question, %(words)s.", words=quoted(voice, question)),
        voice.hint(_("Ask me later for replies.")),
    ]


def asked_with_a_note(voice: Voice, offer: Passage) -> list[str]:
    lead = _("I've left your question. Meanwhile, %(source)s", source=cited(voice, offer))
    return read_out(voice, lead, offer.text)


def again(voice: Voice, lead: str, question: str | None, answer: Answer) -> list[str]:
    """An answer that was given before. Its time is never dropped, since it may be out of date."""
    said = _(
        "%(who)s answered %(question)s %(when)s:",
        who=voice.person(answer.author_id),
        question=quoted(voice, question) if question and not voice.is_short else "",
        when=replace(voice, length=min(voice.length, Length.SHORT)).past(answer.when),
    )
    return [lead, *read_out(voice.with_room_for(lead), said, answer.text)]


def answered(voice: Voice, answer: str, asker_id: str | None, *, will_hear: bool) -> list[str]:
    if asker_id:
        way_on = _("%(who)s can hear it by asking for replies.", who=voice.person(asker_id))
    else:
        way_on = _("They can hear it by asking for replies.")
    return [
        _("I've saved your answer, %(words)s.", words=quoted(voice, answer)),
        voice.hint(way_on) if will_hear else "",
    ]


def reply(
    voice: Voice, *, question: str, answer: str, author_id: str | None, more: int
) -> list[str]:
    about = "" if voice.is_short else quoted(voice, question)
    said = _("%(who)s answered %(question)s:", who=voice.person(author_id), question=about)
    return read_out(voice, said, answer, _more(more))


class Cited(NamedTuple):
    """A source of the language model's answer: a thing, or else somebody's note or answer."""

    thing: Thing | None = None
    author_id: str | None = None
    is_note: bool = False


def source(voice: Voice, cited: Cited) -> str:
    if cited.thing:
        return (
            _("a thing's record")
            if voice.is_bare
            else _("the record of %(object)s", object=voice.name(cited.thing))
        )
    if cited.author_id is None or voice.is_bare:
        return _("a note") if cited.is_note else _("an earlier answer")
    if voice.is_listener(cited.author_id):
        return _("your note") if cited.is_note else _("your answer")
    who = voice.person(cited.author_id)
    return _("%(who)s's note", who=who) if cited.is_note else _("%(who)s's answer", who=who)


def suggested(
    voice: Voice,
    *,
    question: str,
    text: str,
    cited: Sequence[Cited],
    when: Moment | None,
    more: int,
) -> list[str]:
    """Whose word it is, and on what, is never dropped. ``when`` is for one from an earlier day."""
    sources = all_of(dict.fromkeys(source(voice, one) for one in cited))
    if voice.is_short and len(cited) > 1:
        sources = _("%(count)s records", count=number(len(cited)))
    if when:
        past = replace(voice, length=min(voice.length, Length.SHORT)).past(when)
        lead = _("The language model said %(when)s, from %(sources)s:", when=past, sources=sources)
    else:
        lead = _("The language model says, from %(sources)s:", sources=sources)
    about = "" if voice.is_short else _("You asked %(question)s", question=quoted(voice, question))
    after = _more(more) or voice.if_room(_("A person may still answer."), lead, text)
    return [
        about and (about if question.endswith("?") else f"{about}."),
        *read_out(voice, lead, text, after),
    ]


def not_suggested(voice: Voice, *, question: str, has_failed: bool, more: int) -> list[str]:
    words = quoted(voice, question)
    if has_failed:
        outcome = _(
            "The language model failed, so %(question)s waits for a person.", question=words
        )
    else:
        outcome = _(
            "The language model found no answer, so %(question)s waits for a person.",
            question=words,
        )
    return [outcome, _more(more)]


def who_answers(voice: Voice, *, waiting: int, has_model: bool) -> list[str]:
    count = ngettext("%(count)s question is waiting.", "%(count)s questions are waiting.", waiting)
    if has_model:
        who = _("The language model suggests answers, and people in the household give their own.")
    else:
        who = _("People in the household answer questions.")
    return [count if waiting else _("No question is waiting."), who]


def _more(count: int) -> str:
    return ngettext("%(count)s more reply.", "%(count)s more replies.", count) if count else ""
