"""Questions as data: what one wants, and the call that its answer makes."""

from typing import Any

from items.language.hearing import with_determiner
from skill.understanding import people, phrases, values
from skill.understanding.context import Context
from skill.understanding.language import CLITIC, NOUNS, WORDS
from skill.understanding.meaning import ASK_FIRST, ME, SIGHTINGS, THAT_PERSON, Meaning, Standing
from skill.understanding.state import Question, Reply, ToolCall
from skill.understanding.words import Words, has_any, keys, spelled, split

#: The setting under which the templates for each argument's answers are tried.
_ANSWERED_BY = {
    **dict.fromkeys(("item_name", "alias", "add", "remove"), "thing"),
    **dict.fromkeys(("location", "found_location", "from_location"), "place"),
    **dict.fromkeys(("speaker_name", "holder_id", "lender", "owner_id"), "person"),
    **dict.fromkeys(("assignee", "to_member"), "person"),
    **dict.fromkeys(("allowed_user_ids", "hidden_from"), "people"),
    **dict.fromkeys(("due_at", "until", "use_by"), "time"),
    "starts_at": "period",
    **dict.fromkeys(("confirmed", "consent"), "yes"),
    **dict.fromkeys(("quantity", "every"), "count"),
    **{name: name for name in ("price", "choice", "job", "repeats")},
}


def setting_of(question: Question) -> str:
    return _ANSWERED_BY.get(question.wanted, "text")


def question_in(reply: Reply, call: ToolCall) -> Question | None:
    data, item = reply.data, call.text("item_name")
    if reply.is_asking:
        options = data.options or []
        labels = [line[:200] for line in data.entries or ()][: len(options) * call.is_care]
        wanted = data.wanted or "confirmed"
        return Question(call=call, wanted=wanted, options=options, labels=labels, if_no=data.if_no)
    if reply.status == "completed" and reply.next_action == "get_ready":
        onward = ToolCall.of("get_ready", result="repeat")
        return Question(call=onward, wanted="consent", kind="offer")
    if data.to_buy:
        purchase = ToolCall.of("request_purchase", what=data.to_buy)
        return Question(call=purchase, wanted="consent", kind="offer")
    if item and reply.next_action == "start_lost_mode":
        is_new = reply.status == "not_found"
        search = ToolCall.of("start_lost_mode", item_name=item, new_item=is_new)
        return Question(call=search, wanted="consent", kind="offer")
    is_back = call.act == "checked_in" and reply.status == "ok"
    has_no_place = reply.status == "not_found" or data.state == "unknown"
    if item and has_no_place and (is_back or call.tool == "locate_item"):
        report = ToolCall.of("record_item_event", item_name=item, event_type="placed")
        return Question(call=report, wanted="location", kind="offer" if is_back else "invitation")
    return None


def after_yes(question: Question) -> ToolCall | None:
    if question.wanted in ("confirmed", "consent"):
        return (
            question.call.given(confirmed=True) if question.wanted == "confirmed" else question.call
        )
    options = [option for option in question.options if option != "none"]
    is_offered = len(options) == 1 and question.wanted != "job"
    return _with_option(question, options[0]) if is_offered else None


def after_no(question: Question) -> ToolCall | None:
    return question.call.given(**question.if_no) if question.if_no else None


def answered(question: Question, answer: Meaning, context: Context) -> ToolCall | None:
    """The call with the answer filled in, or None if it cannot be one."""
    given = dict(answer.arguments)
    if "option" in given:
        return _with_option(question, question.options[given["option"]])
    if "other" in given:
        return _at_another_time(question.call, split(given["other"]), context)
    if given.pop("is_new", False):
        return after_no(question)
    value = answer.items[0] if answer.items else given.pop("answer", None)
    if value == THAT_PERSON or (value, question.wanted) == (ME, "speaker_name"):
        return None
    is_the_tools = question.wanted not in question.call.wants
    if is_the_tools and question.wanted == "quantity" and value:
        given |= question.if_no or {}  # A number is a no to "is it all gone?".
    return question.call.given(**{question.wanted: value} if value else {}, **given)


def _at_another_time(booking: ToolCall, said: Words, context: Context) -> ToolCall | None:
    period = values.period(said, context, booking.text("starts_at")) if said else None
    return period and booking.timed(starts_at=period.value, **period.more)


