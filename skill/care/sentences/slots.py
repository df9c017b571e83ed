"""What the slots of a care sentence accept, and the arguments that they give."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from access.errors import Refusal
from care.repeat_phrases import read_repeat
from skill.care.sentences.tasks import OCCASIONS, tasks_named
from skill.understanding import nouns
from skill.understanding.context import Context
from skill.understanding.meaning import IT
from skill.understanding.nouns import DETERMINERS, Standing
from skill.understanding.numbers import read_price
from skill.understanding.persons import member_named
from skill.understanding.times import read_when
from skill.understanding.vocabulary import FOREIGN, GRAMMAR, NOUNS
from skill.understanding.words import Words, has_any, keys, plain, split, verbatim

Fields = dict[str, Any] | None

_PRONOUNS = GRAMMAR["singular_pronouns"] | GRAMMAR["plural_pronouns"] | GRAMMAR["definite"]
_URGENT = re.compile(
    r"\W*\b(?:(?:and )?(?:it'?s|it is|this is) )?(?:urgent(?:ly)?|asap)\b\W*", re.I
)
_BEFORE_A_PRICE = re.compile(
    r"(?:(?:it|they|that)(?:'s|'re| is| are| costs?|'ll be| will be) |for |at |costing )?"
    r"(?:about |around |roughly |only |up to )?"
)


def _is_elsewhere(words: Words) -> bool:
    """Whether this is a bank's, an airline's or a device's business."""
    return has_any(words, FOREIGN["not_care"])


def _is_plain(words: Words) -> bool:
    """Whether this is only a name, unlike the start of "I don't think the bins are done"."""
    is_a_clause = has_any(words, GRAMMAR["governing"] | GRAMMAR["doubts"] | {"i", "is", "are"})
    is_a_clause = is_a_clause or bool(re.search(r"^with | and \w+ed ", plain(words)))
    return not (is_a_clause or any(word.pause for word in words[:-1]))


def _matter(words: Words, context: Context) -> Fields:
    """Something of the household's: a person, a thing, a place or its upkeep."""
    if _is_elsewhere(words) and not context.saved.has_thing(verbatim(words)):
        return None
    is_ours = context.saved.has_thing(verbatim(words)) or any(
        member_named(name, context)
        or nouns.is_being(name)
        or nouns.is_known_thing(name)
        or nouns.is_known_place(name)
        or has_any(name, NOUNS["upkeep"])
        for word in words
        if (name := split(re.sub(r"['’]s$", "", word.text)))
    )
    is_named = words[0].key in GRAMMAR["definite"] | {"we"} or words[0].is_possessive
    is_named = is_named or bool(member_named(words[:1], context))
    return {"thing": Standing(is_ours * 2 + is_named * 2), "": verbatim(words)}


def _part(words: Words, context: Context) -> Fields:
    """A matter that is only a name."""
    is_a_card = has_any(words, {"card", "cards"}) and not has_any(words, FOREIGN["other_cards"])
    fields = _matter(words, context) if _is_plain(words) and not is_a_card else None
    return fields and {**fields, "items": (verbatim(words),)}


def _note(words: Words, context: Context) -> Fields:
    """ "For my next check-up" and "of this song" only say what a note would be about."""
    is_empty = plain(words[:2]) in {"for my", "of this", "of that"} and _is_plain(words)
    is_empty = is_empty or (words[0].key in {"for", "as"} and len(words) < 4)
    return None if is_empty or plain(words) in _PRONOUNS else {"text": verbatim(words).rstrip("?")}


def _task(words: Words, context: Context) -> Fields:
    is_called_one = len(words) > 1 and words[-1].key in {
        "task",
        "chore",
        "job",
        "problem",
        "purchase",
    }
    name = words[:-1] if is_called_one else words
    if plain(name) in _PRONOUNS or plain(name) in {"that last", "the last"}:
        return {"task": IT, "thing": Standing.SAVED}
    if tasks_named(name, context) and not has_any(name, {"i", "not", "when", "if"}):
        name = name[:-1] if name[-1].key in OCCASIONS else name
        return {"task": verbatim(name), "thing": Standing.SAVED}
    # "Book the taxi" is how a task is worded; "my taxi" is not.
    if not _is_plain(name) or (
        not is_called_one and name[0].key in DETERMINERS and _is_elsewhere(name)
    ):
        return None
    return {"task": verbatim(name), "thing": Standing.OWNED if is_called_one else Standing.DEFINITE}


def _chore(words: Words, context: Context) -> Fields:
    if words[0].key in {"remind", "for", "to", "in", "my", "know"}:
        return None
    text, urgencies = _URGENT.subn(" ", verbatim(words).rstrip("?"))
    fields: dict[str, Any] = {"urgent": bool(urgencies)}
    with suppress(Refusal):  # The tool asks about a repeat that cannot be read.
        rest, rule = read_repeat(text, None)
        if rule and not rule.week_of_month:
            every = rule.every if rule.every > 1 else None
            text = rest
            fields |= {"repeats": rule.repeats, "every": every, "weekdays": list(rule.weekdays)}
    words = split(text)
    for cut in range(1, len(words)):
        if not has_any(words[:cut], {"every", "each"}) and (due := read_when(words[cut:], context)):
            words, fields["due_at"] = words[:cut], due
            break
    standing = Standing.FOREIGN if _is_elsewhere(words) else Standing.DEFINITE
    return {"text": verbatim(words), "thing": standing, **fields} if words else None


def _goods(words: Words, context: Context) -> Fields:
    fields: dict[str, Any] = {}
    if "because" in keys(words[1:-1]):
        cut = keys(words).index("because", 1)
        words, fields["problem"] = words[:cut], verbatim(words[cut + 1 :])
    for cut in range(1, len(words)):
        said = verbatim(words[cut:]).lower().rstrip("?!")
        lead_in = _BEFORE_A_PRICE.match(said)
        if (
            lead_in
            and (lead_in[0] or words[cut - 1].pause)
            and (price := read_price(said[lead_in.end() :]))
        ):
            words, fields["price"] = words[:cut], price
            break
    if _is_elsewhere(words) or has_any(words, {"i", "we", "it", "is", "are", "to", "has", "you"}):
        return None
    if words[0].key in GRAMMAR["prepositions"]:
        return None
    is_known = nouns.is_known_thing(words) or context.saved.has_thing(verbatim(words[-1:]))
    is_wanted = has_any(words[:2], {"new", "more", "another"}) and not nouns.is_foreign(words)
    standing = (
        Standing.FAMILIAR if is_known or is_wanted or "price" in fields else Standing.DEFINITE
    )
    return {"what": verbatim(words).rstrip("?!"), "thing": standing, **fields}


READERS: dict[str, Callable[[Words, Context], Fields]] = {
    "matter": _matter,
    "part": _part,
    "note": _note,
    "task": _task,
    "chore": _chore,
    "goods": _goods,
}
