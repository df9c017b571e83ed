"""What each {slot} of a care sentence accepts, and the arguments that it gives."""

import re
from collections.abc import Callable
from functools import partial
from itertools import pairwise

from items.places.vocabulary import NUMBERS
from skill.understanding.meaning import IT, Context
from skill.understanding.nouns import DETERMINERS, has_any, is_being, is_known_place, is_known_thing
from skill.understanding.persons import ME, member_named, read_person
from skill.understanding.times import read_due, read_past
from skill.understanding.vocabulary import FOREIGN, GRAMMAR, NOUNS
from skill.understanding.words import Word, Words, keys, plain, split

Arguments = dict[str, str]
Reader = Callable[[Words, Context], Arguments | None]

_BY, _ON = split("by"), split("on")
_REPEATS = {"every day": "daily", "daily": "daily", "every week": "weekly", "weekly": "weekly"}
_PRONOUNS = GRAMMAR["singular_pronouns"] | GRAMMAR["plural_pronouns"]
_DOUBTS = {"i", "when", "until", "once", "nothing", "none", "almost", "nearly", "think", "maybe"}
_UNIT = r"(?:pounds?|quid|dollars?|bucks?|euros?)"
_PRICE = re.compile(
    rf"(?:for|at|costing) (?:about |around )?(?P<sign>[£$€])?"
    rf"(?P<amount>\d+(?:,\d{{3}})*(?:\.\d+)?|{'|'.join(NUMBERS)})"
    rf"(?: (?P<unit>{_UNIT})(?: (?:and )?(?P<cents>\d\d)(?: pence| cents)?)?)?"
)


def verbatim(words: Words) -> str:
    """The words as they were written, with the punctuation between them."""
    text = words[0].text + words[0].pause
    for before, word in pairwise(words):
        # Splitting took the "'s" from "the tap's not working".
        lost_its_verb = not word.text and plain(split(before.text)) == before.key
        text += (f" {word.text}" if word.text else "'s" * lost_its_verb) + word.pause
    return text.strip(" ,.;:")


def read_when(words: Words, context: Context) -> str | None:
    """A time to come, with or without its "by"."""
    if not words or plain(words).isdigit() or plain(words) in NUMBERS or words[0].key == "for":
        return None
    return read_due(words, context) or read_due(_BY + words, context)


def _text(name: str, words: Words, context: Context) -> Arguments:
    return {name: verbatim(words)}


def _note(words: Words, context: Context) -> Arguments | None:
    """ "For my next check-up" and "of this song" only say what a note would be about."""
    is_empty = keys(words[:2]) in (["for", "my"], ["of", "this"], ["of", "that"])
    return None if is_empty and _is_plain(words) else {"text": verbatim(words)}


def _is_elsewhere(words: Words) -> bool:
    """Whether this is a bank's, an airline's or a device's business."""
    return has_any(words, FOREIGN["not_care"])


def _matter(words: Words, context: Context) -> Arguments | None:
    return None if _is_elsewhere(words) else {}


def _problem(words: Words, context: Context) -> Arguments | None:
    is_unsaid = words[0].key in GRAMMAR["prepositions"] and _is_plain(words)
    return None if is_unsaid or _is_elsewhere(words) else {"text": verbatim(words)}


def _occasion(words: Words, context: Context) -> Arguments | None:
    """A "when" is for the notes only if it names something of the household's."""
    names_someone = any(_is_someone(word, context) for word in words)
    if not (names_someone or words[0].key in {"the", "our", "my", "we"}):
        return None
    is_ours = names_someone or any(map(_is_domestic, zip(words)))
    return _matter(words, context) if is_ours else None


def _is_someone(word: Word, context: Context) -> bool:
    name = split(re.sub(r"['’]s$", "", word.text))
    return bool(name) and bool(member_named(name, context.people) or is_being(name))


def _is_domestic(noun: Words) -> bool:
    return is_known_thing(noun) or is_known_place(noun) or has_any(noun, NOUNS["upkeep"])


def _named(words: Words, context: Context) -> Arguments:
    """A task that the sentence itself calls a task."""
    is_unnamed = plain(words) in _PRONOUNS | GRAMMAR["definite"]
    return {"task": IT if is_unnamed else verbatim(words)}


