"""What kind of thing a name means, which decides the common places that a search suggests."""

from enum import StrEnum
from functools import cache
from itertools import takewhile

from access.folding import folded_words
from items.language import ENGLISH, Language, active_language, language_for
from items.language.names import parse


class Category(StrEnum):
    KEYS = "keys"
    EYEWEAR = "eyewear"
    PHONE = "phone"
    WALLET = "wallet"
    REMOTE = "remote"
    MEDICINE = "medicine"
    HEARING_AID = "hearing_aid"
    MOBILITY_AID = "mobility_aid"
    DOCUMENTS = "documents"
    TOOLS = "tools"
    CLOTHING = "clothing"
    FOOTWEAR = "footwear"
    JEWELRY = "jewelry"
    BAGS = "bags"
    ELECTRONICS = "electronics"
    BOOKS = "books"
    STATIONERY = "stationery"
    TOYS = "toys"
    KITCHENWARE = "kitchenware"
    TOILETRIES = "toiletries"
    GENERAL = "general"


@cache
def _category_by_noun(language: Language) -> dict[str, Category]:
    return {
        noun.replace("-", " "): Category(category)
        for category, nouns in language.things.NOUNS_BY_CATEGORY.items()
        for noun in nouns.split()
    }


def category_of(name: str) -> Category:
    """The category of a name's head noun: a phone charger is a charger, not a phone."""
    language = language_for(ENGLISH)
    words = _up_to_head(folded_words(name if active_language() == language else parse(name).text))
    if not words:
        return Category.GENERAL
    *modifiers, head = words
    known = map(_category_by_noun(language).get, language.grammar.noun_forms(modifiers, head))
    return next(filter(None, known), Category.GENERAL)


def _up_to_head(words: list[str]) -> list[str]:
    language = language_for(ENGLISH)
    if language.names.OF in words[1:-1]:
        position = words.index(language.names.OF, 1)
        if language.grammar.stem(words[position - 1]) in language.things.PORTIONS:
            words = words[position + 1 :]
    after = language.things.AFTER_THE_HEAD | language.places.PREPOSITIONS
    phrase = words[:1] + list(takewhile(lambda word: word not in after, words[1:]))
    while len(phrase) > 1 and (
        phrase[-1] in language.things.MODEL_WORDS or not phrase[-1][0].isalpha()
    ):
        phrase.pop()
    return phrase
