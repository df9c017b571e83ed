"""Counts and measures. A language's patterns need to know only digits."""

import re
from datetime import date
from fractions import Fraction

from access.folding import fold_letters
from items.language import ENGLISH, active_language, language_for, nominals
from items.language.lexicon import lexicon_of, spelling

_DAY = re.compile(r"(\d\d?)\.? (?:\w\w )?([^\W\d]+)\.?(?:,? (?:\w{2,3} )?(\d{4}))?")


def with_digits(words: str) -> str:
    language = active_language()
    words = nominals.with_digits(words, language)
    for pattern, plainer in language.numbers.AMOUNTS:
        words = pattern.sub(plainer, words)
    return words


def amount_value(said: str, and_a_half: str | None = None) -> float:
    above, _, below = said.replace(",", ".").partition("/")
    value = Fraction(above) / int(below or 1) if int(below or 1) else 0
    return float(value) + 0.5 * bool(and_a_half)


def measure_called(word: str) -> str | None:
    language = active_language()
    forms = lexicon_of(language).forms(spelling(word, language))
    english = forms[0].entry.concept if forms else word
    return language_for(ENGLISH).numbers.measure_called(english)


def plural_unit(unit: str) -> str:
    language = active_language()
    lexicon = lexicon_of(language)
    forms = lexicon.forms(spelling(unit, language))
    if forms:
        return forms[0].entry.plural
    return lexicon.plural_of(unit) if language.syntax.LOOKS_PLURAL else unit


def day_in(said: str, today: date) -> date | None:
    """Only an ISO date, or a day before its month's name."""
    language, english = active_language(), language_for(ENGLISH)
    if found := _DAY.fullmatch(with_digits(said)):
        day, month, year = found.groups("")
        number = (english.sheets.MONTHS | language.sheets.MONTHS).get(fold_letters(month))
        name = next((name for name, n in english.sheets.MONTHS.items() if n == number), "")
        said = f"{day} {name} {year}".strip()
    return english.numbers.day_in(said, today)
