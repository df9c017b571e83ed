"""Folding of single words. Unlike a name's key, a place's key keeps its words apart."""

import re
import unicodedata

_APOSTROPHES = str.maketrans(dict.fromkeys("’‘ʼ`´", "'"))
_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*(?:(?<=s)')?")
_POSSESSIVE = re.compile(r"'s$|(?<=s)'$")
_PLURALS = (
    (re.compile(r"(?<=shel|scar)ves$"), "f"),
    (re.compile(r"(?<=kni)ves$"), "fe"),
    (re.compile(r"(?<=..)ies?$"), "y"),
    (re.compile(r"(?:(?<=ch|sh|ss)|(?<=x))es$"), ""),
    (re.compile(r"(?<=.[^sui])s$"), ""),
)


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
    """One form for a folded word's singular, plural and possessive.

    It need not be a word ("cooky"), unlike ``naming.plurals.singular``, which also keeps "glasses"
    apart from "glass". Places' stored keys are made with this, and names' with that.
    """
    word = _POSSESSIVE.sub("", word).replace("'", "")
    for ending, singular in _PLURALS:
        if ending.search(word):
            return ending.sub(singular, word)
    return word


def noun_forms(modifiers: list[str], head: str) -> list[str]:
    """What a list of nouns might have this one under, likeliest first."""
    # The form as given comes first, because "glasses" are not the plural of "glass".
    forms = [head, stem(head), head.removesuffix("s")]
    return [f"{modifier} {form}" for modifier in modifiers[-1:] for form in forms] + forms
