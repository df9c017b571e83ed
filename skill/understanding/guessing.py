"""The last resort for a request to find something. It never leads to a change."""

import re

from skill.understanding.meaning import Act, Context, Meaning
from skill.understanding.nouns import Need, has_any, is_known_thing, read_items
from skill.understanding.padding import trimmed
from skill.understanding.placing import holds_a_place
from skill.understanding.vocabulary import FOREIGN, GRAMMAR
from skill.understanding.words import Words, keys, plain

_NAME_ENDS = (
    GRAMMAR["never_in_a_name"]
    | GRAMMAR["prepositions"]
    | GRAMMAR["complements"]
    | GRAMMAR["joiners"]
    | GRAMMAR["definite"]
    | GRAMMAR["indefinite"]
    | {"ring", "beep", "anymore", "earlier", "yesterday"}
    | FOREIGN["finding"] - {"location"}
    | {"can", "help", "will", "went", "seems", "got", "now", "right", "today", "last", "using"}
    | GRAMMAR["particles"]
    | {
        "go",
        "get",
        "end",
        "ended",
        "hiding",
        "disappear",
        "keeps",
        "fell",
        "slipped",
        "quick",
        "quickly",
    }
)
# Alone, "can", "in" and "the" may belong to another question: "where can I get the drill?"
_HARMLESS = re.compile(
    r"\b(?:can (?:not|you)|in the (?:world|house)|the (?:heck|hell|last place)|from (?:me|us))\b"
)
_ASKING_WHERE = frozenset({"where", "whereabouts", "finding", "locating"})
_HOW_TO = re.compile(r"\bwhere (?:to|on|do i)\b|\bgo (?:in|on|after)\b")
_BEFORE_A_PREPOSITION = FOREIGN["finding"] | {"look", "looking", "help", "did", "done"}


def guess_request(words: Words, context: Context) -> Meaning | None:
    bare = trimmed(words, context)
    return _guess_mine(words) or _guess_from_plain_words(bare) or _guess_ours(bare)


def _guess_from_plain_words(words: Words) -> Meaning | None:
    """A known thing, with nothing around it but the small words of asking where it is."""
    for start in (index for index, word in enumerate(words) if word.key in {"my", "our", "the"}):
        end = start + 1
        while end < len(words) and words[end].key not in GRAMMAR["asking"] | GRAMMAR["wondering"]:
            end += 1
        name = words[start:end]
        rest = set(_HARMLESS.sub("", plain(words[:start] + words[end:])).split())
        is_plain = rest & GRAMMAR["wondering"] and rest <= GRAMMAR["asking"] | GRAMMAR["wondering"]
        if not is_plain or holds_a_place(name) or not is_known_thing(name):
            continue
        if items := read_items(name, Need.SURE):
            return Meaning(Act.LOCATE, items)
    return None


def _guess_mine(words: Words) -> Meaning | None:
    """A word for finding, "my" with a known thing, and no sign of another service."""
    if not has_any(words, FOREIGN["finding"]) or _is_for_another_service(words):
        return None
    said = keys(words)
    for start in (index for index, key in enumerate(said) if key == "my"):
        name = _name_at(words, start)
        is_object = start < 2 or (
            said[start - 1] not in GRAMMAR["complements"]
            or said[start - 2] in _BEFORE_A_PREPOSITION
        )
        if is_object and is_known_thing(name) and (items := read_items(name, Need.LOSABLE)):
            return Meaning(Act.LOCATE, items)
    return None


def _guess_ours(words: Words) -> Meaning | None:
    """ "The" is weaker than "my", so it takes a plainer question and a thing that lasts."""
    said = keys(words)
    is_asking = not _ASKING_WHERE.isdisjoint(said) and not _HOW_TO.search(plain(words))
    if not is_asking or _is_for_another_service(words):
        return None
    for start in (index for index, key in enumerate(said) if key in {"the", "our"}):
        name = _name_at(words, start)
        after = said[start + len(name) :]
        # As in "where on the laptop is...", or "where is the filter in a dishwasher".
        is_part_of_more = not GRAMMAR["complements"].isdisjoint(said[:start][-1:] + after[:1])
        if is_part_of_more or has_any(words, FOREIGN["landmarks"]):
            continue
        if items := read_items(name, Need.LENDABLE):
            return Meaning(Act.LOCATE, items)
    return None


def _is_for_another_service(words: Words) -> bool:
    said = set(_HARMLESS.sub("", plain(words)).split())
    wants_advice = {"where", "can"} <= said and not said.isdisjoint({"keep", "put", "get", "take"})
    return wants_advice or has_any(words, FOREIGN["no_guessing"])


def _name_at(words: Words, start: int) -> Words:
    end = start + 2
    while end < len(words) and words[end].key not in _NAME_ENDS and not words[end - 1].pause:
        end += 1
    return words[start:end]
