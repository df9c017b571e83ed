"""Reads an utterance as clauses, passing over the talk between them that asks for nothing."""

from dataclasses import dataclass, replace
from itertools import pairwise, product

from skill.understanding.chatter import Chatter, with_chatter
from skill.understanding.clauses import read_clause
from skill.understanding.context import Context
from skill.understanding.guesses import guess
from skill.understanding.joins import merged
from skill.understanding.meaning import FINDING, REPLIES, REPORTS, SMALL_TALK, Act, Meaning
from skill.understanding.nouns import DETERMINERS, is_known_place
from skill.understanding.places import opens_a_place
from skill.understanding.spelling import respelled
from skill.understanding.vocabulary import ANSWERS, GRAMMAR
from skill.understanding.words import Words, has_any, keys, plain, split

MAX_WORDS = 60
MAX_BREAKS = 8

_SUBJECT, _OBJECT = split("I"), split("it")
#: What "and the hat on the hook" leaves out.
_VERBS = {
    Act.PLACED: split("I put"),
    Act.MOVED: split("I moved"),
    Act.FOUND: split("I found"),
    Act.HOME_SET: split("I keep"),
    Act.CHECKED_OUT: split("I lent"),
}


def parse(words: Words, context: Context) -> list[Meaning]:
    words = _repaired(words)
    reading = _Reader(words, context).read_from(0, None)
    meanings = merged(with_chatter(reading.parts, context))
    if not reading.skipped or any(not one.refers_back for one in meanings):
        return meanings
    # Mended spelling may find a thing, but never change one.
    mended = respelled(words)
    clause = read_clause(mended, context) if mended != words else None
    if clause and clause.act in FINDING and not clause.refers_back:
        return [clause]
    is_idle = all(one.act in FINDING | REPLIES | SMALL_TALK | {Act.HELP} for one in meanings)
    guessed = guess(words, mended, context) if is_idle else None
    return [guessed] if guessed else meanings


def _repaired(words: Words) -> Words:
    """ "I put the scissors, sorry, the torch in the shed" is about the torch."""
    for start, size in product(range(2, len(words)), (3, 2, 1)):
        rest = words[start + size :]
        if plain(words[start : start + size]) not in GRAMMAR["editing"] or not has_any(
            rest[:1], DETERMINERS
        ):
            continue
        slip = next((at for at in range(start - 1, 0, -1) if words[at].key in DETERMINERS), 0)
        is_unfinished = slip and not has_any(words[:start], GRAMMAR["prepositions"])
        if is_unfinished and start - slip <= 4 and has_any(rest, GRAMMAR["prepositions"]):
            return words[:slip] + rest
    return words


@dataclass(frozen=True)
class _Reading:
    parts: tuple[Meaning | Chatter, ...] = ()
    skipped: int = 0


