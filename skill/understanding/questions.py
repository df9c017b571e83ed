"""Works out what a tool's question wants, and reads the person's answer to it."""

import re

from skill.understanding import places
from skill.understanding.answers import short_answer
from skill.understanding.meaning import IT, THEM, Context
from skill.understanding.nouns import DETERMINERS, Need, read_items
from skill.understanding.padding import trimmed
from skill.understanding.persons import ME, member_named, read_people, read_person
from skill.understanding.state import Question, Reply, ToolCall, Wanted
from skill.understanding.vocabulary import ANSWERS, GRAMMAR
from skill.understanding.words import Words, keys, plain, spelled, split

# A reply does not name the argument that it lacks, so this goes by its words, as a person would.
_WANTED_BY_WORDS: tuple[tuple[str, Wanted], ...] = (
    (r"who(?:'s| is) talking", "speaker_name"),
    (r"who (?:else )?should", "allowed_user_ids"),
    (r"other name", "alias"),
    (r"which thing", "item_name"),
)
_LEAD_IN = re.compile(
    r"(?:(?:yes|yeah|no|nope|sorry) )*"
    r"(?:(?:it|they|this|that) (?:is|are|was|were) |i (?:am|mean|meant|said) |my name is "
    r"|i (?:put|left|found) (?:it|them) |call (?:it|them) |only |just )?"
)
_PICKING = frozenset({"the", "one", "ones", "a", "who", "joined", "to", "join", "number", "option"})
_NEW = _PICKING | ANSWERS["new"] | {"something", "thing", "item", "of", "them", "those", "these"}


def question_in(reply: Reply, call: ToolCall, context: Context) -> Question | None:
    item = call.text("item_name")
    if reply.status == "confirmation_required":
        return Question(call=call, wanted="confirmed")
    if reply.status == "clarification_required":
        options = reply.data.options or []
        return Question(call=call, wanted=_wanted(reply, call, context), options=options)
    if item and reply.next_action == "start_lost_mode":
        search = ToolCall.of("start_lost_mode", item_name=item)
        return Question(call=search, wanted="consent", is_optional=True)
    invites_a_place = re.search(r"\bwhere\b[^.]*\?|tell me where", reply.speech, re.IGNORECASE)
    if item and invites_a_place:
        report = ToolCall.of("record_item_event", item_name=item, event_type="placed")
        return Question(call=report, wanted="location", is_optional=True)
    return None


def answered(question: Question, words: Words, context: Context) -> ToolCall | None:
    """The call with the answer filled in, or None if the words are no answer."""
    words = _without_lead_in(trimmed(words, context))
    if not words or question.wanted in ("confirmed", "consent"):
        return None
    if question.wanted == "item_name" and _says_it_is_new(words):
        return as_new(question)
    is_list = question.wanted == "allowed_user_ids" and not _is_about_namesakes(question, context)
    if not is_list and (option := _picked(question.options, words)):
        return with_option(question, option)
    value = None if short_answer(words) else _free_answer(question, words, context)
    return question.call.given(**{question.wanted: value}) if value else None


def with_option(question: Question, option: str) -> ToolCall:
    if question.wanted != "allowed_user_ids":
        return question.call.given(**{question.wanted: option})
    names = question.call.arguments.get("allowed_user_ids")
    names = names if isinstance(names, list) else []
    unclear = next((name for name in names if _could_mean(name, question.options)), None)
    unclear = unclear or next(iter(names), None)
    return question.call.given(allowed_user_ids=[*(n for n in names if n != unclear), option])


def as_new(question: Question) -> ToolCall | None:
    can_be_new = question.call.tool == "record_item_event" and question.wanted == "item_name"
    return question.call.given(new_item=True) if can_be_new and question.options else None


