"""A name as somebody hears it, who may speak another language than it was said in."""

from typing import NamedTuple

from items.language import speaking
from items.language.names import is_plural


class HeardName(NamedTuple):
    #: With no article or possessive.
    text: str
    is_plural: bool
    #: "m", "f" or "n". Empty unless it is certain.
    gender: str = ""


def heard_name(name: str, said_in: str) -> HeardName:
    with speaking(said_in):
        return HeardName(name, is_plural(name))
