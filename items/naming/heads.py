"""Near names share a head noun, but for a slip. So saved heads are an index to near names."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from rapidfuzz import process
from rapidfuzz.distance import OSA, LCSseq
from rapidfuzz.fuzz import ratio

from items.naming.compounds import with_head_parted
from items.naming.lexicon import is_english
from items.naming.phrase import Phrase, Word, parse
from items.naming.plurals import singular
from items.naming.spelling import (
    LOOSEST_RATIO,
    are_false_plurals,
    closeness,
    homophones_of,
    is_known,
)

# An index entry has a size limit, and no slip is recognised in a word this long.
_MAX_LETTERS = 100
_TAIL_LETTERS = 4
_SHORTEST_PART = 4


def heads_of(name: str) -> str:
    """The stored spellings of a name's head nouns: "box nail nails" for "box of nails"."""
    forms = (form for head in _heads(parse(name)) for form in (head.base, head.heard))
    return " ".join(dict.fromkeys(form[:_MAX_LETTERS] for form in forms))


def near_heads(said: str, saved: Sequence[str]) -> list[str]:
    """Those of the `saved` results of `heads_of` whose names could be near `said`.

    Each is judged alone, so one more of them never changes the verdict on another.
    """
    phrase, words = parse(said), " ".join(saved).split()
    near = set(heads_of(said).split()) | set(_joined_in(phrase, words))
    for head in {*_heads(phrase), *_beside_the_head(phrase)}:
        near |= _ends_of(head) | set(_parted_in(head, words))
        near.update(word for word in _loosely_like(head, words) if _could_be(head, word))
    return [h for h in saved if h in near or (" " in h and not near.isdisjoint(h.split()))]


def _heads(phrase: Phrase) -> list[Word]:
    if not phrase.words:
        return []
    readings = (phrase, with_head_parted(phrase), phrase.contents)
    return list(dict.fromkeys(reading.head for reading in readings if reading))


def _beside_the_head(phrase: Phrase) -> list[Word]:
    """A slip may hide which word is the head: "remote control" has "remote" for its head."""
    start = max(phrase.head_position - 1, 0)
    has_slip = not all(map(is_known, phrase.words[start : phrase.head_position + 1]))
    return list(phrase.words[start if has_slip else phrase.head_position : phrase.link_position])


def _joined_in(phrase: Phrase, words: Sequence[str]) -> Iterator[str]:
    """Find "flashlight" from "flash light"."""
    joins = [first.heard + second.base for first, second in pairwise(phrase.words)]
    yield from joins
    for joined in joins[max(phrase.head_position - 1, 0) :]:
        yield from _within_one_edit(joined, words)


def _parted_in(head: Word, words: Sequence[str]) -> Iterator[str]:
    """Find "text bouk" from "textbook", and "wedding dress" from "weddingdrezs"."""
    for cut in range(_SHORTEST_PART, len(head.heard) - _SHORTEST_PART + 1):
        if is_english(head.heard[:cut]):
            yield from _within_one_edit(head.heard[cut:], words)


def _within_one_edit(spelling: str, words: Sequence[str]) -> list[str]:
    found = process.extract(spelling, words, scorer=OSA.distance, score_cutoff=1, limit=None)
    return [word for word, _, _ in found]


def _ends_of(head: Word) -> set[str]:
    """Find "flash light" from "flashlight", and "push up" from "pushup"."""
    base = head.base
    return {end for cut in range(1, len(base)) for end in (base[:cut], base[cut:])}


def _loosely_like(head: Word, words: Sequence[str]) -> set[str]:
    spellings = {head.base, head.heard} | homophones_of(head)
    if not is_known(head):
        # It may be two words run together.
        spellings.add(head.base[-_TAIL_LETTERS:])
    return {
        word
        for spelling in spellings
        for word, _, _ in process.extract(
            spelling, words, scorer=ratio, score_cutoff=LOOSEST_RATIO, limit=None
        )
    }


def _could_be(head: Word, word: str) -> bool:
    saved = Word(singular(word), word)
    return bool(closeness(head, saved)) or are_false_plurals(head, saved) or _ends_like(head, word)


def _ends_like(head: Word, word: str) -> bool:
    """Find "flash light" from "flashligt"."""
    is_shorter = len(word) < len(head.base)
    return is_shorter and LCSseq.similarity(word, head.base[-len(word) - 1 :]) >= len(word) - 1
