"""The two stored forms of a name: its key and its spelling."""

import hashlib
import re
from collections.abc import Sequence

from items.naming.numerals import is_numeral
from items.naming.phrase import Word, parse
from items.naming.words import starts_with_article_a

MAX_KEY_LENGTH = 600
_ARTICLE = re.compile(r"(the|an?) (?=\S)", re.IGNORECASE)
_SENTENCE_END = " .,;:!?…。！？"
_INITIALS = re.compile(r"(?<![^\W\d_])[^\W\d_]\. ?[^\W\d_]$")


def fold(name: str) -> str:
    """The key that equal names share, or "" if no name is left."""
    return key_of(parse(name).words)


def key_of(words: Sequence[Word]) -> str:
    parts: list[str] = []
    for index, word in enumerate(words):
        if parts and _stands_apart(word.base, parts[-1], is_last=index == len(words) - 1):
            parts.append(" ")
        parts.append(word.base)
    key = "".join(parts)
    if len(key) <= MAX_KEY_LENGTH:
        return key
    digest = hashlib.sha256(key.encode()).hexdigest()
    return key[: MAX_KEY_LENGTH - len(digest)] + digest


def _stands_apart(word: str, previous: str, *, is_last: bool) -> bool:
    """Spaces go, except where that would turn "2 4" into 24, or "tub E" into a tube."""
    if is_numeral(previous):
        return is_numeral(word)
    return is_last and len(word) == 1 and "a" <= word <= "z" and word != "o" and previous != "usb"


def display_name(spoken: str) -> str:
    """The name as given, without stray space, a leading article or closing punctuation."""
    tidy = " ".join(spoken.split())
    name = tidy.rstrip(_SENTENCE_END)
    if _INITIALS.search(name) and tidy[len(name) :].startswith("."):
        name += "."
    article = _ARTICLE.match(name)
    if article and (article[1].lower() != "a" or starts_with_article_a(name)):
        return name[article.end() :]
    return name
