"""Turns a place as it was heard into the place that is stored."""

import re
import unicodedata
from itertools import dropwhile
from typing import Literal

from items.places import vocabulary
from items.places.bare import is_a_name, with_preposition
from items.places.words import folded_words, is_possessive, word_set

MAX_WORDS = 18

Reason = Literal["missing", "cut_off", "too_long"]

_QUOTED = re.compile(r"^['‘](.*)['’]\W*$")
_OPENING_NOISE = re.compile(r"^[^\w#<=+@$£€]+")
_CLOSING_NOISE = " .,;:!?…-–—/\\*_([。！？"
_FILLER = re.compile(
    r"^(?:(?:u[mh]+|erm?|oh|now|it(?:['’]s| is| was)|they(?:['’]re| are| were)),? "
    r"|(?:I|we)(?:['’]ve| have)? (?:just )?(?:left|put|placed|set|found|moved|keep) (?:it|them) "
    r"|still (?=(?:in|on|at|by|under|with|inside|behind|next|\w+stairs)\b)"
    r"|(?:(?:right|over) )?t?here,? (?=(?:in|on|at|by|under|with|next) )"
    r"|back (?=(?:in|on|at|to|into|onto|inside|under|with|by|behind|home|where|\w+stairs)\b)"
    r"|(?:over|up|down|out) (?=(?:in|on)?to )"
    r"|from \S.*? (?:(?:put|placed?|left|set) (?:it |them )?(?=(?:in|on|under)\w* )"
    r"|(?<!next )(?<!close )(?=(?:in|on)?to (?!put |place ))))"
    r"|[ ,]+(?:u[mh]+|erm)$",
    re.IGNORECASE,
)
_MOTION = re.compile(r"^(in|on) ?to ", re.IGNORECASE)
_DESTINATION = re.compile(
    r"^to (?!(?:(?:the|my|one) )?(?:far )?(?:left|right|side)(?:$|[ ,]+(?:of|in|on)\b))",
    re.IGNORECASE,
)
_SET_PHRASES = (["next", "door"], ["out", "back"], ["out", "front"], ["up", "front"])
_CLAUSE_OPENERS = word_set("where wherever")
_OPENERS = vocabulary.PREPOSITIONS | vocabulary.FOREIGN_PREPOSITIONS | _CLAUSE_OPENERS
_FUNCTION_WORDS = _OPENERS | vocabulary.DETERMINERS | vocabulary.LEAD_INS | vocabulary.ADVERBS
_EMPTY_WORDS = (_FUNCTION_WORDS - vocabulary.ADVERBS) | vocabulary.POINTERS
_NEVER_CAPITALISED = _FUNCTION_WORDS | vocabulary.SIDES
_NEVER_LAST = word_set("the an my our your their its and or but where which whose i next")
_NEEDS_A_NOUN = vocabulary.COLOURS | vocabulary.SIZES | word_set("living dining spare master")
_UNFINISHED = [
    text.split() for text in ("back", "top", "on top", "in front", "in the left", "in the right")
]
_SHORT_BUT_WHOLE = [
    text.split() for text in ("with her", "on the right", "to the right", "on my right")
]
_MAY_END_A_PLACE = word_set("above below underneath inside outside opposite")
_SUBJECTS = word_set("i we you he she it they")
_VERBS_OF_PLACE = word_set("is are was were came come comes go goes live lives sits sleeps hangs")
_ENDS_IN_PARTICLE = (["carry", "on"], ["walk", "in"], ["built", "in"], ["lean", "to"])
_NO_ANSWER = (["n", "a"], ["not", "sure"], ["don't", "know"], ["no", "idea"])
_ANY_PLACE = word_set("somewhere someplace place spot location keeping safekeeping")
_VAGUE = _ANY_PLACE | word_set("""
    safe safely secure secret special sensible silly good better different new other obvious clever
    handy dry cool warm dark hidden hiding very really nice quite sight reach harm's for and
    put back aside again one about round
""")
_NO_PLACE = word_set("away safely aside sight reach way")
_DEFINITE = vocabulary.POSSESSIVES | {"the"}
_FORGETTABLE = re.compile(
    r"(?:somewhere|someplace|in a (?:\w+ )?(?:place|spot))(?: safe)?(?: where| that| so)? "
    r"(?:i|we|you|he|she|they|it|nobody|no one)\b.*"
)


class UnusablePlace(ValueError):
    """The text names no place that could be stored. The message never holds the text."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason


def parse_place(text: str | None) -> str:
    """The place as it will be stored: in the speaker's words, starting with a preposition."""
    place = _printable(text or "")
    # One change can uncover another, as in "back to into the".
    while (tidier := _tidied(place)) != place:
        place = tidier
    if len(place.split()) > MAX_WORDS:
        raise UnusablePlace("too_long")
    return place


