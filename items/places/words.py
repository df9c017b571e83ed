"""Folding of single words. Unlike a name's key, a place's key keeps its words apart."""

import re
import unicodedata

from items.naming.plurals import singular_form

_APOSTROPHES = str.maketrans(dict.fromkeys("’‘ʼ`´", "'"))
_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*(?:(?<=s)')?")
_POSSESSIVE = re.compile(r"'s$|(?<=s)'$")


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


def folded_words(text: str) -> list[str]:
    """The words of a text without case, accents or punctuation. Apostrophes stay."""
    plain = unicodedata.normalize("NFKD", text.translate(_APOSTROPHES)).casefold()
    if not plain.isascii():
        plain = "".join(char for char in plain if not unicodedata.category(char).startswith("M"))
    return _WORD.findall(plain)


def is_possessive(word: str) -> bool:
    return bool(_POSSESSIVE.search(word))


def stem(word: str) -> str:
    """One form for a folded word's singular, plural and possessive."""
    return singular_form(_POSSESSIVE.sub("", word).replace("'", ""))


def noun_forms(modifiers: list[str], head: str) -> list[str]:
    """What a list of nouns might have this one under, likeliest first."""
    # The form as given comes first, because "glasses" are not the plural of "glass".
    forms = [head, stem(head), head.removesuffix("s")]
    return [f"{modifier} {form}" for modifier in modifiers[-1:] for form in forms] + forms
