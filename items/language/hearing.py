"""A name or a place as somebody hears it, who may speak another language than it was said in."""

import re
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from access.folding import fold_letters, folded_words
from items.categories import Category, category_of
from items.language import ENGLISH, Language, active_code, active_language, language_for, speaking
from items.language.lexicon import Entry, contracted, expanded, lexicon_of, rewritten, tokens_of
from items.language.names import display_name, is_plural, is_same_name, language_of_name
from items.language.nominals import OF, Nominal, Term, fits, nominal_of, terms_of
from items.language.stretches import Stretch, stretches_of

#: The rows of a determiner's forms. A language with no cases has only one.
IN_A_PLACE, BY_ITSELF = 0, 1
_UNTRANSLATED = frozenset({"where", "to"})


class HeardName(NamedTuple):
    #: With no article or possessive.
    text: str
    is_plural: bool
    #: "m", "f" or "n". Empty unless it is certain.
    gender: str = ""


def heard_name(name: str, said_in: str) -> HeardName:
    source, listener = language_of_name(name, said_in), active_language()
    if source.code == listener.code == ENGLISH:
        return HeardName(name, is_plural(name))
    with speaking(source.code):
        name = display_name(name) if source.code != said_in else name
        plural = is_plural(name)
    nominal = nominal_of(name, source)
    if nominal and source == listener:
        if nominal.determiner in ("the", "my", "our"):
            name = name.partition(" ")[2]
        is_a_pair = nominal.is_plural != nominal.head_is_plural
        text = with_capitals(inflected(nominal, name, BY_ITSELF), source, nominal.head.text)
        return HeardName(text, plural, "" if is_a_pair else nominal.gender)
    nominal = nominal and _as_a_thing(nominal)
    if nominal and _word_for(nominal.head, source, listener) and not _keeps_its_words(nominal):
        heard = Wording(nominal, listener, BY_ITSELF)
        heard.nominal = replace(nominal, determiner="")
        is_a_pair = bool(nominal.is_plural and not nominal.head_is_plural)
        text = contracted(heard.text(), listener)
        return HeardName(text, heard.is_plural or is_a_pair, "" if is_a_pair else heard.gender)
    return HeardName(name, plural)


def are_many(name: str, said_in: str) -> bool:
    """True of "cups", but not of "scissors", whose plural is one thing."""
    source = language_of_name(name, said_in)
    nominal = nominal_of(name, source)
    is_one = nominal and any(form.entry.is_only_plural for form in nominal.head.forms)
    with speaking(source.code):
        return is_plural(name) and not is_one


def name_to_say(name: str, said_in: str) -> str:
    """Words that mean this very name when the speaker says them back."""
    if said_in == active_code() == ENGLISH:
        return name
    ways = (heard_name(name, said_in).text, name)
    return next((way for way in ways if is_same_name(way, name, said_in)), f'"{name}"')


def with_determiner(kind: str, name: str) -> str:
    """ "Mis gafas" for "my" and "gafas". It is to be read back in, so it never lacks the word."""
    language = active_language()
    if language.code == ENGLISH:
        return f"{kind} {name}"
    nominal = nominal_of(name, language)
    gender, plural = (nominal.gender, bool(nominal.is_plural)) if nominal else ("", False)
    words = name.partition(" ")[2] if nominal and nominal.determiner == "the" else name
    return f"{determiner(kind, language, BY_ITSELF, gender or 'm', is_plural=plural)} {words}"


def without_determiner(said: str, rest: str) -> str:
    """The rest of a name. It keeps an article if nothing else shows a plural: "die Schlüssel"."""
    language = active_language()
    if language.code == ENGLISH or not is_plural(said) or is_plural(rest):
        return rest
    nominal = nominal_of(said, language)
    assert nominal
    return f"{determiner('the', language, BY_ITSELF, nominal.gender, is_plural=True)} {rest}"


