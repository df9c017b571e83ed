"""The simulator's own few words. Everything about a thing comes from the tools."""

import re

from skill.understanding.context import Context
from skill.understanding.state import State, ToolCall
from skill.understanding.words import Words, plain

_SORRY = "I didn't understand, so nothing changed."
NOT_UNDERSTOOD = f'{_SORRY} Try "I put my keys on the hook" or "Where are my keys?"'
NOT_UNDERSTOOD_IN_SEARCH = 'I didn\'t understand that. You can say "next", "found it" or "stop".'
NOT_AN_ANSWER = 'I didn\'t catch that, so nothing changed. Please answer again, or say "cancel".'
SILENCE = "I didn't hear anything. Tell me where you put something, or ask where it is."
TOO_LONG = "That was too long for me, so nothing changed. Please say one thing at a time."
HELP = (
    "Tell me where you put something, or ask where it is. "
    "I can also help you search, track loans and keep things private."
)
HELP_WITH_CARE = (
    "I remember where things are, help you search, and track loans and secrets. "
    'I also keep notes, tasks and shopping. Try "What\'s open?"'
)
DID_YOU_FIND_IT = "Did you find it?"
WHERE_FOUND = "That's good news. Where did you find it?"
WHO_HAS_IT = "Who has it?"
NOTHING_MORE = "That's all I have."
WHICH_THING = "Which thing do you mean?"
WHICH_TASK = "Which task do you mean?"
WHICH_QUESTION = "I'm not sure which question you mean. Ask me what's open, or use the console."
NOTHING_TO_CONFIRM = "Okay. I had no question waiting, so nothing changed."
GARBLED = "Some of that was unreadable, so nothing changed. Please send it again as UTF-8 text."
NOTHING_TO_UNDO = "There's nothing to undo just now."
NOTHING_TO_CORRECT = "I'm not sure what to correct. Please tell me the thing and its place."
NOTHING_TO_REPEAT = "I haven't said anything yet."
NOTHING_TO_EXPLAIN = (
    "I only know what people have told me. During a search, I can say why I chose a place."
)
HOW_TO_CORRECT = 'Okay. If that was wrong, say "undo that", or tell me the right place.'
TAKE_YOUR_TIME = 'Take your time. Say "found it", "next" or "skip" when you\'re ready.'
LEFT_ALONE = "Okay. Nothing changed."
OKAY = "Okay."
LISTENING = "I'm listening. Tell me where you put something, or ask where it is."
WELCOME = "You're welcome."

_NEWS = {"checked_in": "returned", "checked_out": "on loan", "gone": "gone"}
_FOR_CARE = (
    ("remind", 'I can\'t remind you, but try "Add a task to ring the dentist tomorrow."'),
    ("note", 'Try "Make a note that the boiler was serviced."'),
    ("buy|order|shopping", 'Try "We need to buy a kettle for 20 pounds."'),
    (
        "task|chore|job|done|finished",
        'Try "Add a task to water the plants" or "The bins are done."',
    ),
    ("hand over|taking over|shift", 'Try "Hand over to", and their name.'),
)
_FOR_THINGS = (
    ("pills|tablets|dose|medic", "I keep track of where things are, but not of doses."),
    (
        r"\w+ more \w+s\b",
        'Tell me how many there are now, like "There are six batteries in the shed."',
    ),
    ("len[dt]|loan|borrow|return|back", 'Try "I lent the drill to Bob" or "Bob brought it back."'),
    ("secret|private|hide|share", 'Try "Make my diary private" or "Share it with everyone."'),
    ("wrong|mistake|meant|undo", 'Try "Undo that" or "No, I meant the drawer."'),
    ("lost|find|missing|looking", 'Try "I can\'t find", and the name of the thing.'),
    ("where|who has", 'Try "Where did I put", and the name of the thing.'),
    ("sold|threw|thrown|rid of", 'Try "I gave the radio away."'),
)


def greeting(name: str) -> str:
    return f"Hello, {name}."


def fitting(words: Words, state: State, context: Context) -> str:
    """The hint for what seems to have been tried."""
    if state.question and not state.question.is_optional:
        return NOT_AN_ANSWER
    if state.search:
        return NOT_UNDERSTOOD_IN_SEARCH
    for cue, hint in (*_FOR_CARE, *_FOR_THINGS) if context.has_care else _FOR_THINGS:
        if re.search(rf"\b(?:{cue})", plain(words)):
            return f"{_SORRY} {hint}"
    return NOT_UNDERSTOOD


def check(calls: list[ToolCall]) -> str:
    """Asks before saving what may not have been meant."""
    call = next((one for one in calls if one.text("event_type") != "undone"), calls[0])
    if call.tool == "continue_lost_mode":
        return f"Did you find it {call.text('found_location') or 'there'}?"
    if call.text("change") == "done":
        return f'Shall I mark "{call.text("task")}" as done?'
    if call.tool == "hand_over":
        return f"Shall I hand your tasks over to {call.text('to_member')}?"
    if call.text("kind") == "problem":
        return f'Shall I record the problem "{call.text("text")}"?'
    name, place = call.text("item_name"), call.text("location")
    holder = call.text("event_type") == "checked_out" and call.text("holder_id")
    news = f"lent to {holder}" if holder else place or _NEWS.get(call.text("event_type") or "")
    if name and news and len(calls) == 1:
        said = re.sub(r"(?i)\bmy\b", "your", f"{name} as {news}")
        return f"I wasn't sure of that. Shall I save {said}?"
    return "I wasn't sure that you meant that, so nothing has changed yet. Shall I go ahead?"
