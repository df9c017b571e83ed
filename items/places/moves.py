"""Where a thing is once everything in a place has been moved."""

import re

from items.places.parser import MAX_WORDS
from items.places.words import folded_words, stem, word_set

_FIRST_PHRASE = re.compile(
    r"(?:in|inside) .+?(?=,? (?:in|on|at|under|inside|behind|beside|by|near|next to) )"
)
_PORTABLE = word_set("""
    backpack bag basket binder box briefcase bucket carton case crate envelope folder hamper handbag
    holdall jar pouch rucksack sack shoebox suitcase tin toolbox tote tub
""")


def place_once_moved(place: str, *, source: str, to: str) -> str:
    """A thing "in box 12 in the loft" goes with its box. One on a shelf there leaves the shelf."""
    container = _FIRST_PHRASE.match(place)
    if container is None:
        return to
    portable = _nouns(container[0]) & _PORTABLE
    whole = f"{container[0]} {to}"
    # Whoever names the box as where things came from, or went to, has emptied it.
    is_carried = portable and portable.isdisjoint(_nouns(f"{source} {to}"))
    return whole if is_carried and len(whole.split()) <= MAX_WORDS else to


def _nouns(text: str) -> set[str]:
    return {stem(word) for word in folded_words(text)}
