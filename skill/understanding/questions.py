"""Works out what a tool's question wants, and reads the person's answer to it."""

import re

from skill.understanding import nouns, places
from skill.understanding.answers import short_answer
from skill.understanding.context import Context
from skill.understanding.meaning import IT, THAT_PERSON, THEM
from skill.understanding.nouns import Standing
from skill.understanding.numbers import read_number
from skill.understanding.padding import trimmed, without_politeness
from skill.understanding.persons import ME, read_people, read_person
from skill.understanding.state import Question, Reply, ToolCall, Wanted
from skill.understanding.times import read_when
from skill.understanding.vocabulary import ANSWERS
from skill.understanding.words import Words, keys, plain, spelled, split, verbatim

# A reply does not name the argument that it lacks, so this goes by its words, as a person would.
_WANTED_BY_WORDS: tuple[tuple[str, Wanted], ...] = (
    (r"who(?:'s| is) talking", "speaker_name"),
    (r"hidden from", "hidden_from"),
    (r"who should do", "assignee"),
    (r"who (?:else )?should", "allowed_user_ids"),
    (r"other name|the nickname", "alias"),
    (r"which thing|shall I call|one you borrowed", "item_name"),
    (r"or someone else|borrowers|who brought", "holder_id"),
    (r"whose things", "owner_id"),
    (r"move everything from", "from_location"),
    (r"how many are left", "quantity"),
    (r"what should it say", "text"),
)
_WANTED_BY_TOOL: dict[str, Wanted] = {
    "answer_question": "thread_id",
    "request_purchase": "problem",
    "add_note": "hidden_from",
    "continue_lost_mode": "found_location",
}
_LEAD_IN = re.compile(
    r"(?:(?:yes|yeah|no|nope|sorry|well|oh) )*"
    r"(?:(?:it|they|this|that|there) (?:is|are|was|were) |i (?:am|mean|meant|said) |my name is "
    r"|i (?:have )?(?:put|left|found) (?:it|them) |(?:just )?call (?:it|them|this one) "
    r"|only |just )?"
)
_PICKING = frozenset({"the", "one", "ones", "a", "who", "joined", "to", "join", "number", "option"})
_LISTS: tuple[Wanted, ...] = ("allowed_user_ids", "hidden_from")
_USED_UP = re.compile(r"(?:all )?(?:gone|used(?: up)?)|none(?: left)?")
_NEW = (
    _PICKING
    | ANSWERS["new"]
    | {"someone", "person", "brand", "something", "thing", "item", "of", "them", "those", "these"}
)


def question_in(reply: Reply, call: ToolCall, context: Context) -> Question | None:
    item, options = call.text("item_name"), reply.data.options or []
    if reply.status == "confirmation_required":
        return Question(call=call, wanted="confirmed")
    if reply.status == "clarification_required":
        are_ids = call.is_care and any(re.fullmatch(r"[a-z]+_\w+", option) for option in options)
        labels = [line[:200] for line in reply.data.entries or ()][: len(options) * are_ids]
        return Question(
            call=call, wanted=_wanted(reply, call, context), options=options, labels=labels
        )
    if item and reply.next_action == "start_lost_mode":
        search = ToolCall.of(
            "start_lost_mode", item_name=item, new_item=reply.status == "not_found"
        )
        return Question(call=search, wanted="consent", is_optional=True)
    if item and re.search(r"\bwhere\b[^.]*\?|tell me where", reply.speech, re.IGNORECASE):
        report = ToolCall.of("record_item_event", item_name=item, event_type="placed")
        return Question(call=report, wanted="location", is_optional=True)
    return None


def answered(question: Question, words: Words, context: Context) -> ToolCall | None:
    """The call with the answer filled in, or None if the words are no answer."""
    keeps_its_ends = question.wanted in ("due_at", "text")
    words = _without_lead_in(
        without_politeness(words) if keeps_its_ends else trimmed(words, context)
    )
    if not words or question.wanted in ("confirmed", "consent", "choice"):
        return None
    if _says_it_is_new(words) and (call := after_no(question)):
        return call
    if question.call.text("event_type") in ("used", "checked_out") and _USED_UP.fullmatch(
        plain(words)
    ):
        event = "gone" if question.wanted == "quantity" else "used"
        return question.call.given(event_type=event, holder_id=None, due_at=None)
    is_list = question.wanted in _LISTS and not _is_about_namesakes(question, context)
    choices = question.labels or question.options
    if not is_list and (choice := _picked(choices, words)):
        return with_option(question, question.options[choices.index(choice)])
    value = None if short_answer(words) else _free_answer(question, words, context)
    if value and question.wanted == "quantity":
        return question.call.given(event_type="placed", quantity=value)
    return question.call.given(**{question.wanted: value}) if value else None


