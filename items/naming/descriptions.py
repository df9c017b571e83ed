"""A thing that is described rather than named: "the thing for peeling potatoes"."""

from dataclasses import dataclass
from functools import lru_cache
from math import log

from items.naming.lexicon import word_set
from items.naming.meaning import readings
from items.naming.phrase import parse
from items.naming.stems import PLACEHOLDERS, stem, stems, stems_of
from items.naming.thesaurus import household, wordnet

_OPENS_A_CLAUSE = word_set("that which you i we where")
_JOINS = _OPENS_A_CLAUSE | word_set("for to with used")
_MAX_CUES = 8
# A dictionary's gloss also says what a thing looks like, so its words count for less.
_GLOSS_WEIGHT = 0.7
# The share of a description that must fit. A name that only may be one has to fit far better.
_ENOUGH, _ENOUGH_IF_IN_DOUBT = 0.3, 0.68


@dataclass(frozen=True)
class Description:
    #: Stems, each with its share of the whole: the rarer, the larger.
    cues: dict[str, float]
    #: False if it could as well be a name, as "grass cutter" and "box for recycling" could.
    is_certain: bool

    def heads(self) -> set[str]:
        """The head nouns of the things that it may fit."""
        tables = (household(), wordnet())
        things = (t for table in tables for cue in self.cues for t in table.used_for.get(cue, ()))
        return {head for thing in things for head in thing.heads}

    def fit(self, saved: str) -> float:
        """From 0 to 100."""
        known = _cues_of(saved)
        share = sum(weight * known.get(cue, 0) for cue, weight in self.cues.items())
        return 100 * share if share >= (_ENOUGH if self.is_certain else _ENOUGH_IF_IN_DOUBT) else 0


def description_in(said: str) -> Description | None:
    words = [word.heard for word in parse(said).words]
    first = next((at for at, word in enumerate(words) if word in PLACEHOLDERS), len(words))
    is_certain = len(words) > 2 and (
        words[0] == "what" or not _JOINS.isdisjoint(words[first + 1 : first + 2])
    )
    may_be = len(words) > 1 and (
        first < len(words) or not _JOINS.isdisjoint(words[1:-1]) or _names_a_doer(said)
    )
    cues = stems(words)[:_MAX_CUES]
    if not cues or not (is_certain or may_be):
        return None
    weights = {cue: 1 / log(6 + len(household().used_for.get(cue, ()))) for cue in cues}
    total = sum(weights.values())
    return Description({cue: weight / total for cue, weight in weights.items()}, is_certain)


def _names_a_doer(said: str) -> bool:
    """True of a name made up on the spot, such as "leaf gatherer"."""
    head = parse(said).head.base
    is_known = "".join(word.base for word in parse(said).words) in household().called
    return head.endswith("er") and stem(head) in household().used_for and not is_known


@lru_cache(maxsize=512)
def _cues_of(saved: str) -> dict[str, float]:
    cues: dict[str, float] = {}
    for table, weight in ((wordnet(), _GLOSS_WEIGHT), (household(), 1.0)):
        for thing in table.called.get(readings(table, saved)[0].term, ()):
            cues |= dict.fromkeys([*thing.purpose, *map(stem, thing.heads)], weight)
    return cues | dict.fromkeys(stems_of(saved), 1.0)
