"""Words that tell one thing from its twin: numbers, codes, sides, colours, times and "spare"."""

from collections.abc import Sequence
from itertools import pairwise

from items.naming.lexicon import word_set
from items.naming.numerals import is_numeral
from items.naming.phrase import Word

_KINDS = {
    word: kind
    for kind, words in {
        "side": "left right front back rear side top bottom upper lower inner outer inside outside "
        "upstairs upstair downstairs downstair north south east west",
        "colour": "red orange yellow green blue purple violet pink brown black white gray grey "
        "silver gold beige tan navy teal maroon turquoise cream ivory burgundy khaki",
        "time": "am pm morning noon midday afternoon evening night nighttime daytime bedtime "
        "breakfast lunch dinner monday tuesday wednesday thursday friday saturday sunday",
    }.items()
    for word in words.split()
}
SPARES = word_set(
    "spare backup extra other another replacement duplicate reserve old 2nd 3rd "
    "additional alternate secondary standby"
)
# After a spare word, these show that it means something else: "extra large", "second hand".
_NOT_A_SPARE = word_set(
    "large small long wide firm strong strength virgin thick soft hot "
    "hand grade spice fashioned bay"
)


def kind_of(word: Word) -> str | None:
    if word.base in {"plus", "sharp"}:  # C++ and C# are other codes than C.
        return "code"
    if is_numeral(word.base):
        return "number"
    return _KINDS.get(word.base) or ("code" if word.is_code and not word.links else None)


def says_spare(words: Sequence[Word]) -> bool:
    return any(
        (word in SPARES and following not in _NOT_A_SPARE) or (word, following) == ("back", "up")
        for word, following in pairwise([*(word.base for word in words), ""])
    )
