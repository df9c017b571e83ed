"""Text without case or accents.

The four forms differ, and each is stored, so a change to one needs a data migration.
"""

import re
import unicodedata
from functools import lru_cache

_BEFORE_NORMALISING = str.maketrans(
    dict.fromkeys("’‘ʼ`´′", "'")
    | dict.fromkeys("“”″", '"')
    | dict.fromkeys("‐‑‒–—−", "-")
    | dict.fromkeys("™®©", " ")
    # Without the space, 1½ would become 11/2.
    | {fraction: f" {fraction}" for fraction in "¼½¾⅓⅔⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"}
)
_PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "ё": "е", "⁄": "/", "×": "x"}
)
_CYRILLIC_START = "\u0400"

_APOSTROPHES = str.maketrans(dict.fromkeys("’‘ʼ`´", "'"))
_PUNCTUATION = re.compile(r"[^\w\s]|_")
_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*(?:(?<=s)')?")

_UNSOUNDED = frozenset({"Mn", "Mc", "Cf"})
_NOTE_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe", "’": "'", "ʼ": "'"}
)


@lru_cache(maxsize=1024)
def fold_person(name: str) -> str:
    """For a person's name, or text to search. Only its letters, digits and spaces stay."""
    letters = unicodedata.normalize("NFKD", name.casefold().replace("-", " "))
    return " ".join(_PUNCTUATION.sub("", letters).split())


def folded_words(text: str) -> list[str]:
    """For a place. Its words lose their case, accents and punctuation, but keep apostrophes."""
    plain = unicodedata.normalize("NFKD", text.translate(_APOSTROPHES)).casefold()
    if not plain.isascii():
        plain = "".join(char for char in plain if not unicodedata.category(char).startswith("M"))
    return _WORD.findall(plain)


def fold_letters(name: str) -> str:
    """For a thing's name. Its symbols stay, because "C++" is not "C"."""
    if name.isascii():
        return name.lower().replace("`", "'")
    text = unicodedata.normalize("NFKC", name.translate(_BEFORE_NORMALISING)).casefold()
    kept: list[str] = []
    for char in unicodedata.normalize("NFD", text):
        category = unicodedata.category(char)
        # On Latin and Greek letters a mark is an accent; in other scripts it makes another letter.
        is_accent = category[0] == "M" and (not kept or kept[-1] < _CYRILLIC_START)
        if not (is_accent or category == "Cf" or "\ufe00" <= char <= "\ufe0f"):
            kept.append(str(unicodedata.decimal(char, char)))
    return unicodedata.normalize("NFC", "".join(kept)).translate(_PLAIN_LETTERS)


def fold_note(text: str) -> str:
    """For a note's index. Its punctuation stays, with one kind of apostrophe."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text).casefold()
    plain = "".join(char for char in letters if unicodedata.category(char) not in _UNSOUNDED)
    return plain.translate(_NOTE_LETTERS)
