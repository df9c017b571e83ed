"""Yes, no, stop and "say that again", which people put in too many ways for templates."""

from skill.understanding.meaning import Act
from skill.understanding.vocabulary import ANSWERS
from skill.understanding.words import Words, keys, plain

# Of several cues the earliest here wins, so "yes, no, wait" and "not right" are never a yes.
_PRECEDENCE = (Act.REPEAT, Act.UNSURE, Act.CANCEL, Act.NO, Act.YES)
_CUES = {phrase: act for act in _PRECEDENCE for phrase in ANSWERS[act]}
_LONGEST_CUE = max(len(phrase.split()) for phrase in _CUES)


def short_answer(words: Words) -> Act | None:
    said = keys(words)
    if said in (["what"], ["sorry"], ["huh"]):
        return Act.REPEAT
    cues, position = set(), 0
    while position < len(said):
        sizes = range(min(_LONGEST_CUE, len(said) - position), 0, -1)
        phrases = (" ".join(said[position : position + size]) for size in sizes)
        cue = next((phrase for phrase in phrases if phrase in _CUES), None)
        if cue is None and said[position] not in ANSWERS["neutral"]:
            return None
        if cue:
            cues.add(cue)
        position += len(cue.split()) if cue else 1
    return _strongest(cues, words)


def _strongest(cues: set[str], words: Words) -> Act | None:
    acts = {_CUES[cue] for cue in cues}
    act = next((act for act in _PRECEDENCE if act in acts), None)
    if act == Act.YES:
        said = keys(words)
        is_question = said[0] in ANSWERS["questioning"] and said[:2] != ["what", "you"]
        # "I am" is a yes, but "I am going to think" is not.
        is_faint = cues <= {"i am", "i do", "i would"} and len(said) > 3
        return None if is_question or is_faint or "?" in words[-1].pause else act
    return None if "not stop" in plain(words) else act
