"""Cuts a name into lower-case words and numerals, keeping only the symbols that carry meaning."""

import re
import unicodedata
from itertools import groupby
from string import ascii_lowercase

from items.naming.lexicon import word_set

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
_LETTERS = frozenset(ascii_lowercase)
_CYRILLIC_START = "\u0400"
_REWRITES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r"(?<!\S)([\"'])(\w{2}.*?)\1(?!\w)", r"\2"),  # Quotation marks are not inches or feet.
        (r"(?<=\d)(\"|'')", " inch "),
        (r"(?<=\d)'(?!s)", " foot "),
        (r"(?<=[^\W\d])'s\b", ""),
        (r"\s('n'?|n')\s|&|\s\+\s|(?<=[a-z]{2})\+(?=[a-z]{2})", " and "),
        (r"'", ""),
        (r"\+", " plus "),
        (r"(?<!\S)-(?=\.?\d)", " minus "),
        (r"(?<=\b[a-g])#", " sharp "),
        (r"%", " percent "),
        (r"°", " degree "),
        (r"\$(\d[\d.,]*)", r"\1 dollar "),
        (r"£(\d[\d.,]*)", r"\1 pound "),
        (r"€(\d[\d.,]*)", r"\1 euro "),
        (r"(?<=\d),(?=\d{3}(?!\d))", ""),
        (r"(?<=\d),(?=\d)", "."),
        (r"(?<![\w.])\.(?=\d)", "0."),
        (r"(?<=\d) ?x ?(?=\d)", " by "),
        (r"\bdouble[ -]a\b", "aa"),
        (r"\btriple[ -]a\b", "aaa"),
    ]
]
# A word is matched by what it lacks, because \w leaves out combining marks.
_TOKEN = re.compile(r"[0-9]+(?:(?:st|nd|rd|th)s?\b|(?:[./][0-9]+)*)|[^0-9\s./]+")
# Most names are like this, and nothing in them is rewritten or joined.
_PLAIN_WORDS = re.compile(r"[a-z]{2,}(?: [a-z]{2,})*")
_LEADING_A = re.compile(r"\W*a\s+(?=\S)")
_SPELLED_FROM_A = word_set("aa aaa aaaa abc ac adhd aed ai am asl atm atv aux av")
_PAPER_SIZE = re.compile(r"([3-6]|three|four|five|six) (paper|pad|envelope|notebook|folder)")


def tokenise(name: str) -> list[str]:
    text = _without_article_a(_plain(name))
    if _PLAIN_WORDS.fullmatch(text):
        return text.split()
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    return _join_spelled_letters(_TOKEN.findall("".join(map(_spaced, text))))


def starts_with_article_a(name: str) -> bool:
    """Tell "a torch" and "a t shirt" from "a a batteries", "A-frame" and "A 4 paper"."""
    text = name.casefold()
    article = _LEADING_A.match(text)
    if not article:
        return False
    rest = text[article.end() :]
    letters = re.match(r"(?:[a-z]\b[. ]*)*", rest)
    spelled = "a" + re.sub(r"\W", "", letters[0] if letters else "")
    return not (spelled in _SPELLED_FROM_A or _PAPER_SIZE.match(rest) or rest[0] == "&")


def _without_article_a(text: str) -> str:
    return _LEADING_A.sub("", text, count=1) if starts_with_article_a(text) else text


def _plain(name: str) -> str:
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


def _spaced(char: str) -> str:
    if char.isalnum() or char in "./":
        return char
    category = unicodedata.category(char)
    if category[0] == "M":
        return char
    return f" {char} " if category in {"So", "Sc"} else " "


def _join_spelled_letters(tokens: list[str]) -> list[str]:
    joined: list[str] = []
    for is_letter, group in groupby(tokens, key=lambda token: token in _LETTERS):
        run = list(group)
        joined.extend(["".join(run)] if is_letter else run)
    return joined
