"""A long list, a few lines at a time, so that "what else?" hears each line exactly once."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from pydantic import Field

from access.viewer import Viewer
from skill.speech.voice import Phrase, Trim, Voice
from skill.tools.presenters import listener_of

MOST_ENTRIES = 50

Offset = Annotated[
    int,
    Field(
        ge=0,
        le=100_000,
        description='For "what else?": the next_offset of the last reply, with the same arguments.',
    ),
]


@dataclass(frozen=True)
class Page:
    phrase: Phrase
    next_offset: int | None


def fullest_page(
    viewer: Viewer,
    phrase: Callable[[Voice, int], Sequence[str]],
    *,
    sizes: Sequence[int],
    offset: int,
    count: int,
) -> Page:
    """``phrase`` says a number of lines. It gets the largest of ``sizes`` that fits uncut."""
    voice = Voice(listener_of(viewer), Trim.HINTS)

    def fits(size: int) -> bool:
        return len(" ".join(phrase(voice, size)).split()) <= voice.listener.max_words

    size = next(filter(fits, reversed(sizes)), sizes[0] if sizes else 0)
    end = offset + size
    return Page(partial(_sized, phrase, size), end if end < count else None)


def up_to_three(lines: Sequence[object]) -> range:
    return range(1, min(len(lines), 3) + 1)


def _sized(phrase: Callable[[Voice, int], Sequence[str]], size: int, voice: Voice) -> Sequence[str]:
    return phrase(voice, size)
