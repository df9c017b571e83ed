"""The suggested phrases. A tour ends by forgetting the thing it made, so it can be repeated."""

from typing import NamedTuple


class Phrase(NamedTuple):
    words: str
    #: The demo member who says it; blank for whoever is signed in.
    speaker: str = ""


class Chapter(NamedTuple):
    title: str
    point: str
    phrases: tuple[Phrase, ...]


_TOPICS = (
    ("Remember", "Say where you put something. Custody reads it back."),
    ("Ask", "Custody senses nothing, so an answer is always somebody’s report."),
    ("Correct", "If a report turns out to be wrong, just say so."),
    ("Search", "Lost Mode offers one place at a time, the likeliest first."),
    ("Lend", "A loan has a borrower and, if you like, a due date."),
    ("Keep private", "Hiding and forgetting ask first. To others, a hidden thing has no record."),
)


def _tour(*scripts: list[Phrase]) -> tuple[Chapter, ...]:
    return tuple(
        Chapter(*topic, tuple(script)) for topic, script in zip(_TOPICS, scripts, strict=True)
    )


DEMO_TOUR = _tour(
    [Phrase("I put my wallet on the piano", "Alex")],
    [Phrase("Where’s my wallet?", "Alex")],
    [Phrase("It wasn’t there, I found it in my coat", "Alex")],
    [Phrase("I can’t find my keys", "Alex"), Phrase("Next", "Alex"), Phrase("Found them", "Alex")],
    [
        Phrase("I lent the ladder to Sam until Friday", "Alex"),
        Phrase("Who has the ladder?", "Kitchen"),
        Phrase("I brought the ladder back", "Sam"),
    ],
    [
        Phrase("Where is Alex’s wallet?", "Sam"),
        Phrase("Make my wallet private", "Alex"),
        Phrase("Yes", "Alex"),
        Phrase("Where is Alex’s wallet?", "Sam"),
        Phrase("Forget my wallet", "Alex"),
        Phrase("Yes", "Alex"),
    ],
)

# A member's reports are real, so their tour must not touch a thing that they might own.
MEMBER_TOUR = _tour(
    [Phrase("I put my practice unicorn on the piano")],
    [Phrase("Where’s my practice unicorn?")],
    [Phrase("It wasn’t there, I found it in my coat")],
    [
        Phrase("I can’t find my practice unicorn"),
        Phrase("Next"),
        Phrase("Found it under the sofa"),
    ],
    [
        Phrase("I lent my practice unicorn to Merlin until Friday"),
        Phrase("Who has my practice unicorn?"),
        Phrase("Merlin returned it"),
    ],
    [
        Phrase("Make my practice unicorn private"),
        Phrase("Yes"),
        Phrase("Forget my practice unicorn"),
        Phrase("Yes"),
    ],
)
