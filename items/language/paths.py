"""Reads a place into a path, from the outermost step in, and compares paths.

"In box 3 in the loft", "Loft / Box 03" and "in the loft in box three" are one path: loft, box 3.
"""

import json
from collections.abc import Callable, Iterator
from dataclasses import replace
from enum import IntEnum
from functools import lru_cache
from itertools import groupby, takewhile
from typing import NamedTuple

from access.folding import fold_letters, folded_words
from items.language import (
    ENGLISH,
    Language,
    active_code,
    active_language,
    cached_by_language,
    language_for,
    speaking,
)
from items.language.hearing import as_a_place, in_own_words
from items.language.lexicon import contracted, expanded, lexicon_of
from items.language.meaning import is_thing
from items.language.names import parse
from items.language.nominals import OF, Nominal
from items.language.places import language_of, language_shown
from items.language.stretches import settled, stretches_of
from items.state import Place, kept_language

# Relations are codes, which every language shares and events store. A bare place has none.
_CONTAINING = frozenset({"", "in", "on", "of"})
_WITH = "with"
_OUTSIDE = "outside"


class Width(IntEnum):
    """What sort of thing a step is. A wider sort holds a narrower one."""

    SITE = 0
    ROOM = 1
    FURNITURE = 2
    UNKNOWN = 3
    SHELF = 4
    BOX = 5
    PART = 6


#: Wherever these come in the words, they go outermost or innermost.
_CERTAIN = frozenset({Width.SITE, Width.ROOM, Width.PART})


class Step(NamedTuple):
    """One link of a path: the loft, or box 3."""

    relation: str
    #: Folded words, as are the next two.
    words: str
    #: The "Sam" of "Sam's desk".
    owner: str = ""
    #: Whom "my" means, if it was said and that is known.
    sayer: str = ""
    #: As a place by itself, in the words that were used: "in box 3".
    said: str = ""
    #: Of ``said``. The other words are always its English gloss.
    language: str = ENGLISH
    # The rest is not stored. It depends on who is asking, and ``lookup.containers`` fills it in.
    said_by: str | None = None
    #: The member whose it is.
    member: str = ""
    #: The saved item that it is.
    item_id: str = ""

    def as_indexed(self, said_by: str | None) -> str:
        """Equal for steps that mean the same. Whose "my" or "Mum's" is depends on who said it."""
        by = said_by if self.sayer or self.owner or self.is_a_person else None
        return f"{self.side}:{by or ''}:{self.sayer}:{self.owner}:{self.words}"

    @classmethod
    def from_indexed(cls, text: str) -> "Step":
        side, said_by, sayer, owner, words = text.split(":")
        return cls(side, words, owner, sayer, said_by=said_by or None)

    @property
    def is_a_person(self) -> bool:
        return self.relation == _WITH

    @property
    def key(self) -> str:
        return self.words.replace(" ", "")

    @property
    def senses(self) -> frozenset[str]:
        """The keys that it would have in another language: "livingroom" for "lounge"."""
        return frozenset([self.key, *map(_key_of, _concepts(self.said, self.language))])

    def is_called_as(self, other: "Step") -> bool:
        if self.key == other.key:
            return True
        return self.language != other.language and not self.senses.isdisjoint(other.senses)

    @property
    def noun(self) -> str:
        return _WITH if self.is_a_person else _noun_and_label(self.words)[0]

    @property
    def label(self) -> str:
        """The "3" of "box 3"."""
        return "" if self.is_a_person else _noun_and_label(self.words)[1]

    @property
    def side(self) -> str:
        """Its relation, with in and on as one."""
        # On top of the piano is on the piano, but on top of the fridge is not in the fridge.
        is_on = self.relation == "atop" and self.noun in active_language().places.SURFACES
        return "in" if is_on or self.relation in _CONTAINING else self.relation

    @property
    def identity(self) -> tuple[str, str, str]:
        if self.item_id:
            return self.side, "", self.item_id
        return self.side, self.member or self.owner, self.key

    @property
    def width(self) -> Width:
        places = active_language().places
        if self.relation in places.DETAILS:
            return Width.PART
        width = Width[places.WIDTHS.get(self.noun, "UNKNOWN")]
        # "By the garage" is in no room.
        return width if self.side == "in" or width > Width.ROOM else Width.UNKNOWN

    @property
    def is_fixed(self) -> bool:
        """True of "the table", of which every room may have its own."""
        return self.width not in (Width.UNKNOWN, Width.BOX) and not self.label


