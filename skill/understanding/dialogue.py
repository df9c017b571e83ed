"""Drives a turn: an utterance, the tool calls that it leads to, and the words to say."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Any

from items.language import language_held
from skill.understanding import speech, values
from skill.understanding.clauses import MAX_WORDS_OF_A_REQUEST, divide
from skill.understanding.context import Context
from skill.understanding.language import WORDS
from skill.understanding.meaning import FILLERS
from skill.understanding.memory import remember
from skill.understanding.plans import Plan
from skill.understanding.proposals import Proposal, vetted
from skill.understanding.questions import question_in, setting_of
from skill.understanding.reading import read
from skill.understanding.speech import say
from skill.understanding.state import MAX_CALLS, BadInput, Question, Reply, State, ToolCall
from skill.understanding.words import Words, has_any, keys, split

CallTool = Callable[[str, dict[str, Any]], Mapping[str, Any]]

MAX_UTTERANCE_LENGTH = 400
MAX_WORDS = 60

_LONGEST_INTRODUCTION = 8
_MAX_SPEECH_LENGTH = 1000
_HIDING = {"private", "hidden_from"}


@dataclass(frozen=True)
class Step:
    """Either a call to make, whose reply goes to `resume`, or the turn's speech."""

    state: State
    call: ToolCall | None = None
    speech: str = ""
    #: False when the words were not Custody's, and the speech is only a hint.
    is_understood: bool = True
    #: The words answer no question and fit no template. They can be heard again with a proposal.
    is_unread: bool = False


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
    is_unread: bool = False


def understand(utterance: str, context: Context) -> list[ToolCall]:
    """The calls that an utterance asks for when nothing was said before it."""
    state = hear(utterance, State(), context).state
    asked = state.question
    calls = [asked.call, *state.calls] if asked else state.calls
    if asked and (asked.wanted != "consent" or any(call.missing for call in calls)):
        return []
    return [_ready(call, state, context) for call in calls]


def converse(
    utterance: str,
    state: State,
    call_tool: CallTool,
    context: Context,
    proposal: Proposal | None = None,
) -> Turn:
    exchanges = []
    step = hear(utterance, state, context, proposal)
    while step.call:
        reply = call_tool(step.call.tool, dict(step.call.arguments))
        exchanges.append(Exchange(step.call, reply))
        step = resume(reply, step.state, context)
    return Turn(step.speech, exchanges, step.state, step.is_understood, step.is_unread)


@language_held()
def hear(utterance: str, state: State, context: Context, proposal: Proposal | None = None) -> Step:
    words = split(utterance[: MAX_UTTERANCE_LENGTH + 1])
    longest = MAX_WORDS if context.has_care else MAX_WORDS_OF_A_REQUEST
    if len(utterance) > MAX_UTTERANCE_LENGTH or len(words) > longest:
        return _misheard(state, say("too_long"))
    if "\N{REPLACEMENT CHARACTER}" in utterance:
        return _misheard(state, say("garbled"))
    if not words:
        return _misheard(state, say("silence"))
    state, words = _after_introduction(words, state, context)
    if not words:
        return _finish(state.but(question=None, calls=[], said=[say("greeting", state.speaker)]))
    question = state.question
    options = (question.labels or question.options) if question and question.wanted != "job" else []
    context = replace(context.heard_from(state.speaker), options=tuple(options))
    meanings = read(words, context, _settings(state))
    if len(words) > MAX_WORDS_OF_A_REQUEST and all(one.act != "add_note" for one in meanings):
        return _misheard(state, say("too_long"))
    plan = Plan(state, context, words)
    plan.make(meanings)
    if not (plan.calls or plan.said):
        return _unread(words, state, context, proposal)
    if len(plan.calls) > MAX_CALLS:
        return _misheard(state, say("too_long"))
    state = state.but(speaker=plan.speaker, items=plan.items, said=[], has_reported=False)
    if plan.calls:
        return _next(state.but(calls=plan.calls, question=None), context)
    held = state.calls if plan.question and plan.question == question else []
    return _finish(state.but(question=plan.question, calls=held, said=plan.said))


