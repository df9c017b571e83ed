"""The last resort for a request to find something. It never leads to a change."""

import re
from itertools import pairwise

from skill.understanding.meaning import Act, Context, Meaning
from skill.understanding.nouns import Need, ends_in_no_noun, has_any, is_known_thing, read_items
from skill.understanding.padding import trimmed
from skill.understanding.places import holds_a_place
from skill.understanding.vocabulary import FOREIGN, GRAMMAR
from skill.understanding.words import Words, keys, plain

_PLAIN_WORDS = GRAMMAR["asking"] | GRAMMAR["wondering"]
_NAME_ENDS = (
    GRAMMAR["never_in_a_name"]
    | GRAMMAR["prepositions"]
    | GRAMMAR["complements"]
    | GRAMMAR["joiners"]
    | GRAMMAR["definite"]
    | GRAMMAR["indefinite"]
    | GRAMMAR["particles"]
    | GRAMMAR["asides"]
    | GRAMMAR["after_a_name"]
    | FOREIGN["finding"] - {"location"}
)
# Alone, "can", "in" and "the" may belong to another question: "where can I get the drill?"
_HARMLESS = re.compile(
    r"\b(?:can (?:not|you)|in the (?:world|house)|the (?:heck|hell|last place)|from (?:me|us)"
    r"|(?:be|not|never|you) found|remind me(?! (?:to|about|of|at|in|on)\b)|my new)\b"
)
_HOME = frozenset({"house", "home"})
_REMINDER = re.compile(r"\bremind (?:me|us) to\b")
_HOW_TO = re.compile(r"\bwhere (?:to|on|do i)\b|\bgo (?:in|on|after)\b")
_ASKS_WHERE = re.compile(
    r"\b(?:where|whereabouts|finding|locating|misplaced|mislaid|not (?:find|locate)"
    r"|nowhere|are missing|(?:apart|everywhere|over|around) (?:looking|searching) for"
    r"|(?:what|which) (?:room|place|spot)|help (?:me |us )?(?:find|locate))\b"
)
# Said of a thing, these show that it is sought, even if no list knows it.
_SOUGHT_BEFORE = re.compile(
    r"\b(?:misplaced|mislaid|not (?:seem to )?(?:find|locate)"
    r"|where (?:did |have )?(?:i|we) (?:\w+ ){0,2}(?:put|left|leave|placed))$"
)
_SOUGHT_AFTER = re.compile(
    r"\b(?:(?:not|me|i can) (?:find|locate) (?:it|them)|where (?:it is|they are|is it|are they)"
    r"|where (?:did )?i (?:put|left|leave) (?:it|them)|(?:lost|misplaced) (?:it|them))\b"
)
_BEFORE_A_PREPOSITION = FOREIGN["finding"] | GRAMMAR["seeking"]


def guess_request(words: Words, context: Context) -> Meaning | None:
    items = _sought(words, context)
    if not items and "but" in keys(words)[:-1]:
        # In "I have to send a text but I can't find my phone", the text is only the reason.
        items = _sought(words[keys(words).index("but") + 1 :], context)
    return Meaning(Act.LOCATE, items) if items else None


def _sought(words: Words, context: Context) -> tuple[str, ...] | None:
    bare = trimmed(words, context)
    if _is_for_another_service(words):
        return None if _REMINDER.search(plain(words)) else _among_plain_words(bare)
    return _mine(words) or _among_plain_words(bare) or _ours(bare)


def _mine(words: Words) -> tuple[str, ...] | None:
    """A word for finding, and somebody's thing as what it is said of."""
    if not has_any(words, FOREIGN["finding"]):
        return None
    said = keys(words)
    for start, word in enumerate(words):
        if word.key != "my" and not word.is_possessive:
            continue
        name = _name_at(words, start)
        is_object = start < 2 or (
            said[start - 1] not in GRAMMAR["complements"]
            or said[start - 2] in _BEFORE_A_PREPOSITION
            or _SOUGHT_AFTER.search(plain(words[start:]))
        )
        is_a_thing = is_known_thing(name) or _is_sought(words, start, name)
        if is_object and is_a_thing and (items := read_items(name, Need.LOSABLE)):
            return items
    return None


def _among_plain_words(words: Words) -> tuple[str, ...] | None:
    """A known thing, with nothing around it but the small words of asking where it is."""
    for start in (index for index, word in enumerate(words) if word.key in {"my", "our", "the"}):
        end = start + 1
        while end < len(words) and words[end].key not in _PLAIN_WORDS:
            end += 1
        name = words[start:end]
        rest = set(_HARMLESS.sub("", plain(words[:start] + words[end:])).split())
        is_plain = rest & GRAMMAR["wondering"] and rest <= _PLAIN_WORDS
        if not is_plain or holds_a_place(name) or not is_known_thing(name):
            continue
        if items := read_items(name, Need.SURE):
            return items
    return None


def _ours(words: Words) -> tuple[str, ...] | None:
    """ "The" is weaker than "my", so it takes a plainer question and a thing that lasts."""
    said = keys(words)
    if not _ASKS_WHERE.search(plain(words)) or _HOW_TO.search(plain(words)):
        return None
    if has_any(words, FOREIGN["landmarks"] - _HOME):
        return None
    for start in (index for index, key in enumerate(said) if key in GRAMMAR["definite"]):
        name = _name_at(words, start)
        after = said[start + len(name) :]
        # As in "where on the laptop is...", or "where is the filter in a dishwasher".
        is_part_of_more = not GRAMMAR["complements"].isdisjoint(
            said[:start][-1:] + after[: len(after) > 1]
        )
        need = Need.LOSABLE if _is_sought(words, start, name) else Need.LENDABLE
        is_whole = need == Need.LOSABLE or not is_part_of_more
        if is_whole and is_known_thing(name) and (items := read_items(name, need)):
            return items
    return None


def _is_sought(words: Words, start: int, name: Words) -> bool:
    before, after = plain(words[:start]), keys(words[start + len(name) :])
    if _SOUGHT_AFTER.search(" ".join(after)):
        return True
    if before.endswith(("where is", "where are")):
        return after[:1] in (["i"], ["we"], ["because"])
    # Not "I can't find my name on the list".
    return bool(_SOUGHT_BEFORE.search(before)) and GRAMMAR["complements"].isdisjoint(after[:1])


def _is_for_another_service(words: Words) -> bool:
    said = _HARMLESS.sub("", plain(words)).split()
    phrases = {*said, *map(" ".join, pairwise(said))}
    wants_advice = {"where", "can"} <= phrases and bool(phrases & {"keep", "put", "get", "take"})
    return wants_advice or not phrases.isdisjoint(FOREIGN["no_guessing"])


def _name_at(words: Words, start: int) -> Words:
    end = start + 2
    while end < len(words) and words[end].key not in _NAME_ENDS and not words[end - 1].pause:
        if words[end].key.endswith("ly") and ends_in_no_noun(words[start : end + 1]):
            break
        end += 1
    return words[start:end]
