"""What is said and in which voice, and the file of what was heard. It needs no packages."""

import csv
import random
from dataclasses import dataclass
from pathlib import Path

VOICES = ("en_US-ljspeech-medium", "en_US-john-medium", "en_GB-cori-high")
PARTS = ("practice", "held-out")
TRANSCRIPTS = Path(__file__).with_name("heard.tsv")

YES, NO = "Yes, that's right.", "No, it isn't."
CHOICES = ("The first one.", "The second one.", "The third one.")

_THINGS = Path(__file__).with_name("things.tsv")
_TELLINGS = (
    "I put {thing} {place}.",
    "I left {thing} {place}.",
    "I've put {thing} {place}.",
    "Remember that {thing} {verb} {place}.",
    "{thing} {verb} {place}.",
)
_QUESTIONS = (
    "Where {verb} {thing}?",
    "Where did I put {thing}?",
    "Where did I leave {thing}?",
    "Have you seen {thing}?",
    "Do you know where {thing} {verb}?",
)


@dataclass(frozen=True)
class Line:
    voice: str
    said: str


@dataclass(frozen=True)
class Trial:
    part: str
    place: str
    telling: Line
    question: Line


def trials() -> list[Trial]:
    """Alternate things go to each part. Every run draws the same wordings and voices."""
    found = []
    for number, (thing, place) in enumerate(_rows(_THINGS)):
        draw = random.Random(thing)
        is_plural = thing.endswith("s") and not thing.endswith("ss")
        words = {"thing": thing, "place": place, "verb": "are" if is_plural else "is"}
        told, asked = (draw.choice(forms).format(**words) for forms in (_TELLINGS, _QUESTIONS))
        teller, asker = draw.sample(VOICES, 2)
        telling = Line(teller, told[0].upper() + told[1:])
        found.append(Trial(PARTS[number % 2], place, telling, Line(asker, asked)))
    return found


def every_line() -> list[Line]:
    answers = [Line(voice, said) for voice in VOICES for said in (YES, NO, *CHOICES)]
    return answers + [line for trial in trials() for line in (trial.telling, trial.question)]


def read_transcripts(path: Path) -> dict[Line, str]:
    return {Line(voice, said): heard for voice, said, heard in _rows(path)}


def write_transcripts(path: Path, transcripts: dict[Line, str]) -> None:
    rows = [(line.voice, line.said, heard) for line, heard in transcripts.items()]
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, delimiter="\t", lineterminator="\n")
        writer.writerows([("voice", "said", "heard"), *rows])


def _rows(path: Path) -> list[list[str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file, delimiter="\t"))[1:]
