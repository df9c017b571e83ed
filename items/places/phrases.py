"""Reads a place as a chain of phrases: "in my bag | under the desk | in the study"."""

import re
from dataclasses import dataclass
from functools import lru_cache

from items.places import vocabulary
from items.places.words import folded_words, is_possessive, stem

_WORDINGS_BY_RELATION = {
    "in": "in,inside,inside of,within,into,at,of",
    "on": "on,onto,upon",
    "atop": "atop,on top of,on the top of",
    "under": "under,underneath,beneath,below",
    "above": "above,over",
    "by": "by,beside,near,near to,next to,close to,alongside",
    "behind": "behind,in back of",
    "before": "in front of",
    "leftof": "to the left of,on the left of,left of",
    "rightof": "to the right of,on the right of,right of",
    "outside": "outside,outside of",
    "between": "between,in between",
    "opposite": "opposite,across from",
    "against": "against",
    "with": "with",
    "to": "to",
}
_RELATIONS = {
    wording: relation
    for relation, wordings in _WORDINGS_BY_RELATION.items()
    for wording in wordings.split(",")
}
_RELATION = re.compile(
    rf"(?:^| )({'|'.join(sorted(_RELATIONS, key=len, reverse=True))})(?= )",
)
_SPLIT_COMPOUND = re.compile(
    r"\b(night(?= stand)|book(?= shel| case)|arm(?= chair)|counter(?= top)|work(?= bench)"
    r"|tool(?= box)|glove(?= box)|window(?= sill)|back(?= pack| yard)|hand(?= bag)|bath(?= tub)"
    r"|bed(?= room| side)|bath(?= room)) "
)
_SYNONYMS = vocabulary.NUMBERS | {
    "couch": "sofa",
    "settee": "sofa",
    "refrigerator": "fridge",
    "television": "tv",
    "countertop": "counter",
    "gray": "grey",
}
_DROPPED = vocabulary.ARTICLES | {"my", "our", "your"}
FIRST_PERSON = frozenset({"i", "me", "mine", "myself"})


@dataclass(frozen=True)
class Phrase:
    relation: str  # empty for a bare place
    possessor: tuple[str, ...]  # the "Sam" of "Sam's desk"
    nouns: tuple[str, ...]
    sayer: tuple[str, ...]  # whom "my" means, if it was said and that is known

    @property
    def words(self) -> tuple[str, ...]:
        return self.possessor + self.nouns


@lru_cache(maxsize=1024)
def read_phrases(place: str, said_by: str | None = None) -> tuple[Phrase, ...]:
    text = _SPLIT_COMPOUND.sub(r"\1", " ".join(folded_words(place)))
    sayer = tuple(map(_canonical, folded_words(said_by or "")))
    parts = ["", *_RELATION.split(text)]
    phrases = (
        _phrase(_RELATIONS.get(wording, ""), words.split(), sayer)
        for wording, words in zip(parts[::2], parts[1::2], strict=True)
    )
    found = tuple(phrase for phrase in phrases if phrase.nouns)
    # "tucked under the bed" is under the bed.
    has_lead_in = len(found) > 1 and vocabulary.LEAD_INS.issuperset(parts[1].split() or [""])
    return found[1:] if has_lead_in else found


def _canonical(word: str) -> str:
    singular = stem(word)
    return _SYNONYMS.get(singular, singular)


def _phrase(relation: str, words: list[str], sayer: tuple[str, ...]) -> Phrase:
    kept = [word for word in words if word not in _DROPPED]
    if kept and words[-1] == "a":
        kept.append("a")  # "shelf A" is a label
    owned_from = max((n for n, word in enumerate(kept[:-1], 1) if is_possessive(word)), default=0)
    nouns: list[str] = []
    for word in kept[owned_from:]:
        nouns.extend(sayer if sayer and word in FIRST_PERSON else [_canonical(word)])
    return Phrase(
        relation=relation,
        possessor=tuple(map(_canonical, kept[:owned_from])),
        nouns=tuple(nouns),
        sayer=sayer if "my" in words else (),
    )
