"""Picks the few stored keys that are worth comparing word by word."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from operator import itemgetter

from rapidfuzz import process
from rapidfuzz.distance import LCSseq
from rapidfuzz.fuzz import ratio

from items.naming.folding import key_of
from items.naming.lexicon import homophones
from items.naming.marks import says_spare
from items.naming.phrase import Phrase, Word, parse
from items.naming.plurals import singular

_PER_ROUTE = 16
_MAX_WORDS = 6
_LOOSEST_RATIO = 55
_STRAY_LETTERS = 2


def shortlist(said: str, keys: Sequence[str], *, threshold: int) -> list[int]:
    """The indices of at most 80 `keys` that could be near `said`, the likeliest first."""
    phrase = parse(said)
    if not phrase.words:
        return []
    key = key_of(phrase.words)
    cutoff = min(threshold, _LOOSEST_RATIO)
    heads = _head_spellings(phrase)
    same_head = [index for head in heads for index, saved in enumerate(keys) if head in saved]
    routes = (
        _longer_forms(phrase, keys, same_head),
        _shorter_forms(phrase, keys, same_head),
        _closest(key, keys, cutoff),
        _closest_of(key, keys, same_head),
        _similar_endings(heads[0], keys, cutoff),
    )
    found = dict.fromkeys(index for route in routes for index in route)
    if phrase.contents or says_spare(phrase.words):
        return list(found)
    loose = ["of", *heads[1:]]
    return [i for i in found if _nearly_nested(key, keys[i]) or any(w in keys[i] for w in loose)]


def _nearly_nested(one: str, other: str) -> bool:
    """Whether the shorter key lies within the longer, but for slips or the order of its words.

    Near names do, unless they differ in a container ("box of"), a word for "spare" or a homophone.
    """
    length = min(len(one), len(other))
    return (
        LCSseq.similarity(one, other) >= length - _STRAY_LETTERS
        or LCSseq.similarity(sorted(one), sorted(other)) >= length - 1
    )


def _head_spellings(phrase: Phrase) -> list[str]:
    head = phrase.head.base
    alike = homophones(head) | homophones(phrase.head.heard)
    spellings = [head, *sorted({singular(word) for word in alike})]
    if phrase.contents:
        spellings.append(phrase.contents.head.base)
    return [key_of([Word(spelling, spelling)]) for spelling in spellings]


def _longer_forms(phrase: Phrase, keys: Sequence[str], among: list[int]) -> list[int]:
    for word in phrase.words:
        part = key_of([word])
        among = [index for index in among if part in keys[index]]
    # "Car key" must not lose its place to a crowd of keyboards.
    ending = key_of(phrase.words[-1:])
    ranked = [index for index in among if keys[index].endswith(ending)]
    return _closest_of(key_of(phrase.words), keys, ranked if len(ranked) > 1 else among)


def _shorter_forms(phrase: Phrase, keys: Sequence[str], among: list[int]) -> list[int]:
    words = phrase.words[-_MAX_WORDS:]
    forms = {key_of(kept) for size in range(1, len(words)) for kept in combinations(words, size)}
    return _closest_of(key_of(words), keys, (index for index in among if keys[index] in forms))


def _similar_endings(head: str, keys: Sequence[str], cutoff: int) -> list[int]:
    """Find "cordless drill" from "drll"."""
    ending = itemgetter(slice(-len(head) - 1, None))
    return _closest(head, list(map(ending, keys)), cutoff)


def _closest_of(key: str, keys: Sequence[str], among: Iterable[int]) -> list[int]:
    indices = list(among)
    return [indices[found] for found in _closest(key, [keys[index] for index in indices], 0)]


def _closest(key: str, keys: Sequence[str], cutoff: int) -> list[int]:
    found = process.extract(key, keys, scorer=ratio, limit=_PER_ROUTE, score_cutoff=cutoff)
    return [index for _, _, index in found]