@language_held()
def resume(reply: Mapping[str, Any], state: State, context: Context) -> Step:
    """Takes the reply to the call that the last step asked for."""
    if not state.calls or state.question:
        raise BadInput("No tool call is waiting for a reply.")
    heard = Reply.from_json(reply)
    call, *rest = state.calls
    if call.act == "checked_in" and call.text("location") and heard.status == "not_found":
        # Something new that was "put back" is simply in that place.
        placed = call.given(event_type="placed", holder_id=None)
        return _next(state.but(calls=[placed, *rest]), context)
    if heard.next_action == "set_item_access" and call.arguments.get("private"):
        # A shared thing must be made private before its secret place is saved.
        name = call.text("item_name")
        hiding = ToolCall.of("set_item_access", item_name=name, visibility="private")
        return _next(state.but(calls=[hiding, call.given(private=None), *rest]), context)
    doubted = (heard.data.if_no or {}).get("hidden_from")
    if doubted and doubted == call.hearers and not call.arguments.keys() & _HIDING:
        # The reader has just asked the tool's question, and was told yes.
        agreed = call.given(confirmed=True).but(hearers=[])
        return _next(state.but(calls=[agreed, *rest]), context)
    state = remember(state.but(calls=rest), call, heard, context)
    is_half_a_correction = call.act == "undone" and bool(rest) and rest[0].act != "undone"
    if call.tool == "get_ready" and heard.is_success:
        is_last = not rest or rest[0].tool != "get_ready"
        earlier = [one for one in state.said if one not in heard.speech]
        state = state.but(said=earlier + ([heard.speech] if is_last else _before_the_step(heard)))
    elif not (is_half_a_correction and heard.is_success):
        state = state.but(said=[*state.said, heard.speech])
    if heard.is_asking or not rest:
        return _finish(state.but(question=question_in(heard, call)))
    goes_on = heard.is_success or (heard.status == "not_found" and not is_half_a_correction)
    return _next(state, context) if goes_on else _finish(state.but(calls=[]))


def _before_the_step(reply: Reply) -> list[str]:
    """What a plan's reply says of its changes. The reply to the next call gives the step."""
    sentences = re.split(r"(?<=[.?!]) ", reply.speech)
    noun = split(reply.data.item_name or "")[-1:]
    naming = [at for at, one in enumerate(sentences) if has_any(split(one), set(keys(noun)))]
    return sentences[: naming[-1]] if naming else []


def _settings(state: State) -> set[str]:
    """What is going on, as the templates name it."""
    latest, question = state.latest, state.question
    is_held = question is not None and question.kind == "question"
    saved = latest if latest in state.reports else None
    found = {
        "topic": state.items,
        "task": state.task,
        "report": saved or is_held,
        "loan": saved and saved.act == "checked_out",
        "note": saved and saved.tool == "add_note",
        "answer": latest and latest.tool == "locate_item" and state.items,
        "list": latest and latest.tool == "locate_item" and latest.text("location"),
        "search": state.search,
        "plan": state.is_getting_ready,
        "outing": state.has_plan,
        "planned": latest and latest.tool == "get_ready",
        "weather": state.has_plan or (latest and latest.tool == "get_ready"),
        "booking": saved and saved.is_a_booking,
        "options": question and question.options and question.wanted != "job",
        "question": question and is_held and question.wanted != "job",
        "invitation": question and not is_held and question.wanted == "location",
    }
    settings = {name for name, is_so in found.items() if is_so}
    return settings | {setting_of(question)} if question and is_held else settings


def _after_introduction(words: Words, state: State, context: Context) -> tuple[State, Words]:
    """Who is talking settles which names are known, so it is read before the rest."""
    opening = words[:_LONGEST_INTRODUCTION]
    is_asked = state.question and setting_of(state.question) == "person"
    if is_asked or not has_any(opening, WORDS.introducing):
        return state, words
    size = 0
    for clause in divide(words, context, {"introduction"}):
        size += len(clause.words)
        if clause.meaning and clause.meaning.act == "introduce":
            name = clause.meaning.arguments["speaker_name"]
            # Somebody else's "my keys" is not what this person's "them" means.
            kept = state if state.speaker in (None, name) else State()
            return kept.but(speaker=name), words[size:]
        if not (clause.meaning and clause.meaning.act in FILLERS | {"yes"}):
            break
    return state, words


