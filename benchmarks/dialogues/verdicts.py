"""Judges a dialogue such as `I put my hat on the peg | Where is it? => hat: peg; hears: peg`.

After the arrow stands each record that must change, with words that it must then hold. A record is
an item's name, "task", "note" or "question". "hears" gives words of the last reply. Nothing
else may change.
"""

from dataclasses import dataclass
from pathlib import Path

import time_machine
from django.db import transaction
from django.utils import translation

from benchmarks.dialogues.household import NOW, Household
from items.language.names import fold
from skill.simulator.context import context_of
from skill.understanding import State, converse
from skill.understanding.language import SPEECH


@dataclass(frozen=True)
class Verdict:
    transcript: list[str]
    unmet: list[str]
    unasked: list[tuple[str, str]]

    @property
    def is_right(self) -> bool:
        return not (self.unmet or self.unasked)

    def __str__(self) -> str:
        return "\n".join([*self.transcript, f"    wanted {self.unmet}, got {self.unasked}"])


def dialogues_in(path: Path) -> list[str]:
    lines = path.read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line.strip() and not line.startswith("#")]


def language_of(path: Path) -> str:
    """Spanish for "practice.es.txt"."""
    return Path(path.stem).suffix.lstrip(".") or "en"


def play(line: str, household: Household) -> Verdict:
    with translation.override(household.language):
        return _played(line, household)


def _played(line: str, household: Household) -> Verdict:
    said, _, labels = line.partition("=>")
    state, transcript, speech = State(), [], ""
    with time_machine.travel(NOW), transaction.atomic():
        before = household.records()
        for utterance in map(str.strip, said.split("|")):
            turn = converse(utterance, state, household.call, context_of(household.speaker))
            state, speech = turn.state, turn.speech
            transcript.append(f"  > {utterance} -- {speech}")
        after = household.records()
        transaction.set_rollback(True)
    changed = [record for key, record in after.items() if before.get(key) != record]
    changed += [(name, "erased") for key, (name, _) in before.items() if key not in after]
    if speech.startswith((SPEECH["sorry"], SPEECH["in_search"])):
        speech = ""  # A hint's examples, such as "on the hook", answer nothing.
    unmet = []
    for label in filter(None, map(str.strip, labels.split(";"))):
        if met := next((record for record in changed if _meets(record, label)), None):
            changed.remove(met)
        elif not _meets(("hears", speech), label):
            unmet.append(label)
    return Verdict(transcript, unmet, changed)


def _meets(record: tuple[str, str], label: str) -> bool:
    name, _, words = label.partition(":")
    has_words = all(word in record[1].lower() for word in words.lower().split())
    return has_words and fold(record[0]) == fold(name)
