"""Reads an utterance as one or more clauses. Unless it reads them all, it reports nothing."""

from dataclasses import replace
from itertools import pairwise

from skill.understanding.answers import short_answer
from skill.understanding.grammar import matches, templates
from skill.understanding.guesses import guess_request
from skill.understanding.meaning import FINDING, REPORTS, SIGHTINGS, Act, Context, Meaning
from skill.understanding.nouns import is_known_place
from skill.understanding.padding import Peeled, peelings
from skill.understanding.places import opens_a_place
from skill.understanding.slots import meaning_of
from skill.understanding.spelling import respelled
from skill.understanding.vocabulary import ANSWERS, GRAMMAR
from skill.understanding.words import Words, keys, plain, split

MAX_WORDS = 60
MAX_BREAKS = 8

_MAX_PEELINGS = 4
_CARRIED_ON = SIGHTINGS | {Act.TOOK, Act.HANDLED, Act.CHECKED_OUT, Act.CHECKED_IN, Act.HOME_SET}
_ORDERS = frozenset(
    {
        "mark",
        "flag",
        "report",
        "add",
        "set",
        "check",
        "sign",
        "save",
        "update",
        "change",
        "log",
        "record",
    }
)
_ASKING_TO_NOTE = frozenset({"remember", "note", "record", "log", "forget", "custody"})
_BEFORE_A_VERB = GRAMMAR["asking"] | GRAMMAR["never_in_a_name"]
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
    if not 0 < len(words) <= MAX_WORDS:
        return []
    meanings = _Reader(words, context).read_from(0, None)
    return _as_a_request(words, context) if meanings is None else meanings


def _as_a_request(words: Words, context: Context) -> list[Meaning]:
    """Mended spelling and guesses may find a thing, but never change one."""
    mended = respelled(words)
    meanings = _Reader(mended, context).read_from(0, None) if mended != words else None
    if meanings and all(one.act in FINDING and not one.refers_back for one in meanings):
        return meanings
    guess = guess_request(words, context)
    if guess is None and mended != words and not meanings:
        guess = guess_request(mended, context)
    return [guess] if guess else []


def read_clause(words: Words, context: Context) -> Meaning | None:
    stages = peelings(words, context)
    for stage in stages[:_MAX_PEELINGS]:
        for match in matches(stage.words, templates()):
            meaning = meaning_of(match, context)
            if meaning and _is_meant(meaning, words, stage):
                return _with_padding(meaning, stage)
    if act := short_answer(words):
        return Meaning(act, is_mere_assent=ANSWERS["outright"].isdisjoint(keys(words)))
    return None if stages[0].words else Meaning(Act.FILLER)


def _is_meant(meaning: Meaning, words: Words, stage: Peeled) -> bool:
    if meaning.act == Act.FORGET and meaning.refers_back:
        # "Forget it" means never mind.
        return len(stage.words) > 3 or stage.words[0].key == "yes"
    if meaning.act not in REPORTS:
        return True
    opening = keys(words[: words.index(stage.words[0])])
    is_asked_to_note = not _ASKING_TO_NOTE.isdisjoint(opening)
    is_order = stage.words[0].key in _ORDERS
    is_plan = "to" in opening or "let" in opening or "you" in opening[:2]
    return is_asked_to_note or is_order or not (is_plan or "?" in words[-1].pause)


def _with_padding(meaning: Meaning, stage: Peeled) -> Meaning:
    return replace(
        meaning, occurred_at=stage.occurred_at or None, due_at=stage.due_at, private=stage.private
    )


class _Reader:
    """Finds the longest clauses that between them use every word."""

    def __init__(self, words: Words, context: Context) -> None:
        self.words, self.context = words, context
        self.ends = [len(words), *reversed(_breaks(words))]
        self.clauses: dict[Words, Meaning | None] = {}
        self.dead_ends: set[tuple[int, Act | None]] = set()

    def read_from(self, start: int, previous: Act | None) -> list[Meaning] | None:
        if start == len(self.words):
            return []
        if (start, previous) in self.dead_ends:
            return None
        for end in (end for end in self.ends if end > start):
            meaning = self._read(start, end, previous)
            if meaning and (rest := self.read_from(end, meaning.act)) is not None:
                return [meaning, *rest]
        self.dead_ends.add((start, previous))
        return None

    def _read(self, start: int, end: int, previous: Act | None) -> Meaning | None:
        words = self.words[start:end]
        while start and len(words) > 1 and words[0].key in GRAMMAR["joiners"] - {"or"}:
            words = words[1:]
        meaning = self._clause(words)
        if meaning and not meaning.template and end < len(self.words):
            return meaning if _stands_alone(words, meaning) else None
        follows_a_pause = start > 0 and self.words[start - 1].pause
        is_joined = len(words) < end - start or follows_a_pause or _opens_a_deed(words)
        if meaning or not is_joined or previous not in _CARRIED_ON:
            return meaning
        if "please" in keys(words[:1]):
            return None
        meaning = self._clause(_SUBJECT + _with_object(words))
        if meaning is None and previous in _VERBS:
            meaning = self._clause(_VERBS[previous] + words)
            return meaning if meaning and (meaning.place or meaning.people) else None
        return meaning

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


def _stands_alone(words: Words, meaning: Meaning) -> bool:
    """ "No" may run straight on into a report. "I don't think" and "I need to" may not."""
    if words[-1].pause or plain(words) in ANSWERS["cancel"]:
        return True
    if meaning.act == Act.FILLER:
        return False
    plain_words = (ANSWERS["yes"] | ANSWERS["no"] | {"oh", "sorry", "please"}) - {"not", "never"}
    return words[-1].key in plain_words


def _breaks(words: Words) -> list[int]:
    """Where a clause may start, keeping the likeliest if there are too many."""
    marked, unmarked = [], []
    for index, (before, word) in enumerate(pairwise(words), 1):
        if before.key in GRAMMAR["joiners"] and not before.pause:
            continue
        is_a_deed = before.key not in _BEFORE_A_VERB and _opens_a_deed(words[index:])
        if before.pause or word.key in GRAMMAR["joiners"] or is_a_deed:
            marked.append(index)
        elif (word.text and (word.key in GRAMMAR["openers"] or before.key in ANSWERS["no"])) or (
            index == 3 and plain(words[:2]) in {"this is", "it is", "i am"}
        ):
            unmarked.append(index)
    return sorted([*marked, *unmarked][:MAX_BREAKS])
