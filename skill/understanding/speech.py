"""The reader's own few words. Everything about a thing comes from the tools."""

from collections.abc import Sequence
from datetime import datetime
from string import Formatter

from items.language import active_language
from items.language.lexicon import contracted
from items.language.places import spoken_place
from skill.understanding.context import Context
from skill.understanding.language import SPEECH, WORDS, phrases_in
from skill.understanding.meaning import CARE_RECORDS, ME, REPORTS, Standing
from skill.understanding.people import members_in
from skill.understanding.phrases import mentions
from skill.understanding.slots import tasks_named
from skill.understanding.state import Question, ToolCall
from skill.understanding.words import Words, has_any, split

_PEOPLE = frozenset({"holder_id", "lender", "assignee", "to_member"})


def say(name: str, *values: object) -> str:
    return str(SPEECH[name]).format(*values)


def ask_for(wanted: str, call: ToolCall) -> str:
    asking = SPEECH["asking_for"]
    wanted = "hour" if wanted == "starts_at" and call.lacks_its_hour else wanted
    return str(asking.get(f"{call.act} {wanted}") or asking[wanted])


def check(calls: Sequence[ToolCall]) -> str:
    """Says everything that a yes would save."""
    writes = [call for call in calls if call.is_write or call.checked_by]
    writes = [call for call in writes if call.act != "undone"] or writes
    if writes[0].tool == "continue_lost_mode" and not writes[1:]:
        place = writes[0].text("found_location")
        return _to_the_listener(say("found_at", place) if place else say("found"))
    return say("check", say("and").join(map(_deed, writes)))


def says_all_of(call: ToolCall) -> bool:
    """Whether `check` has words for every one of its arguments, and lacks none that it needs."""
    named = {name for _, name, _, _ in Formatter().parse(_wordings(call)[0]) if name}
    said = {*named, *SPEECH["details"], "event_type", "change", "kind"}
    if "quantity" in call.arguments:
        said.add("unit")
    return named <= call.arguments.keys() <= said


def _wordings(call: ToolCall) -> list[str]:
    deeds, details = SPEECH["deeds"], SPEECH["details"]
    deed = deeds.get(call.text("change") or call.text("kind")) or deeds[call.act]
    return [deed, *(text for name, text in details.items() if name in call.arguments)]


def _deed(call: ToolCall) -> str:
    parts, given = _wordings(call), dict(call.arguments)
    if given.keys() >= {"private", "hidden_from"}:
        parts[-1] = SPEECH["private_from"]
    if "starts_at" in given and not given.keys() & {"due_at", "move", "cancel"}:
        parts.append(SPEECH["one_day"])
    told = (*REPORTS, *CARE_RECORDS, "answer_question") if call.is_proposed else ()
    is_hidden = given.keys() & {"private", "hidden_from"}
    if call.act in (*SPEECH["could_be_hidden"], *told) and not is_hidden:
        parts.append(SPEECH["heard_by" if call.hearers else "not_hidden"])
        given["hearers"] = call.hearers
    values = {name: _spoken(name, value) for name, value in given.items()}
    deed = "".join(_filled(part, SPEECH["defaults"] | values) for part in parts)
    return " ".join(deed.split()).replace(" ,", ",")


def _filled(wording: str, values: dict[str, str]) -> str:
    """A person takes the case that the wording names, and joins its preposition: "beim Arzt"."""
    language, text = active_language(), ""
    for words, name, case, _ in Formatter().parse(wording):
        value = values[name] if name else ""
        if name in _PEOPLE:
            person = language.speech.declined(value, frozenset(["person"]), frozenset([case]))
            text += contracted(words + person, language)
        else:
            text += words + value
    return text


def _spoken(name: str, value: object) -> str:
    if isinstance(value, list):
        return say("and").join(value)
    if name == "location" and not has_any(split(str(value))[:3], WORDS.prepositions):
        value = say("bare_place", value)
    if name == "location":
        return spoken_place(str(value), said_by=None, to_sayer=True)
    if name in ("due_at", "occurred_at", "until", "use_by", "starts_at"):
        moment = datetime.fromisoformat(str(value))
        return str(SPEECH["day_and_time" if "T" in str(value) else "day"]).format(
            moment,
            weekday=SPEECH["weekdays"].split()[moment.weekday()],
            month=SPEECH["months"].split()[moment.month - 1],
        )
    if value == ME:
        return say("the_listener")
    return str(value) if name in ("text", "task", "what") else _to_the_listener(str(value))


def _to_the_listener(said: str) -> str:
    return " ".join(SPEECH["said_back"].get(word.lower(), word) for word in said.split())


def lead(words: Words, context: Context) -> tuple[str, Question | None]:
    """What to say to words that were not understood: a hint, or a question if they were for us."""
    subjects = {
        name: one
        for name, one in SPEECH["subjects"].items()
        if context.has_care or "care" not in one
    }
    name = next(
        (name for name, one in subjects.items() if has_any(words, phrases_in(one["cues"]))), None
    )
    if name is None and context.has_care and any(tasks_named((word,), context) for word in words):
        name = "tasks"
    things = [one.standing or 0 for _, one in mentions(words, context)]
    has_a_thing = any(standing >= Standing.FAMILIAR for standing in things)
    if name is None and context.has_care and not has_a_thing and members_in(words, context):
        name = "notes"
    subject = subjects[name or "things"]
    is_ours = has_a_thing or members_in(words, context) or subject.get("is_ours")
    if "menu" not in subject or not is_ours:
        return f"{say('sorry')} {subject['hint']}", None
    speech, question = menu(subject["menu"])
    is_secret = name == "secrets"
    return f"{say('sorry')} {speech}", question.but(call=question.call.given(private=is_secret))


def menu(name: str) -> tuple[str, Question]:
    asked = Question(call=ToolCall.of("locate_item"), wanted="job", options=[name])
    return SPEECH["menus"][name]["ask"], asked


def next_menu(name: str | None, context: Context) -> str:
    menus = [one for one, menu in SPEECH["menus"].items() if context.has_care or "care" not in menu]
    return str(menus[(menus.index(name) + 1) % len(menus)] if name in menus else menus[0])
