"""Reads a noun phrase by its language's lexicon and syntax, and glosses it in English words.

The gloss of "las llaves del coche" and of "Autoschlüssel" is "car key". Keys, heads, paths and
the ranking all work on glosses, so they are the same for every language.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice, product

from access.folding import fold_person
from items.language import ENGLISH, Language, language_for
from items.language.lexicon import (
    Form,
    Token,
    expanded,
    lexicon_of,
    rewritten,
    spelling,
    tokens_of,
)

OF, FOR = "of", "for"
#: English says "the back of the cupboard", and never "the cupboard back".
_PARTS = frozenset({"back", "corner", "edge", "foot", "side"})
_LONGEST_TERM = 6
_MOST_SENSES = 8
_SHORTEST_PART, _SHORTEST_UNKNOWN_PART = 3, 4


@dataclass(frozen=True)
class Term:
    """One word, several that are listed as one, or one part of a compound."""

    text: str
    key: str
    #: What the lexicon says it may be. None of it, for an unknown word.
    forms: tuple[Form, ...] = ()
    #: The tokens that it covers.
    start: int = 0
    end: int = 0

    @property
    def is_label(self) -> bool:
        return self.key[:1].isdigit() or (len(self.key) == 1 and self.key.isascii())

    @property
    def may_be_a_noun(self) -> bool:
        return not self.is_label and (not self.forms or bool(self._forms(is_adjective=False)))

    @property
    def is_adjective(self) -> bool:
        return bool(self._forms(is_adjective=True))

    @property
    def concept(self) -> str:
        return self.forms[0].entry.concept if self.forms else ""

    @property
    def is_plain(self) -> bool:
        """Whether it has one plain meaning, whatever else it may loosely mean."""
        return not self.forms or sum(not form.entry.is_loose for form in self.forms) == 1

    def as_a(self, *, adjective: bool) -> "Term":
        return replace(self, forms=self._forms(is_adjective=adjective) or self.forms)

    def _forms(self, *, is_adjective: bool) -> tuple[Form, ...]:
        return tuple(form for form in self.forms if form.entry.is_adjective == is_adjective)


@dataclass(frozen=True)
class Nominal:
    language: Language
    head: Term
    #: Its kind, such as "the" or "my", and its folded word.
    determiner: str = ""
    determiner_said: str = ""
    #: In English order.
    modifiers: tuple[Term, ...] = ()
    #: The "3" of "box 3", or the "500 mg" of a dose.
    labels: tuple[Term, ...] = ()
    owner: "Nominal | None" = None
    #: The English word that links it, and what follows that.
    complement: "tuple[str, Nominal] | None" = None

    @property
    def is_plural(self) -> bool | None:
        """None if its words do not show it."""
        return True if self.complement and self.complement[0] == "and" else self.head_is_plural

    @property
    def head_is_plural(self) -> bool | None:
        if self.head.forms and self.head.forms[0].is_plural is None:
            shown = {column.endswith("p") for _, column in self.determiner_forms}
            return True if shown == {True} else None  # "Meine Schlüssel"
        if self.head.forms:
            return self.head.forms[0].is_plural
        plural = self.language.syntax.LOOKS_PLURAL
        return bool(plural.search(self.head.key)) if plural else None

    @property
    def gender(self) -> str:
        if not self.head.forms:
            endings = self.language.syntax.GENDER_BY_ENDING.items()
            return next(
                (one for one, ending in endings if re.fullmatch(ending, self.head.text)), ""
            )
        genders = {form.entry.gender for form in self.head.forms}
        return genders.pop() if len(genders) == 1 else ""

    @property
    def determiner_forms(self) -> list[tuple[int, str]]:
        """The rows and columns that have its determiner, and suit its gender."""
        syntax = self.language.syntax
        return [
            (row, column)
            for row, forms in enumerate(syntax.DETERMINERS.get(self.determiner, ()))
            for column, form in zip(syntax.COLUMNS, forms.split(), strict=True)
            if spelling(form, self.language) == self.determiner_said
            and fits(column, self.gender, is_plural=None)
        ]

    @property
    def is_kin(self) -> bool:
        return fold_person(self.head.text) in self.language.people.KIN

    @property
    def is_a_person(self) -> bool:
        """Kin, or an unknown word with a capital and no article."""
        is_named = self.head.text[0].isupper() and not (self.head.forms or self.determiner)
        return self.is_kin or (is_named and not (self.labels or self.head.text.isupper()))

    @property
    def is_simple(self) -> bool:
        """Whether English would put it before another noun, as it does "car" in "car key"."""
        has_more = self.labels or self.owner or any(one.is_adjective for one in self.modifiers)
        is_linked = self.complement and not self.describing
        return self.determiner in ("", "the") and not (has_more or is_linked or self.is_kin)

    @property
    def describing(self) -> "Nominal | None":
        """Its complement, if that only says what kind of thing it is."""
        if not self.complement:
            return None
        link, other = self.complement
        is_portion = self.head.concept in language_for(ENGLISH).things.HOLD_A_PORTION
        is_kind = (link == OF and (other.determiner or not is_portion)) or (
            link == FOR and other.head.forms
        )
        stays_first = self.labels or self.head.concept in _PARTS
        return other if is_kind and other.is_simple and not stays_first else None

    def terms(self) -> Iterator[Term]:
        yield from (*self.modifiers, self.head)
        yield from self.complement[1].terms() if self.complement else ()

    @property
    def is_known(self) -> bool:
        return all(term.forms for term in self.terms())

    @property
    def is_plain(self) -> bool:
        return all(term.is_plain for term in self.terms())

    def gloss(self, *, may_be_a_person: bool = False) -> str:
        """A loose word stands beside its concept, so that no other word gets the same key."""
        return " ".join(map(self._glossed, self.in_english_order(may_be_a_person=may_be_a_person)))

    def senses(self) -> list[str]:
        """What it may mean, in concepts alone."""
        choices = (
            [form.entry.concept for form in part.forms] or [self._glossed(part)]
            if isinstance(part, Term)
            else [part]
            for part in self.in_english_order()
        )
        return [" ".join(words) for words in islice(product(*choices), _MOST_SENSES)]

    def _glossed(self, part: Term | str) -> str:
        if isinstance(part, str):
            return part
        if not part.forms:
            return rewritten(part.key, self.language.syntax.UNKNOWN_STEMS) or part.key
        entry = part.forms[0].entry
        word = lexicon_of(self.language).key_of(entry.word)
        return (
            entry.concept if part.is_plain or word == entry.concept else f"{word} {entry.concept}"
        )

    def in_english_order(self, *, may_be_a_person: bool = False) -> Iterator[Term | str]:
        if self.determiner in ("your", "their", "his"):
            yield self.determiner
        if self.owner:
            *words, last = self.owner.in_english_order(may_be_a_person=True)
            yield from (*words, f"{self._glossed(last)}'s")
        yield from self.modifiers
        if self.describing:
            yield from self.describing.in_english_order()
        # Who "Mum" is depends on who says it, and so does who "mamá" is.
        is_somebody = self.is_a_person if may_be_a_person else self.is_kin
        yield fold_person(self.head.text) if is_somebody else self.head
        yield from self.labels
        if self.complement and not self.describing:
            yield self.complement[0]
            yield from self.complement[1].in_english_order(may_be_a_person=True)


def fits(column: str, gender: str, *, is_plural: bool | None) -> bool:
    has_gender = not gender or column.removesuffix("p") in ("", gender)
    return has_gender and is_plural in (None, column.endswith("p"))


@lru_cache(maxsize=4096)
def nominal_of(text: str, language: Language) -> Nominal | None:
    """None if it has nothing but articles and the like."""
    return _nominal(terms_of(tokens_of(expanded(text, language), language), language), language)


def terms_of(tokens: Sequence[Token], language: Language) -> list[Term]:
    terms: list[Term] = []
    while (at := terms[-1].end if terms else 0) < len(tokens):
        token = tokens[at]
        if term := listed_at(tokens, at, language) or _number_at(tokens, at, language):
            terms.append(term)
        else:
            parts = _compound(token.key, language) or [_unlisted(token, language)]
            terms += [replace(part, start=at, end=at + 1) for part in parts]
    return terms


def listed_at(tokens: Sequence[Token], at: int, language: Language) -> Term | None:
    """The longest term of the lexicon that starts there."""
    lexicon = lexicon_of(language)
    if tokens[at].key in lexicon.determiners:
        return None
    for end in range(min(at + _LONGEST_TERM, len(tokens)), at, -1):
        keys = [token.key for token in tokens[at:end]]
        if keys[-1] not in lexicon.determiners and (forms := lexicon.forms(lexicon.joined(keys))):
            text = " ".join(token.text for token in tokens[at:end])
            return Term(text, lexicon.joined(keys), forms, at, end)
    return None


def _number_at(tokens: Sequence[Token], at: int, language: Language) -> Term | None:
    from text_to_num import text2num

    if tokens[at].key in lexicon_of(language).determiners or not tokens[at].text.isalpha():
        return None
    for end in range(min(at + _LONGEST_TERM, len(tokens)), at, -1):
        words = " ".join(token.text for token in tokens[at:end])
        try:
            return Term(words, str(text2num(words, language.code)), (), at, end)
        except ValueError:
            continue
    return None


def _unlisted(token: Token, language: Language) -> Term:
    """A "cajita" is loosely a "caja", but "Lupita" is no "lupa"."""
    lexicon = lexicon_of(language)
    for ending, plain in language.syntax.DIMINUTIVES if token.text.islower() else ():
        forms = lexicon.forms(ending.sub(plain, token.key))
        if nouns := [form.entry for form in forms if not form.entry.is_adjective]:
            word = token.text.removesuffix("s")
            small = (one._replace(word=word, plural=f"{word}s", is_loose=True) for one in nouns)
            return Term(token.text, token.key, (*(Form(one, word != token.text) for one in small),))
    return Term(token.text, token.key)


def _compound(key: str, language: Language) -> list[Term]:
    """The parts of "Autoschlüssel". The last is a known noun, and the first may be unknown."""
    lexicon, joins = lexicon_of(language), language.syntax.COMPOUND_JOINS
    cuts = range(_SHORTEST_PART, len(key) - _SHORTEST_PART + 1) if joins and key.isalpha() else ()
    ends = [
        (key[:cut], last.as_a(adjective=False))
        for cut in cuts
        if (last := Term(key[cut:], key[cut:], lexicon.forms(key[cut:]))).forms
        and last.may_be_a_noun
    ]
    for start, last in ends:
        stems = [start, *(rule.sub(by, start) for rule, by in joins)]
        if stem := next(filter(lexicon.forms, stems), None):
            return [Term(stem, stem, lexicon.forms(stem)), last]
    for start, last in ends[:1]:
        stems = [start, *(rule.sub(by, start) for rule, by in joins)]
        if parts := next(filter(None, (_compound(stem, language) for stem in stems)), None):
            return [*parts, last]
        if min(len(start), len(last.key)) >= _SHORTEST_UNKNOWN_PART:
            return [Term(start, start), last]
    return []


def _nominal(terms: Sequence[Term], language: Language) -> Nominal | None:
    determiners, syntax = lexicon_of(language).determiners, language.syntax
    kind = said = ""
    # "Mí" is no "mi".
    while terms and terms[0].key in determiners and terms[0].text.lower() != syntax.ME:
        kind, said, terms = determiners[terms[0].key], terms[0].key, terms[1:]
    if not terms:
        return None
    # "La señora Pilar" is one name.
    titled = " ".join(term.text for term in terms[:2])
    if terms[1:] and terms[1].text.istitle() and language.people.COURTESY.match(titled):
        name = Term(titled.title(), spelling(titled, language), (), terms[0].start, terms[1].end)
        kind, said, terms = "", "", [name, *terms[2:]]
    link, end, resume = next(_links(terms, language), ("", len(terms), len(terms)))
    own, owner = list(terms[:end]), None
    person = own[1:] and syntax.OWNER_BEFORE and syntax.OWNER_BEFORE.fullmatch(own[0].text)
    if person and (owner := nominal_of(person[1], language)):
        is_owner = not own[0].text.isalpha() or owner.is_kin or not (kind or own[0].forms)
        own, owner = (own[1:], owner) if is_owner else (own, None)
    found = replace(_headed(own, language), determiner=kind, determiner_said=said, owner=owner)
    other = _nominal(terms[resume:], language)
    if other is None:
        return found
    if link == OF and other.head.is_label:
        labels = (*found.labels, other.head, *other.labels)
        return replace(found, labels=labels, complement=other.complement)
    if link == OF and other.is_a_person and not (owner or other.complement):
        return replace(found, owner=other)
    # "Las llaves del coche de Ana" are Ana's car keys.
    if link == OF and other.owner and not owner and replace(other, owner=None).is_simple:
        return replace(found, owner=other.owner, complement=(link, replace(other, owner=None)))
    return replace(found, complement=(link, other))


def _links(terms: Sequence[Term], language: Language) -> Iterator[tuple[str, int, int]]:
    """Each link's English word, where the words before it end, and where those after it start."""
    determiners, links = lexicon_of(language).determiners, language.syntax.LINKS
    portions = language_for(ENGLISH).things.HOLD_A_PORTION
    for at, term in enumerate(terms[1:-1], 1):
        if term.key in links and term.end == term.start + 1 != terms[at + 1].end:
            yield links[term.key], at, at + 1
        elif term.key in determiners and not term.is_label:
            yield OF, at, at
    # "Eine Flasche Wein" has no word for "of".
    is_apposed = language.syntax.COMPOUND_JOINS and terms[1:] and terms[0].end < terms[1].end
    if is_apposed and terms[0].concept in portions and terms[-1].may_be_a_noun:
        yield OF, 1, 1


