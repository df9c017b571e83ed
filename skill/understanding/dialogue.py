"""Drives a turn: an utterance, the tool calls that it leads to, and the words to say."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from skill.care.sentences.plans import plan_care, remember_care
from skill.understanding import hints
from skill.understanding.clauses import merged
from skill.understanding.meaning import REPORTS, Act, Context, Meaning
from skill.understanding.parser import MAX_WORDS, parse
from skill.understanding.plans import Plan
from skill.understanding.questions import answered, question_in
from skill.understanding.state import MAX_CALLS, BadInput, Reply, Search, State, ToolCall
from skill.understanding.verbless import read_verbless
from skill.understanding.words import MAX_UTTERANCE_LENGTH, Words, split

CallTool = Callable[[str, dict[str, Any]], Mapping[str, Any]]

_SUCCESS = ("ok", "completed")
_MAX_SPEECH_LENGTH = 1000
_SENTENCE = 4


@dataclass(frozen=True)
class Step:
    """Either a call to make, whose reply goes to `resume`, or the turn's speech."""

    state: State
    call: ToolCall | None = None
    speech: str = ""
    #: False when the words were not Custody's, and the speech is only a hint.
    is_understood: bool = True


@dataclass(frozen=True)
class Exchange:
    call: ToolCall
    reply: Mapping[str, Any]


@dataclass(frozen=True)
class Turn:
    speech: str
    exchanges: list[Exchange]
    state: State
    is_understood: bool = True


def understand(utterance: str, context: Context) -> list[ToolCall]:
    """The calls that an utterance asks for when nothing was said before it."""
    state = hear(utterance, State(), context).state
    return [_as_speaker(call, state) for call in state.calls]


def converse(utterance: str, state: State, call_tool: CallTool, context: Context) -> Turn:
    exchanges = []
    step = hear(utterance, state, context)
    while step.call:
        reply = call_tool(step.call.tool, dict(step.call.arguments))
        exchanges.append(Exchange(step.call, reply))
        step = resume(reply, step.state, context)
    return Turn(step.speech, exchanges, step.state, step.is_understood)


def hear(utterance: str, state: State, context: Context) -> Step:
    words = split(utterance[: MAX_UTTERANCE_LENGTH + 1])
    if len(utterance) > MAX_UTTERANCE_LENGTH or len(words) > MAX_WORDS:
        return _misheard(state, hints.TOO_LONG)
    if "\N{REPLACEMENT CHARACTER}" in utterance:
        return _misheard(state, hints.GARBLED)
    if not words:
        return _misheard(state, hints.SILENCE)
    plan = _plan(words, state, context)
    if plan is None:
        return _misheard(_off_the_subject(state, words), _hint(state))
    if len(plan.calls) > MAX_CALLS:
        return _misheard(state, hints.TOO_LONG)
    state = plan.before.but(speaker=plan.speaker, items=plan.items, said=[], has_reported=False)
    if plan.calls:
        return _next(state.but(calls=plan.calls, question=None))
    speech = " ".join(plan.said) or hints.greeting(plan.speaker or "")
    if plan.is_aside:
        return Step(state if state.question else state.but(calls=[]), speech=speech)
    return _finish(state.but(question=plan.question, calls=[], said=[speech]))


def resume(reply: Mapping[str, Any], state: State, context: Context) -> Step:
    """Takes the reply to the call that the last step asked for."""
    if not state.calls or state.question:
        raise BadInput("No tool call is waiting for a reply.")
    heard = Reply.from_json(reply)
    call, *rest = state.calls
    is_put_back = call.text("event_type") == "checked_in" and call.text("location")
    if is_put_back and heard.status == "not_found":
        # Something new that was "put back" is simply in that place.
        return _next(state.but(calls=[call.given(event_type="placed"), *rest]))
    state = _remember(state.but(calls=rest), call, heard)
    is_half_a_correction = call.text("event_type") == "undone" and _is_report(rest[:1])
    if not (is_half_a_correction and heard.status in _SUCCESS):
        state = state.but(said=[*state.said, heard.speech])
    question = question_in(heard, call, context)
    is_asking = heard.status in ("clarification_required", "confirmation_required")
    if is_asking or not rest:
        return _finish(state.but(question=question))
    if heard.status in (*_SUCCESS, "not_found") and not is_half_a_correction:
        return _next(state)
    return _next(state) if heard.status in _SUCCESS else _finish(state.but(calls=[]))