def after_yes(question: Question) -> ToolCall | None:
    if question.wanted in ("confirmed", "consent"):
        return question.call.given(confirmed=question.wanted == "confirmed")
    options = [option for option in question.options if option != "none"]
    return with_option(question, options[0]) if len(options) == 1 else None


def after_no(question: Question) -> ToolCall | None:
    """The call that a no leaves to be made, as when the thing is not the one that was offered."""
    call = question.call
    if question.wanted == "consent" and call.text("result") == "found":
        return call.given(result="not_found", found_location=None)
    if question.wanted == "problem" and "none" in question.options:
        return call.given(problem="none")
    if call.tool != "record_item_event":
        return None
    if question.wanted == "item_name" and (question.options or call.arguments.get("new_item")):
        return call.given(new_item=True)
    return (
        call.given(confirmed=True) if question.wanted == "holder_id" and question.options else None
    )


def with_option(question: Question, option: str) -> ToolCall:
    if question.wanted not in _LISTS:
        return question.call.given(**{question.wanted: option})
    names = question.call.arguments.get(question.wanted)
    names = names if isinstance(names, list) else []
    unclear = next((name for name in names if _could_mean(name, question.options)), None)
    unclear = unclear or next(iter(names), None)
    return question.call.given(**{question.wanted: [*(n for n in names if n != unclear), option]})


def _wanted(reply: Reply, call: ToolCall, context: Context) -> Wanted:
    options = reply.data.options or []
    said = re.sub(r'"[^"]*"', "", reply.speech)
    for pattern, wanted in _WANTED_BY_WORDS:
        if re.search(pattern, said, re.IGNORECASE):
            return wanted
    if call.tool in _WANTED_BY_TOOL:
        return _WANTED_BY_TOOL[call.tool]
    if call.tool == "hand_over":
        return "choice" if "anyway" in options else "to_member"
    are_people = all(one in context.people or re.fullmatch(r"[a-z]+_\w+", one) for one in options)
    if call.is_care:
        is_task = call.tool == "update_task" and not (
            options and set(options) <= set(context.people)
        )
        return ("task" if options else "due_at") if is_task else "assignee"
    if not options:
        return "location"
    if not are_people and call.text("item_name"):
        return "item_name"
    if call.text("holder_id") not in (None, ME):
        return "holder_id"
    return next((name for name in _LISTS if name in call.arguments), "speaker_name")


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


def _free_answer(question: Question, words: Words, context: Context) -> object:
    match question.wanted:
        case "due_at":
            return read_when(words, context)
        case "quantity":
            return read_number([key for key in keys(words) if key not in {"left", "about"}])
        case "text" | "task" | "problem" | "thread_id":
            return verbatim(words)
        case "speaker_name" | "holder_id" | "assignee" | "to_member" | "owner_id":
            words = words[:-1] if keys(words)[1:] in (["here"], ["speaking"], ["has"]) else words
            person = read_person(words, context)
            is_unnamed = person == THAT_PERSON or (person, question.wanted) == (ME, "speaker_name")
            return None if is_unnamed else person
        case "allowed_user_ids" | "hidden_from":
            return read_people(words, context)
        case "location" | "found_location" | "from_location":
            # Where the tool only invited a place, it takes more than a noun to be one.
            need = Standing.BARE if places.opens_a_place(words) else Standing.DEFINITE
            is_offered = (
                places.opens_a_place(words) or not question.is_optional or nouns.could_hold(words)
            )
            return (
                spelled(words)
                if is_offered and places.standing_of(words, context) >= need
                else None
            )
        case _:
            is_naming = question.wanted == "alias" or question.call.arguments.get("new_item")
            items, standing = nouns.read_items(words, context)
            is_a_name = standing >= (Standing.FOREIGN if is_naming else Standing.DEFINITE)
            return (
                items[0] if is_a_name and len(items) == 1 and items[0] not in (IT, THEM) else None
            )