Path = tuple[Step, ...]
#: What a household knows a step to be. It is asked only when the words leave the order in doubt.
Known = Callable[[Step], Width]


def knows_nothing(step: Step) -> Width:
    return Width.UNKNOWN


def read_path(place: str, said_by: str | None = None, known: Known = knows_nothing) -> Path:
    language = active_language()
    if language.code == ENGLISH:
        return _path_from(*_phrases(place, said_by), known)
    with speaking(ENGLISH):
        if language_shown(place, language.code) == ENGLISH:
            return read_path(place, said_by, known)
        said, is_listed = _glossed_phrases(place, said_by, language)
        path = _path_from(tuple(said), is_listed, known)
    # A part of a compound has no words of its own, and keeps its English ones.
    return tuple(
        step._replace(said=said[step], language=language.code) if step in said else step
        for step in path
    )


def _path_from(phrases: Path, is_listed: bool, known: Known) -> Path:
    groups: list[list[Step]] = []
    for phrase in phrases:
        steps = _parted(phrase, known, is_alone=len(phrases) == 1)
        # "The back of the cupboard" leaves no doubt as to which holds which.
        if phrase.relation == "of" and groups:
            groups[-1][:0] = steps
        else:
            groups.append(steps)
    ordered = _outermost_first(groups, known, is_listed=is_listed) if groups[1:] else groups
    steps = [step for group in ordered for step in group]
    return tuple(next(same) for _, same in groupby(steps, key=lambda step: step.identity))


def step_called(name: str) -> Step:
    """A thing's name as a place: "in box 7"."""
    language = active_language()
    if language.code == ENGLISH:
        return _step("", name, None)
    gloss, said = parse(name).text, language.place_grammar.as_a_location(name)
    with speaking(ENGLISH):
        return _step("", gloss, None)._replace(said=said, language=language.code)


def wording_of(path: Path) -> str:
    """From the inside out, in the speaker's language: "in box 3 in the loft"."""
    return " ".join(in_own_words(step.said, step.language) for step in reversed(path))


def without_preposition(place: str) -> str:
    language = active_language()
    if language.code == ENGLISH:
        opening = language.places.RELATION.match(place)
        return place[opening.end() if opening else 0 :].strip()
    text = expanded(place, language)
    opening = next((one.preposition for one in stretches_of(text, language)), "")
    return contracted(text.removeprefix(opening).strip(), language)


def as_stored(path: Path) -> str:
    steps = [step[: 5 if step.language == ENGLISH else 6] for step in path]
    return json.dumps(steps, ensure_ascii=False) if path else ""


def from_stored(stored: str) -> Path:
    return tuple(Step(*fields) for fields in json.loads(stored or "[]"))


@cached_by_language
def _path_of(text: str, said_by: str | None, stored: str) -> Path:
    return from_stored(stored) if stored else read_path(text, said_by)


def path_of(place: Place) -> Path:
    """As it was read when it was reported. A place that was never reported is read now."""
    if place.path or (said_in := language_of(place)) == active_code():
        return _path_of(place.text, place.said_by, place.path)
    with speaking(said_in):
        return _path_of(place.text, place.said_by, "")


def understood(text: str, said_by: str | None, known: Known = knows_nothing) -> Place:
    """With what an event stores, so that a change to the vocabulary cannot change what it meant."""
    if known is knows_nothing:
        return _understood_by_words(text, said_by)
    return _with_path(text, said_by, read_path(text, said_by, known))


