"""Keeping a note, and reading one out."""

from dataclasses import dataclass

from items.moments import Moment
from skill.care.speech.quotes import quoted, read_out
from skill.speech.voice import Trim, Voice


@dataclass(frozen=True)
class Passage:
    """A note's sentence, and who last wrote that note and when."""

    text: str
    author_id: str | None
    when: Moment


def noted(voice: Voice, text: str, *, is_private: bool) -> list[str]:
    return [f"I've noted {quoted(voice, text)}.", "It's private." if is_private else ""]


def cited(voice: Voice, passage: Passage) -> str:
    if voice.trim >= Trim.TIME:
        return "a note says:"
    return f"{voice.person(passage.author_id)} noted {voice.past(passage.when)}:"


def found(voice: Voice, passage: Passage, *, is_partial: bool) -> list[str]:
    hedge = "Only a partial match." if is_partial else ""
    lead = cited(voice, passage)
    return read_out(voice, f"{hedge} {lead[0].upper()}{lead[1:]}", passage.text)


def latest(voice: Voice, passages: list[Passage]) -> list[str]:
    kept = passages[: {Trim.NOTHING: 3, Trim.HINTS: 2}.get(voice.trim, 1)]
    return [part for one in kept for part in read_out(voice, cited(voice, one), one.text)]
