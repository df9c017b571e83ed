"""Places are free text: tidied for storing, and turned around for speech."""

import re
import unicodedata
from typing import Literal

from access.folding import folded_words
from items.language import ENGLISH, active_code, active_language, language_for, speaking
from items.language.hearing import in_own_words, translated_place
from items.state import Place

MAX_PLACE_WORDS = 18

Reason = Literal["missing", "cut_off", "too_long"]

_QUOTED = re.compile(r"^['‘](.*)['’]\W*$")
# The minus of "-20°C freezer" is no noise.
_OPENING_NOISE = re.compile(r"^(?:(?![-−]\d)[^\w#<=+@$£€])+")
_CLOSING_NOISE = " .,;:!?…-–—/\\*_([。！？"


class UnusablePlace(ValueError):
    """The text names no place that could be stored. The message never holds the text."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason


def parse_place(text: str | None) -> str:
    """The place as it will be stored: in the speaker's words, starting with a preposition."""
    place = _printable(text or "")
    with speaking(language_shown(place)):
        # One change can uncover another, as in "back to into the".
        while (tidier := _tidied(place)) != place:
            place = tidier
    if len(place.split()) > MAX_PLACE_WORDS:
        raise UnusablePlace("too_long")
    return place


def names_nowhere(place: str) -> bool:
    """Whether a place as it was heard is no help to somebody looking: "somewhere safe"."""
    return active_language().place_grammar.is_vague(
        folded_words(_without_filler(_printable(place)))
    )


def language_of(place: Place) -> str:
    """A place that was reported keeps its language. Any other text is the speaker's."""
    return language_shown(place.text, place.language or (ENGLISH if place.meaning else ""))


def language_shown(place: str, said_in: str = "") -> str:
    """An assistant or a spreadsheet may give "in the shed" whatever its user's language is."""
    said_in = said_in or active_code()
    is_english = said_in == ENGLISH or language_for(ENGLISH).places.SHOWS_ENGLISH.search(place)
    return ENGLISH if is_english else said_in


def in_speakers_words(place: Place) -> Place:
    """For a place that is offered to the speaker, and may then be saved as their own report."""
    said_in = language_of(place)
    return (
        place
        if said_in == active_code()
        else Place(in_own_words(place.text, said_in), place.said_by)
    )


def spoken_place(
    place: str,
    *,
    said_by: str | None,
    to_sayer: bool,
    listener: str | None = None,
    said_in: str = "",
) -> str:
    """Alex's "in my bag" is "in your bag" to Alex, and "in Alex's bag" to anyone else."""
    source, language = language_for(said_in or active_code()), active_language()
    people = {"said_by": said_by, "to_sayer": to_sayer, "listener": listener}
    if source == language:
        return str(language.pronouns.turned_around(place, **people))
    heard = []
    for piece, is_translated in translated_place(place, source, language):
        with speaking((language if is_translated else source).code):
            heard.append(active_language().pronouns.turned_around(piece, **people))
    return "".join(heard)


def means_home(place: str) -> bool:
    """Whether a place only points to wherever the thing is kept: "in its usual spot"."""
    return bool(active_language().places.USUAL_PLACE.fullmatch(" ".join(folded_words(place))))


def borrower_in(words: str) -> str | None:
    """The "Mum" of "Mum has it" or "lent to Mum"."""
    places = active_language().places
    match = places.LOAN_AS_A_PLACE.fullmatch(" ".join(words.split()).rstrip(".!"))
    # "On the shelf where Mum has it" is a place.
    is_loan = match and not places.RELATIVE_PRONOUN.search(match[2] or "")
    return (match[1] or match[2]) if match and is_loan else None


def fate_in(words: str) -> Literal["gone", "marked_missing", ""]:
    """The kind of report that "sold" or "lost" is, when it was given as a place."""
    places, said = active_language().places, " ".join(words.split()).rstrip(".!")
    if places.GONE_AS_A_PLACE.fullmatch(said) and not places.GONE_SOMEWHERE.match(said):
        return "gone"
    return "marked_missing" if places.MISSING_AS_A_PLACE.fullmatch(said) else ""


def _tidied(text: str) -> str:
    place_grammar = active_language().place_grammar
    place = _without_filler(text)
    words = folded_words(place)
    if _is_missing(words):
        raise UnusablePlace("missing")
    if place_grammar.is_cut_off(words, place):
        raise UnusablePlace("cut_off")
    return place_grammar.as_a_location(_lower_opening(place))


def _printable(text: str) -> str:
    spaced = "".join(" " if unicodedata.category(char) in {"Cc", "Cs"} else char for char in text)
    visible = re.sub("[\u00ad\u200b\ufeff\u202a-\u202e\u2066-\u2069]", "", spaced)
    return " ".join(unicodedata.normalize("NFC", visible).split())


def _without_filler(text: str) -> str:
    while (shorter := active_language().place_grammar.PLACE_FILLER.sub("", _trimmed(text))) != text:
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
    language = active_language()
    if not words or (words[-2:] in language.place_grammar.NO_ANSWER and len(words) <= 3):
        return True
    return words[-1] in language.places.POINTERS and language.place_grammar.EMPTY_WORDS.issuperset(
        words
    )


def _lower_opening(place: str) -> str:
    """Undo sentence case ("In The drawer"), which would look odd in the middle of a reply."""
    words = place.split()
    for index, word in enumerate(words):
        is_label = len(word) == 1 and word.isupper() and index > 0 and not place.isupper()
        if is_label or word.lower() not in active_language().place_grammar.NEVER_CAPITALISED:
            break
        words[index] = word.lower()
    return " ".join(words)
