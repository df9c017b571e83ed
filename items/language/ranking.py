"""The one ranking of saved names against a name that is none of them.

Spelling, meaning, purpose, sound and notes each have a say, and the strongest stands.
"""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from functools import cached_property
from heapq import nlargest, nsmallest
from itertools import product
from typing import NamedTuple, TypeVar

from rapidfuzz import process
from rapidfuzz.distance import OSA
from rapidfuzz.fuzz import ratio

from items.language import ENGLISH
from items.language.descriptions import description_in
from items.language.meaning import Relatedness, can_go_unsaid, is_thing, related_heads, relatedness
from items.language.names import (
    Phrase,
    as_written,
    head_spellings,
    language_of_name,
    parse,
    says_spare,
    senses,
)
from items.language.narrowing import longer_forms, near_heads, shortlist
from items.language.nearness import Likeness, contradicts, likeness
from items.language.sound import LOOSEST_SPELLING, sound_score
from items.language.spelling import is_known
from items.language.thesaurus import roots_of

T = TypeVar("T")

_SHORT_QUESTION = 3
_HINT_MARGIN = 15
# How many names each signal judges word by word, so that a large household costs no more.
_BY_MEANING, _BY_PURPOSE, _BY_SOUND = 24, 96, 8
_MOST_RELATED_HEADS = 24
_NOTED_SCORE = 72
_CONTENTS_SCORE = 78
_MAKE_SCORE = 70
_TRANSLATED_SCORE, _MISSPELT_SCORE = 90, 80
_LETTERS_TO_A_SLIP, _SHORTEST_SLIP = 10, 4


class Strength(IntEnum):
    #: A read offers it. A write makes a new item.
    HINT = 1
    #: Both a read and a write ask.
    NEAR = 2
    #: It has every word that was said, and one that may make it another thing. Both ask.
    QUALIFIED = 3
    #: A read answers, if no other is qualified or safe. A write asks.
    SAFE = 4


class Rank(NamedTuple):
    strength: Strength
    #: From 0 to 100.
    score: float


class Saved(NamedTuple):
    """An item's name or alias, in its stored forms."""

    key: str
    heads: str
    name: str
    language: str = ENGLISH


_BY_RELATEDNESS = {
    Relatedness.SYNONYM: Rank(Strength.SAFE, 90),
    Relatedness.LOOSE_SYNONYM: Rank(Strength.NEAR, 70),
    Relatedness.RELATED: Rank(Strength.HINT, 75),
    Relatedness.WIDER: Rank(Strength.HINT, 66),
}


