"""Parts "the keys from the table to the top drawer" into a thing and where it ended up."""

import re
from itertools import pairwise

from skill.understanding.nouns import (
    DETERMINERS,
    has_any,
    is_being,
    is_foreign,
    is_known_place,
    is_known_thing,
)
from skill.understanding.vocabulary import FOREIGN, GRAMMAR, NOUNS
from skill.understanding.words import Words, keys, plain

_WHOLE_PLACES = frozenset({"upstairs", "downstairs", "outside", "inside", "outdoors", "indoors"})
_BESIDE = re.compile(r"(?:left|right) of\b|(?:just )?to the (?:far )?(?:left|right|side)\b")
_OPENED_BY = frozenset({"key", "keys", "lid", "remote"})
_RELATIVE = frozenset({"that", "which"})
_POSTURES = frozenset(
    {"sitting", "lying", "laying", "hanging", "is", "was", "are", "were", "still"}
)


def part(words: Words) -> tuple[Words, Words] | None:
    """The thing and its destination, or None if no place is given."""
    words = without_aside(words)
    starts = [index for index in range(1, len(words)) if _starts_a_place(words, index)]
    source = _source_start(words)
    if not starts:
        return None
    start = _destination_start(words, starts, source)
    if start is None:
        return None
    name_ends = [index for index in starts if not _continues_the_name(words, index, starts)]
    name_end = min([start, source or start, *name_ends])
    return without_particles(words[:name_end]), _without_source(words[start:])


def holds_a_place(name: Words) -> bool:
    """True of "the keys in the drawer", but not of "the key to the shed" or "a plug in heater"."""
    return any(
        (
            _starts_a_place(name, index)
            and name[index].key != "with"
            and name[index - 1].key not in _OPENED_BY | GRAMMAR["before_a_hyphen"]
        )
        or (name[index].key in {"in", "on"} and name[index + 1].key in DETERMINERS)
        for index in range(1, len(name) - 1)
    )


def without_source(words: Words) -> Words:
    """ "The drill" of "the drill from the garage"."""
    return without_particles(words[: _source_start(words)])


def without_aside(words: Words) -> Words:
    for index in range(2, len(words) - 1):
        if not GRAMMAR["asides"].isdisjoint({words[index].key, plain(words[index : index + 2])}):
            return words[:index]
        if _starts_a_purpose(words, index):
            return words[:index]
    return words


def _starts_a_purpose(words: Words, index: int) -> bool:
    """The "to" of "in the fridge to chill", but not of "from the fridge to table"."""
    before, verb = keys(words[:index]), words[index + 1 : index + 2]
    is_bound = before[-1] in GRAMMAR["prepositions"] | GRAMMAR["before_to"]
    if words[index].key != "to" or is_bound or "from" in before:
        return False
    is_a_noun = verb[0].key in DETERMINERS or verb[0].is_capitalised or is_being(verb)
    is_placed = not GRAMMAR["prepositions"].isdisjoint(before)
    return is_placed and not (is_a_noun or is_known_place(words[index + 1 :]))


def without_particles(words: Words) -> Words:
    while len(words) > 1 and words[-1].key in GRAMMAR["particles"] | _POSTURES:
        words = words[:-1]
    return words


def is_place(words: Words, *, must_be_known: bool = False) -> bool:
    """Whether the words, which may open with a preposition, could be somewhere a thing is left."""
    if not words or any(word.pause.strip(",") for word in words[:-1]) or _runs_on(words):
        return False
    noun = place_noun(words)
    if not noun or (noun[-1].key in DETERMINERS and len(noun) == 1):
        # Cut off, as in "in the": the tool asks for the rest.
        return words[-1].key in _WHOLE_PLACES or bool(noun)
    if is_foreign(noun) and not _is_somewhere(noun):
        return False
    if is_known_place(noun) or is_known_thing(noun) or noun[0].is_possessive:
        return True
    return not must_be_known and (noun[0].key in DETERMINERS or len(noun) <= 3)


def opens_a_place(words: Words) -> bool:
    said = keys(words)
    if said[:2] == ["down", "the"] and said[2:4] in (["side", "of"], ["back", "of"]):
        return True
    while len(said) > 1 and said[0] in GRAMMAR["particles"] | _POSTURES | {"still", "now"}:
        said = said[1:]
    is_a_switch = said[:2] in (["on", "in"], ["on", "at"])  # "the lamp is on in the hall"
    return bool(said) and said[0] in GRAMMAR["prepositions"] - {"to"} and not is_a_switch


def place_noun(words: Words) -> Words:
    skipped = GRAMMAR["prepositions"] | GRAMMAR["particles"] | {"of", "still", "now"}
    while words and words[0].key in skipped:
        words = words[1:]
    return words


def _is_somewhere(noun: Words) -> bool:
    """ "The usual place", "the charging station" and "the foot of the bed" only sound abstract."""
    is_part = "of" in keys(noun) and is_known_place(noun)
    is_picked_out = has_any(noun, FOREIGN["superlatives"]) and is_known_place(noun)
    is_worn = plain(noun) == "my head"
    return is_part or is_picked_out or is_worn or has_any(noun, NOUNS["somewhere"])


