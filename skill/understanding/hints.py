"""The simulator's own few words. Everything about a thing comes from the tools."""

NOT_UNDERSTOOD = (
    'I didn\'t understand, so nothing changed. Try "I put my keys on the hook" or '
    '"Where are my keys?"'
)
NOT_UNDERSTOOD_IN_SEARCH = 'I didn\'t understand that. You can say "next", "found it" or "stop".'
NOT_AN_ANSWER = 'I didn\'t catch that, so nothing changed. Please answer again, or say "cancel".'
SILENCE = "I didn't hear anything. Tell me where you put something, or ask where it is."
TOO_LONG = "That was too long for me, so nothing changed. Please say one thing at a time."
HELP = (
    "Tell me where you put something, or ask where it is. "
    "I can also help you search, track loans and keep things private."
)
WHICH_THING = "Which thing do you mean?"
WHICH_TASK = 'I\'m not sure which task you mean. Please name it, as in "the bins are done".'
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


def greeting(name: str) -> str:
    return f"Hello, {name}."