def heard_unit(unit: str, *, is_plural: bool) -> str:
    """A unit is stored as its concept, if it plainly has one."""
    language = active_language()
    if language.code != ENGLISH and (entry := lexicon_of(language).word_for(unit)):
        return entry.plural if is_plural else entry.word
    return with_capitals(language.numbers.plural_unit(unit) if is_plural else unit, language)


def determiner(kind: str, language: Language, row: int, gender: str, *, is_plural: bool) -> str:
    """Empty if it depends on a gender that is not known."""
    rows = language.syntax.DETERMINERS.get(kind, [""])
    forms = zip(language.syntax.COLUMNS, rows[min(row, len(rows) - 1)].split(), strict=False)
    fitting = {form for column, form in forms if fits(column, gender, is_plural=is_plural)}
    return fitting.pop().strip("-") if len(fitting) == 1 else ""


def as_its_determiner_shows(nominal: Nominal) -> list[tuple[int, str]]:
    """The rows and columns that fit both its determiner and what is known of its noun."""
    plural = nominal.head_is_plural
    return [(row, one) for row, one in nominal.determiner_forms if fits(one, "", is_plural=plural)]


def with_capitals(text: str, language: Language, head: str = "") -> str:
    """A recogniser gives German nouns in lower case, and their endings go by their capitals."""
    if not language.syntax.CAPITALISES_NOUNS:
        return text
    tokens = tokens_of(text, language)
    for term in {term.end: term for term in terms_of(tokens, language)}.values():
        if term.key in language.syntax.OPENS_A_CLAUSE:
            break  # The "sitze" of "wo ich sitze" is a verb.
        at = tokens[term.end - 1].start
        is_a_noun = (term.forms and not term.is_adjective) or term.text == head
        if is_a_noun and tokens[term.end - 1].text.islower():
            text = text[:at] + text[at].upper() + text[at + 1 :]
    return text


def inflected(nominal: Nominal, words: str, row: int) -> str:
    """Its own words, with the endings that they take after "the" in a place, or by themselves."""
    syntax, head = nominal.language.syntax, nominal.head
    endings = "|".join(syntax.ADJECTIVE_ENDINGS)
    for term in nominal.modifiers if endings else ():
        entry = term.forms[0].entry if term.forms else None
        if (entry.is_adjective and entry.inflects) if entry else term.text.islower():
            ended = re.sub(rf"(?:{endings})$", syntax.ADJECTIVE_ENDINGS[row], term.text.lower())
            words = f" {words}".replace(f" {term.text} ", f" {ended} ", 1)[1:]
    if row == BY_ITSELF and head.forms and head.text[:-1] == head.forms[0].entry.plural:
        return words.replace(head.text, head.text[:-1]) if syntax.PLURAL_ENDINGS else words
    return words


