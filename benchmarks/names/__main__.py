"""Measure name matching on households drawn from a list of real object names.

Usage: python -m benchmarks.names OBJECTS.tsv [--show]
"""

import argparse
import random
import re
import sys
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from benchmarks.tables import read_rows
from items.naming import fold, heads_of, likeness, near_heads, shortlist

HOUSEHOLD_SIZE = 100
THRESHOLD = 90
TARGETS = {
    "reports that land on another item": 0.0,
    "new names that get a question": 0.10,
    "absent, unrelated names that get anything but not_found": 0.05,
    "near names that are not among the candidates": 0.01,
}
WRONG, QUESTION, NOISE, DROPPED = TARGETS


@dataclass
class Tally:
    trials: int = 0
    faults: Counter[tuple[str, str]] = field(default_factory=Counter)

    def add(self, said: str, faulty_matches: list[str]) -> None:
        self.trials += 1
        if faulty_matches:
            self.faults[said, faulty_matches[0]] += 1

    @property
    def rate(self) -> float:
        return self.faults.total() / max(self.trials, 1)


def read_names(path: Path) -> list[str]:
    names = sorted({row["object"] for row in read_rows(path, ["object"]) if fold(row["object"])})
    if len(names) < 2 * HOUSEHOLD_SIZE:
        raise ValueError(f"it has {len(names)} distinct names; {2 * HOUSEHOLD_SIZE} are needed")
    return names


def plain_words(name: str) -> list[str]:
    """A crude reading that shares no code with the matcher, to judge the matcher by."""
    words = re.findall(r"\w+", name.lower().replace("'", ""))
    return [re.sub(r"(ies|es|s|ie|e|y)$", "", word) for word in words if word != "the"]


def is_same_name(one: str, other: str) -> bool:
    return "".join(plain_words(one)) == "".join(plain_words(other))


def try_household(names: list[str], tallies: dict[str, Tally]) -> None:
    """Report each of the second hundred names to a household that holds the first hundred."""
    saved = names[:HOUSEHOLD_SIZE]
    keys = [fold(name) for name in saved]
    vocabulary = {word for name in saved for word in plain_words(name)}
    for said in names[HOUSEHOLD_SIZE:]:
        key = fold(said)
        exact = [name for name, its_key in zip(saved, keys, strict=True) if its_key == key]
        tallies[WRONG].add(said, [name for name in exact if not is_same_name(said, name)])
        if exact:
            continue
        listed = shortlisted(said, saved)
        near = [name for name in saved if likeness(said, name, threshold=THRESHOLD)]
        offered = [name for name in near if name in listed]
        tallies[QUESTION].add(said, offered)
        if vocabulary.isdisjoint(plain_words(said)):
            tallies[NOISE].add(said, offered)
        for name in near:
            tallies[DROPPED].add(said, [] if name in listed else [name])


def shortlisted(said: str, saved: list[str]) -> set[str]:
    """The names that the server would fetch and compare."""
    heads = near_heads(said, [heads_of(name) for name in saved])
    keys = shortlist(said, [fold(name) for name in saved if heads_of(name) in heads])
    return {name for name in saved if fold(name) in keys}


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure name matching on real object names.")
    parser.add_argument("objects", type=Path, help="a TSV file with an 'object' column")
    parser.add_argument("--households", type=int, default=30)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--show", action="store_true", help="list the pairs behind each figure")
    options = parser.parse_args()
    try:
        names = read_names(options.objects)
    except (OSError, ValueError) as error:
        parser.error(f"cannot use {options.objects}: {error}")

    rng = random.Random(options.seed)
    tallies = {measure: Tally() for measure in TARGETS}
    for _ in range(options.households):
        try_household(rng.sample(names, 2 * HOUSEHOLD_SIZE), tallies)

    print(f"{len(names)} names, {options.households} households of {HOUSEHOLD_SIZE}")
    for measure, tally in tallies.items():
        counts = f"{tally.faults.total()} of {tally.trials}"
        print(f"{measure}: {counts} ({tally.rate:.1%}; target {TARGETS[measure]:.0%})")
        if options.show:
            for said, saved in sorted(tally.faults):
                print(f"    {said} -> {saved}")
    return int(any(tally.rate > TARGETS[measure] for measure, tally in tallies.items()))


if __name__ == "__main__":
    sys.exit(main())
