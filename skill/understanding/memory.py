"""What a conversation keeps from each reply, so that the next "it" or "undo that" has a meaning."""

from skill.understanding.context import Context
from skill.understanding.people import members_in
from skill.understanding.state import MAX_CALLS, Reply, Search, State, ToolCall
from skill.understanding.words import split

_MAX_REASON_LENGTH = 1000


def remember(state: State, call: ToolCall, reply: Reply, context: Context) -> State:
    name = call.text("item_name")
    if call.tool == "forget_item" and reply.status == "completed":
        return State(speaker=state.speaker, calls=state.calls, said=state.said)
    offset = reply.data.next_offset
    named = [name for _, name in members_in(split(call.text("text") or ""), context)]
    person = call.text("holder_id") or call.text("lender") or reply.data.holder
    person = person or (named[0] if named else state.person)
    more = call.given(offset=offset) if offset else None
    on_a_step = reply.status == "ok" and reply.next_action == "get_ready"
    state = state.but(latest=call, task=None, person=person, more=more, is_getting_ready=on_a_step)
    if on_a_step or call.tool == "get_ready":
        state = state.but(has_plan=reply.status == "ok" and bool(reply.next_action))
    if call.is_write and reply.is_success:
        earlier = state.reports[1 - MAX_CALLS :] if state.has_reported else []
        saved = [] if call.act == "undone" else [*earlier, call]
        state = state.but(reports=saved, has_reported=True)
    if call.tool == "get_ready":
        return _remember_plan(state, reply)
    if call.is_care:
        return _remember_care(state, call, reply)
    if name and name not in state.items:
        state = state.but(items=[name])
    elif not name and call.tool == "locate_item":
        state = state.but(items=reply.data.items or [])
    if call.tool in ("start_lost_mode", "continue_lost_mode"):
        return _remember_search(state, call, reply)
    return state


def _remember_search(state: State, call: ToolCall, reply: Reply) -> State:
    name = call.text("item_name") or (state.search.item if state.search else None)
    data = reply.data
    if reply.status == "ok":
        why = data.why and data.why[:_MAX_REASON_LENGTH]
        search = Search(id=data.search_session_id, step=data.step, why=why, item=name)
        return state.but(search=search, items=[name] if name else [])
    if reply.status not in ("completed", "not_found"):
        return state
    if reply.status == "completed" and name and call.text("result") == "found":
        place = call.text("found_location") or data.location
        found = ToolCall.of("record_item_event", item_name=name, event_type="found", location=place)
        state = state.but(reports=[found], latest=found)
    return state.but(search=None)


def _remember_plan(state: State, reply: Reply) -> State:
    name = reply.data.item_name
    if reply.data.search_session_id:
        search = ToolCall.of("start_lost_mode", item_name=name)
        return _remember_search(state.but(latest=search), search, reply)
    return state.but(search=None, items=[name] if name else [])


def _remember_care(state: State, call: ToolCall, reply: Reply) -> State:
    data = reply.data
    state = state.but(items=[])  # "It" must not reach back past this to a thing.
    if call.tool != "get_briefing":
        task = data.task_id if reply.is_success or call.tool == "update_task" else None
        return state.but(task=task, thread=data.thread_id or state.thread)
    # With several questions waiting, the tool asks which one an answer is for.
    threads = [one for one in data.entry_ids or () if one.startswith("thread_")]
    is_singled_out = call.text("topic") == "replies" or threads == [data.thread_id]
    return state.but(
        task=data.task_id if data.count == 1 else None,
        thread=data.thread_id if is_singled_out else None,
    )
