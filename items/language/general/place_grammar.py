"""Whether a place is whole, and the preposition and case that it takes."""

from dataclasses import replace

from access.folding import folded_words
from items.language import ENGLISH, Language, active_language, language_for
from items.language.hearing import (
    IN_A_PLACE,
    as_its_determiner_shows,
    determiner,
    inflected,
    preposition_for,
)
from items.language.lexicon import contracted, expanded, lexicon_of, rewritten
from items.language.nominals import Nominal
from items.language.stretches import Stretch, stretches_of


def is_vague(words: list[str]) -> bool:
    return bool(active_language().place_grammar.VAGUE.fullmatch(" ".join(words)))


def is_cut_off(words: list[str], place: str) -> bool:
    language = active_language()
    if language.place_grammar.CUT_OFF.search(" ".join(words)):
        return True
    *before, last = folded_words(expanded(place, language))
    if language.places.DETERMINERS.intersection(before[-1:]) and lexicon_of(language).forms(last):
        return False  # "En el sobre"
    is_label = len(last) == 1 and not language.place_grammar.EMPTY_WORDS.issuperset(words)
    needs_more = last in language.places.PREPOSITIONS or last in language.places.DETERMINERS
    return needs_more and not (is_label or last in language.places.MAY_END_A_PLACE)


def as_a_location(place: str) -> str:
    """Turns "al garaje" and "garaje" into "en el garaje", and "ins Regal" into "im Regal"."""
    language = active_language()
    whole = expanded(place, language)
    text = rewritten(whole, language.place_grammar.MOTION) or whole
    stretches = stretches_of(text, language)
    is_bare = bool(stretches) and _is_bare(stretches, language)
    for stretch in reversed(stretches):
        words = _completed(stretch) if is_bare and stretch is stretches[0] else _at_rest(stretch)
        if words:
            text = text[: stretch.start] + words + text[stretch.end :]
    return place if text == whole else contracted(text, language)


def _is_bare(stretches: list[Stretch], language: Language) -> bool:
    words, places = folded_words(stretches[0].words), language.places
    is_whole = not words or words[0] in places.ADVERBS | places.PREPOSITIONS
    leads_in = stretches[1:] and (places.LEAD_INS | places.ADVERBS).issuperset(words)
    return not (stretches[0].relation or is_whole or leads_in)


def _completed(stretch: Stretch) -> str:
    nominal = stretch.nominal
    if nominal is None:
        return ""
    language, english = nominal.language, language_for(ENGLISH)
    opening = english.place_grammar.as_a_location(nominal.senses()[0]).partition(" ")[0]
    is_somebody = nominal.is_kin or nominal.head.key in language.places.THE_SAYER
    relation = "with" if is_somebody else english.places.RELATIONS.get(opening, "in")
    preposition = preposition_for(relation, nominal, language)
    if nominal.determiner or nominal.is_a_person or not nominal.gender:
        return f"{preposition} {_in_the_case_of_a_place(nominal, stretch.words)}"
    if nominal.owner and not language.syntax.HEAD_COMES_FIRST:
        return f"{preposition} {stretch.words}"
    plural = bool(nominal.is_plural)
    article = determiner("the", language, IN_A_PLACE, nominal.gender, is_plural=plural)
    return f"{preposition} {article} {_inflected(nominal, stretch.words, is_plural=plural)}"


def _at_rest(stretch: Stretch) -> str:
    nominal = stretch.nominal
    if not nominal or stretch.preposition.lower() not in nominal.language.syntax.TAKES_TWO_CASES:
        return ""
    return f"{stretch.preposition} {_in_the_case_of_a_place(nominal, stretch.words)}"


def _in_the_case_of_a_place(nominal: Nominal, words: str) -> str:
    language, shown = nominal.language, as_its_determiner_shows(nominal)
    if nominal.is_plural is None and nominal.head.forms:
        # "In den Schuppen" is one shed, though it could be several.
        shown = [(row, column) for row, column in shown if not column.endswith("p")] or shown
    elif nominal.is_plural is None and rewritten(
        nominal.head.key, language.syntax.PLURAL_IN_A_PLACE
    ):
        # A plural in a place would have had that ending.
        shown = [(row, column) for row, column in shown if row or not column.endswith("p")]
    if not (shown and language.syntax.TAKES_TWO_CASES) or shown[0][0] == IN_A_PLACE:
        return words
    gender, plural = shown[0][1].removesuffix("p"), shown[0][1].endswith("p")
    first = determiner(nominal.determiner, language, IN_A_PLACE, gender, is_plural=plural)
    rest = words.partition(" ")[2]
    return f"{first} {_inflected(replace(nominal, determiner=''), rest, is_plural=plural)}"


def _inflected(nominal: Nominal, words: str, *, is_plural: bool) -> str:
    """The words after a determiner in a place: "roten Kisten" for "rote Kisten"."""
    syntax, words = nominal.language.syntax, inflected(nominal, words, IN_A_PLACE)
    if is_plural and not (nominal.complement or nominal.labels):
        return rewritten(words, syntax.PLURAL_IN_A_PLACE) or words
    return words