def _wanted(reply: Reply, call: ToolCall, context: Context) -> Wanted:
    options = reply.data.options or []
    for pattern, wanted in _WANTED_BY_WORDS:
        if re.search(pattern, reply.speech, re.IGNORECASE):
            return wanted
    if call.is_care:
        return _wanted_for_care(call, options)
    if not options:
        return "found_location" if call.tool == "continue_lost_mode" else "location"
    if not all(
        option in context.people or re.fullmatch(r"[a-z]+_\w+", option) for option in options
    ):
        return "item_name"
    if call.text("holder_id") not in (None, ME):
        return "holder_id"
    return "allowed_user_ids" if "allowed_user_ids" in call.arguments else "speaker_name"


def _wanted_for_care(call: ToolCall, options: list[str]) -> Wanted:
    match call.tool:
        case "hand_over":
            return "choice" if "anyway" in options else "to_member"
        case "update_task":
            return "task" if options else "due_at"
        case "request_purchase":
            return "problem"
        case _:
            return "assignee" if call.text("assignee") else "speaker_name"


def _is_about_namesakes(question: Question, context: Context) -> bool:
    firsts = {plain(split(option)[:1]) for option in question.options}
    are_ids = any(option not in context.people for option in question.options)
    return len(question.options) > 1 and (are_ids or len(firsts) == 1)


def _could_mean(name: str, options: list[str]) -> bool:
    return any(split(option)[:1] == split(name)[:1] for option in options)


def _without_lead_in(words: Words) -> Words:
    lead_in = _LEAD_IN.match(f"{plain(words)} ")
    return words[len(lead_in[0].split()) :] if lead_in else words


def _says_it_is_new(words: Words) -> bool:
    return _NEW.issuperset(keys(words)) and not ANSWERS["new"].isdisjoint(keys(words))


def _picked(options: list[str], words: Words) -> str | None:
    said = [key for key in keys(words) if key not in _PICKING] or keys(words)[-1:]
    said = ["my" if key == "mine" else key for key in said]
    fitting = [option for option in options if _stems(said) <= _stems(keys(split(option)))]
    exact = [option for option in fitting if _stems(said) == _stems(keys(split(option))) - _PICKING]
    if len(exact or fitting) == 1:
        return (exact or fitting)[0]
    if len(said) != 1 or not options:
        return None
    if said[0] in ANSWERS["latest"]:
        return options[-1]
    return next(
        (one for one, names in zip(options, _ORDINALS, strict=False) if said[0] in names), None
    )


_ORDINALS = (
    {"first", "1st", "1", "one", "former"},
    {"second", "2nd", "2", "two"},
    {"third", "3rd", "3", "three"},
    {"fourth", "4th", "4", "four"},
    {"fifth", "5th", "5", "five"},
)


def _stems(said: list[str]) -> set[str]:
    return {key.removesuffix("s") for key in said}


def _free_answer(question: Question, words: Words, context: Context) -> str | list[str] | None:
    match question.wanted:
        case "choice" | "due_at":
            return None
        case "speaker_name" | "holder_id" | "assignee" | "to_member":
            words = words[:-1] if keys(words)[1:] in (["here"], ["speaking"]) else words
            person = read_person(words, context.people)
            return None if person == ME and question.wanted == "speaker_name" else person
        case "allowed_user_ids":
            return list(read_people(words, context.people) or ())
        case "location" | "found_location":
            return spelled(words) if _is_a_place(words, question, context) else None
        case _:
            items = read_items(words, Need.ANY if question.wanted == "alias" else Need.LIKELY)
            return items[0] if items and len(items) == 1 and items[0] not in (IT, THEM) else None


def _is_a_place(words: Words, question: Question, context: Context) -> bool:
    if words[0].key in GRAMMAR["prepositions"] or places.opens_a_place(words):
        return places.is_place(words)
    if question.is_optional:
        return False
    is_a_noun = words[0].key in DETERMINERS or len(words) <= 3
    is_known = places.is_place(words, must_be_known=words[0].key not in DETERMINERS)
    return (is_a_noun and is_known) or bool(member_named(words, context.people))
