"""Splits an utterance into words, each with its spelling and a plain key to match on."""

import re
import unicodedata
from collections.abc import Iterator, Set
from itertools import pairwise
from typing import NamedTuple

from access.folding import fold_letters, fold_note
from skill.understanding.language import CLITIC, GRAMMAR, SPELLINGS, WORDS, active_folder

_PAUSES = ",.;:!?…—–"
_QUOTES = '"“”„«»'
_UNCLOSED_QUESTION = re.compile(r"(¿[^?]*?)[.\s]*$")
# "keys,where" and "drawer—no" are two words; "1,000", "4:15" and "v1.2" are one.
_MISSING_SPACE = re.compile(r"(?<=[^\W\d]{2})([,;?!]|\.{2,})(?=[^\W\d])|([—…])")
_NOT_IN_A_KEY = re.compile(r"(?!(?<=\d)[.:/-]\d|[£$€])[\W_]")


class Word(NamedTuple):
    #: As it was written; empty for the second half of a contraction.
    text: str
    key: str
    #: The punctuation that follows it.
    pause: str = ""

    @property
    def ends_a_sentence(self) -> bool:
        return any(mark in self.pause for mark in ".?!")


Words = tuple[Word, ...]


def split(utterance: str) -> Words:
    printable = "".join(map(_printable, unicodedata.normalize("NFC", utterance)))
    printable = re.sub("[¿¡]", " , ", _UNCLOSED_QUESTION.sub(r"\1?", printable))
    for said, written in SPELLINGS["joined"].items():
        printable = re.sub(rf"(?i)\b{said}\b", written, printable)
    words: list[Word] = []
    for token in _MISSING_SPACE.sub(r"\g<0> ", printable).split():
        bare = token.rstrip(_PAUSES + _QUOTES)
        text = bare.lstrip(_PAUSES + _QUOTES)
        pause = "".join(mark for mark in token[len(bare) :] if mark in _PAUSES)
        if not _key(text):
            words[-1:] = [word._replace(pause=word.pause + (pause or ",")) for word in words[-1:]]
        else:
            words += _expanded(text, pause, words[-1].key if words else "")
    return _without_stumbles(words)


def keys(words: Words) -> list[str]:
    return [word.key for word in words]


def plain(words: Words) -> str:
    return " ".join([word.key for word in words])


def spelled(words: Words) -> str:
    """The words as they were written, with the punctuation between them."""
    if words and not words[0].text:  # The "el" of "al vecino".
        words = (words[0]._replace(text=words[0].key), *words[1:])
    parts = (
        " " * bool(word.text and word.key != CLITIC) + word.text + word.pause for word in words
    )
    return "".join(parts).strip(" " + _PAUSES)


def stem(key: str) -> str:
    return active_folder().stem(key)


def has_any(words: Words, phrases: Set[str]) -> bool:
    """Whether any of these phrases, of one or two words, is among the words."""
    said = keys(words)
    return not phrases.isdisjoint(said) or not phrases.isdisjoint(map(" ".join, pairwise(said)))


def _printable(char: str) -> str:
    return {"Cc": " ", "Cs": " ", "Cf": ""}.get(unicodedata.category(char), char)


def _key(text: str) -> str:
    folded = fold_note(text)
    if not folded.isalpha():
        folded = _NOT_IN_A_KEY.sub("", folded.replace(GRAMMAR["decimal_mark"], "."))
    return folded or (text if text in SPELLINGS["short"] else "")


def _expanded(text: str, pause: str, before: str) -> Iterator[Word]:
    written, key = fold_letters(text), _key(text)
    short, ending = SPELLINGS["short"], SPELLINGS["clitic"]["written"]
    long_form = short.get(written) or short.get(key)
    if attached := re.fullmatch(SPELLINGS["attached"], key):
        long_form = " ".join(filter(None, attached.groups()))
    if key in WORDS.owning and before in WORDS.linking:
        yield Word(text, key, pause)  # "In its case", however it is spelled.
    elif long_form:
        parts = long_form.split()
        for position, part in enumerate(parts, 1):
            yield Word(text if position == 1 else "", part, pause * (position == len(parts)))
    elif written.endswith(ending) and (owner := _key(text[: -len(ending)])):
        yield Word(text[: -len(ending)], owner)
        yield Word(text[-len(ending) :], CLITIC, pause)
    else:
        yield Word(text, key, "" if key in WORDS.never_before_a_pause else pause)


def _without_stumbles(words: list[Word]) -> Words:
    """Drops "um", and the first try of "in the, in the bowl"."""
    kept: list[Word] = []
    for word in words:
        if word.key not in WORDS.hesitations:
            kept.append(word)
        elif kept and kept[-1].pause == word.pause == ",":
            kept[-1] = kept[-1]._replace(pause="")
        for size in (1, 2):
            said = keys(tuple(kept[-2 * size :]))
            if said and said[:size] == said[size:] and WORDS.stammered.issuperset(said):
                del kept[-2 * size : -size]
    return tuple(kept)