def rebooked(booking: ToolCall, correction: Meaning, context: Context) -> ToolCall | None:
    """The booking at the time that a correction gives, if it gives one."""
    said = split(correction.arguments.get("other", ""))
    call = _at_another_time(booking.given(due_at=None, confirmed=None), said, context)
    # After "from Friday until Sunday", "Monday" may correct either day. "Ten" may be a count.
    is_unclear = "move" not in correction.arguments and (
        "due_at" in booking.arguments or values.count(said, context)
    )
    return call and (call.but(checked_by="reader") if is_unclear else call)


def _drops_words(call: ToolCall, option: str) -> bool:
    """Whether a name goes on past the saved one into more, as "the saw for a while" does."""
    said, saved = keys(split(call.text("item_name") or "")), set(keys(split(option))) - WORDS.small
    last = max((at for at, key in enumerate(said) if key in saved), default=len(said))
    return saved <= set(said) and bool(said[last + 2 :])


def _with_option(question: Question, option: str) -> ToolCall:
    if setting_of(question) != "people":
        call = question.call
        is_ours_to_ask = call.is_write and call.tool not in ASK_FIRST
        if is_ours_to_ask and question.wanted == "item_name" and _drops_words(call, option):
            is_bare = not has_any(split(option), WORDS.determiners | {CLITIC})
            call = call.but(checked_by="reader")
            option = with_determiner("the", option) if is_bare else option
        return call.given(**{question.wanted: option})
    names = question.call.arguments.get(question.wanted)
    names = names if isinstance(names, list) else []
    firsts = [split(one)[:1] for one in question.options]
    unclear = next(
        (name for name in names if split(name)[:1] in firsts), names[0] if names else None
    )
    return question.call.given(**{question.wanted: [*(n for n in names if n != unclear), option]})


def corrected(call: ToolCall, correction: Meaning, context: Context) -> ToolCall | None:
    """The call with the one argument replaced that "no, I meant..." fits."""
    said, wrong = (split(correction.arguments.get(name, "")) for name in ("other", "wrong"))
    old = split(call.text("location") or "")
    if old and said and said[-1].key in WORDS.stand_ins and not values.count(said, context):
        said = said[:-1] + old[-1:]  # "The bottom one" is a drawer too.
    change = _change(call, said, wrong, context) if said else dict(correction.arguments)
    return call.given(confirmed=None, **change).but(more_days=None, hearers=[]) if change else None


def _change(call: ToolCall, said: Words, wrong: Words, context: Context) -> dict[str, Any] | None:
    has = call.arguments.keys()
    if (price := values.price(said, context)) and call.tool == "request_purchase":
        return {"price": price.value}
    if count := values.count(said, context):
        if "price" in has:
            return {"price": str(count.value)}
        if "quantity" in has or call.act == "used":
            return {"quantity": count.value}
    takes_a_time = "due_at" in has or call.act in ("checked_out", "add_task")
    if takes_a_time and (due := values.corrected(said, call.text("due_at"), context)):
        return {"due_at": due}
    name = said[said[0].key in WORDS.to :] or said
    for argument in ("lender", "holder_id", "assignee", "to_member"):
        takes_one = argument in has or (argument, call.act) == ("holder_id", "checked_out")
        if takes_one and (somebody := people.person(name, context)):
            return {argument: somebody.value}
    thing, place = phrases.thing(said, context), phrases.spot(said, context)
    if thing and "what" in has:
        return {"what": spelled(said)}
    if count or "item_name" not in has or call.act == "undone" or "move" in has:
        return None
    takes_a_place = "location" in has or call.act in SIGHTINGS
    if takes_a_place and place and not (thing and _is_the_thing(call, said, wrong, thing.standing)):
        return {"location": place.value} if place.standing else None
    return {"item_name": spelled(said)} if thing and thing.standing else None


def _is_the_thing(call: ToolCall, said: Words, wrong: Words, standing: Standing | None) -> bool:
    """After "my keys in the bowl", "my wallet" is another thing and "the soap dish" a place."""
    old = split(call.text("item_name") or "") or said
    name = keys(old)
    if wrong:
        return phrases.head(wrong).key in name
    is_worded_alike = said[0].key == name[0] and said[0].key not in keys(
        split(call.text("location") or "")
    )
    noun = phrases.head(said).key
    holds = phrases.could_hold(noun) and not phrases.head_is_in(said, NOUNS.phones)
    is_known = standing is not None and standing >= Standing.OWNED
    return noun == phrases.head(old).key or (is_known and (is_worded_alike or not holds))