def _headed(terms: Sequence[Term], language: Language) -> Nominal:
    """For words with no link among them."""
    measure = language_for(ENGLISH).numbers.measure_called
    is_label = [
        term.is_label or bool(at and terms[at - 1].is_label and measure(term.concept or term.key))
        for at, term in enumerate(terms)
    ]
    words = [at for at in range(len(terms)) if not is_label[at]]
    is_first = language.syntax.HEAD_COMES_FIRST
    nouns = [at for at in words if terms[at].may_be_a_noun] or words or [0]
    head = nouns[0] if is_first or not words else nouns[-1]
    after = [at for at in range(head + 1, len(terms)) if not is_label[at]]
    modifiers = [
        _modifying(terms[at], terms[head], language) for at in (*range(head), *reversed(after))
    ]
    labels = [terms[at] for at in range(head + 1, len(terms)) if is_label[at]]
    if labels and modifiers and modifiers[-1].concept == "number":
        modifiers.pop()
    return Nominal(
        language, terms[head].as_a(adjective=False), modifiers=(*modifiers,), labels=(*labels,)
    )


def _modifying(term: Term, head: Term, language: Language) -> Term:
    """An unknown word in lower case is an adjective, and loses its ending."""
    if term.forms or term.end == head.end or not term.text.islower():
        return term.as_a(adjective=True)
    endings = "|".join(language.syntax.ADJECTIVE_ENDINGS)
    return replace(term, key=re.sub(rf"(?<=\D{{3}})(?:{endings})$", "", term.key))


def with_digits(text: str, language: Language) -> str:
    """ "Treinta y dos pilas" as "32 pilas"."""
    tokens = tokens_of(text, language)
    for term in reversed(terms_of(tokens, language)):
        if term.key.isdigit() and term.key != spelling(term.text, language):
            text = text[: tokens[term.start].start] + term.key + text[tokens[term.end - 1].end :]
    return text
