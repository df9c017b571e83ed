"""Checks for the free text that people give."""

import unicodedata

from access.errors import Invalid

MAX_TEXT_LENGTH = 200

# Controls, lone surrogates and line breaks, and the marks that reverse the text around them.
_UNPRINTABLE_CATEGORIES = frozenset({"Cc", "Cs", "Zl", "Zp"})
_DIRECTION_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def clean_text(text: str, *, what: str, limit: int = MAX_TEXT_LENGTH) -> str:
    """The text with its spacing tidied. ``what`` names it in a refusal: "name", "place"."""
    if len(text) > limit:
        raise Invalid(f"That {what} is too long. Please keep it within {limit} characters.")
    if any(_is_unprintable(character) for character in text):
        raise Invalid(f"That {what} has a control character in it. Please use plain words.")
    return " ".join(text.split())


def _is_unprintable(character: str) -> bool:
    return (
        unicodedata.category(character) in _UNPRINTABLE_CATEGORIES
        or character in _DIRECTION_OVERRIDES
    )


def fold_person(name: str) -> str:
    """A person's name without case, accents or punctuation, its words kept apart."""
    letters = unicodedata.normalize("NFKD", name.casefold().replace("-", " "))
    return " ".join("".join(c for c in letters if c.isalnum() or c.isspace()).split())
