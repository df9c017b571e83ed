"""The guard on words that matched nothing: they may name an "it", cast doubt or ask for secrecy."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from skill.understanding import nouns
from skill.understanding.context import Context
from skill.understanding.meaning import (
    CARE_WRITES,
    ELSEWHERE,
    FINDING,
    REPORTS,
    SIGHTINGS,
    Act,
    Meaning,
)
from skill.understanding.nouns import Standing
from skill.understanding.vocabulary import FOREIGN, GRAMMAR, PATTERNS
from skill.understanding.words import Words, has_any, plain, spelled, split

_GUARDED = REPORTS | CARE_WRITES | {Act.YES, Act.UNDO, Act.CORRECT, Act.FORGET, Act.ACCESS}
_QUESTION_OPENERS = frozenset({"where", "how", "why", "what", "there"})
_POINTER = re.compile(r"(in|into|inside|on|onto|under)(?: of)? (?:it|there)|(inside)|there", re.I)
_REASON = re.compile(r"(?:and )?(?:so|because|cause|cos|in case|to|for|where|when|while|as|like)\b")
_DENIAL = re.compile(r"\bnot (?:in|on|under|at|the|my)\b.*")


@dataclass(frozen=True)
class Chatter:
    words: Words
    #: Nothing parts it from the next clause, so it may govern it: "I don't think I put..."
    leads_on: bool
    #: The word after it, which "where Sam won't | find it" needs to make sense.
    next_word: Words = ()

    @property
    def asks_for_secrecy(self) -> bool:
        return bool(PATTERNS["secrecy"].search(plain(self.words + self.next_word)))


def with_chatter(parts: Sequence[Meaning | Chatter], context: Context) -> list[Meaning]:
    """The clauses that were read, each as the words around it leave it."""
    skipped = [part.words for part in parts if isinstance(part, Chatter)]
    is_secret = any(part.asks_for_secrecy for part in parts if isinstance(part, Chatter))
    meanings = []
    for index, part in enumerate(parts):
        if isinstance(part, Chatter):
            continue
        before, after = _run(parts[:index][::-1])[::-1], _run(parts[index + 1 :])
        meaning = _with_antecedents(part, _words(before), context) if before else part
        if skipped and _is_for_another_service(meaning, sum(skipped, ()), context):
            continue
        if before and before[-1].leads_on and _is_left_open(before, meaning):
            continue  # It is only the tail of "where can I put my suitcase?"
        if meaning.act in _GUARDED and _casts_doubt(meaning, before, _words(after)):
            meaning = replace(meaning, is_unsure=True)
        if is_secret:
            if meaning.act in CARE_WRITES - {Act.ADD_NOTE}:
                continue  # Everybody would hear it.
            if meaning.act in {Act.ADD_NOTE, Act.HOME_SET, *SIGHTINGS}:
                meaning = meaning.given(private=True)
        if meaning.act == Act.FOUND and not meaning.place and _moves_the_find(_words(after)):
            meaning = meaning.given(location=ELSEWHERE)
        follows_a_look = meaning.act == Act.NOT_THERE and has_any(
            _words(before), GRAMMAR["looking"]
        )
        meanings.append(replace(meaning, is_partial=bool(skipped) and not follows_a_look))
    return meanings


def _run(parts: Sequence[Meaning | Chatter]) -> list[Chatter]:
    run = []
    for part in parts:
        if not isinstance(part, Chatter):
            break
        run.append(part)
    return run


def _words(run: list[Chatter]) -> Words:
    return sum((chatter.words for chatter in run), ())


def _is_left_open(before: list[Chatter], meaning: Meaning) -> bool:
    """Whether a question has begun, of which this clause is a part."""
    words = _words(before)
    opening = plain(words + before[-1].next_word)
    is_a_question = PATTERNS["question"].match(opening) and not any(one.pause for one in words)
    return has_any(words[-2:], _QUESTION_OPENERS) or bool(is_a_question and meaning.act in REPORTS)


def _moves_the_find(after: Words) -> bool:
    """ "Found it" means the place that was offered, unless more is said of where."""
    return has_any(after, {"but", "not", "though"} | GRAMMAR["prepositions"])


def _casts_doubt(meaning: Meaning, before: list[Chatter], after: Words) -> bool:
    if before and before[-1].leads_on:
        # Somebody else's "my son says..." may govern it too.
        is_hearsay = has_any(_words(before), GRAMMAR["hearsay"])
        if is_hearsay or has_any(_words(before)[-4:], GRAMMAR["governing"]):
            return True
    if meaning.act == Act.YES:
        around = _words(before) + after
        return (
            has_any(around, GRAMMAR["doubts"] | GRAMMAR["objections"]) or "?" in around[-1].pause
            if around
            else False
        )
    if has_any(_words(before), GRAMMAR["doubts"]):
        return True
    if not after or _REASON.match(plain(after)):
        return False
    after = split(_DENIAL.sub("", plain(after)))
    # Another place, or another deed done to "it", may be where the thing is now.
    moves_on = has_any(after, {"it", "them", "then", "now"}) and nouns.is_known_place(after)
    is_an_order = has_any(after[: 1 + has_any(after[:1], GRAMMAR["joiners"])], GRAMMAR["orders"])
    return moves_on or is_an_order or has_any(after, GRAMMAR["doubts"] | GRAMMAR["retractions"])


def _is_for_another_service(meaning: Meaning, skipped: Words, context: Context) -> bool:
    if meaning.act in CARE_WRITES | {Act.SEARCH_NOTES, Act.GET_BRIEFING, Act.LIST}:
        return has_any(skipped, FOREIGN["not_care"] | {"remind"})
    if meaning.refers_back:
        return False
    standing = min(nouns.read_items(split(name), context)[1] for name in meaning.items)
    if meaning.act in FINDING and has_any(skipped, {"remind me"}) and has_any(skipped, {"to"}):
        return True
    is_foreign = has_any(skipped, FOREIGN["not_care"]) or PATTERNS["foreign"].search(plain(skipped))
    return standing < Standing.FAMILIAR and bool(is_foreign)


def _with_antecedents(meaning: Meaning, before: Words, context: Context) -> Meaning:
    """ "I rinsed the mug and put it down", and "I opened the safe and put my watch in it"."""
    pointer = _POINTER.fullmatch(meaning.place or "")
    starts = (at for at, word in enumerate(before[:-1]) if word.key in {"the", "my", "a"})
    names = [nouns.name_at(before, at, context) for at in starts]
    holders = [name for name in names if nouns.could_hold(name)]
    if pointer and holders and (len(names) > 1 or not meaning.refers_back):
        how = pointer[1] or pointer[2] or ""
        meaning = meaning.given(location=f"{how} {spelled(holders[-1])}".strip())
    things = [name for _, name in nouns.objects_in(before, context)]
    if meaning.act in (Act.FOUND, Act.NOT_THERE) or has_any(before, GRAMMAR["looking"]):
        # In "I unlocked the shed and it was on the bench", "it" is not the shed.
        things = [name for name in things if not nouns.could_hold(name)]
    if not (meaning.items and meaning.refers_back and things):
        return meaning
    name = next((name for name in things if not nouns.is_known_place(name[-1:])), things[0])
    items, standing = nouns.read_items(name, context)
    is_sure = standing >= Standing.DEFINITE or (
        standing == Standing.BARE and nouns.is_known_thing(name)
    )
    if is_sure and not has_any(before, FOREIGN["deeds"]):
        return replace(meaning, items=items)
    # "It" is something else, and so not the thing last talked about.
    return Meaning(Act.FILLER)
