"""Reads an utterance as clauses, passing over the talk between them that asks for nothing."""

from dataclasses import dataclass, replace
from itertools import pairwise

from skill.understanding.chatter import Chatter, with_chatter
from skill.understanding.clauses import read_clause
from skill.understanding.context import Context
from skill.understanding.gists import gist_of
from skill.understanding.joins import merged
from skill.understanding.meaning import (
    CARE,
    CARE_WRITES,
    FINDING,
    IT,
    REPLIES,
    REPORTS,
    SMALL_TALK,
    Act,
    Meaning,
)
from skill.understanding.nouns import DETERMINERS, is_known_place
from skill.understanding.places import opens_a_place
from skill.understanding.state import State, ToolCall
from skill.understanding.vocabulary import ANSWERS, GRAMMAR, PATTERNS
from skill.understanding.words import Words, has_any, keys, plain, split, without

MAX_WORDS = 60
MAX_BREAKS = 8

_IDLE = FINDING | REPLIES | SMALL_TALK | {Act.HELP, Act.WAIT, Act.CORRECT, Act.MORE, Act.WHY}
_SUBJECT, _OBJECT = split("I"), split("it")
#: What "and the hat on the hook" leaves out.
_VERBS = {
    Act.PLACED: split("I put"),
    Act.MOVED: split("I moved"),
    Act.FOUND: split("I found"),
    Act.HOME_SET: split("I keep"),
    Act.CHECKED_OUT: split("I lent"),
}


def parse(words: Words, context: Context, state: State) -> list[Meaning]:
    words = without(without(words, PATTERNS["slips"]), PATTERNS["restart"])
    parts = _Reader(words, context).read_from(0, None).parts
    meanings = merged(with_chatter(parts, context))
    unread = sum((part.words for part in parts if isinstance(part, Chatter)), ())
    if not unread:
        return meanings
    if written := [one for one in meanings if one.items and one.act in REPORTS | CARE_WRITES]:
        # What was read stands. The rest may add that it is a secret, a gift or due back.
        said = ToolCall.of("record_item_event", event_type=str(written[-1].act))
        aside = gist_of(unread, context, State(items=[IT], reports=[said], latest=said))
        is_added = aside and aside.refers_back and aside.act in (Act.ACCESS, Act.GONE)
        if aside and is_added:
            return merged([*meanings, aside])
        if not all(one.refers_back for one in written):
            return meanings
    gist = gist_of(words, context, state)
    if gist is None:
        return meanings
    is_idle = all(one.refers_back and one.act in _IDLE for one in meanings)
    says_more = not gist.is_unsure and (
        gist.act == Act.ACCESS
        or (gist.act in REPORTS and all(one.refers_back for one in meanings) and not written)
        or (
            not gist.refers_back
            and all(one.refers_back and one.act not in CARE for one in meanings)
        )
    )
    return [gist] if is_idle or says_more else meanings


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
        next_word = self.words[ends[-1] :][:1]
        leads_on = not (words[-1].pause or has_any(next_word, GRAMMAR["joiners"]))
        chatter = Chatter(words, leads_on, next_word)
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