@cached_by_language
def _understood_by_words(text: str, said_by: str | None) -> Place:
    return _with_path(text, said_by, read_path(text, said_by))


def _with_path(text: str, said_by: str | None, path: Path) -> Place:
    return Place(text, said_by, _meaning(path), as_stored(path), kept_language(active_code()))


def _meaning(path: Path) -> str:
    return ";".join(
        f"{step.side}:{step.sayer}:{f'{step.owner} {step.words}'.strip()}" for step in path[::-1]
    )


def place_key(place: str | Place) -> str:
    """Folded words that are equal for two wordings of one place, whoever said them."""
    path = path_of(place if isinstance(place, Place) else Place(place))
    words = " ".join(f"{step.side} {step.owner} {step.words}" for step in path[::-1]).split()
    return " ".join(words[1:] if words[:1] == ["in"] else words)


def is_same_place(one: Place | None, other: Place | None) -> bool:
    """By their paths. A replay uses ``Place.means_the_same``, which old events also suit."""
    if one is None or other is None:
        return False
    mine, theirs = (Place(place.text, meaning=_meaning(path_of(place))) for place in (one, other))
    return mine.means_the_same(theirs)


def same_place(a: str, a_by: str | None, b: str, b_by: str | None) -> bool:
    """Whether two places are one, given the spoken names of those who said them."""
    return is_same_place(Place(a, a_by), Place(b, b_by))


def depth_of(asked: Path, path: Path) -> int | None:
    """How many steps of a path lead to the place asked for. None if it is not within that."""
    for at, step in enumerate(path if asked else ()):
        around = path[: at + 1]
        if _is(step, asked[-1], around) and all(_is_among(want, around) for want in asked[:-1]):
            return at + 1
    return None


def _is_among(want: Step, path: Path) -> bool:
    # "The snug shelf" is one step if it was reported before the snug was known as a room.
    return any(_is(step, want, path) for step in path[:-1]) or (
        not want.label and f" {want.words} " in f" {path[-1].words} "
    )


def _is(step: Step, want: Step, around: Path) -> bool:
    """Whether a step answers to the one asked for, as "the top shelf" does to "the shelf"."""
    if not _side_fits(step, want):
        return False
    if step.item_id and want.item_id:
        return step.item_id == want.item_id
    if not _owner_fits(step, want):
        return False
    if step.is_called_as(want):
        return True
    if step.noun != want.noun or want.label not in ("", step.label) or not want.words:
        return False
    # "The left drawer" is not "the right drawer of the left cabinet".
    own, wider = step.words.split(), " ".join(one.words for one in around).split()
    qualifiers = active_language().places.PLACE_QUALIFIERS
    return all(word in (own if word in qualifiers else wider) for word in want.words.split())


def _side_fits(step: Step, want: Step) -> bool:
    if want.relation == "":
        is_room = step.noun in active_language().places.ROOMS
        return step.side == "in" or not (is_room or step.relation == _OUTSIDE)
    return step.side == want.side or (want.relation, step.relation) == ("on", "atop")


def _owner_fits(step: Step, want: Step) -> bool:
    if want.member and step.member:
        return want.member == step.member
    if want.owner:
        sayers_agree = not (step.sayer and want.sayer) or step.sayer == want.sayer
        return sayers_agree and f" {want.owner} " in f" {step.owner} {step.words} "
    if not want.sayer:
        return True
    # "My room" is a bedroom, never the living room.
    is_another_room = want.words == active_language().places.ROOM != step.words
    return not (step.owner or is_another_room)


def keys_in_other_languages(step: Step) -> list[str]:
    """Those that it may have been reported under, besides its own: "lounge" for "salón"."""
    english = lexicon_of(language_for(ENGLISH))
    if step.language == ENGLISH:
        words = [form.entry.concept for form in english.forms(step.key)]
    else:
        words = _concepts(step.said, step.language)
        words = words + [one.word for concept in words for one in english.entries.get(concept, ())]
    return sorted(set(map(_key_of, words)) - {step.key})


