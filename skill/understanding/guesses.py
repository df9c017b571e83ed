"""The last resort, for words that match no template."""

import re
from dataclasses import replace

from skill.understanding import nouns, places
from skill.understanding.clauses import read_clause
from skill.understanding.context import Context
from skill.understanding.meaning import Act, Meaning
from skill.understanding.nouns import Standing
from skill.understanding.padding import trimmed
from skill.understanding.times import read_due
from skill.understanding.vocabulary import FOREIGN, GRAMMAR, VERBS
from skill.understanding.words import Words, has_any, keys, plain, spelled, split

_IS, _I_PUT = split("is"), split("I put")
_HARMLESS = re.compile(r"\b(?:(?:be|not|never|you) found|remind me(?! (?:to|about|of)\b)|my new)\b")
_ADVICE = re.compile(
    r"\bwhere (?:to|on(?! earth)|(?:do|can|should) i\b(?! (?:find|look|keep)))\b"
    r"|\b(?:invented|made)\b|\bremind (?:me|us) to\b"
)
_LOST = re.compile(r"\b(?:not (?:\w+ ){0,2}(?:find|locate)|lost|misplaced|mislaid|missing|help)\b")
_QUESTION_OPENERS = frozenset({"who", "has", "have", "did", "does", "is", "are", "was", "when"})
_OF_WHEREABOUTS = frozenset(
    {"had", "got", "back", "still", "moved", "taken", "borrowed", "lent", "put", "left", "around"}
)
_NOT_YET = frozenset(
    {"not", "never", "will", "would", "should", "going", "need", "want", "put", "usually"}
)
_DEED = re.compile(r"(?:i|we) (?:have |just )*(\w+) ")


def guess(words: Words, mended: Words, context: Context) -> Meaning | None:
    found = _request(mended, context) or _report(words, context) or _name(words, context)
    return found or _about_a_saved_thing(words, context)


def _about_a_saved_thing(words: Words, context: Context) -> Meaning | None:
    """A question gets what is known of the thing. Anything else is only offered, by its cue."""
    starts = (
        at
        for at, word in enumerate(words[:-1])
        if word.key in GRAMMAR["definite"] or word.is_possessive
    )
    names = (nouns.name_at(words, start, context) for start in starts)
    name = next((name for name in names if context.saved.has_thing(spelled(name))), None)
    if name is None:
        return None
    items, bare = (spelled(name),), trimmed(words, context)
    if has_any(bare[:1], _QUESTION_OPENERS):
        return Meaning(Act.LOCATE, items) if has_any(words, _OF_WHEREABOUTS) else None
    if has_any(words, GRAMMAR["doubts"] | _NOT_YET) or "?" in words[-1].pause:
        return None
    rest = bare[bare.index(name[-1]) + 1 :] if name[-1] in bare else ()
    spans = [words[at:end] for at in range(len(words)) for end in range(at + 5, at + 1, -1)]
    due = next(filter(None, (read_due(span, context) for span in spans)), None)
    if due and has_any(words, {"keep", "keeping", "longer", "extend", "extended"}):
        return Meaning(Act.CHECKED_OUT, items, {"due_at": due}, is_unsure=True)
    place = next((rest[at:] for at in range(len(rest)) if places.opens_a_place(rest[at:])), ())
    if places.standing_of(place, context) >= Standing.OWNED and place[0].key not in {
        "with",
        "to",
        "at",
    }:
        return Meaning(Act.PLACED, items, {"location": spelled(place)}, is_unsure=True)
    is_back = has_any(words, {"back", "returned"}) and not due
    return Meaning(Act.CHECKED_IN, items, is_unsure=True) if is_back else None


def _name(words: Words, context: Context) -> Meaning | None:
    """ "And the scissors?" asks where they are."""
    items, standing = nouns.read_items(trimmed(words, context), context)
    asked = Meaning(Act.LOCATE, items, is_verbless=True)
    return asked if standing == Standing.SAVED and not asked.refers_back else None


def _request(words: Words, context: Context) -> Meaning | None:
    """A word for finding, and a known thing as what it is said of. It never leads to a change."""
    if "but" in keys(words[:-1]) and (
        later := _request(words[keys(words).index("but") + 1 :], context)
    ):
        return later  # What comes before "but I can't find my phone" is only the reason.
    if not has_any(words, FOREIGN["finding"]) or _ADVICE.search(plain(words)):
        return None
    if has_any(words, {"found"}) and not has_any(words, {"not", "be"}):
        return None
    is_doubtful = has_any(split(_HARMLESS.sub("", plain(words))), FOREIGN["no_guessing"])
    for start, word in enumerate(words[:-1]):
        if word.key not in GRAMMAR["definite"] and not word.is_possessive:
            continue
        name = nouns.name_at(words, start, context)
        items, standing = nouns.read_items(name, context)
        before = keys(words[max(0, start - 2) : start])
        is_object = len(before) < 2 or before[1] not in GRAMMAR["complements"] - {"that"}
        is_object = is_object or before[0] in FOREIGN["finding"] | GRAMMAR["seeking"]
        is_asked = (word.key == "my" or has_any(words, GRAMMAR["wondering"])) and not is_doubtful
        if is_object and standing >= (Standing.FAMILIAR if is_asked else Standing.SAVED):
            return Meaning(Act.SEARCH if _LOST.search(plain(words)) else Act.LOCATE, items)
    return None


def _report(words: Words, context: Context) -> Meaning | None:
    """ "Keys on the hook" has no verb, and "I hooked the leash on the door" an unknown one."""
    bare = trimmed(words, context)
    deed = _DEED.match(plain(bare))
    has_verb = bool(deed and (deed[1].endswith("ed") or deed[1] in VERBS))
    rest = bare[len(deed[0].split()) :] if deed and has_verb else bare
    name, place = places.part(rest, context) or ((), ())
    if not name or "?" in words[-1].pause or places.standing_of(place, context) < Standing.OWNED:
        return None
    standing = nouns.read_items(name, context)[1]
    is_a_name = len(name) == 1 or name[0].key in GRAMMAR["definite"] or name[0].is_possessive
    is_known = is_a_name and nouns.is_known_thing(name) and not nouns.is_known_place(name[-1:])
    is_known = standing == Standing.SAVED or (is_known and not nouns.is_consumable(name))
    if not is_known or place[0].key in {"with", "to", "at"} or (len(name) + len(place) < len(rest)):
        return None
    meaning = read_clause(_I_PUT + rest if has_verb else name + _IS + place, context)
    is_placed = meaning and meaning.act == Act.PLACED and not meaning.refers_back
    is_unsure = has_verb or len(bare) < len(words) - 2
    return (
        replace(meaning, is_unsure=is_unsure, is_verbless=not has_verb)
        if meaning and is_placed
        else None
    )