class _Reader:
    """Finds the longest clauses that between them leave the fewest words unread."""

    def __init__(self, words: Words, context: Context) -> None:
        self.words, self.context = words, context
        self.ends = [len(words), *reversed(_breaks(words))]
        self.clauses: dict[Words, Meaning | None] = {}
        self.readings: dict[tuple[int, Act | None], _Reading] = {}

    def read_from(self, start: int, previous: Act | None) -> _Reading:
        if start == len(self.words):
            return _Reading()
        if (start, previous) not in self.readings:
            self.readings[start, previous] = self._best(start, previous)
        return self.readings[start, previous]

    def _best(self, start: int, previous: Act | None) -> _Reading:
        ends, readings = [end for end in self.ends if end > start], []
        for end in ends:
            if meaning := self._read(start, end, previous):
                rest = self.read_from(end, meaning.act if meaning.act in _VERBS else None)
                readings.append(_Reading((meaning, *rest.parts), rest.skipped))
                if not rest.skipped:
                    return readings[-1]
        rest, words = self.read_from(ends[-1], previous), self.words[start : ends[-1]]
        is_joined = has_any(self.words[ends[-1] :][:1], GRAMMAR["joiners"])
        chatter = Chatter(words, leads_on=not (words[-1].pause or is_joined))
        readings.append(_Reading((chatter, *rest.parts), rest.skipped + len(words)))
        return min(readings, key=lambda reading: reading.skipped)

    def _read(self, start: int, end: int, previous: Act | None) -> Meaning | None:
        words, before = self.words[start:end], self.words[:start]
        while start and len(words) > 1 and words[0].key in GRAMMAR["joiners"] - {"or", "because"}:
            words = words[1:]
        meaning = self._clause(words)
        if meaning and not meaning.template and meaning.act in REPLIES | SMALL_TALK:
            is_opening = not before or before[-1].pause or before[-1].key in ANSWERS["no"]
            is_last = end == len(self.words)
            return (
                meaning
                if (is_opening or (is_last and meaning.act != Act.YES))
                and (is_last or _stands_alone(words))
                else None
            )
        is_carried_on = before and (
            len(words) < end - start or before[-1].pause or _opens_a_deed(words)
        )
        if meaning or not is_carried_on or words[0].key == "please":
            return meaning
        has_a_doer = previous or has_any(before, {"i", "we"})
        if has_a_doer and words[0].key not in DETERMINERS:
            meaning = self._clause(_SUBJECT + _with_object(words))
            is_planned = not previous and has_any(before, GRAMMAR["governing"] - {"not", "did"})
            meaning = meaning and replace(meaning, is_unsure=meaning.is_unsure or is_planned)
            return meaning if meaning and meaning.act in REPORTS | {Act.UPDATE_TASK} else None
        meaning = self._clause(_VERBS[previous] + words) if previous else None
        return meaning if meaning and meaning.arguments and not meaning.refers_back else None

    def _clause(self, words: Words) -> Meaning | None:
        if words not in self.clauses:
            self.clauses[words] = read_clause(words, self.context)
        return self.clauses[words]


def _with_object(words: Words) -> Words:
    """The "it" that "and put on the shelf" leaves out, but "and put on my hat" does not."""
    is_left_out = words[0].key in {"put", "placed", "set"} and opens_a_place(words[1:2])
    return words[:1] + _OBJECT + words[1:] if is_left_out and is_known_place(words) else words


def _opens_a_deed(words: Words) -> bool:
    """ "Picked up the cup" or "placed it". "Put the kettle on" may be an order."""
    verb, after = [*keys(words), ""][:2]
    objects = {"it", "them"} if verb == "put" else {"it", "them", "up", "the", "a"}
    return verb in GRAMMAR["next_deeds"] and after in objects


def _stands_alone(words: Words) -> bool:
    """ "No" may run straight on into a report. "I don't think" and "I need to" may not."""
    plain_words = (ANSWERS["yes"] | ANSWERS["no"] | {"oh", "sorry", "please"}) - {"not", "never"}
    return (
        bool(words[-1].pause) or plain(words) in ANSWERS["cancel"] or words[-1].key in plain_words
    )


def _breaks(words: Words) -> list[int]:
    """Where a clause may start, keeping the likeliest if there are too many."""
    marked, unmarked = [], []
    for index, (before, word) in enumerate(pairwise(words), 1):
        if before.key in GRAMMAR["joiners"] and not before.pause:
            continue
        is_a_deed = before.key not in GRAMMAR["before_a_verb"] and _opens_a_deed(words[index:])
        opens = (
            word.key in GRAMMAR["openers"] or plain(words[index : index + 2]) in GRAMMAR["openers"]
        )
        is_bound = before.key in DETERMINERS - {"that", "this"} or not word.text
        follows_a_reply = before.key in ANSWERS["no"] | ANSWERS["outright"]
        follows_a_name = index == 3 and plain(words[:2]) in {"this is", "it is", "i am"}
        is_a_purpose = (
            word.key == "to" and index > 4 and not has_any(words[index + 1 :][:1], DETERMINERS)
        )
        opens = opens or (
            is_a_purpose and before.key not in GRAMMAR["governing"] | {"next", "have"}
        )
        if before.pause or word.key in GRAMMAR["joiners"] or is_a_deed:
            marked.append(index)
        elif (opens and not is_bound) or follows_a_reply or follows_a_name:
            unmarked.append(index)
    return sorted([*marked, *unmarked][:MAX_BREAKS])
