"""English, in which the shared concepts are named, and so the one language with code."""

from items.language import language_for


def is_english(word: str) -> bool:
    return word in language_for("en").dictionary