class Wording:
    """A noun phrase in one language's words and order. An unknown word stays as it was said."""

    def __init__(self, nominal: Nominal, language: Language, row: int = IN_A_PLACE) -> None:
        self.nominal, self.language, self.row = nominal, language, row
        self._syntax = language.syntax
        self._entry = _word_for(nominal.head, nominal.language, language)
        own = nominal.head.forms[0].entry if nominal.head.forms else None
        shown = {column.endswith("p") for _, column in nominal.determiner_forms}
        are_several = shown.pop() if len(shown) == 1 else bool(nominal.head_is_plural)
        are_several &= not (own and own.is_only_plural)
        self.is_plural = are_several or bool(self._entry and self._entry.is_only_plural)
        self.gender = self._entry.gender if self._entry else ""
        # Nobody says "the top living room bookcase shelf".
        kind = nominal.describing
        is_long = kind and kind.complement and nominal.modifiers
        self._is_compound = bool(kind and self._syntax.COMPOUND and not is_long)

    def text(self) -> str:
        nominal, syntax = self.nominal, self._syntax
        words, kind = self._with_modifiers(self._noun()), nominal.determiner
        words = " ".join([words, *(self._word(label) for label in nominal.labels)])
        if nominal.labels and kind == "the" and not syntax.LABELS_TAKE_AN_ARTICLE:
            kind = ""
        if nominal.complement and not self._is_compound:
            link, other = nominal.complement
            word = next((word for word, means in syntax.LINKS.items() if means == link), link)
            if nominal.describing and not other.determiner:
                other = replace(other, determiner="" if other.is_plural else "the")
            # "Dosen Thunfisch" has no word for "of".
            is_apposed = syntax.COMPOUND_JOINS and link == OF and not other.determiner
            parts = [words, "" if is_apposed else word, Wording(other, self.language).text()]
            words = " ".join(filter(None, parts))
        if nominal.owner:
            owner = nominal.owner
            if owner.determiner == "the" and not syntax.OWNED_TAKES_AN_ARTICLE:
                owner = replace(owner, determiner="")
            person = Wording(owner, self.language).text()
            words = self.language.people.OWNED.format(person=person, thing=words)
            kind = "the" if syntax.OWNED_TAKES_AN_ARTICLE and self.row == IN_A_PLACE else ""
        first = determiner(kind, self.language, self.row, self.gender, is_plural=self.is_plural)
        # Whose it is matters more than whether the word agrees.
        if not first and kind not in ("", "the", "a"):
            first = determiner(kind, self.language, self.row, "m", is_plural=self.is_plural)
        return f"{first} {words}".strip()

    def _noun(self) -> str:
        if self._entry is None:
            return self.nominal.head.text
        if not self.is_plural:
            return self._entry.word
        plural, rules = self._entry.plural, self._syntax.PLURAL_IN_A_PLACE
        return (self.row == IN_A_PLACE and rewritten(plural, rules)) or plural

    def _with_modifiers(self, words: str) -> str:
        nominal, syntax, lexicon = self.nominal, self._syntax, lexicon_of(self.language)
        if nominal.describing and self._is_compound:
            bare = Wording(replace(nominal.describing, determiner=""), self.language, BY_ITSELF)
            bare.is_plural = False
            words = self._joined(bare.text(), bare.gender, words)
        for term in reversed(nominal.modifiers):
            entry = _word_for(term, nominal.language, self.language)
            if entry and not entry.is_adjective:
                words = self._joined(entry.word, entry.gender, words, entry)
                continue
            ending = syntax.ADJECTIVE_ENDINGS[min(self.row, len(syntax.ADJECTIVE_ENDINGS) - 1)]
            word = term.key if term.is_label else term.text
            if entry:
                word = lexicon.agreeing(entry, self.gender, is_plural=self.is_plural, ending=ending)
            is_after = syntax.HEAD_COMES_FIRST and term.concept not in syntax.BEFORE_THE_NOUN
            words = f"{words} {word}" if is_after else f"{word} {words}"
        return words

    def _joined(self, other: str, gender: str, words: str, entry: Entry | None = None) -> str:
        """With a noun that says what kind of thing it is."""
        if rules := self._syntax.COMPOUND:
            joined = rewritten(f"{other}/{gender}+{words}", rules) or words
            return re.sub(r"\+(\w)", lambda initial: initial[1].lower(), joined, count=1)
        link = next(word for word, means in self._syntax.LINKS.items() if means == OF)
        plural = bool(entry and entry.is_only_plural)
        article = determiner("the", self.language, IN_A_PLACE, gender, is_plural=plural)
        return " ".join(filter(None, [words, link, article, other]))

    def _word(self, term: Term) -> str:
        entry = _word_for(term, self.nominal.language, self.language)
        return entry.word if entry else term.key if term.key.isdigit() else term.text


def _word_for(term: Term, source: Language, listener: Language) -> Entry | None:
    """None for a word that is unknown, or that could be either of two things."""
    if source == listener:
        return term.forms[0].entry if term.forms else None
    plain = [form for form in term.forms if not form.entry.is_loose] or term.forms
    return lexicon_of(listener).word_for(plain[0].entry.concept) if len(plain) == 1 else None


def _as_a_thing(nominal: Nominal) -> Nominal:
    """An "escalera" that is put somewhere is a ladder, and not the stairs."""
    english = language_for(ENGLISH)
    fixed, stem = english.places.PARTS_OF_A_HOME, english.grammar.stem
    forms = tuple(form for form in nominal.head.forms if stem(form.entry.concept) not in fixed)
    is_settled = nominal.head.is_plain or not forms
    return nominal if is_settled else replace(nominal, head=replace(nominal.head, forms=forms))


