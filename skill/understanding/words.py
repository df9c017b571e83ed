"""Splits an utterance into words, each with its spelling and a plain key to match on."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from rapidfuzz.distance import OSA

from items.naming.lexicon import is_english
from skill.understanding.vocabulary import CONTRACTIONS, GRAMMAR

MAX_UTTERANCE_LENGTH = 400

_APOSTROPHES = str.maketrans(dict.fromkeys("’‘ʼ`´", "'"))
_PAUSES = ",.;:!?…—–"
_QUOTES = '"“”«»'
# "keys,where" and "drawer—no" are two words; "1,000", "4:15" and "v1.2" are one.
_MISSING_SPACE = re.compile(r"(?<=[^\W\d]{2})([,;?!]|\.{2,})(?=[^\W\d])|([—…])")


@dataclass(frozen=True)
class Word:
    #: As it was written; empty for the second half of a contraction.
    text: str
    key: str
    #: The punctuation that follows it.
    pause: str = ""

    @property
    def is_possessive(self) -> bool:
        return self.text.translate(_APOSTROPHES).lower().endswith(("'s", "s'"))

    @property
    def is_capitalised(self) -> bool:
        return self.text.istitle() and self.key != "i"


Words = tuple[Word, ...]


def split(utterance: str) -> Words:
    printable = "".join(map(_printable, unicodedata.normalize("NFC", utterance)))
    printable = re.sub(r"(?i)\buh huh\b", "uh-huh", printable)  # A yes, and no hesitation.
    words: list[Word] = []
    for token in _MISSING_SPACE.sub(r"\g<0> ", printable).split():
        bare = token.rstrip(_PAUSES + _QUOTES)
        text = bare.lstrip(_PAUSES + _QUOTES)
        key = _key(text)
        pause = "".join(mark for mark in token[len(bare) :] if mark in _PAUSES)
        if key and key not in GRAMMAR["hesitations"]:
            # A recogniser writes a hesitation as a comma or a full stop.
            words.append(Word(text, key, "" if key in GRAMMAR["never_before_a_pause"] else pause))
        elif words and key and words[-1].pause == "," and "," in pause:
            words[-1] = replace(words[-1], pause="")
        elif words and not key:
            words[-1] = replace(words[-1], pause=words[-1].pause + (pause or ","))
    return tuple(_expanded(words))


def without(words: Words, pattern: re.Pattern[str]) -> Words:
    """Drops each stretch whose plain words match, and the pause that led into it."""
    text, kept = plain(words), list(words)
    for found in reversed(list(pattern.finditer(text))):
        start, end = (text.count(" ", 0, at) for at in found.span())
        before = [replace(word, pause="") for word in kept[:start][-1:]]
        kept[start - len(before) : end + 1] = before
    return tuple(kept)


def mended(words: Words) -> Words:
    """Without a recogniser's stray commas, and with typing slips in "find" or "where" put right."""

    def meant(key: str) -> str:
        near = (one for one in sorted(GRAMMAR["often_mistyped"]) if OSA.distance(one, key) < 2)
        return key if is_english(key) else next(near, key)

    return tuple(Word(word.text, meant(word.key)) for word in words)


def keys(words: Words) -> list[str]:
    return [word.key for word in words]


def plain(words: Words) -> str:
    return " ".join(keys(words))


def spelled(words: Words) -> str:
    """The words as they were written, with the commas between them."""
    parts = (word.text + "," * (word.pause == ",") for word in words if word.text)
    return " ".join(parts).rstrip(",")


def verbatim(words: Words) -> str:
    """The words as they were written, with the punctuation between them."""
    text = words[0].text + words[0].pause
    for before, word in pairwise(words):
        # Splitting took the "'s" from "the tap's not working".
        lost_its_verb = not word.text and plain(split(before.text)) == before.key
        text += (f" {word.text}" if word.text else "'s" * lost_its_verb) + word.pause
    return text.strip(" ,.;:")


def has_any(words: Words, phrases: Collection[str]) -> bool:
    """Whether any of these phrases, of one or two words, is among the words."""
    said = keys(words)
    return any(phrase in phrases for phrase in (*said, *map(" ".join, pairwise(said))))


def _printable(char: str) -> str:
    return {"Cc": " ", "Cs": " ", "Cf": ""}.get(unicodedata.category(char), char)


def _key(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.replace("&", "and")).casefold()
    return "".join(char for char in letters if char.isalnum())


def _expanded(words: list[Word]) -> Iterator[Word]:
    for index, word in enumerate(words):
        following = words[index + 1].key if index + 1 < len(words) else ""
        written = word.text.translate(_APOSTROPHES).lower()
        long_form = CONTRACTIONS.get(written) or CONTRACTIONS.get(word.key)
        if word.key == "its":
            # People write "its" and "it's" for each other.
            is_owning = index and words[index - 1].key in GRAMMAR["prepositions"] | {"from", "of"}
            long_form = None if is_owning else "it is"
        elif not long_form and written.endswith("'s") and _is_verb(words, index, following):
            word, long_form = replace(word, text=word.text[:-2]), f"{word.key[:-1]} is"
        if not long_form:
            yield word
            continue
        parts = long_form.split()
        if parts[-1] == "is" and (
            following in GRAMMAR["after_has"] or _has_after(words[index + 1 :])
        ):
            parts[-1] = "has"
        for position, key in enumerate(parts, 1):
            pause = word.pause if position == len(parts) else ""
            yield Word(word.text if position == 1 else "", key, pause)


def _has_after(rest: list[Word]) -> bool:
    """ "Dave's still got it" and "Sam's dropped it off"."""
    first, second = [*keys(tuple(rest[:2])), "", ""][:2]
    is_deed = first.endswith(("ed", "done", "hidden")) and second in GRAMMAR["definite"] | {
        "it",
        "them",
        "a",
    }
    return is_deed or (first in {"still", "just", "now"} and second in GRAMMAR["after_has"])


def _is_verb(words: list[Word], index: int, following: str) -> bool:
    """ "My wallet's on the piano", but not "at Sam's on the piano" or "where is Sam's lost hat"."""
    start = max((at + 1 for at in range(index) if words[at].pause), default=0)
    before = {word.key for word in words[max(start, index - 2) : index]}
    is_subject = before.isdisjoint(GRAMMAR["before_an_owner"] | GRAMMAR["prepositions"])
    could_follow = GRAMMAR["prepositions"] | GRAMMAR["after_has"] | GRAMMAR["after_is"]
    # "Sam's taking over" and "the tap's leaking", but not "Sam's walking stick".
    after = [*keys(tuple(words[index + 2 : index + 3])), "it"][0]
    is_object_next = after in GRAMMAR["definite"] | could_follow | GRAMMAR["particles"] | {
        "it",
        "them",
        "a",
    }
    is_participle = following.endswith(("ing", "ed")) and (is_object_next or words[index + 1].pause)
    is_ring = following in {"ring", "earring", "keyring", "bed", "shed"}
    is_verb = following in could_follow or (is_participle and not is_ring)
    return is_subject and not words[index].pause and bool(is_verb)
