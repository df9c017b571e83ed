"""Turns the first-person words of a place around for whoever is listening."""

import re
from collections.abc import Iterator
from itertools import takewhile

from items.language import Language, active_language
from items.language.hearing import as_its_determiner_shows, determiner, with_capitals
from items.language.lexicon import contracted, expanded, lexicon_of, rewritten, tokens_of
from items.language.nominals import OF, Term, nominal_of, terms_of


def turned_around(place: str, *, said_by: str | None, to_sayer: bool, listener: str | None) -> str:
    language = active_language()
    syntax = language.syntax
    text = whole = expanded(place, language)
    if listener := listener or (said_by if to_sayer else None):
        text = _addressed(text, listener, language)
    name = None if to_sayer else said_by or syntax.SOMEONE
    for kind, start, end in reversed(list(_noun_phrases(text, language))):
        if kind in ("my", "our"):
            words = _with("the" if name else "your", text[start:end], language)
            if name and kind == "my":
                words = language.people.OWNED.format(person=name, thing=words)
            text = text[:start] + words + text[end:]
    text = syntax.SAYERS_VERB.sub(lambda found: _conjugated(found, name, language), text)
    for pattern, you in syntax.ME_AS_YOU:
        text = pattern.sub(name.replace("\\", "") if name else you, text)
    return with_capitals(place if text == whole else _contracted(text, language), language)


def _contracted(text: str, language: Language) -> str:
    """Not the "in dem" that opens a clause, which is no "im"."""
    pieces = language.syntax.RELATIVE_OPENING.split(text)
    return "".join(one if at % 2 else contracted(one, language) for at, one in enumerate(pieces))


def _conjugated(found: re.Match[str], name: str | None, language: Language) -> str:
    """ "Donde guardo" is "donde guardas" to its sayer, and "donde guarda Carmen" to others."""
    syntax, verb, between = language.syntax, found["verb"].lower(), found["between"]
    forms = syntax.SAYERS_VERBS.get(verb)
    form = forms[bool(name)] if forms else rewritten(verb, syntax.SAYERS_VERB_ENDINGS[bool(name)])
    if form is None:
        return found[0]
    if name:
        between = rewritten(between, syntax.MYSELF_AS_THEM) or between
    subject = syntax.SAYERS_SUBJECT[bool(name)].format(name)
    return f"{found['opening']}{subject}{between}{form.format(name)}"


def _addressed(text: str, listener: str, language: Language) -> str:
    """ "En el bolso de Carmen" is "en tu bolso" to Carmen, and "con Carmen" is "contigo"."""
    if listener.lower() not in text.lower():
        return text
    link = next(word for word, means in language.syntax.LINKS.items() if means == OF)
    prepositions = "|".join(sorted(language.places.PREPOSITIONS - {link}))
    named = rf"{re.escape(listener)}(?=$|,| (?:{prepositions}) )"
    for kind, start, end in reversed(list(_noun_phrases(text, language))):
        if kind == "the" and (owner := re.match(rf" {link} {named}", text[end:], re.IGNORECASE)):
            yours = _with("your", text[start:end], language)
            text = text[:start] + yours + text[end + owner.end() :]
    pattern = rf"\b({prepositions}) {named}"
    return re.sub(pattern, rf"\1 {language.syntax.YOU}", text, flags=re.IGNORECASE)


def _with(kind: str, words: str, language: Language) -> str:
    """With another kind of determiner, in the same case. With none, if its form is unknown."""
    nominal = nominal_of(words, language)
    forms = {
        determiner(kind, language, row, column.removesuffix("p"), is_plural=column.endswith("p"))
        for row, column in (as_its_determiner_shows(nominal) if nominal else ())
    }
    first, _, rest = words.partition(" ")
    if len(forms) != 1 and kind == "your":
        rows = zip(*(language.syntax.DETERMINERS[one] for one in ("my", kind)), strict=True)
        pairs = (zip(mine.split(), yours.split(), strict=True) for mine, yours in rows)
        forms = {next((you for row in pairs for me, you in row if me == first.lower()), "")}
    return f"{forms.pop() if len(forms) == 1 else ''} {rest}".strip()


def _noun_phrases(text: str, language: Language) -> Iterator[tuple[str, int, int]]:
    """Each determiner's kind, and where the phrase that it opens starts and ends."""
    tokens, determiners = tokens_of(text, language), lexicon_of(language).determiners
    terms = terms_of(tokens, language)
    for at, term in enumerate(terms):
        # "Mí" is no "mi".
        if term.key in determiners and term.text.lower() != language.syntax.ME:
            rest = list(takewhile(lambda one: one.key not in determiners, terms[at + 1 :]))
            if length := _length(rest, language):
                last = tokens[rest[length - 1].end - 1]
                yield determiners[term.key], tokens[term.start].start, last.end


def _length(terms: list[Term], language: Language) -> int:
    """How many of the terms belong to the first noun among them."""
    syntax = language.syntax

    def is_noun(term: Term) -> bool:
        is_lower = syntax.CAPITALISES_NOUNS and not term.forms and term.text.islower()
        return term.may_be_a_noun and not is_lower

    end = next((at for at, term in enumerate(terms, 1) if is_noun(term)), min(len(terms), 1))
    while rest := terms[end:]:
        is_preposition = rest[0].key in language.places.PREPOSITIONS
        is_a_name = rest[0].text.istitle() and not rest[0].forms
        is_its_own = (rest[0].is_adjective or rest[0].is_label or is_a_name) and not is_preposition
        if is_its_own or rest[0].end == terms[end - 1].end or rest[0].concept == "number":
            end += 1
        elif syntax.LINKS.get(rest[0].key) == OF and rest[1:] and rest[1].text.islower():
            end += 2
        else:
            break
    return end
