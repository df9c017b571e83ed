"""Fits a care sentence into the conversation: its "it", its thread and its open question."""

from skill.care.sentences.requests import Request, read_request
from skill.care.sentences.slots import read_when
from skill.understanding import hints
from skill.understanding.answers import short_answer
from skill.understanding.meaning import IT, Act, Context
from skill.understanding.parser import read_clause
from skill.understanding.plans import Plan
from skill.understanding.state import Reply, State, ToolCall
from skill.understanding.words import Words

_INTRODUCTION_LENGTHS = (2, 3, 4)
_READS = ("search_notes", "get_briefing")


def plan_care(
    words: Words, state: State, context: Context, *, is_about_a_thing: bool
) -> Plan | None:
    plan, question = Plan(state, context), state.question
    if question and question.wanted == "due_at" and (due := read_when(words, context)):
        plan.answer(question.call.given(due_at=due))
        return plan
    words = _after_introduction(words, plan)
    question = plan.before.question
    request = read_request(words, context, question.wanted if question else None)
    if request is None or (request.template.yields and is_about_a_thing):
        return None
    if question and request.template.answers:
        plan.answer(question.call.given(**request.call.arguments))
    elif short_answer(words) and (question or not request.template.needs_thread):
        return None  # "I can confirm that" is a yes, and verifies nothing.
    else:
        _add(request, plan)
    return plan


def remember_care(state: State, call: ToolCall, reply: Reply) -> State:
    data = reply.data
    # "It" and "undo that" must not reach back past this to a thing.
    state = state.but(items=[], reports=state.reports if call.tool in _READS else [])
    if call.tool != "get_briefing":
        return state.but(task=data.task_id, thread=data.thread_id or state.thread)
    # A briefing also gives the id of a question that it had no room to list.
    is_listed = data.thread_id in (data.entry_ids or ())
    return state.but(
        task=data.task_id if data.count == 1 else None,
        thread=data.thread_id if is_listed else None,
    )


def _after_introduction(words: Words, plan: Plan) -> Words:
    for size in reversed([size for size in _INTRODUCTION_LENGTHS if size < len(words)]):
        meaning = read_clause(words[:size], plan.context)
        if meaning and meaning.act == Act.INTRODUCE and words[size - 1].pause:
            plan.add(meaning)
            return words[size:]
    return words


def _add(request: Request, plan: Plan) -> None:
    call, state = request.call, plan.before
    if request.template.needs_thread:
        if not state.thread:
            return plan.said.append(hints.WHICH_QUESTION)
        call = call.given(thread_id=state.thread)
    if call.text("task") == IT:
        if not state.task:
            return plan.said.append(hints.WHICH_TASK)
        call = call.given(task=state.task)
    return plan.calls.append(call)
