"""Reads counts and prices, in digits or in words."""

import re

from items.places.vocabulary import NUMBERS

_TEENS = "thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VALUES = {
    **{word: int(digits) for word, digits in NUMBERS.items()},
    **{word: value for value, word in enumerate(_TEENS.split(), 13)},
    **{word: tens * 10 for tens, word in enumerate(_TENS.split(), 2)},
}
_WORD = f"(?:{'|'.join(_VALUES)})"
_BELOW_100 = rf"(?:(?:{'|'.join(_TENS.split())})[ -]?(?:{'|'.join(list(NUMBERS)[:9])})|{_WORD})"
_IN_WORDS = re.compile(rf"\b(?:(a|{_WORD}) hundred(?:(?: and)? ({_BELOW_100}))?|({_BELOW_100}))\b")
_PRICE = re.compile(
    r"(?P<sign>[£$€])?(?P<whole>\d+(?:,\d{3})*(?:\.\d+)?)(?: ?(?P<small>p|pence|cents?)"
    r"|(?: (?P<unit>pounds?|quid|dollars?|bucks?|euros?))?"
    r"(?: (?:and )?(?P<part>\d\d?)(?: ?(?:p|pence|cents))?)?)"
)
_NOTES = {
    "a fiver": "5 pounds",
    "a tenner": "10 pounds",
    "a pound": "1 pound",
    "a dollar": "1 dollar",
}


def in_digits(text: str) -> str:
    """ "25 pounds" for "twenty five pounds"."""

    def value(said: str | None) -> int:
        longest_first = "|".join(sorted(_VALUES, key=len, reverse=True))
        return sum(_VALUES[word] for word in re.findall(longest_first, said or ""))

    def digits(found: re.Match[str]) -> str:
        hundreds = (value(found[1]) or 1) if found[1] else 0
        return str(hundreds * 100 + value(found[2] or found[3]))

    return _IN_WORDS.sub(digits, text)


def read_number(said: list[str]) -> int | None:
    text = in_digits(re.sub(r"^a couple(?: of)?$", "2", " ".join(said)))
    return int(text) if re.fullmatch(r"[0-9]{1,6}", text) else None


def read_price(text: str) -> str | None:
    """It needs a currency or decimals: "a table for 4" has no price."""
    for slang, plain in _NOTES.items():
        text = text.replace(slang, plain)
    found = _PRICE.fullmatch(in_digits(text))
    if not found or not (any(found.group("sign", "small", "unit", "part")) or "." in found[0]):
        return None
    whole = found["whole"].replace(",", "")
    if found["small"]:
        return f"{float(whole) / 100:.2f}"
    return f"{whole}.{found['part']:0>2}" if found["part"] else whole