class Ranking:
    """For one name that was said. Each verdict rests only on the names that it is given."""

    def __init__(self, said: str, *, threshold: int) -> None:
        self.said, self._threshold = parse(said), threshold
        self.key, self.language = self.said.key, self.said.language
        self.description = description_in(self.said)
        self._written = as_written(said)
        self._spelt_alike: set[str] = set()

    @cached_property
    def roots(self) -> list[str]:
        """Its words of substance, longest first."""
        return sorted(roots_of(self.said.text, self.language), key=len, reverse=True)

    @cached_property
    def written_roots(self) -> list[str]:
        """As ``roots``, but untranslated, as notes are."""
        return sorted(roots_of(self._written.text, self.language), key=len, reverse=True)

    def heads_to_read(self, saved: Sequence[str]) -> list[str]:
        """Of a household's stored heads, those whose names are worth fetching. Call it first."""
        self._spelt_alike = set(near_heads(self.said, saved))
        if original := self.said.original:
            for other in (*senses(self.said), as_written(original.head.text)):
                self._spelt_alike.update(near_heads(other, saved) if other.words else ())
        found = set(self._spelt_alike)
        for wanted in related_heads(self.said):
            found.update(nsmallest(_MOST_RELATED_HEADS, _with_any(saved, wanted)))
        if self.description:
            found.update(_with_any(saved, self._purpose_heads))
        return sorted(found)

    def of_names(self, names: Sequence[Saved]) -> dict[Saved, Rank]:
        """The rank of each name that has one."""
        ranks: dict[Saved, Rank] = {}
        by_words = (self._by_spelling, self._by_translation, self._by_meaning, self._by_purpose)
        for signal in (*by_words, self._by_sound):
            # Sound only ever hints, and a hint is not heard beside an answer or a full question.
            if signal == self._by_sound and _leaves_no_room(ranks.values()):
                break
            for saved, found in signal(names):
                if not (rank := self._allowing_for_spares(self._phrase(saved), found)):
                    continue
                may_be = signal == self._by_spelling or not contradicts(
                    self.said, self._phrase(saved)
                )
                if may_be and (saved not in ranks or rank > ranks[saved]):
                    ranks[saved] = rank
        return ranks

    def of_notes(self, notes: str) -> Rank | None:
        roots = self.written_roots
        is_noted = notes and roots and set(roots) <= set(roots_of(notes, self.language))
        return Rank(Strength.HINT, _NOTED_SCORE) if is_noted else None

    def _phrase(self, saved: Saved) -> Phrase:
        return parse(saved.name, language_of_name(saved.name, saved.language))

    def _by_spelling(self, names: Sequence[Saved]) -> Iterable[tuple[Saved, Rank]]:
        keys = list({saved.key: None for saved in names if saved.heads in self._spelt_alike})
        listed = {*shortlist(self.said, keys), *longer_forms(self.said, keys)}
        for saved in names:
            if saved.key in listed and (
                found := likeness(self.said, self._phrase(saved), threshold=self._threshold)
            ):
                yield saved, Rank(_strength_of(found, self._phrase(saved)), found.score)

    def _by_translation(self, names: Sequence[Saved]) -> Iterable[tuple[Saved, Rank]]:
        """What a gloss alone would miss: a word's other senses, and a slip in its own spelling."""
        foreign = [saved for saved in names if self.said.original or saved.language != ENGLISH]
        if not foreign:
            return
        mine = senses(self.said)
        wanted = {head for one in mine for head in (*head_spellings(one), *related_heads(one)[0])}
        heads = self._spelt_alike.union(_with_any({saved.heads for saved in foreign}, wanted))
        for saved in self._likeliest([saved for saved in foreign if saved.heads in heads]):
            if rank := self._of_senses(mine, senses(self._phrase(saved))):
                yield saved, rank
            elif self._is_misspelt(saved):
                yield saved, Rank(Strength.NEAR, _MISSPELT_SCORE)

    def _of_senses(self, mine: Sequence[Phrase], theirs: Sequence[Phrase]) -> Rank | None:
        is_plain = all(one.original and one.original.is_plain for one in (mine[0], theirs[0]))
        if is_plain and mine[0].key == theirs[0].key:
            return Rank(Strength.SAFE, _TRANSLATED_SCORE)
        pairs = list(product(mine, theirs))
        if len({(one.key, other.key) for one, other in pairs}) == 1:
            return None  # The other signals have judged these very words.
        found = (likeness(one, other, threshold=self._threshold) for one, other in pairs)
        if score := max((one.score for one in found if one), default=0):
            return Rank(Strength.NEAR, score)
        is_akin = max(relatedness(*pair) for pair in pairs) >= Relatedness.LOOSE_SYNONYM
        return _BY_RELATEDNESS[Relatedness.LOOSE_SYNONYM] if is_akin else None

    def _is_misspelt(self, saved: Saved) -> bool:
        """Two known words are two things, however alike, unless they are spelt just the same."""
        one, other = self._written.key, as_written(saved.name).key
        originals = (self.said.original, self._phrase(saved).original)
        if len(one) < _SHORTEST_SLIP or all(o is None or o.is_known for o in originals):
            return one == other
        return OSA.distance(one, other) <= 1 + len(one) // _LETTERS_TO_A_SLIP

    def _by_meaning(self, names: Sequence[Saved]) -> Iterable[tuple[Saved, Rank]]:
        same, akin = related_heads(self.said)
        for wanted in (same | {self.said.head.base}, akin):
            heads = set(_with_any({saved.heads for saved in names}, wanted))
            under = [saved for saved in names if saved.heads in heads or saved.key in wanted]
            for saved in self._likeliest(under):
                if rank := _BY_RELATEDNESS.get(relatedness(self.said, self._phrase(saved))):
                    # Spelling breaks ties, so that "red cup" puts the red mug first.
                    yield saved, rank._replace(score=rank.score + ratio(self.key, saved.key) / 10)
        for saved in names:
            if (
                saved.key.startswith(self.key)
                and saved.key[len(self.key) :] in self.language.things.PACKAGING
            ):
                yield saved, Rank(Strength.HINT, _CONTENTS_SCORE)
            elif self._is_make_of(saved):
                yield saved, Rank(Strength.NEAR, _MAKE_SCORE)

    def _is_make_of(self, saved: Saved) -> bool:
        """As "the Bosch" is of "Bosch drill": its first word, and in no dictionary."""
        if not saved.key.startswith(self.key):
            return False
        first, *rest = self._phrase(saved).words
        is_name = first.base.isalpha() and not (
            is_known(first) or is_thing(first.base, self.language)
        )
        return bool(rest) and first.base == self.key and is_name

    def _by_purpose(self, names: Sequence[Saved]) -> Iterable[tuple[Saved, Rank]]:
        if not (description := self.description):
            return
        heads = set(_with_any({saved.heads for saved in names}, self._purpose_heads))
        promise = {
            saved: 2 * sum(cue in saved.key for cue in description.cues) + (saved.heads in heads)
            for saved in names
        }
        likely = nlargest(
            _BY_PURPOSE, filter(promise.get, names), lambda s: (promise[s], -len(s.key), s)
        )
        fits = {saved: description.fit(self._phrase(saved)) for saved in likely}
        strength = Strength.NEAR if description.is_certain else Strength.HINT
        best = max(fits.values(), default=0)
        yield from ((s, Rank(strength, fit)) for s, fit in fits.items() if fit > 0.7 * best)

    def _by_sound(self, names: Sequence[Saved]) -> Iterable[tuple[Saved, Rank]]:
        keys = [saved.key for saved in names]
        close = process.extract(
            self.key, keys, scorer=ratio, score_cutoff=LOOSEST_SPELLING, limit=_BY_SOUND
        )
        for _, _, at in close:
            if score := sound_score(self.said, self._phrase(names[at])):
                yield names[at], Rank(Strength.HINT, score)

    @cached_property
    def _purpose_heads(self) -> set[str]:
        return self.description.heads() if self.description else set()

    def _likeliest(self, names: list[Saved]) -> list[Saved]:
        """Those that share most letters with what was said, and those that say least else."""
        if len(names) <= _BY_MEANING:
            return names
        half, keys = _BY_MEANING // 2, [saved.key for saved in names]
        closest = process.extract(self.key, keys, scorer=ratio, limit=half)
        plainest = nsmallest(half, names, lambda saved: saved.name.count(" "))
        return [*(names[at] for _, _, at in closest), *plainest]

    def _allowing_for_spares(self, saved: Phrase, rank: Rank) -> Rank | None:
        """A spare is a separate thing, but worth offering to somebody who wants the first."""
        wants_spare, is_spare = says_spare(self.said), says_spare(saved)
        if wants_spare == is_spare:
            return rank
        return rank._replace(strength=Strength.HINT) if is_spare else None