def _title(words: Words, context: Context) -> Arguments | None:
    if len(words) > 2 and words[-1].key in {"task", "chore", "problem", "purchase"}:
        return _named(words[:-1], context)
    # "Book the taxi" is how a task is worded; "my taxi" is not.
    is_foreign = words[0].key in DETERMINERS and _is_elsewhere(words)
    return None if is_foreign else _named(words, context)


def _is_plain(words: Words) -> bool:
    """Whether this is only a name, unlike the start of "I don't think the bins are done"."""
    return (GRAMMAR["never_in_a_place"] | _DOUBTS).isdisjoint(keys(words))


def _task(words: Words, context: Context) -> Arguments | None:
    return _title(words, context) if _is_plain(words) else None


def _assignee(words: Words, context: Context) -> Arguments | None:
    name = ME if plain(words) == ME else member_named(words, context.people)
    return {"assignee": name} if name else None


def _receiver(words: Words, context: Context) -> Arguments | None:
    for cut in range(1, len(words) + 1):
        person, until = read_person(words[:cut], context.people), read_due(words[cut:], context)
        if person and (until or cut == len(words)):
            return {"to_member": person, "until": until or ""}
    return None


def _chore(words: Words, context: Context) -> Arguments | None:
    if words[0].key in {"remind", "for", "to", "in", "my"}:
        return None
    words, repeats = _without_repeats(words)
    due = None
    for cut in range(1, len(words)):
        if words[cut].key == "every" and (due := read_when(_ON + words[cut + 1 :], context)):
            repeats = "weekly" if words[cut + 1].key.endswith("day") else "daily"
        if due := due or read_when(words[cut:], context):
            words = words[:cut]
            break
    words, earlier = _without_repeats(words)
    return {"text": verbatim(words), "due_at": due or "", "repeats": repeats or earlier}


def _without_repeats(words: Words) -> tuple[Words, str]:
    for size in (2, 1):
        if len(words) > size and (repeats := _REPEATS.get(plain(words[-size:]))):
            return words[:-size], repeats
    return words, ""


def _postponed(words: Words, context: Context) -> Arguments | None:
    for cut in range(1, len(words)):
        is_joint = words[cut].key in {"to", "until", "for"}
        if is_joint and (due := read_when(words[cut + 1 :], context)):
            title = _title(words[:cut], context)
            return title and {**title, "due_at": due}
    return None


def _since(words: Words, context: Context) -> Arguments | None:
    if plain(words) == "today":
        return {"since": context.now.astimezone(context.zone).date().isoformat()}
    since = read_past(words, context)
    return None if since is None else {"since": since}


def _goods(words: Words, context: Context) -> Arguments | None:
    if _is_elsewhere(words):
        return None
    problem = ""
    if "because" in keys(words[1:-1]):
        cut = keys(words).index("because", 1)
        words, problem = words[:cut], verbatim(words[cut + 1 :])
    for cut in range(1, len(words)):
        if price := _price(words[cut:]):
            return {"what": verbatim(words[:cut]), "price": price, "problem": problem}
    return {"what": verbatim(words), "problem": problem}


def _price(words: Words) -> str | None:
    """It needs a currency or decimals: "a table for 4" has no price."""
    match = _PRICE.fullmatch(verbatim(words).lower().rstrip("?!"))
    if match is None or not (match["sign"] or match["unit"] or "." in match["amount"]):
        return None
    amount = NUMBERS.get(match["amount"], match["amount"].replace(",", ""))
    return f"{amount}.{match['cents']}" if match["cents"] else amount


READERS: dict[str, Reader] = {
    **{name: partial(_text, name) for name in ("query", "question", "answer")},
    "note": _note,
    "matter": _matter,
    "problem": _problem,
    "occasion": _occasion,
    "subject": lambda words, context: _matter(words, context) if _is_plain(words) else None,
    "named": _named,
    "title": _title,
    "task": _task,
    "assignee": _assignee,
    "receiver": _receiver,
    "chore": _chore,
    "postponed": _postponed,
    "since": _since,
    "goods": _goods,
}
