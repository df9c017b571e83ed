"""Tells whether some words speak of a task that is open."""

import re

from items.places.words import stem
from skill.understanding.context import Context, OpenTask
from skill.understanding.meaning import Act, Meaning
from skill.understanding.nouns import DETERMINERS
from skill.understanding.vocabulary import GRAMMAR, VERBS
from skill.understanding.words import Words, has_any, keys, plain, split

#: "The dentist appointment" is a task about the dentist.
OCCASIONS = frozenset({"appointment", "visit"})

_SMALL = DETERMINERS | GRAMMAR["prepositions"] | GRAMMAR["particles"] | GRAMMAR["never_in_a_name"]
_SMALL = (_SMALL - VERBS.keys()) | OCCASIONS
_SUBJECT = re.compile(r"\w+ (?:(?:have|has|just|already|now|finally|also) )*")


def tasks_named(words: Words, context: Context) -> list[OpenTask]:
    said = _roots(words)
    return [
        task for task in context.saved.open_tasks() if said and said <= _roots(split(task.text))
    ]


def read_deed(words: Words, context: Context) -> Meaning | None:
    """ "I watered the plants" finishes "water the plants". With another verb, it only may."""
    for task in context.saved.open_tasks():
        *name, particle = keys(split(task.text))[1:] or [""]
        if name and re.fullmatch(
            rf"{' '.join(name)} (?:is|are|\w+ gone|went) {particle}", plain(words)
        ):
            return Meaning(Act.UPDATE_TASK, arguments={"task": task.text, "change": "done"})
    subject = _SUBJECT.match(" ".join(keys(words)))
    is_past = _is_past(words[0].key) and words[0].key != "put"
    deed = words if is_past else words[len(subject[0].split()) :] if subject else ()
    if len(words) > 2 and words[-2].key in {"been", "are", "is"} and _is_past(words[-1].key):
        deed = words[-1:] + words[:-2]
    elif keys(words[:2]) == ["that", "is"] and _is_past(words[-1].key):
        deed = words[-1:] + words[2:-1]
    if not deed or not _is_past(deed[0].key) or has_any(words, GRAMMAR["governing"] - {"did"}):
        return None
    said, guesses = _roots(deed), []
    for task in context.saved.open_tasks():
        text = split(task.text)
        if task.kind != "chore" or len(roots := _roots(text)) < 2:
            continue
        done = Meaning(Act.UPDATE_TASK, arguments={"task": task.text, "change": "done"})
        if said == roots or (
            len(said) > 1 and _roots(deed[:1]) == _roots(text[:1]) and said < roots
        ):
            return done
        if roots - _roots(text[:1]) <= said:
            guesses.append(Meaning(done.act, arguments=done.arguments, is_unsure=True))
    return guesses[0] if len(guesses) == 1 else None


def _is_past(verb: str) -> bool:
    return verb.endswith("ed") or verb in VERBS


def _roots(words: Words) -> set[str]:
    """Enough of each word that "changed", "changing" and "change" are one."""
    roots = (stem(VERBS.get(key, key)) for key in keys(words) if key not in _SMALL)
    bare = (re.sub(r"(?<=..)(?:ied|ed|ing|e|y)$", "", root) for root in roots)
    return {re.sub(r"(.)\1$", r"\1", root) for root in bare}
