"""Free text as plain words, for finding notes and tasks and matching the avoid list."""

import re
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from functools import cache
from itertools import pairwise, takewhile
from pathlib import Path

from access.folding import fold_note
from items.language import ENGLISH, active_code, active_language, cached_by_language, language_for

_WORD = re.compile(r"[^\W_]+")
_HYPHEN = re.compile(r"(?<=\w)[-‐‑](?=\w)")
_SHORTEST_STEM = 3
_SHORTEST_IN_A_COMPOUND = 4
#: Keeps a stem apart from words, and from the databases' own stemmers.
_STEM_MARK = "0"


def words_of(text: str) -> list[str]:
    """Without case, accents or punctuation, so that none can be taken for a query's syntax."""
    return [active_language().care.BASE_FORMS.get(word, word) for word in _as_said(text)]


def _as_said(text: str) -> list[str]:
    plain = active_language().care.POSSESSIVE.sub("", fold_note(text))
    return _WORD.findall(plain.replace("'", ""))


def spellings(text: str) -> list[str]:
    """The text, and again with its hyphens closed up if it has any: "Wi-Fi" is also "WiFi"."""
    return list(dict.fromkeys([text, _HYPHEN.sub("", text)]))


def indexed_words(text: str) -> list[str]:
    return list(dict.fromkeys(word for one in spellings(text) for word in words_of(one)))


def index_of(text: str) -> str:
    """What a note is found by: its words in any language, and their stems in the writer's."""
    words = indexed_words(text)
    stems = map(base_of, words if active_language().care.STEMMER else ())
    return " ".join([*words, *dict.fromkeys(stem + _STEM_MARK for stem in stems)])


def forms_sought(word: str) -> list[str]:
    """Whatever stands for this word in an index, whichever language the note was written in."""
    stems = [base_of(word) + _STEM_MARK] if active_language().care.STEMMER else []
    english = language_for(ENGLISH).care.BASE_FORMS
    irregular = [form for form, base in english.items() if base == word]
    return list(dict.fromkeys([word, english.get(word, word), *irregular, *stems]))


def content_words(text: str) -> list[str]:
    """The words that carry a question's meaning, each once. "When?" has none."""
    nouns = active_language().care.FILLER_AS_A_NOUN.findall(text.casefold())
    return [
        w
        for w in dict.fromkeys(words_of(text))
        if w not in active_language().care.FILLERS or w in nouns
    ]


def key_words(text: str) -> list[str]:
    """The content words, or failing those whatever there is to go on: "Will"."""
    return content_words(text) or [
        w for w in dict.fromkeys(words_of(text)) if w not in active_language().care.ARTICLES
    ]


def matching_sentence(text: str, terms: Sequence[str]) -> str:
    """The first of the sentences that have the most of these words, in any form."""

    def matches(sentence: str) -> int:
        words = indexed_words(sentence)
        return sum(any(are_forms(term, word) for word in words) for term in terms)

    sentences: list[str] = active_language().care.SENTENCE_END.split(text)
    return max(filter(str.strip, sentences), key=matches).strip()


def are_forms(one: str, other: str) -> bool:
    """Whether two words differ only in their endings, as "serviced" and "servicing" do."""
    shared = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False))))
    return one == other or shared >= max(_SHORTEST_STEM, min(len(one), len(other)) - 2)


def is_same_question(one: str, other: str) -> bool:
    """True of "When is he coming?" and "When does he come?", but not with "she" or "did"."""
    first, second = _gist(one), _gist(other)
    return len(first) == len(second) and all(map(_is_same_word, first, second))


def _gist(question: str) -> list[str]:
    language = active_language().care
    gist: str = language.INCIDENTAL.sub("", " ".join(_as_said(question)))
    for said, usual in language.SAID_ALIKE.items():
        gist = gist.replace(said, usual)
    return gist.split()


def _is_same_word(one: str, other: str) -> bool:
    language = active_language().care
    for continuous, simple in ((one, other), (other, one)):
        stems = stems_of(continuous, language.CONTINUOUS_ENDINGS, shortest=1)
        if stems & {simple, *map(simple.removesuffix, language.PRESENT_ENDINGS)}:
            return True
    return one == other