@lru_cache(maxsize=4096)
def _concepts(said: str, code: str) -> list[str]:
    language = language_for(code)
    nominals = [one.nominal for one in stretches_of(expanded(said, language), language)]
    return replace(nominals[0], owner=None).senses() if len(nominals) == 1 and nominals[0] else []


@lru_cache(maxsize=4096)
def _key_of(english: str) -> str:
    with speaking(ENGLISH):
        return _step("", english, None).key


def _glossed_phrases(
    place: str, said_by: str | None, language: Language
) -> tuple[dict[Step, str], bool]:
    """As ``_phrases``, each in English with the words that were said for it."""
    text, said = expanded(place, language), {}
    stretches = stretches_of(text, language)
    for stretch in stretches:
        words = contracted(text[stretch.start : stretch.end], language)
        leads_in = not stretch.relation and stretch is not stretches[-1]
        if stretch.nominal is None:
            said[_step("", stretch.relation, said_by)] = words
        elif not (leads_in and language.places.LEAD_INS.issuperset(folded_words(words))):
            parts = list(_within_its_holders(stretch.relation, stretch.nominal))
            for relation, nominal in parts:
                if parts[1:] or not (relation or nominal.head.is_adjective):
                    code = settled("in/on", nominal) if relation in ("", "of") else relation
                    words = contracted(as_a_place(code, nominal, language), language)
                said[_glossed_step(relation, nominal, said_by)] = words
    said = {step: words for step, words in said.items() if step.words or step.owner or step.sayer}
    whole = Step("", " ".join(folded_words(place)), said=place, said_by=said_by)
    is_listed = bool(language.places.SEPARATOR.search(place))
    return said or ({whole: place} if whole.words else {}), is_listed


def _within_its_holders(relation: str, nominal: Nominal) -> Iterator[tuple[str, Nominal]]:
    """The drawer and then the kitchen, for "el cajón de la cocina"."""
    link, holder = nominal.complement or ("", None)
    if link == OF and holder and holder.determiner and relation != "where":
        inner, outer = (_step("", one.head.concept, None).width for one in (nominal, holder))
        if inner == Width.PART or (outer not in (Width.UNKNOWN, Width.PART) and holder.head.forms):
            yield relation, replace(nominal, complement=None, owner=None)
            yield from _within_its_holders(OF, replace(holder, owner=holder.owner or nominal.owner))
            return
    yield relation, nominal


def _glossed_step(relation: str, nominal: Nominal, said_by: str | None) -> Step:
    preposition = active_language().syntax.PREPOSITIONS.get(relation, relation)
    if nominal.head.key in nominal.language.places.THE_SAYER:
        return _step(preposition, "me", said_by)
    is_mine = "my" in (nominal.determiner, nominal.owner and nominal.owner.determiner)
    opening = "my " if is_mine else "" if nominal.owner or nominal.labels else "the "
    return _step(preposition, opening + nominal.gloss(may_be_a_person=relation == _WITH), said_by)


@cached_by_language
def _phrases(place: str, said_by: str | None) -> tuple[Path, bool]:
    """Its phrases as they come, and whether commas or the like part them."""
    places = active_language().places
    clauses = [part for part in places.SEPARATOR.split(place) if folded_words(part)]
    phrases: list[Step] = []
    for clause in clauses:
        for at, (relation, words) in enumerate(_split(clause)):
            step = _step(relation, words, said_by)
            if phrases and _continues(phrases[-1], step, words, is_new_clause=not at):
                before = phrases.pop()
                step = _step("", " ".join(filter(None, [before.said, relation, words])), said_by)
                step = step._replace(relation=before.relation)
            if step.words or step.owner or (step.sayer and step.is_a_person):
                phrases.append(step)
    # Words that name nothing are still a place, which Places must list.
    whole = Step("", " ".join(folded_words(place)), said=place, said_by=said_by)
    return tuple(phrases or [whole] * bool(whole.words)), len(clauses) > 1


