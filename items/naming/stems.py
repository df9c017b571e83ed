"""The words of a text that carry its meaning, each cut to what "peels" and "peeler" share."""

import re
from collections.abc import Iterable
from functools import lru_cache

from items.naming.lexicon import word_set
from items.naming.plurals import singular_form
from items.naming.words import tokenise

#: What people say in place of a name that will not come.
PLACEHOLDERS = word_set(
    "thing things thingy thingie thingamajig thingamabob thingummy something stuff whatsit what "
    "whatchamacallit doohickey doodad gizmo gadget device contraption machine tool utensil "
    "appliance implement item object one ones"
)
_EMPTY = PLACEHOLDERS | word_set(
    """
    a an the my our your his her their its some any this that these those which who where when how
    i me we us you he she it they them is are was were be been am do does did have has had can
    could will would of to for with from without in on at by into onto out off up down over as and
    or but if so not no use uses used using usually especially need needs get gets getting got
    help helps let lets go goes little kind sort type such other etc having consisting made know
    put puts putting make makes making keep keeps keeping take takes taking
    """
)
_ENDING = re.compile(r"(?<=...)(ing|ed|er|or)$")
_TAIL = re.compile(r"(?<=...)[eyi]$|(?<=(.))\1$")


def stems_of(text: str) -> list[str]:
    return stems(tokenise(text))


def stems(words: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(stem(word) for word in words if word not in _EMPTY))


@lru_cache(maxsize=4096)
def stem(word: str) -> str:
    return _TAIL.sub("", _ENDING.sub("", singular_form(word)))
