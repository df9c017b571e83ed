"""The last resort for a request to find something. It never leads to a change."""

from skill.understanding.meaning import Act, Meaning
from skill.understanding.nouns import Need, has_any, is_known_thing, read_items
from skill.understanding.placing import holds_a_place
from skill.understanding.vocabulary import FOREIGN, GRAMMAR
from skill.understanding.words import Words, keys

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
)
_BEFORE_A_PREPOSITION = FOREIGN["finding"] | {"look", "looking", "help", "did", "done"}


def guess_request(words: Words) -> Meaning | None:
    return _guess_mine(words) or _guess_from_plain_words(words)


def _guess_from_plain_words(words: Words) -> Meaning | None:
    """A known thing, with nothing around it but the small words of asking where it is."""
    for start in (index for index, word in enumerate(words) if word.key in {"my", "our", "the"}):
        end = start + 1
        while end < len(words) and words[end].key not in GRAMMAR["asking"] | GRAMMAR["wondering"]:
            end += 1
        name, rest = words[start:end], set(keys(words[:start] + words[end:]))
        is_plain = rest & GRAMMAR["wondering"] and rest <= GRAMMAR["asking"] | GRAMMAR["wondering"]
        if not is_plain or holds_a_place(name) or not is_known_thing(name):
            continue
        if items := read_items(name, Need.SURE):
            return Meaning(Act.LOCATE, items)
    return None


def _guess_mine(words: Words) -> Meaning | None:
    """A word for finding, "my" with a known thing, and no sign of another service."""
    if not has_any(words, FOREIGN["finding"]) or has_any(words, FOREIGN["no_guessing"]):
        return None
    said = keys(words)
    if "where" in said and not {"keep", "put", "get", "take"}.isdisjoint(said) and "can" in said:
        return None
    for start in (index for index, key in enumerate(said) if key == "my"):
        name = _name_at(words, start)
        is_object = start < 2 or (
            said[start - 1] not in GRAMMAR["complements"]
            or said[start - 2] in _BEFORE_A_PREPOSITION
        )
        if is_object and is_known_thing(name) and (items := read_items(name, Need.LOSABLE)):
            return Meaning(Act.LOCATE, items)
    return None


def _name_at(words: Words, start: int) -> Words:
    end = start + 2
    while end < len(words) and words[end].key not in _NAME_ENDS and not words[end - 1].pause:
        end += 1
    return words[start:end]