def _keeps_its_words(nominal: Nominal) -> bool:
    """True of a title, and of a medicine, which its listener must be able to check."""
    with speaking(ENGLISH):
        if category_of(nominal.head.concept) == Category.MEDICINE:
            return True
    capitals = sum(term.text.istitle() for term in nominal.terms() if term.forms)
    unknown = sum(not (term.forms or term.is_label) for term in nominal.modifiers)
    return unknown > 1 or (capitals > 1 and not nominal.language.syntax.CAPITALISES_NOUNS)


def preposition_for(relation: str, nominal: Nominal, language: Language) -> str:
    prepositions: dict[str, str] = language.syntax.PREPOSITIONS
    usual = prepositions.get(relation, prepositions["in"])
    own: dict[str, str] = language.syntax.PREPOSITION_BY_CONCEPT if relation in ("in", "on") else {}
    return own.get(nominal.head.concept, usual)


def as_a_place(relation: str, nominal: Nominal, language: Language) -> str:
    """A preposition for the relation, and the noun phrase in the case that it takes."""
    preposition = preposition_for(relation, nominal, language)
    if not (nominal.determiner or nominal.is_a_person):
        nominal = replace(nominal, determiner="the")
    return f"{preposition} {Wording(nominal, language).text()}"


@lru_cache(maxsize=2048)
def translated_place(place: str, source: Language, listener: Language) -> list[tuple[str, bool]]:
    """The place in pieces. True marks each that is now in the listener's language."""
    text, done = expanded(place, source), 0
    pieces: list[tuple[str, bool]] = []
    for stretch in stretches_of(text, source):
        heard = _translated(stretch, source, listener)
        lead_ins = source.places.LEAD_INS | source.places.ADVERBS
        leads_in = lead_ins.issuperset(folded_words(stretch.words))
        if not (heard or pieces or stretch.relation or leads_in or stretch.words.isalpha()):
            break  # It is a note, or somebody's name.
        if heard:
            pieces.append((contracted(text[done : stretch.start], source), False))
            pieces.append((contracted(heard, listener), True))
            done = stretch.end
    return [*pieces, (contracted(text[done:], source), False)] if pieces else [(place, False)]


def _translated(stretch: Stretch, source: Language, listener: Language) -> str:
    nominal = stretch.nominal
    if nominal is None:
        return str(listener.syntax.SET_PHRASES.get(stretch.relation, [""])[0])
    words = [fold_letters(term.text) for term in nominal.terms()]
    if stretch.relation in _UNTRANSLATED or not source.syntax.OPENS_A_CLAUSE.isdisjoint(words):
        return ""
    if nominal.head.key in source.places.THE_SAYER and stretch.relation:
        return f"{listener.syntax.PREPOSITIONS[stretch.relation]} {listener.syntax.ME}"
    if not stretch.relation:
        is_known = all(_word_for(term, source, listener) for term in nominal.terms())
        return Wording(nominal, listener, BY_ITSELF).text() if is_known else ""
    if not (nominal.head.forms or nominal.is_a_person) and nominal.determiner in ("", "the", "a"):
        # Nothing shows how the words of an unknown phrase belong together.
        said = stretch.words.partition(" ")[2] if nominal.determiner else stretch.words
        article = determiner(nominal.determiner, listener, IN_A_PLACE, "", is_plural=False)
        preposition = listener.syntax.PREPOSITIONS[stretch.relation]
        return " ".join(filter(None, [preposition, article, contracted(said, source)]))
    return as_a_place(stretch.relation, nominal, listener)


def in_own_words(place: str, said_in: str) -> str:
    """In the active language as far as its words are known. A "my" is still its sayer's."""
    source, listener = language_for(said_in), active_language()
    if source == listener:
        return place
    return "".join(piece for piece, _ in translated_place(place, source, listener))