def _unread(words: Words, state: State, context: Context, proposal: Proposal | None) -> Step:
    """An answer to a question or a step is the reader's alone to hear, so no model can give one."""
    step, question = _not_understood(words, state, context), state.question
    is_asked = question and question.kind == "question" and question.wanted != "job"
    if is_asked or state.search or state.is_getting_ready:
        return step
    if proposal is None:
        return replace(step, is_unread=True)
    cleared = state.but(task=None, question=None, calls=[], said=[], has_reported=False)
    if trouble := str(proposal.trouble):
        return Step(cleared.but(items=[], speech=trouble), None, trouble, is_understood=False)
    calls = vetted(proposal.calls, words, state, context)
    return _next(cleared.but(calls=calls), context) if calls else step


def _not_understood(words: Words, state: State, context: Context) -> Step:
    question = state.question
    if question and question.kind == "question":
        return _misheard(state, say("not_caught"))
    if state.search:
        return _misheard(state, say("in_search"))
    if state.is_getting_ready:
        return _misheard(state, say("in_plan"))
    hint, asked = speech.lead(words, context)
    # The talk has moved on, so "it" may no longer be the last thing.
    state = state.but(items=[], task=None, question=asked, calls=[], speech=hint)
    return Step(state, None, hint, is_understood=False)


def _misheard(state: State, hint: str) -> Step:
    """A question that a yes could answer is dropped. Any other is asked again."""
    question = state.question
    is_open = question and question.kind == "question" and setting_of(question) != "yes"
    if question and is_open and len(question.options) != 1:
        return Step(state, None, f"{say('again')} {state.speech}", is_understood=False)
    return Step(state.but(question=None, calls=[], said=[]), None, hint, is_understood=False)


def _needs_a_yes(call: ToolCall, state: State, context: Context) -> bool:
    """Nobody is asked to confirm a change to a task that does not exist. The tool says so."""
    if call.checked_by != "reader" or call.missing:
        return False
    task = call.text("task")
    return not (task and context.saved.heard_from(state.speaker).lacks_task(task))


def _next(state: State, context: Context) -> Step:
    """Makes the next call, unless something must be asked first."""
    call, *rest = state.calls
    if wanted := call.missing:
        asked, words = Question(call=call, wanted=wanted), speech.ask_for(wanted, call)
    elif any(_needs_a_yes(one, state, context) for one in state.calls):
        # A shared speaker would be refused, so it says that it cannot hide, and offers to save.
        calls = [_in_the_open(one) if context.is_link_shared else one for one in state.calls]
        call, *rest = calls
        asked = Question(call=call, wanted="consent")
        if call.text("result") == "found":
            asked = asked.but(if_no={"result": "not_found", "found_location": ""})
        words = speech.check([_ready(one, state, context) for one in calls])
        words = words if calls == state.calls else f"{say('cannot_hide')} {words}"
    else:
        return Step(state, call=_ready(call, state, context))
    return _finish(state.but(question=asked, calls=rest, said=[*state.said, words]))


def _in_the_open(call: ToolCall) -> ToolCall:
    """Any device can keep a care record from some members, though not from all."""
    hiding = call.arguments.keys() & ({"private"} if call.is_care else _HIDING)
    if not hiding or call.tool == "set_item_access":
        return call
    return call.given(**dict.fromkeys(hiding)).but(is_secrecy_guessed=False, checked_by="reader")


def _ready(call: ToolCall, state: State, context: Context) -> ToolCall:
    saved = context.heard_from(state.speaker).saved if call.more_days else None
    loan = saved.loan_of(call.text("item_name") or "") if saved else None
    if call.more_days and loan and loan.due_at and loan.due_at > context.now:
        due = loan.due_at.astimezone(context.zone).date() + timedelta(days=call.more_days)
        call = call.given(due_at=due.isoformat())
    if (start := call.text("starts_at")) and (call.days or call.minutes):
        call = call.given(due_at=values.end_of(start, call.days, call.minutes, context))
    return call.given(speaker_name=state.speaker)


def _finish(state: State) -> Step:
    said = " ".join(state.said)
    kept = state.but(speech=said[:_MAX_SPEECH_LENGTH], said=[], has_reported=False)
    return Step(kept, speech=said)