def names_nowhere(place: str) -> bool:
    """Whether a place as it was heard is no help to somebody looking: "somewhere safe"."""
    words = folded_words(_without_filler(_printable(place)))
    if _FORGETTABLE.fullmatch(" ".join(words)):
        return True
    if not (_EMPTY_WORDS | _VAGUE).issuperset(words) or not words:
        return False
    # "In the safe" and "at my place" are places.
    if not _DEFINITE.isdisjoint(words):
        return words[-1] == "way" or words[-2:] in (["safe", "place"], ["safe", "spot"])
    return not _ANY_PLACE.isdisjoint(words) or words[-1] in _NO_PLACE


def _tidied(text: str) -> str:
    place = _without_filler(text)
    words = folded_words(place)
    if _is_missing(words):
        raise UnusablePlace("missing")
    if _is_cut_off(words, place):
        raise UnusablePlace("cut_off")
    return _static(_lower_opening(place))


def _printable(text: str) -> str:
    spaced = "".join(" " if unicodedata.category(char) in {"Cc", "Cs"} else char for char in text)
    visible = re.sub("[\u00ad\u200b\ufeff\u202a-\u202e\u2066-\u2069]", "", spaced)
    return " ".join(unicodedata.normalize("NFC", visible).split())


def _without_filler(text: str) -> str:
    while (shorter := _FILLER.sub("", _trimmed(text))) != text:
        text = shorter
    return text


def _trimmed(text: str) -> str:
    text = _QUOTED.sub(r"\1", text)
    text = _OPENING_NOISE.sub("", text).rstrip(_CLOSING_NOISE)
    rest, last = text[:-1], text[-1:]
    opener = {'"': '"', "”": "“", ")": "(", "]": "[", "'": " '", "’": "‘"}.get(last)
    is_plural_possessive = last in {"'", "’"} and rest.endswith("s")
    return rest if opener and opener not in rest and not is_plural_possessive else text


def _is_missing(words: list[str]) -> bool:
    if not words or (words[-2:] in _NO_ANSWER and len(words) <= 3):
        return True
    return words[-1] in vocabulary.POINTERS and _EMPTY_WORDS.issuperset(words)


def _is_cut_off(words: list[str], place: str) -> bool:
    last, before = words[-1], words[-2] if len(words) > 1 else ""
    if words[0] == "from" or words in _UNFINISHED:  # "from the desk" is where it no longer is
        return True
    if words in _SHORT_BUT_WHOLE or words[-2:] in _ENDS_IN_PARTICLE:
        return False
    if _EMPTY_WORDS.issuperset(words):
        return last not in vocabulary.ADVERBS
    if last == "a" or (last == "i" and place.endswith("I")):
        return before in _OPENERS | vocabulary.DETERMINERS | {"", "and", "or"}  # but not "shelf A"
    if last in vocabulary.PREPOSITIONS:
        return not (_ends_a_clause(words) or last in _MAY_END_A_PLACE)
    if last in _NEEDS_A_NOUN:
        return before in vocabulary.DETERMINERS or len(words) <= 2
    if is_possessive(last):
        return len(words) == 2 and before in {"in", "on", "inside", "under"}
    return last in _NEVER_LAST


def _ends_a_clause(words: list[str]) -> bool:
    """Whether a last preposition is whole: "the box it came in", "the drawer the spoons are in"."""
    if words[-1] == "of":
        return False
    has_own_subject = not vocabulary.DETERMINERS.isdisjoint(words[2:-3]) and words[-3] != "that"
    is_after_verb = has_own_subject and words[-2] in _VERBS_OF_PLACE
    return is_after_verb or not _SUBJECTS.isdisjoint(words[-4:-2])


def _lower_opening(place: str) -> str:
    """Undo sentence case ("In The drawer"), which would look odd in the middle of a reply."""
    words = place.split()
    for index, word in enumerate(words):
        is_label = word == "A" and index > 0 and not place.isupper()
        if is_label or word.lower() not in _NEVER_CAPITALISED:
            break
        words[index] = word.lower()
    return " ".join(words)


def _static(place: str) -> str:
    if motion := _MOTION.match(place):
        return f"{motion[1]} {place[motion.end() :]}"
    if destination := _DESTINATION.match(place):
        place = place[destination.end() :]
        if is_a_name(place):
            return f"with {place}"
    return place if _has_preposition(folded_words(place)) else with_preposition(place)


def _has_preposition(words: list[str]) -> bool:
    if words[:2] in _SET_PHRASES:
        return True
    opening = list(dropwhile(vocabulary.LEAD_INS.__contains__, words))
    if not opening or words[:2] == ["right", "of"]:
        return False
    if opening[0] in {"inside", "outside"}:
        return opening[1:2] not in (["pocket"], ["pockets"])
    if opening[0] in vocabulary.ADVERBS and len(opening) > 1:
        # "upstairs in the study" is whole, and "upstairs bathroom" is bare.
        return opening[1] in _FUNCTION_WORDS or is_possessive(opening[1])
    is_direction = words[0] in {"up", "down", "out"} and opening[0] in vocabulary.DETERMINERS
    return is_direction or opening[0] in _OPENERS or opening[0] in vocabulary.ADVERBS
