"""Word forms, by the lexicon."""

from access.folding import fold_person
from items.language import Language, active_language
from items.language.hearing import without_determiner
from items.language.lexicon import lexicon_of, rewritten, spelling


def singular_form(word: str) -> str:
    """In lower case."""
    language = active_language()
    for form in lexicon_of(language).forms(spelling(word, language)):
        return form.entry.word.lower()
    return rewritten(word.lower(), language.syntax.UNKNOWN_STEMS) or word.lower()


def stem(word: str) -> str:
    return fold_person(singular_form(word))


def singular(word: str, *, after: str = "") -> str:
    return stem(word)


def words_of(language: Language) -> frozenset[str]:
    return lexicon_of(language).words()


def without_article(name: str) -> str:
    language = active_language()
    first, _, rest = name.partition(" ")
    kind = lexicon_of(language).determiners.get(spelling(first, language))
    return without_determiner(name, rest) if rest and kind in ("the", "a") else name