def _split(clause: str) -> Iterator[tuple[str, str]]:
    places = active_language().places
    parts = ["", *places.RELATION.split(" ".join(clause.split()))]
    for at in range(0, len(parts), 2):
        # "Tucked under the bed" is under the bed.
        is_lead_in = parts[2:] and not at and places.LEAD_INS.issuperset(folded_words(parts[1]))
        if not is_lead_in:
            yield parts[at], parts[at + 1].strip()


def _continues(before: Step, step: Step, words: str, *, is_new_clause: bool) -> bool:
    """True in "small, low shelf", "chest of drawers" and "bag on wheels"."""
    language = active_language()
    if is_new_clause:
        adjectives = language.places.PLACE_QUALIFIERS - language.places.SIDES
        return not step.relation and adjectives.issuperset(before.words.split() or [""])
    said = folded_words(words)
    if not said or said[0] in language.places.DETERMINERS or step.owner or step.label:
        return False
    if min(before.width, step.width) <= Width.ROOM or before.width == Width.PART:
        return False
    is_plural = language.grammar.stem(said[-1]) != said[-1]
    if step.relation == "of":
        return is_plural or step.width == Width.UNKNOWN
    return is_plural and step.relation == "on" and step.width == Width.UNKNOWN


@cached_by_language
def _step(relation: str, text: str, said_by: str | None) -> Step:
    language = active_language()
    places = language.places
    if not relation and (opening := places.RELATION.match(text)):
        return _step(opening[1], text[opening.end() :].strip(), said_by)._replace(relation="")
    code = places.RELATIONS.get(relation.lower(), "")
    said = folded_words(fold_letters(places.FILLER.sub("", text)))
    kept = [word for word in said if word not in places.DROPPED and word not in places.THE_SAYER]
    if kept and said[-1] in language.names.LETTER_ARTICLES:
        kept.append(said[-1])  # "shelf A" is a label
    owned = max((n for n, w in enumerate(kept, 1) if language.grammar.is_possessive(w)), default=0)
    is_mine = not (language.people.MY | places.THE_SAYER).isdisjoint(said)
    sayer = folded_words(fold_letters(said_by)) if is_mine and said_by else []
    wording = places.FILLER.sub("", text)
    if code in ("", "of"):
        wording = language.place_grammar.as_a_location(wording) if said else ""
    return Step(
        code,
        words=_canonical(kept[owned:]),
        owner=_canonical(kept[:owned]),
        sayer=" ".join(map(language.grammar.stem, sayer)),
        said=wording if code in ("", "of") else f"{relation.lower()} {wording}",
        said_by=said_by,
    )


def _canonical(words: list[str]) -> str:
    language = active_language()
    places = language.places
    text = places.SPLIT_COMPOUND.sub(r"\1", places.BEFORE_A_NUMBER.sub(" ", " ".join(words)))
    forms = map(language.grammar.stem, language.numbers.with_numerals(text.split()))
    return " ".join(places.SYNONYMS.get(form, form.lstrip("0") or "0") for form in forms)


@cached_by_language
def _noun_and_label(words: str) -> tuple[str, str]:
    language = active_language()
    phrase = list(takewhile(lambda word: word not in language.names.LINKS, words.split()))
    phrase = phrase or words.split()
    labels = [word for word in phrase if _is_label(word)]
    nouns = [w for w in phrase if w not in labels and w not in language.places.PLACE_QUALIFIERS]
    return (nouns or phrase or [""])[-1], " ".join(labels)


def _is_label(word: str) -> bool:
    return word[0].isdigit() or (len(word) == 1 and word.isascii())


