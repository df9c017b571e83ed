"""Says as much of a list as fits, and tells how much that was."""

from collections.abc import Callable, Sequence
from functools import partial

from skill.speech.voice import Listener, Trim, Voice, counted, say

#: The sentences that name the first so many of a page's entries.
PagePhrase = Callable[[Voice, int], Sequence[str]]


def say_page(
    listener: Listener, phrase: PagePhrase, *, available: int, first: str, ending: str
) -> tuple[str, int]:
    """The speech, and how many it names. If none fits: ``first``, cut short, and ``ending``."""

    def fits(count: int) -> bool:
        sentences = phrase(Voice(listener, Trim.REPORTER), count)
        return len(" ".join(sentences).replace(" .", ".").split()) <= listener.max_words

    most = min(available, listener.max_words)
    if count := next((count for count in range(most, 0, -1) if fits(count)), 0):
        return say(listener, partial(_naming, phrase, count)), count
    rest = ending.split()
    words = first.split()[: max(listener.max_words - len(rest), 1)]
    return " ".join([f"{' '.join(words).rstrip(',')}.", *rest]), 1


def more(count: int) -> str:
    return f"{counted(count, 'more', 'more')}." if count else ""


def _naming(phrase: PagePhrase, count: int, voice: Voice) -> Sequence[str]:
    return phrase(voice, count)
