"""Of the keys whose head is near, picks the few that are worth comparing word by word."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from rapidfuzz import process
from rapidfuzz.distance import LCSseq
from rapidfuzz.fuzz import ratio

from items.naming.keys import key_of
from items.naming.marks import says_spare
from items.naming.phrase import Phrase, parse
from items.naming.plurals import singular
from items.naming.spelling import homophones_of

MOST_SHORTLISTED = 64
MOST_OF_A_KIND = 500
_PER_ROUTE = MOST_SHORTLISTED // 4
_MAX_WORDS = 6
_STRAY_LETTERS = 2


def shortlist(said: str, keys: Sequence[str]) -> list[str]:
    """At most `MOST_SHORTLISTED` of `keys` that could be near `said`."""
    phrase = parse(said)
    if not phrase.words:
        return []
    if len(keys) > MOST_SHORTLISTED:
        keys = _likeliest(phrase, sorted(keys))
    if phrase.contents or says_spare(phrase.words):
        return list(keys)
    key = key_of(phrase.words)
    loose = ["of", *map(singular, homophones_of(phrase.head))]
    return [saved for saved in keys if _nearly_nested(key, saved) or any(w in saved for w in loose)]


def longer_forms(said: str, keys: Sequence[str]) -> list[str]:
    """The keys that have every word said: all the drills, which a choice must count."""
    return sorted(_longer_forms(parse(said), keys))[:MOST_OF_A_KIND]


def _nearly_nested(one: str, other: str) -> bool:
    """Whether the shorter key lies within the longer, but for slips or the order of its words.

    Near names do, unless they differ in a container ("box of"), a word for "spare" or a homophone.
    """
    length = min(len(one), len(other))
    return (
        LCSseq.similarity(one, other) >= length - _STRAY_LETTERS
        or LCSseq.similarity(_letters(one), _letters(other)) >= length - 1
    )


@lru_cache(maxsize=4096)
def _letters(key: str) -> str:
    return "".join(sorted(key))


def _likeliest(phrase: Phrase, keys: Sequence[str]) -> list[str]:
    key = key_of(phrase.words)
    found = [
        *_closest(key, _longer_forms(phrase, keys)),
        *_closest(key, _shorter_forms(phrase, keys)),
        *_closest(key, keys),
        *_closest(phrase.head.base, keys),
    ]
    return list(dict.fromkeys(found))


def _longer_forms(phrase: Phrase, keys: Sequence[str]) -> Sequence[str]:
    for word in phrase.words:
        part = key_of([word])
        keys = [key for key in keys if part in key]
    return keys


def _shorter_forms(phrase: Phrase, keys: Sequence[str]) -> list[str]:
    words = phrase.words[-_MAX_WORDS:]
    forms = {key_of(kept) for size in range(1, len(words)) for kept in combinations(words, size)}
    return sorted(forms.intersection(keys))


def _closest(key: str, keys: Sequence[str]) -> list[str]:
    return [found for found, _, _ in process.extract(key, keys, scorer=ratio, limit=_PER_ROUTE)]
