"""Nouns that are written as one word, but often called by their last part alone.

It takes a list: a stepladder is a ladder, but a microphone is no phone and a carpet no pet.
"""

from items.naming.lexicon import word_set
from items.naming.phrase import Phrase, parse

_COMPOUNDS = word_set("""
    bath-robe bed-sheet cell-phone dish-cloth dish-towel door-key eye-glasses face-mask foot-stool
    hair-brush hand-bag hand-saw head-scarf lawn-mower over-coat pen-knife pocket-knife rain-coat
    sauce-pan smart-phone smart-watch step-ladder step-stool tea-kettle tele-phone wrist-watch
""")
_PARTS = {parse(name.replace("-", "")).head.base: name.replace("-", " ") for name in _COMPOUNDS}


def with_head_parted(phrase: Phrase) -> Phrase:
    """ "Old step ladder" for "old stepladder"; any other phrase is returned itself."""
    if phrase.head.base not in _PARTS:
        return phrase
    head, parts = phrase.head_position, parse(_PARTS[phrase.head.base]).words
    return Phrase(phrase.words[:head] + parts + phrase.words[head + 1 :])
