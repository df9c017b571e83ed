"""Judges places, and parts "the keys from the table to the drawer" into a thing and its place."""

import re

from items.places.vocabulary import ROOMS, VENUES
from skill.understanding import nouns
from skill.understanding.context import Context
from skill.understanding.nouns import DETERMINERS, Standing, is_known_place, is_known_thing
from skill.understanding.persons import read_person
from skill.understanding.vocabulary import FOREIGN, GRAMMAR, NOUNS
from skill.understanding.words import Words, has_any, keys, plain, spelled

_PREPOSITIONS = GRAMMAR["prepositions"]
_BEFORE_A_PLACE = GRAMMAR["particles"] | GRAMMAR["postures"]
_WHOLE_PLACES = frozenset({"upstairs", "downstairs", "outside", "inside", "outdoors", "indoors"})
_LOOSE = re.compile(r"(?:down|up|round|out) (?:the|my|our|front|back)\b|somewhere\b")
_BESIDE = re.compile(r"(?:(?:just )?to the (?:far )?(?:left|right|side)|(?:left|right) of)\b")
# These are seldom figures of speech, unlike "in the account" and "on the agenda".
_BESIDE_SOMETHING = re.compile(r"(?:behind|beneath|beside|by|near|next to|under\w*) the (?!way\b)")
_BESIDE_A_THING = re.compile(r"to the (?:left|right)(?: of|$)")
_NEW_CLAUSE = re.compile(
    r" (?:(?:it|they|he|she|there|you) (?:is|are|was|were|has|have|will|can|know)"
    r"|(?:i|we) (?:\w+ )*(?:the|my|a|it|them|am|have|will|think|mean|meant)|where (?:is|are|did))\b"
    rf"|(?<!the)(?<!my) (?:{'|'.join(GRAMMAR['orders'])}) (?:it|them|that|this|me|my|the|an?|up)\b"
    r"|\b(?:private|secret|hidden|anyone|that|which|where|i|we|and)$|^on (?:in|at|upstairs)\b"
)


def standing_of(place: Words, context: Context) -> Standing:
    """Of somewhere to leave a thing, with or without its preposition."""
    noun = place_noun(place)
    if not place or _runs_on(place):
        return Standing.NONE
    if not noun or (len(noun) == 1 and noun[0].key in DETERMINERS | {"it", "them"}):
        # The tool asks for the rest of "in the", and for a better place than "somewhere".
        is_whole = has_any(place, _WHOLE_PLACES | {"here", "there", "somewhere"})
        return Standing.OWNED if noun or is_whole else Standing.NONE
    if place[0].key in {"with", "at", "to"} and read_person(noun, context):
        return Standing.OWNED
    is_part = "of" in keys(noun) and is_known_place(noun)
    is_picked_out = has_any(noun, FOREIGN["superlatives"]) and is_known_place(noun)
    is_a_list = nouns.head_is_in(noun, {"list", "calendar"})
    if (is_a_list or nouns.is_foreign(noun)) and not (is_part or is_picked_out):
        if has_any(noun, NOUNS["somewhere"]) or _BESIDE_SOMETHING.match(plain(place)):
            return Standing.DEFINITE
        return Standing.SAVED if context.saved.has_place(spelled(place)) else Standing.NONE
    if nouns.head_is_in(noun, ROOMS | VENUES | NOUNS["vehicles"] | NOUNS["expanses"]):
        return Standing.OWNED
    if is_known_place(noun) or nouns.could_hold(noun):
        return Standing.FAMILIAR
    if is_known_thing(noun) or noun[0].is_possessive:
        return Standing.OWNED
    if context.saved.has_place(spelled(place)) or context.saved.has_thing(spelled(noun)):
        return Standing.SAVED
    if noun[0].key in DETERMINERS:
        return Standing.DEFINITE
    if noun[1:] and nouns.head_is_in(noun, NOUNS["streets"]):
        return Standing.OWNED
    is_on_a_map = noun[0].is_capitalised and place[0].key == "in"
    is_bare = len(noun) <= 3 and not (has_any(place[:2], {"on"}) or is_on_a_map)
    return Standing.BARE if is_bare else Standing.NONE


