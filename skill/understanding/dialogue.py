"""Drives a turn: an utterance, the tool calls that it leads to, and the words to say."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from skill.understanding import hints
from skill.understanding.clauses import read_clause
from skill.understanding.context import Context
from skill.understanding.meaning import CARE, FINDING, REPLIES, REPORTS, SMALL_TALK, Act, Meaning
from skill.understanding.memory import SUCCESS, remember
from skill.understanding.padding import trimmed
from skill.understanding.parser import MAX_WORDS, parse
from skill.understanding.places import opens_a_place
from skill.understanding.plans import Plan
from skill.understanding.questions import answered, question_in
from skill.understanding.state import MAX_CALLS, BadInput, Question, Reply, State, ToolCall
from skill.understanding.times import read_due
from skill.understanding.words import MAX_UTTERANCE_LENGTH, Words, keys, mended, split

CallTool = Callable[[str, dict[str, Any]], Mapping[str, Any]]

_LONGEST_INTRODUCTION = 6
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
    state, words = _after_introduction(words, state, context)
    if not words:
        return _finish(state.but(said=[hints.greeting(state.speaker or "")]))
    plan = _plan(words, state, context.heard_from(state.speaker))
    if plan is None:
        return _misheard(_off_the_subject(state, words), hints.fitting(words, state, context))
    if len(plan.calls) > MAX_CALLS:
        return _misheard(state, hints.TOO_LONG)
    state = state.but(speaker=plan.speaker, items=plan.items, said=[], has_reported=False)
    if plan.calls and plan.is_unsure:
        first, *rest = plan.calls
        asked = Question(call=first, wanted="consent")
        return _finish(state.but(question=asked, calls=rest, said=[hints.check(plan.calls)]))
    if plan.calls:
        return _next(state.but(calls=plan.calls, question=None))
    speech = " ".join(plan.said)
    if plan.is_aside:
        return Step(state if state.question else state.but(calls=[]), speech=speech)
    return _finish(state.but(question=plan.question, calls=[], said=[speech]))


def resume(reply: Mapping[str, Any], state: State, context: Context) -> Step:
    """Takes the reply to the call that the last step asked for."""
    if not state.calls or state.question:
        raise BadInput("No tool call is waiting for a reply.")
    heard = Reply.from_json(reply)
    call, *rest = state.calls
    if instead := _another_way(call, rest, heard):
        return _next(state.but(calls=instead))
    state = remember(state.but(calls=rest), call, heard)
    is_half_a_correction = call.text("event_type") == "undone" and _is_report(rest[:1])
    if not (is_half_a_correction and heard.status in SUCCESS):
        state = state.but(said=[*state.said, heard.speech])
    question = question_in(heard, call, context)
    is_asking = heard.status in ("clarification_required", "confirmation_required")
    if is_asking or not rest:
        return _finish(state.but(question=question))
    goes_on = heard.status in SUCCESS or (heard.status == "not_found" and not is_half_a_correction)
    return _next(state) if goes_on else _finish(state.but(calls=[]))


def _another_way(call: ToolCall, rest: list[ToolCall], reply: Reply) -> list[ToolCall] | None:
    """The calls that do what was meant, when the tool could not take it as it was put."""
    if (
        call.text("event_type") == "checked_in"
        and call.text("location")
        and reply.status == "not_found"
    ):
        # Something new that was "put back" is simply in that place.
        return [call.given(event_type="placed", holder_id=None), *rest]
    is_still_shared = reply.status == "forbidden" and reply.next_action == "set_item_access"
    if not (is_still_shared and call.arguments.get("private")) or len(rest) + 2 > MAX_CALLS:
        return None
    # The thing is hidden first, and only then given its place.
    if rest and rest[0].tool == "set_item_access":
        return [rest[0], call.given(private=False), *rest[1:]]
    hide = ToolCall.of("set_item_access", item_name=call.text("item_name"), visibility="private")
    return [hide, call.given(private=False), *rest]


def _after_introduction(words: Words, state: State, context: Context) -> tuple[State, Words]:
    """Who is talking settles which names are known, so it is read before the rest."""
    is_asked = state.question and state.question.wanted == "speaker_name"
    if is_asked or not {"is", "am", "here", "speaking"} & set(keys(words[:_LONGEST_INTRODUCTION])):
        return state, words
    for size in range(min(_LONGEST_INTRODUCTION, len(words)), 1, -1):
        is_a_name = words[size - 1].key in {"here", "speaking"} or words[size - 2].key in {
            "is",
            "am",
            "me",
        }
        meaning = (
            read_clause(words[:size], context)
            if is_a_name or size == len(words) or words[size - 1].pause
            else None
        )
        if meaning and meaning.act == Act.INTRODUCE:
            if size == len(words) and state.question and answered(state.question, words, context):
                break
            name = meaning.arguments["speaker_name"]
            # Somebody else's "my keys" is not what this person's "them" means.
            return (state if state.speaker in (None, name) else State()).but(speaker=name), words[
                size:
            ]
    return state, words


def _plan(words: Words, state: State, context: Context) -> Plan | None:
    plan = Plan(state, context, words)
    meanings = [one for one in parse(words, context, state) if _fits(one, state)]
    question = None if any(map(_is_a_new_request, meanings)) else state.question
    if question and (call := answered(question, words, context)):
        plan.answer(call)
        return plan
    if not meanings and state.search and not state.question:
        # "Under the sofa", said in a search, may be a find or a suggestion.
        found = read_clause(split("found it") + words, context)
        meanings = [replace(found, is_unsure=True)] if found and found.place else []
    if not meanings and (place := _another_place(words, state, context)):
        meanings = parse(split("what is") + place, context, state)
    if not meanings and (guessed := mended(words)) != words:
        # Only a question is worth a guess, since it saves nothing.
        asked = parse(guessed, context, state)
        meanings = [one for one in asked if one.act in FINDING and not one.refers_back]
    if not meanings and "loan" in state.settings and (due := read_due(words, context)):
        meanings = [Meaning(Act.CORRECT).given(due_at=due)]
    if not meanings and state.speech == hints.HOW_TO_CORRECT:
        meanings = parse(split("I meant") + words, context, state)
    for meaning in meanings:
        plan.add(meaning)
    return plan if meanings else None


def _another_place(words: Words, state: State, context: Context) -> Words:
    """ "And in the shed?", after a list of what is in the loft."""
    if not (state.latest and state.latest.tool == "locate_item" and state.latest.text("location")):
        return ()
    words = trimmed(words, context)
    words = words[2:] if keys(words[1:2]) == ["about"] else words
    return words if opens_a_place(words) else split("in") + words


def _fits(meaning: Meaning, state: State) -> bool:
    """A scrap of a longer utterance counts only if it names something, or was waited for."""
    if meaning.act == Act.INTRODUCE:
        return False
    if (
        not meaning.is_partial
        or not meaning.refers_back
        or meaning.act in (*CARE, Act.LIST, Act.FOUND)
    ):
        return True
    if meaning.act in SMALL_TALK:
        return False
    has_context = state.items or state.latest
    return bool(state.question or state.search or (has_context and meaning.act not in REPLIES))


def _is_a_new_request(meaning: Meaning) -> bool:
    acts = (*CARE, Act.LIST, Act.NEXT, Act.SKIP, Act.CHOICE)
    return not meaning.is_loose and (not meaning.refers_back or meaning.act in acts)


def _off_the_subject(state: State, words: Words) -> State:
    """After a whole sentence about something unknown, "it" may no longer be the last item."""
    if "calm" not in state.settings or len(words) < _SENTENCE:
        return state
    return state.but(items=[], task=None, question=None)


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
