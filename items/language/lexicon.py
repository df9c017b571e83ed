"""A language's words for the concepts that all languages share, with their gender and number."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from access.folding import fold_letters
from items.language import ENGLISH, Language, language_for

_ENTRY = re.compile(
    r"(?P<word>[^/?]+?)(?P<loose>\?)?(?:/(?P<plural>.+?))?"
    r"(?: (?:(?P<adjective>[ai])|(?P<gender>[mfn])?(?P<only_plural>p)?))?"
)
_WORD = re.compile(r"\S+?(?=-[^\W\d]|\s|$)")
_PUNCTUATION = ' -.,;:!?¿¡…«»„“”"()[]'
# Without its marks, a shorter word is too often another word.
_SHORTEST_UNMARKED = 4


class Entry(NamedTuple):
    concept: str
    word: str
    plural: str
    #: "m", "f" or "n", or empty.
    gender: str = ""
    is_only_plural: bool = False
    is_adjective: bool = False
    inflects: bool = True
    #: It may mean something else, or not quite the same, so a match by it is only offered.
    is_loose: bool = False


class Form(NamedTuple):
    entry: Entry
    #: None if its singular and its plural are spelt alike.
    is_plural: bool | None = False


class Token(NamedTuple):
    text: str
    key: str
    start: int
    end: int


@lru_cache(maxsize=8192)
def spelling(word: str, language: Language) -> str:
    """Without case or accents, but with the letters that make another word: "ñ", or "ü"."""
    letters = unicodedata.normalize("NFC", word).lower()
    return fold_letters("".join(language.syntax.LETTERS.get(one, one) for one in letters))


def expanded(text: str, language: Language) -> str:
    """With "del" as "de el"."""
    whole = language.syntax.CONTRACTIONS | language.syntax.SHORT_FORMS
    return re.sub(r"[\w-]+", lambda word: whole.get(word[0].lower(), word[0]), text)


def contracted(text: str, language: Language) -> str:
    for short, whole in language.syntax.CONTRACTIONS.items():
        text = re.sub(rf"\b{whole}(?![\w-])", short, text)
    return text


def tokens_of(text: str, language: Language) -> list[Token]:
    tokens = []
    for found in _WORD.finditer(text):
        is_signed = re.match(r"(?<!\w)[-.]\d", found[0])
        if word := found[0].rstrip(_PUNCTUATION) if is_signed else found[0].strip(_PUNCTUATION):
            start = text.index(word, found.start())
            tokens.append(Token(word, spelling(word, language), start, start + len(word)))
    return tokens


def rewritten(text: str, rules: list[tuple[re.Pattern[str], str]]) -> str | None:
    """By the first rule that fits."""
    return next((rule.sub(by, text, count=1) for rule, by in rules if rule.search(text)), None)


class Lexicon:
    def __init__(self, language: Language) -> None:
        self.language, self._syntax = language, language.syntax
        #: The kind of each determiner: "the", "my" and so on.
        self.determiners: dict[str, str] = {
            spelling(form, language): kind
            for kind, rows in reversed(self._syntax.DETERMINERS.items())
            for form in " ".join(rows).split()
        }
        self.entries: dict[str, list[Entry]] = {}
        for entry in self._read():
            self.entries.setdefault(entry.concept, []).append(entry)
        self._forms: dict[str, dict[bool, tuple[int, list[Form]]]] = {}
        for entries in self.entries.values():
            for entry in entries:
                for rank, text, form in self._forms_of(entry):
                    self._add(self.key_of(text), rank, form)
                    if not text.isascii() and len(text) >= _SHORTEST_UNMARKED:
                        self._add(self.key_of(fold_letters(text)), rank + 3, form)

    def forms(self, key: str) -> tuple[Form, ...]:
        """The plain meanings come first."""
        forms = (form for _, some in self._forms.get(key, {}).values() for form in some)
        return tuple(sorted(forms, key=lambda form: form.entry.is_loose))

    def key_of(self, text: str) -> str:
        if text.isalpha():
            return spelling(text, self.language)
        tokens = tokens_of(expanded(text, self.language), self.language)
        return self.joined([token.key for token in tokens])

    def joined(self, keys: list[str]) -> str:
        """Spaces and inner articles do not count."""
        return "".join(k for n, k in enumerate(keys) if not n or self.determiners.get(k) != "the")

    def word_for(self, concept: str) -> Entry | None:
        return min(self.entries.get(concept, ()), key=lambda entry: entry.is_loose, default=None)

    def words(self) -> frozenset[str]:
        forms = (f for some in self.entries.values() for one in some for f in self._forms_of(one))
        return frozenset(" ".join(fold_letters(text) for _, text, _ in forms).split())

    def plural_of(self, words: str, gender: str = "") -> str:
        """Of a term of several words, those that agree with its head are plural too."""
        parts = words.split()
        links = (n for n, word in enumerate(parts) if word in self._syntax.LINKS)
        end = next(links, len(parts)) or len(parts)
        expands = (n for n, word in enumerate(parts) if word in self._syntax.CONTRACTIONS)
        end = min(end, next(expands, end))
        for at in range(end) if self._syntax.HEAD_COMES_FIRST else [end - 1]:
            plural = rewritten(f"{parts[at]}/{gender}", self._syntax.PLURALS) or parts[at]
            parts[at] = plural.partition("/")[0]
        return " ".join(parts)

    def agreeing(self, adjective: Entry, gender: str, *, is_plural: bool, ending: str = "") -> str:
        word = adjective.word
        if not adjective.inflects:
            return word
        if gender == "f":
            word = rewritten(word, self._syntax.FEMININE) or word
        return (self.plural_of(word) if is_plural and self._syntax.FEMININE else word) + ending

    def _add(self, key: str, rank: int, form: Form) -> None:
        """A word as it is listed wins over another word's plural, and that over any other form."""
        by_role = self._forms.setdefault(key, {})
        best, forms = by_role.setdefault(form.entry.is_adjective, (rank, []))
        if rank < best:
            by_role[form.entry.is_adjective] = rank, [form]
        elif rank == best and all(one.entry.concept != form.entry.concept for one in forms):
            forms.append(form)

    def _forms_of(self, entry: Entry) -> Iterator[tuple[int, str, Form]]:
        syntax = self._syntax
        is_either = entry.plural == entry.word and not (entry.is_only_plural or entry.is_adjective)
        yield 0, entry.word, Form(entry, None if is_either else entry.is_only_plural)
        if entry.is_adjective:
            words = {
                self.agreeing(entry, gender, is_plural=is_plural, ending=ending)
                for gender in "mf"
                for is_plural in (False, True)
                for ending in syntax.ADJECTIVE_ENDINGS
            }
            yield from ((1, word, Form(entry)) for word in words)
            return
        yield 1, entry.plural, Form(entry, is_plural=True)
        yield from ((2, entry.word + end, Form(entry)) for end in syntax.SINGULAR_ENDINGS)
        yield from ((2, entry.plural + end, Form(entry, True)) for end in syntax.PLURAL_ENDINGS)

    def _read(self) -> Iterator[Entry]:
        for line in self.language.read("lexicon.txt", folder="").splitlines():
            if not line or line.startswith("#"):
                continue
            concept, _, words = line.partition(": ")
            texts = words.split(", ") if words else []
            if self.language.code == ENGLISH:
                own = self._entry("", concept, is_loose=False)
                concept, texts, is_loose = own.word, [concept, *texts], own.is_loose
            else:
                is_loose = lexicon_of(language_for(ENGLISH)).entries[concept][0].is_loose
            yield from (self._entry(concept, text, is_loose=is_loose) for text in texts)

    def _entry(self, concept: str, text: str, *, is_loose: bool) -> Entry:
        found = _ENTRY.fullmatch(text)
        if found is None:
            raise ValueError(f"{self.language.code}/lexicon.txt cannot have {text!r}")
        word, gender = found["word"], found["gender"] or ""
        has_one_form = found["only_plural"] or found["adjective"]
        return Entry(
            concept,
            word,
            word if has_one_form else found["plural"] or self.plural_of(word, gender),
            gender,
            is_only_plural=bool(found["only_plural"]),
            is_adjective=bool(found["adjective"]),
            inflects=found["adjective"] != "i",
            is_loose=is_loose or bool(found["loose"]),
        )


@cache
def lexicon_of(language: Language) -> Lexicon:
    return Lexicon(language)
