"""Whether a name takes "is" or "are"."""

import re

from items.naming.lexicon import word_set
from items.naming.phrase import COUNTERS, LINKS, Phrase, parse
from items.naming.plurals import IRREGULAR, SINGULAR_IN_S
from items.naming.words import tokenise

_SINGULAR = SINGULAR_IN_S | word_set(
    """
    physics mathematics maths economics checkers draughts billiards molasses diabetes
    measles asbestos cosmos chaos sonos mrs chassis pertussis cannabis clematis amaryllis
    pastis ibis pelvis eliquis paris elvis
    """
)
_PLURAL_IN_US = word_set("menus tutus emus gurus tofus sudokus haikus bureaus gateaus cpus gpus")
_SINGULAR_ENDINGS = ("ss", "us", "sis", "itis")
# One thing, though its name joins two nouns.
_ONE_THING = re.compile(
    r"\b(mac\w* and cheese|half and half|gin and tonic|(snakes|chutes) and ladders)$"
)


def is_plural(name: str) -> bool:
    phrase = parse(name)
    if not phrase.words:
        return False
    tokens = tokenise(name)
    first_link = next((index for index, token in enumerate(tokens) if token in LINKS), 0)
    if first_link and tokens[first_link] == "of" and tokens[first_link - 1] in COUNTERS:
        return tokens[first_link - 1].endswith(("s", "couple"))
    if _joins_two_nouns(phrase):
        return not _ONE_THING.search(" ".join(tokens))
    return _is_plural_noun(phrase.head.heard)


def _joins_two_nouns(phrase: Phrase) -> bool:
    """True of "hat and scarf", but not of "salt and pepper mill"."""
    return phrase.head_position >= 2 and phrase.words[phrase.head_position - 1].base == "and"


def _is_plural_noun(word: str) -> bool:
    if word in IRREGULAR or word in _PLURAL_IN_US:
        return True
    if word in _SINGULAR or word.endswith(_SINGULAR_ENDINGS):
        return False
    return len(word) > 2 and word.endswith("s")