def _plan(words: Words, state: State, context: Context) -> Plan | None:
    plan = Plan(state, context)
    meanings = merged(parse(words, context))
    is_about_a_thing = any(not meaning.refers_back or meaning.place for meaning in meanings)
    if context.has_care and (
        care := plan_care(words, state, context, is_about_a_thing=is_about_a_thing)
    ):
        return care
    question = None if _is_a_new_request(meanings) else state.question
    if question and (call := answered(question, words, context)):
        plan.answer(call)
        return plan
    if not (meanings or _is_waiting(state)) and (report := read_verbless(words, context)):
        meanings = [report]
    for meaning in meanings:
        plan.add(meaning)
    return plan if meanings else None


def _is_a_new_request(meanings: list[Meaning]) -> bool:
    is_named = any(not meaning.refers_back for meaning in meanings)
    return is_named or any(meaning.act in (Act.NEXT, Act.SKIP) for meaning in meanings)


def _is_waiting(state: State) -> bool:
    return bool(state.search or (state.question and not state.question.is_optional))


def _off_the_subject(state: State, words: Words) -> State:
    """After a whole sentence about something unknown, "it" may no longer be the last item."""
    return (
        state
        if _is_waiting(state) or len(words) < _SENTENCE
        else state.but(items=[], task=None, question=None)
    )


def _hint(state: State) -> str:
    if state.question and not state.question.is_optional:
        return hints.NOT_AN_ANSWER
    return hints.NOT_UNDERSTOOD_IN_SEARCH if state.search else hints.NOT_UNDERSTOOD


def _misheard(state: State, hint: str) -> Step:
    """An open question stays open, and "say that again" still gives the words before."""
    return Step(state if state.question else state.but(calls=[], said=[]), None, hint, False)


def _next(state: State) -> Step:
    return Step(state, call=_as_speaker(state.calls[0], state))


def _as_speaker(call: ToolCall, state: State) -> ToolCall:
    return call.given(speaker_name=state.speaker)


def _finish(state: State) -> Step:
    speech = " ".join(state.said)
    kept = state.but(speech=speech[:_MAX_SPEECH_LENGTH], said=[], has_reported=False)
    return Step(kept, speech=speech)


def _is_report(calls: list[ToolCall]) -> bool:
    return any(call.text("event_type") in REPORTS for call in calls)


def _remember(state: State, call: ToolCall, reply: Reply) -> State:
    name = call.text("item_name")
    if call.tool == "forget_item" and reply.status == "completed":
        return State(speaker=state.speaker, calls=state.calls, said=state.said)
    state = state.but(latest=call, task=None)
    if call.is_care:
        return remember_care(state, call, reply)
    if name and name not in state.items:
        state = state.but(items=[name])
    elif not name and call.tool == "locate_item":
        state = state.but(items=reply.data.items or [])
    if call.tool in ("start_lost_mode", "continue_lost_mode"):
        return _remember_search(state, call, reply)
    if call.tool != "record_item_event" or reply.status not in _SUCCESS:
        return state
    if call.text("event_type") == "undone":
        return state.but(reports=[])
    earlier = state.reports[1 - MAX_CALLS :] if state.has_reported else []
    return state.but(reports=[*earlier, call], has_reported=True)


def _remember_search(state: State, call: ToolCall, reply: Reply) -> State:
    name = call.text("item_name") or (state.search.item if state.search else None)
    data = reply.data
    if reply.status == "ok":
        why = data.why and data.why[:_MAX_SPEECH_LENGTH]
        search = Search(id=data.search_session_id, step=data.step, why=why, item=name)
        return state.but(search=search, items=[name] if name else [])
    if reply.status not in ("completed", "not_found"):
        return state
    if reply.status == "completed" and name and call.text("result") == "found":
        place = call.text("found_location") or data.location
        found = ToolCall.of("record_item_event", item_name=name, event_type="found", location=place)
        state = state.but(reports=[found], latest=found)
    return state.but(search=None)