def stems_of(word: str, endings: Sequence[str], *, shortest: int = _SHORTEST_STEM) -> set[str]:
    """What the word might be without one of these endings. Not all of them are words."""
    stems = {stem for stem in map(word.removesuffix, endings) if shortest <= len(stem) < len(word)}
    rules = active_language().care.STEM_SPELLINGS
    return stems | {re.sub(old, new, one) for one in stems if one[2:] for old, new in rules}


def means_everyone(said: str) -> bool:
    language = active_language().care
    meant = " ".join(word for word in _as_said(said) if word not in language.ARTICLES)
    return meant in language.EVERYONE or meant in language_for(ENGLISH).care.EVERYONE


def means_no(said: str) -> bool:
    return " ".join(_as_said(said)) in active_language().care.WORDS_FOR_NONE


@cached_by_language
def base_of(word: str) -> str:
    """What a word's singular and plural share. Where a stemmer gives it, its tenses do too."""
    language = active_language().care
    if not language.STEMMER:
        return str(active_language().grammar.singular(word))
    import snowballstemmer  # It loads every language that it has, and English needs none.

    word = language.IRREGULAR.get(word, word)
    return str(snowballstemmer.stemmer(language.STEMMER).stemWord(word))


def bases_of(words: Iterable[str]) -> set[str]:
    return set(map(base_of, words))


def thing_words(text: str) -> set[str]:
    """The words that say which thing is meant."""
    words = bases_of(key_words(text))
    return words - bases_of(active_language().care.WORDS_OF_A_REQUEST) or words or {text}


def mentions(text: str, name: str) -> bool:
    """Whether the text has every word of the name, in any of its forms, spaced or joined.

    The name may have been listed in another language than the text is in.
    """
    language, said = active_language().care, words_of(text)
    found = bases_of((*said, *map("".join, pairwise(said))))
    found.update(*(stems_of(word, language.ADJECTIVE_ENDINGS) for word in said))
    compounds = " ".join(said) if language.HAS_CLOSED_COMPOUNDS else ""

    def has(word: str) -> bool:
        base = base_of(word)
        return base in found or (len(base) >= _SHORTEST_IN_A_COMPOUND and base in compounds)

    return any(
        has("".join(words_of(one))) or all(map(has, _avoided_words(one)))
        for one in (name, *_translations(name))
    )


def _avoided_words(name: str) -> list[str]:
    listed = key_words(name) or words_of(name)
    return [word for word in listed if word not in active_language().care.NOT_THE_THING] or listed


def _translations(name: str) -> Iterator[str]:
    """The active language's names for what another language's words in this name mean."""
    said, code = f" {' '.join(_WORD.findall(fold_note(name)))} ", active_code()
    for names in _avoidable():
        codes = {one for one, some in names.items() if any(f" {w} " in said for w in some)}
        if codes and code not in codes:
            # Their own forms too, which the active language could not work out.
            yield from (name for one in (code, *codes) for name in names.get(one, ()))


@cache
def _avoidable() -> list[dict[str, list[str]]]:
    text = fold_note(Path(__file__).with_name("avoidable.txt").read_text(encoding="utf-8"))
    codes, *rows = (line.split(" | ") for line in text.splitlines() if not line.startswith("#"))
    return [dict(zip(codes, (cell.split(", ") for cell in row), strict=True)) for row in rows]


def names_several(name: str) -> bool:
    """True of "nuts and eggs", which would stop only a purchase that named both."""
    return bool(active_language().care.SEPARATOR.search(fold_note(name)))


def is_about_buying(chore: str) -> bool:
    """True of "buy peanut butter", and not of "throw the peanuts away"."""
    language, text = active_language().care, fold_note(chore)
    return bool(language.BUYING.search(text)) and not language.NOT_BUYING.search(text)


def amount_in(amount: Decimal | float | str) -> Decimal | None:
    """As people write it: "$1,200", "12,50 euros". The currency is not kept."""
    language = (active_language() if isinstance(amount, str) else language_for(ENGLISH)).care
    # Rounded, or a caller's own sum of 0.1 and 0.2 would have too many decimal places.
    text = str(round(amount, 9) if isinstance(amount, float) else amount)
    written = language.AMOUNT.fullmatch(text.strip().lower())
    whole = written and re.sub(r"\D", "", written["whole"])
    return Decimal(f"0{whole}.{written['fraction'] or 0}") if written else None