def _strength_of(found: Likeness, saved: Phrase) -> Strength:
    if found.dropped:
        return Strength.SAFE if can_go_unsaid(found.dropped, saved) else Strength.QUALIFIED
    return Strength.SAFE if found.sounds_same else Strength.NEAR


def _leaves_no_room(ranks: Iterable[Rank]) -> bool:
    strengths = [rank.strength for rank in ranks if rank.strength > Strength.HINT]
    return max(strengths, default=0) >= Strength.QUALIFIED or len(strengths) >= _SHORT_QUESTION


def _with_any(saved_heads: Iterable[str], wanted: frozenset[str] | set[str]) -> list[str]:
    return [heads for heads in saved_heads if not wanted.isdisjoint(heads.split())]


def to_answer(ranked: Sequence[tuple[T, Rank]]) -> T | None:
    """The one that a read may take without a question."""
    fitting = [(one, rank) for one, rank in ranked if rank.strength >= Strength.QUALIFIED]
    return fitting[0][0] if [rank.strength for _, rank in fitting] == [Strength.SAFE] else None


def to_offer(ranked: Sequence[tuple[T, Rank]]) -> list[T]:
    """The choices of a question, from those ranked best first. Hints never make it a long one."""
    near = [one for one, rank in ranked if rank.strength > Strength.HINT]
    hints = [(one, rank.score) for one, rank in ranked if rank.strength == Strength.HINT]
    if near:
        return [*near, *(one for one, _ in hints[: max(_SHORT_QUESTION - len(near), 0)])]
    return [one for one, score in hints if score >= hints[0][1] - _HINT_MARGIN]