def _parted(step: Step, known: Known, *, is_alone: bool) -> list[Step]:
    """The kitchen and then the shelf, for "on the kitchen shelf"."""
    places = active_language().places
    if step.relation in places.DETAILS:
        return [step]
    opening = places.RELATION.match(step.said)
    relation = opening[1] if opening else ""
    words = step.said[opening.end() if opening else 0 :].split()
    for at in range(1, len(words)):
        wider = _step("", " ".join(words[:at]), step.said_by)
        inner = _step(relation, " ".join(words[at:]), step.said_by)
        if not (inner.label or inner.owner):
            inner = _step(relation, places.THE.format(" ".join(words[at:])), step.said_by)
        if wider.owner and not wider.words and inner.width == Width.PART:  # "my coat's pocket"
            wider = _step("", places.POSSESSIVE_ENDING.sub("", " ".join(words[:at])), step.said_by)
        if _holds(wider, inner, step, known, is_alone=is_alone):
            # A box keeps its whole name, under which it may be saved later.
            if inner.noun in places.PORTABLE and not inner.label:
                return [wider._replace(relation="in"), step]
            inner = inner._replace(relation=step.relation)
            return [wider._replace(relation="in"), *_parted(inner, known, is_alone=is_alone)]
    return [step]


def _holds(wider: Step, inner: Step, whole: Step, known: Known, *, is_alone: bool) -> bool:
    places = active_language().places
    words = inner.words.split()
    if not wider.words or not words or places.PLACE_QUALIFIERS.issuperset(wider.words.split()):
        return False
    if (words[0][0].isdigit() and words[0][-1].isdigit()) or _is_label(inner.noun):
        return False
    if inner.noun in places.POCKETS:
        return (
            places.KINDS_OF_POCKET.issuperset(words[:-1])
            and wider.noun not in places.KINDS_OF_POCKET
        )
    parts = f"{wider.owner} {wider.words} {inner.owner} {inner.words}"
    if len(words[0]) == 1 or parts.split() != f"{whole.owner} {whole.words}".split():
        return False
    if places.LINKED.search(f"{wider.words} {words[0]} ") or inner.words in places.NAMES_NO_PART:
        return False
    if wider.label and _is_label(wider.words.split()[-1]) and not _is_label(wider.noun):
        return True
    is_fitted = inner.noun in places.FITTINGS
    if wider.width == Width.UNKNOWN:
        return (is_fitted or inner.width == Width.FURNITURE) and known(wider) == Width.ROOM
    if wider.noun not in places.NAMED_AS_HOLDERS:
        return is_fitted and wider.width == Width.FURNITURE
    # "The kitchen box" is a box of kitchen things, and may be anywhere.
    return inner.noun not in places.PORTABLE or (is_alone and known(whole) != Width.BOX)


def _outermost_first(
    groups: list[list[Step]], known: Known, *, is_listed: bool
) -> list[list[Step]]:
    """Speech goes from the inside out, and a typed list from the outside in, but not always."""
    widths = [group[0].width for group in groups]
    if min(widths) > Width.ROOM:
        widths = [
            known(group[0]) if width == Width.UNKNOWN and group[0].side == "in" else width
            for group, width in zip(groups, widths, strict=True)
        ]
    if is_listed:
        widths = [
            Width.BOX if width == Width.UNKNOWN and is_thing(group[0].key) else width
            for group, width in zip(groups, widths, strict=True)
        ]
    middling = [width for width in widths if Width.ROOM < width < Width.PART]
    ends = [(run[0], run[-1]) for run in (middling, widths) if run and run[0] != run[-1]]
    clear = (
        a < b
        for a, b in ends
        if is_listed or min(a, b) <= Width.ROOM or Width.UNKNOWN not in (a, b)
    )
    is_a_list = is_listed and all(not group[-1].relation for group in groups[1:])
    pairs = list(zip(widths, groups, strict=True))
    pairs = pairs if next(clear, is_a_list) else pairs[::-1]
    pairs.sort(key=lambda pair: pair[0] if pair[0] in _CERTAIN else Width.UNKNOWN)
    return [group for _, group in pairs]