def is_no_storage(name: Words, place: Words) -> bool:
    """Sugar in the coffee, a sofa on the credit card, or photos on a laptop."""
    noun, how = place_noun(place), plain(place[:1])
    if not noun or how not in {"in", "into", "on", "onto", "to"}:
        return False
    is_mixed_in = how in {"in", "into"} and nouns.is_consumable(name) and is_food(noun)
    is_charged = how == "on" and len(noun) <= 3 and nouns.is_bank_card(noun)
    pairs = (
        ("copied", "devices"),
        ("devices", "liquids"),
    )
    is_kept = is_known_place(noun) or is_known_thing(noun) or nouns.could_hold(noun)
    is_ruined = nouns.is_bank_card(name) and (
        nouns.head_is_in(noun, FOREIGN["card_eaters"]) or not is_kept
    )
    return (is_mixed_in or is_charged or is_ruined) or any(
        nouns.head_is_in(name, FOREIGN[thing]) and nouns.head_is_in(noun, FOREIGN[where])
        for thing, where in pairs
    )


def is_food(noun: Words) -> bool:
    return nouns.is_consumable(noun) and not is_known_place(noun)


def opens_a_place(words: Words) -> bool:
    while words and not (words[0].key in _PREPOSITIONS or _LOOSE.match(plain(words))):
        if words[0].key not in _BEFORE_A_PLACE:
            return False
        words = words[1:]
    return bool(words)


def place_noun(words: Words) -> Words:
    while words and words[0].key in _PREPOSITIONS | _BEFORE_A_PLACE | {"of", "round"}:
        words = words[1:]
    return words


def without_posture(place: Words) -> Words:
    """ "On the hook" of "still hanging on the hook"."""
    while len(place) > 1 and place[0].key in GRAMMAR["postures"]:
        place = place[1:]
    return place


def part(words: Words, context: Context) -> tuple[Words, Words] | None:
    """The thing and its destination, or None if no place is given."""
    starts = [index for index in range(1, len(words)) if _starts_a_place(words, index)]
    saved = [at for at in starts if context.saved.has_thing(spelled(words[:at]))][-1:]
    starts = [
        at
        for at, following in zip(starts, [*starts[1:], 0], strict=False)
        if at >= max(saved, default=0)
        and (at in saved or not _is_of_the_name(words, at, following))
    ]
    source = _source_start(words, after=max(saved, default=1))
    motions = [index for index in starts if _is_motion(words, index)]
    if source and starts and starts[0] > source and not motions:
        # After "that is", the first place is where the thing was.
        was_there = words[source].key in {"that", "which"} and opens_a_place(words[source + 1 :])
        later = starts[was_there:]
        motions = [at for at in later if words[at].key in {"in", "on", "inside", "under"}] or later
        starts = starts if motions else []
    if not starts:
        return None
    start = (motions or starts)[0]
    name = words[: min(starts[0], source or start)]
    if has_any(words[len(name) : start], {"and", "then", "it", "them", "i", "no", "sorry"}):
        return None
    while len(name) > 1 and name[-1].key in _BEFORE_A_PLACE:
        name = name[:-1]
    return name, _without_source(words[start:])


def holds_a_place(name: Words) -> bool:
    """True of "the keys in the drawer", but not of "the key to the shed" or "a plug in heater"."""
    for at in range(1, len(name)):
        before, key, after = [*keys(name[at - 1 : at + 2]), ""][:3]
        is_bound = key == "with" or (key == "to" and before in GRAMMAR["opened_by"])
        is_bound |= before in GRAMMAR["before_a_hyphen"] and after not in DETERMINERS
        if _starts_a_place(name, at) and not is_bound and not has_any(name[:at], {"with"}):
            return True
    return False


def _runs_on(place: Words) -> bool:
    """Whether the words go on past the place, into a reason or another clause."""
    said = keys(place)
    if said[0] in GRAMMAR["joiners"] | GRAMMAR["orders"] - {"ring", "book"}:
        return True
    relative = next((at for at, key in enumerate(said) if at and key in GRAMMAR["relatives"]), None)
    if relative and has_any(place[relative:], {"not", "no", "never"}):
        return True  # "...where Sam won't find it" asks for secrecy.
    if has_any(place[:relative], GRAMMAR["never_in_a_place"]) or _NEW_CLAUSE.search(
        plain(place[: relative and relative + 2])
    ):
        return True
    for at in range(1, len(place)):
        is_joined = (said[at] == "and" and "between" not in said) or place[at - 1].pause
        if is_joined and not _continues_a_place(place[at + (said[at] == "and") :]):
            return True
        if _starts_a_purpose(place, at):
            return True
    return False


