"""The places that a place lies within, in its own words."""

import re

# Only before "the", "my" or "Sam's", which leaves "the walk in wardrobe" whole.
_NEXT_PLACE = re.compile(
    r",? (?=(?:in|inside|on|under|behind|beside|by|near|at|next to) (?:the|our|my|\S+['’]s) "
    # "On the left" and "at the back of the shed" say where, and are no places of their own.
    r"(?!(?:left|right|top|bottom|back|front|side|end|middle|floor|wall|corner)"
    r"(?:$|,| (?:of|in|on|by|at|side|hand)\b)))",
    re.IGNORECASE,
)


def enclosing(place: str) -> list[str]:
    """The place and each wider one: "in the tin in the shed", then "in the shed"."""
    return [place, *(place[gap.end() :] for gap in _NEXT_PLACE.finditer(place))]