def _runs_on(words: Words) -> bool:
    said = keys(words)
    if said[-1] in {"private", "secret", "hidden", "anyone"} or _has_an_object(said):
        return True
    for index, key in enumerate(said):
        if key in {"where", "that", "which"} and index and said[index + 1 : index + 2] != ["is"]:
            return index + 1 == len(said) or (key == "where" and said[index + 1] in {"are", "did"})
        if key in _RELATIVE and index:
            return False
        is_joined = key == "and" or (index > 0 and words[index - 1].pause == "," and key != "and")
        rest = words[index + (key == "and") :]
        if is_joined and "between" not in said and not _continues_a_place(rest):
            return True
        if key in GRAMMAR["never_in_a_place"] or (
            key in {"i", "we"} and _is_new_clause(said, index)
        ):
            return True
    return False


def _has_an_object(said: list[str]) -> bool:
    """ "Keep it" and "find my" follow a verb; "next to it" and "the box it came in" do not."""
    objects = {"it", "them", "that", "this", "me", "my", "the", "a", "an", "up"}
    verbs = GRAMMAR["orders"] | GRAMMAR["next_deeds"]
    return any(
        verb in verbs and after in objects and before not in DETERMINERS
        for before, (verb, after) in zip(said, pairwise(said[1:]), strict=False)
    )


def _is_new_clause(said: list[str], index: int) -> bool:
    """ "In the coat I wore" goes on; "in the drawer I put my hat..." starts again."""
    return len(said) - index > 4 or not DETERMINERS.isdisjoint(said[index:])


def _continues_a_place(rest: Words) -> bool:
    """ "In the shed, on the left" and "in the black and white box" are one place each."""
    if not rest or opens_a_place(rest):
        return bool(rest)
    if _BESIDE.match(plain(rest)):
        return True
    if len(rest) > 1 and rest[1].key in GRAMMAR["definite"] and rest[0].key not in DETERMINERS:
        return False  # "and closed the door"
    has_own_place = any(_starts_a_place(rest, index) for index in range(1, len(rest)))
    return not has_own_place and (is_known_place(rest) or is_known_thing(rest))


def _starts_a_place(words: Words, index: int) -> bool:
    before, key = words[index - 1].key, words[index].key
    after = words[index + 1].key if index + 1 < len(words) else ""
    if key not in GRAMMAR["prepositions"] or before in DETERMINERS - {"this", "that", "both"}:
        return False
    follows_contents = before == "inside" and "with" in keys(words[:index])
    if (before in GRAMMAR["prepositions"] - {"over"} and not follows_contents) or before == "from":
        return False
    if key == "to" and before in GRAMMAR["before_to"]:
        return False
    if key in {"next", "close", "closer", "nearer"}:
        return after in {"to", "door"}
    if key == "over" and after in GRAMMAR["prepositions"]:
        return False
    ends_contents = after == "it" or (key == "inside" and after in GRAMMAR["prepositions"])
    if ends_contents and "with" in keys(words[:index]):
        return False
    if before in GRAMMAR["before_a_hyphen"] and after not in DETERMINERS:
        # In "I put the glue stick on shelf", no other place follows.
        return not GRAMMAR["prepositions"].intersection(keys(words[index + 1 :]))
    return bool(after) or key in _WHOLE_PLACES


def _source_start(words: Words) -> int | None:
    for index, word in enumerate(words[1:-1], 1):
        after = words[index + 1].key
        is_source = word.key == "from" or (word.key == "out" and after == "of")
        if is_source or (word.key == "off" and after not in GRAMMAR["prepositions"]):
            return index
        if word.key in _RELATIVE and after in _POSTURES:
            return index
    return None


def _is_motion(words: Words, index: int) -> bool:
    ahead = keys(words[index : index + 4])
    if ahead[:2] in (["in", "to"], ["on", "to"]):
        return True
    is_beside = ahead[:2] == ["to", "the"] and ahead[2:] in (
        [side, *of] for side in ("left", "right") for of in ([], ["of"])
    )
    return ahead[0] in GRAMMAR["motion"] and not is_beside


def _continues_the_name(words: Words, index: int, starts: list[int]) -> bool:
    """ "The box with the photos" and "the key to the shed" are names, if a place follows."""
    if index == starts[-1]:
        return False
    rest = words[index + 1 : starts[starts.index(index) + 1]]
    if words[index].key == "with":
        return bool(rest) and not (is_being(rest) or rest[0].is_capitalised)
    opens = words[index].key == "to" and words[index - 1].key in _OPENED_BY
    return opens and words[starts[starts.index(index) + 1]].key in {"in", "on", "under", "to"}


def _destination_start(words: Words, starts: list[int], source: int | None) -> int | None:
    candidates = [index for index in starts if not _continues_the_name(words, index, starts)]
    motions = [index for index in candidates if _is_motion(words, index)]
    if motions:
        return motions[0]
    if source is None or candidates[0] < source:
        return candidates[0]
    # After "that is", the first place is where the thing was.
    was_there = words[source].key in _RELATIVE and opens_a_place(words[source + 1 :])
    later = candidates[was_there:]
    inside = [index for index in later if words[index].key in {"in", "on", "inside", "under"}]
    return next(iter(inside or later), None)


def _without_source(place: Words) -> Words:
    """Drops "from the desk", but not the end of "the second shelf from the top"."""
    said = keys(place)
    if "from" not in said[2:] or said[-1] in GRAMMAR["sides"] or "across" in said:
        return place
    index = said.index("from", 2)
    return place if not GRAMMAR["sides"].isdisjoint(said[index : index + 3]) else place[:index]