def _continues_a_place(rest: Words) -> bool:
    """ "In the shed, on the left" and "in the black and white box" are one place each."""
    if not rest or opens_a_place(rest) or _BESIDE.match(plain(rest)):
        return bool(rest)
    if len(rest) > 1 and rest[1].key in GRAMMAR["definite"] and rest[0].key not in DETERMINERS:
        return False  # "and closed the door"
    has_own_place = any(_starts_a_place(rest, index) for index in range(1, len(rest)))
    is_a_noun = is_known_place(rest) or is_known_thing(rest)
    return is_a_noun and not (has_own_place or has_any(rest, GRAMMAR["never_in_a_name"]))


def _starts_a_purpose(place: Words, index: int) -> bool:
    """The "to" of "in the fridge to chill", but not of "from the fridge to table"."""
    before, rest = keys(place[:index]), place[index + 1 :]
    if place[index].key != "to" or not rest or before[-1] in _PREPOSITIONS | GRAMMAR["before_to"]:
        return False
    is_a_noun = rest[0].key in DETERMINERS or rest[0].is_capitalised or nouns.is_being(rest[:1])
    return not (is_a_noun or is_known_place(rest) or "from" in before)


def _starts_a_place(words: Words, index: int) -> bool:
    before, key, after = [*keys(words[index - 1 : index + 2]), ""][:3]
    if before in (DETERMINERS - {"this", "that", "both", "one", "those", "these", "all"}) | {
        "from"
    }:
        return False
    has_contents = "with" in keys(words[:index])
    if before in _PREPOSITIONS - {"over"} and not (before == "inside" and has_contents):
        return False
    if key not in _PREPOSITIONS:
        return bool(_LOOSE.match(plain(words[index:])))
    if key in {"next", "close", "closer", "nearer"}:
        return after in {"to", "door"}
    ends_contents = has_contents and (after == "it" or (key == "inside" and after in _PREPOSITIONS))
    if ends_contents or (key == "to" and before in GRAMMAR["before_to"]):
        return False
    if key == "over" and after in _PREPOSITIONS:
        return False
    if before in GRAMMAR["before_a_hyphen"] and after not in DETERMINERS:
        # In "I put the glue stick on shelf", no other place follows.
        return _PREPOSITIONS.isdisjoint(keys(words[index + 1 :]))
    return bool(after) or key in _WHOLE_PLACES


def _is_of_the_name(words: Words, index: int, following: int) -> bool:
    """ "The box with the photos" and "the key to the shed" are names, if a place follows."""
    rest = words[index + 1 : following]
    if rest and words[index].key == "with":
        return not (nouns.is_being(rest) or rest[0].is_capitalised)
    opens = words[index].key == "to" and words[index - 1].key in GRAMMAR["opened_by"]
    return bool(rest) and opens and words[following].key in {"in", "on", "under", "to"}


def _source_start(words: Words, *, after: int) -> int | None:
    for index in range(after, len(words) - 1):
        key, following = keys(words[index : index + 2])
        is_from = key == "from" or (key, following) == ("out", "of")
        was_there = key in {"that", "which"} and following in GRAMMAR["postures"]
        if is_from or was_there or (key == "off" and following not in _PREPOSITIONS):
            return index
    return None


def _is_motion(words: Words, index: int) -> bool:
    ahead = plain(words[index : index + 4])
    is_towards = words[index].key in GRAMMAR["motion"] or ahead.startswith(("in to ", "on to "))
    return is_towards and not (_BESIDE_A_THING.match(ahead) or _is_late_purpose(words, index))


def _is_late_purpose(words: Words, index: int) -> bool:
    return has_any(words[:index], _PREPOSITIONS) and _starts_a_purpose(words, index)


def _without_source(place: Words) -> Words:
    """Drops "from the desk", but not the end of "the second shelf from the top"."""
    said = keys(place)
    if "from" not in said[2:] or said[-1] in GRAMMAR["sides"] or "across" in said:
        return place
    index = said.index("from", 2)
    return place if not GRAMMAR["sides"].isdisjoint(said[index : index + 3]) else place[:index]
